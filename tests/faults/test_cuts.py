"""The database connection is cut before and after the round trips of every call that writes."""

import re

import pytest

from faults.calls import calls, look
from faults.proxy import Cut, Proxy
from faults.retention import check_nothing_is_left
from harness import Dataset, GateError, until

CALLS = calls(size=3)
FEWEST_TRIPS = 6


def cuts_at(trip):
    """Half are left to the gate's own retry, and half to the client's. COMMIT gets all four."""
    if re.fullmatch(r"(SET LOCAL \w+ = #;+)+", trip.statement):
        return  # It changes nothing that outlasts a cut, so the next trip's cuts stand for its own.
    yield Cut(trip, after=False, outage=True)
    yield Cut(trip, after=True, outage=False)
    if trip.commits:
        yield Cut(trip, after=False, outage=False)
        yield Cut(trip, after=True, outage=True)


@pytest.mark.timeout(600)
@pytest.mark.parametrize("stride", [4, pytest.param(1, marks=pytest.mark.long)])
@pytest.mark.parametrize("name", CALLS)
def test_a_cut_call_is_whole_or_absent_and_a_repeat_has_its_effect_once(
    name, stride, postgres, database, replica, stack
):
    """Every COMMIT is cut, and of the other round trips one in every `stride`."""
    call = CALLS[name]
    proxy = stack.enter_context(Proxy(postgres.socket))
    server = replica(database_url=proxy.url(database), sweep_interval="1s")
    until(lambda: proxy.held_sweeps == {"janitor", "webhooks"}, "the server's first sweeps")
    direct = replica()

    def attempt(cut):
        """On a new dataset: the watch, the error if any, and the sights before, after and last."""
        with Dataset(direct.client, database) as ds:
            call.prepare(ds)
            before, error = look(ds), None
            with proxy.watching(cut) as watch:
                try:
                    call.make(ds.through(server.client))
                except GateError as raised:
                    error = raised
            after = look(ds)
            call.make(ds.through(server.client))
            return watch, error, before, after, look(ds)

    uncut, error, _, done, repeated = attempt(None)
    assert error is None
    call.check_outcome(done)
    assert repeated == done
    assert len(uncut.trips) >= FEWEST_TRIPS

    # A new connection first asks for its search path. That is no part of any one call.
    trips = [trip for trip in uncut.trips if "current_schemas" not in trip.statement]
    chosen = [trip for at, trip in enumerate(trips) if trip.commits or at % stride == 0]
    cuts = [cut for trip in chosen for cut in cuts_at(trip)]
    unacknowledged = 0
    for cut in cuts:
        watch, error, before, after, last = attempt(cut)
        assert watch.made, f"never reached {cut}"
        if error is None:
            assert after == done, f"acknowledged without its effect: {cut}"
        else:
            assert error.reason == "DATABASE_UNAVAILABLE", f"{error}: {cut}"
            assert after == done or call.left_no_effect(before, after), f"torn: {after}: {cut}"
            unacknowledged += after == done
        assert last == done, f"the repeat did not converge: {cut}"

    assert unacknowledged > 0, "no reply to a COMMIT was lost"
    print(f"{name}: {len(cuts)} cuts at {len(chosen)} of {len(trips)} round trips")
    check_nothing_is_left(database)
