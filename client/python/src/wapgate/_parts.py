"""Parts, and the messages that carry them."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from wapgate._file import File
from wapgate._rows import Rows
from wapgate._source import Source
from wapgate.v1.gate_pb2 import (
    CheckContractRequest,
    LoadRequest,
    PartHeader,
    PartName,
    StageBatchRequest,
)


class Part(NamedTuple):
    table: str
    name: str
    source: Source


def as_source(data: Any) -> Source:
    if isinstance(data, Source):
        return data
    if isinstance(data, str | os.PathLike):
        return File(data)
    if hasattr(data, "read") and not hasattr(data, "__arrow_c_stream__") and not callable(data):
        return File(data)
    return Rows(data)


def split(data: Any) -> list[tuple[str, Any]]:
    """A table and its data for each part. Each file of a list or folder is a part of its own."""
    tables = data if isinstance(data, Mapping) else {"": data}
    if not tables:
        raise ValueError("there is no data to send")
    return [
        (table, piece)
        for table, given in tables.items()
        for named in (given if _lists_sources(given) else [given])
        for piece in _pieces(named)
    ]


def batch_header(
    dataset: str,
    batch_id: str,
    as_of: datetime | None,
    retry: bool,
    expected_parts: Iterable[tuple[str, str]] = (),
) -> PartHeader:
    header = PartHeader(dataset=dataset, batch_id=batch_id, retry=retry)
    header.expected_parts.extend(PartName(table=t, part=p) for t, p in expected_parts)
    if as_of is not None:
        if as_of.utcoffset() is None:
            raise ValueError("as_of needs a time zone, such as tzinfo=datetime.UTC")
        header.as_of.FromDatetime(as_of)
    return header


def part_header(batch: PartHeader, part: Part) -> PartHeader:
    header = PartHeader(table=part.table, part=part.name, source=part.source.label)
    header.MergeFrom(batch)
    return header


def messages(
    request: type[StageBatchRequest | LoadRequest | CheckContractRequest],
    batch: PartHeader,
    parts: Sequence[Part],
    **first: Any,
) -> Iterator[bytes]:
    """Serialized requests. Each is held back until the next is ready, so that the final one can
    carry `last`, and a small part takes one message.

    Joining serialized messages merges their fields.
    """
    held = b""
    for part in parts:
        if held:
            yield held
        data_format, payloads = part.source.payloads()
        header = part_header(batch, part)
        header.format = data_format
        header.folder_values.extend(part.source.folder_values())
        held = request(header=header, **first).SerializeToString() + next(payloads, b"")
        first = {}
        for payload in payloads:
            yield held
            held = payload
    yield held + request(last=True).SerializeToString()


def _pieces(data: Any) -> list[Any]:
    is_folder = isinstance(data, str | os.PathLike) and os.path.isdir(data)
    return File.in_folder(Path(data)) if is_folder else [data]


def _lists_sources(data: Any) -> bool:
    if not isinstance(data, list | tuple) or not data:
        return False
    return all(isinstance(each, str | os.PathLike | Source) for each in data)
