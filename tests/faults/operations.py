"""Random operations, and how each is sent to the gate."""

import itertools
import random
from collections.abc import Iterator
from typing import Any, NamedTuple

from faults.model import Content, Model, Row
from harness import Dataset, lines

_IN_PLAY = 4
_VERBS = ["send", "audit", "publish", "rollback", "discard", "get"]
_WEIGHTS = {
    None: [20, 1, 1, 1, 1, 1],
    "STAGING": [4, 12, 2, 1, 1, 1],
    "PASSED": [2, 2, 12, 1, 1, 1],
    "REJECTED": [5, 2, 8, 3, 2, 1],
    "PUBLISHED": [3, 2, 2, 4, 2, 2],
    "ROLLED_BACK": [4, 2, 2, 2, 2, 2],
    "DISCARDED": [4, 2, 2, 2, 2, 2],
}


class Operation(NamedTuple):
    """A verb of the model, and its arguments."""

    verb: str
    batch: str
    arguments: dict[str, Any]


def operations(model: Model, seed: str) -> Iterator[Operation]:
    """Works on a few batches at a time. Any verb may come in any state, a useful one more often."""
    rng = random.Random(seed)
    names, values = (f"b{number}" for number in itertools.count()), itertools.count(1)
    in_play = [next(names) for _ in range(_IN_PLAY)]

    def chance(probability: float) -> bool:
        return rng.random() < probability

    def content(held: dict[str, Content], part: str) -> Content:
        if part in held and chance(0.4):
            return held[part]
        if chance(0.05):
            return None
        # Appended ids clash now and then, with served rows and with other batches in play.
        first = 3 * model.generation if model.mode == "append" else 0
        keys = 8 if model.mode == "upsert" else 15  # Few, so that some stop a rollback.
        return tuple(
            Row(key, rng.randrange(4), next(values) * (-1 if chance(0.1) else 1))
            for key in rng.sample(range(first, first + keys), rng.randint(1, 3))
        )

    while True:
        slot = rng.randrange(_IN_PLAY)
        batch = model.batches.get(in_play[slot])
        if batch and chance(0.02 if batch.state in ("STAGING", "PASSED") else 0.15):
            is_held = batch.served and batch.publication.held
            if not is_held:  # It would hold back all the signals to come.
                in_play[slot], batch = next(names), None
        (verb,) = rng.choices(_VERBS, _WEIGHTS[batch and batch.state])
        arguments: dict[str, Any] = {}
        if verb == "publish":
            arguments = {"override": chance(0.35), "rebase": chance(0.4)}
        elif verb == "send":
            verb = "stage" if model.pattern == "wap" else "load"
            part = rng.choice("112") if verb == "stage" else "1"
            arguments = {"part": part} if verb == "stage" else {"rebase": chance(0.4)}
            arguments["content"] = content(batch.parts if batch else {}, part)
            arguments["retry"] = chance(0.5)
        yield Operation(verb, in_play[slot], arguments)


def send(ds: Dataset, operation: Operation) -> Any:
    """Returns the Batch."""
    verb, batch, arguments = operation.verb, operation.batch, dict(operation.arguments)
    if verb == "publish":
        reason = "accepted" if arguments["override"] else ""
        return ds.publish(batch, override_reason=reason, rebase=arguments["rebase"])
    if verb not in ("stage", "load"):
        return getattr(ds, verb)(batch)
    rows = arguments.pop("content") or [("x", "x", "x")]
    data = lines(",".join(Row._fields), *(",".join(map(str, row)) for row in rows))
    if verb == "stage":
        return ds.stage(data, batch, **arguments)
    header = ds.header(batch, retry=arguments["retry"])
    message = {"header": header, "data": data.encode(), "rebase": arguments["rebase"], "last": True}
    return ds.client.stream("Load", [message]).batch
