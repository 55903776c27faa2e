"""Erase takes a person's rows out of all that the gate keeps, and the others still roll back."""

import secrets

import pytest

from harness import Dataset, background, lines, pb, refused, result, state, strategy, until
from harness.receiver import Receiver, write_webhooks

COLUMNS = "id int PRIMARY KEY, customer bigint, address text, day int"
UPSERT = {"mode": "upsert", "key": ["id"]}
FEED = UPSERT | {"newer_by": "day", "changes": {"column": "op", "delete": ["d"]}}
OWNER_DELETES = ["before", "after", pytest.param("never", marks=pytest.mark.long)]
DEEP = {"rollback_depth": 3}
BY_DAY = {"mode": "replace_partitions", "partition_by": ["day"]}


class Person:
    """A customer whose values are in no other test's rows."""

    def __init__(self):
        self.id = 10**11 + secrets.randbelow(10**11)
        self.address = "canary" + secrets.token_hex(6)

    def row(self, key=7, day=1):
        return f"{key},{self.id},{self.address},{day}"


@pytest.fixture
def ann():
    return Person()


def orders(*rows):
    return lines("id,customer,address,day", *rows)


def erase(ds, person, column="customer"):
    return ds.call("Erase", column=column, value=str(person.id))


def places(ds, person):
    """The gate's tables that hold one of the person's values, as text or as bytes."""
    staged = [table for tables in ds.db.staged_tables(ds.name).values() for table in tables]
    own = ds.db.column("SELECT 'wapgate.' || tablename FROM pg_tables WHERE schemaname = 'wapgate'")
    values = [str(person.id), person.address]
    pattern = "|".join(values + [value.encode().hex() for value in values])
    found = []
    for table in own + staged:
        query = f"SELECT FROM {table} whole WHERE whole::text ~ '{pattern}' LIMIT 1"
        # A sweep may drop a staged table at any moment.
        block = f"""DO $$ BEGIN PERFORM set_config('test.found', EXISTS ({query})::text, false);
                    EXCEPTION WHEN undefined_table THEN SET test.found = false; END $$"""
        ds.sql(block)
        if ds.db.value("SHOW test.found") == "true":
            found.append(table)
    return found


def delete_served(ds, person):
    ds.sql(f"DELETE FROM t WHERE customer = {person.id}")


@pytest.mark.parametrize("owner_deletes", OWNER_DELETES)
@pytest.mark.parametrize(
    ("keys", "how"),
    [({"mode": "replace"}, "copy"), ({"mode": "replace"}, "swap"), (BY_DAY, "copy"), (UPSERT, "")],
)
def test_the_other_rows_roll_back(ds, ann, keys, how, owner_deletes):
    ds.create(COLUMNS, dataset=DEEP | ({"strategy": how} if how else {}), **keys)
    for n in "123":
        published = ds.run(orders(f"1,1,v{n},1", f"2,2,v{n},1", ann.row()), n)
    assert strategy(published).lower() == (how or "copy")
    assert places(ds, ann)
    if owner_deletes == "before":
        delete_served(ds, ann)
    erased = erase(ds, ann)
    assert erased.undo_rows > 0
    assert erased.served_rows == (owner_deletes != "before")
    assert places(ds, ann) == []
    assert erase(ds, ann).undo_rows == 0
    if owner_deletes == "after":
        delete_served(ds, ann)

    for n in "32":
        ds.rollback(n)
        others = [row[:3] for row in ds.rows() if row[1] != ann.id]
        assert others == [(1, 1, f"v{int(n) - 1}"), (2, 2, f"v{int(n) - 1}")]
        assert places(ds, ann) == []
        assert owner_deletes == "never" or ds.ids() == [1, 2]
    ds.rollback("1")
    assert ds.rows() == []


@pytest.mark.parametrize("owner_deletes", OWNER_DELETES)
@pytest.mark.parametrize("how", ["copy", "swap"])
def test_an_append_rolls_back(ds, ann, how, owner_deletes):
    ds.sql(
        "CREATE TABLE t (id int, customer bigint, address text, day int) PARTITION BY LIST (day)"
    )
    ds.sql("CREATE TABLE t1 PARTITION OF t FOR VALUES IN (1)")
    ds.apply(ds.table("t"), strategy=how)
    assert strategy(ds.run(orders("1,1,a,1", ann.row(), ann.row()), "b")).lower() == how
    if owner_deletes == "before":
        delete_served(ds, ann)
    erase(ds, ann)
    if owner_deletes == "after":
        delete_served(ds, ann)
    assert places(ds, ann) == []
    ds.rollback()
    assert ds.rows() == []


@pytest.mark.parametrize(
    ("keys", "how"), [({"mode": "replace"}, "swap"), (BY_DAY, "copy"), (UPSERT, "copy")]
)
def test_a_row_that_a_batch_replaces_after_the_erasure_does_not_come_back(ds, ann, keys, how):
    ds.create(COLUMNS, dataset={"rollback_depth": 4, "strategy": how}, **keys)
    ds.run(orders("1,1,old,1", ann.row()), "first")
    erase(ds, ann)
    ds.run(orders("1,1,new,1", "7,0,gone,1"), "without")
    ds.run(orders("1,1,new,1", ann.row()), "anew")
    ds.run(orders("1,1,new,1", "7,0,gone,1"), "last")
    ds.rollback("last")
    assert ann.address in str(ds.rows())
    ds.rollback("anew")
    assert ann.address not in str(ds.call("Diff", batch_id="without", rollback=True))
    ds.rollback("without")
    assert ds.rows() == [(1, 1, "old", 1)]
    ds.rollback("first")
    assert ds.rows() == []


@pytest.mark.parametrize("keys", [{"mode": "replace"}, UPSERT])
@pytest.mark.parametrize(
    ("change", "header", "column"),
    [
        ("RENAME day TO age", "id,customer,address,age", "customer"),
        ("RENAME customer TO client", "id,client,address,day", "client"),
        ("ALTER day TYPE numeric(5, 2)", "id,customer,address,day", "customer"),
        ("ALTER customer TYPE numeric(20, 2)", "id,customer,address,day", "customer"),
        ("DROP day", "id,customer,address", "customer"),
        ("DROP day, ADD day int", "id,customer,address,day", "customer"),
        ("ALTER day TYPE int USING day * 100", "id,customer,address,day", "customer"),
        ("ALTER customer TYPE char(20)", "id,customer,address,day", "customer"),
    ],
)
def test_a_change_of_columns_does_not_bring_the_row_back(ds, ann, keys, change, header, column):
    ds.create(COLUMNS, **keys)
    ds.run(orders("1,1,old,1", ann.row()))
    erase(ds, ann)
    ds.sql(f"ALTER TABLE t {change}")
    day = ",1" * (header.count(",") - 2)
    ds.run(lines(header, f"1,1,new{day}", f"7,0,gone{day}"), "b")
    assert ann.address not in str(ds.call("Diff", batch_id="b"))
    with refused("ROLLBACK_REFUSED", "erase the person again"):
        ds.rollback()
    erase(ds, ann, column)
    ds.rollback()
    assert [row[2] for row in ds.rows() if row[0] == 1] == ["old"]
    assert ann.address not in str(ds.rows())


@pytest.mark.parametrize("erases_again", [False, True])
def test_a_dropped_column_does_not_stop_rollbacks_for_good(ds, ann, erases_again):
    ds.create(COLUMNS, **UPSERT)
    ds.run(orders("1,1,old,1", ann.row()))
    erase(ds, ann)
    ds.sql("ALTER TABLE t DROP customer, ADD note text")
    ds.run(lines("id,address,day,note", "7,gone,1,", "1,next,1,"), "next")
    with refused("ROLLBACK_REFUSED", "erased person"):
        ds.rollback("next")
    if erases_again:
        ds.call("Erase", column="address", value=ann.address)
        ds.rollback("next")
        assert ds.rows() == [(1, "old", 1, None)]
    else:
        ds.run(lines("id,address,day,note", "1,new,1,"), "b")
        ds.rollback()
        assert ds.rows() == [(1, "next", 1, None), (7, "gone", 1, None)]


def test_other_peoples_rows_are_not_taken_for_the_persons(ds):
    ds.create(COLUMNS, dataset=DEEP, **UPSERT)
    ds.run(orders("1,1,old,7", "2,7,ann,1"))
    ds.call("Erase", column="customer", value="7")
    ds.sql("DELETE FROM t WHERE customer = 7")
    ds.sql("ALTER TABLE t RENAME customer TO client; ALTER TABLE t RENAME day TO age")
    ds.run(lines("id,client,address,age", "3,7,back,1"))
    ds.run(lines("id,client,address,age", "1,1,new,7", "3,7,moved,1"), "b")
    with refused("ROLLBACK_REFUSED", "erased person"):  # The new name could be another column's.
        ds.rollback()
    ds.call("Erase", column="id", value="2")
    ds.rollback()
    assert ds.rows() == [(1, 1, "old", 7), (3, 7, "back", 1)]


@pytest.mark.parametrize("keys", [UPSERT, BY_DAY])
@pytest.mark.parametrize("depth", [1, 3])
def test_a_row_that_was_delivered_anew_is_never_left_out(ds, ann, keys, depth):
    ds.create(COLUMNS, dataset={"rollback_depth": depth}, **keys)
    ds.run(orders("1,1,a,1", ann.row()))
    erase(ds, ann)
    delete_served(ds, ann)
    ds.run(orders("1,1,b,1", ann.row()), "anew")
    before = ds.rows()
    ds.run(orders("1,1,c,1", "7,0,gone,1"), "b")
    if depth == 1:  # Nothing shows any more what the batch between them wrote.
        with refused("ROLLBACK_REFUSED", "erased person"):
            ds.rollback()
        return
    ds.rollback()
    assert ds.rows() == before
    ds.rollback("anew")
    assert ds.rows() == [(1, 1, "a", 1)]


def test_a_table_with_a_new_name_keeps_its_quarantined_rows(ds):
    def apply(name):
        keys = {"max_quarantined": "50%"}
        check = "range: {column: id, max: 5}, on_fail: quarantine"
        people = ds.table(name, check, target="$schema.people", **keys)
        ds.apply(people, ds.table("orders", check, **keys))

    ds.sql("CREATE TABLE people (id int); CREATE TABLE orders (id int)")
    apply("people")
    ds.run(dict.fromkeys(("people", "orders"), lines("id", 1, 7)))
    apply("clients")
    for column in ("orders.id", "clients.id"):
        assert ds.call("Erase", column=column, value="7").quarantined_rows == 1


def test_one_tables_id_erases_nothing_of_another(ds):
    ds.sql("CREATE TABLE people (id int, v text); CREATE TABLE orders (id int, v text)")
    ds.apply(*(ds.table(name, mode="replace") for name in ("people", "orders")))
    data = dict.fromkeys(("people", "orders"), "id,v\n1,a\n7,b\n")
    ds.run(data)
    ds.run(data, "b")
    ds.check(data, "staged")
    with refused("INVALID_REQUEST", "people.id, orders.id"):
        ds.call("Erase", column="id", value="7")
    erased = ds.call("Erase", column="people.id", value="7")
    assert (erased.staged_rows, erased.undo_rows, erased.served_rows) == (1, 1, 1)
    ds.rollback()
    assert (ds.ids("people"), ds.ids("orders")) == ([1], [1, 7])
    ds.publish("staged")
    assert (ds.ids("people"), ds.ids("orders")) == ([1], [1, 7])


@pytest.mark.parametrize("owner_deletes", ["before", "after"])
def test_a_large_swap_rolls_back_without_a_hash_of_its_rows(ds, ann, owner_deletes):
    ds.create(COLUMNS, mode="replace", dataset={"strategy": "swap", "rollback_depth": 1})
    ds.run(orders("1,1,old,1", ann.row()))
    ds.run(orders(ann.row(), *(f"{n},1,a,1" for n in range(8, 20_009))), "b")
    if owner_deletes == "before":
        delete_served(ds, ann)
    erase(ds, ann)
    delete_served(ds, ann)
    ds.rollback()
    assert ds.rows() == [(1, 1, "old", 1)]


@pytest.mark.parametrize("how", ["copy", "swap"])
@pytest.mark.parametrize("when", ["before", "after"])
def test_a_rollback_still_refuses_to_lose_an_edit_of_another_row(ds, ann, how, when):
    ds.create(COLUMNS, mode="replace", dataset={"strategy": how})
    ds.run(orders("1,1,old,1", ann.row()))
    ds.run(orders("1,1,new,1", ann.row()), "b")
    if when == "after":
        erase(ds, ann)
    delete_served(ds, ann)
    ds.sql("UPDATE t SET address = 'by hand'")
    erase(ds, ann)
    with refused("ROLLBACK_REFUSED", "changed from outside"):
        ds.rollback()


def test_no_report_keeps_a_value_even_without_the_id(ds, ann, server):
    ds.create(
        COLUMNS,
        "name: short, pattern: {column: address, regex: '^.$'}, on_fail: warn",
        "name: dated, range: {column: day, max: 9}, on_fail: quarantine",
        "name: keyed, range: {column: id, max: 99}",
        "name: query, sql: {query: 'SELECT address FROM {{ table }}'}, on_fail: warn",
        "name: size, volume: {min_ratio: 0.1}, group_by: [address]",
        "name: usual, anomaly: {}",
        bad_rows="quarantine",
        max_quarantined="90%",
    )
    bad = [f"8,{ann.id},{ann.address},2,slipped", f"x,{ann.id},{ann.address},2"]
    ds.run(orders("1,1,a,1", "2,2,b,10", ann.row(), ann.row(9, day=10), *bad), "published")
    ds.check(orders("100,1,a,1", ann.row(101)), "overridden")
    ds.publish("overridden", override_reason=f"{ann.address} is right")
    ds.check(orders("102,1,a,1", ann.row(103)), "rejected")
    ds.check(orders(ann.row(104)), "retried")
    ds.stage(orders("3,3,c,1", ann.row(10)), "retried", retry=True)
    ds.stage(lines(ann.row()), "headless")
    ds.failed_rows("rejected", page_size=1)
    assert len(places(ds, ann)) > 6

    erased = ds.call("Erase", column="customer", value=f"00{ann.id}")
    assert (erased.staged_rows, erased.quarantined_rows, erased.unreadable_rows) == (2, 1, 2)
    assert (erased.audited_batches, erased.served_rows) == (["rejected"], 2)
    assert places(ds, ann) == []
    assert result(ds.get("rejected"), "keyed").failures == 1
    assert [row.values[0].text_value for row in ds.failed_rows("published")] == ["2"]
    event = ds.events()[-1]
    assert (event.kind, event.erased_by_column) == (pb.EVENT_KIND_ERASED, "customer")
    assert str(ann.id) not in server.log()

    ds.audit("retried")
    ds.publish("retried")
    assert ds.ids() == [1, 3, 7, 100, 101]


def test_a_staged_batch_is_audited_again_and_a_repeat_restores_nothing(ds, ann):
    ds.create(COLUMNS, "name: two, row_count: {min: 2}")
    enough, short = orders("1,1,a,1", "2,2,b,1", ann.row()), orders("3,3,c,1", ann.row(8))
    ds.check(enough, "enough")
    ds.check(short, "short")
    ds.check(orders("4,4,d,1", "5,5,e,1"), "other")
    assert erase(ds, ann).audited_batches == ["enough", "short"]
    assert [state(ds.get(it)) for it in ("enough", "short")] == ["PASSED", "REJECTED"]
    with refused("AUDIT_OUTDATED"):
        ds.publish("enough", audit_number=1)
    assert ds.send(enough, "enough").repeated
    assert places(ds, ann) == []
    assert ds.publish("enough").publication.tables[0].rows == 2
    ds.publish("other")
    assert ds.ids() == [1, 2, 4, 5]


def test_an_upload_that_is_under_way_is_awaited(ds, ann):
    ds.create(COLUMNS)
    upload = ds.begin_upload(orders("1,1,a,1", ann.row()))
    free = "SELECT FROM wapgate.parts WHERE batch = (SELECT max(id) FROM wapgate.batches)"
    until(lambda: not ds.sql(free + " FOR UPDATE SKIP LOCKED"), "the upload to hold its part")
    erasing = background(lambda: erase(ds, ann))
    ds.db.wait_for_blocked()
    upload.finish()
    assert erasing.result().staged_rows == 1
    assert places(ds, ann) == []


def test_nothing_is_erased_while_a_dump_may_be_running(ds, ann):
    ds.create(COLUMNS)
    ds.stage(orders(ann.row()))
    with ds.db.transaction("SELECT FROM pg_class", "REPEATABLE READ"), refused("BUSY", "dump"):
        erase(ds, ann)
    assert erase(ds, ann).staged_rows == 1


def test_partitions_lose_their_values_and_still_keep_older_data_out(ds, ann):
    ds.create(COLUMNS, mode="replace_partitions", partition_by=["address"], dataset=DEEP)
    ds.run(orders("1,1,a,1", ann.row()), "new", as_of={"seconds": 2000})
    erase(ds, ann)
    assert places(ds, ann) == []
    ds.run(orders("2,2,b,1"), "elsewhere", as_of={"seconds": 1000})
    ds.check(orders("1,1,a,0"), "late", as_of={"seconds": 1000})
    with refused("NOT_FAST_FORWARD"):
        ds.publish("late")
    ds.run(orders("1,1,a,2"), "newer", as_of={"seconds": 3000})
    with refused("ROLLBACK_REFUSED", "'newer' was published later"):
        ds.rollback("new")
    delete_served(ds, ann)
    ds.rollback("newer")
    ds.rollback("new")
    assert ds.ids() == [2]


def test_swapped_partitions_and_a_partition_of_the_persons_own(ds, ann):
    ds.sql(
        "CREATE TABLE t (id int, customer bigint, address text, day int) PARTITION BY LIST (day)"
    )
    for day in (1, 2):
        ds.sql(f"CREATE TABLE t{day} PARTITION OF t FOR VALUES IN ({day})")
    ds.apply(ds.table("t", **BY_DAY), strategy="swap", **DEEP)
    ds.run(orders("1,1,old,1", ann.row(day=2)))
    assert strategy(ds.run(orders("1,1,new,1", ann.row(day=2)), "b")) == "SWAP"
    assert erase(ds, ann).undo_rows == 1
    assert places(ds, ann) == []
    delete_served(ds, ann)
    ds.rollback()
    assert ds.rows() == [(1, 1, "old", 1)]


def test_anomaly_and_volume_go_on_judging(ds, ann):
    def batch(day, address="street", scale=1):
        rows = (
            f"{day * 100 + n},{(n + 1) * scale},{address if n else 'road'},{n % 3}"
            for n in range(60)
        )
        return ds.check(orders(*rows), as_of={"seconds": day * 86400})

    volume = "name: size, volume: {min_ratio: 0.5}, group_by: [address]"
    ds.create(COLUMNS, "name: usual, anomaly: {}", volume)
    for day in range(1, 9):
        ds.publish(batch(day).batch_id)
    erase(ds, ann)
    assert "customer is about" in result(batch(9, scale=1000), "usual").message
    assert result(batch(9, address=""), "size").failures == 1
    assert (
        ds.sql(
            "SELECT FROM wapgate.volumes WHERE dataset = %s AND groups::text ~ 'street'", [ds.name]
        )
        == []
    )
    for day in (9, 10):
        usual = batch(day)
        assert "all 2 groups pass" in result(usual, "size").message
        ds.publish(usual.batch_id)


def test_a_queued_webhook_loses_the_reason_in_a_gate_with_its_own_schema(
    cluster, replica, stack, tmp_path, ann
):
    database = cluster.create_database()
    receiver = stack.enter_context(Receiver())
    receiver.status = 503
    hooks = write_webhooks(tmp_path, all={"url": receiver.url})
    server = replica(database_url=database.url, schema="other", webhooks_file=hooks)
    ds = stack.enter_context(Dataset(server.client, database))
    ds.create(COLUMNS, "range: {column: id, max: 5}")
    ds.check(orders("1,1,a,1", ann.row()), "b")
    ds.publish(override_reason=f"{ann.address} is right")
    queued = "SELECT string_agg(encode(record, 'escape'), '') FROM other.deliveries"
    assert ann.address in ds.db.value(queued)
    assert erase(ds, ann).undo_rows == 1
    assert ann.address not in ds.db.value(queued)
    ds.rollback()
    assert ds.rows() == []


def test_a_feed_forgets_tombstones_and_rows_that_have_only_the_key(ds, ann):
    ds.create("id text PRIMARY KEY, customer bigint, day int", **FEED)
    feed = lambda *rows: lines("op,id,customer,day", *rows)  # noqa: E731
    ds.run(feed(f"c,{ann.address},{ann.id},1", "c,bob,2,1", "c,cy,3,1"))
    ds.run(feed(f"d,{ann.address},,2", "d,bob,,2"), "deletes")
    ds.check(feed(f"d,{ann.address},,3", "u,cy,4,3"), "staged")
    assert "wapgate.feed_keys" in places(ds, ann)
    erased = erase(ds, ann)
    assert (erased.staged_rows, erased.feed_keys) == (1, 2)
    assert places(ds, ann) == []
    ds.rollback("deletes")
    assert ds.rows() == [("bob", 2, 1), ("cy", 3, 1)]


def test_a_transform_loses_its_input_or_the_batch_is_discarded(ds, ann):
    def transformed(column, sql):
        columns = [
            {"name": "id"},
            {"name": column, "type": "text"},
            {"name": "street", "type": "text"},
        ]
        query = f"SELECT id, {sql} AS customer, street AS address, 1 AS day FROM " + "{{ input }}"
        ds.apply(ds.table("t", input={"columns": columns, "transform": query}))

    ds.sql(f"CREATE TABLE t ({COLUMNS})")
    transformed("customer", "customer::bigint")
    ds.check(lines("id,customer,street", "1,1,a", f"7,0{ann.id},{ann.address}"), "b")
    assert erase(ds, ann).audited_batches == ["b"]
    assert places(ds, ann) == []
    ds.publish()
    assert ds.ids() == [1]

    transformed("customer", "customer::bigint + 1")
    ds.check(lines("id,customer,street", f"7,{ann.id - 1},{ann.address}"), "computed")
    assert erase(ds, ann).discarded_batches == ["computed"]
    ds.check(lines("id,customer,street", f"7,{ann.id},{ann.address}"), "older")
    transformed("client", "client::bigint")
    ds.stage(lines("id,client,street", f"7,{ann.id},{ann.address}"), "renamed")
    assert erase(ds, ann).discarded_batches == ["older", "renamed"]
    assert places(ds, ann) == []


def test_a_transform_that_tidies_the_value_does_not_hide_it(ds, ann):
    check = {"range": {"column": "id", "min": 0}, "on_fail": "quarantine"}
    query = "SELECT id, lower(mail) AS mail FROM {{ input }}"
    tidy = {"columns": [{"name": "id"}, {"name": "mail"}], "checks": [check], "transform": query}
    ds.create("id int, mail text", input=tidy, max_quarantined="90%")
    spelt = ann.address.upper()
    ds.run(lines("id,mail", "1,a", "-1,b", f"-2,{spelt}"), "served")
    ds.stage(lines("id,mail", f"2,{spelt}"), "staged")
    erased = ds.call("Erase", column="mail", value=ann.address)
    assert (erased.quarantined_rows, erased.discarded_batches) == (1, ["staged"])
    ann.address = spelt
    assert places(ds, ann) == []


def test_undo_data_of_an_older_type_is_compared_and_without_the_column_is_given_up(ds, ann):
    ds.create("id int PRIMARY KEY, address text", dataset=DEEP, **UPSERT)
    ds.run(lines("id,address", f"7,{ann.address}"), "early")
    ds.sql("ALTER TABLE t ADD customer int")
    ds.run(lines("id,address,customer", f"8,{ann.address},7", "9,b,2"), "b")
    ds.sql("ALTER TABLE t ALTER customer TYPE bigint")
    erased = ds.call("Erase", column="customer", value="7")
    assert (erased.final_batches, erased.undo_rows) == (["early"], 1)
    assert places(ds, ann) == []
    ds.sql("DELETE FROM t WHERE customer = 7")
    ds.rollback()
    assert ds.ids() == [7]


def test_each_table_compares_by_its_own_type(ds):
    ds.db.skip_without_icu()
    ds.sql(
        "CREATE COLLATION blind (provider = icu, locale = 'und-u-ks-level2', deterministic = false)"
    )
    ds.sql("CREATE TABLE a (who text COLLATE blind); CREATE TABLE b (who varchar(2))")
    ds.sql("CREATE TABLE c (who int); CREATE TABLE d (other text)")
    ds.apply(*(ds.table(name) for name in "abcd"))
    ds.stage({"a": "who\nANN\nbob\n", "b": "who\nan\n", "c": "who\n1\n", "d": "other\nann\n"})
    erased = ds.call("Erase", column="who", value="ann")
    assert erased.staged_rows == 1
    assert any("table d" in line for line in erased.out_of_reach)
    ds.audit()
    ds.publish()
    assert [ds.ids(name) for name in "abcd"] == [["bob"], ["an"], [1], ["ann"]]


def test_a_batch_that_is_served_without_a_signal(ds, ann):
    ds.create(COLUMNS, "range: {column: id, max: 5}", dataset={"pattern": "signal"})
    assert state(ds.load(orders("1,1,a,1", ann.row())).batch) == "REJECTED"
    erase(ds, ann)
    assert places(ds, ann) == []
    ds.rollback()
    assert ds.rows() == []


def test_an_outside_writer_keeps_its_own_tables(ds, ann, reader):
    reader.sql("ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO gate")
    ds.create(COLUMNS, dataset={"writer_role": reader.settings["user"]})
    schema = ds.send([], open_schema=True).batch.writer_schema
    reader.sql(f"""CREATE TABLE {schema}.t (id, customer, address, day) AS
                   VALUES (1, 1, 'a', 1), (7, {ann.id}, '{ann.address}', 1)""")
    ds.audit()
    assert any(schema in line for line in erase(ds, ann).out_of_reach)
    assert places(ds, ann) == []
    ds.publish()
    assert ds.ids() == [1]


def test_discarding_drops_the_samples(ds, ann):
    ds.create(COLUMNS, "name: short, pattern: {column: address, regex: '^.$'}")
    assert ann.address in str(ds.check(orders(ann.row()), "b"))
    assert ann.address not in str(ds.discard())
    assert result(ds.get(), "short").failures == 1
    assert not {"wapgate.audits", "wapgate.parts"} & set(places(ds, ann))


def test_the_command(ds, ann, cli):
    ds.create(COLUMNS)
    ds.run(orders("1,1,a,1", ann.row()))
    out = cli("erase", ds.name, f"customer={ann.id}").stdout
    assert "1  rows of undo data" in out
    assert f"1 served row in {ds.schema}.t" in out
    assert str(ann.id) not in out + cli("log", ds.name).stdout
    for match, message in [
        (f"client={ann.address}", "has a column 'client'"),
        (f"customer={ann.address}", "not of type bigint"),
        ("customer=", "COLUMN=VALUE"),
    ]:
        error = cli("erase", ds.name, match, code=2).stderr
        assert message in error
        assert ann.address not in error

    ds.call("DropDataset")
    assert cli.json("erase", ds.name, "customer=1")["out_of_reach"]
