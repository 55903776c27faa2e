"""A batch arrives in parts, and each is whole or absent."""

from functools import partial

import pytest

from harness import Upload, at_once, blockers, lines, numbered, pb, refused, result, state


def test_workers_send_their_own_parts_at_once(ds):
    ds.create("id int", "unique: {columns: [id]}")
    workers = [partial(ds.stage, numbered(100, 100 * n), part=f"w{n}") for n in range(6)]
    for outcome in at_once(*workers):
        assert len(outcome.result().parts) == 1
    ds.audit(expect_parts=6, expect_rows=600)
    ds.publish()
    assert ds.ids() == list(range(600))


def test_one_part_sent_twice_at_once_is_held_once(ds):
    ds.create("id int")
    outcomes = at_once(*[partial(ds.stage, numbered(5000))] * 2)
    errors = [outcome.exception() for outcome in outcomes if outcome.exception()]
    assert [error.code for error in errors] in ([], ["ABORTED"])
    assert ds.audit().audit.tables[0].rows == 5000


def test_a_part_reports_what_it_holds(ds):
    ds.create("id int, v text")
    data = lines("v,id", "a,1", ",", "b,2")
    (part,) = ds.stage(data, source="monday.csv").parts
    assert (part.table, part.name, part.source) == ("t", "1", "monday.csv")
    assert (part.rows, part.empty_rows, part.bytes) == (2, 1, len(data))
    assert (part.state, sorted(part.columns)) == (pb.PART_STATE_STAGED, ["id", "v"])


def test_other_content_under_a_held_name_is_refused(ds):
    ds.create("id int")
    ds.stage(lines("id", 1))
    with refused("PART_CONFLICT"):
        ds.stage(lines("id", 2))
    ds.audit()
    ds.publish()
    assert ds.ids() == [1]


def test_content_is_the_same_however_it_is_cut(ds):
    ds.create("id int")
    ds.stage("id\n12\n")
    assert ds.send(["i", "d\n1", "2\n"]).repeated


def test_a_small_part_may_be_one_message(ds):
    ds.create("id int")
    message = {"header": ds.header("b"), "data": b"id\n1\n", "last": True}
    assert ds.client.stream("StageBatch", [message]).batch.rows == 1


def test_a_killed_upload_stages_nothing_and_blocks_the_audit_until_sent_again(ds):
    ds.create("id int")
    ds.stage(lines("id", 0), part="first")
    with ds.begin_upload(numbered(20_000), part="second"), refused("BATCH_INCOMPLETE", "second"):
        ds.audit()
    with refused("BATCH_INCOMPLETE", "second"):
        ds.audit()
    assert (state(ds.get()), ds.get().rows) == ("STAGING", 1)
    ds.stage(numbered(3), part="second")
    ds.audit()
    ds.publish()
    assert ds.ids() == [0, 1, 2, 3]


def test_a_stream_without_its_last_message_stages_nothing(ds):
    ds.create("id int")
    with refused("UPLOAD_BROKEN"):
        ds.client.stream("StageBatch", [{"header": ds.header("b"), "data": b"id\n1\n"}])
    assert [(part.state, part.rows) for part in ds.get().parts] == [(pb.PART_STATE_OPEN, 0)]
    with refused("BATCH_INCOMPLETE"):
        ds.audit()


def test_a_stream_must_open_with_a_header(ds):
    with refused("INVALID_REQUEST"):
        ds.client.stream("StageBatch", [{"data": b"id\n1\n", "last": True}])


@pytest.mark.parametrize("expectation", [{"expect_parts": 2}, {"expect_rows": 3}])
def test_an_unmet_expectation_refuses_the_audit_without_sealing(ds, expectation):
    ds.create("id int")
    ds.stage(lines("id", 1, 2))
    with refused("BATCH_INCOMPLETE"):
        ds.audit(**expectation)
    ds.stage(lines("id", 3), part="2")
    assert state(ds.audit(**expectation)) == "PASSED"


def test_a_required_table_must_be_delivered_and_an_optional_one_need_not(ds):
    ds.sql("CREATE TABLE a (id int); CREATE TABLE wanted (id int); CREATE TABLE c AS SELECT 9 id")
    optional = ds.table("c", "row_count: {min: 5}", mode="replace", optional=True)
    ds.apply(ds.table("a"), ds.table("wanted"), optional)
    ds.stage({"a": numbered(1)})
    with refused("BATCH_INCOMPLETE", "wanted"):
        ds.audit()
    ds.stage({"wanted": numbered(2)})
    assert result(ds.audit(), "row_count").status == pb.CHECK_STATUS_SKIPPED
    ds.publish()
    assert (ds.ids("a"), ds.ids("wanted"), ds.ids("c")) == ([1], [1, 2], [9])


@pytest.mark.parametrize("table", ["", "nowhere"])
def test_a_part_must_name_one_of_several_tables(ds, table):
    ds.sql("CREATE TABLE a (id int); CREATE TABLE b (id int)")
    ds.apply(ds.table("a"), ds.table("b"))
    with refused("INVALID_REQUEST"):
        ds.stage(numbered(1), table=table)


def test_a_part_that_does_not_fit_rejects_the_batch_for_good(ds):
    ds.create("id int")
    ds.stage(numbered(1))
    batch = ds.stage(lines("id", "x"), part="2")
    assert (state(batch), batch.parts[0].state) == ("REJECTED", pb.PART_STATE_REFUSED)
    again = ds.audit()
    assert (blockers(again), again.audit.failed_stage) == (["input"], pb.STAGE_INPUT)


def test_wrong_columns_are_refused_before_the_upload_ends(ds):
    ds.create("id int, amount int")
    data = lines("id,price", *["1,1"] * 50_000).encode()
    with Upload(ds.client, "StageBatch", header=ds.header("b"), data=data) as upload:
        batch = upload.response().batch
    assert state(batch) == "REJECTED"
    assert "amount" in batch.parts[0].refusal


def test_the_servers_memory_does_not_grow_with_the_file(ds, replica):
    server = replica()
    ds.create("id int, v text")
    megabyte = lines(*[f"{n},{'x' * 1000}" for n in range(1000)])
    ds.through(server.client).stage(["id,v\n", *[megabyte] * 5], "small")
    before = server.peak_memory()
    batch = ds.through(server.client).stage(["id,v\n", *[megabyte] * 100], "large")
    assert batch.rows == 100_000
    assert server.peak_memory() - before < 50 << 20
    ds.discard("large")


@pytest.mark.parametrize("pattern", ["wap", "tap"])
def test_a_repeated_retry_opens_one_attempt(ds, pattern):
    ds.create("id int", dataset={"pattern": pattern})
    send = ds.load if pattern == "tap" else ds.send
    send(lines("id", "one"))
    answers = [send(lines("id", "two"), retry=True, request_id=call) for call in "aab"]
    assert [(each.batch.attempt, each.repeated) for each in answers] == [
        (2, False),
        (2, True),
        (3, False),
    ]
