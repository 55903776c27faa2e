"""What `apply` says when a contract's columns and a served table's part ways."""

import pytest

from harness import blockers, lines, refused

ID = {"name": "id", "type": "int"}
EMAIL = {"name": "email", "type": "text"}
ADDRESS = {"name": "address", "type": "text"}


def serve(ds, definitions, listed):
    ds.sql(f"CREATE TABLE t ({definitions})")
    ds.apply(ds.table("t", columns=listed))


def plan(ds, cli, **keys):
    return cli("apply", cli.file("c.yaml", ds.contract(ds.table("t", **keys))), "--dry-run").stdout


@pytest.mark.parametrize(
    ("before", "header", "after"),
    [
        ([ID, EMAIL], "email", ADDRESS | {"from": ["email"]}),
        ([ID], "email", {"name": "address", "from": ["EMail"]}),
        ([ID, EMAIL | {"from": ["E-mail"]}], "E-mail", ADDRESS | {"from": ["E-mail"]}),
    ],
    ids=["listed", "unlisted", "the same header"],
)
def test_a_column_under_a_new_name_keeps_its_values(ds, cli, before, header, after):
    serve(ds, "id int, email text", before)
    ds.run(lines(f"id,{header}", "1,a"))
    contract = cli.file("c.yaml", ds.contract(ds.table("t", columns=[ID, after])))
    refusal = cli("apply", contract, code=2).stderr
    assert "RENAME COLUMN" in refusal and "DROP" not in refusal
    ds.sql(refusal.split(" run ")[1].split(" (at ")[0])
    assert "advice" not in cli("apply", contract).stdout + cli("apply", contract).stdout
    ds.run(lines(f"id,{header}", "2,b"))
    assert ds.sql("SELECT * FROM t ORDER BY address") == [(1, "a"), (2, "b")]


def test_advice_on_a_column_that_may_have_been_renamed_loses_no_value_unsaid(ds, cli):
    serve(ds, "id int, email text", [ID, EMAIL])
    ds.run(lines("id,email", "1,a"))
    assert 'RENAME COLUMN "email" TO "address"' in plan(ds, cli, columns=[ID, ADDRESS])
    advice = ds.apply(ds.table("t", columns=[ID, ADDRESS])).advice
    assert ["with all of its values" in each for each in advice if "DROP" in each] == [True]
    for each in advice:
        if ", run " in each:
            ds.sql(each.split(", run ")[1])
    assert ds.sql("SELECT *, address FROM t") == [(1, "a", "a")]


@pytest.mark.parametrize("listed", [[], [ID]], ids=["unlisted", "listed"])
@pytest.mark.parametrize("served", [False, True], ids=["new", "served"])
def test_the_plan_names_a_column_that_the_next_batch_would_lack(ds, cli, listed, served):
    serve(ds, "id int", listed)
    if served:
        ds.run(lines("id", 1))
    ds.sql("ALTER TABLE t ADD note text, ADD filled int DEFAULT 0")
    text = plan(ds, cli, columns=listed)
    assert "rejected unless it has" in text and "note" in text and "filled" not in text
    assert "nothing would change" not in text
    assert blockers(ds.check(lines("id", 2))) == ["input"]

    mended = [ID, {"name": "note", "optional": True}]
    assert not ds.apply(ds.table("t", columns=mended)).advice
    ds.run(lines("id", 2))


@pytest.mark.parametrize(
    ("change", "header", "advice"),
    [
        ("ALTER n DROP DEFAULT", "id", "unless it has n, which batch b did not have"),
        ("DROP n", "id,n", "no longer has n"),
    ],
)
def test_the_plan_names_other_changes_that_would_stop_a_batch(ds, cli, change, header, advice):
    ds.create("id int, n int DEFAULT 0")
    row = ",".join("1" for _ in header.split(","))
    ds.run(lines(header, row), "b")
    assert "nothing would change" in plan(ds, cli)
    ds.sql(f"ALTER TABLE t {change}")
    assert advice in plan(ds, cli)
    assert blockers(ds.check(lines(header, row.replace("1", "2")))) == ["input"]


def test_only_a_served_columns_header_makes_a_new_column_a_rename(ds):
    ds.create("id int, email text")
    ds.apply(ds.table("t", columns=[ID, EMAIL, ADDRESS | {"from": ["mail"], "optional": True}]))
    with refused("INVALID_CONTRACT", "RENAME COLUMN"):
        ds.apply(ds.table("t", columns=[{"name": "key", "type": "int", "from": ["id"]}]))
