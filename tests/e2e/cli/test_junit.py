"""--junit, read back with a JUnit parser."""

import pytest
from junitparser import JUnitXml

from harness import lines, until

JUNIT = ("--junit", "out.xml")
MARKUP = """]]></failure><a b="c">&amp;'"""


@pytest.fixture(autouse=True)
def contract(ds, cli):
    ds.create(
        "id int, v text",
        "name: positive, range: {column: id, min: 0}",
        "name: named, not_null: {column: v}, on_fail: warn",
        "name: usual, volume: {min_ratio: 0.5}",
    )
    cli.file("good.csv", lines("id,v", "1,a", "2,b"))
    cli.file("bad.csv", lines("id,v", "1,", "-42,offender"))


def suite(cli):
    (only,) = JUnitXml.fromfile(str(cli.folder / "out.xml"))
    stated = (only.tests, only.failures, only.errors, only.skipped)
    only.update_statistics()
    assert stated == (only.tests, only.failures, only.errors, only.skipped)
    return only


def endings(cli):
    return {c.name: type(c.result[0]).__name__ if c.result else "Passed" for c in suite(cli)}


def case(cli, name):
    (found,) = [each for each in suite(cli) if each.name == name]
    return found


def test_each_check_is_a_case_and_a_warning_fails_none(ds, cli):
    cli("run", ds.name, "bad.csv", "--batch", "b", *JUNIT, code=1)
    assert endings(cli) == {"positive": "Failure", "named": "Passed", "usual": "Skipped"}
    (failure,) = case(cli, "positive").result
    assert "-42" in failure.text and "offender" in failure.text
    assert "WARNING" in case(cli, "named").system_out
    properties = {each.name: each.value for each in suite(cli).properties()}
    assert properties.items() >= {"batch": "b", "state": "rejected", "warnings": "1"}.items()


def test_every_step_tells_the_verdict_so_far(ds, cli):
    cli("stage", ds.name, "good.csv", "--batch", "b", *JUNIT)
    assert endings(cli) == {"audit": "Skipped"}
    for verb in ("audit", "publish", "show"):
        cli(verb, ds.name, "b", *JUNIT)
        assert endings(cli) == {"positive": "Passed", "named": "Passed", "usual": "Skipped"}


@pytest.mark.parametrize("verb", ["run", "stage"])
def test_a_file_that_does_not_fit_is_a_failure_that_names_its_line(ds, cli, verb):
    cli(verb, ds.name, cli.file("odd.csv", lines("id,v", "1,a", "x,b")), *JUNIT, code=1)
    (failure,) = [each.result[0] for each in suite(cli) if each.result]
    assert type(failure).__name__ == "Failure" and "line 3" in failure.text


def test_a_check_that_cannot_run_is_an_error(ds, cli):
    ds.apply(ds.table("t", "name: ratio, expression: {sql: '1 / (id - 1) > 0'}"))
    cli("run", ds.name, "good.csv", *JUNIT, code=1)
    assert endings(cli) == {"ratio": "Error"}
    assert "division by zero" in case(cli, "ratio").result[0].message


def test_an_override_skips_the_check_with_its_reason(ds, cli):
    cli("run", ds.name, "bad.csv", "--batch", "b", code=1)
    cli("publish", ds.name, "b", "--override", MARKUP, *JUNIT)
    assert endings(cli)["positive"] == "Skipped"
    assert MARKUP in case(cli, "positive").result[0].message


def test_markup_and_characters_that_xml_forbids_stay_text(ds, cli):
    quoted = MARKUP.replace('"', '""')
    cli.file("odd.csv", lines("id,v", f'-1,"{quoted}"', "-2,\x01\x1b\ufffeé"))
    cli("run", ds.name, "odd.csv", *JUNIT, code=1)
    text = case(cli, "positive").result[0].text
    assert MARKUP in text and r"\x01\x1b\ufffeé" in text


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        (["missing.csv"], 2, "missing.csv"),
        (["good.csv", "--no-such-flag"], 2, "--no-such-flag"),
        (["bad.csv", "--batch", "b"], 3, "b"),
    ],
)
def test_a_command_that_fails_leaves_no_earlier_pass(ds, cli, words, code, cause):
    cli("run", ds.name, "good.csv", "--batch", "b", *JUNIT)
    cli("run", ds.name, *words, *JUNIT, code=code)
    assert endings(cli) == {"command": "Error"}
    assert cause in case(cli, "command").result[0].text


def test_nor_does_one_that_is_killed(ds, cli):
    cli("run", ds.name, "good.csv", *JUNIT)
    with cli.start("run", ds.name, "-", *JUNIT) as waiting:
        until(lambda: "did not finish" in (cli.folder / "out.xml").read_text(), "the claim")
        until(lambda: (cli.folder / "out.xml").read_text().endswith("</testsuites>\n"), "its end")
        waiting.kill()
    assert endings(cli) == {"command": "Error"}


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("absent/out.xml", "folder does not exist"),
        (".", "directory"),
        ("/dev/full", "No space"),
        ("bad.csv", "data file"),
        ("orders.yaml", "a contract"),
        ("data", "also a file to upload"),
    ],
)
def test_an_unfit_path_is_refused_before_anything_is_staged_or_lost(ds, cli, path, cause):
    cli.file("data", lines("id,v", "1,a"))
    before = {file: file.read_bytes() for file in cli.folder.iterdir()}
    assert cause in cli("run", ds.name, "data", "--junit", path, code=2).stderr
    assert not ds.call("ListBatches").batches
    assert {file: file.read_bytes() for file in cli.folder.iterdir()} == before
