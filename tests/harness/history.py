"""A long history, made in SQL by copying the records of a real batch."""

from collections.abc import Sequence

from harness.database import Database

_TABLES = [
    "batches",
    "parts",
    "audits",
    "publications",
    "changes",
    "volumes",
    "signal_log",
    "event_log",
]
_OWN_VALUES = {
    "dataset": "c.dataset",
    "batch": "c.id",
    "first_attempt": "c.id",
    "batch_id": "'copy-' || c.id",
    "generation": "c.generation",
    "target": "c.target",
    "undo_kept": "false",
    "digests": "ARRAY[md5(c.id::text)]",
}


def _copy_rows(db: Database, table: str, batch: int) -> None:
    columns = db.column(
        """SELECT attname FROM pg_attribute WHERE attrelid = %s::regclass
           AND attnum > 0 AND attidentity = '' AND NOT attisdropped""",
        [f"wapgate.{table}"],
    )
    values = {name: _OWN_VALUES.get(name, f"t.{name}") for name in columns}
    source = f"batch = {batch}"
    if table == "batches":
        values["id"], source = "c.id", f"id = {batch}"
    elif table == "signal_log":
        source = f"""(dataset, generation) =
                     (SELECT dataset, generation FROM wapgate.publications WHERE {source})"""
    db.sql(f"""INSERT INTO wapgate.{table} ({", ".join(values)}) OVERRIDING SYSTEM VALUE
               SELECT {", ".join(values.values())}
               FROM copies c, (SELECT * FROM wapgate.{table} WHERE {source}) t ORDER BY c.id""")


def add_history(db: Database, like: str, datasets: Sequence[str]) -> None:
    """Gives each entry of `datasets` a copy of the first publication of the dataset `like`.

    Each dataset must have one table, and a contract at the version of that publication.
    """
    batch = db.value("SELECT min(batch) FROM wapgate.publications WHERE dataset = %s", [like])
    db.sql(
        """CREATE TEMP TABLE copies AS
           SELECT nextval('wapgate.batches_id_seq') AS id, * FROM (
             SELECT dataset, replace(target, '"', '') AS target, generation
                    + row_number() OVER (PARTITION BY dataset ORDER BY place) AS generation
             FROM unnest(%s::text[]) WITH ORDINALITY wanted (dataset, place)
             JOIN wapgate.datasets ON name = dataset JOIN wapgate.targets USING (dataset)
             ORDER BY place) wanted""",
        [list(datasets)],
    )
    for table in _TABLES:
        _copy_rows(db, table, batch)
    db.sql("""UPDATE wapgate.datasets SET generation = last
              FROM (SELECT dataset, max(generation) AS last FROM copies GROUP BY 1) c
              WHERE name = dataset;
              INSERT INTO wapgate.ended_batches (dataset, state, count)
              SELECT dataset, 'published', count(*) FROM copies GROUP BY 1;
              DROP TABLE copies""")
