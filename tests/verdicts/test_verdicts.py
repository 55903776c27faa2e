"""The short run. scripts/test verdicts makes the long one."""

import pytest

from verdicts import postgres
from verdicts.approvals import review
from verdicts.driver import Tally, play
from verdicts.life.game import live
from verdicts.model import MEASURES, MODES, ROW_CHECKS

# The range makes every check fail and hold. Each later seed has shown a fault that it misses.
SEEDS = [*range(5, 21), 23, 39, 58, 87, 100339, 500964, 501044, 900001, 900005, 900008]
MUST_HAPPEN = [
    *(f"{kind} {outcome}" for kind in ROW_CHECKS + MEASURES for outcome in ("held", "failed")),
    *(f"{rule} failed" for rule in ("not_empty", "max_quarantined", "upsert_key", "constraints")),
    *(f"published by {way}" for way in (*MODES, "swap")),
    "published after a second audit",
    "churn held",
    "churn failed",
    "Diff compared",
    "Diff once published compared",
    "published directly",
    "published empty",
    "published some columns",
    "published with a transform",
    "published with outdated rows",
    "published with rows set aside",
    "published without a table",
    "quarantine took several rounds",
    "rejected at Publish",
]
FEED_SEEDS = [1000005, 1000013, 1000020, 1000022, 1000025]
MUST_HAPPEN_IN_FEEDS = [
    "feed deleted a parent of a delivered table",
    "feed deleted a parent of a table left out",
    "feed deleted a parent of its own table",
    "feed had a NULL key",
    "feed had a delete without newer_by",
    "feed had a misspelt delete",
    "feed had a tie",
    "feed published with a transform",
    "feed published with deletes by newer_by",
    "feed published with deletes of unserved keys",
    "feed published with deletes without newer_by",
    "feed published with nothing but deletes",
    "feed published with outdated deletes",
    "feed published with rows set aside",
    "feed published with superseded rows",
]
LIFE_SEEDS = [2000002, 2000003, 2000011, 2000013, 2000014, 2000015, 2000025, 2000029]
MUST_HAPPEN_IN_LIVES = [
    *(f"override waived {rule}" for rule in ("loss", "partition_loss", "repeat", "orphans")),
    *(f"override refused for {why} offenders" for why in ("more", "other")),
    *(f"renamed a {thing}" for thing in ("dataset", "table", "column")),
    *(f"rolled back {mode}" for mode in ("append", "replace", "replace_partitions")),
    *(f"rolled back {mode} by newer_by" for mode in ("upsert", "feed")),
    "a tombstone held a change back",
    "added a column",
    "diff of an older batch",
    "dropped a column",
    "published after it was held",
    "rebased",
    "refused with NOT_FAST_FORWARD",
    "retried",
    "rollback refused: it makes an orphan",
    "rollback refused: replace that a later batch has written over",
    "rollback refused: replace whose rows were changed by hand",
    "rolled back out of order",
]
APPROVAL_SEEDS = [3000004, 3000006, 3000013]
MUST_HAPPEN_IN_APPROVALS = [
    "Approve refused with AUDIT_OUTDATED",
    "Approve refused with BATCH_REJECTED",
    "approved after another publication",
    "needed no approval",
    "waited for a check",
    "waited for the contract",
]


@pytest.fixture(scope="module")
def backend():
    with postgres.start() as started:
        yield started


@pytest.mark.timeout(600)
@pytest.mark.parametrize(
    ("game", "seeds", "must_happen"),
    [
        (play, SEEDS, MUST_HAPPEN),
        (play, FEED_SEEDS, MUST_HAPPEN_IN_FEEDS),
        (live, LIFE_SEEDS, MUST_HAPPEN_IN_LIVES),
        (review, APPROVAL_SEEDS, MUST_HAPPEN_IN_APPROVALS),
    ],
    ids=["plain", "feeds", "lives", "approvals"],
)
def test_the_gate_and_the_judge_agree_on_generated_batches(backend, game, seeds, must_happen):
    tally = Tally()
    for seed in seeds:
        game(backend, seed, tally)
        assert not tally.findings, (
            f"{tally.findings[0]}\nTo repeat it: scripts/test verdicts --seeds {seed}"
        )
    assert [event for event in must_happen if not tally.events[event]] == []
    assert tally.batches / 2 < tally.events["published"] < tally.batches * 0.9
