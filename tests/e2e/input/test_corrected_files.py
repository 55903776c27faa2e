"""What is downloaded, corrected and sent again is the whole batch, or is refused."""

import pytest

from harness import Console, Visitor, lines, numbered

POSITIVE = "range: {column: id, min: 0}"
LENIENT = {"bad_rows": "quarantine", "max_quarantined": "100%"}
WHOLE, OFFENDERS = "Download the whole batch", "Download for a spreadsheet"


@pytest.fixture(scope="module")
def visitor(server):
    with Console(server.address) as console:
        yield Visitor(console.url)


def download(visitor, ds, label):
    return visitor.get(visitor.get("/batch", dataset=ds.name, id="b").links()[label]).body


def retry(cli, ds, text, code=0):
    return cli("run", ds.name, cli.file("fix.csv", text), "--batch", "b", "--retry", code=code)


def corrected(text):
    return text.replace("\n-", "\n100")


@pytest.mark.parametrize("keys", [{}, LENIENT, {"format": {"extra_columns": "ignore"}}])
def test_offenders_are_refused_and_the_whole_batch_is_published(ds, cli, visitor, keys):
    ds.create("id int", POSITIVE, **keys)
    ds.check(numbered(8, -2), "b")
    whole = download(visitor, ds, WHOLE)
    for part in (download(visitor, ds, OFFENDERS), cli("rows", ds.name, "b", "--csv").stdout):
        assert "only a batch's offending rows" in retry(cli, ds, corrected(part), code=1).stdout
    retry(cli, ds, corrected(whole))
    assert ds.ids() == [0, 1, 2, 3, 4, 5, 1001, 1002]


def test_the_whole_batch_has_the_rows_that_were_set_aside(ds, cli, visitor):
    ds.create("id int", POSITIVE + ", on_fail: quarantine", "row_count: {min: 3}", **LENIENT)
    ds.check(lines("id", 1, -2, "three"), "b")
    retry(cli, ds, corrected(download(visitor, ds, WHOLE)).replace("three", "3"))
    assert ds.ids() == [1, 3, 1002]


def test_the_whole_batch_has_no_column_that_was_not_sent(ds, cli, visitor):
    columns = [{"name": "id", "type": "int"}, {"name": "card", "type": "text", "optional": True}]
    ds.sql("CREATE TABLE t (id int PRIMARY KEY, card text)")
    ds.apply(ds.table("t", POSITIVE, mode="upsert", key=["id"], columns=columns))
    ds.run(lines("id,card", "1,4111"))
    ds.check(lines("id", 1, -2), "b")
    retry(cli, ds, corrected(download(visitor, ds, WHOLE)))
    assert ds.rows() == [(1, "4111"), (1002, None)]


def test_each_table_has_a_file(ds, visitor):
    ds.sql("CREATE TABLE t (id int); CREATE TABLE u (v text)")
    ds.apply(ds.table("t", "row_count: {min: 3}"), ds.table("u"))
    ds.check({"t": numbered(2), "u": lines("v", "a")}, "b")
    files = [download(visitor, ds, f"Download all of {table}") for table in "tu"]
    assert [len(file.splitlines()) for file in files] == [3, 2]


@pytest.mark.parametrize("keys", [{}, LENIENT])
def test_a_download_that_broke_off_is_refused_wherever_it_ends(ds, cli, visitor, keys):
    ds.create("id int", POSITIVE, **keys)
    ds.check(numbered(3, -1), "b")
    whole = corrected(download(visitor, ds, WHOLE))
    header, *rows = whole.splitlines(keepends=True)
    for end in range(len(header), len(whole) - 1, 5):
        assert not ds.check(whole[:end]).audit.passed, whole[:end]
    cut = header + rows[0] + rows[1]
    assert "has broken off" in retry(cli, ds, cut, code=1).stdout
    retry(cli, ds, cut + "THIS FILE IS INCOMPLETE: the download failed here\n", code=1)
    retry(cli, ds, header + rows[2] + rows[0])  # Rows may be sorted, and removed.
    assert ds.ids() == [1, 1001]


def test_a_file_that_a_limit_cut_short_is_refused(ds, cli):
    ds.create("id int", "row_count: {max: 2}")
    ds.check(numbered(3), "b")
    cut = cli("rows", ds.name, "b", "--all", "--csv", "--spreadsheet", "--limit", "2").stdout
    assert "has broken off" in retry(cli, ds, cut, code=1).stdout


def test_quarantined_rows_do_not_replace_the_rest_of_their_batch(ds, cli):
    ds.create("id int", POSITIVE + ", on_fail: quarantine", mode="replace", **LENIENT)
    ds.run(numbered(3, -1), "b")
    fix = cli.file("fix.csv", corrected(cli("rows", ds.name, "b", "--csv").stdout))
    cli("run", ds.name, fix, code=1)
    assert ds.ids() == [0, 1]
