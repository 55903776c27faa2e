"""`Publish` in a lake: a replay against a fast-forward, and what a table's files cost it."""

from collections import defaultdict
from collections.abc import Iterator

from benchmarks.gate import Gate
from benchmarks.report import Row, latest, progress, share
from benchmarks.rig import Rig, agree, timed
from harness import state, strategy, until
from lake.dataset import LakeDataset
from lake.programs import Lake

_MODES = {"append": "an append", "replace_partitions": "a day"}
_FILES_A_MANIFEST = 20
_TURNS_A_RUN = 2


class _Days:
    """A table with one file for each day."""

    def __init__(self, lake: Lake, gate: Gate, files: int) -> None:
        self.gate, self.files, self.rows = gate, files, files
        self.ds = LakeDataset(gate.server.client, gate.db, lake)
        lake.create_table(self.ds.target(), "id long, day int", ["day"])
        for first in range(0, files, _FILES_A_MANIFEST):
            self.ds.append([(day, day) for day in range(first, first + _FILES_A_MANIFEST)])
        lake.expire(self.ds.target())

    def apply(self, mode: str) -> None:
        keys = {} if mode == "append" else {"partition_by": ["day"]}
        checks = ("not_null: {column: id}", "range: {column: day, min: 0}")
        self.ds.apply(self.ds.table("t", *checks, mode=mode, **keys))

    def publish_two(self, mode: str, turn: int) -> list[float]:
        """The seconds of two batches that began at one snapshot. The second is replayed."""
        batches = []
        for day in (2 * turn % self.files, (2 * turn + 1) % self.files):
            batches.append(self.gate.new_id())
            branch, rows = self.ds.open(batches[-1]), [(-self.rows - len(batches) - turn * 2, day)]
            if mode == "append":
                self.ds.append([(id, self.files + day) for id, _ in rows], branch)
                self.rows += 1
            else:
                self.ds.overwrite(rows, branch, f"day = {day}")
            agree("the verdict", state(self.ds.audit(batches[-1])), "PASSED")
        seconds = []
        for batch, way in zip(batches, ("FAST_FORWARD", "REPLAY"), strict=True):
            until(self.gate.is_swept, "the gate's sweep", timeout=300)
            seconds.append(timed(self.ds.publish, batch))
            agree("the strategy", strategy(self.ds.get(batch)), way)
        return seconds


def measure(rig: Rig) -> Iterator[Row]:
    few = _FILES_A_MANIFEST * max(1, round(rig.scale / 2))
    many = 10 * few
    with Lake() as lake, rig.gate(lakes_file=lake.file, sweep_interval="1s") as gate:
        tables = [_Days(lake, gate, files) for files in (few, many)]
        for mode, what in _MODES.items():
            seconds: dict[str, list[float]] = defaultdict(list)
            for table in tables:
                table.apply(mode)
            for turn in range(1 + _TURNS_A_RUN * rig.runs):
                if turn == 1:  # The first has warmed Trino and the catalog up.
                    seconds.clear()
                for table in tables:
                    forward, replay = table.publish_two(mode, turn)
                    seconds[f"fast-forward {table.files}"].append(forward)
                    seconds[f"replay {table.files}"].append(replay)
                progress(latest(seconds, "ms"))
            replays = seconds[f"replay {many}"]
            yield share(
                f"In a lake: replay of {what} on {many:,} files, against a fast-forward",
                replays,
                seconds[f"fast-forward {many}"],
                "ms",
            )
            yield share(f"The same, against {few:,} files", replays, seconds[f"replay {few}"], "ms")
        for table in tables:
            served = table.ds.sql("SELECT count(*) FROM $schema.t")
            agree("the served rows", served, [(table.rows,)])
            table.ds.db.close()
