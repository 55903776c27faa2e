"""What a lake's housekeeping does to one table, by Trino."""

import secrets
import time

from lake.programs import Lake


class Maintenance:
    """Each step returns how much it did. `before` is a Unix time: newer things are left alone."""

    def __init__(self, lake: Lake, target: str) -> None:
        self._lake, self._target = lake, target
        self._table = lake.catalog.load_table(target)
        self._orphans: list[str] = []

    def compact(self) -> int:
        """1 if it rewrote files. A publication that takes one of them away wins against it."""
        known = self._snapshots()
        try:
            self._lake.sql(f"ALTER TABLE {self._target} EXECUTE optimize")
        except RuntimeError as error:
            if "Failed to commit" not in str(error):
                raise
        return sum(kind == "replace" for id, kind in self._snapshots().items() if id not in known)

    def expire(self, before: float) -> int:
        known = self._snapshots()
        self._clean("expire_snapshots", before)
        return len(known.keys() - self._snapshots().keys())

    def plant_orphan(self) -> None:
        self._orphans.append(f"{self._table.location()}/data/{secrets.token_hex(8)}.parquet")
        with self._table.io.new_output(self._orphans[-1]).create() as file:
            file.write(b"of a job that died")

    def remove_orphans(self, before: float) -> int:
        """Counts the planted ones that went."""
        self._clean("remove_orphan_files", before)
        planted = len(self._orphans)
        self._orphans = [it for it in self._orphans if self._table.io.new_input(it).exists()]
        return planted - len(self._orphans)

    def clean_all(self) -> None:
        """Deletes every file that no ref needs. Nobody may be writing."""
        self.expire(time.time())
        self.remove_orphans(time.time())

    def _clean(self, procedure: str, before: float) -> None:
        # Trino takes an age, and counts it from the query's start.
        age = f"CAST(greatest(0, ceil(to_unixtime(now()) * 1000) - {int(before * 1000)}) AS bigint)"
        threshold = f"retention_threshold => CAST({age} AS varchar) || 'ms'"
        query = f"ALTER TABLE {self._target} EXECUTE {procedure}({threshold})"
        self._lake.sql(query, f"iceberg.{procedure}_min_retention=0s")

    def _snapshots(self) -> dict[int, str]:
        snapshots = self._lake.metadata(self._target)["snapshots"]
        return {each["snapshot-id"]: each["summary"]["operation"] for each in snapshots}
