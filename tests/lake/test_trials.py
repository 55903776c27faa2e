"""Trying a contract on a branch or on `main` changes nothing in the lake."""

from harness import blockers, refused, result, state

POSITIVE = "name: positive, range: {column: id, min: 1}"
UNIQUE = "name: once, unique: {columns: [id]}"


def test_a_branch_and_the_served_rows_are_tried_and_left_alone(ds):
    ds.serve([0, 1, 1])
    ds.append([1, 2], ds.open())
    refs = ds.refs()
    contract = ds.contract(ds.table("t", POSITIVE, UNIQUE))

    of_batch = ds.trial(contract, batch_id="b")
    assert (blockers(of_batch), result(of_batch, "once").failures) == (["once"], 1)
    of_served = ds.trial(contract, served=True)
    assert [each.failures for each in of_served.audit.results] == [1, 2]
    with refused("WRONG_PATTERN", "check a batch"):
        ds.trial(contract, "id\n1\n")
    assert (ds.refs(), state(ds.get())) == (refs, "STAGING")

    ds.call("DropDataset")
    ds.wait_for_refs("main")
    assert ds.ids() == [0, 1, 1]
