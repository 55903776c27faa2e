"""Contracts with many columns or checks stay cheap to apply and to monitor."""

import pytest

from harness import Dataset, numbered, refused

MB = 1 << 20
COLUMNS = [{"name": f"c{n}", "type": "int"} for n in range(300)]
CHECKS = [f"not_null: {{column: c{n}}}" for n in range(20)]


@pytest.fixture
def replica(replica, stack):
    """As the shared fixture, but its servers are killed, which is quicker than draining them."""

    def start(**flags):
        server = replica(**flags)
        stack.callback(server.kill)
        return server

    return start


def test_a_wide_tables_checks_are_planned_without_describing_the_plans(cluster, replica, stack):
    db = cluster.create_database()
    cluster.admin.sql(f"ALTER DATABASE {db.settings['dbname']} SET log_statement = 'all'")
    ds = stack.enter_context(Dataset(replica(database_url=db.url).client, db))
    before = cluster.log.stat().st_size
    ds.apply(ds.table("t", *CHECKS, "expression: {sql: c1 > 0}", columns=COLUMNS))
    statements = cluster.log.read_bytes()[before:]
    assert statements.count(b"count(*) FILTER") > len(CHECKS)
    # Each would take time in the square of the columns.
    assert b"EXPLAIN" not in statements


@pytest.mark.parametrize(
    ("check", "words"),
    [
        ("expression: {sql: nowhere > 0}", 'column "nowhere" does not exist'),
        ("expression: {sql: 'c1 > 1) and (false'}", "syntax error"),
        ("expression: {sql: c1 > 1 / 0}", "division by zero"),
        ("accepted_values: {column: c1, values: [nowhere]}", "nowhere"),
    ],
)
def test_a_fault_among_a_wide_tables_checks_has_its_line(ds, check, words):
    text = ds.contract(ds.table("t", columns=COLUMNS)) + "  checks:\n"
    line = text.count("\n") + 8
    text += "".join(f"  - {{{each}}}\n" for each in [*CHECKS[:7], check, *CHECKS[7:]])
    with refused("INVALID_CONTRACT", f"line {line}", "checks[7]", words):
        ds.client.call("ApplyContract", yaml=text)


def test_repeated_scrapes_take_the_memory_of_one(cluster, replica, stack):
    db = cluster.create_database()
    ds = stack.enter_context(Dataset(replica(database_url=db.url).client, db))
    ds.create("id int", *[f"name: c{n}, range: {{column: id, min: '0'}}" for n in range(3000)])
    ds.check(numbered(1))
    server = replica(database_url=db.url)
    assert server.scrape().count("wapgate_check_status{") == 3000
    first = server.peak_memory()
    for _ in range(14):
        server.scrape()
    assert server.peak_memory() - first < 50 * MB
