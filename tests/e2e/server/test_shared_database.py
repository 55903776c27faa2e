"""Gates with different `--schema` share a database, and PostgreSQL keeps them apart."""

import re
from contextlib import ExitStack
from functools import partial

import psycopg
import pytest

from harness import (
    Dataset,
    Server,
    at_once,
    background,
    lines,
    numbered,
    refused,
    state,
    strategy,
    until,
)
from harness.paths import ROOT

# One is the start of the other, which is as long as a name may be.
NAMES = ["sales", "sales_" + "x" * 26]


@pytest.fixture(scope="module")
def shared(cluster):
    return cluster.create_database()


@pytest.fixture(scope="module")
def servers(cluster, shared):
    with ExitStack() as stack:
        started = []
        for name in NAMES:
            role = cluster.create_role()
            cluster.admin.sql(f"GRANT CREATE ON DATABASE {shared.settings['dbname']} TO {role}")
            db = shared.but(user=role)
            server = Server(database_url=db.url, schema=name, sweep_interval="200ms")
            started.append((stack.enter_context(server), db))
        yield started


@pytest.fixture
def gates(servers, stack):
    """A dataset at each gate, under one name."""
    first, second = (stack.enter_context(Dataset(server.client, db)) for server, db in servers)
    second.name = first.name
    return first, second


def staged(ds, name):
    query = "SELECT schemaname || '.' || tablename FROM pg_tables WHERE schemaname = %s"
    return set(ds.db.column(query, [f"{name}_batch_tables"]))


def test_two_gates_publish_roll_back_and_sweep_side_by_side(gates, shared):
    def work(ds, name, start):
        ds.create("id int PRIMARY KEY", "unique: {columns: [id]}", mode="replace")
        with ds.db.connect() as listener:
            listener.execute(f"LISTEN {name}_signals")
            for batch in range(3):
                ds.run(numbered(2 + batch, start), f"b{batch}")
            assert len(list(listener.notifies(timeout=10, stop_after=3))) == 3
        assert ds.call("Diff", batch_id="b2").ByteSize() > 0
        ds.rollback("b2")
        assert ds.ids() == [start, start + 1, start + 2]
        signals = ds.db.column(f"SELECT kind::text FROM {name}.signals ORDER BY generation")
        assert signals == 3 * ["published"] + ["rolled_back"]
        until(lambda: not staged(ds, name), "the undo data to go")
        ds.check(numbered(3, start + 10), "waiting")

    first, second = gates
    for done in at_once(partial(work, first, NAMES[0], 1), partial(work, second, NAMES[1], 100)):
        done.result()

    for ds, other, name in [(first, second, NAMES[1]), (second, first, NAMES[0])]:
        (rows,) = staged(other, name)
        for table in (rows, f"{name}.batches", f"{name}.signals", f"{other.schema}.t"):
            with pytest.raises(psycopg.errors.InsufficientPrivilege):
                ds.sql(f"TABLE {table}")
        with refused("INVALID_CONTRACT", "permission denied"):
            ds.apply(ds.table("t", target=f"{other.schema}.t"))

    # Both batches have the same number.
    first.discard("waiting")
    until(lambda: not staged(first, NAMES[0]), "the discarded rows to go")
    assert (state(second.publish("waiting")), second.ids()) == ("PUBLISHED", [110, 111, 112])
    assert shared.column("SELECT nspname FROM pg_namespace WHERE nspname ~ 'wapgate'") == []


def test_no_gate_waits_for_the_locks_of_another(gates):
    first, second = gates
    for ds in gates:
        ds.create("id int")
    locks = f"""SELECT pg_advisory_xact_lock(hashtext(gate || ' dataset'), hashtext('{first.name}'))
                FROM unnest(ARRAY['wapgate', '{NAMES[0]}']) gate"""
    with first.db.transaction(locks):
        waiting = background(first.run, numbered(1))
        first.db.wait_for_blocked()
        assert state(second.run(numbered(1))) == "PUBLISHED"
    assert state(waiting.result()) == "PUBLISHED"


def test_what_a_user_wrote_is_not_renamed(gates):
    ds = gates[0]
    ds.sql("CREATE TABLE t (id int PRIMARY KEY, note text DEFAULT 'wapgate.default')")
    table = ds.table(
        "t",
        "accepted_values: {column: note, values: [wapgate.a]}, on_fail: quarantine",
        mode="replace",
    )
    table["input"] = {
        "columns": [{"name": "id"}, {"name": "note"}],
        "transform": "SELECT wapgate.id, 'wapgate.' || note AS note FROM {{ input }} wapgate",
    }
    table["max_quarantined"] = "100%"
    ds.apply(table, strategy="swap")
    data = lines("id,note", "1,a", "2,b")
    assert state(ds.trial(ds.contract(table), data)) == "PASSED"
    assert strategy(ds.run(data, "b")) == "SWAP"
    assert len(ds.failed_rows()) == 1
    ds.sql("INSERT INTO t VALUES (3)")
    assert ds.rows() == [(1, "wapgate.a"), (3, "wapgate.default")]


def test_the_gates_own_schemas_follow_its_name(gates):
    ds = gates[1]
    ds.create("id int", dataset={"writer_role": ds.db.settings["user"]})
    schema = ds.send([], open_schema=True).batch.writer_schema
    assert re.fullmatch(NAMES[1] + r"_writer_\d+", schema)
    ds.sql(f"CREATE TABLE {schema}.t AS SELECT 1 AS id")
    ds.audit()
    assert (state(ds.publish()), ds.ids()) == ("PUBLISHED", [1])
    until(lambda: ds.db.value("SELECT to_regnamespace(%s) IS NULL", [schema]), "the schema to go")
    for own in (NAMES[1], f"{NAMES[1]}_batch_tables", schema, "wapgate"):
        with refused("INVALID_CONTRACT", "target"):
            ds.apply(ds.table("t", target=f"{own}.t", columns=[{"name": "id", "type": "int"}]))


@pytest.mark.parametrize(
    ("name", "words"),
    [
        (NAMES[1] + "x", "up to 32"),
        ("Sales", "lower-case"),
        ("sales_batch", "the words batch and writer"),
        ("sales_writer_1", "the words batch and writer"),
        ("public", "a schema of its own"),
        ("order", "keyword"),
    ],
)
def test_a_name_that_would_not_do_is_refused(shared, name, words):
    with pytest.raises(RuntimeError, match=words):
        Server(database_url=shared.url, schema=name)


def test_a_role_that_may_create_no_schema_is_told_what_to_ask_for(cluster, shared, stack):
    role, dbname = cluster.create_role(), shared.settings["dbname"]
    url, advice = shared.but(user=role).url, f"GRANT CREATE ON DATABASE {dbname} TO {role}"
    with pytest.raises(RuntimeError, match=advice):
        Server(database_url=url, schema="hr")

    admin = stack.enter_context(cluster.admin.but(dbname=dbname))
    admin.sql(f"CREATE SCHEMA hr AUTHORIZATION {role}")
    server = stack.enter_context(Server(database_url=url, schema="hr"))
    ds = stack.enter_context(Dataset(server.client, admin))
    ds.sql(f"CREATE TABLE t (id int); GRANT ALL ON t TO {role}")
    ds.sql(f"GRANT USAGE ON SCHEMA {ds.schema} TO {role}")
    with refused("INVALID_CONTRACT", advice):
        ds.apply(ds.table("t"))
    admin.sql(f"CREATE SCHEMA hr_batch_tables; GRANT ALL ON SCHEMA hr_batch_tables TO {role}")
    with refused("INVALID_CONTRACT", "only in a schema of its own role"):
        ds.apply(ds.table("t"))
    admin.sql(f"ALTER SCHEMA hr_batch_tables OWNER TO {role}")
    ds.apply(ds.table("t"))
    assert state(ds.run(numbered(1))) == "PUBLISHED"


STRING = r'(?:R"\((?s:.*?)\)"|"(?:\\.|[^"\\\n])*")'
TOKEN = re.compile(rf"//.*|'(?:\\.|[^'\\\n])'|({STRING}(?:\s*{STRING})*)")
NAMES_SCHEMA = re.compile(r"""wapgate\.(?!v1\.|(snapshot|change|plan|avro)")|'wapgate""")
RENAMES = re.compile(
    r"\b((Query|Run)(Often|Later)?\(|(Query)?Script\(|Defer\(|BeforeCommit\(|OwnSql\("
    r"|QueueForRows\(.*\n?.*,|(QueryAll|QueueAndRead)\([^;]*\{"
    r"|Request [\w:]+\([^;]*return \{|requests\.push_back\(\{)\s*$"
)


def test_all_of_the_gates_sql_follows_the_name():
    """Only OwnSql and a Connection rename the schema, and only in a literal."""
    seen, missed = 0, []
    for path in [*ROOT.glob("server/**/*.[ch]*"), *ROOT.glob("checks/**/*.[ch]*")]:
        text = path.read_text()
        for token in TOKEN.finditer(text):
            if not NAMES_SCHEMA.search(token[1] or ""):
                continue
            constant = re.search(r"char (\w+)\[\] =\s*$", text[: token.start()][-80:])
            for use in re.finditer(rf"\b{constant[1]}\b(?!\[)", text) if constant else [token]:
                seen += 1
                before, after = text[: use.start()], text[use.end() :].lstrip()
                if not (RENAMES.search(before[-400:]) and after[0] in ",)"):
                    missed.append(f"{path.relative_to(ROOT)}:{len(before.splitlines())}")
    assert seen > 100 and missed == []
