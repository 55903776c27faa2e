"""Two runs under one batch id never discard or publish each other's work."""

import pytest
import wapgate


@pytest.mark.parametrize("audited", [False, True])
def test_a_failing_block_leaves_what_another_run_staged(ds, gate, audited):
    ds.create("id int")
    gate.stage(ds.name, "b", [{"id": 1}])
    if audited:
        gate.audit(ds.name, "b")
    with pytest.raises(ZeroDivisionError), gate.batch(ds.name, "b") as batch:
        batch.stage([{"id": 1}])
        raise ZeroDivisionError
    gate.audit_and_publish(ds.name, "b")
    assert ds.ids() == [1]


@pytest.mark.parametrize("fails", [False, True])
def test_a_writer_that_was_taken_over_leaves_the_later_attempt_alone(ds, gate, reader, fails):
    reader.sql("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO gate")
    ds.create("id int", dataset={"writer_role": reader.settings["user"]})
    expected = ZeroDivisionError if fails else wapgate.GateError
    with pytest.raises(expected), gate.batch(ds.name, "b") as earlier:
        earlier.open_schema()
        later = gate.open_schema(ds.name, "b")
        reader.sql(f"CREATE TABLE {later}.t AS SELECT 1 AS id")
        if fails:
            raise ZeroDivisionError
    reader.sql(f"INSERT INTO {later}.t VALUES (2)")
    gate.audit_and_publish(ds.name, "b")
    assert ds.ids() == [1, 2]
