"""Hot standbys of a test's PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager

from faults.postgres import Postgres, hand_over
from harness import until
from harness.cluster import short_folder


class Standby(Postgres):
    """A copy of `primary`, with its settings, that streams its changes.

    The primary needs a `wal_keep_size`, since no replication slot keeps the log for the standby.
    """

    def __init__(self, primary: Postgres, more_settings: str = "") -> None:
        self._primary = primary
        super().__init__(more_settings)

    def _source(self) -> str:
        return f"primary_conninfo = '{self._primary.admin.url}'\n"

    def _create(self, more_settings: str) -> None:
        self._run("pg_basebackup", "-d", self._primary.admin.url, "-c", "fast", "-X", "fetch", "-N")
        (self._data / "postgresql.auto.conf").write_text(self._source() + more_settings)
        (self._data / "standby.signal").touch()
        self.socket.with_name(f"{self.socket.name}.lock").unlink()  # It is the primary's.

    def _written(self) -> str:
        """The position in the primary's log up to which the standby is sure to get it."""
        # A transaction that writes makes its commit flush all that came before.
        self._primary.admin.sql("SELECT pg_logical_emit_message(true, 'test', '')")
        return self._primary.admin.value("SELECT pg_current_wal_flush_lsn()")

    def catch_up(self, timeout: float = 30) -> None:
        """Waits until it has replayed all that the primary has committed."""
        query, position = "SELECT pg_last_wal_replay_lsn() >= %s", self._written()
        until(lambda: self.admin.value(query, [position]), "the standby to catch up", timeout)

    def disconnect(self) -> None:
        """Stops streaming, as behind a broken network."""
        self.admin.sql("ALTER SYSTEM SET primary_conninfo = ''")
        self.admin.sql("SELECT pg_reload_conf()")
        query = "SELECT count(*) = 0 FROM pg_stat_replication"
        until(lambda: self._primary.admin.value(query), "the standby to disconnect")

    def promote(self) -> None:
        assert self.admin.value("SELECT pg_promote()"), self.log()[-2000:]


class _ArchiveStandby(Standby):
    def _source(self) -> str:
        return "archive_mode = off\nwal_retrieve_retry_interval = 50ms\n"

    def _written(self) -> str:
        position = super()._written()
        self._primary.admin.sql("SELECT pg_switch_wal()")
        return position


@contextmanager
def streaming_pair(more_settings: str = "") -> Iterator[tuple[Postgres, Standby]]:
    """A primary, and a standby that is connected to it. Both have these settings."""
    with Postgres("wal_keep_size = 1GB\n" + more_settings) as primary, Standby(primary) as standby:
        standby.catch_up()
        yield primary, standby


@contextmanager
def archive_pair(more_settings: str = "") -> Iterator[tuple[Postgres, Standby]]:
    """A primary, and a standby that reads its archived log, so that nothing there shows it."""
    with short_folder() as archive:
        hand_over(archive)
        settings = f"""
            archive_mode = on
            archive_command = 'cp %p {archive}/draft && mv {archive}/draft {archive}/%f'
            restore_command = 'test -f {archive}/%f && cp {archive}/%f %p'
            {more_settings}"""
        with (
            Postgres(settings, segment_megabytes=1) as primary,
            _ArchiveStandby(primary) as standby,
        ):
            yield primary, standby
