"""No message, however large or however far it expands, costs the server much memory."""

import grpc
import pytest

from harness import Server, pb, refused, state

MB = 1 << 20
MEMORY_CAP = 576 * MB
STAGE = "/wapgate.v1.GateService/StageBatch"


@pytest.fixture(scope="module")
def database(cluster):
    return cluster.create_database()


@pytest.fixture(scope="module")
def server(database):
    with Server(database_url=database.url) as server:
        server.cap_memory(MEMORY_CAP)
        yield server
        assert server.client.serving()


@pytest.fixture
def stranger(server):
    """A client with a connection of its own."""
    options = [("grpc.use_local_subchannel_pool", 1), ("grpc.enable_http_proxy", 0)]
    with grpc.insecure_channel(server.address, options) as channel:
        yield channel


def field(number, content):
    head, size = bytes([number << 3 | 2]), len(content)
    while size > 127:
        head, size = head + bytes([size & 127 | 128]), size >> 7
    return head + bytes([size]) + content


def opening(ds, **fields):
    return pb.StageBatchRequest(header=ds.header("b"), **fields).SerializeToString()


def test_a_huge_message_is_broken_off_and_no_other_client_notices(ds, server, stranger):
    ds.create("id int")
    before = server.peak_memory()
    with ds.begin_upload("id\n", "other") as other:
        with pytest.raises(grpc.RpcError, match=r"larger than max.*--max-message-mb"):
            stranger.stream_unary(STAGE)(iter([opening(ds), bytes(400 * MB)]), timeout=100)
        assert state(other.finish(b"1\n").batch) == "STAGING"
    assert server.peak_memory() < before + 256 * MB


def test_a_huge_message_to_the_health_service_is_broken_off(replica):
    small = replica(max_uploads=1, max_message_mb=2)
    small.cap_memory(MEMORY_CAP)
    with pytest.raises(grpc.RpcError, match="RESOURCE_EXHAUSTED"):
        small.client.channel.unary_unary("/grpc.health.v1.Health/Check")(bytes(400 * MB), 100)
    assert small.peak_memory() < 256 * MB


@pytest.mark.parametrize("method", [STAGE, "/grpc.health.v1.Health/Check"])
@pytest.mark.parametrize("compression", [grpc.Compression.Gzip, grpc.Compression.Deflate])
def test_a_compressed_message_is_refused_without_being_unpacked(replica, method, compression):
    fresh = replica()
    before = fresh.peak_memory()
    with pytest.raises(grpc.RpcError, match=r"UNIMPLEMENTED(?s:.*)is disabled"):
        fresh.client.channel.unary_unary(method)(bytes(40 * MB), 100, compression=compression)
    assert fresh.peak_memory() < before + 20 * MB


EMPTY = MB - 10
SWOLLEN = {
    "values": (STAGE, field(3, field(2, b"\x0a\x00" * EMPTY))),
    "rows": ("/wapgate.v1.GateService/Load", field(3, b"\x12\x00" * EMPTY)),
    "names": (STAGE, field(3, b"\x0a\x00" * EMPTY)),
    "unknown fields": (STAGE, b"\x78\x00" * EMPTY),
    "unknown groups": (STAGE, b"\x7b\x7c" * EMPTY),
    "contracts": ("/wapgate.v1.GateService/ApplyContracts", b"\x0a\x00" * EMPTY),
}


@pytest.mark.parametrize("name", SWOLLEN)
def test_a_message_of_millions_of_tiny_values_is_refused_before_it_is_parsed(replica, name):
    method, message = SWOLLEN[name]
    small = replica(max_message_mb=2)
    with pytest.raises(grpc.RpcError, match="over 16 MB once parsed"):
        small.client.channel.unary_unary(method)(message, 100)


def test_the_values_that_are_refused_pass_in_smaller_messages_or_under_a_higher_limit(ds, replica):
    ds.create("id int")
    count = 200_000
    block = pb.RowBlock(columns=["id"], rows=[{"values": [{"int_value": 1}]}] * (count // 2))
    whole = pb.RowBlock(columns=["id"], rows=[*block.rows] * 2)
    small = replica(max_message_mb=2).client
    with refused("INVALID_REQUEST", "--max-message-mb"):
        small.stream("StageBatch", [{"header": ds.header("a"), "rows": whole, "last": True}])
    halves = [{"header": ds.header("a"), "rows": block}, {"rows": block, "last": True}]
    assert small.stream("StageBatch", halves).batch.parts[0].rows == count
    one = [{"header": ds.header("b"), "rows": whole, "last": True}]
    assert ds.client.stream("StageBatch", one).batch.parts[0].rows == count


def test_long_values_in_one_column_after_another_do_not_add_up(ds, replica):
    names = [f"c{n}" for n in range(60)]
    ds.create(", ".join(f"{name} text" for name in names))
    fresh = replica()
    before = fresh.peak_memory()

    def messages():
        yield {"header": ds.header("b"), "rows": {"columns": names}}
        for name in names:
            values = [{"text_value": "x" * 2 * MB} if each == name else {} for each in names]
            yield {"rows": {"rows": [{"values": values}]}, "last": name == names[-1]}

    assert fresh.client.stream("StageBatch", messages()).batch.parts[0].rows == len(names)
    assert fresh.peak_memory() < before + 80 * MB


def test_a_block_with_too_many_names_is_refused(ds):
    ds.create("id int", format={"extra_columns": "ignore"})
    rows = {"columns": ["id"] + ["x"] * 200_000}
    staged = ds.client.stream(
        "StageBatch", [{"header": ds.header("b"), "rows": rows, "last": True}]
    )
    assert "256 KB" in staged.batch.parts[0].refusal
