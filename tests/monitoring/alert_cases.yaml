# For `promtool test rules`. Samples are a minute apart, from time 0. `1x4` is five samples of 1,
# `stale` is the first scrape that lacks a series, and `_` is a later one.
rule_files:
  - ../../helm/wapgate/files/alerts.yaml
evaluation_interval: 1m

tests:
  - name: a rejection is one alert, until it is resolved
    interval: 1m
    input_series:
      - series: wapgate_unresolved_rejections{job="wapgate", instance="a", dataset="orders"}
        values: 0 0 1x3 0x3
      - series: wapgate_unresolved_rejections{job="wapgate", instance="b", dataset="orders"}
        values: 0 0 1x3 0x3
      - series: wapgate_unresolved_rejections{job="wapgate", instance="a", dataset="users"}
        values: 0x9
      - series: wapgate_unresolved_rejections{job="other", instance="c", dataset="users"}
        values: 1x9
    alert_rule_test:
      - {alertname: WapgateBatchRejected, eval_time: 1m, exp_alerts: []}
      - alertname: WapgateBatchRejected
        eval_time: 2m
        exp_alerts: &rejected
          - exp_labels: &orders {job: wapgate, dataset: orders, severity: warning}
            exp_annotations: &rejected_text
              summary: A batch of orders was rejected
              description: >-
                Rejected batches that are not retried, published or discarded: 1.
                See `wapgate list orders --state rejected`.
              runbook: docs/runbook.md#wapgatebatchrejected
      - {alertname: WapgateBatchRejected, eval_time: 6m, exp_alerts: []}

  - name: a rejection outlasts restarts, and a dead replica does not keep it alive
    interval: 1m
    input_series:
      - series: wapgate_unresolved_rejections{job="wapgate", instance="a", dataset="orders"}
        values: 1 1 stale
      - series: wapgate_unresolved_rejections{job="wapgate", instance="b", dataset="orders"}
        values: 1x3 stale _ 1 0 stale
    alert_rule_test:
      - {alertname: WapgateBatchRejected, eval_time: 3m, exp_alerts: *rejected}
      - {alertname: WapgateBatchRejected, eval_time: 5m, exp_alerts: *rejected}
      - {alertname: WapgateBatchRejected, eval_time: 7m, exp_alerts: []}
      - {alertname: WapgateBatchRejected, eval_time: 9m, exp_alerts: []}

  - name: gates in two namespaces are told apart
    interval: 1m
    input_series:
      - series: wapgate_unresolved_rejections{job="wapgate", namespace="prod", instance="a", dataset="orders"}
        values: 1x9
      - series: wapgate_unresolved_rejections{job="wapgate", namespace="prod", instance="b", dataset="orders"}
        values: 1x9
      - series: wapgate_unresolved_rejections{job="wapgate", namespace="test", instance="c", dataset="orders"}
        values: 0x9
      - {series: 'up{job="wapgate", namespace="prod", instance="a"}', values: 1x9}
      - {series: 'up{job="wapgate", namespace="test", instance="c"}', values: 0x9}
    alert_rule_test:
      - alertname: WapgateBatchRejected
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: wapgate, namespace: prod, dataset: orders, severity: warning}
            exp_annotations: *rejected_text
      - alertname: WapgateDown
        eval_time: 5m
        exp_alerts:
          - exp_labels: {job: wapgate, namespace: test, severity: critical}
            exp_annotations: &down_text
              summary: The gate is down
              description: No replica answers Prometheus. Pipelines may be unable to publish.
              runbook: docs/runbook.md#wapgatedown

  - name: a dataset is stale until it publishes, and only if it has expect_every
    interval: 1m
    input_series:
      - series: wapgate_expect_every_seconds{job="wapgate", instance="a", dataset="orders"}
        values: 600x30
      - series: wapgate_expect_every_seconds{job="wapgate", instance="b", dataset="orders"}
        values: 600x30
      - series: wapgate_first_apply_timestamp_seconds{job="wapgate", instance="a", dataset="orders"}
        values: -9000x30
      - series: wapgate_first_apply_timestamp_seconds{job="wapgate", instance="b", dataset="orders"}
        values: -9000x30
      - series: wapgate_last_publish_timestamp_seconds{job="wapgate", instance="a", dataset="orders"}
        values: 0x19 1200x10
      - series: wapgate_last_publish_timestamp_seconds{job="wapgate", instance="b", dataset="orders"}
        values: 0x20 1200x9
      - series: wapgate_last_publish_timestamp_seconds{job="wapgate", instance="a", dataset="users"}
        values: 0x30
    alert_rule_test:
      - {alertname: WapgateDatasetStale, eval_time: 15m, exp_alerts: []}
      - alertname: WapgateDatasetStale
        eval_time: 16m
        exp_alerts: &stale
          - exp_labels: *orders
            exp_annotations:
              summary: orders is stale
              description: >-
                It has had no publication for 16m 0s, which is longer than its expect_every.
                See `wapgate list orders`.
              runbook: docs/runbook.md#wapgatedatasetstale
      - {alertname: WapgateDatasetStale, eval_time: 20m, exp_alerts: []}

  - name: a dataset that never published becomes stale, on time although both replicas restart
    interval: 1m
    input_series:
      - series: wapgate_expect_every_seconds{job="wapgate", instance="a", dataset="orders"}
        values: 600x11 stale
      - series: wapgate_expect_every_seconds{job="wapgate", instance="b", dataset="orders"}
        values: 600x12 stale _ 600x5
      - series: wapgate_first_apply_timestamp_seconds{job="wapgate", instance="a", dataset="orders"}
        values: 0x11 stale
      - series: wapgate_first_apply_timestamp_seconds{job="wapgate", instance="b", dataset="orders"}
        values: 0x12 stale _ 0x5
    alert_rule_test:
      - {alertname: WapgateDatasetStale, eval_time: 15m, exp_alerts: []}
      - {alertname: WapgateDatasetStale, eval_time: 16m, exp_alerts: *stale}

  - name: a staging batch is stuck from six hours on, through restarts, until it is audited
    interval: 1m
    input_series:
      - series: wapgate_oldest_batch_age_seconds{job="wapgate", instance="a", dataset="orders", state="staging"}
        values: 21540+60x2 stale _ _ 0x3
      - series: wapgate_oldest_batch_age_seconds{job="wapgate", instance="b", dataset="orders", state="staging"}
        values: 21540+60x2 stale _ _ 0x3
      - series: wapgate_oldest_batch_age_seconds{job="wapgate", instance="a", dataset="orders", state="passed"}
        values: 0x2 stale _ _ 0+60x3
      - series: wapgate_oldest_batch_age_seconds{job="wapgate", instance="b", dataset="orders", state="passed"}
        values: 0x2 stale _ _ 0+60x3
    alert_rule_test:
      - {alertname: WapgateBatchStuck, eval_time: 1m, exp_alerts: []}
      - alertname: WapgateBatchStuck
        eval_time: 2m
        exp_alerts: &stuck
          - exp_labels: *orders
            exp_annotations:
              summary: A batch of orders is stuck
              description: >-
                It has waited 6h 1m 0s to be audited or published. See `wapgate list orders`.
              runbook: docs/runbook.md#wapgatebatchstuck
      - {alertname: WapgateBatchStuck, eval_time: 5m, exp_alerts: *stuck}
      - {alertname: WapgateBatchStuck, eval_time: 6m, exp_alerts: []}

  - name: a passed batch is stuck too, and with a staging one it is one alert
    interval: 1m
    input_series:
      - series: wapgate_oldest_batch_age_seconds{job="wapgate", instance="a", dataset="orders", state="passed"}
        values: "21660"
      - series: wapgate_oldest_batch_age_seconds{job="wapgate", instance="b", dataset="orders", state="passed"}
        values: "21655"
      - series: wapgate_oldest_batch_age_seconds{job="wapgate", instance="b", dataset="orders", state="staging"}
        values: "21610"
    alert_rule_test:
      - {alertname: WapgateBatchStuck, eval_time: 0m, exp_alerts: *stuck}

  - name: an approval is overdue after a day, until it is given, and its batch is not stuck
    interval: 1m
    input_series:
      - series: wapgate_approval_wait_seconds{job="wapgate", instance="a", dataset="orders"}
        values: 86340+60x2 0x2
      - series: wapgate_approval_wait_seconds{job="wapgate", instance="b", dataset="orders"}
        values: 86340+60x2 0x2
    alert_rule_test:
      - {alertname: WapgateApprovalOverdue, eval_time: 1m, exp_alerts: []}
      - alertname: WapgateApprovalOverdue
        eval_time: 2m
        exp_alerts:
          - exp_labels: *orders
            exp_annotations:
              summary: A batch of orders still waits for approval
              description: >-
                It has waited 1d 0h 1m 0s for a reviewer. See `wapgate list orders --state waiting`.
              runbook: docs/runbook.md#wapgateapprovaloverdue
      - {alertname: WapgateBatchStuck, eval_time: 2m, exp_alerts: []}
      - {alertname: WapgateApprovalOverdue, eval_time: 3m, exp_alerts: []}

  - name: the server's errors are summed over codes and replicas, and end
    interval: 1m
    input_series:
      - series: wapgate_rpc_requests_total{job="wapgate", instance="a", method="Audit", code="OK"}
        values: 0+94x40
      - series: wapgate_rpc_requests_total{job="wapgate", instance="a", method="Audit", code="INTERNAL"}
        values: 0+2x20 40x19
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Publish", code="UNAVAILABLE"}
        values: 0+2x20 40x19
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Load", code="RESOURCE_EXHAUSTED"}
        values: 0+2x20 40x19
    alert_rule_test:
      - {alertname: WapgateHighErrorRate, eval_time: 10m, exp_alerts: []}
      - alertname: WapgateHighErrorRate
        eval_time: 11m
        exp_alerts:
          - exp_labels: &gate {job: wapgate, severity: critical}
            exp_annotations:
              summary: The gate is failing calls
              description: 6% of calls end in an internal error, an unreachable database or overload.
              runbook: docs/runbook.md#wapgatehigherrorrate
      - {alertname: WapgateHighErrorRate, eval_time: 25m, exp_alerts: []}

  - name: errors alert on time although a restart resets the counters
    interval: 1m
    input_series:
      - series: wapgate_rpc_requests_total{job="wapgate", instance="a", method="Audit", code="INTERNAL"}
        values: 0+5x4 stale _ 0+5x10
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Audit", code="OK"}
        values: 7x20
    alert_rule_test:
      - alertname: WapgateHighErrorRate
        eval_time: 11m
        exp_alerts:
          - exp_labels: *gate
            exp_annotations:
              summary: The gate is failing calls
              description: 100% of calls end in an internal error, an unreachable database or overload.
              runbook: docs/runbook.md#wapgatehigherrorrate

  - name: a client's mistakes are not the server's errors, and a few of those are no alert
    interval: 1m
    input_series:
      - series: wapgate_rpc_requests_total{job="wapgate", instance="a", method="Audit", code="INTERNAL"}
        values: 0+3x20
      - series: wapgate_rpc_requests_total{job="wapgate", instance="a", method="Audit", code="INVALID_ARGUMENT"}
        values: 0+10x20
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Audit", code="NOT_FOUND"}
        values: 0+10x20
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Audit", code="FAILED_PRECONDITION"}
        values: 0+10x20
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Audit", code="ABORTED"}
        values: 0+10x20
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Audit", code="CANCELLED"}
        values: 0+10x20
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Audit", code="UNAUTHENTICATED"}
        values: 0+10x20
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Audit", code="PERMISSION_DENIED"}
        values: 0+10x20
    alert_rule_test:
      - {alertname: WapgateHighErrorRate, eval_time: 20m, exp_alerts: []}

  - name: one burst of errors in an idle gate is no alert
    interval: 1m
    input_series:
      - series: wapgate_rpc_requests_total{job="wapgate", instance="a", method="Audit", code="UNAVAILABLE"}
        values: 1x4 9x20
      - series: wapgate_rpc_requests_total{job="wapgate", instance="b", method="Audit", code="OK"}
        values: 7x25
    alert_rule_test:
      - {alertname: WapgateHighErrorRate, eval_time: 14m, exp_alerts: []}
      - {alertname: WapgateHighErrorRate, eval_time: 15m, exp_alerts: []}
      - {alertname: WapgateHighErrorRate, eval_time: 16m, exp_alerts: []}

  - name: the gate is down when both replicas are, and that is not also missing facts
    interval: 1m
    input_series:
      - {series: 'up{job="wapgate", instance="a"}', values: 1 0x20}
      - {series: 'up{job="wapgate", instance="b"}', values: 1x5 0x9 1x5}
      - {series: 'wapgate_state_collector_up{job="wapgate", instance="a"}', values: 1 stale}
      - {series: 'wapgate_state_collector_up{job="wapgate", instance="b"}', values: 1x5 stale _x9 1x5}
    alert_rule_test:
      - {alertname: WapgateDown, eval_time: 5m, exp_alerts: []}
      - {alertname: WapgateDown, eval_time: 7m, exp_alerts: []}
      - alertname: WapgateDown
        eval_time: 8m
        exp_alerts: &down
          - {exp_labels: *gate, exp_annotations: *down_text}
      - {alertname: WapgateFactsMissing, eval_time: 11m, exp_alerts: []}
      - {alertname: WapgateFactsMissing, eval_time: 15m, exp_alerts: []}
      - {alertname: WapgateDown, eval_time: 16m, exp_alerts: []}

  - name: the gate stays down when its targets vanish
    interval: 1m
    input_series:
      - {series: 'up{job="wapgate", instance="a"}', values: 1 0 stale}
      - {series: 'up{job="wapgate", instance="b"}', values: 1 0 stale}
      - {series: 'up{job="other", instance="c"}', values: 1x9}
    alert_rule_test:
      - {alertname: WapgateDown, eval_time: 3m, exp_alerts: *down}

  - name: facts are missing when neither replica reads them, on time although both restart
    interval: 1m
    input_series:
      - {series: 'up{job="wapgate", instance="a"}', values: 1x8 0 0 1x10}
      - {series: 'up{job="wapgate", instance="b"}', values: 1x9 0 1x10}
      - {series: 'wapgate_state_collector_up{job="wapgate", instance="a"}', values: 0x8 stale _ 0x10}
      - {series: 'wapgate_state_collector_up{job="wapgate", instance="b"}', values: 1x6 0x2 stale 0x2 1x7}
    alert_rule_test:
      - {alertname: WapgateFactsMissing, eval_time: 6m, exp_alerts: []}
      - {alertname: WapgateFactsMissing, eval_time: 11m, exp_alerts: []}
      - alertname: WapgateFactsMissing
        eval_time: 12m
        exp_alerts: &missing
          - exp_labels: *gate
            exp_annotations:
              summary: The gate cannot report on its datasets
              description: >-
                No replica can read the facts from the database, so rejected, stale and stuck data
                goes unnoticed.
              runbook: docs/runbook.md#wapgatefactsmissing
      - {alertname: WapgateFactsMissing, eval_time: 14m, exp_alerts: []}

  - name: facts are missing when the targets answer with no metric of the gate's
    interval: 1m
    input_series:
      - {series: 'up{job="wapgate", instance="a"}', values: 1x9}
      - {series: 'up{job="wapgate", instance="b"}', values: 1x9}
    alert_rule_test:
      - {alertname: WapgateFactsMissing, eval_time: 5m, exp_alerts: *missing}

  - name: a publication that stays unsettled is one alert, which outlasts a restart
    interval: 1m
    input_series:
      - series: wapgate_batches{job="wapgate", instance="a", dataset="orders", state="publishing"}
        values: 0 1x7 stale
      - series: wapgate_batches{job="wapgate", instance="b", dataset="orders", state="publishing"}
        values: 0 1x7 stale _ _ 1x7 0x3
      - series: wapgate_batches{job="wapgate", instance="b", dataset="orders", state="published"}
        values: 5x23
    alert_rule_test:
      - {alertname: WapgatePublicationUnsettled, eval_time: 15m, exp_alerts: []}
      - alertname: WapgatePublicationUnsettled
        eval_time: 17m
        exp_alerts:
          - exp_labels: {job: wapgate, dataset: orders, severity: critical}
            exp_annotations:
              summary: A publication of orders is unsettled
              description: >-
                Its commit to the lake has begun, and the gate has not recorded the outcome. Readers may
                see rows for which there is no signal. See `wapgate list orders --state publishing`.
              runbook: docs/runbook.md#wapgatepublicationunsettled
      - {alertname: WapgatePublicationUnsettled, eval_time: 21m, exp_alerts: []}

  - name: short publications are no alert, even if the gate goes down during one
    interval: 1m
    input_series:
      - series: wapgate_batches{job="wapgate", instance="a", dataset="orders", state="publishing"}
        values: 1 0 1 1 0 1 stale
      - series: wapgate_batches{job="wapgate", instance="b", dataset="orders", state="publishing"}
        values: 1 0 1 1 0 1 stale
    alert_rule_test:
      - {alertname: WapgatePublicationUnsettled, eval_time: 15m, exp_alerts: []}
      - {alertname: WapgatePublicationUnsettled, eval_time: 21m, exp_alerts: []}

  - name: an outside write is one alert for a day
    interval: 5m
    input_series:
      - series: wapgate_last_outside_write_timestamp_seconds{job="wapgate", instance="a", dataset="orders"}
        values: 0 0 600x3 stale
      - series: wapgate_last_outside_write_timestamp_seconds{job="wapgate", instance="b", dataset="orders"}
        values: 0 0 600x292
      - series: wapgate_last_outside_write_timestamp_seconds{job="wapgate", instance="b", dataset="quiet"}
        values: 0x294
    alert_rule_test:
      - {alertname: WapgateOutsideWrite, eval_time: 9m, exp_alerts: []}
      - alertname: WapgateOutsideWrite
        eval_time: 11m
        exp_alerts: &outside
          - exp_labels: {job: wapgate, dataset: orders, severity: warning}
            exp_annotations:
              summary: orders was changed without the gate
              description: >-
                Someone has changed its served rows in the lake, and nothing has audited that.
                See `wapgate log orders`.
              runbook: docs/runbook.md#wapgateoutsidewrite
      - {alertname: WapgateOutsideWrite, eval_time: 24h5m, exp_alerts: *outside}
      - {alertname: WapgateOutsideWrite, eval_time: 24h11m, exp_alerts: []}

  - name: a webhook that fails is one alert, which outlasts a restart and ends with its queue
    interval: 1m
    input_series:
      - series: wapgate_webhook_oldest_pending_age_seconds{job="wapgate", instance="a", webhook="chat"}
        values: 0+60x12 stale
      - series: wapgate_webhook_oldest_pending_age_seconds{job="wapgate", instance="b", webhook="chat"}
        values: 0+60x12 stale _ _ 960 0x3
      - series: wapgate_webhook_oldest_pending_age_seconds{job="wapgate", instance="b", webhook="busy"}
        values: 30x20
    alert_rule_test:
      - {alertname: WapgateWebhookFailing, eval_time: 10m, exp_alerts: []}
      - alertname: WapgateWebhookFailing
        eval_time: 15m
        exp_alerts:
          - exp_labels: {job: wapgate, webhook: chat, severity: warning}
            exp_annotations:
              summary: The webhook chat is failing
              description: >-
                An event has waited 12m 0s for its receiver, which is down, slow or refusing it.
              runbook: docs/runbook.md#wapgatewebhookfailing
      - {alertname: WapgateWebhookFailing, eval_time: 18m, exp_alerts: []}

  - name: a webhook that is switched off has that alert alone, until it is on again
    interval: 1m
    input_series:
      - series: wapgate_webhook_switched_off{job="wapgate", instance="a", webhook="chat"}
        values: 0 1x12 0x3
      - series: wapgate_webhook_switched_off{job="wapgate", instance="b", webhook="chat"}
        values: 0 1x12 0x3
      - series: wapgate_webhook_oldest_pending_age_seconds{job="wapgate", instance="a", webhook="chat"}
        values: 0+60x13 0x3
    alert_rule_test:
      - {alertname: WapgateWebhookSwitchedOff, eval_time: 0m, exp_alerts: []}
      - alertname: WapgateWebhookSwitchedOff
        eval_time: 13m
        exp_alerts:
          - exp_labels: {job: wapgate, webhook: chat, severity: warning}
            exp_annotations:
              summary: The webhook chat is switched off
              description: Its receiver answered 410 Gone, so it is told of no more events.
              runbook: docs/runbook.md#wapgatewebhookswitchedoff
      - {alertname: WapgateWebhookFailing, eval_time: 13m, exp_alerts: []}
      - {alertname: WapgateWebhookSwitchedOff, eval_time: 16m, exp_alerts: []}

  - name: a failing webhook that is removed stops alerting
    interval: 1m
    input_series:
      - series: wapgate_webhook_oldest_pending_age_seconds{job="wapgate", instance="a", webhook="chat"}
        values: 900+60x4 stale
      - series: wapgate_webhook_oldest_pending_age_seconds{job="wapgate", instance="b", webhook="chat"}
        values: 900+60x4 stale
    alert_rule_test:
      - {alertname: WapgateWebhookFailing, eval_time: 16m, exp_alerts: []}
