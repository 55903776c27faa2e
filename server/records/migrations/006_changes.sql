-- What each publication wrote, by served table, so that older data and repeats can be told.
-- `published_tables` is a table that migration_steps.cc fills from the stored messages.

ALTER TABLE wapgate.datasets ADD written_xid xid8;  -- the last transaction that changed its served rows
UPDATE wapgate.datasets SET written_xid = (
  SELECT xid FROM wapgate.changes WHERE dataset = name ORDER BY generation DESC LIMIT 1);

-- An `as_of` that nobody gave was the clock's reading as the first attempt was created.
ALTER TABLE wapgate.batches ADD as_of_given boolean NOT NULL DEFAULT false;
UPDATE wapgate.batches b SET as_of_given = true FROM wapgate.batches first
WHERE (first.dataset, first.batch_id, first.attempt) = (b.dataset, b.batch_id, 1)
  AND abs(extract(epoch FROM b.as_of) - extract(epoch FROM first.created_at)) > 0.01;

CREATE TABLE wapgate.touched AS TABLE wapgate.changes;
DROP TABLE wapgate.changes;

CREATE TABLE wapgate.changes (
  place bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,  -- in the order of publication
  batch bigint NOT NULL,
  target text NOT NULL,                   -- "schema.table", after "lake:" in a lake
  served boolean NOT NULL,                -- false once it is rolled back
  mode text NOT NULL,
  by_columns text[] NOT NULL,             -- `partition_by` or `key`; empty unless their values are kept
  partitions text[] NOT NULL,
  as_of timestamptz,                      -- NULL unless the batch was given one
  first_attempt bigint NOT NULL,          -- the id of the batch's first attempt
  digests text[] NOT NULL,                -- of an append's delivery
  written_as text,                        -- `target` at the time, if the table has been renamed since
  UNIQUE (batch, target)
);
CREATE INDEX ON wapgate.changes (target, place);
CREATE INDEX ON wapgate.changes (target, place) WHERE mode = 'replace' AND served;
CREATE INDEX ON wapgate.changes (target, first_attempt);
CREATE INDEX ON wapgate.changes (target, as_of) WHERE as_of IS NOT NULL;
CREATE INDEX ON wapgate.changes USING gin (digests) WITH (fastupdate = off) WHERE digests <> '{}';

INSERT INTO wapgate.changes (batch, target, served, mode, by_columns, partitions, as_of, first_attempt, digests)
SELECT b.id, t.target, p.rolled_back_at IS NULL, t.mode, coalesce(c.partition_by, '{}'), coalesce(c.partitions, '{}'),
       CASE WHEN b.as_of_given THEN b.as_of END, first.id, t.digests
FROM wapgate.published_tables t
JOIN wapgate.publications p USING (batch)
JOIN wapgate.batches b ON b.id = p.batch
JOIN wapgate.batches first ON (first.dataset, first.batch_id, first.attempt) = (b.dataset, b.batch_id, 1)
LEFT JOIN wapgate.touched c ON (c.dataset, c.generation, c.table_name) = (p.dataset, p.generation, t.table_name)
ORDER BY p.published_at, p.generation;
DROP TABLE wapgate.touched, wapgate.published_tables;

-- Hashes of the keys that an upsert without `newer_by` wrote, some thousands to a row.
CREATE TABLE wapgate.written_keys (
  batch bigint NOT NULL,
  target text NOT NULL,
  compacted boolean NOT NULL DEFAULT false,  -- keys that a later batch wrote for good are left out
  size integer NOT NULL,
  hashes bigint[] NOT NULL,
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY  -- for publications of all tables
);
ALTER TABLE wapgate.written_keys ALTER hashes SET STORAGE EXTERNAL;  -- They do not compress.
CREATE INDEX ON wapgate.written_keys (batch, target);
CREATE INDEX ON wapgate.written_keys (target, compacted) INCLUDE (size);

-- The table of PostgreSQL that had each target's name at the latest apply or publication.
CREATE TABLE wapgate.relations (
  schema_name name,
  table_name name,
  relation oid,
  noted_in text,                          -- the OID and xmin of this table's type, which a restored dump changes
  earlier_names text[] NOT NULL DEFAULT '{}',
  PRIMARY KEY (schema_name, table_name)
);
INSERT INTO wapgate.relations (schema_name, table_name, relation, noted_in)
SELECT n.nspname, c.relname, c.oid, (SELECT oid || '/' || xmin FROM pg_type WHERE oid = 'wapgate.relations'::regtype)
FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
JOIN wapgate.targets t ON t.target = format('"%s"."%s"', replace(n.nspname, '"', '""'), replace(c.relname, '"', '""'));
