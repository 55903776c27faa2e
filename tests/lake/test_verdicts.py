"""The judge's short run on both back ends. `scripts/test lake-verdicts` makes the long one."""

import pytest

from verdicts.driver import Tally
from verdicts.iceberg import Iceberg, play_on_both
from verdicts.model import MEASURES, MODES, ROW_CHECKS
from verdicts.postgres import Postgres

EVERY_MODE = [
    *(f"published by {mode}" for mode in MODES),
    "upsert_key failed",
    "published empty",
    "published without a table",
]
EVERY_CHECK = [
    *(f"{kind} {outcome}" for kind in ROW_CHECKS + MEASURES for outcome in ("held", "failed")),
    "not_empty failed",
    "rejected at Publish",
]
ANY_ORDER = [
    *(f"replayed {mode}" for mode in ("append", "replace_partitions", "upsert")),
    *(f"conflict under {mode}" for mode in ("replace_partitions", "upsert")),
]
EVERY_ORDER = [
    *ANY_ORDER,
    "replayed replace",
    "conflict under replace",
    "refused since upserts had copied files",
    "rejected at Publish",
]


@pytest.mark.timeout(900)
@pytest.mark.parametrize(
    ("seeds", "must_happen"),
    [
        pytest.param([230, 233], EVERY_MODE, id="every mode"),
        pytest.param(
            [20, 50, 63, 191, 230, 233],
            EVERY_MODE + EVERY_CHECK,
            id="every check",
            marks=pytest.mark.long,
        ),
        pytest.param([10159], ANY_ORDER, id="any order", marks=pytest.mark.long),
        pytest.param(
            [10017, 10077, 10105, 10112, 10120, 10254],
            EVERY_ORDER,
            id="any order in every mode",
            marks=pytest.mark.long,
        ),
    ],
)
def test_the_lake_postgresql_and_the_judge_agree_on_generated_batches(
    server, database, lake, seeds, must_happen
):
    tally, backends = Tally(), (Postgres(server.client, database), Iceberg(server.client, lake))
    for seed in seeds:
        play_on_both(*backends, seed, tally)
        assert not tally.findings, (
            f"{tally.findings[0]}\nTo repeat it: scripts/test lake-verdicts --seeds {seed}"
        )
    assert [event for event in must_happen if not tally.events[event]] == []
    assert tally.events["answers compared with PostgreSQL's"] > tally.batches >= 5 * len(seeds)
