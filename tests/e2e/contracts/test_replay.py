"""A trial can treat earlier trials as the dataset's published batches."""

from harness import blockers, numbered, refused, result
from harness.orders import COLUMNS, as_csv, evening, orders


def replay(ds, table, data, earlier, day):
    trial = {
        "yaml": ds.contract(table),
        "as_of": evening(day),
        "replay": {"earlier": earlier, "name": f"day{day}"},
    }
    messages = [
        {"trial": trial, "header": {"table": "t"}},
        {"data": data.encode()},
        {"last": True},
    ]
    return ds.client.stream("CheckContract", messages)


def test_earlier_trials_are_the_only_history_and_nothing_is_kept(ds):
    ds.create(COLUMNS, "anomaly: {}")
    served = as_csv(orders(0))
    ds.run(served, as_of=evening(0))
    table = ds.table(
        "t",
        "anomaly: {learn_from: day}",
        "volume: {min_ratio: 0.5}",
        "unique: {columns: [id]}, scope: result",
    )
    earlier = []
    for day in range(7):
        answer = replay(ds, table, as_csv(orders(day)), earlier, day)
        assert blockers(answer.batch) == []
        earlier.append(answer.memory)

    small = replay(ds, table, as_csv(orders(7, 20)), earlier, 7).batch
    assert sorted(blockers(small)) == ["anomaly", "volume"]
    assert "against 100 in the last 7 batches" in result(small, "anomaly").message
    assert "day0" in result(replay(ds, table, served, earlier, 7).batch, "repeat").message
    assert ds.db.value("SELECT count(*) FROM wapgate.volumes WHERE batch < 0") == 0


def test_a_replace_is_held_to_the_size_of_the_last_trial(ds):
    ds.create("id int", mode="replace")
    table = ds.table("t", mode="replace")
    earlier = [replay(ds, table, numbered(5000), [], 0).memory]
    assert blockers(replay(ds, table, numbered(10), earlier, 1).batch) == ["loss"]


def test_what_is_no_memory_is_refused(ds):
    ds.create("id int")
    with refused("INVALID_REQUEST", "is not a trial's memory"):
        replay(ds, ds.table("t"), numbered(1), [b"nonsense"], 0)
