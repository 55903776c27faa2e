"""What an upload needs of its data."""

from abc import ABC, abstractmethod
from collections.abc import Iterator

from wapgate.v1.batch_pb2 import FolderValue
from wapgate.v1.gate_pb2 import DataFormat


class Source(ABC):
    label: str
    """What the gate's messages call the data."""

    repeatable: bool
    """`payloads` may be called again, and then gives the same data."""

    unopened: bool = False
    """The data is a file that could not be opened, so reading it never began."""

    def folder_values(self) -> list[FolderValue]:
        """What the folders around a file, such as day=2026-03-10, say of its rows."""
        return []

    @abstractmethod
    def payloads(self) -> tuple[DataFormat, Iterator[bytes]]:
        """The format, and the serialized `payload` field of each message."""
