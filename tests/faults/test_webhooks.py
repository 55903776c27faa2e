"""Events reach their receivers through failures, and receivers hold nothing up."""

import json
from itertools import pairwise

import pytest

from faults.dumps import dump, restore
from harness import Dataset, Receiver, make_certificate, numbered, until, write_webhooks

PENDING = "wapgate_webhook_pending_events"
OLDEST = "wapgate_webhook_oldest_pending_age_seconds"
ATTEMPTS = "wapgate_webhook_attempts_total"


@pytest.fixture
def server(replica):
    """It has no webhooks file."""
    return replica(sweep_interval="100ms")


@pytest.fixture(autouse=True)
def contract(ds):
    ds.create("id int", allow_repeats=True)


@pytest.fixture
def receiver(stack):
    return stack.enter_context(Receiver())


@pytest.fixture
def sender(replica, receiver, tmp_path):
    """Starts a replica with the webhook `chat`, which has these keys too."""

    def start(flags=(), others=(), **keys):
        hooks = {"chat": {"url": receiver.url} | keys} | dict(others)
        return replica(webhooks_file=write_webhooks(tmp_path, **hooks), **dict(flags))

    return start


def publish(ds, *batches):
    for batch in batches:
        ds.run(numbered(1), batch)


def batches(posts):
    return [post.about[1] for post in posts]


def emptied(ds):
    until(lambda: not ds.sql("SELECT 1 FROM wapgate.deliveries"), "the queues to empty")


def logged(server, event):
    return [json.loads(line) for line in server.log().splitlines() if f'"{event}"' in line]


def failed(ds, count):
    query = "SELECT failures FROM wapgate.webhooks WHERE webhook = 'chat'"
    until(lambda: ds.db.value(query) >= count, f"{count} failure(s) to be recorded")


def end_the_pause(ds):
    ds.sql("UPDATE wapgate.webhooks SET paused_until = now()")


def test_pauses_double_from_a_second_and_the_backlog_follows_in_order(ds, server, sender, receiver):
    receiver.status = lambda _: 500 if len(receiver.posts) < 2 else 204
    replica = sender()
    publish(ds, "a", "b", "c")
    emptied(ds)
    tries = receiver.posts[:3]
    assert batches(receiver.posts) == ["a", "a", "a", "b", "c"]
    assert len({(post.id, post.body) for post in tries}) == 1
    assert len({post.headers["webhook-timestamp"] for post in tries}) == 3
    first, second = (later.arrived - earlier.arrived for earlier, later in pairwise(tries))
    assert first >= 1 and second >= 2
    failures = [(each["error"], each["pause"]) for each in logged(replica, "webhook failed")]
    assert failures == [("HTTP 500", "1s"), ("HTTP 500", "2s")]
    counts = [replica.metric(ATTEMPTS, outcome=each) for each in ("failed", "delivered")]
    assert counts == [2, 3]
    assert (server.metric(PENDING, webhook="chat"), server.metric(OLDEST)) == (0, 0)


def test_a_silent_receiver_holds_up_nothing(ds, server, sender, receiver, stack):
    prompt = stack.enter_context(Receiver())
    receiver.answering.clear()
    replica = sender({"pool_size": 2}, {"prompt": {"url": prompt.url}})
    publish(ds.through(replica.client), "a")
    receiver.wait_for()
    publish(ds.through(replica.client), "b", "c")
    assert batches(prompt.wait_for(3)) == ["a", "b", "c"]
    until(lambda: replica.metric("wapgate_pool_in_use") == 0, "the pool to be idle")
    assert server.metric(PENDING, webhook="chat") == 3 and server.metric(OLDEST, webhook="chat") > 0

    # It gives the request up, rather than wait for its timeout, and frees the webhook.
    replica.process.terminate()
    assert replica.process.wait(timeout=60) == 0
    assert logged(replica, "webhook failed") == [] and len(receiver.posts) == 1
    assert ds.db.value("SELECT bool_and(paused_until <= now()) FROM wapgate.webhooks")


def test_another_replica_repeats_what_a_killed_one_was_sending(ds, sender, receiver):
    receiver.answering.clear()
    victim = sender()
    publish(ds, "a")
    receiver.wait_for()
    victim.kill()
    receiver.answering.set()
    sender()
    lease = "SELECT paused_until - now() BETWEEN '0s' AND '20s' FROM wapgate.webhooks"
    assert ds.db.value(lease)
    end_the_pause(ds)
    emptied(ds)
    first, again = receiver.posts
    assert (first.id, first.body) == (again.id, again.body)


def test_a_delivery_that_cannot_be_recorded_at_once_is_not_repeated(ds, sender, receiver):
    replica = sender()
    ds.sql("REVOKE DELETE ON wapgate.deliveries FROM gate")
    publish(ds, "a")
    until(lambda: logged(replica, "cannot reach a webhook's queue"), "the database to refuse")
    ds.sql("GRANT DELETE ON wapgate.deliveries TO gate")
    emptied(ds)
    assert batches(receiver.posts) == ["a"]


def test_replicas_take_turns_and_send_each_event_once(ds, sender, receiver):
    replicas = [sender(), sender(), sender()]
    names = [f"b{number}" for number in range(30)]
    for number, name in enumerate(names):
        publish(ds.through(replicas[number % 3].client), name)
    emptied(ds)
    assert batches(receiver.posts) == names


def test_a_redirect_is_a_failure_and_the_url_is_kept_secret(ds, database, sender, receiver, stack):
    elsewhere = stack.enter_context(Receiver())
    receiver.status, receiver.headers = 307, {"Location": elsewhere.url + "/hush"}
    with Receiver() as dead:
        url = receiver.url.replace("//", "//me:hush@") + "/hush?key=hush"
    replica = sender(others={"dead": {"url": dead.url + "/hush"}}, url=url)
    publish(ds, "a")
    until(lambda: len({each["webhook"] for each in logged(replica, "webhook failed")}) == 2, "both")
    assert "HTTP 307, and no redirect is followed" in replica.log()
    assert receiver.posts[0].headers["authorization"] == "Basic bWU6aHVzaA=="
    assert elsewhere.posts == [] and replica.metric(PENDING) == 2
    assert "hush" not in replica.log() + replica.scrape() + dump(database)


def test_an_event_that_the_receiver_cannot_take_lets_the_others_pass(ds, sender, receiver):
    receiver.status = lambda post: {"refused": 400, "crashing": 500}.get(post.about[1], 200)
    sender().kill()
    publish(ds, "refused", "crashing", "good")
    ds.sql("UPDATE wapgate.deliveries SET failures = 4 WHERE failures = 0 AND batch = 2")
    replica = sender()
    until(lambda: "good" in batches(receiver.posts), "the good event")
    assert batches(receiver.posts)[:3] == ["refused", "crashing", "good"]
    until(lambda: replica.metric(PENDING) == 2, "the other two to stay queued")


def test_retry_after_is_heeded_within_reason(ds, sender, receiver):
    receiver.status, receiver.headers = 429, {"Retry-After": "86400"}
    sender()
    publish(ds, "a")
    failed(ds, 1)
    assert ds.db.value(
        "SELECT paused_until - now() BETWEEN '9min' AND '10min' FROM wapgate.webhooks"
    )


def test_a_receivers_certificate_must_be_trusted(ds, sender, stack, tmp_path):
    secure = stack.enter_context(Receiver(tls=make_certificate(tmp_path, "receiver")))
    trusting = {"url": secure.url + "/trusting", "ca_file": "receiver.crt"}
    replica = sender(others={"trusting": trusting}, url=secure.url)
    publish(ds, "a")
    failed(ds, 1)
    assert "certificate" in logged(replica, "webhook failed")[0]["error"]
    assert [post.path for post in secure.wait_for()] == ["/hook/trusting"]


def test_a_new_webhook_gets_no_history_and_a_restart_loses_nothing(ds, sender, receiver):
    publish(ds, "before")
    sender().kill()
    publish(ds, "meanwhile")
    sender(events=["rolled_back"])
    publish(ds, "after")
    ds.rollback("after")
    emptied(ds)
    expected = [("published", "meanwhile"), ("rolled_back", "after")]
    assert [post.about for post in receiver.posts] == expected


def test_a_removed_webhook_leaves_the_metrics_and_then_the_database(ds, server, sender):
    sender().kill()
    publish(ds, "a", "b")
    assert server.metric(PENDING) == 2
    ds.sql("UPDATE wapgate.webhooks SET seen_at = now() - interval '6 minutes'")
    assert (server.metric(PENDING), server.metric(OLDEST)) == (None, None)
    ds.sql("UPDATE wapgate.webhooks SET seen_at = now() - interval '25 hours'")
    (line,) = until(lambda: logged(server, "dropped the events of a removed webhook"), "the sweep")
    assert (line["webhook"], line["events"]) == ("chat", "2")
    publish(ds, "c")
    assert ds.sql("SELECT 1 FROM wapgate.deliveries UNION ALL SELECT 1 FROM wapgate.webhooks") == []


def test_a_running_replica_takes_its_webhook_back_from_one_that_has_gone(ds, sender, receiver):
    sender({"sweep_interval": "100ms"})
    sender(datasets=["other"]).kill()
    publish(ds, "unwanted")
    ds.sql("UPDATE wapgate.webhooks SET seen_at = now() - interval '2 minutes'")
    renewed = "SELECT seen_at > now() - interval '1 minute' FROM wapgate.webhooks"
    until(lambda: ds.db.value(renewed), "the subscription to be renewed")
    publish(ds, "wanted")
    assert batches(receiver.wait_for()) == ["wanted"]


def test_a_waiting_event_outlasts_its_log_entry_and_follows_a_rename(ds, sender, receiver):
    sender().kill()
    publish(ds, "a")
    ds.apply(ds.table("t"), dataset="renamed", renamed_from=ds.name)
    ds.sql("DELETE FROM wapgate.event_log")
    sender()
    (post,) = receiver.wait_for()
    assert post.json["url"] == "http://127.0.0.1:8470/batch?dataset=renamed&id=a&attempt=1"


def test_a_pattern_still_matches_a_dataset_that_was_renamed(ds, sender, receiver):
    sender(datasets=[ds.name])
    ds.apply(ds.table("t"), dataset="renamed", renamed_from=ds.name)
    ds.name = "renamed"
    publish(ds, "a")
    assert batches(receiver.wait_for()) == ["a"]


def test_a_restored_dump_holds_back_the_events_that_wait_and_reuses_no_id(
    ds, postgres, database, sender, receiver, stack
):
    sender().kill()
    publish(ds, "waiting")
    copy = postgres.create_database()
    restore(copy, dump(database))
    for each, posts in ((database, 2), (copy, 3)):
        replica = sender({"database_url": each.url})
        gate = stack.enter_context(Dataset(replica.client, each))
        gate.name = ds.name
        publish(gate, "later")
        receiver.wait_for(posts)
    assert batches(receiver.posts) == ["waiting", "later", "later"]

    release = "UPDATE wapgate.deliveries SET queued_in = DEFAULT"
    assert release in replica.log()
    copy.sql(release)
    emptied(gate)
    waiting, later, other, waiting_again = (post.id for post in receiver.posts)
    assert waiting == waiting_again and later != other


def test_the_queue_works_under_a_publication_for_all_tables(ds, database, sender, receiver):
    with database.but(user="admin") as admin:
        admin.sql("CREATE PUBLICATION everything FOR ALL TABLES")
    receiver.status = lambda _: 200 if receiver.posts else 500
    sender()
    publish(ds, "a")
    failed(ds, 1)
    end_the_pause(ds)
    emptied(ds)
    assert batches(receiver.posts) == ["a", "a"]


def test_410_switches_a_webhook_off_everywhere_until_its_address_changes(ds, sender, receiver):
    off = "wapgate_webhook_switched_off"
    receiver.status = lambda post: 410 if post.path == "/hook" else 200
    others = {"other": {"url": receiver.url + "/other"}}

    def got(path):
        return batches(post for post in receiver.posts if post.path == path)

    first, second = sender(others=others), sender(others=others)
    publish(ds, "refused")
    until(lambda: first.metric(off, webhook="chat") == 1, "the webhook to be switched off")
    assert len(logged(first, "webhook switched off") + logged(second, "webhook switched off")) == 1

    # A password is no part of the address.
    restarted = sender(url=receiver.url.replace("//", "//user:new@"), others=others)
    assert [line["webhook"] for line in logged(restarted, "webhook switched off")] == ["chat"]
    publish(ds, "missed")
    until(lambda: got("/hook/other") == ["refused", "missed"], "the other webhook's events")
    assert (second.metric(PENDING, webhook="chat"), second.metric(off, webhook="other")) == (1, 0)

    # The replicas with the old address run on, as in a rolling upgrade.
    moved = sender(url=receiver.url + "/new", others=others)
    publish(ds, "later")
    emptied(ds)
    assert (got("/hook"), got("/hook/new")) == (["refused"], ["refused", "later"])
    assert moved.metric(off, webhook="chat") == 0

    receiver.status = 200
    moved.stop()
    sender(others=others)
    ds.sql("UPDATE wapgate.webhooks SET gone = DEFAULT WHERE webhook = 'chat'")
    publish(ds, "again")
    emptied(ds)
    assert got("/hook") == ["refused", "again"]
