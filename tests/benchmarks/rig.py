"""The PostgreSQL that everybody runs on, and how one timed run is kept apart from the next."""

import itertools
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from benchmarks.gate import Gate
from faults.standby import Standby, streaming_pair
from harness import Database, Server, until
from harness.cluster import short_folder

SETTINGS = {
    "shared_buffers": "1GB",
    "max_wal_size": "8GB",
    "fsync": "on",
    "synchronous_commit": "on",
    # These two would land on whoever ran at the time. Rig.settle does their work between runs.
    "autovacuum": "off",
    "checkpoint_timeout": "1h",
}


class Disagreement(Exception):
    """The rivals did not do the same job, so their times mean nothing."""


def agree(what: str, found: Any, wanted: Any) -> None:
    if found != wanted:
        raise Disagreement(f"{what}: found {found}, wanted {wanted}")


def timed(function: Callable[..., Any], *args: Any) -> float:
    """The seconds that a call takes."""
    start = time.perf_counter()
    function(*args)
    return time.perf_counter() - start


def digest(db: Database, table: str, where: str = "true") -> tuple[Any, ...]:
    """The number of rows, and a hash of all their values that ignores their order."""
    query = f"SELECT count(*), sum(hash_record_extended(t, 0)) FROM {table} t WHERE {where}"
    return db.sql(query)[0]


class Rig:
    """One PostgreSQL instance, and the size of the experiment."""

    def __init__(self, admin: Database, folder: Path, scale: float, runs: int) -> None:
        self.admin = admin
        self.folder = folder
        self.scale = scale
        self.runs = runs
        self._numbers = itertools.count(1)
        self._superusers: dict[Gate, Database] = {}

    @contextmanager
    def gate(self, **flags: Any) -> Iterator[Gate]:
        """A new server on an empty database, which rivals may use too. Both end with the block."""
        name = f"bench{next(self._numbers)}"
        self.admin.sql(f"CREATE DATABASE {name} OWNER bench")
        with (
            self.admin.but(dbname=name) as superuser,
            self.admin.but(dbname=name, user="bench") as db,
            Server(database_url=db.url, **flags) as server,
        ):
            gate = Gate(server, db, self.folder)
            self._superusers[gate] = superuser
            try:
                yield gate
            finally:
                del self._superusers[gate]
        self.admin.sql(f"DROP DATABASE {name} WITH (FORCE)")

    def settle(self, next_up: Gate) -> None:
        """Lets every gate finish its sweeps, vacuums the next one's database, and checkpoints."""
        for gate in self._superusers:
            until(gate.is_swept, "the gate's sweep", timeout=300)
        # Runs take their rows out by hand, and append them again. `allow_repeats` would spare the
        # gate the work that it does by default.
        forget = "UPDATE wapgate.changes SET digests = '{}' WHERE digests <> '{}'"
        self._superusers[next_up].sql(forget)
        self._superusers[next_up].sql("VACUUM")
        self.admin.sql("CHECKPOINT")

    def disconnect(self, gate: Gate) -> None:
        """Ends the rig's own sessions in a gate's database, which then report their counts."""
        self._superusers[gate].close()
        gate.db.close()

    def analyze(self) -> None:
        """Gathers the statistics that autovacuum would have."""
        for superuser in self._superusers.values():
            superuser.sql("ANALYZE")


@contextmanager
def private_rig(scale: float, runs: int) -> Iterator[Rig]:
    """Runs PostgreSQL with SETTINGS in a temporary folder, hosted by a server that stays idle."""
    with short_folder() as folder:
        hosting = {"data_dir": folder / "data", "sweep_interval": "1h"}
        with Server(**hosting) as host, Database(host.database_url) as admin:
            admin.sql("CREATE ROLE bench LOGIN")
            for name, value in SETTINGS.items():
                admin.sql(f"ALTER SYSTEM SET {name} = '{value}'")
        with Server(**hosting) as host, Database(host.database_url) as admin:
            yield Rig(admin, folder, scale, runs)


@contextmanager
def replicated_rig(like: Rig) -> Iterator[tuple[Rig, Standby]]:
    """Another PostgreSQL with SETTINGS, and an asynchronous standby that streams from it."""
    settings = SETTINGS | {"full_page_writes": "on"}
    text = "".join(f"{name} = '{value}'\n" for name, value in settings.items())
    with streaming_pair(text) as (primary, standby):
        primary.admin.sql("CREATE ROLE bench LOGIN")
        yield Rig(primary.admin, like.folder, like.scale, like.runs), standby
