"""The dashboard's rates, at the longest scrape interval that the manual allows."""

import re
from string import Template

import pytest
import yaml
from prometheus import promtool
from shipped import PANELS

# Grafana's default for a data source's "Scrape interval", which few people change.
ASSUMED_SCRAPE_SECONDS = 15
SERIES = [
    'wapgate_rpc_requests_total{job="wapgate", method="Audit", code="UNAVAILABLE"}',
    'wapgate_rpc_requests_total{job="wapgate", method="Audit", code="NOT_FOUND"}',
    'wapgate_rpc_duration_seconds_bucket{job="wapgate", method="Audit", le="1"}',
    'wapgate_rpc_duration_seconds_bucket{job="wapgate", method="Audit", le="+Inf"}',
    'wapgate_audits_total{job="wapgate", dataset="orders", verdict="passed"}',
    'wapgate_published_rows_total{job="wapgate", dataset="orders"}',
    'wapgate_lock_retries_total{job="wapgate"}',
    'wapgate_webhook_attempts_total{job="wapgate", webhook="chat", outcome="failed"}',
]


def rate_interval(target):
    """The shortest that Grafana makes it: four scrapes, for which a query's min step stands in."""
    number, unit = re.fullmatch(
        r"(\d+)([sm])", target.get("interval", f"{ASSUMED_SCRAPE_SECONDS}s")
    ).groups()
    return f"{4 * int(number)}{unit}"


@pytest.mark.parametrize(
    "target",
    [
        pytest.param(target, id=f"{title} {target['refId']}")
        for title, panel in PANELS.items()
        for target in panel["targets"]
        if "}[" in target["expr"]
    ],
)
def test_a_query_over_a_range_has_data_though_a_scrape_was_missed(target, tmp_path):
    query = Template(target["expr"]).substitute(
        job="wapgate", namespace="", dataset=".+", __rate_interval=rate_interval(target)
    )
    case = {
        "interval": "1m",
        "input_series": [{"series": each, "values": "0+5x8 _ 50+5x5"} for each in SERIES],
        "promql_expr_test": [
            {
                "expr": f"count(({query}) > 0) > bool 0",
                "eval_time": time,
                "exp_samples": [{"labels": "{}", "value": 1}],
            }
            for time in ("7m30s", "10m30s")
        ],
    }
    (tmp_path / "case.yaml").write_text(yaml.safe_dump({"tests": [case]}))
    promtool("test", "rules", tmp_path / "case.yaml")
