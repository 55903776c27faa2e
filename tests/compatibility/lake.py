"""Writes a release's lake with its own server, and restores it. tests/lake has the test.

`lake.sql` is the gate's database. `lake.zip` has every file of the tables, and `tables.json` in it
names each table's metadata file. Iceberg's files name each other by their full addresses, so they
go back to the same bucket, that of scripts/lake.
"""

import json
import sys
import zipfile
from pathlib import Path

from compatibility.dump import as_superuser, dump_text, require_oldest_postgres, run_script
from compatibility.history import LASTING
from compatibility.release import RELEASES, Release
from harness import Client, Cluster, Database, Server, state
from lake.dataset import LakeDataset
from lake.programs import Lake

_SCHEME = "s3://"


def dataset(
    release: Release, name: str, client: Client, database: Database, lake: Lake
) -> LakeDataset:
    """The release's dataset of that name, whose namespace no other release has."""
    ds = LakeDataset(client, database, lake)
    ds.name, ds.schema = name, lake.claim(f"release_{release}_{name}")
    return ds


def _trips(ds: LakeDataset) -> None:
    check = "range: {column: id, min: 1}"
    ds.create("id long", check, dataset=LASTING | {"rollback_depth": 2})
    ds.run([1, 2], "older")
    ds.run([3], "latest")
    assert state(ds.check([4], "passed")) == "PASSED"
    assert state(ds.check([-5], "rejected")) == "REJECTED"


def _fares(ds: LakeDataset) -> None:
    ds.create("id long", mode="replace", dataset=LASTING)
    ds.run([1], "published")
    ds.overwrite([2], ds.open("staging"))


def write(release: Release, program: Path) -> None:
    """Replaces the release's files with what this server writes."""
    with Cluster() as cluster, Lake() as lake:
        require_oldest_postgres(cluster)
        database = cluster.create_database()
        with Server(program=program, database_url=database.url, lakes_file=lake.file) as server:
            targets = []
            for history in (_trips, _fares):
                ds = dataset(release, history.__name__.lstrip("_"), server.client, database, lake)
                with ds.db:
                    history(ds)
                    ds.db.sql(f"DROP SCHEMA {ds.db.value('SELECT current_schema')}")
                targets.append(ds.target())
        (release.folder / "lake.sql").write_text(dump_text(as_superuser(cluster, database)))
        with zipfile.ZipFile(release.folder / "lake.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            tables = {target: lake.catalog.load_table(target) for target in targets}
            places = {target: table.metadata_location for target, table in tables.items()}
            archive.writestr("tables.json", json.dumps(places))
            for table in tables.values():
                files = {table.metadata_location}
                for snapshot in table.snapshots():
                    files.add(snapshot.manifest_list)
                    for manifest in snapshot.manifests(table.io):
                        files.add(manifest.manifest_path)
                        entries = manifest.fetch_manifest_entry(table.io, discard_deleted=False)
                        files |= {entry.data_file.file_path for entry in entries}
                for file in sorted(files):
                    with table.io.new_input(file).open() as content:
                        archive.writestr(file.removeprefix(_SCHEME), content.read())


def restore(release: Release, cluster: Cluster, lake: Lake) -> Database:
    """Registers the tables, and returns a database that no gate has opened yet."""
    with zipfile.ZipFile(release.folder / "lake.zip") as archive:
        places = json.loads(archive.read("tables.json"))
        io = lake.catalog._load_file_io(location=_SCHEME)
        for name in set(archive.namelist()) - {"tables.json"}:
            with io.new_output(_SCHEME + name).create(overwrite=True) as file:
                file.write(archive.read(name))
    for target, place in places.items():
        lake.catalog.create_namespace(target.split(".")[0])
        lake.catalog.register_table(target, place)
    database = cluster.create_database()
    run_script(as_superuser(cluster, database), release.folder / "lake.sql")
    return database


if __name__ == "__main__":
    write(RELEASES[-1], Path(sys.argv[1]).resolve())
