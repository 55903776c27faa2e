"""An override whose answer is lost is repeated by the client, and then waives nothing new."""

from harness import Cli, Console, Visitor, lines, refused, state
from harness.relay import Relay

INPUT = {
    "columns": [{"name": "raw", "type": "int"}],
    "checks": [{"range": {"column": "raw", "min": 0}}],
    "transform": "SELECT raw AS id FROM {{ input }}",
}


def fail_twice(ds):
    """The first audit stops at the input, so nobody has seen that the output fails too."""
    ds.create("id int", "range: {column: id, max: 5}", input=INPUT)
    ds.check(lines("raw", -1, 9), "b")


def override(relay, ds, folder):
    command = Cli(relay.address, folder).start("publish", ds.name, "b", "--override", "ok")
    command.communicate()
    return command.returncode


def test_the_command_waives_only_what_it_was_first_about(ds, server, tmp_path):
    fail_twice(ds)
    with Relay(server.address, lose_if=lambda: ds.get().audit.number > 1) as relay:
        code = override(relay, ds, tmp_path)
    assert relay.lost and code in (1, 3)
    assert (state(ds.get()), ds.ids()) == ("REJECTED", [])


def test_a_command_that_is_run_again_waives_no_more(ds, cli):
    fail_twice(ds)
    command = ("publish", ds.name, "b", "--override", "ok")
    for _ in range(2):
        cli(*command, code=1)
    assert ds.ids() == []
    cli(*command, "--audit", "2")
    assert ds.ids() == [-1, 9]


def test_a_repeat_does_not_waive_what_someone_elses_audit_has_found(ds):
    ds.create("id int", "range: {column: id, min: 1}", "unique: {columns: [id]}")
    ds.check(lines("id", 0, 1), "b")
    ds.run(lines("id", 1))
    for _ in range(2):
        with refused("BATCH_REJECTED", "unique"):
            ds.publish(override_reason="ok")
        ds.audit()


def test_the_command_does_not_reach_an_attempt_that_came_in_between(ds, server, tmp_path):
    fail_twice(ds)

    def send_again():
        return ds.get().audit.number > 1 and bool(ds.check(lines("raw", -2), "b", retry=True))

    with Relay(server.address, lose_if=send_again) as relay:
        code = override(relay, ds, tmp_path)
    assert relay.lost and code in (1, 3) and ds.ids() == []


def test_the_console_waives_only_what_its_form_showed(ds, server):
    fail_twice(ds)
    with (
        Relay(server.address, lose_if=lambda: ds.get().audit.number > 1) as relay,
        Console(relay.address) as console,
    ):
        visitor = Visitor(console.url)
        form = visitor.get("/override", dataset=ds.name, id="b", attempt=1, audit=1)
        assert visitor.submit(form, reason="ok").status == 409
    assert relay.lost and ds.ids() == []
