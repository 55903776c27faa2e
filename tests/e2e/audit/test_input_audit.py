"""AWAP: input checks, then the transform, then output checks, in one report."""

from decimal import Decimal

import pytest

from harness import blockers, cells, lines, pb, refused, result, statuses

TRANSFORM = "SELECT cents / 100.0 / pieces AS price, code AS id FROM {{ input }}"
HEADER = "code,cents,pieces"


def apply(ds, *checks, **keys):
    given = {
        "columns": [{"name": name, "type": "int"} for name in HEADER.split(",")],
        "checks": [{"not_null": {"column": "code"}}],
        "transform": TRANSFORM,
    }
    ds.sql("CREATE TABLE t (id int, price numeric(6,2))")
    ds.apply(ds.table("t", "range: {column: price, max: 100}", *checks, input=given | keys))


def test_the_transforms_columns_are_published_by_name(ds):
    apply(ds)
    batch = ds.run(lines(HEADER, "1,250,2"))
    assert [(each.name, each.stage) for each in batch.audit.results] == [
        ("not_null_code", pb.STAGE_INPUT),
        ("range_price", pb.STAGE_OUTPUT),
    ]
    assert (batch.audit.failed_stage, ds.rows()) == (pb.STAGE_UNSPECIFIED, [(1, Decimal("1.25"))])


@pytest.mark.parametrize(
    ("row", "blocker", "stage"),
    [
        ("x,1,1", "input", pb.STAGE_INPUT),
        (",100,0", "not_null_code", pb.STAGE_INPUT),
        ("1,100,0", "transform", pb.STAGE_TRANSFORM),
        ("1,99999999,1", "transform", pb.STAGE_TRANSFORM),
        ("1,20000,1", "range_price", pb.STAGE_OUTPUT),
    ],
)
def test_the_report_says_which_stage_failed_and_later_ones_do_not_run(ds, row, blocker, stage):
    apply(ds)
    batch = ds.check(lines(HEADER, row))
    assert (blockers(batch), batch.audit.failed_stage) == ([blocker], stage)
    assert statuses(batch).get("range_price") != "PASSED"


@pytest.mark.parametrize(
    ("bounds", "failed"),
    [({"min_bytes": 26, "max_bytes": 26}, []), ({"min_bytes": 27}, ["bytes"])],
)
def test_the_size_has_inclusive_bounds(ds, bounds, failed):
    apply(ds, **bounds)
    assert blockers(ds.check(lines(HEADER, "1,100,1"))) == failed


def test_the_size_is_that_of_all_parts_together(ds):
    apply(ds, max_bytes=51)
    for part in "ab":
        ds.stage(lines(HEADER, "1,100,1"), part=part)
    assert blockers(ds.audit()) == ["bytes"]


def test_a_transform_may_change_the_number_of_rows_and_runs_afresh_for_each_audit(ds):
    apply(ds, transform="SELECT code AS id, sum(cents) AS price FROM {{ input }} GROUP BY code")
    ds.stage(lines(HEADER, "1,1,1", "1,2,1", "2,5,1"))
    for _ in range(2):
        assert [(table.rows_in, table.rows) for table in ds.audit().audit.tables] == [(3, 2)]
    assert sorted(cells(row)[1] for row in ds.failed_rows(all=True)) == ["1", "2", "5"]
    ds.publish()
    assert ds.rows() == [(1, 3), (2, 5)]


def test_input_checks_need_no_transform(ds):
    ds.create("id int", input={"checks": [{"row_count": {"min": 2}}]})
    assert result(ds.check(lines("id", 1))).stage == pb.STAGE_INPUT
    ds.run(lines("id", 1, 2))
    assert ds.ids() == [1, 2]


def test_rows_that_an_input_check_quarantines_never_reach_the_transform(ds):
    check = {"range": {"column": "id", "min": 1}, "on_fail": "quarantine"}
    given = {"checks": [check], "transform": "SELECT 10 / id AS id FROM {{ input }}"}
    ds.create("id int", input=given, max_quarantined=1)
    ds.run(lines("id", 0, 5))
    assert ds.ids() == [2]


@pytest.mark.parametrize(
    ("transform", "word"),
    [
        ("SELECT nope FROM {{ input }}", "nope"),
        ("SELECT code AS id FROM {{ input }}", "price"),
        ("SELECT code AS id, cents AS price, 1 AS stray FROM {{ input }}", "stray"),
    ],
)
def test_a_transform_that_cannot_yield_the_table_is_refused_at_once(ds, transform, word):
    with refused("INVALID_CONTRACT", "line ", word):
        apply(ds, transform=transform)
