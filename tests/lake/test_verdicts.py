"""The judge's short run on both back ends. `scripts/test-verdicts --lake` makes the long one."""

import pytest

from verdicts.driver import Tally
from verdicts.iceberg import Iceberg, play_on_both
from verdicts.model import MEASURES, MODES, ROW_CHECKS
from verdicts.postgres import Postgres

SEEDS = [20, 50, 63, 191, 230, 233]
MUST_HAPPEN = [
    *(f"{kind} {outcome}" for kind in ROW_CHECKS + MEASURES for outcome in ("held", "failed")),
    *(f"published by {mode}" for mode in MODES),
    "not_empty failed",
    "upsert_key failed",
    "published empty",
    "published without a table",
    "rejected at Publish",
]


@pytest.mark.timeout(900)
def test_the_lake_postgresql_and_the_judge_agree_on_generated_batches(server, database, lake):
    tally, backends = Tally(), (Postgres(server.client, database), Iceberg(server.client, lake))
    for seed in SEEDS:
        play_on_both(*backends, seed, tally)
        assert not tally.findings, (
            f"{tally.findings[0]}\nTo repeat it: scripts/test-verdicts --lake --seeds {seed}"
        )
    assert [event for event in MUST_HAPPEN if not tally.events[event]] == []
    assert tally.events["answers compared with PostgreSQL's"] > tally.batches >= 30
