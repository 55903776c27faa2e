"""What webhooks are told, and how. One server has them all, and each test has a dataset."""

import base64
import secrets
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from standardwebhooks import Webhook, WebhookVerificationError

from harness import Receiver, Server, lines, numbered, refused, state, until, write_webhooks

CONSOLE = "https://console.example/gate"
POSITIVE = "name: positive, range: {column: id, min: 0}"
BAD = lines("id", -1)
OLD, NEW, OTHER = ("whsec_" + base64.b64encode(secrets.token_bytes(32)).decode() for _ in range(3))
WEBHOOKS = {
    "all": {},
    "signed": {"secret_file": "secrets"},
    "trouble": {"events": ["rejected", "rolled_back"]},
    "some": {"datasets": ["eu.*", "?s_[a-c][!0-9]"]},
}


@pytest.fixture(scope="module")
def database(cluster):
    return cluster.create_database()


@pytest.fixture(scope="module")
def receiver():
    with Receiver() as receiver:
        yield receiver


@pytest.fixture(scope="module")
def server(database, receiver, tmp_path_factory):
    folder = tmp_path_factory.mktemp("webhooks")
    (folder / "secrets").write_text(f"{OLD}\r\n\n{NEW}")
    hooks = {name: keys | {"url": f"{receiver.url}?to={name}"} for name, keys in WEBHOOKS.items()}
    flags = {"webhooks_file": write_webhooks(folder, **hooks), "console_url": CONSOLE + "/"}
    with Server(database_url=database.url, **flags) as server:
        yield server


@pytest.fixture
def sent(database, receiver):
    """All that a webhook has got during this test, once nothing waits any more."""

    def sent(name="all"):
        until(lambda: not database.sql("SELECT 1 FROM wapgate.deliveries"), "the queues to empty")
        return [post for post in receiver.posts if post.path == f"/hook?to={name}"]

    sent()
    receiver.posts.clear()
    return sent


def test_each_event_is_sent_once_in_order_and_signed(ds, sent):
    ds.create("id int", POSITIVE, allow_repeats=True)
    ds.run(numbered(1), "good")
    ds.publish("good")
    ds.check(BAD, "bad")
    with refused("WRONG_STATE"):
        ds.rollback("bad")
    ds.publish("bad", override_reason="agreed")
    ds.rollback("bad")
    ds.rollback("bad")
    ds.check(numbered(1), "unwanted")
    ds.discard("unwanted")

    kinds = ["rejected", "overridden", "published", "rolled_back"]
    assert [post.about for post in sent()] == [("published", "good")] + [(k, "bad") for k in kinds]
    assert [post.about[0] for post in sent("trouble")] == ["rejected", "rolled_back"]
    assert len({post.id for post in sent()}) == 5
    assert [post.json["data"]["generation"] for post in sent()[3:]] == [2, 3]
    assert [post.json["text"].splitlines()[0].split("` ")[-1] for post in sent()] == [
        "was published.",
        "was rejected.",
        "had its rejection overridden.",
        "was published, with an override.",
        "was rolled back.",
    ]
    for plain, signed in zip(sent(), sent("signed"), strict=True):
        assert "webhook-signature" not in plain.headers
        for secret in (OLD, NEW):
            assert Webhook(secret).verify(signed.body, signed.headers) == plain.json
        with pytest.raises(WebhookVerificationError):
            Webhook(OTHER).verify(signed.body, signed.headers)


def test_a_rejection_names_its_checks_and_links_to_its_attempt(ds, sent):
    ds.create("id int", POSITIVE, "not_null: {column: id}")
    ds.check(BAD, "a/b=c:1+2")
    ds.check(lines("id", -2), "a/b=c:1+2", retry=True)
    _, post = sent()
    body = post.json
    link = f"{CONSOLE}/batch?dataset={ds.name}&id=a%2Fb%3Dc%3A1%2B2&attempt=2"
    assert post.headers["content-type"] == "application/json"
    happened = datetime.fromisoformat(body.pop("timestamp"))
    assert abs(datetime.now(UTC) - happened) < timedelta(minutes=5)
    assert body == {
        "type": "batch.rejected",
        "text": f"Batch `a/b=c:1+2` of `{ds.name}` (attempt 2) was rejected.\n"
        "Failed checks: `positive` on `t`\n"
        f"<{link.replace('&', '&amp;')}|Open it in the console>",
        "url": link,
        "data": {
            "dataset": ds.name,
            "batch_id": "a/b=c:1+2",
            "attempt": 2,
            "actor": "",
            "contract_version": 1,
            "audit_number": 1,
            "generation": 0,
            "failed_checks": [{"table": "t", "name": "positive"}],
            "review_checks": [],
            "changed_checks": [],
            "override_reason": "",
            "served": False,
            "signal_held": False,
        },
    }
    assert parse_qs(urlsplit(link).query)["id"] == ["a/b=c:1+2"]


def test_a_users_text_cannot_mention_link_or_format(ds, sent):
    reason = "<!channel> @here `*now*`\n> <https://evil.example|see> & evil.example " + "é" * 300
    ds.create("id int", POSITIVE)
    ds.check(BAD, "b")
    ds.publish(override_reason=reason)
    body = sent()[1].json
    assert body["data"]["override_reason"] == reason
    _, _, told, _ = body["text"].splitlines()
    assert told.replace("\u200b", "¦").startswith(
        "Reason: `&lt;!channel&gt; @¦here '*now*' &gt; "
        "&lt;https:¦//evil.¦example|see&gt; &amp; evil.¦example éé"
    )
    assert told.endswith("é…`") and told.count("`") == 2


def test_no_value_from_the_data_is_sent(ds, sent):
    checks = [
        "accepted_values: {column: city, values: [Oslo]}",
        "row_count: {min: 5}, group_by: [city]",
    ]
    ds.create("id int, city text", *checks, mode="replace_partitions", partition_by=["city"])
    assert "Atlantis" in str(ds.check(lines("id,city", "1,Atlantis"), "odd"))
    ds.publish("odd", override_reason="known")
    ds.rollback("odd")
    assert state(ds.check(lines("id,city", "Atlantis,Oslo"), "unreadable")) == "REJECTED"
    assert [post.about[0] for post in sent()][3:] == ["rolled_back", "rejected"]
    assert [post.body for post in sent() if b"Atlantis" in post.body] == []


def test_a_pass_after_a_check_was_loosened_says_so(ds, sent):
    ds.create("id int", POSITIVE)
    ds.check(BAD, "b")
    ds.apply(ds.table("t", "name: positive, range: {column: id, min: -5}"))
    ds.audit()
    ds.publish()
    body = sent()[-1].json
    assert body["type"] == "batch.published"
    assert body["data"]["changed_checks"] == [{"table": "t", "name": "positive"}]
    assert "were changed after the batch had failed them: `positive` on `t`\n" in body["text"]


def test_many_failed_checks_fit_one_message(ds, sent):
    checks = [f"name: least_{n}_of_many, range: {{column: id, min: {n}}}" for n in range(200)]
    ds.create("id int", *checks)
    ds.check(BAD, "b")
    (post,) = sent()
    text = post.json["text"]
    assert len(post.json["data"]["failed_checks"]) == 200
    assert len(text) < 2000 and f", and {200 - text.count('_of_many')} more\n" in text


@pytest.mark.parametrize("pattern", ["tap", "signal"])
def test_a_load_is_told_too_and_says_if_its_rejected_rows_are_served(ds, sent, pattern):
    ds.create("id int", POSITIVE, dataset={"pattern": pattern}, allow_repeats=True)
    ds.load(numbered(1), "good")
    ds.load(BAD, "bad")
    assert [post.about for post in sent()] == [("published", "good"), ("rejected", "bad")]
    body = sent()[1].json
    assert body["data"]["served"] == ("rows are served" in body["text"]) == (-1 in ds.ids())
    ds.load(numbered(1), "later")
    body = sent()[2].json
    assert body["data"]["signal_held"] == ("held back" in body["text"]) == (-1 in ds.ids())


def test_a_trial_a_dry_run_and_a_commit_that_fails_send_nothing(ds, sent):
    ds.create("id int", POSITIVE)
    contract = ds.contract(ds.table("t", POSITIVE, "row_count: {min: 1}"))
    assert not ds.trial(contract, BAD).audit.passed
    ds.client.call("ApplyContract", yaml=contract, dry_run=True)
    ds.sql("""CREATE FUNCTION refuse() RETURNS trigger LANGUAGE plpgsql
              AS 'BEGIN RAISE ''no''; END';
              CREATE CONSTRAINT TRIGGER refuse AFTER INSERT ON wapgate.deliveries
              INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION refuse()""")
    ds.check(numbered(1), "b")
    with refused("DATABASE_REFUSED"):
        ds.publish()
    ds.sql("DROP FUNCTION refuse CASCADE")
    assert (ds.ids(), sent()) == ([], [])
    ds.publish()
    assert [post.about for post in sent()] == [("published", "b")]


def test_patterns_choose_datasets_as_a_shell_would(ds, sent):
    matching, others = ["eu.", "eu.orders", "us_b-"], ["eu_orders", "neu.x", "us_b1", "us_bxx"]
    for number, name in enumerate(others + matching):
        ds.name = name
        ds.sql(f"CREATE TABLE t{number} (id int)")
        ds.apply(ds.table(f"t{number}"))
        ds.run(numbered(1))
    assert [post.json["data"]["dataset"] for post in sent("some")] == matching
