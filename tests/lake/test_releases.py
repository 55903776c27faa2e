"""The present server carries on with the batches that a release left in a lake."""

import pytest

from compatibility.lake import dataset, restore
from compatibility.release import RELEASES
from harness import blockers, refused, state


# The first release had no lake.
@pytest.mark.parametrize("release", RELEASES[1:], ids=str)
def test_its_batches_are_finished_and_undone(release, cluster, lake, replica, stack):
    database = restore(release, cluster, lake)
    client = replica(database_url=database.url).client
    trips, fares = (dataset(release, name, client, database, lake) for name in ("trips", "fares"))
    stack.enter_context(trips.db)
    stack.enter_context(fares.db)

    assert trips.ids() == [1, 2, 3]
    assert blockers(trips.get("rejected")) == ["range_id"]
    assert len(trips.failed_rows("rejected")) == 1
    trips.publish("passed")
    assert trips.ids() == [1, 2, 3, 4]
    trips.rollback("passed")
    trips.rollback("latest")
    assert trips.ids() == [1, 2]
    with refused("ROLLBACK_REFUSED", "rollback_depth"):
        trips.rollback("older")

    assert state(fares.audit("staging")) == "PASSED"
    fares.publish("staging")
    assert fares.ids() == [2]
