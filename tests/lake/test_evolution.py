"""An older snapshot is read in the table's present columns, as `main` would serve it."""

from pyiceberg.types import LongType

from harness import blockers, refused, result, state

PAIR = "struct<a:int,b:long>"


def evolve(ds):
    return ds.lake.catalog.load_table(ds.target()).update_schema()


def test_a_struct_is_judged_by_its_fields_whatever_their_order_has_become(ds, lake):
    ds.create(f"id long, s {PAIR}", "name: positive, expression: {sql: s.a >= 0}")
    lake.append(ds.target(), [(1, {"a": -5, "b": 7})], None, **{"wap.id": "job"})
    with evolve(ds) as update:
        update.move_first("s.b")
    ds.open(wap_id="job")
    assert blockers(ds.audit()) == ["positive"]


def test_fields_are_followed_at_any_depth(ds):
    nested = {"s": PAIR, "l": f"list<{PAIR}>", "m": f"map<string,list<{PAIR}>>"}
    ds.create(", ".join(f"{name} {type}" for name, type in ({"id": "long"} | nested).items()))
    values = "ROW(1, 2), ARRAY[ROW(1, 2), NULL], MAP(ARRAY['k'], ARRAY[ARRAY[ROW(1, 2)]])"
    ds.sql(f"INSERT INTO $schema.t VALUES (1, {values}), (2, NULL, NULL, NULL)")
    for path in (("s",), ("l", "element"), ("m", "value", "element")):
        prefix = ".".join(path)
        with evolve(ds) as update:
            update.delete_column(f"{prefix}.b").add_column((*path, "c"), LongType())
        with evolve(ds) as update:
            update.add_column((*path, "d"), LongType()).update_column(f"{prefix}.a", LongType())
        with evolve(ds) as update:
            update.move_first(f"{prefix}.c").rename_column(f"{prefix}.a", "z")
    as_served = " AND ".join(
        f"{pair}.z = 1 AND {pair}.c IS NULL AND {pair}.d IS NULL"
        for pair in ("s", "l[1]", "m['k'][1]")
    )
    cases = {
        "filled": f"{as_served} AND l[2] IS NULL",
        "null": "s IS NULL AND l IS NULL AND m IS NULL",
    }
    checks = [
        f'name: {name}_row, sql: {{query: "SELECT id FROM {{{{ served }}}} WHERE {where}"}}'
        for name, where in cases.items()
    ]
    ds.apply(ds.table("t", *checks))
    ds.sql_on(ds.open(), "INSERT INTO $schema.t (id) VALUES 3")
    audited = ds.audit()
    assert [result(audited, f"{name}_row").failures for name in cases] == [1, 1]


def test_an_upsert_is_proved_after_a_struct_has_gained_a_field(ds):
    ds.create(f"id long, s {PAIR}", mode="upsert", key=["id"])
    ds.append([(1, {"a": 1, "b": 2}), (2, {"a": 3, "b": 4})])
    ds.sql("ALTER TABLE $schema.t ADD COLUMN s.c varchar")
    ds.apply(ds.table("t", mode="upsert", key=["id"]))
    ds.overwrite([(1, {"a": 5, "b": 6, "c": "x"})], ds.open(), "id = 1")
    assert state(ds.audit()) == "PASSED"
    assert ds.publish().publication.tables[0].rows == 1


def test_a_field_that_is_dropped_and_added_again_after_the_audit_is_a_change(ds):
    ds.create(f"id long, s {PAIR}", "expression: {sql: s.b IS NOT NULL}")
    ds.check([(1, {"a": 1, "b": 2})], "b")
    ds.sql("ALTER TABLE $schema.t DROP COLUMN s.b")
    ds.sql("ALTER TABLE $schema.t ADD COLUMN s.b bigint")
    with refused("COLUMNS_CHANGED"):
        ds.publish()
