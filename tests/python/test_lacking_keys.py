"""A dict that lacks a key never erases a served value."""

import pytest

COLUMNS = "id int PRIMARY KEY, at int, note text"
SERVED = [{"id": 1, "at": 1, "note": "a"}, {"id": 2, "at": 1, "note": "b"}]


@pytest.mark.parametrize("pattern", ["wap", "tap"])
def test_an_upsert_needs_the_same_keys_in_every_record(ds, gate, pattern):
    ds.create(COLUMNS, mode="upsert", key=["id"], dataset={"pattern": pattern})
    gate.run(ds.name, SERVED)
    uneven = [{"id": 1, "at": 2, "note": "c"}, {"id": 2, "at": 2}]
    with pytest.raises(ValueError, match=r"record 2 lacks the keys \['note'\]"):
        gate.run(ds.name, uneven)
    if pattern == "wap":
        with pytest.raises(ValueError, match="record 2 lacks"):
            gate.stage(ds.name, "b", iter(uneven))
    assert ds.sql("SELECT note FROM t ORDER BY id") == [("a",), ("b",)]


def test_a_feeds_delete_needs_only_its_key(ds, gate):
    changes = {"column": "op", "delete": ["d"]}
    ds.create(COLUMNS, mode="upsert", key=["id"], newer_by="at", changes=changes)
    gate.run(ds.name, [row | {"op": "c"} for row in SERVED])
    update, delete = {"op": "u", "id": 1, "at": 2, "note": None}, {"op": "d", "id": 2, "at": 2}
    gate.run(ds.name, [update, delete])
    assert ds.sql("SELECT id, note FROM t") == [(1, None)]
