"""Building from nothing."""

import json
import re
import subprocess

from harness.paths import ROOT
from harness.readme import commands


def test_a_clone_runs_the_readmes_two_commands(root, cache):
    root.install("--no-install-recommends", "git")
    script = f"""export CCACHE_DIR=/cache
                 git config --global safe.directory '*'
                 git clone --quiet /origin wapgate
                 cd wapgate
                 {commands("From source")}"""
    printed = root.run(script, {"/origin": ROOT / ".git", "/cache": cache}, network=True)
    assert "PUBLISHED" in printed and "REJECTED" in printed
    assert re.search(r"^\d+ passed", printed, re.MULTILINE)
    print(printed[-1500:])


def test_the_dockerfile_gives_an_image_that_serves_as_another_user(root, cache, postgres, tmp_path):
    """With Buildah, which needs no engine, and the bare root in place of Debian's image."""

    def buildah(*arguments):
        storage = ["--root", tmp_path / "images", "--runroot", tmp_path / "run"]
        command = ["buildah", *storage, "--storage-driver", "vfs", *arguments]
        return subprocess.check_output(command, text=True).strip()

    base = buildah("from", "scratch")
    buildah("add", base, root.folder, "/")
    buildah(
        "config", "--env", "CCACHE_DIR=/cache", "--env", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", base
    )
    buildah("commit", "--rm", base, "bare")
    options = ["--isolation", "chroot", "--pull-never", "--volume", f"{cache}:/cache"]
    buildah("build", *options, "--build-arg", "BASE=localhost/bare", "--tag", "gate", ROOT)

    config = json.loads(buildah("inspect", "--type", "image", "gate"))["OCIv1"]["config"]
    assert config["Entrypoint"] == ["wapgate-server"]
    listens = {"WAPGATE_LISTEN=[::]:50051", "WAPGATE_METRICS_LISTEN=[::]:9464"}
    assert listens <= set(config["Env"])

    warehouse = postgres.create_database()
    script = """id -u; test ! -e /usr/bin/cc; test ! -e /src
                export WAPGATE_LISTEN=127.0.0.1:0 WAPGATE_METRICS_LISTEN=127.0.0.1:0
                cd; wapgate-server >out 2>log & trap 'kill $!' EXIT
                until grep -qs ^listening out; do
                    kill -0 $! || { cat log; exit 1; }; sleep 0.1
                done
                export WAPGATE_SERVER=$(sed -n 's/^listening: //p' out)
                cd /usr/share/wapgate/examples/orders
                wapgate apply contract.yaml
                wapgate run orders good.csv --as-of 2025-03-11"""
    options = ["--isolation", "chroot", "--volume", f"{postgres.socket}:/db/.s.PGSQL.5432"]
    options += ["--env", f"WAPGATE_DATABASE_URL={warehouse.but(host='/db').url}"]
    printed = buildah("run", *options, buildah("from", "gate"), "bash", "-euc", script)
    assert printed.splitlines()[0] == "10001"
    assert warehouse.value("SELECT count(*) FROM analytics.orders") == 8
