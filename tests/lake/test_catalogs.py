"""The gate believes no catalog's answer: it reads the tables back."""

import json
from dataclasses import replace

import pytest
import yaml

from harness import GateError, refused, state
from lake.proxy import Reply, catalog_error, reply


def once(rule):
    """Applies the rule to the first commit that moves `main`. `done` then holds that request."""

    def first(request):
        if request.moves_main() and not first.done:
            first.done.append(request)
            return rule(request)

    first.done = []
    return first


def first_table_only(catalog, request):
    half = json.dumps({"table-changes": request.changes()[:1]}).encode()
    assert catalog.forward(replace(request, body=half)).status == 204
    return Reply(204)


@pytest.fixture
def pair(proxied):
    """A dataset of two tables, with a batch that has passed."""
    ds = proxied.dataset()
    tables = [ds.table(name, columns="id long", mode="replace") for name in "tu"]
    ds.adopt(*tables, served={"t": [1], "u": [1]})
    ds.check({"t": [2], "u": [2]}, "b")
    return ds


def test_a_commit_that_races_with_the_gate_s_wins_and_stays(proxied):
    ds = proxied.dataset()
    ds.serve([1], mode="replace")
    ds.check([2], "b")
    race = once(lambda _: ds.append([3]))
    with proxied.catalog.following(race), refused("NOT_FAST_FORWARD", "bypassed"):
        ds.publish()
    assert (state(ds.get()), ds.ids(), ds.signals()) == ("PASSED", [1, 3], [])

    ds.run([4], "c")
    with proxied.catalog.following(once(lambda _: ds.append([5]))), refused("ROLLBACK_REFUSED"):
        ds.rollback("c")
    assert (state(ds.get("c")), ds.ids()) == ("PUBLISHED", [1, 3, 4, 5])


def test_a_race_on_one_table_publishes_neither(proxied, pair):
    race = once(lambda _: pair.append([3], table="u"))
    with proxied.catalog.following(race), refused("NOT_FAST_FORWARD", pair.target("u")):
        pair.publish()
    assert (pair.ids("t"), pair.ids("u"), pair.signals()) == ([1], [1, 3], [])


def test_a_write_just_after_the_gate_s_commit_does_not_hide_it(proxied, pair):
    def then_write(request):
        answer = proxied.catalog.forward(request)
        pair.append([3], table="u")
        return answer

    with proxied.catalog.following(once(then_write)):
        assert state(pair.publish()) == "PUBLISHED"
    assert (pair.ids("t"), pair.ids("u"), pair.generation()) == ([1, 2], [1, 2, 3], 1)


def test_a_commit_that_is_applied_by_half_is_finished(proxied, pair):
    for call, rows in ((pair.publish, [1, 2]), (pair.rollback, [1])):
        rule = once(lambda request: first_table_only(proxied.catalog, request))
        with proxied.catalog.following(rule):
            call()
        assert [len(request.changes()) for request in rule.done] == [2]
        assert (pair.ids("t"), pair.ids("u")) == (rows, rows)
    assert pair.signals() == [(1, "published", "b"), (2, "rolled_back", "b")]


def test_a_half_that_cannot_be_finished_is_undone(proxied, pair):
    def half_and_race(request):
        pair.append([3], table=request.changes()[1]["identifier"]["name"])
        return first_table_only(proxied.catalog, request)

    with proxied.catalog.following(once(half_and_race)), refused("NOT_FAST_FORWARD"):
        pair.publish()
    assert sorted([pair.ids("t"), pair.ids("u")]) == [[1], [1, 3]]
    assert (state(pair.get()), pair.signals(), pair.generation()) == ("PASSED", [], 0)
    pair.discard()
    for table in "tu":
        pair.wait_for_refs(table=table)


def test_a_commit_that_is_forbidden_leaves_the_batch_as_it_was(proxied, pair):
    def forbid(request):
        if request.moves_main():
            return catalog_error(403, "ForbiddenException", "only on weekdays")

    with proxied.catalog.following(forbid), refused("LAKE_REFUSED", "only on weekdays"):
        pair.publish()
    assert (state(pair.get()), pair.ids()) == ("PASSED", [1])
    assert (state(pair.publish()), pair.ids()) == ("PUBLISHED", [1, 2])


@pytest.mark.parametrize("lists_endpoints", [True, False])
def test_several_tables_need_a_catalog_with_transactions(proxied, lists_endpoints):
    def without_transactions(request):
        if "/transactions/" in request.path:
            return Reply(404)
        if request.path.startswith("/v1/config"):
            config = proxied.catalog.forward(request).json()
            endpoints = [each for each in config.pop("endpoints") if "transactions" not in each]
            return reply(config | ({"endpoints": endpoints} if lists_endpoints else {}))

    proxied.catalog.rule = without_transactions
    ds = proxied.dataset()
    with refused("INVALID_CONTRACT", "several tables"):
        ds.apply(*(ds.table(name, columns="id long") for name in "tu"))
    ds.serve([1])
    assert (state(ds.run([2])), ds.ids()) == ("PUBLISHED", [1, 2])


def test_a_branch_that_the_catalog_only_claims_to_create_is_never_handed_out(proxied):
    def ignore_commits(request):
        if request.changes():
            return proxied.catalog.forward(replace(request, method="GET", body=b""))

    ds = proxied.dataset()
    ds.serve([1])
    with proxied.catalog.following(ignore_commits):
        for _ in range(2):
            with refused("LAKE_REFUSED", "branch"):
                ds.open()
    assert ds.open() in ds.refs()


def test_the_warehouse_is_asked_for_and_its_prefix_is_used(proxied):
    def prefixed(request):
        if request.path == "/v1/config?warehouse=a%20b":
            config = proxied.catalog.forward(request).json()
            return reply(config | {"overrides": {"prefix": "ab"}})
        if not request.path.startswith("/v1/ab/"):
            return catalog_error(404, "NoSuchWarehouseException", request.path)
        return proxied.catalog.forward(replace(request, path=request.path.replace("/ab/", "/", 1)))

    proxied.catalog.rule = prefixed
    ds = proxied.dataset(proxied.start(lakes_file=proxied.lakes_file(catalog={"warehouse": "a b"})))
    ds.serve([1])
    assert ds.open() in ds.refs()


def test_an_answer_that_is_no_table_is_an_error_and_no_crash(proxied):
    ds = proxied.dataset()
    ds.serve([1])
    for body in (b"<html>", b"[]", b'{"metadata": {"refs": 7, "schemas": null}}'):
        proxied.catalog.rule = lambda _, body=body: Reply(200, body)
        with pytest.raises(GateError, match="LAKE_(REFUSED|UNAVAILABLE)"):
            ds.open()
    proxied.catalog.rule = None
    assert ds.open() in ds.refs()


@pytest.mark.parametrize("behaviour", ["ignores", "conflicts"])
def test_apply_finds_out_that_a_catalog_keeps_no_branches(proxied, behaviour):
    """As older and newer versions of Nessie do."""

    def only_main(request):
        updates = [update for change in request.changes() for update in change.get("updates", [])]
        if all(update.get("ref-name", "main") == "main" for update in updates):
            return None
        if behaviour == "conflicts":
            return catalog_error(409, "CommitFailedException", "only main is supported")
        return proxied.catalog.forward(replace(request, method="GET", body=b""))

    ds = proxied.dataset()
    with proxied.catalog.following(only_main):
        for _table_is_there in (False, True):
            with refused("LAKE_REFUSED", "a catalog that keeps Iceberg's branches"):
                ds.create("id long")
    with refused("DATASET_NOT_FOUND"):
        ds.generation()
    ds.create("id long")
    assert [*ds.refs()] == ["main"]
    with proxied.catalog.following(only_main), refused("LAKE_REFUSED", "keeps Iceberg's branches"):
        ds.open()


def test_a_first_snapshot_makes_no_table_inside_another_and_needs_no_refs(proxied):
    def without_lone_main(request):
        answer = proxied.catalog.forward(request)
        table = answer.json() if answer.body else {}
        if [*table.get("metadata", {}).get("refs", {})] != ["main"]:
            return answer
        table["metadata"]["refs"] = None
        return reply(table)

    path = proxied.lakes_file()
    settings = yaml.safe_load(path.read_text())
    settings["local"].pop("storage", None)
    path.write_text(yaml.safe_dump(settings))
    proxied.catalog.rule = without_lone_main
    ds = proxied.dataset(proxied.start(lakes_file=path))
    proxied.lake.create_table(ds.target(), "id long")
    ds.apply(ds.table("t"))
    metadata = proxied.lake.metadata(ds.target())
    (snapshot,) = metadata["snapshots"]
    assert not snapshot["manifest-list"].startswith(metadata["location"] + "/")
    assert proxied.lake.catalog.list_tables(ds.schema) == [(ds.schema, "t")]
    assert (state(ds.run([2])), ds.ids()) == ("PUBLISHED", [2])
