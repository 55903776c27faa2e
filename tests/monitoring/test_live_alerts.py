"""The shipped rules, in a real Prometheus that scrapes two replicas.

An alert with a `for` is followed until it is pending. alert_cases.yaml has the minutes after that.
"""

import pytest
from outage import shut_out
from prometheus import Prometheus
from shipped import RULES, RULES_FILE

from harness import Cli, Dataset, Receiver, lines, numbered, refused, until, write_webhooks


@pytest.fixture
def database(cluster):
    return cluster.create_database()


@pytest.fixture
def replicas(replica):
    return [replica(), replica()]


@pytest.fixture
def ds(replicas, database, stack):
    ds = stack.enter_context(Dataset(replicas[0].client, database))
    ds.create("id int", "range: {column: id, min: 0}", dataset={"expect_every": "1h"})
    return ds


@pytest.fixture
def prometheus(ds, replicas, tmp_path):
    """Has scraped both replicas, and has no alert."""
    with Prometheus(tmp_path, RULES_FILE, {"": replicas}) as prometheus:
        until(lambda: prometheus.query("sum(wapgate_state_collector_up) == 2"), "both scrapes")
        evaluated(prometheus)
        assert active(prometheus) == set()
        yield prometheus


def active(prometheus):
    return {name for name in RULES if prometheus.alerts(name)}


def evaluated(prometheus):
    """Waits for an evaluation of every rule that begins after now."""

    def times():
        return {each["name"]: each["lastEvaluation"] for each in prometheus.get("rules")["groups"]}

    for _ in range(2):  # The first may have begun already.
        before = times().items()
        until(lambda before=before: times().items().isdisjoint(before), "an evaluation")


def the_alert(prometheus, name):
    (alert,) = until(lambda: prometheus.alerts(name), name, timeout=60)
    return alert


def resolved(prometheus, name):
    until(lambda: not prometheus.alerts(name), f"{name} to end", timeout=60)


def test_a_rejection_is_one_alert_that_outlasts_a_replica(ds, replicas, prometheus, tmp_path):
    ds.check(lines("id", -1), "bad")
    alert = the_alert(prometheus, "WapgateBatchRejected")
    assert alert["state"] == "firing"
    assert alert["labels"] == {
        "alertname": "WapgateBatchRejected",
        "job": "wapgate",
        "dataset": ds.name,
        "severity": "warning",
    }

    replicas[0].kill()
    until(lambda: prometheus.query("sum(up) == 1"), "the replica to be missed")
    evaluated(prometheus)
    assert prometheus.alerts("WapgateBatchRejected") == [alert]
    assert active(prometheus) == {"WapgateBatchRejected"}

    cli = Cli(replicas[1].address, tmp_path)
    _, *advice = alert["annotations"]["description"].split("`")[1].split()
    assert "bad" in cli(*advice).stdout
    cli("discard", ds.name, "bad")
    resolved(prometheus, "WapgateBatchRejected")


def test_a_dataset_that_never_published_is_stale_and_a_forgotten_batch_stuck(ds, prometheus):
    ds.check(numbered(1), "forgotten")
    ds.sql("UPDATE wapgate.contracts SET applied_at = applied_at - interval '7 hours'")
    ds.sql("UPDATE wapgate.audits SET audited_at = audited_at - interval '7 hours'")
    for name in ("WapgateDatasetStale", "WapgateBatchStuck"):
        alert = the_alert(prometheus, name)
        assert alert["labels"]["dataset"] == ds.name
        assert float(alert["value"]) == pytest.approx(7 * 3600, abs=120)
    ds.publish("forgotten")
    for name in ("WapgateDatasetStale", "WapgateBatchStuck"):
        resolved(prometheus, name)


def test_a_lost_database_is_errors_and_missing_facts(ds, cluster, database, prometheus):
    def failing_call_alerts():
        with refused("DATABASE_UNAVAILABLE"):
            ds.get()
        return prometheus.alerts("WapgateHighErrorRate")

    with shut_out(cluster, database):
        until(failing_call_alerts, "the error rate to rise")
        the_alert(prometheus, "WapgateFactsMissing")
        assert active(prometheus) == {"WapgateHighErrorRate", "WapgateFactsMissing"}
    resolved(prometheus, "WapgateFactsMissing")


def test_a_receiver_that_fails_is_one_alert_from_replicas_that_lack_its_file(
    ds, replica, prometheus, stack, tmp_path
):
    receiver = stack.enter_context(Receiver(status=503))
    replica(webhooks_file=write_webhooks(tmp_path, chat={"url": receiver.url}))
    ds.run(numbered(1))
    ds.sql("UPDATE wapgate.deliveries SET happened_at = happened_at - interval '11 minutes'")
    alert = the_alert(prometheus, "WapgateWebhookFailing")
    assert (alert["state"], alert["labels"]["webhook"]) == ("firing", "chat")
    receiver.status = 200
    resolved(prometheus, "WapgateWebhookFailing")


def test_the_gate_is_down_without_both_replicas(replicas, prometheus):
    for replica in replicas:
        replica.kill()
    assert the_alert(prometheus, "WapgateDown")["labels"]["job"] == "wapgate"
