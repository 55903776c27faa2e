"""Contracts that the command line has drafted."""

from typing import Any

import yaml

from harness.dataset import Dataset


def adopt(ds: Dataset, text: str, **keys: Any) -> dict[str, Any]:
    """Applies a drafted contract under the test's own names, and returns its table."""
    contract = yaml.load(text, yaml.BaseLoader)
    (table,) = contract["tables"]
    table |= {"target": f"{ds.schema}.t", **keys}
    ds.client.call("ApplyContract", yaml=yaml.safe_dump(contract | {"dataset": ds.name}))
    return table
