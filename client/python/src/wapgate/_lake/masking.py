"""Keeps sensitive values out of errors, and masks out of a lake."""

from collections.abc import Iterator
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from wapgate.v1 import contract_pb2 as pb

MASK = "[wapgate:masked]"


class MisfitError(ValueError):
    """Data does not fit. `harmless` says where, without quoting it."""

    def __init__(self, message: str, harmless: str | None = None) -> None:
        super().__init__(message)
        self.harmless = harmless or message


def require_no_mask(column: str, values: Any) -> None:
    """`values` is an Arrow array or a list."""
    if isinstance(values, list):
        found = any(isinstance(each, str) and each == MASK for each in values)
    else:
        is_text = values.type in (pa.string(), pa.large_string())
        found = is_text and pc.any(pc.equal(values, MASK)).as_py()
    if found:
        raise MisfitError(
            f"column {column!r} holds {MASK} in place of a sensitive value; "
            "an admin gets the real values with `wapgate rows --csv --reveal`"
        )


def collect(pieces: Iterator[Any], rules: pb.Table) -> list[Any]:
    """With a sensitive column, no error quotes the data: a shifted cell can be in any column."""
    try:
        return list(pieces)
    except ValueError as error:
        if not any(column.sensitive for column in rules.columns):
            raise
        message = (
            error.harmless
            if isinstance(error, MisfitError)
            else f"the data for {rules.name!r} cannot be read; the cause is masked, since it could "
            "quote a sensitive value"
        )
    raise ValueError(message)  # Here, so that it has no context.
