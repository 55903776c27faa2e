-- The table's columns, in their order, when a contract for it was last applied. Empty in a lake.
ALTER TABLE wapgate.marks ADD known_columns text[] NOT NULL DEFAULT '{}';
-- Which column of which table it is, whatever that is called now. The number is NULL for a name that no
-- column has had while it was marked, and 0 if the column was dropped before a swap.
ALTER TABLE wapgate.marks ADD relation oid, ADD column_number smallint;

-- Each list of columns that the table has had at an apply, as an array's text.
ALTER TABLE wapgate.relations ADD column_lists text[] NOT NULL DEFAULT '{}';
UPDATE wapgate.relations SET column_lists = ARRAY[ARRAY(
  SELECT attname FROM pg_attribute WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped ORDER BY attnum)::text];

-- The gated tables that have been renamed since the gate last noted them. A restored dump has other OIDs.
CREATE VIEW wapgate.renamed_tables AS
SELECT r.schema_name, r.table_name, n.nspname AS new_schema, c.relname AS new_name
FROM wapgate.relations r JOIN pg_class c ON c.oid = r.relation JOIN pg_namespace n ON n.oid = c.relnamespace
WHERE c.relkind IN ('r', 'p') AND (r.schema_name, r.table_name) <> (n.nspname, c.relname)
  AND r.noted_in = (SELECT oid || '/' || xmin FROM pg_type WHERE oid = 'wapgate.relations'::regtype);

-- The rows that an erasure matched, and had to leave in a served table.
CREATE TABLE wapgate.erased_rows (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  target text NOT NULL,                   -- as in changes
  after_place bigint NOT NULL,            -- the latest of the changes at the time
  columns text[] NOT NULL,
  types text[] NOT NULL,
  by_column text NOT NULL,
  hashes bigint[],                        -- of all the columns together; NULL if no row matched
  value_hashes bigint[]                   -- of by_column
);
CREATE INDEX ON wapgate.erased_rows (target);
