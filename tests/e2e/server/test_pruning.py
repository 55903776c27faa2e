"""`keep_records` removes old records and their values, and nothing that safety rests on."""

from harness import kinds, lines, numbered, refused, state, statuses, until

SECRET = "7654321"
POSITIVE = "name: positive, range: {column: id, min: 0}"
BRIEF = {"keep_records": "1ms"}


def wait_until_pruned(ds, *batches):
    until(lambda: all(ds.get(batch).pruned for batch in batches), f"{batches} to be pruned")


def stored_text(ds):
    """All that the records hold of the dataset's batches."""
    tables = ["parts", "audits", "publications", "event_log"]
    held = " UNION ALL ".join(
        f"SELECT batch, encode(record, 'escape') FROM wapgate.{t}" for t in tables
    )
    return "".join(
        ds.db.column(
            f"""SELECT text FROM ({held}
                  UNION ALL SELECT batch, cells::text FROM wapgate.quarantined) r (batch, text)
                JOIN wapgate.batches b ON b.id = r.batch WHERE dataset = %s""",
            [ds.name],
        )
    )


def test_ended_batches_lose_their_values_and_log_and_waiting_ones_do_not(ds, cli):
    keys = {"bad_rows": "quarantine", "max_quarantined": "100%"}
    ds.create("id int", POSITIVE, **keys)
    ds.check(lines("id", f"-{SECRET}"), "retried")
    ds.run(lines(f"Account {SECRET}", "id", 1, f"x{SECRET}"), "retried", retry=True)
    ds.check(lines("id", f"-{SECRET}"), "overridden")
    ds.publish("overridden", override_reason=f"account {SECRET} is right")
    ds.check(lines("id", f"-{SECRET}"), "discarded")
    ds.discard("discarded")
    ds.check(lines("id", -1), "waiting")
    assert SECRET in stored_text(ds)

    ds.apply(ds.table("t", POSITIVE, **keys), **BRIEF)
    wait_until_pruned(ds, "retried", "overridden", "discarded")
    assert SECRET not in stored_text(ds)
    assert kinds(ds.events()) == ["applied", "opened", "rejected", "applied"]
    assert statuses(ds.get("waiting")) == {"positive": "FAILED"}
    with refused("ROWS_GONE", "keep_records"):
        ds.failed_rows("retried")
    shown = cli("show", ds.name, "overridden", "--html", "r.html", "--junit", "r.xml").stdout
    assert "by override. Its details are no longer kept" in shown
    assert "waived by an override" in (cli.folder / "r.xml").read_text()
    assert "no longer kept" in cli("show", ds.name, "retried", "--attempt", "1").stdout


def test_a_pruned_id_is_never_published_twice(ds, cli, replica):
    ds.create("id int", dataset=BRIEF)
    ds.run(numbered(2), "b")
    wait_until_pruned(ds, "b")
    ds = ds.through(replica().client)  # Its start must not take them for history to log.
    assert kinds(ds.events()) == ["applied"]
    for flags in ([], ["--retry"]):
        again = cli("run", ds.name, cli.file("a.csv", numbered(2)), "--batch", "b", *flags)
        assert "a repeat" in again.stdout
        with refused("PART_CONFLICT"):
            ds.stage(numbered(3), retry=bool(flags))
    assert ds.call("Publish", batch_id="b").repeated

    ds.apply(ds.table("t"), pattern="tap", **BRIEF)
    ds.load(numbered(1, 3), "loaded")
    wait_until_pruned(ds, "loaded")
    assert ds.load(numbered(1, 3), "loaded", retry=True).repeated
    assert ds.ids() == [1, 2, 3]


def test_rollback_baselines_and_the_order_of_batches_outlast_pruning(ds):
    volume = "volume: {min_ratio: 0.5, min_history: 1}"
    ds.create("id int", volume, mode="replace", dataset=BRIEF)
    ds.stage(numbered(10), "late")
    ds.discard("late")
    ds.run(numbered(10), "first")
    ds.run(numbered(10, 11), "second")
    wait_until_pruned(ds, "late", "first", "second")
    assert state(ds.check(numbered(1))) == "REJECTED"
    ds.check(numbered(10), "late", retry=True)
    with refused("NOT_FAST_FORWARD"):
        ds.publish("late")
    ds.rollback("second")
    assert ds.ids() == list(range(1, 11))
    until(lambda: not ds.events(batch_id="second"), "the rollback's event to be pruned")


def test_a_batch_keeps_all_its_records_while_one_is_within_the_limit(ds):
    ds.create("id int", POSITIVE, dataset={"keep_records": "1h"}, allow_repeats=True)
    for batch in ("old", "young"):
        ds.run(numbered(1), batch)
    age = """UPDATE wapgate.event_log SET happened_at = happened_at - interval '2h'
             WHERE dataset = %s AND batch_id = %s"""
    ds.sql(age + " AND kind <> 'published'", [ds.name, "young"])
    ds.sql(age, [ds.name, "old"])
    wait_until_pruned(ds, "old")
    assert kinds(ds.events(batch_id="young")).count("passed") == 1
    with refused("INVALID_CONTRACT", "keep_records", "above zero"):
        ds.apply(ds.table("t"), keep_records="0s")


def test_pruning_does_not_hide_that_a_check_failed(ds, cli):
    ds.create("id int", POSITIVE)
    ds.check(lines("id", -1), "b")
    ds.discard()
    ds.apply(ds.table("t"), **BRIEF)
    wait_until_pruned(ds, "b")
    cli("show", ds.name, "b", "--junit", "r.xml")
    assert 'failures="1"' in (cli.folder / "r.xml").read_text()
    (check,) = ds.run(lines("id", -1), "b", retry=True).audit.changed_checks
    assert check.name == "positive"
