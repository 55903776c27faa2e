"""What a replay needs of the storage, and what it does when others or a crash get in its way."""

import pytest
import yaml

from faults.server import Disposable
from harness import GateError, refused, state
from lake.proxy import Cut, reply


def manifests(ds):
    table = ds.lake.catalog.load_table(ds.target())
    return table.io, [each.manifest_path for each in table.current_snapshot().manifests(table.io)]


def overtaken(ds):
    """The batch `b` has passed, and then another was published."""
    ds.check([2], "b")
    ds.run([3], "rival")


def test_without_keys_it_takes_vended_ones_or_says_what_it_lacks(proxied, lake):
    path = proxied.lakes_file()
    settings = yaml.safe_load(path.read_text())
    storage = settings["local"].pop("storage")
    path.write_text(yaml.safe_dump(settings))
    ds = proxied.dataset(proxied.start(lakes_file=path))
    ds.serve([1], dataset={"rollback_depth": 2})
    overtaken(ds)
    with refused("NOT_FAST_FORWARD", "batch 'rival'", "storage.access_key_id"):
        ds.publish()

    def vending(secret):
        def rule(request):
            if request.headers.get("x-iceberg-access-delegation") != "vended-credentials":
                return None
            keys = {"s3.access-key-id": storage["access_key_id"], "s3.secret-access-key": secret}
            wrong = keys | {"s3.secret-access-key": "wrong"}
            grants = {"s3://": wrong, "s3://warehouse/": keys, "s3://warehouse/~": wrong}
            vended = {
                "config": {"s3.endpoint": storage["url"]},
                "storage-credentials": [{"prefix": k, "config": v} for k, v in grants.items()],
            }
            return reply(proxied.catalog.forward(request).json() | vended)

        return proxied.catalog.following(rule)

    with vending("wrong"), refused("NOT_FAST_FORWARD", "HTTP 403"):
        ds.publish()
    with vending(storage["secret_access_key"]):
        ds.publish()
    with refused("ROLLBACK_REFUSED", "storage.access_key_id"):
        ds.rollback("rival")
    assert (state(ds.rollback()), ds.ids()) == ("ROLLED_BACK", [1, 3])


@pytest.mark.parametrize("codec", ["zstd", "null"])
def test_it_reads_old_manifests_of_any_codec_and_none_that_it_does_not_need(ds, lake, codec):
    properties = {"format-version": "1", "write.avro.compression-codec": codec}
    lake.create_table(ds.target(), "id long, day string", ["day"], **properties)
    ds.append([(10, "a b/c"), (20, "b")])
    lake.commit(ds.target(), {"action": "upgrade-format-version", "format-version": 2})
    ds.append([(90, "z")])
    io, (untouched, _) = manifests(ds)
    ds.apply(ds.table("t", mode="replace_partitions", partition_by=["day"]))
    ds.overwrite([(11, "a b/c")], ds.open(), "day = 'a b/c'")
    ds.audit()
    ds.append([(30, "c")])

    with io.new_input(untouched).open() as file:
        content = file.read()
    io.delete(untouched)
    ds.publish()
    with io.new_output(untouched).create() as file:
        file.write(content)
    assert untouched in manifests(ds)[1]
    assert ds.sql("SELECT * FROM $schema.t ORDER BY id") == ds.rows()
    assert ds.ids() == [11, 20, 30, 90]


def test_it_starts_over_when_a_commit_gets_ahead_at_any_step(proxied):
    ds = proxied.dataset()
    ds.serve([1])
    overtaken(ds)
    other = ds.open("other")
    # Twice as it adds its snapshot, and then as it moves main.
    races = [(False, other, 4), (False, "main", 5), (True, "main", 6)]

    def race(request):
        if races and request.changes() and request.moves_main() == races[0][0]:
            _, branch, row = races.pop(0)
            ds.append([row], branch)

    with proxied.catalog.following(race):
        assert state(ds.publish()) == "PUBLISHED"
    assert (races, ds.ids()) == ([], [1, 2, 3, 5, 6])
    ds.wait_for_refs(other, ds.get().branch + "_undo")


def test_a_server_that_dies_at_either_commit_leaves_it_to_another_to_serve_the_rows_once(proxied):
    ds = proxied.dataset()
    ds.serve([1])
    overtaken(ds)
    for at_main in (False, True):
        flags = {"database_url": proxied.database.url, "lakes_file": proxied.lakes_file()}
        victim = proxied.stack.enter_context(Disposable(**flags))

        def kill(request, at_main=at_main, victim=victim):
            adds = b"add-snapshot" in request.body
            if request.moves_main() if at_main else adds:
                proxied.catalog.forward(request)
                victim.kill()
                raise Cut

        with proxied.catalog.following(kill), pytest.raises(GateError):
            ds.through(victim.client).publish()
        assert ds.ids() == ([1, 2, 3] if at_main else [1, 3])
    assert (state(ds.publish()), ds.ids(), ds.generation()) == ("PUBLISHED", [1, 2, 3], 2)
    ds.wait_for_refs(ds.get().branch + "_undo")
