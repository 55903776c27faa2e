"""Random operations give the answers, rows and signals that a simple model gives."""

import itertools
import os
from collections import Counter

import pytest

from faults.model import Model, Refusal
from faults.operations import operations, send
from faults.retention import check_nothing_is_left
from harness import Dataset, GateError, state

SEED = os.environ.get("WAPGATE_FAULT_SEED", "1")
STEPS_TO_A_KILL = 200
ROLLBACK_DEPTH = 2

# The mode, pattern and strategy, and the outcomes that a run must have reached beside the usual.
DATASETS = [
    ("append", "wap", "copy", {"BATCH_REJECTED"}),
    ("replace", "wap", "copy", {"NOT_FAST_FORWARD", "ROLLBACK_REFUSED"}),
    ("replace", "wap", "swap", {"NOT_FAST_FORWARD", "ROLLBACK_REFUSED"}),
    ("replace_partitions", "wap", "copy", {"NOT_FAST_FORWARD", "ROLLBACK_REFUSED"}),
    ("upsert", "wap", "copy", {"NOT_FAST_FORWARD", "ROLLBACK_REFUSED"}),
    ("append", "tap", "copy", {"ROWS_GONE"}),
    ("replace_partitions", "tap", "copy", {"NOT_FAST_FORWARD", "ROWS_GONE"}),
    ("append", "signal", "copy", {"ROLLBACK_REFUSED"}),
]
USUAL = {"PUBLISHED", "REJECTED", "ROLLED_BACK", "DISCARDED", "WRONG_STATE", "PART_CONFLICT"}


def create(ds, mode, pattern, strategy):
    checks = ["range: {column: v, min: 0}"] + ["unique: {columns: [id]}"] * (mode == "append")
    keys = {"upsert": {"key": ["id"]}, "replace_partitions": {"partition_by": ["part"]}}
    ds.create(
        f"id int {'PRIMARY KEY' * (mode == 'upsert')}, part int, v int",
        *checks,
        mode=mode,
        dataset={"pattern": pattern, "strategy": strategy, "rollback_depth": ROLLBACK_DEPTH},
        **keys.get(mode, {}),
    )


def expected(model, operation):
    try:
        getattr(model, operation.verb)(operation.batch, **operation.arguments)
    except Refusal as refusal:
        return refusal.args
    batch = model.get(operation.batch)
    return batch.state, batch.attempt, batch.publication.generation if batch.publication else 0


def observed(ds, operation):
    try:
        batch = send(ds, operation)
    except GateError as error:
        return (error.reason,)
    return state(batch), batch.attempt, batch.publication.generation


def served(ds):
    """The rows and the signals, in order. As JSON they are much the quicker to read."""
    query = """SELECT array_to_json(ARRAY(SELECT ARRAY[id, part, v] FROM t)),
                      array_to_json(ARRAY(SELECT json_build_array(generation, kind, batch_id)
                                          FROM wapgate.signals))"""
    (lists,) = ds.sql(query)
    return tuple(sorted(map(tuple, each)) for each in lists)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("steps", [400, pytest.param(1250, marks=pytest.mark.long)])
@pytest.mark.parametrize(
    ("mode", "pattern", "strategy", "rare"), DATASETS, ids=["-".join(row[:3]) for row in DATASETS]
)
def test_the_gate_agrees_with_the_model(
    mode, pattern, strategy, rare, steps, postgres, database, replica
):
    server = replica()
    ds = Dataset(server.client, database)
    create(ds, mode, pattern, strategy)
    model = Model(mode, pattern, ROLLBACK_DEPTH)
    outcomes = Counter()
    chosen = operations(model, f"{SEED} {mode} {pattern} {strategy}")
    with ds.db:
        for step, operation in enumerate(itertools.islice(chosen, steps), start=1):
            where = f"seed {SEED}, step {step}: {operation}"
            outcome = expected(model, operation)
            assert observed(ds, operation) == outcome, where
            outcomes[outcome[0]] += 1
            if step % STEPS_TO_A_KILL == 0:
                server.kill()
                server = replica()
                ds.client = server.client
            if step == steps * 3 // 5:
                ds.db.close()
                postgres.crash()
                postgres.start()
            assert served(ds) == (sorted(model.rows), model.signals()), where

        print(f"{model.generation} generations; {dict(outcomes)}")
        assert outcomes.keys() >= USUAL | rare
        assert model.generation >= steps // 25
        check_nothing_is_left(database, ROLLBACK_DEPTH)
        assert served(ds) == (sorted(model.rows), model.signals())
