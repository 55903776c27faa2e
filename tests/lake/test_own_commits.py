"""Only a batch's own commits are published, their files outlast expiry, and the format is known."""

import pytest

from harness import refused

MODES = {
    "append": {},
    "replace": {},
    "replace_partitions": {"partition_by": ["day"]},
    "upsert": {"key": ["id"]},
}


@pytest.mark.parametrize(
    "mode",
    [
        pytest.param(mode, marks=[] if keys.get("partition_by") else pytest.mark.long)
        for mode, keys in MODES.items()
    ],
)
def test_a_snapshot_staged_on_a_batch_that_is_then_rolled_back_is_refused(ds, lake, mode):
    ds.serve([], columns="id long, day int", mode=mode, **MODES[mode])
    ds.run([(1, 1)], "good")
    write = ds.overwrite if mode.startswith("replace") else ds.append
    write([(2, 1)], ds.open("wrong"))
    ds.audit("wrong")
    ds.publish("wrong")
    lake.append(ds.target(), [(3, 2)], None, **{"wap.id": "job"})
    ds.open("early", wap_id="job")
    ds.audit("early")
    ds.rollback("wrong")

    ds.open(wap_id="job")
    with refused("NOT_FAST_FORWARD", "was not written on top of main"):
        ds.audit()
    assert ds.ids() == [1]

    # One that was audited before the rollback brings its own rows and no others, or nothing.
    if mode == "replace":
        with refused("NOT_FAST_FORWARD"):
            ds.publish("early")
        assert ds.ids() == [1]
    else:
        assert ds.publish("early").rows == 1
        assert ds.ids() == [1, 3]
    assert not [event for event in ds.events() if event.HasField("outside_write")]


def test_expiry_keeps_a_served_file_that_a_discarded_batch_had_too(ds, lake):
    ds.serve([1], dataset={"rollback_depth": 0})
    branch = ds.stage([2], "first").branch
    table = lake.catalog.load_table(ds.target())
    [file] = table.scan("id = 2", snapshot_id=ds.refs()[branch]).plan_files()
    ds.discard("first")
    branch = ds.open()
    table.refresh().add_files([file.file.file_path], branch=branch)
    ds.audit()
    ds.publish()
    ds.wait_for_refs()
    lake.expire(ds.target())
    assert ds.sql("SELECT id FROM $schema.t ORDER BY id") == [(1,), (2,)]


def test_a_table_that_is_upgraded_to_format_version_3_is_refused_by_every_call(ds, lake):
    ds.serve([1])
    ds.run([2], "served")
    ds.check([3], "passed")
    ds.stage([4], "staged")
    before = ds.main()
    lake.commit(ds.target(), {"action": "upgrade-format-version", "format-version": 3})
    for call in (
        lambda: ds.open("new"),
        lambda: ds.audit("staged"),
        lambda: ds.publish("passed"),
        lambda: ds.failed_rows("passed", all=True),
        lambda: ds.rollback("served"),
    ):
        with refused("LAKE_REFUSED", "has format version 3"):
            call()
    with refused("INVALID_CONTRACT", "has format version 3"):
        ds.trial(ds.contract(ds.table("t")), served=True)
    assert ds.main() == before
    ds.discard("passed")
