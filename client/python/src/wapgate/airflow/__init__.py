"""wapgate in Airflow. Needs the extra `wapgate[airflow]`."""

from wapgate.airflow._hook import WapgateHook
from wapgate.airflow._operators import (
    WapgateAuditOperator,
    WapgatePublishOperator,
    WapgateRunOperator,
    WapgateStageOperator,
)
from wapgate.airflow._sensor import WapgateSignalSensor
from wapgate.airflow._trigger import WapgateApprovalTrigger

__all__ = [
    "WapgateApprovalTrigger",
    "WapgateAuditOperator",
    "WapgateHook",
    "WapgatePublishOperator",
    "WapgateRunOperator",
    "WapgateSignalSensor",
    "WapgateStageOperator",
]
