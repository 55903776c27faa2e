"""The gate follows Trino's protocol, and records no verdict when Trino fails."""

import time

import pytest

from harness import GateError, blockers, refused, state, until
from lake.proxy import Cut, Reply, reply

MARK = "7771"
CHECK = f"range: {{column: id, max: {MARK}}}"


def assert_no_verdict(ds):
    batch = ds.get()
    assert (state(batch), batch.HasField("audit")) == ("STAGING", False)


def test_a_request_that_is_turned_away_is_repeated(proxied):
    ds = proxied.dataset()
    ds.serve([], CHECK)
    ds.stage([9999])
    refusals = {
        "POST": [Reply(429, headers={"Retry-After": "1"}), Reply(503)],
        "GET": [Reply(502), Reply(503), Reply(504)],
    }
    posted = []

    def turn_away(request):
        if request.method == "POST":
            posted.append(time.monotonic())
        if waiting := refusals.get(request.method):
            return waiting.pop(0)

    with proxied.trino.following(turn_away):
        assert blockers(ds.audit()) == ["range_id"]
    assert refusals == {"POST": [], "GET": []}
    assert posted[1] - posted[0] >= 1


def test_a_trino_that_fails_gives_no_verdict(proxied):
    ds = proxied.dataset()
    ds.serve([], f"{CHECK}, on_fail: warn")
    ds.stage([1])

    def unreachable(request):
        if MARK.encode() in request.body:
            raise Cut

    def loses_a_worker_after_the_rows(request):
        page = proxied.trino.forward(request).json()
        if "nextUri" not in page and MARK in proxied.trino.statements()[-1]:
            page["error"] = {
                "message": "Encountered too many errors talking to a worker node",
                "errorName": "TOO_MANY_REQUESTS_FAILED",
                "errorType": "INTERNAL_ERROR",
                "errorCode": 65537,
            }
        return reply(page)

    for rule in (unreachable, loses_a_worker_after_the_rows):
        with proxied.trino.following(rule), refused("LAKE_UNAVAILABLE"):
            ds.audit()
        assert_no_verdict(ds)
    assert state(ds.audit()) == "PASSED"


def test_a_query_ends_with_its_call_or_at_the_time_limit(proxied, lake):
    ds = proxied.dataset()
    thousand = "UNNEST(sequence(1, 1000))"
    endless = f"""SELECT 1 AS {ds.name} FROM {{{{ table }}}}, {thousand} a (a), {thousand} b (b),
                  {thousand} c (c), {thousand} d (d) WHERE id + a + b + c + d < 0"""
    ds.serve([], f"sql: {{query: '{' '.join(endless.split())}'}}")
    ds.stage([1])
    running = f"""SELECT 1 FROM system.runtime.queries WHERE user = 'wapgate'
                  AND query LIKE '%AS {ds.name}%' AND state NOT IN ('FINISHED', 'FAILED')"""

    hasty = ds.through(proxied.start(check_timeout="2s").client)
    with pytest.raises(GateError) as caught:
        hasty.audit()
    assert caught.value.reason in ("LAKE_UNAVAILABLE", "LAKE_REFUSED"), caught.value
    assert_no_verdict(ds)

    with pytest.raises(GateError, match="DEADLINE_EXCEEDED|CANCELLED"):
        ds.audit(deadline=2)
    until(lambda: not lake.sql(running), "Trino to have no query of the audit's")
    assert_no_verdict(ds)
