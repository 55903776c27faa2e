"""An asset check for each of a contract's checks, and one for the gate's own rules."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeAlias

from dagster import AssetCheckSpec, AssetKey, PartitionsDefinition

from wapgate.dagster._outline import outline_of, unused
from wapgate.v1.contract_pb2 import Contract

# The keys of a spec's metadata, by which a run finds its dataset and each result's spec.
DATASET = "wapgate/dataset"
TABLE = "wapgate/table"
CHECK = "wapgate/check"
RULES_OF = "wapgate/rules_of_tables"

Key: TypeAlias = AssetKey | str | Sequence[str]


def check_specs(
    contract: Path | Contract,
    asset: Key | Mapping[str, Key],
    *,
    partitions_def: PartitionsDefinition | None = None,
) -> list[AssetCheckSpec]:
    """For the `check_specs` of an asset. Takes a YAML file, or a contract that the gate has stored.

    For a multi-asset, `asset` maps each table to its asset. With the asset's `partitions_def`,
    Dagster keeps the checks' results by partition.
    """
    dataset, tables = outline_of(contract)
    assets = asset if isinstance(asset, Mapping) else dict.fromkeys(tables, asset)
    if assets.keys() != tables.keys():
        raise ValueError(f"{dataset} has the tables {sorted(tables)}, not {sorted(assets)}")
    tables_of: dict[AssetKey, list[str]] = defaultdict(list)
    for table, each in assets.items():
        tables_of[AssetKey.from_coercible(each)].append(table)

    specs = []
    for key, own in tables_of.items():
        wanted: list[tuple[str, str, dict[str, object]]] = [
            ("gate_rules", "The gate's own rules, and any check without a spec", {RULES_OF: own})
        ]
        wanted += [
            (
                check.name if len(own) == 1 else f"{table}__{check.name}",
                f"{check.kind} on {table}, with on_fail: {check.on_fail}",
                {TABLE: table, CHECK: check.name},
            )
            for table in own
            for check in tables[table]
        ]
        taken: set[str] = set()
        # None is `blocking`: a rejection fails the asset, and after an override its children run.
        specs += [
            AssetCheckSpec(
                unused(re.sub(r"\W", "_", name, flags=re.ASCII), taken),
                asset=key,
                description=description,
                metadata={DATASET: dataset, **metadata},
                partitions_def=partitions_def,
            )
            for name, description, metadata in wanted
        ]
    return specs
