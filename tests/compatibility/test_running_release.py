"""What the migration leaves of a release: none of its functions, and no way to change anything."""

import psycopg
import pytest

from compatibility.gate import Gate

# Each transaction of either release that could change something reads a contract or a batch, or
# names a webhook. These are the columns by which it does so.
READS = [
    "SELECT c.contract FROM wapgate.contracts c",
    "SELECT b.layout FROM wapgate.batches b",
    "SELECT w.name FROM wapgate.webhooks w",
]
FUNCTIONS = """SELECT oid::regprocedure::text, prosrc FROM pg_proc
               WHERE pronamespace = 'wapgate'::regnamespace ORDER BY 1"""


def test_a_server_of_the_release_can_no_longer_read_what_it_would_change(restored):
    with restored.copy() as database:
        has_webhooks = database.value("SELECT to_regclass('wapgate.webhooks') IS NOT NULL")
        for read in READS if has_webhooks else READS[:2]:
            database.sql(read)
        with Gate(database) as gate:
            gate.server.kill()
        for read in READS:
            with pytest.raises(psycopg.errors.UndefinedColumn):
                database.sql(read)


def test_the_functions_are_those_of_a_new_database(gate, server, database):
    assert gate.database.sql(FUNCTIONS) == database.sql(FUNCTIONS) != []
