"""The rule file, by itself."""

import re
from pathlib import Path

import pytest
import yaml
from prometheus import promtool
from shipped import RULES, RULES_FILE, selectors

from harness.paths import ROOT

CASES_FILE = Path(__file__).with_name("alert_cases.yaml")
RUNBOOK = (ROOT / "docs/runbook.md").read_text()
JOB = 'job="wapgate"'

each_alert = pytest.mark.parametrize("alert", RULES)


def test_the_rules_are_valid():
    promtool("check", "rules", "--lint-fatal", RULES_FILE)


def test_the_cases_hold():
    promtool("test", "rules", CASES_FILE)


@each_alert
def test_an_alert_has_a_firing_and_a_quiet_case_with_two_replicas(alert):
    def has_two_replicas(case):
        series = " ".join(each["series"] for each in case["input_series"])
        return 'instance="a"' in series and 'instance="b"' in series

    fires = {
        bool(expectation["exp_alerts"])
        for case in yaml.safe_load(CASES_FILE.read_text())["tests"]
        for expectation in case["alert_rule_test"]
        if expectation["alertname"] == alert and has_two_replicas(case)
    }
    assert fires == {True, False}


def test_the_runbook_has_an_entry_for_each_alert_and_no_other():
    assert re.findall(r"^## (.*)", RUNBOOK, re.MULTILINE) == list(RULES)


@each_alert
def test_an_alert_names_its_entry_which_says_what_to_look_at_and_do(alert):
    assert RULES[alert]["annotations"]["runbook"] == f"docs/runbook.md#{alert.lower()}"
    entry = RUNBOOK.split(f"\n## {alert}\n")[1].split("\n## ")[0]
    assert re.findall(r"^\*\*(\w+)\.\*\*", entry, re.MULTILINE) == ["Meaning", "Look", "Do"]


@each_alert
def test_every_selector_has_the_text_that_the_chart_replaces(alert):
    found = selectors(RULES[alert]["expr"])
    assert found
    assert [selector for selector in found if JOB not in selector] == []
