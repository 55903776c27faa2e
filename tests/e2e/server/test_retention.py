"""Any replica drops what has expired, and never what is in use or served."""

from datetime import timedelta

import pytest

from harness import GateError, cells, lines, numbered, state, until

QUARANTINE = {"bad_rows": "quarantine", "max_quarantined": "100%"}


def wait_until_dropped(ds, *batches):
    until(lambda: not ds.db.staged_tables(ds.name).keys() & batches, f"{batches} to be dropped")


def wait_for_a_sweep(ds):
    ds.stage(numbered(1), "sentinel")
    assert "sentinel" in ds.db.staged_tables(ds.name)
    ds.discard("sentinel")
    wait_until_dropped(ds, "sentinel")


def test_an_unpublished_batch_says_when_it_expires(ds):
    ds.create("id int")
    batch = ds.stage(numbered(1))
    kept = batch.expires_at.ToDatetime() - batch.created_at.ToDatetime()
    assert round(kept / timedelta(hours=1)) == 7 * 24


def test_expired_batches_are_discarded_and_served_rows_stay(ds):
    ds.create("id int", "range: {column: id, min: 0}", dataset={"keep_unpublished": "3s"})
    ds.run(numbered(1), "served")
    ds.stage(numbered(1), "staging")
    ds.check(numbered(1), "passed")
    ds.check(lines("id", -1), "rejected")
    assert "rejected" in ds.db.staged_tables(ds.name)
    wait_until_dropped(ds, "staging", "passed", "rejected")
    assert {state(ds.get(name)) for name in ("staging", "passed", "rejected")} == {"DISCARDED"}
    assert (state(ds.get("served")), ds.ids()) == ("PUBLISHED", [1])
    ds.rollback("served")
    assert ds.ids() == []


def test_a_batch_in_use_is_not_dropped(ds):
    ds.create("id int", dataset={"keep_unpublished": "1s"})
    with ds.begin_upload(numbered(1)) as upload:
        ds.stage(numbered(1), "younger")
        until(lambda: state(ds.get("younger")) == "DISCARDED", "a younger batch to expire")
        batch = upload.finish().batch
    assert (state(batch), batch.rows) == ("STAGING", 1)


@pytest.mark.parametrize("how", ["copy", "swap"])
def test_undo_data_goes_when_it_is_too_deep(ds, how):
    ds.create("id int", mode="replace", dataset={"strategy": how})
    ds.run(numbered(1))
    (first,) = ds.db.staged_tables(ds.name)
    ds.run(numbered(2), "b")
    wait_until_dropped(ds, first)
    assert ds.ids() == [1, 2]
    ds.rollback()
    assert ds.ids() == [1]


def test_quarantined_rows_stay_when_no_undo_data_does(ds):
    ds.create("id int", dataset={"rollback_depth": 0}, **QUARANTINE)
    ds.run(lines("id", 1, "x"), "b")
    wait_for_a_sweep(ds)
    assert [cells(row) for row in ds.failed_rows()] == [("x",)]


def test_quarantined_rows_expire(ds):
    ds.create("id int", dataset={"rollback_depth": 0, "keep_unpublished": "3s"}, **QUARANTINE)
    ds.run(lines("id", 1, "x"), "b")

    def refusal():
        try:
            ds.failed_rows()
        except GateError as error:
            return error.reason

    assert until(refusal, "the quarantined rows to expire") == "ROWS_GONE"
    assert (state(ds.get()), ds.ids()) == ("PUBLISHED", [1])
