"""One upload of the costliest rows that the limits admit stays within the stated memory."""

import pytest

from harness import pb

MB = 1 << 20
MOST_FOR_AN_UPLOAD = 900 * MB
ELEMENTS = 1_950_000


@pytest.mark.timeout(900)
def test_the_costliest_rows_one_after_another(ds, replica):
    ds.create("markup xml, many text[], docs jsonb[]", bad_rows="quarantine")

    def record(markup=b"null", many=b"null", docs=b"null"):
        return b'{"markup":%s,"many":%s,"docs":%s}\n' % (markup, many, docs)

    def array(element):
        return b"[" + b",".join([element] * ELEMENTS) + b"]"

    data = b"".join(
        [
            b"\xff" * 4 * MB + b"\n",  # the longest bad row
            record(markup=b'"' + b"\\\\" * 16 * MB + b'"'),
            record(many=array(b'"' + b"x" * 28 + b'\\\\"')),
            record(docs=b'[["' + b"x" * 63 * MB + b'"]]'),
            record(docs=array(b'"' + b"\\\\" * 15 + b'"')),  # too long once it is escaped
        ]
    )
    pieces = [{"data": data[at : at + 15 * MB]} for at in range(0, len(data), 15 * MB)]
    header = ds.header("b", format=pb.DATA_FORMAT_JSON_LINES)
    server = replica()
    before = server.peak_memory()
    messages = [{"header": header}, *pieces, {"last": True}]
    requests = (pb.StageBatchRequest(**fields) for fields in messages)
    staged = server.client.stub.StageBatch(requests, timeout=800)
    grown = server.peak_memory() - before
    print(f"The server grew by {grown // MB} MB.")
    refusal = staged.batch.parts[0].refusal
    assert "line 5" in refusal and "once it is written out" in refusal
    assert grown < MOST_FOR_AN_UPLOAD
