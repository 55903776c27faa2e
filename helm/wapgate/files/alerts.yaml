# Prometheus alert rules for one gate. docs/runbook.md has an entry for each.
#
# Every selector names the job in the same words, which the Helm chart replaces with its own.
#
# Each replica reports the same facts, so `max by` makes one series of them. `last_over_time` holds
# that for ten minutes when no replica reports, so that an alert outlasts a restart. A value that
# is reported always wins over one that is held.
groups:
  - name: wapgate-datasets
    rules:
      - alert: WapgateBatchRejected
        expr: |
          last_over_time(
            max by (namespace, job, dataset) (wapgate_unresolved_rejections{job="wapgate"})[10m:10s]
          ) > 0
        labels:
          severity: warning
        annotations:
          summary: A batch of {{ $labels.dataset }} was rejected
          description: >-
            Rejected batches that are not retried, published or discarded: {{ $value }}.
            See `wapgate list {{ $labels.dataset }} --state rejected`.
          runbook: docs/runbook.md#wapgatebatchrejected

      # A dataset with no publication is as old as its first contract.
      - alert: WapgateDatasetStale
        expr: |
          time() - last_over_time(
            max by (namespace, job, dataset) (
              wapgate_last_publish_timestamp_seconds{job="wapgate"}
              or wapgate_first_apply_timestamp_seconds{job="wapgate"}
            )[10m:10s]
          )
          > last_over_time(
            max by (namespace, job, dataset) (wapgate_expect_every_seconds{job="wapgate"})[10m:10s]
          )
        for: 5m
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.dataset }} is stale"
          description: >-
            It has had no publication for {{ $value | humanizeDuration }}, which is longer than its
            expect_every. See `wapgate list {{ $labels.dataset }}`.
          runbook: docs/runbook.md#wapgatedatasetstale

      - alert: WapgateBatchStuck
        expr: |
          last_over_time(
            max by (namespace, job, dataset) (wapgate_oldest_batch_age_seconds{job="wapgate"})[10m:10s]
          ) > 6 * 3600
        labels:
          severity: warning
        annotations:
          summary: A batch of {{ $labels.dataset }} is stuck
          description: >-
            It has waited {{ $value | humanizeDuration }} to be audited or published.
            See `wapgate list {{ $labels.dataset }}`.
          runbook: docs/runbook.md#wapgatebatchstuck

      - alert: WapgateApprovalOverdue
        expr: |
          last_over_time(
            max by (namespace, job, dataset) (wapgate_approval_wait_seconds{job="wapgate"})[10m:10s]
          ) > 24 * 3600
        labels:
          severity: warning
        annotations:
          summary: A batch of {{ $labels.dataset }} still waits for approval
          description: >-
            It has waited {{ $value | humanizeDuration }} for a reviewer.
            See `wapgate list {{ $labels.dataset }} --state waiting`.
          runbook: docs/runbook.md#wapgateapprovaloverdue

      # `for` is longer than the hold, so that an outage during a short publication does not fire this.
      - alert: WapgatePublicationUnsettled
        expr: |
          last_over_time(
            max by (namespace, job, dataset) (wapgate_batches{job="wapgate", state="publishing"})[10m:10s]
          ) > 0
        for: 15m
        labels:
          severity: critical
        annotations:
          summary: A publication of {{ $labels.dataset }} is unsettled
          description: >-
            Its commit to the lake has begun, and the gate has not recorded the outcome. Readers may
            see rows for which there is no signal. See `wapgate list {{ $labels.dataset }} --state publishing`.
          runbook: docs/runbook.md#wapgatepublicationunsettled

      - alert: WapgateOutsideWrite
        expr: |
          time() - last_over_time(
            max by (namespace, job, dataset) (
              wapgate_last_outside_write_timestamp_seconds{job="wapgate"} > 0
            )[10m:10s]
          ) < 24 * 3600
        labels:
          severity: warning
        annotations:
          summary: "{{ $labels.dataset }} was changed without the gate"
          description: >-
            Someone has changed its served rows in the lake, and nothing has audited that.
            See `wapgate log {{ $labels.dataset }}`.
          runbook: docs/runbook.md#wapgateoutsidewrite

  - name: wapgate-server
    rules:
      # A rejection is OK, and the other codes are the caller's doing. One burst leaves the window
      # before `for` is over.
      - alert: WapgateHighErrorRate
        expr: |
          sum by (namespace, job) (
            rate(wapgate_rpc_requests_total{job="wapgate", code=~"INTERNAL|UNAVAILABLE|RESOURCE_EXHAUSTED"}[10m])
          )
          / sum by (namespace, job) (rate(wapgate_rpc_requests_total{job="wapgate"}[10m]))
          > 0.05
        for: 10m
        labels:
          severity: critical
        annotations:
          summary: The gate is failing calls
          description: >-
            {{ $value | humanizePercentage }} of calls end in an internal error, an unreachable
            database or overload.
          runbook: docs/runbook.md#wapgatehigherrorrate

      - alert: WapgateWebhookFailing
        expr: |
          last_over_time(
            max by (namespace, job, webhook) (wapgate_webhook_oldest_pending_age_seconds{job="wapgate"})[10m:10s]
          ) > 10 * 60
          unless last_over_time(
            max by (namespace, job, webhook) (wapgate_webhook_switched_off{job="wapgate"})[10m:10s]
          ) == 1
        labels:
          severity: warning
        annotations:
          summary: The webhook {{ $labels.webhook }} is failing
          description: >-
            An event has waited {{ $value | humanizeDuration }} for its receiver, which is down, slow
            or refusing it.
          runbook: docs/runbook.md#wapgatewebhookfailing

      - alert: WapgateWebhookSwitchedOff
        expr: |
          last_over_time(
            max by (namespace, job, webhook) (wapgate_webhook_switched_off{job="wapgate"})[10m:10s]
          ) == 1
        labels:
          severity: warning
        annotations:
          summary: The webhook {{ $labels.webhook }} is switched off
          description: Its receiver answered 410 Gone, so it is told of no more events.
          runbook: docs/runbook.md#wapgatewebhookswitchedoff

      # With no pod, there is no target either.
      - alert: WapgateDown
        expr: |
          max by (namespace, job) (up{job="wapgate"}) == 0 or absent(up{job="wapgate"})
        for: 2m
        labels:
          severity: critical
        annotations:
          summary: The gate is down
          description: No replica answers Prometheus. Pipelines may be unable to publish.
          runbook: docs/runbook.md#wapgatedown

      # After two minutes with no replica, this gives way to WapgateDown.
      - alert: WapgateFactsMissing
        expr: |
          max by (namespace, job) (max_over_time(up{job="wapgate"}[2m])) == 1
          unless max by (namespace, job) (wapgate_state_collector_up{job="wapgate"}) == 1
        for: 5m
        labels:
          severity: critical
        annotations:
          summary: The gate cannot report on its datasets
          description: >-
            No replica can read the facts from the database, so rejected, stale and stuck data
            goes unnoticed.
          runbook: docs/runbook.md#wapgatefactsmissing
