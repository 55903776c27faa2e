"""Listing many or wide offending rows takes linear work and little of the server's memory."""

import pytest

from harness import Dataset, at_once, lines, numbered, pb, refused, until

MB = 1 << 20
ROWS, PAGE = 2000, 50
EVERY_ROW = "sql: {query: 'SELECT * FROM {{ table }}'}"
ORPHANS = "relationships: {columns: [id], to: $schema.parent}"
NEGATIVE = "range: {column: id, max: '0'}"


@pytest.fixture
def replica(replica, stack):
    """As the shared fixture, but its servers are killed, which is quicker than draining them."""

    def start(**flags):
        server = replica(**flags)
        stack.callback(server.kill)
        return server

    return start


def ids(pages):
    return [int(row.values[0].text_value) for page in pages for row in page.rows]


def page(ds, token="", size=2):
    return ds.call("ListFailedRows", batch_id="b", page_token=token, page_size=size)


def stores(ds):
    """The tables in which the dataset's listings keep their offenders."""
    kept = ds.db.staged_tables(ds.name).values()
    return [table for tables in kept for table in tables if table.endswith("_offenders")]


def tuples_read(db):
    """From staged and quarantined rows. A session reports its counts when it ends."""
    others = """SELECT count(*) FROM pg_stat_activity
                WHERE datname = current_database() AND application_name = 'wapgate-server'"""
    until(lambda: db.value(others) == 0, "the server's sessions to end")
    return db.value("""SELECT (SELECT sum(pg_stat_get_tuples_returned(oid)) FROM pg_class
                       WHERE relnamespace::regnamespace::text ~ '^wapgate_batch'
                          OR relname ~ '^quarantined')""")


def test_a_listing_reads_each_row_a_few_times(cluster, replica):
    cluster.admin.skip_before(15)  # Older ones report their counts late.
    db = cluster.create_database()
    kinds = {
        "condition": (NEGATIVE, {}),
        "join": ("unique: {columns: [same]}, scope: batch", {}),
        "query": (EVERY_ROW, {}),
        "quarantined": (f"{NEGATIVE}, on_fail: quarantine", {}),
        "all": (NEGATIVE, {"all": True}),
    }
    server = replica(database_url=db.url)
    datasets = {kind: Dataset(server.client, db) for kind in kinds}
    for kind, ds in datasets.items():
        ds.create("id int, same int DEFAULT 1", kinds[kind][0])
        ds.check(numbered(ROWS), "b")
        ds.db.close()
    server.kill()

    reads = {}
    for kind, ds in datasets.items():
        before = tuples_read(db)
        server = replica(database_url=db.url)
        pages = ds.through(server.client).pages(
            "ListFailedRows", batch_id="b", page_size=PAGE, **kinds[kind][1]
        )
        assert sorted(ids(pages)) == list(range(1, ROWS + 1)), kind
        server.kill()
        reads[kind] = (tuples_read(db) - before) / ROWS
    assert all(0 < each <= 8 for each in reads.values()), reads


def test_a_querys_values_come_back_as_postgresql_prints_them(ds):
    query = """SELECT id, v, id > 1 AS big, ARRAY[v] AS list FROM {{ table }}"""
    ds.create("id int, v text", f'sql: {{query: "{query}"}}')
    values = ['a,"b"', "", None, "\\", '""', " (é) ", "NULL", "a\nb"]
    rows = [
        {"values": [{"text_value": str(n)}, {} if v is None else {"text_value": v}]}
        for n, v in enumerate(values)
    ]
    ds.check(pb.RowBlock(columns=["id", "v"], rows=rows), "b")
    wanted = [
        [str(n), v, "t" if n > 1 else "f", ds.db.value("SELECT ARRAY[%s::text]::text", [v])]
        for n, v in enumerate(values)
    ]
    for size in (3, 100):
        assert wanted == [
            [each.text_value if each.HasField("text_value") else None for each in row.values]
            for row in ds.failed_rows(page_size=size)
        ]


@pytest.fixture
def orphans(ds):
    """A batch of the ids 1 to 9, none of which has its parent."""
    ds.sql("CREATE TABLE parent (id int)")
    ds.create("id int", ORPHANS)
    ds.check(numbered(9), "b")
    return ds


def test_a_glance_stores_nothing_and_a_discard_drops_the_store(orphans, cli):
    assert "There are more" in cli("rows", orphans.name, "b", "--limit", "3").stderr
    assert stores(orphans) == []
    assert len(orphans.failed_rows(page_size=2)) == 9
    assert len(stores(orphans)) == 1
    orphans.discard()
    until(lambda: not stores(orphans), "the sweep")


def test_a_listing_goes_on_elsewhere_and_after_the_store_is_lost(orphans, replica):
    second = page(orphans, page(orphans).next_page_token)
    third = page(orphans.through(replica().client), second.next_page_token)
    orphans.sql(f"TRUNCATE {stores(orphans)[0]}")  # as a crash does
    fourth = page(orphans, third.next_page_token)
    orphans.audit()
    fifth = page(orphans, fourth.next_page_token)
    assert ids([second, third, fourth, fifth]) == [3, 4, 5, 6, 7, 8, 9]


def test_a_new_listing_sees_what_has_changed_and_waits_for_no_dump(orphans):
    listings = at_once(*[lambda: orphans.failed_rows(page_size=2)] * 3)
    assert [len(each.result()) for each in listings] == [9, 9, 9]
    orphans.sql("INSERT INTO parent VALUES (5), (8)")
    with orphans.db.transaction(f"LOCK {stores(orphans)[0]} IN ACCESS SHARE MODE"):
        pages = orphans.pages("ListFailedRows", batch_id="b", page_size=2, deadline=10)
        assert ids(pages) == [1, 2, 3, 4, 6, 7, 9]


def test_default_privileges_do_not_reach_the_store(orphans, reader):
    role = reader.settings["user"]
    orphans.sql(f"ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO {role}")
    try:
        orphans.failed_rows(page_size=2)
    finally:
        orphans.sql(f"ALTER DEFAULT PRIVILEGES REVOKE SELECT ON TABLES FROM {role}")
    may_read = "SELECT has_table_privilege(%s, %s, 'SELECT')"
    assert not orphans.db.value(may_read, [role, stores(orphans)[0]])


def test_a_check_cannot_write_while_its_offenders_are_stored(ds):
    ds.sql("CREATE TABLE log (id int)")
    function = "CREATE OR REPLACE FUNCTION f() RETURNS bool LANGUAGE sql AS '{} SELECT true'"
    ds.sql(function.format(""))
    ds.create("id int", "sql: {query: 'SELECT * FROM {{ table }} WHERE $schema.f()'}")
    ds.check(numbered(9), "b")
    token = page(ds).next_page_token
    ds.sql(function.format(f"INSERT INTO {ds.schema}.log VALUES (1);"))
    with refused("DATABASE_REFUSED", "may only read"):
        page(ds, token)
    assert ds.rows("log") == []


def wide(ds, megabytes, *checks):
    """Creates a table whose rows are each this large, though a file has only their ids."""
    ds.create(f"id int, v text DEFAULT repeat('x', {megabytes * MB})", *checks)


@pytest.mark.parametrize(
    ("check", "fields"),
    [
        (NEGATIVE, {}),
        (NEGATIVE, {"all": True}),
        (EVERY_ROW, {}),
        (f"{NEGATIVE}, on_fail: quarantine", {}),
    ],
    ids=["condition", "all", "query", "quarantined"],
)
def test_a_page_of_wide_rows_takes_little_memory(ds, replica, check, fields):
    wide(ds, 1, check)
    ds.check(numbered(40), "b")
    server = replica()
    before = server.peak_memory()
    first = ds.through(server.client).call("ListFailedRows", batch_id="b", **fields)
    assert first.rows and first.next_page_token
    assert server.peak_memory() - before < 40 * MB


def test_samples_of_wide_rows_take_little_memory(ds, replica):
    wide(ds, 1, *[f"name: c{n}, {NEGATIVE}" for n in range(16)])
    server = replica()
    before = server.peak_memory()
    batch = ds.through(server.client).check(numbered(5))
    assert [len(each.sample.rows) for each in batch.audit.results] == [5] * 16
    assert server.peak_memory() - before < 40 * MB


def test_a_lack_of_memory_is_not_blamed_on_the_database(ds, replica):
    wide(ds, 30, "range: {column: id, min: '0'}")
    ds.check(lines("id", 1), "b")
    server = replica()
    capped = ds.through(server.client)
    capped.get()
    server.cap_memory(45 * MB)
    with refused("OVERLOADED", "out of memory"):
        capped.call("ListFailedRows", batch_id="b", all=True)
    assert capped.get().batch_id == "b"
