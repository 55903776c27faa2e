"""What the gate sends to PostgreSQL: few round trips, which change no outcome and show no row."""

import re

import pytest

from harness import Dataset, lines, refused, state

MOST_STATEMENTS = 30
CHECKS = ["not_null: {column: name}", "range: {column: id, min: 0}", "unique: {columns: [id]}"]


@pytest.fixture
def logged(cluster, replica, stack):
    """A dataset in a database that logs every statement."""
    db = cluster.create_database()
    cluster.admin.sql(f"ALTER DATABASE {db.settings['dbname']} SET log_statement = 'all'")
    ds = stack.enter_context(Dataset(replica(database_url=db.url, sweep_interval="1h").client, db))
    ds.create("id int PRIMARY KEY, name text", *CHECKS)
    return ds


def transactions(cluster, since):
    """The statements in the log of each transaction that has committed, without bound values."""
    log = cluster.log.read_bytes()[since:].decode()
    running = {}
    for process, sql in re.findall(
        r"\[(\d+)\].* LOG:  (?:statement|execute .*?): (.*(?:\n\t.*)*)", log
    ):
        if sql.startswith("BEGIN"):
            running[process] = []
        running.setdefault(process, []).append(sql)
        if sql.endswith("COMMIT"):
            yield running.pop(process)


def test_a_small_batch_takes_few_statements(cluster, logged):
    for number in range(3):
        batch = {"dataset": logged.name, "batch_id": f"small-{number}"}
        rows = lines("id,name", *(f"{1000 * number + row},x" for row in range(1000)))
        before = cluster.log.stat().st_size
        logged.client.stream("StageBatch", [{"header": batch, "data": rows.encode(), "last": True}])
        logged.audit(batch["batch_id"])
        assert state(logged.publish(batch["batch_id"])) == "PUBLISHED"

    # The janitor's do not name the batch.
    calls = [each for each in transactions(cluster, before) if "'small-2'" in "".join(each)]
    assert len(calls) == 3
    statements = [sql[:100] for call in calls for sql in call]
    assert len(statements) <= MOST_STATEMENTS, "\n".join(statements)


def test_no_statement_spells_out_a_sample_or_a_refused_value(cluster, logged):
    before = cluster.log.stat().st_size
    assert "in-a-sample" in str(logged.check(lines("id,name", "-1,in-a-sample")))
    assert "in-a-refusal" in str(logged.check(lines("id,name", "in-a-refusal,x")))
    sent = "".join(sql for each in transactions(cluster, before) for sql in each)
    assert "EXECUTE" in sent
    for value in ("in-a-sample", "in-a-refusal"):
        assert value not in sent
        assert value.encode().hex() not in sent


@pytest.mark.parametrize("batch", ["it's \\'); COMMIT; --$1\\", "größe'\\"])
def test_an_id_is_stored_as_it_was_given(ds, batch):
    ds.create("id int")
    assert ds.run(lines("id", 1), batch).batch_id == batch
    assert ds.signals() == [(1, "published", batch)]
    assert {event.batch_id for event in ds.events(batch_id=batch)} == {batch}


@pytest.mark.parametrize("kind", ["opened", "passed", "published"])
def test_a_record_that_cannot_be_written_fails_its_call_and_nothing_else(logged, kind):
    logged.sql(f"ALTER TABLE wapgate.event_log ADD CONSTRAINT in_the_way CHECK (kind <> '{kind}')")
    with refused("DATABASE_REFUSED", "in_the_way"):
        logged.run(lines("id,name", "1,x"), "b")
    assert logged.rows() == logged.signals() == []

    logged.sql("ALTER TABLE wapgate.event_log DROP CONSTRAINT in_the_way")
    assert state(logged.run(lines("id,name", "1,x"), "b")) == "PUBLISHED"
    assert logged.rows() == [(1, "x")]
