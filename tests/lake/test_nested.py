"""Nested namespaces, and checks on the fields of structs."""

from harness import refused, result, state

COLUMNS = "id long, route struct<origin:string,leg:struct<km:int,a.b:date>>"


def trip(id, origin, km=1):
    return {"id": id, "route": {"origin": origin, "leg": {"km": km}}}


def test_a_table_in_a_nested_namespace_is_created_published_and_referred_to(ds, lake):
    namespace = f"{ds.schema}.eu.city"
    for inner in ("other", "eu", "eu.city"):
        lake.claim(f"{ds.schema}.{inner}")
    ds.target = lambda table="t": f"{namespace}.{table}"
    lake.create_table(f"{ds.schema}.other.zones", "id long")
    lake.append(f"{ds.schema}.other.zones", [1, 2])
    link = f"relationships: {{columns: [id], to: {ds.schema}.other.zones}}"
    ds.apply(*(ds.table(name, link, columns="id long", target=ds.target(name)) for name in "tu"))
    assert sorted(lake.catalog.list_tables((ds.schema, "eu", "city"))) == [
        (ds.schema, "eu", "city", name) for name in "tu"
    ]
    assert state(ds.run({"t": [1], "u": [2]})) == "PUBLISHED"
    assert (lake.read(ds.target()), lake.read(ds.target("u"))) == ([(1,)], [(2,)])


def test_checks_name_a_struct_s_fields(ds, cli):
    failures = {
        "not_null: {column: route.origin}": 2,
        "not_null: {column: route.leg.a.b}": 5,
        "range: {column: route.leg.km, max: 100}": 1,
        "unique: {columns: [route.origin]}": 1,
        "relationships: {columns: [route.leg.km], to: t, to_columns: [id]}": 1,
    }
    observed = {
        "aggregate: {function: sum, column: route.leg.km, max: 1}": "503",
        "row_count: {max: 1}, group_by: [route.leg.km]": "3",
    }
    checks = [f"{check}, name: c{i}" for i, check in enumerate([*failures, *observed])]
    with refused("INVALID_CONTRACT", "no column 'route.orign'"):
        ds.create(COLUMNS, "not_null: {column: route.orign}")
    ds.create(COLUMNS, *checks, "not_null: {column: route.leg}")
    ds.append([trip(1, "AMS")])

    rows = [trip(2, "AMS"), trip(3, "BER", 500), trip(4, "x"), trip(5, None), {"id": 6}]
    ds.stage(rows)
    batch = ds.audit()
    results = [result(batch, f"c{i}") for i in range(len(checks))]
    assert [each.failures for each in results[: len(failures)]] == [*failures.values()]
    assert [each.observed for each in results[len(failures) :]] == [*observed.values()]
    assert "route.origin" in results[0].sample.columns
    assert (state(batch), result(batch, "not_null_route.leg").failures) == ("REJECTED", 1)
    header, *listed = cli("rows", ds.name, "b", "--csv").stdout.splitlines()
    assert "route.origin" not in header
    assert [line.split(",")[0] for line in listed] == ["2", "3", "4", "5", "6"]


def test_a_parent_that_a_field_refers_to_is_protected(ds):
    link = "relationships: {columns: [route.leg.km], to: p, to_columns: [id]}"
    parents = ds.table("p", columns="id long", mode="replace")
    ds.apply(parents, ds.table("t", link, columns=COLUMNS))
    assert state(ds.run({"p": [1], "t": [trip(1, "AMS")]})) == "PUBLISHED"
    branch = ds.open("c")
    ds.overwrite([2], branch, table="p")
    ds.append([trip(2, "BER", 2)], branch)
    assert result(ds.audit("c"), "orphans").failures == 1
