"""A database that cannot write gives a clear error, and the same server goes on once it can."""

from faults.calls import calls, look
from faults.disk import filled, small_disk
from faults.postgres import Postgres, hand_over
from faults.retention import check_nothing_is_left
from faults.server import Disposable
from harness import Dataset, refused

CALLS = calls(size=5000)
FIT_IN_EXISTING_PAGES = {"audit", "rollback", "discard"}


def refuse_then_recover(server, database, names, fault, words):
    for name in names:
        call, ds = CALLS[name], Dataset(server.client, database)
        with ds.db:
            call.prepare(ds)
            before = look(ds)
            with fault():
                with refused("DATABASE_UNAVAILABLE", words):
                    call.make(ds)
                assert call.left_no_effect(before, look(ds)), name
            call.make(ds)
            call.check_outcome(look(ds))
    check_nothing_is_left(database)


def test_a_read_only_database_refuses_every_write_and_still_answers_reads(
    postgres, database, replica
):
    refuse_then_recover(replica(), database, CALLS, postgres.read_only, "read-only")


def test_a_full_disk_refuses_a_write_and_still_answers_reads(stack):
    disk = stack.enter_context(small_disk(megabytes=48))
    hand_over(disk)
    postgres = stack.enter_context(Postgres())  # Its tablespace ends with this test.
    postgres.admin.sql(f"CREATE TABLESPACE small LOCATION '{disk}'")
    database = stack.enter_context(postgres.create_database("TABLESPACE small"))
    server = stack.enter_context(Disposable(database_url=database.url))
    names = [name for name in CALLS if name not in FIT_IN_EXISTING_PAGES]
    refuse_then_recover(server, database, names, lambda: filled(disk), "No space left")
