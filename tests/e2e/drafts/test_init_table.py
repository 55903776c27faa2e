"""`wapgate init --table` drafts a contract that fits the table, and agrees with its constraints."""

import psycopg
import pytest
import yaml

from harness import blockers, lines, refused, state, statuses


def draft(ds, cli, *flags, table="t"):
    """Applies the draft as it is printed. Returns its text, and its table."""
    target = f"{ds.schema}.{table}"
    text = cli("init", "--table", target, "--dataset", ds.name, *flags).stdout
    print(text)
    assert list(ds.client.call("ApplyContract", yaml=text).actions) == []
    return text, yaml.safe_load(text)["tables"][0]


def export(db, table="t"):
    query = f"COPY (SELECT * FROM {table}) TO STDOUT (FORMAT csv, HEADER)"
    with db.connect() as connection, connection.cursor().copy(query) as copy:
        return b"".join(copy)


def checks_of(table, kind):
    """What a failure does, by the check's column."""
    found = [check for check in table["checks"] if kind in check]
    return {check[kind]["column"]: check.get("on_fail", "block") for check in found}


def table_takes(ds, rows):
    with ds.db.connect() as connection, connection.transaction(force_rollback=True):
        try:
            with connection.cursor().copy("COPY t FROM STDIN (FORMAT csv)") as copy:
                copy.write(rows)
        except psycopg.IntegrityError:
            return False
    return True


def test_a_table_of_many_kinds_of_column_passes_its_draft_and_stays_as_it_is(ds, cli):
    ds.sql("""
        CREATE TYPE mood AS ENUM ('sad', 'ok');
        CREATE DOMAIN price AS numeric(8,2) DEFAULT 1 CHECK (VALUE > 0);
        CREATE TABLE t (
          id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY, gone int, n serial, mood mood,
          price price, twice numeric GENERATED ALWAYS AS (price * 2) STORED, tags text[], doc json,
          status varchar(9) NOT NULL DEFAULT 'new', note text, at timestamptz DEFAULT now());
        ALTER TABLE t DROP gone;
        INSERT INTO t (mood, tags, doc, status, note)
        SELECT 'ok', '{a,"b c"}', '{"a": 1}', (ARRAY['new', 'paid'])[i % 2 + 1], nullif(i % 20, 0)
        FROM generate_series(1, 100) i""")
    before = ds.db.dump(ds.schema), export(ds.db)
    text, table = draft(ds, cli)
    assert (table["mode"], table["key"]) == ("upsert", ["id"])
    types = {column["name"]: column["type"] for column in table["columns"]}
    assert (types["price"], types["tags"]) == (f"{ds.schema}.price", "text[]")
    assert ": 100 rows." in text and "generated as" in text and "Files must have id" in text
    assert {"anomaly": {}} in table["checks"] and "note" not in checks_of(table, "not_null")
    assert checks_of(table, "accepted_values") == {"status": "warn"}
    assert checks_of(table, "freshness") == {"at": "warn"}
    ds.run(before[1])
    assert (ds.db.dump(ds.schema), export(ds.db)) == before


def test_the_checks_give_the_verdicts_of_the_constraints(ds, cli):
    ds.sql("""
        CREATE TABLE parent (x int, y int, PRIMARY KEY (x, y)) PARTITION BY LIST (x);
        CREATE TABLE parent_1 PARTITION OF parent DEFAULT;
        CREATE TABLE t (
          id int PRIMARY KEY, boss int CONSTRAINT boss REFERENCES t, a int, b int, email text,
          seat text, n int CONSTRAINT given NOT NULL CONSTRAINT input CHECK (n > 0),
          CONSTRAINT pair FOREIGN KEY (a, b) REFERENCES parent MATCH FULL);
        CREATE UNIQUE INDEX email ON t (lower(email));
        CREATE UNIQUE INDEX seat ON t (seat text_pattern_ops) INCLUDE (a) WHERE n < 10;
        INSERT INTO parent VALUES (1, 2);
        INSERT INTO t (id, n) VALUES (2, 1), (3, 1), (4, 1), (5, 1);
        INSERT INTO t VALUES (1, NULL, 1, 2, 'Ann', 'A', 1)""")
    draft(ds, cli)
    for rows, broken in {
        "6,7,1,2,Bob,A,10\n7,1,,,,B,1\n8,,,,,,1\n": None,
        "6,9,,,,,1\n": "boss",
        "6,,2,1,,,1\n": "pair",
        "6,,1,,,,1\n": "pair_match_full",
        "6,,,,ANN,,1\n": "email",
        "6,,,,,A,1\n": "seat",
        "6,,,,,,0\n": "input_2",
        "6,,,,,,\n": "not_null_n",
        "6,,,,,,1\n6,,,,,,1\n": "t_pkey",
    }.items():
        batch = ds.check("id,boss,a,b,email,seat,n\n" + rows)
        assert table_takes(ds, rows) == (broken is None)
        failed = set(blockers(batch)) - {"constraints", "upsert_key"}
        assert failed == {broken} - {None}
    assert state(ds.check(export(ds.db))) == "PASSED"


def test_what_no_check_states_is_listed_and_what_old_rows_break_only_warns(ds, cli, admin):
    admin.sql("CREATE TABLE secret (id int PRIMARY KEY); GRANT REFERENCES ON secret TO gate")
    ds.sql("""
        CREATE TABLE t (id int PRIMARY KEY, s int CONSTRAINT hidden REFERENCES secret, r int4range,
          at timestamptz CONSTRAINT ahead CHECK (at >= now()),
          CONSTRAINT whole CHECK (t IS DISTINCT FROM NULL),
          CONSTRAINT apart EXCLUDE USING gist (r WITH &&));
        INSERT INTO t VALUES (-1, NULL, NULL, now());
        ALTER TABLE t ADD CONSTRAINT lately CHECK (id > 0) NOT VALID;
        CREATE TRIGGER quiet BEFORE UPDATE ON t
          FOR EACH ROW EXECUTE FUNCTION suppress_redundant_updates_trigger()""")
    listed = draft(ds, cli)[0].split("# Left out")[1]
    for each in ["foreign key hidden", "CHECK whole", "constraint apart", "trigger quiet"]:
        assert each in listed
    found = statuses(ds.run(export(ds.db)))
    assert (found["lately"], found["ahead"]) == ("WARNED", "WARNED")


@pytest.mark.parametrize(
    ("columns", "mode", "key"),
    [
        ("id int, v int", "append", None),
        ("id int UNIQUE, v int NOT NULL UNIQUE", "upsert", ["v"]),
        ("id int UNIQUE, v int", "upsert", ["id"]),
        ("id int, v int, PRIMARY KEY (v, id) DEFERRABLE", "upsert", ["v", "id"]),
        ("id int, v int, k int GENERATED ALWAYS AS (id + v) STORED PRIMARY KEY", "upsert", ["k"]),
    ],
)
def test_the_mode_never_removes_a_served_row(ds, cli, columns, mode, key):
    ds.sql(f"CREATE TABLE t ({columns}); INSERT INTO t VALUES (1, 1), (2, 2)")
    table = draft(ds, cli)[1]
    assert (table["mode"], table.get("key")) == (mode, key)
    assert state(ds.check(export(ds.db))) == "PASSED"
    ds.run(lines("id,v", "3,3"))
    assert ds.ids() == [1, 2, 3]


def test_a_unique_column_with_nulls_is_no_key_but_still_refuses_served_values(ds, cli):
    ds.sql("CREATE TABLE t (id int UNIQUE, v int); INSERT INTO t VALUES (1, 1), (NULL, 1)")
    assert draft(ds, cli)[1]["mode"] == "append"
    own = export(ds.db)
    assert blockers(ds.check(own)) == ["t_id_key"]
    ds.sql("TRUNCATE t")
    assert state(ds.check(own)) == "PASSED"


@pytest.mark.parametrize(
    ("by", "bounds", "every", "new"),
    [
        ("RANGE (day)", "FROM ('2024-01-01') TO ('2024-01-02')", "day", "2024-03-01"),
        ("RANGE (at)", "FROM ('2024-01-01') TO ('2024-02-01')", "month", "2024-03-01"),
        ("LIST (day)", "IN ('2024-01-01')", "value", "2024-03-01"),
        ("RANGE (day)", "FROM ('2024-01-01') TO ('2024-01-08')", None, "2024-01-02"),
        ("LIST (day)", "IN ('2024-01-01', '2024-01-02')", None, "2024-01-02"),
        ("HASH (day)", "WITH (MODULUS 1, REMAINDER 0)", None, "2024-01-02"),
    ],
)
def test_the_gate_creates_partitions_only_like_those_that_exist(ds, cli, by, bounds, every, new):
    ds.sql(f"""CREATE TABLE t (day date, at timestamptz) PARTITION BY {by};
               CREATE TABLE t1 PARTITION OF t FOR VALUES {bounds};
               INSERT INTO t VALUES ('2024-01-01', '2024-01-01')""")
    text, table = draft(ds, cli)
    assert table.get("partitions", {}).get("every") == every
    assert every or f"Partitioned by {by}" in text
    ds.run(lines("day,at", f"{new},{new}"))
    assert ds.db.value("SELECT count(DISTINCT tableoid) FROM t") == (2 if every else 1)


def test_a_sample_suggests_no_check_that_blocks(ds, cli):
    ds.sql("""
        CREATE UNLOGGED TABLE t (id int, v int, n int NOT NULL, at date, pad text)
          WITH (fillfactor = 10);
        INSERT INTO t SELECT i, 1, 1, now(), repeat('x', 700) FROM generate_series(1, 4000) i""")
    text, table = draft(ds, cli)
    assert 1000 < int(text.split("a sample of ")[1].split()[0]) < 3000
    blocking = [check for check in table["checks"] if "on_fail" not in check]
    assert [kind for check in blocking for kind in check] == ["not_null", "anomaly"]
    assert checks_of(table, "not_null")["v"] == checks_of(table, "freshness")["at"] == "warn"


def test_odd_names_and_values_survive(ds, cli):
    name = '"My ""t"".x: #1"'
    ds.sql(f"""
        CREATE TABLE {name} (
          "No" int CONSTRAINT "a\n- b" PRIMARY KEY, "no" int REFERENCES {name},
          "a: ""b"" {{{{ c }}}}" text DEFAULT E'x\\ny: z'
            CHECK ("a: ""b"" {{{{ c }}}}" <> '{{{{ d }}}}'));
        INSERT INTO {name}
        SELECT i, 1, (ARRAY['null', E'#\\n''', ''])[i % 3 + 1] FROM generate_series(1, 9) i""")
    table = draft(ds, cli, table=name)[1]
    assert [column["name"] for column in table["columns"]] == ["No", "no", 'a: "b" {{ c }}']
    assert set(statuses(ds.run(export(ds.db, name))).values()) == {"PASSED", "SKIPPED"}


def test_an_empty_table_gives_its_name_and_takes_the_flags(ds, cli):
    ds.sql(f"CREATE TABLE {ds.name} (id int PRIMARY KEY, v numeric)")
    table = draft(ds, cli, "--decimal", ",", table=ds.name)[1]
    assert checks_of(table, "not_null") == {"id": "block"}
    assert state(ds.check(export(ds.db, ds.name))) == "PASSED"
    ds.run(lines("id;v", "1;2,5"))
    assert ds.rows(ds.name) == [(1, 2.5)]
    again = cli("init", "--table", f"{ds.schema}.{ds.name}")
    assert f"Dataset {ds.name} has a contract" in again.stderr
    other = cli("init", "--table", f"{ds.schema}.{ds.name}", "--dataset", "other")
    assert f"belong to dataset {ds.name}" in other.stdout


def test_rights_and_row_security_decide_what_is_read(ds, cli, admin):
    admin.sql("""CREATE TABLE t (id int PRIMARY KEY, v text);
                 INSERT INTO t VALUES (1, 'private'), (2, 'private')""")
    command = ("init", "--table", f"{ds.schema}.t")
    assert f"GRANT SELECT ON {ds.schema}.t TO gate" in cli(*command, code=3).stderr
    admin.sql("GRANT SELECT, INSERT, DELETE ON t TO gate")
    assert "grant the gate's role UPDATE" in cli(*command).stdout
    admin.sql("ALTER TABLE t ENABLE ROW LEVEL SECURITY; CREATE POLICY p ON t USING (id > 2)")
    text, table = draft(ds, cli)
    assert table["mode"] == "append" and "not read" in text and "private" not in text
    assert state(ds.check(export(admin))) == "PASSED"


def test_what_cannot_be_served_is_refused(ds, cli):
    ds.create("id int")
    ds.stage(lines("id", 1))
    ds.sql("CREATE VIEW v AS TABLE t")
    (staged,) = ds.db.staged_tables(ds.name)["b"]
    for table, code, words in [
        (f"{ds.schema}.v", 3, "is a view"),
        (f"{ds.schema}.T", 3, f"does not exist; did you mean {ds.schema}.t?"),
        ("a.b.c", 2, "not of the form schema.table"),
        ("wapgate.batches", 2, "private"),
        (staged, 2, "private"),
        ("wapgate_writer_1.t", 2, "private"),
        ("pg_catalog.pg_class", 2, "private"),
    ]:
        done = cli("init", "--table", table, code=code)
        assert words in done.stderr and done.stdout == ""


def test_a_locked_table_ends_the_call_within_the_check_timeout(ds, replica):
    ds.sql("CREATE TABLE t (id int)")
    hasty = ds.through(replica(check_timeout="1s").client)
    with ds.db.transaction("LOCK t"), refused("BUSY", "--check-timeout"):
        hasty.call("DescribeTable", table=f"{ds.schema}.t")
