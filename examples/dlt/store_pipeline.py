"""A dlt pipeline that loads through the gate: each load package is one batch, each file one part.

With a gate running (`build/bin/wapgate-server`, or one named in WAPGATE_SERVER):

    pip install './client/python[arrow]' dlt
    python examples/dlt/store_pipeline.py examples/dlt/good.json   # Publishes both tables.
    python examples/dlt/store_pipeline.py examples/dlt/bad.json    # Publishes neither, and fails.
"""

import json
import sys
from collections.abc import Iterator
from decimal import Decimal
from pathlib import Path
from typing import Any

import dlt
import pyarrow.parquet as pq
import wapgate
from dlt.common.destination.exceptions import DestinationTerminalException
from dlt.common.storages.load_package import ParsedLoadJobFileName

DATASET = "store"


@dlt.source
def store(export: Path) -> list[Any]:
    """Stands for an API or a database. Purchases that were loaded before are left out."""
    tables = json.loads(export.read_text(), parse_float=Decimal)
    resources = {name: dlt.resource(rows, name=name) for name, rows in tables.items()}
    if "purchases" in resources:
        resources["purchases"].apply_hints(incremental=dlt.sources.incremental("id"))
    return list(resources.values())


@dlt.destination(batch_size=0, loader_file_format="parquet", naming_convention="snake_case")
def gate_destination(path: str, table: dict[str, Any]) -> None:
    """Stages one file. Its part is named by its id, so a job that dlt repeats adds nothing."""

    def read() -> Iterator[Any]:
        with pq.ParquetFile(path) as file:  # The file also has dlt's own columns.
            yield from file.iter_batches(columns=list(table["columns"]))

    load_id = dlt.current.load_package_state()["load_id"]
    part = ParsedLoadJobFileName.parse(path).file_id
    with wapgate.Client() as gate:
        try:
            gate.stage(DATASET, load_id, read, table=table["name"], part=part)
        except wapgate.Rejected:
            pass  # The verdict is on the whole package: `settle` reports it.
        except wapgate.GateError as error:
            if error.temporary:
                raise
            raise DestinationTerminalException(str(error)) from error


def count_parts(pipeline: dlt.Pipeline, load_id: str) -> int:
    jobs = [job for each in pipeline.get_load_package_info(load_id).jobs.values() for job in each]
    return sum(not job.job_file_info.table_name.startswith("_dlt") for job in jobs)


def settle(gate: wapgate.Client, pipeline: dlt.Pipeline, load_id: str) -> bool:
    """Audits and publishes a loaded package. False if it is rejected."""
    try:
        if parts := count_parts(pipeline, load_id):
            print(gate.audit_and_publish(DATASET, load_id, expect_parts=parts))
    except wapgate.Rejected as rejection:
        print(rejection.report)
        return False
    return True


def discard_unless_published(gate: wapgate.Client, load_id: str) -> bool:
    """True if the package's rows were never served."""
    try:
        if gate.get_batch(DATASET, load_id).HasField("publication"):
            return False
        gate.discard(DATASET, load_id)
    except wapgate.GateError as error:
        if error.reason != "BATCH_NOT_FOUND":
            raise
    return True


def rewind(gate: wapgate.Client, pipeline: dlt.Pipeline) -> None:
    """dlt moves its cursors past a package even if the gate rejects it. This moves them back."""
    packages = pipeline.list_completed_load_packages()
    mark = pipeline.state["_local"].get("mark", {"package": "", "cursors": {}})
    for load_id in packages:
        is_new = load_id > mark["package"] and count_parts(pipeline, load_id)
        if is_new and discard_unless_published(gate, load_id):
            with pipeline.managed_state() as state:
                state["sources"] = mark["cursors"]
    cursors = pipeline.state.get("sources", {})
    pipeline.set_local_state_val("mark", {"package": max(packages, default=""), "cursors": cursors})


def main(export: Path) -> int:
    pipeline = dlt.pipeline("store", destination=gate_destination)
    with wapgate.Client() as gate:
        gate.apply_contract(Path(__file__).with_name("contract.yaml"))

        # dlt is done with a package once it is staged. Finish those that a crash left at that.
        unsettled = {
            batch.batch_id
            for state in ("STAGING", "PASSED")
            for batch in gate.list_batches(DATASET, state=state)
        }
        left = [
            load_id
            for load_id in sorted(unsettled.intersection(pipeline.list_completed_load_packages()))
            if pipeline.get_load_package_info(load_id).state == "loaded"
        ]
        verdicts = [settle(gate, pipeline, load_id) for load_id in left]

        # With a package still pending, `run` would load that one and ignore the new data.
        if pipeline.has_pending_data:
            verdicts += [settle(gate, pipeline, load_id) for load_id in pipeline.run().loads_ids]

        rewind(gate, pipeline)
        loaded = pipeline.run(store(export))
        verdicts += [settle(gate, pipeline, load_id) for load_id in loaded.loads_ids]
    return 0 if all(verdicts) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
