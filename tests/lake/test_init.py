"""`wapgate init --table --lake`."""

import yaml

from harness import state


def test_the_draft_of_a_lake_s_table_fits_it(ds, lake, cli, tmp_path):
    lake.catalog.create_namespace(ds.schema)
    ds.sql(
        """CREATE TABLE $schema.t (id bigint NOT NULL, kind varchar, ts timestamp(6), day date,
             fare decimal(10,2), key uuid, route row(origin varchar))
           WITH (partitioning = ARRAY['year(ts)'])"""
    )
    ds.sql(
        """INSERT INTO $schema.t (id, kind, ts)
           SELECT n, if(n < 3, 'it''s', 'b'), localtimestamp FROM UNNEST(sequence(1, 6)) s (n)"""
    )
    init = ("init", "--dataset", ds.name, "--lake", "local", "--table")
    text = cli(*init, ds.target()).stdout
    draft = yaml.safe_load(text)
    (table,) = draft["tables"]
    assert (draft["lake"], table["target"], table["mode"]) == ("local", ds.target(), "append")
    assert [column["type"] for column in table["columns"]][4:] == [
        "decimal(10,2)",
        "uuid",
        "struct<origin:string>",
    ]
    assert {"not_null": {"column": "id"}} in table["checks"]
    kinds = {kind: keys for check in table["checks"] for kind, keys in check.items()}
    assert kinds["accepted_values"] == {"column": "kind", "values": ["b", "it's"]}
    assert (kinds["unique"]["columns"], kinds["freshness"]["column"]) == (["id"], "ts")
    assert "6 rows" in text and "year(ts)" in text

    (tmp_path / "draft.yaml").write_text(text)
    cli("apply", tmp_path / "draft.yaml")
    ds.append([{"id": 7, "kind": "b"}], ds.open())
    assert state(ds.audit()) == "PASSED"
    assert "has no table" in cli(*init, ds.target("u"), code=3).stderr
    assert "namespace.table" in cli(*init, "t", code=2).stderr
