"""The README's commands, the docs' links, and the programs' help."""

import re
import shutil
import subprocess

import pytest

from harness import Cli, Database, Server
from harness.cluster import short_folder
from harness.paths import BUILD, CLI, ROOT, SERVER
from harness.readme import commands

PAGES = [
    *sorted(ROOT.glob("*.md")),
    *sorted(ROOT.glob("docs/*.md")),
    *ROOT.glob("examples/*/README.md"),
]


def prose(page):
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def anchors(page):
    titles = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^-\w ]", "", title.lower()).replace(" ", "-") for title in titles}


def output(*command):
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def test_the_readmes_three_commands_publish_ones_own_file(stack, tmp_path):
    server = stack.enter_context(Server(data_dir=stack.enter_context(short_folder()) / "data"))
    warehouse = stack.enter_context(Database(server.database_url))
    env = Cli(server.address, tmp_path).env
    env["PATH"] = f"{BUILD / 'bin'}:{env['PATH']}"
    shutil.copy(ROOT / "examples/orders/good.csv", tmp_path / "orders.csv")
    subprocess.run(["bash", "-ec", commands("Your own file")], cwd=tmp_path, env=env, check=True)
    target = re.search(r"target: (\S+)", (tmp_path / "orders.yaml").read_text())[1]
    assert warehouse.value(f"SELECT count(*) FROM {target}") == 8


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\(docs/([-\w]+\.md)\)", prose(ROOT / "README.md")))
    assert listed == {page.name for page in ROOT.glob("docs/*.md")}


@pytest.mark.parametrize("program", [CLI, SERVER], ids=lambda program: program.name)
def test_a_program_tells_its_version_and_opens_its_help_with_examples(program):
    version = re.search(r"project\(wapgate VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert output(program, "--version") == f"{program.name} {version}\n"
    assert output(program, "--help").startswith(f"Examples:\n  {program.name}")


def test_every_commands_help_opens_with_examples_and_the_docs_have_its_flags():
    verbs = re.findall(r"^  (\w+) ", output(CLI, "--help").split("Commands:")[1], re.MULTILINE)
    docs = (ROOT / "docs/cli.md").read_text()
    assert {"run", "show", "token"} <= set(verbs)
    for verb in filter(str.isalpha, verbs):
        text = output(CLI, verb, "--help")
        assert text.startswith("Examples:\n") and f"wapgate {verb}" in text
        assert [flag for flag in re.findall(r"^  (--[-\w]+)", text, re.M) if flag not in docs] == []


def test_the_docs_have_every_flag_of_the_server():
    docs = "".join(map(prose, PAGES))
    flags = re.findall(r"^  (--[-\w]+)", output(SERVER, "--help"), re.MULTILINE)
    assert len(flags) > 20 and [flag for flag in flags if flag not in docs] == []
