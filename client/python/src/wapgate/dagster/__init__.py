"""Dagster assets that are published through the gate. Each check is an asset check.

@dagster.asset(check_specs=check_specs(Path("orders.yaml"), "orders"))
def orders(context: dagster.AssetExecutionContext, gate: WapgateResource):
    yield from gate.run(context, read_orders())
"""

from wapgate.dagster._resource import WapgateResource
from wapgate.dagster._specs import check_specs

__all__ = ["WapgateResource", "check_specs"]
