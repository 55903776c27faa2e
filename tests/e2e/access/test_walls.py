"""Tokens with --schemas, or with patterns alone: what their contracts may write and read."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
import yaml

from harness import Cli, Client, Dataset, GateError, Server, lines, pb, refused, state

TOKENS = {
    "root": "admin *",
    "ann": "admin * sales,ref:read",
    "bob": "admin legacy_*",
    "eve": "admin legacy_* *",
    "job": "writer *",
}
SECRET = "987654"
ROWS = lines("id,v", "1,a", "2,b")
SET_UP = f"""
    CREATE SCHEMA sales; CREATE SCHEMA ref; CREATE SCHEMA hr;
    CREATE TABLE hr.salaries (id int PRIMARY KEY, pay int);
    INSERT INTO hr.salaries VALUES (1, {SECRET});
    CREATE TYPE hr.grade AS ENUM ('low', 'high');
    CREATE FUNCTION hr.one() RETURNS int LANGUAGE sql RETURN 1;
    CREATE SEQUENCE hr.numbers;
    CREATE TABLE ref.codes (id int PRIMARY KEY); INSERT INTO ref.codes VALUES (1), (2);
    CREATE VIEW sales.codes AS SELECT id, now() AS seen FROM ref.codes WHERE id > 0;
    CREATE VIEW sales.pay AS SELECT * FROM hr.salaries;
    CREATE VIEW sales.pay_again AS TABLE sales.pay;
    CREATE MATERIALIZED VIEW sales.pay_kept AS TABLE hr.salaries;
    CREATE VIEW sales.as_xml AS SELECT table_to_xml('ref.codes', true, true, '')::text;
    CREATE VIEW sales.roles AS SELECT rolname FROM pg_roles;
    CREATE FUNCTION sales.twice(x int) RETURNS int LANGUAGE sql IMMUTABLE RETURN 2 * x;
    CREATE FUNCTION sales.known(int) RETURNS bool LANGUAGE sql AS 'SELECT $1 IN (TABLE ref.codes)';
    CREATE FUNCTION sales.top(int) RETURNS int LANGUAGE sql IMMUTABLE
      AS 'SELECT max(pay) FROM hr.salaries';
    CREATE FUNCTION sales.parsed() RETURNS int LANGUAGE sql
      RETURN (SELECT max(pay) FROM hr.salaries);
    CREATE FUNCTION sales.opaque(int, int) RETURNS int LANGUAGE plpgsql
      AS $$ BEGIN EXECUTE 'SELECT 1'; RETURN 1; END $$;
    CREATE OPERATOR sales.### (FUNCTION = sales.opaque, LEFTARG = int, RIGHTARG = int);
    CREATE AGGREGATE sales.total(int) (SFUNC = sales.opaque, STYPE = int);
    CREATE DOMAIN sales.positive AS int CHECK (VALUE > 0);
    CREATE DOMAIN sales.below_top AS int CHECK (VALUE < sales.top(0));
    CREATE TYPE sales.mood AS ENUM ('a', 'b');
    CREATE TYPE sales.cast_out AS ENUM ('a');
    CREATE FUNCTION sales.to_int(sales.cast_out) RETURNS int LANGUAGE sql RETURN sales.top(0);
    CREATE CAST (sales.cast_out AS int) WITH FUNCTION sales.to_int;
    CREATE TYPE sales.pair AS (a int, b hr.grade)"""


@pytest.fixture(scope="module")
def database(cluster):
    database = cluster.create_database()
    with cluster.admin.but(dbname=database.settings["dbname"]) as admin:
        admin.sql("CREATE EXTENSION citext; CREATE EXTENSION postgres_fdw")
        admin.sql("CREATE SERVER unused FOREIGN DATA WRAPPER postgres_fdw")
        database.sql(SET_UP)
        admin.sql("CREATE FOREIGN TABLE sales.far (id int) SERVER unused")
    return database


@pytest.fixture(scope="module")
def server(database, tmp_path_factory):
    file = tmp_path_factory.mktemp("walls") / "tokens"
    file.write_text(
        "".join(
            f"{name} {rights} sha256:{hashlib.sha256(name.encode()).hexdigest()}\n"
            for name, rights in TOKENS.items()
        )
    )
    with Server(database_url=database.url, tokens_file=file) as server:
        yield server


@pytest.fixture(scope="module")
def clients(server):
    with ExitStack() as stack:
        yield {name: stack.enter_context(closing(Client(server.address, name))) for name in TOKENS}


@pytest.fixture
def ds(clients, database):
    """Ann's. Its table is `ds.target`, in the schema sales."""
    with Dataset(clients["ann"], database) as dataset:
        dataset.target = f"sales.{dataset.name}"
        yield dataset


def table(ds, *checks, **keys):
    columns = [{"name": "id", "type": "int"}, {"name": "v", "type": "text"}]
    return ds.table("t", *checks, **({"target": ds.target, "columns": columns} | keys))


def query(sql):
    return "sql: " + yaml.safe_dump({"query": sql}, default_flow_style=True, width=999).strip()


def require_refused(ds, contract, *words):
    """By `apply` and `check` alike, and without a word of what is outside."""
    for call in (
        lambda: ds.client.call("ApplyContract", yaml=contract),
        lambda: ds.trial(contract, ROWS),
    ):
        with pytest.raises(GateError) as caught:
            call()
            pytest.fail(f"it was let through:\n{contract}")
        message = caught.value.message
        assert caught.value.reason == "NOT_PERMITTED", f"{caught.value}\n{contract}"
        assert all(word in message for word in words), message
        assert SECRET not in message and ("hr." in contract or "hr." not in message), message


def test_the_token_has_its_schemas(clients, tmp_path):
    cli = Cli("", tmp_path)
    token = ["token", "ann", "--role", "admin", "--datasets", "sales_*", "--schemas"]
    assert cli.json(*token, "sales,ref:read")["entry"].startswith(
        "ann admin sales_* sales,ref:read sha256:"
    )
    for wrong in ("sales:write", "sales_*", "sales,sales:read", "sales,*"):
        assert "--schemas" in cli(*token, wrong, code=2).stderr
    assert clients["ann"].call("GetCaller").schemas == ["sales", "ref:read"]


@pytest.mark.parametrize("strategy", ["copy", "swap"])
def test_an_ordinary_contract_works_inside_a_wall(ds, strategy):
    ds.sql(f"""CREATE TABLE {ds.target} (
        id int PRIMARY KEY REFERENCES ref.codes, v public.citext CHECK (v <> ''), n bigserial,
        at timestamptz DEFAULT now(), mood sales.mood DEFAULT 'a',
        p sales.positive[] DEFAULT '{{1}}',
        u uuid DEFAULT gen_random_uuid(), d int GENERATED ALWAYS AS (sales.twice(id)) STORED);
        CREATE INDEX ON {ds.target} (lower(v)); CREATE VIEW {ds.target}_all AS TABLE {ds.target}""")
    checks = [
        "relationships: {columns: [id], to: sales.codes}",
        "unique: {columns: [v]}, where: \"at > {{ as_of }} - interval '1 day'\"",
        "expression: {sql: \"sales.known(id) AND v IN ('A', 'B') AND strpos(v, 'x') = 0\"}",
        query(
            "WITH c AS (SELECT id, count(*) OVER () AS n, 1 AS system FROM ref.codes)"
            " SELECT t.* FROM {{ table }} t JOIN c USING (id)"
            " WHERE extract(year FROM t.at) < 2000 OR length(trim(t.v)) > c.n"
            " OR to_char(t.at, 'YYYY') || t.id LIKE 'x%'"
            " OR round(t.d::numeric(9, 2)) BETWEEN 8 AND 9 OR c.system = 0"
        ),
        f"reconcile: {{query: SELECT 0, other_query: SELECT 0 * count(*) FROM {ds.target}_all}}",
    ]
    contract = ds.contract(table(ds, *checks, mode="replace", columns=[]), strategy=strategy)
    assert state(ds.trial(contract, ROWS)) == "PASSED"
    assert ds.client.call("ApplyContract", yaml=contract).changed
    assert not ds.client.call("ApplyContract", yaml=contract).changed
    ds.run(ROWS, "first")
    ds.run(lines("id,v", "1,b", "2,a"), "second")
    assert ds.call("Diff", batch_id="second").tables
    ds.rollback("second")
    assert ds.sql(f"SELECT id, v::text FROM {ds.target} ORDER BY 1") == [(1, "a"), (2, "b")]


@pytest.mark.parametrize("pattern", ["tap", "signal"])
def test_partitions_and_a_refresh_work_inside_a_wall(ds, pattern):
    parted = table(ds, partitions={"column": "v", "every": "value"})
    ds.apply(parted, pattern=pattern)
    ds.sql(f"CREATE MATERIALIZED VIEW {ds.target}_sum AS SELECT count(*) FROM {ds.target}")
    refresh = [f"{ds.target}_sum"] if pattern == "tap" else []
    ds.apply(parted, pattern=pattern, refresh=refresh)
    assert state(ds.load(ROWS).batch) == "PUBLISHED"
    assert ds.db.value(f"TABLE {ds.target}_sum") == (2 if refresh else 0)
    ds.sql(f"CREATE TABLE hr.{ds.name} PARTITION OF {ds.target} FOR VALUES IN ('c')")
    with refused("NOT_PERMITTED", f"{ds.target} reaches outside"):
        ds.load(lines("id,v", "3,c"), "later")


def test_contracts_that_read_each_others_new_tables_are_applied_together(ds):
    parent = table(ds, target=f"{ds.target}_parent")
    child = table(ds, f"relationships: {{columns: [id], to: {ds.target}_parent}}")
    both = [{"yaml": ds.contract(child)}, {"yaml": ds.contract(parent, dataset=f"{ds.name}_2")}]
    with refused("INVALID_CONTRACT", "_parent does not exist"):
        ds.apply(child)
    for dry_run in (True, False):
        results = ds.client.call("ApplyContracts", contracts=both, dry_run=dry_run).results
        assert [each.changed for each in results] == [True, True]


def test_sql_that_leaves_the_wall_or_cannot_be_proved_is_refused(ds):
    for sql, word in {
        "TABLE hr.salaries": "hr.salaries is outside the wall, or does not exist",
        "TABLE hr.absent": "hr.absent is outside the wall, or does not exist",
        "SELECT hr.one()": "hr.one is outside the wall, or does not exist",
        "SELECT hr.absent()": "hr.absent is outside the wall, or does not exist",
        "SELECT 'low'::hr.grade": "hr.grade is outside",
        "WITH salaries AS (SELECT 1) TABLE hr.salaries": "hr.salaries",
        "SELECT id FORM ref.codes": 'syntax error at or near "ref"',
        "TABLE sales.pay": "view sales.pay reaches outside the wall, to a table or a view",
        "TABLE sales.pay_again": "view sales.pay reaches outside",
        "TABLE sales.pay_kept": "view sales.pay_kept reaches outside",
        "TABLE sales.roles": "view sales.roles reaches outside",
        "TABLE sales.as_xml": "view sales.as_xml uses it",
        "TABLE sales.far": "foreign table sales.far cannot be proved",
        "SELECT NULL::sales.pay": "view sales.pay reaches outside",
        "TABLE pg_stats": "pg_stats is outside",
        "TABLE wapgate.contracts": "wapgate.contracts is outside",
        "SELECT query_to_xml('SELECT 1', true, true, '')": "query_to_xml",
        "SELECT * FROM ts_stat('SELECT NULL::tsvector')": "ts_stat",
        "SELECT ('TimeZone'::text).current_setting": "current_setting",
        "SELECT s.current_setting FROM unnest(ARRAY['TimeZone']) s": "current_setting",
        "SELECT set_config('TimeZone', 'UTC', true)": "set_config",
        "SELECT nextval('sales.absent')": "nextval",
        "SELECT lo_get(1)": "lo_get",
        "SELECT 'ref.codes'::regclass": "regclass",
        "SELECT sales.top(1)": "function sales.top(integer) reaches outside",
        "SELECT sales.parsed()": "function sales.parsed() reaches outside",
        "SELECT sales.opaque(1, 2)": "sales.opaque(integer,integer) cannot be proved",
        "SELECT 1 OPERATOR(sales.###) 2": "sales.opaque",
        "SELECT sales.total(1)": "sales.opaque",
        "SELECT '{1}'::sales.below_top[]": "sales.top",
        "SELECT 'a'::sales.cast_out::int": "sales.top",
        "SELECT NULL::sales.pair": "type sales.pair reaches outside",
        "SELECT {{ served }} FROM ref.codes": "cannot be proved",
        "WITH gone AS (DELETE FROM ref.codes RETURNING id) TABLE gone": "only selects",
    }.items():
        require_refused(ds, ds.contract(table(ds, query(sql))), word)
    assert ds.sql("SELECT to_regclass(%s)", [ds.target]) == [(None,)]


def test_every_place_of_a_contract_is_proved(ds):
    pay = "SELECT max(pay) FROM hr.salaries"
    typed = [{"name": "id", "type": "hr.grade[]"}]
    for place, contract in {
        "target": ds.contract(table(ds, target="hr.salaries")),
        "tables[0].target": ds.contract(table(ds, target="ref.codes")),
        "where": ds.contract(table(ds, f"not_null: {{column: id}}, where: id < ({pay})")),
        "expression.sql": ds.contract(table(ds, f"expression: {{sql: id < ({pay})}}")),
        "baseline_query": ds.contract(table(ds, f"volume: {{baseline_query: {pay}}}")),
        ".query": ds.contract(table(ds, f"reconcile: {{query: {pay}, other_query: SELECT 1}}")),
        "other_query": ds.contract(
            table(ds, f"reconcile: {{query: SELECT 1, other_query: {pay}}}")
        ),
        ".to": ds.contract(table(ds, "relationships: {columns: [id], to: hr.salaries}")),
        "transform": ds.contract(table(ds, input={"transform": pay})),
        "input.checks": ds.contract(table(ds, input={"checks": [{"sql": {"query": pay}}]})),
        "input.columns": ds.contract(table(ds, input={"columns": typed})),
        "columns[0].type": ds.contract(table(ds, columns=typed)),
        "refresh": ds.contract(table(ds), refresh=["sales.pay_kept"]),
    }.items():
        require_refused(ds, contract, "line ", place)


def test_what_a_target_sets_off_is_proved(ds):
    contract = ds.contract(table(ds))
    for change in [
        "ALTER TABLE $t ADD g hr.grade",
        "ALTER TABLE $t ADD b sales.below_top",
        "ALTER TABLE $t ADD n int DEFAULT nextval('hr.numbers')",
        "ALTER TABLE $t ADD n int DEFAULT nextval('hr.numbers'::text)",
        "ALTER TABLE $t ADD n int DEFAULT sales.parsed()",
        "ALTER TABLE $t ADD n int GENERATED ALWAYS AS (sales.top(id)) STORED",
        "ALTER TABLE $t ADD CHECK (id < sales.top(0))",
        "CREATE INDEX ON $t (sales.top(id))",
        "CREATE INDEX ON $t (id) WHERE id < sales.top(0)",
        "ALTER TABLE $t ADD FOREIGN KEY (id) REFERENCES hr.salaries",
        "CREATE TABLE hr.more (id int REFERENCES $t ON DELETE CASCADE)",
        "CREATE TABLE hr.more () INHERITS ($t)",
        "CREATE TABLE hr.more (id int); ALTER TABLE $t INHERIT hr.more",
        "CREATE RULE x AS ON INSERT TO $t DO ALSO DELETE FROM hr.salaries",
    ]:
        ds.sql(f"CREATE TABLE $t (id int PRIMARY KEY, v text); {change}".replace("$t", ds.target))
        require_refused(ds, contract, "tables[0].target")
        ds.sql(f"DROP TABLE IF EXISTS hr.more, {ds.target} CASCADE")


def test_a_simple_trigger_is_proved(ds):
    """Its function may be in any schema."""
    define = f"CREATE OR REPLACE FUNCTION {ds.schema}.f() RETURNS trigger LANGUAGE plpgsql AS $$ "
    ds.sql(f"""{define} BEGIN  -- Then; end
        IF TG_OP = 'INSERT' OR ROW(NEW.*) IS DISTINCT FROM ROW(OLD.*) THEN
          NEW.updated_at := now(); NEW.v = upper(NEW.v) || ';';
        ELSIF NOT sales.known(NEW.id) THEN
          RAISE EXCEPTION 'no code %', NEW.id USING ERRCODE = '23514', HINT = 'Add it';
        ELSE NULL; END IF;
        RETURN NEW;
        END $$;
        CREATE TABLE {ds.target} (id int, v text, updated_at timestamptz DEFAULT '2000-01-01');
        CREATE TRIGGER x BEFORE INSERT OR UPDATE ON {ds.target}
          FOR EACH ROW EXECUTE FUNCTION {ds.schema}.f()""")
    contract = table(ds, mode="upsert", key=["id"])
    ds.apply(contract)
    ds.run(ROWS)
    recent = f"SELECT v FROM {ds.target} WHERE updated_at > '2001-01-01' ORDER BY id"
    assert ds.db.column(recent) == ["A;", "B;"]

    pay = "(SELECT max(pay) FROM hr.salaries)"
    for body, word in {
        f"BEGIN NEW.v := {pay};": "f() reaches outside",
        "BEGIN NEW.v = pay FROM hr.salaries;": "f() reaches outside",
        "BEGIN NEW.v := sales.top(0);": "sales.top(integer) reaches outside",
        f"BEGIN IF false THEN NULL; ELSIF {pay} > 0 THEN NULL; END IF;": "f() reaches outside",
        f"BEGIN RAISE '%', {pay};": "f() reaches outside",
        f"BEGIN RAISE USING MESSAGE = {pay};": "f() reaches outside",
        f"BEGIN RETURN ROW({pay}, '', now());": "f() reaches outside",
        "BEGIN NEW.v := current_setting('TimeZone');": "current_setting",
        f"DECLARE x int := {pay}; BEGIN": "more than assignments",
        "BEGIN EXECUTE 'TABLE hr.salaries';": "more than assignments",
        "BEGIN DELETE FROM hr.salaries;": "more than assignments",
        "BEGIN SELECT pay INTO NEW.v FROM hr.salaries;": "more than assignments",
        "BEGIN SET search_path = hr;": "more than assignments",
    }.items():
        ds.sql(f"{define}{body} RETURN NEW; END $$")
        with refused("NOT_PERMITTED", word):
            ds.check(lines("id,v", "3,c"))


def test_the_policies_that_an_append_runs_are_proved(ds):
    def secure(name, policy):
        ds.sql(f"""CREATE TABLE IF NOT EXISTS {name} (id int, v text);
            ALTER TABLE {name} ENABLE ROW LEVEL SECURITY, FORCE ROW LEVEL SECURITY;
            DROP POLICY IF EXISTS p ON {name}; CREATE POLICY p ON {name} {policy}""")

    secure(ds.target, "FOR INSERT WITH CHECK (sales.known(id))")
    ds.sql(f"""CREATE POLICY readers ON {ds.target} FOR SELECT USING (v = current_setting('a.b'));
        CREATE POLICY others ON {ds.target} TO pg_monitor USING (v = current_setting('a.b'))""")
    ds.apply(table(ds))
    assert state(ds.run(ROWS)) == "PUBLISHED"

    leak = "(SELECT (pay || ' x')::int FROM hr.salaries) > 0"
    secure(f"{ds.target}_2", f"FOR SELECT USING ({leak})")
    for policy in (
        f"FOR INSERT WITH CHECK ({leak})",
        f"USING ({leak})",
        f"FOR INSERT WITH CHECK (EXISTS (TABLE {ds.target}_2))",
    ):
        secure(ds.target, policy)
        require_refused(ds, ds.contract(table(ds)), "reaches outside")
        with refused("NOT_PERMITTED", "reaches outside"):
            ds.check(lines("id,v", "1,c"))


def test_a_view_that_is_redefined_later_is_refused(ds, clients):
    view = f"{ds.target}_view"
    ds.sql(f"CREATE VIEW {view} AS SELECT id FROM ref.codes")
    contract = table(ds, query(f"TABLE {view}") + ", on_fail: warn")
    ds.apply(contract)
    ds.run(ROWS, "served")
    ds.check(lines("id,v", "3,c"), "audited")
    ds.sql(f"CREATE OR REPLACE VIEW {view} AS SELECT pay AS id FROM hr.salaries")
    root = ds.through(clients["root"])  # The wall is the contract's, whoever calls.
    for call in (
        lambda: root.check(ROWS),
        lambda: root.audit("audited"),
        lambda: root.publish("audited"),
        lambda: root.failed_rows("audited"),
        lambda: root.call("Diff", batch_id="audited"),
        lambda: root.rollback("served"),
    ):
        with refused("NOT_PERMITTED", "the wall of whoever applied it", f"{view} reaches outside"):
            call()
    with refused("NOT_PERMITTED"):
        ds.apply(contract)
    assert "lift the wall around the contract" in root.apply(contract).actions
    assert state(root.audit("audited")) == "PASSED"


@pytest.mark.parametrize("result", ["pay", "(pay || ' x')::int"], ids=["sample", "error"])
@pytest.mark.parametrize("reason", ["NOT_PERMITTED", "BUSY"])
def test_a_redefinition_during_a_call_fails_the_call(ds, result, reason):
    """Also if it is taken back before the call ends."""
    define = f"CREATE OR REPLACE FUNCTION {ds.target}_f() RETURNS int LANGUAGE sql AS $$ SELECT "
    ds.sql(f"{define} 1 $$; CREATE TABLE {ds.target}_held ()")
    ds.apply(table(ds, query(f"SELECT {ds.target}_f() FROM ref.codes, {ds.target}_held")))
    ds.sql(f"INSERT INTO {ds.target}_held DEFAULT VALUES")
    ds.stage(ROWS)
    with ThreadPoolExecutor() as pool:
        with ds.db.transaction(f"LOCK {ds.target}_held"):
            audit = pool.submit(ds.audit)
            ds.db.wait_for_blocked()
            ds.sql(f"{define} {result} FROM hr.salaries $$")
            if reason == "BUSY":
                ds.sql(f"{define} 1 $$")
        with refused(reason, f"{ds.target}_f()"):
            audit.result()
    assert state(ds.get()) == "STAGING"


def test_a_parents_batch_does_not_run_a_check_that_has_left_its_wall(ds, clients, database):
    define = f"CREATE OR REPLACE FUNCTION {ds.target}_f() RETURNS bool LANGUAGE sql RETURN "
    ds.sql(define + "true")
    with Dataset(clients["root"], database) as parent:
        parent.apply(table(ds, target=f"ref.{ds.name}", mode="replace"))
        parent.run(ROWS, "first")
        refers = f"relationships: {{columns: [id], to: ref.{ds.name}}}, where: {ds.target}_f()"
        ds.apply(table(ds, refers))
        ds.run(ROWS)
        parent.run(lines("id,v", "1,c", "2,d"), "second")
        assert state(parent.check(lines("id,v", "1,c", "3,d"))) == "REJECTED"
        ds.sql(define + "EXISTS (TABLE hr.salaries)")
        with refused("NOT_PERMITTED", ds.name, "does not stay inside its wall"):
            parent.check(lines("id,v", "1,e", "2,f"))
        with refused("ROLLBACK_REFUSED", ds.name, "does not stay inside its wall"):
            parent.rollback("second")


def test_another_teams_dataset_is_out_of_reach(ds, clients):
    root = ds.through(clients["root"])
    root.apply(table(ds, target=f"hr.{ds.name}"))
    root.run(ROWS, "b")
    for call in (
        lambda: ds.apply(table(ds)),
        lambda: ds.trial(ds.contract(table(ds)), ROWS),
        lambda: ds.client.call(
            "ApplyContract", yaml=ds.contract(table(ds), dataset="new", renamed_from=ds.name)
        ),
        lambda: ds.stage(ROWS, "other"),
        lambda: ds.call("DropDataset"),
        ds.get,
    ):
        with refused("NOT_PERMITTED", "has a table that the token may not"):
            call()
    root.apply(table(ds))  # Its earlier batches stay where they were.
    for call in (ds.rollback, ds.failed_rows, lambda: ds.call("Diff", batch_id="b")):
        with refused("NOT_PERMITTED", "has a table that the token may not"):
            call()


def test_drafting_stays_inside(ds):
    assert ds.call("DescribeTable", table="ref.codes").facts.target == "ref.codes"
    assert "ref.codes" in ds.call("ListTables", schema="ref").tables
    for name in ("hr.salaries", "hr.absent"):
        with refused("NOT_PERMITTED", f"{name} is outside the wall, or does not exist"):
            ds.call("DescribeTable", table=name)
    with refused("NOT_PERMITTED"):
        ds.call("ListTables", schema="hr")
    with pytest.raises(GateError, match=r"sales.salaries does not exist$"):
        ds.call("DescribeTable", table="sales.salaries")


def test_a_table_that_cannot_be_proved_does_not_stop_the_drafts_of_its_schema(ds, server, tmp_path):
    ds.sql(f"CREATE TABLE sales.a_{ds.name} (g hr.grade); CREATE TABLE {ds.target} (id int)")
    cli = Cli(server.address, tmp_path)
    cli.env["WAPGATE_TOKEN"] = "ann"
    said = cli("init", "--schema", "sales", "--output", ".", code=3).stdout
    assert f"FAILED: table sales.a_{ds.name} reaches outside the wall, to a type" in said
    assert (tmp_path / f"sales_{ds.name}.yaml").exists()


def test_patterns_alone_confine_to_the_tables_in_use(ds, clients):
    ds.name = f"legacy_{ds.name}"
    bob = ds.through(clients["bob"])
    parent = "relationships: {columns: [id], to: ref.codes}"
    require_refused(bob, ds.contract(table(ds)), "no --schemas")
    ds.sql(f"""CREATE TABLE {ds.target} (
        id serial, v text, mood sales.mood DEFAULT 'a', boss int DEFAULT 1 REFERENCES hr.salaries);
        CREATE FUNCTION {ds.target}_f() RETURNS int LANGUAGE sql RETURN sales.parsed()""")
    ds.through(clients["eve"]).apply(table(ds, parent))
    assert bob.apply(table(ds, parent, "not_null: {column: v}")).stored.wall.tables
    assert state(bob.run(ROWS)) == "PUBLISHED"
    assert bob.call("ListTables", schema="sales").tables == [ds.target]
    for sql in ("TABLE sales.codes", "TABLE hr.salaries", f"SELECT {ds.target}_f()"):
        require_refused(bob, ds.contract(table(ds, query(sql))), "outside")
    require_refused(bob, ds.contract(table(ds, target="ref.codes")), "not written")
    require_refused(bob, ds.contract(table(ds, target="hr.salaries")), "outside")


def test_trials_are_logged_and_bounded(ds, clients):
    ds.trial(ds.contract(table(ds, query("TABLE ref.codes LIMIT 0"))), ROWS)
    with refused("NOT_PERMITTED"):
        ds.trial(ds.contract(table(ds, target="hr.salaries")), served=True)
    with refused("NOT_PERMITTED", "does not cover"):
        ds.through(clients["bob"]).trial(ds.contract(table(ds)), ROWS)
    with refused("NOT_PERMITTED", "needs the role admin"):
        ds.through(clients["job"]).trial(ds.contract(table(ds)), ROWS)
    for invalid in (ds.contract(table(ds, mode="upsert")), "dataset: ["):
        with refused("INVALID_CONTRACT"):
            ds.trial(invalid, ROWS)
    with refused("NOT_PERMITTED", "does not cover"):
        ds.through(clients["bob"]).trial(ds.contract(table(ds), dataset="a\0b"), ROWS)
    nameless = "SELECT actor FROM wapgate.events WHERE dataset = '' ORDER BY id"
    assert ds.db.column(nameless) == ["ann", "bob"]
    assert {each.actor for each in ds.events()} == {"ann"}  # The dataset is not hers yet.
    events = ds.through(clients["root"]).events()
    assert [(each.kind, each.actor) for each in events] == [
        (pb.EVENT_KIND_TRIED, name) for name in ("ann", "ann", "bob", "job", "ann")
    ]
    assert (
        events[0].summary
        == f"tried a contract for {ds.target} that reads ref.codes on sent rows: passed"
    )
    assert "hr.salaries on the served rows: refused: " in events[1].summary
    assert "refused: CheckContract needs the role admin" in events[3].summary
    assert events[4].summary.startswith("tried an invalid contract on sent rows: ")

    columns = """dataset, batch, kind, happened_at, actor, batch_id, attempt, contract_version,
        audit_number, failed_checks, changed_checks, override_reason, summary, record"""
    ds.sql(f"""INSERT INTO wapgate.event_log ({columns}) SELECT {columns}
        FROM wapgate.event_log, generate_series(1, 1000) WHERE id = {events[0].id}""")
    ds.trial(ds.contract(table(ds)), ROWS)
    kept = "SELECT count(*) FROM wapgate.events WHERE kind = 'tried' AND actor = %s"
    assert ds.db.value(kept, ["ann"]) == 1000
    assert ds.db.value(kept, ["bob"]) > 0
