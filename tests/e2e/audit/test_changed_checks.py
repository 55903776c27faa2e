"""A batch that passes because its check was changed never shows a plain pass."""

import pytest

from harness import lines, state

POSITIVE = "name: positive, range: {column: id, min: 0}"
LOOSE = "name: positive, range: {column: id, min: -5}"
BAD = lines("id", -1, 1)


def changed(batch):
    return [check.name for check in batch.audit.changed_checks]


@pytest.mark.parametrize(
    "checks",
    [
        [],
        [LOOSE],
        ["name: renamed, range: {column: id, min: -5}"],
        [f"{POSITIVE}, on_fail: warn"],
        [f"{POSITIVE}, on_fail: quarantine"],
        [f"{POSITIVE}, tolerate: 1"],
        [f"{POSITIVE}, where: id > 0"],
    ],
)
def test_each_way_of_loosening_is_named_after_the_check_is_restored(ds, checks):
    ds.create("id int", POSITIVE, max_quarantined="1")
    assert state(ds.check(BAD, "b")) == "REJECTED"
    ds.apply(ds.table("t", *checks, max_quarantined="1"))
    ds.audit()
    ds.audit()
    ds.publish()
    ds.apply(ds.table("t", POSITIVE, max_quarantined="1"))
    (check,) = ds.get().audit.changed_checks
    assert (check.table, check.name, check.before) == (
        "t",
        "positive",
        "{range: {column: id, min: 0}}",
    )
    assert (check.failed_attempt, check.failed_audit, check.changed_in_version) == (1, 1, 2)
    assert bool(check.after) == any("name: positive" in each for each in checks)


def test_every_format_names_the_check(ds, cli):
    ds.create("id int", POSITIVE)
    ds.check(BAD, "b")
    ds.apply(ds.table("t", LOOSE))
    ran = cli("run", ds.name, cli.file("bad.csv", BAD), "--batch", "b", "--retry").stdout
    assert "after positive, which it had failed, was changed" in ran.splitlines()[0]
    shown = cli("show", ds.name, "b", "--junit", "r.xml", "--html", "r.html").stdout
    pages = [(cli.folder / name).read_text() for name in ("r.xml", "r.html")]
    for report in (ran, shown, *pages):
        assert (
            "t.positive failed in audit 1 of attempt 1, and was changed in contract version 2"
            in report
        )
    assert "<skipped" in pages[0]
    assert "positive changed after it failed" in cli("list", ds.name).stdout
    assert "t.positive was changed after the batch had failed it" in cli("log", ds.name).stdout
    (check,) = cli.json("show", ds.name, "b")["audit"]["changed_checks"]
    assert check["after"] == '{range: {column: id, min: "-5"}}'


@pytest.mark.parametrize(
    ("rule", "data", "before", "after"),
    [
        ("not_empty", lines("id"), {}, {"allow_empty": True}),
        (
            "max_quarantined",
            lines("id", 1, "x"),
            {"bad_rows": "quarantine"},
            {"max_quarantined": "1"},
        ),
        ("input", lines("id", 1, "x"), {"max_quarantined": "1"}, {"bad_rows": "quarantine"}),
        ("bytes", lines("id", 1), {"input": {"min_bytes": 99}}, {"input": {"min_bytes": 1}}),
    ],
)
def test_a_loosened_rule_of_the_gates_is_named_too(ds, rule, data, before, after):
    ds.create("id int", **before)
    assert state(ds.check(data, "b")) == "REJECTED"
    ds.apply(ds.table("t", **(before | after)))
    assert changed(ds.run(data, "b", retry=True)) == [rule]


def test_it_is_named_under_tap_and_beside_an_override(ds):
    other = "name: small, range: {column: id, max: 0}"
    ds.create("id int", POSITIVE, other)
    ds.check(BAD, "b")
    ds.apply(ds.table("t", other))
    assert state(ds.audit()) == "REJECTED"
    assert changed(ds.publish(override_reason="known")) == ["positive"]

    ds.apply(ds.table("t", POSITIVE), pattern="tap")
    ds.load(BAD, "loaded")
    ds.apply(ds.table("t", LOOSE), pattern="tap")
    assert changed(ds.load(BAD, "loaded", retry=True).batch) == ["positive"]


def test_corrected_rows_under_an_otherwise_changed_contract_are_a_plain_pass(ds):
    ds.create("id int", POSITIVE, "name: filled, not_null: {column: id}")
    ds.check(BAD, "b")
    ds.apply(ds.table("t", LOOSE))
    ds.apply(ds.table("t", POSITIVE))
    assert changed(ds.run(lines("id", 1), "b", retry=True)) == []


def test_only_a_pass_of_the_same_rows_settles_a_failure(ds):
    known = "name: known, expression: {sql: 'id IN (SELECT id FROM $schema.parent)'}"
    ds.sql("CREATE TABLE parent (id int)")
    ds.create("id int", known)
    assert state(ds.check(lines("id", 1), "settled")) == "REJECTED"
    assert state(ds.check(lines("id", 2), "swapped")) == "REJECTED"
    ds.sql("INSERT INTO parent VALUES (1)")
    assert state(ds.audit("settled")) == "PASSED"
    assert state(ds.check(lines("id", 1), "swapped", retry=True)) == "PASSED"
    ds.discard("swapped")
    ds.apply(ds.table("t"))
    assert changed(ds.audit("settled")) == []
    assert changed(ds.check(lines("id", 2), "swapped", retry=True)) == ["known"]


@pytest.mark.parametrize(("data", "most"), [(BAD, "0"), (lines("id", -1), "100%")])
def test_a_check_that_quarantined_too_much_has_failed(ds, data, most):
    ds.create("id int", f"{POSITIVE}, on_fail: quarantine", max_quarantined=most)
    assert state(ds.check(data, "b")) == "REJECTED"
    ds.apply(ds.table("t", f"{LOOSE}, on_fail: quarantine", max_quarantined=most))
    assert changed(ds.audit()) == ["positive"]


def test_a_pass_behind_a_transform_settles_nothing(ds):
    ds.sql("CREATE TABLE least AS SELECT -9 AS id")
    source = {"transform": "SELECT id FROM {{ input }} WHERE id > (TABLE $schema.least)"}
    ds.create("id int", POSITIVE, input=source)
    ds.check(BAD, "b")
    ds.sql("UPDATE least SET id = 0")
    assert state(ds.audit()) == "PASSED"
    ds.sql("UPDATE least SET id = -9")
    ds.apply(ds.table("t", LOOSE, input=source))
    assert changed(ds.audit()) == ["positive"]


def test_a_pass_of_filtered_rows_settles_nothing(ds):
    ds.create("id int", POSITIVE)
    ds.check(BAD, "b")
    sieve = "name: sieve, range: {column: id, min: 0}, on_fail: quarantine"
    ds.apply(ds.table("t", POSITIVE, sieve, max_quarantined="1"))
    assert state(ds.audit()) == "PASSED"
    ds.apply(ds.table("t", LOOSE))
    assert changed(ds.audit()) == ["positive"]


@pytest.mark.parametrize(
    ("data", "checks", "keys"),
    [
        (BAD, ["range: {column: id, max: 9}", "range: {column: id, min: 0}"], {}),
        (BAD, ["range: {column: id, min: 0}, on_fail: block"], {}),
        (lines("other", 1), ["range: {column: id, min: 0}"], {"bad_rows": "quarantine"}),
    ],
    ids=["renumbered", "default spelt out", "unused quarantine"],
)
def test_a_change_that_asks_no_less_of_corrected_rows_is_not_blamed(ds, data, checks, keys):
    ds.create("id int", "range: {column: id, min: 0}")
    assert state(ds.check(data, "b")) == "REJECTED"
    ds.apply(ds.table("t", *checks, **keys))
    assert changed(ds.run(lines("id", 1), "b", retry=True)) == []
