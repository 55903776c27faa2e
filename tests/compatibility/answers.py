"""Asks a server for all that it has on record, in a form that can be kept and compared."""

from collections.abc import Iterator
from typing import Any

from compatibility.release import Release
from harness import Client, Dataset, GateError

Question = tuple[str, dict[str, Any]]
"""A method, and its request's fields."""


def questions(ds: Dataset) -> Iterator[Question]:
    """Every read that the dataset's contracts, signals and batches allow."""
    named = {"dataset": ds.name}
    stored = ds.call("GetContract").stored
    for version in range(1, stored.version + 1):
        yield "GetContract", named | {"version": version}
    for generation in range(stored.generation + 1):
        yield "WaitForSignal", named | {"after_generation": generation, "timeout": {}}
    yield "ListBatches", named
    for batch in ds.call("ListBatches").batches:
        one = named | {"batch_id": batch.batch_id}
        for attempt in range(1, batch.attempt + 1):
            yield "GetBatch", one | {"attempt": attempt}
        yield "ListFailedRows", one
        yield "ListFailedRows", one | {"all": True}


def ask(client: Client, release: Release, method: str, fields: dict[str, Any]) -> Any:
    """Every page of the answer, as the release's clients read it, or the reason for a refusal."""
    pages = []
    while True:
        try:
            page = release.view(client.call(method, **fields))
        except GateError as error:
            return error.reason or error.code
        token = page.pop("next_page_token", None)
        pages.append(page)
        if token is None:
            return pages
        fields = fields | {"page_token": token}
