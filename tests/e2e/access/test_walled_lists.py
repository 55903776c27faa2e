"""A token with --schemas is shown only the datasets that it may open."""

from contextlib import closing

import pytest

from harness import Client, GateError, numbered, pb, refused, until


def listed(client, method, **fields):
    """The dataset of each entry, from pages of one."""
    names, token = [], ""
    while True:
        page = client.call(method, page_size=1, page_token=token, **fields)
        entries = getattr(page, method.removeprefix("List").lower())
        names += [getattr(each, "contract", each).dataset for each in entries]
        if not (token := page.next_page_token):
            return sorted(names)


@pytest.fixture(scope="module")
def teams(team):
    """Ann's client, and datasets that she may write, may read, has half of, and has none of."""
    own, shared, half, other = datasets = [team.dataset() for _ in range(4)]
    for ds in (own, shared, other):
        ds.create("id int")
        ds.stage(numbered(1))
    columns = [{"name": "id", "type": "int"}]
    inside = half.table("u", columns=columns) | {"target": f"{own.schema}.u"}
    half.apply(inside, half.table("t", columns=columns))
    team.admit("ann", "admin", f"* {own.schema},{shared.schema}:read", "ann")

    def is_admitted():
        try:
            return ann.call("GetCaller")
        except GateError:
            return None

    with closing(Client(team.server.address, "ann")) as ann:
        until(is_admitted, "the new token")
        yield ann, *datasets


def test_lists_leave_out_the_datasets_outside_the_wall(team, teams):
    ann, own, shared, half, other = teams
    for method in ("ListContracts", "ListDatasets", "ListBatches"):
        assert listed(ann, method) == sorted([own.name, shared.name])
        assert other.name in listed(team.admin, method)
    assert listed(ann, "ListDatasets", dataset=own.name) == [own.name]
    assert listed(ann, "ListDatasets", dataset=half.name) == []

    half.apply(half.table("u") | {"target": f"{own.schema}.u"})
    other.call("DropDataset")
    assert listed(ann, "ListDatasets") == sorted([own.name, shared.name, half.name])
    assert listed(ann, "ListBatches", state=pb.BATCH_STATE_DISCARDED) == []
    assert listed(team.admin, "ListBatches", state=pb.BATCH_STATE_DISCARDED) == [other.name]


def test_the_log_shows_neither_their_events_nor_their_trials_of_new_names(team, teams):
    ann, own, _, _, other = teams
    with refused("NOT_PERMITTED"):
        ann.call("ListEvents", dataset=other.name)
    columns = [{"name": "id", "type": "int"}]
    other.trial(other.contract(other.table("new", columns=columns), dataset="new"), numbered(1))
    for actor in ("", "platform"):
        with refused("DATASET_NOT_FOUND"):
            ann.call("ListEvents", dataset="new", actor=actor)
    own.through(ann).trial(
        own.contract(own.table("n", columns=columns), dataset="new"), numbered(1)
    )
    assert [each.actor for each in ann.call("ListEvents", dataset="new").events] == ["ann"]
    assert len(team.admin.call("ListEvents", dataset="new").events) == 2
