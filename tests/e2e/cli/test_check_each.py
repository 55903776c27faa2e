"""`wapgate check --each` replays past files, each with the earlier ones as its history."""

import json
import random

import pytest

from harness import lines


def sales(day, factor=1):
    dice = random.Random(day)
    rows = (
        f"{day * 1000 + n},{dice.uniform(20, 80) * factor:.2f},{dice.choice(['web', 'shop'])}"
        for n in range(dice.randint(180, 220))
    )
    return lines("id,amount,channel", *rows)


@pytest.fixture
def contract(ds, cli):
    """Is drafted from the first week of twelve days in drops/, of which two are in cents."""
    (cli.folder / "drops").mkdir()
    files = [
        cli.file(f"drops/sales_2026-03-{day:02}.csv", sales(day, 100 if day in (10, 11) else 1))
        for day in range(1, 13)
    ]
    draft = cli("init", *files[:7], "--dataset", ds.name).stdout
    return cli.file("c.yaml", draft.replace("target: public.", f"target: {ds.schema}."))


def test_it_says_which_files_would_have_been_stopped_and_keeps_nothing(ds, cli, contract):
    out = cli("check", contract, "drops", "--each", code=1).stdout
    table = [line.split() for line in out.splitlines() if line.startswith("drops/")]
    stopped = [row for row in table if row[1] != "PASSED"]
    assert len(table) == 12 and [row[0][-6:-4] for row in stopped] == ["10", "11"]
    assert [row[1:] for row in stopped] == [["REJECTED", "by", "anomaly"]] * 2
    assert "amount" in out and "2 of 12 files would have been stopped" in out
    assert ds.db.value("SELECT count(*) FROM pg_tables WHERE schemaname = current_schema") == 0
    assert ds.db.value("SELECT count(*) FROM wapgate.volumes WHERE dataset = %s", [ds.name]) == 0


def test_served_rows_play_no_part_and_a_broken_file_stops_no_other(ds, cli, contract):
    cli("apply", contract)
    cli("run", ds.name, "drops/sales_2026-03-01.csv")
    broken = cli.file("drops/sales_2026-03-02.csv", lines("id,amount,channel", "x,y,z"))
    files = ["drops/sales_2026-03-03.csv", broken, "drops/sales_2026-03-01.csv"]
    out = cli("check", contract, *files, "--each", "--json", code=1).stdout
    assert [(b["batch_id"][-2:], b["state"]) for b in map(json.loads, out.splitlines())] == [
        ("01", "BATCH_STATE_PASSED"),
        ("02", "BATCH_STATE_REJECTED"),
        ("03", "BATCH_STATE_PASSED"),
    ]


def test_it_names_the_checks_that_need_served_rows(ds, cli):
    checks = "unique: {columns: [id]}", "unique: {columns: [id]}, scope: batch, name: own"
    ds.create("id int", *checks)
    contract = cli.file("c.yaml", ds.contract(ds.table("t", *checks)))
    files = [cli.file(f"{n}.csv", lines("id", 0, n)) for n in (1, 2)]
    last = cli("check", contract, *files, "--each").stdout.splitlines()[-1]
    assert last.startswith("0 of 2 files") and last.endswith("judge these in full: unique_id.")


def test_a_warning_is_named_and_stops_nothing(cli, contract):
    name = cli.file("app.csv", sales(1).replace("web", "app"))
    out = cli("check", contract, name, "--each").stdout
    assert "PASSED   warned by accepted_values_channel" in out and "0 of 1 file " in out


def test_an_invalid_contract_or_an_empty_folder_is_wrong_usage(ds, cli):
    (cli.folder / "none").mkdir()
    contract = cli.file("c.yaml", ds.contract(ds.table("missing")))
    files = [cli.file(name, lines("id", 1)) for name in ("a.csv", "b.csv")]
    assert cli("check", contract, *files, "--each", code=2).stderr.count("does not exist") == 1
    assert "no data file" in cli("check", contract, "none", "--each", code=2).stderr
