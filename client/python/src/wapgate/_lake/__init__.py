"""Writes a batch to its branch of Iceberg tables. Only this module imports without the extra."""

import importlib.util
from typing import TYPE_CHECKING, Any

from wapgate.v1.contract_pb2 import Contract

if TYPE_CHECKING:
    from wapgate._lake.writer import Writer


def new_writer(contract: Contract, catalog: Any) -> "Writer":
    if not all(map(importlib.util.find_spec, ("pyiceberg", "pyarrow"))):
        raise ImportError(
            f"dataset {contract.dataset!r} is in a lake, and writing there needs PyIceberg: "
            "install wapgate with its extra, as wapgate[iceberg]"
        )
    from wapgate._lake.writer import Writer

    return Writer(contract, catalog)
