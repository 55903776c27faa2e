"""While writers publish two tables in a loop, readers see one whole version or another."""

import threading

import pytest

from harness import GateError, background, lines, strategy

PUBLISHES_EACH = 12
JOIN = """SELECT min(x.version), max(x.version), min(y.version), max(y.version), count(*)
          FROM {} x FULL JOIN {} y USING (id)"""
ALONE = "SELECT min(version), max(version), min(version), max(version), count(*) FROM {}"
VIEW = "SELECT min(x), max(x), min(y), max(y), count(*) FROM both_tables"
READERS = [
    ("READ COMMITTED", [JOIN.format("a", "b")]),
    ("READ COMMITTED", [JOIN.format("b", "a")]),
    ("READ COMMITTED", [VIEW]),
    ("REPEATABLE READ", [ALONE.format("a"), ALONE.format("b"), VIEW]),
    ("REPEATABLE READ", ["SELECT", ALONE.format("b"), JOIN.format("b", "a")]),
]


def size(version):
    return 50 + version % 50


def delivery(version):
    return dict.fromkeys(
        "ab", lines("id,version", *(f"{n},{version}" for n in range(size(version))))
    )


def write(ds, first_version):
    """Publishes its share of versions, and returns the strategy of each."""
    used = []
    for version in range(first_version, first_version + PUBLISHES_EACH):
        ds.check(delivery(version), str(version))
        for _ in range(10):
            try:
                used.append(strategy(ds.publish(str(version), rebase=True)))
                break
            except GateError as error:
                if error.reason not in ("SWAP_REFUSED", "BUSY"):
                    raise
    return used


def read(ds, isolation, queries, done):
    """Checks every transaction until the writers are done, and returns the versions seen."""
    seen = set()
    with ds.db.connect() as connection:
        while not done.wait(0.015):
            connection.execute(f"BEGIN ISOLATION LEVEL {isolation}")
            answers = {connection.execute(query).fetchone() for query in queries} - {()}
            connection.execute("COMMIT")
            version = next(iter(answers))[0]
            assert version is not None, f"{isolation} saw an empty table: {answers}"
            assert answers == {(*[version] * 4, size(version))}, isolation
            seen.add(version)
    return seen


@pytest.mark.parametrize("how", ["copy", "swap"])
def test_readers_never_see_an_empty_partial_or_mixed_state_or_an_error(ds, replica, how):
    ds.sql("""CREATE TABLE a (id int PRIMARY KEY, version int);
              CREATE TABLE b (id int PRIMARY KEY, version int);
              CREATE VIEW both_tables AS SELECT b.version AS x, a.version AS y
              FROM b FULL JOIN a USING (id)""")
    ds.apply(ds.table("a", mode="replace"), ds.table("b", mode="replace"), strategy=how)
    ds.run(delivery(0))
    other = ds.through(replica(swap_wait="2s").client)

    done = threading.Event()
    readers = [background(read, ds, *reader, done) for reader in READERS]
    try:
        writers = [background(write, ds, 100), background(write, other, 220)]
        used = [each for writer in writers for each in writer.result()]
    finally:
        done.set()

    assert min(len(reader.result()) for reader in readers) >= PUBLISHES_EACH / 2
    assert used == [how.upper()] * (2 * PUBLISHES_EACH)
