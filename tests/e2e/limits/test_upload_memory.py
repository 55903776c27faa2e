"""Rows that would take many times their size are refused while they take little memory."""

import pytest

from harness import pb

MB = 1 << 20
JSON = {"format": pb.DATA_FORMAT_JSON_LINES}


@pytest.fixture
def stage(ds, replica):
    """Stages a file on a new server, which may grow by at most so much."""

    def one_part(data, most, **header):
        server = replica()
        before = server.peak_memory()
        pieces = [{"data": data[at : at + 15 * MB]} for at in range(0, len(data), 15 * MB)]
        messages = [{"header": ds.header("b", **header)}, *pieces, {"last": True}]
        (part,) = server.client.stream("StageBatch", messages).batch.parts
        assert server.peak_memory() - before < most
        return part

    return one_part


@pytest.mark.parametrize("filler", [b"\\", b"\xff"])
def test_a_long_bad_row_is_refused_before_it_is_escaped_in_memory(ds, stage, filler):
    ds.create("v int", bad_rows="quarantine")
    part = stage(b"v\n" + filler * 20 * MB + b"\n", 200 * MB)
    assert "line 2" in part.refusal and "longer than 4 MB" in part.refusal


def test_a_long_value_that_only_the_database_can_read_is_refused_in_little_memory(ds, stage):
    ds.create("v xml")
    assert "past 16 MB" in stage(b"v\n" + b"x" * 17 * MB + b"\n", 200 * MB).refusal


def test_unknown_keys_do_not_add_up_in_memory(ds, stage):
    ds.create("id int", format={"extra_columns": "ignore"})
    record = b'{"id":1,"%d%s":1}\n'
    records = b"".join(record % (n, b"x" * 200_000) for n in range(10))
    part = stage(records, 100 * MB, **JSON)
    assert (part.rows, len(part.extra_columns)) == (10, 10)
    assert part.ByteSize() < 2000
    (part,) = ds.stage(record % (0, b"x" * 300_000), "other", **JSON).parts
    assert "keys take more than 256 KB" in part.refusal
