"""Appending 1,000 rows with 10 checks, on warm connections.

The contenders take turns in bursts of batches, and a burst's median is one sample. A gate's sweep
of its own earlier batches may fall inside its burst, but never inside another's. Each gate has a
database of its own, so that one's history cannot slow the baseline too.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import partial
from statistics import median
from typing import Any

from psycopg import Connection

from benchmarks import by_hand, flights
from benchmarks.gate import SERVED, Gate
from benchmarks.report import Row, latest, progress, share
from benchmarks.rig import Rig, agree, digest, timed
from harness import Database, pb, state

ROWS = 1000
BURSTS_A_RUN = 4
WARM_UP = 3
BURST = 25
FIRST_ID = 10**9
"""Above the ids that a table starts with, so that each burst's rows can be taken out again."""

CHECKS = [
    "id_not_null",
    "carrier_not_null",
    "origin_not_null",
    "time_hour_not_null",
    "month_range",
    "distance_range",
    "dep_delay_range",
    "schedule_adds_up",
    "origin_accepted_values",
    "id_unique",
]
TWIN = "bench.twin"
STAGING = "staging.flights"

# In an append, `unique` also looks at the served rows.
_UNIQUE = f"""SELECT count(id) = count(DISTINCT id)
                     AND count(*) FILTER (WHERE EXISTS (SELECT FROM {TWIN} WHERE id = f.id)) = 0
              FROM {STAGING} f"""
_QUERIES = [
    _UNIQUE if name == "id_unique" else by_hand.QUERIES[name].format(table=STAGING)
    for name in CHECKS
]


def _contract(**keys: Any) -> dict[str, Any]:
    contract = flights.contract("append", **keys)
    (table,) = contract["tables"]
    table["checks"] = [check for check in table["checks"] if check["name"] in CHECKS]
    del table["indexes"]
    return contract


def _csv(rows: int, first_id: int) -> bytes:
    return "".join(flights.lines(rows, first_id)).encode()


def _copy(connection: Connection, table: str, data: bytes) -> None:
    with connection.cursor().copy(f"COPY {table} FROM STDIN (FORMAT csv, HEADER)") as copy:
        copy.write(data)


def _bare_sql(connection: Connection, data: bytes) -> None:
    connection.execute(f"BEGIN; CREATE SCHEMA staging; {by_hand.create(STAGING)}")
    _copy(connection, STAGING, data)
    connection.execute("COMMIT; BEGIN")
    verdicts = [connection.execute(query).fetchall()[0][0] for query in _QUERIES]
    connection.execute("COMMIT")
    agree("the queries' verdicts", verdicts, [True] * len(CHECKS))
    connection.execute(f"INSERT INTO {TWIN} SELECT * FROM {STAGING}")


def _three_rpcs(gate: Gate, data: bytes) -> None:
    stub, batch = gate.server.client.stub, {"dataset": "flights", "batch_id": gate.new_id()}
    stub.StageBatch(iter([pb.StageBatchRequest(header=batch, data=data, last=True)]))
    stub.Audit(pb.AuditRequest(**batch))
    agree("the batch", state(stub.Publish(pb.PublishRequest(**batch)).batch), "PUBLISHED")


def _tap(gate: Gate, data: bytes) -> None:
    batch = {"dataset": "flights", "batch_id": gate.new_id()}
    loaded = gate.server.client.stub.Load(
        iter([pb.LoadRequest(header=batch, data=data, last=True)])
    )
    agree("the batch", state(loaded.batch), "PUBLISHED")


def _fill(db: Database, table: str, rows: int) -> None:
    """Creates a table with the contract's key, and this many rows, in whole thousands."""
    db.sql(by_hand.create(table))
    with db.connect() as connection:
        _copy(connection, table, _csv(ROWS, 1))
    # OFFSET keeps the series in the outer loop, and so the rows in the order of their ids.
    db.sql(f"""WITH seed AS MATERIALIZED (TABLE {table})
               INSERT INTO {table} SELECT copy.* FROM generate_series(1, {rows // ROWS - 1}) n,
               LATERAL (SELECT id + {ROWS} * n, {", ".join(flights.COLUMNS[1:])}
                        FROM seed OFFSET 0) copy""")
    db.sql(f"ALTER TABLE {table} ADD PRIMARY KEY (id)")


def _publish_history(gate: Gate, batches: int) -> None:
    gate.apply(_contract(pattern="tap"))
    for number in range(batches):
        _tap(gate, _csv(1, FIRST_ID + number))
    gate.db.sql(f"DELETE FROM {SERVED} WHERE id >= {FIRST_ID}")


def measure(rig: Rig) -> Iterator[Row]:
    base = ROWS * round(10 * rig.scale)
    history = min(10_000, round(1000 * rig.scale))
    batches = [_csv(ROWS, FIRST_ID + ROWS * number) for number in range(WARM_UP + BURST)]
    seconds: dict[str, list[float]] = defaultdict(list)

    with ExitStack() as stack:
        gates = {name: stack.enter_context(rig.gate()) for name in ("rpc", "tap", "large", "old")}
        shared = gates["rpc"].db
        _fill(shared, TWIN, base)
        contenders: dict[str, tuple[Callable[[bytes], None], Gate, str]] = {
            "sql": (partial(_bare_sql, stack.enter_context(shared.connect())), gates["rpc"], TWIN)
        }
        for name, gate in gates.items():
            _fill(gate.db, SERVED, 100 * base if name == "large" else base)
            if name == "old":
                _publish_history(gate, history)
            gate.apply(_contract(pattern="tap") if name == "tap" else _contract())
            append = partial(_tap if name == "tap" else _three_rpcs, gate)
            contenders[name] = append, gate, SERVED
        rig.analyze()

        for _ in range(rig.runs * BURSTS_A_RUN):
            appended = {}
            for name, (append, gate, table) in contenders.items():
                rig.settle(gate)
                burst = []
                for data in batches:
                    burst.append(timed(append, data))
                    if name == "sql":  # Untimed, as the gate's own clean-up is.
                        shared.sql("DROP SCHEMA staging CASCADE")
                seconds[name].append(median(burst[WARM_UP:]))
                appended[name] = digest(gate.db, table, f"id >= {FIRST_ID}")
                agree(f"rows appended by {name}", appended[name], appended["sql"])
                gate.db.sql(f"DELETE FROM {table} WHERE id >= {FIRST_ID}")
            progress(latest(seconds, "ms"))

    comparisons = [
        ("1,000 rows with 10 checks by three RPCs, against bare SQL", "rpc", "sql"),
        ("The same by TAP, against three RPCs", "tap", "rpc"),
        (f"Three RPCs into {100 * base:,} rows, against {base:,}", "large", "rpc"),
        (f"The same after {history:,} more batches, against without", "old", "rpc"),
    ]
    for name, ours, other in comparisons:
        yield share(name, seconds[ours], seconds[other], "ms")
