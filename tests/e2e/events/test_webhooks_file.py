"""A mistake in the webhooks' settings stops the server, with the line and without the secret."""

import subprocess

import pytest

from harness.paths import SERVER, environment

URL = "http://127.0.0.1:1/hush"
HOOK = f"chat:\n  url: {URL}\n"


def start(folder, *flags):
    """Gets no further than the database, which is not there."""
    command = [SERVER, "--database-url", f"postgresql:///gate?host={folder}", *flags]
    done = subprocess.run(command, env=environment(), capture_output=True, text=True, timeout=60)
    assert done.returncode != 0 and "hush" not in done.stdout + done.stderr
    return done.stderr


def start_with(folder, text):
    (folder / "hooks.yaml").write_text(text)
    (folder / "short").write_text("\nwhsec_hush\n")
    (folder / "plain").write_text("hush, this is a password and not a key in base64!\n")
    (folder / "blank").write_text("\n")
    return start(folder, "--webhooks-file", folder / "hooks.yaml")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "line 1: the file names no webhook"),
        ("# None yet.\n", "the file names no webhook"),
        (f"- url: {URL}", "line 1: the file, with a key for each webhook, must be a mapping"),
        (f"chat: {URL}", "line 1: a webhook needs a url"),
        (HOOK + "other: {events: [rejected]}", "line 3: a webhook needs a url"),
        (f"{URL}: {{events: [rejected]}}", "line 1: a webhook needs a name"),
        (HOOK + HOOK, "line 3: this key is repeated"),
        (HOOK + "---\n" + HOOK, "line 4: a second YAML document"),
        (HOOK + f"  events: [rejected\n  url: {URL}", "this is not valid YAML"),
        (HOOK + "  hush: 1", "line 3: a webhook has no such key; its keys are ca_file, datasets"),
        ("chat:\n  url:", "line 2: url must be one line of text"),
        ("chat:\n  url: file:///hush", "line 2: url must be an http or https address"),
        ("chat:\n  url: example.invalid/hush", "line 2: url must be an http or https address"),
        ("chat:\n  url: http://me:hush@example.invalid", "line 2: url must be https"),
        (HOOK + "  events: []", "line 3: events must be a list that is not empty"),
        (HOOK + "  events:\n  - rejected\n  - passed", "line 5: each of events must be one of"),
        (HOOK + "  datasets:", "line 3: datasets must be a list that is not empty"),
        (HOOK + "  datasets: a, b", "line 3: no dataset could match"),
        (HOOK + "  datasets: ['[z-a]']", "line 3: no dataset could match"),
        (HOOK + "  datasets: ['[a']", "line 3: no dataset could match"),
        (HOOK + "  datasets: ['']", "line 3: no dataset could match"),
        (HOOK + "  secret_file: whsec_hush", "line 3: secret_file names a file that is empty or"),
        (HOOK + "  secret_file: .", "line 3: secret_file names a file that is empty or"),
        (HOOK + "  secret_file: short", "line 3: line 2 of the secret_file must be whsec_"),
        (HOOK + "  secret_file: plain", "line 3: line 1 of the secret_file must be whsec_"),
        (HOOK + "  secret_file: blank", "line 3: the secret_file holds no secret"),
        (HOOK + "  ca_file: missing", "line 3: ca_file names a file that is empty or"),
    ],
)
def test_a_mistake_is_refused(tmp_path, text, complaint):
    error = start_with(tmp_path, text)
    assert "--webhooks-file: " in error and complaint in error


@pytest.mark.parametrize("text", ["{}", HOOK + "  events: rejected\n  datasets: orders\n---\n"])
def test_no_webhook_or_one_value_for_a_list_is_no_mistake(tmp_path, text):
    error = start_with(tmp_path, text)
    assert "--webhooks-file" not in error and str(tmp_path) in error


def test_a_url_in_place_of_the_file_is_not_repeated(tmp_path):
    assert "--webhooks-file: it cannot be read" in start(tmp_path, "--webhooks-file", URL)


@pytest.mark.parametrize("url", ["console:8470", "http://me:hush@a", "http://a/?b", "http://a/|b"])
def test_the_consoles_url_must_be_able_to_start_a_link(tmp_path, url):
    assert "--console-url must be an http or https" in start(tmp_path, "--console-url", url)
