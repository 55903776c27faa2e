"""The short run. scripts/test-verdicts makes the long one."""

from verdicts import postgres
from verdicts.driver import Tally, play
from verdicts.model import MEASURES, MODES, ROW_CHECKS

# The range makes every check fail and hold. Each later seed has shown a fault that it misses.
SEEDS = [*range(5, 21), 23, 39, 58, 87, 100339, 500964, 501044]
MUST_HAPPEN = [
    *(f"{kind} {outcome}" for kind in ROW_CHECKS + MEASURES for outcome in ("held", "failed")),
    *(f"{rule} failed" for rule in ("not_empty", "max_quarantined", "upsert_key", "constraints")),
    *(f"published by {way}" for way in (*MODES, "swap")),
    "published after a second audit",
    "published empty",
    "published some columns",
    "published with a transform",
    "published with outdated rows",
    "published with rows set aside",
    "published without a table",
    "quarantine took several rounds",
    "rejected at Publish",
]


def test_the_gate_and_the_judge_agree_on_generated_batches():
    tally = Tally()
    with postgres.start() as backend:
        for seed in SEEDS:
            play(backend, seed, tally)
            assert not tally.findings, (
                f"{tally.findings[0]}\nTo repeat it: scripts/test-verdicts --seeds {seed}"
            )
    assert [event for event in MUST_HAPPEN if not tally.events[event]] == []
    assert tally.batches / 2 < tally.events["published"] < tally.batches * 0.9
