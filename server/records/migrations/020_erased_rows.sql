-- The table's columns, in their order, when a contract for it was last applied. Empty in a lake.
ALTER TABLE wapgate.marks ADD known_columns text[] NOT NULL DEFAULT '{}';

-- Each list of columns that the table has had at an apply, as an array's text.
ALTER TABLE wapgate.relations ADD column_lists text[] NOT NULL DEFAULT '{}';
UPDATE wapgate.relations SET column_lists = ARRAY[ARRAY(
  SELECT attname FROM pg_attribute WHERE attrelid = relation AND attnum > 0 AND NOT attisdropped ORDER BY attnum)::text];

-- The rows that an erasure matched, and had to leave in a served table.
CREATE TABLE wapgate.erased_rows (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  target text NOT NULL,                   -- as in changes
  after_place bigint NOT NULL,            -- the latest of the changes at the time
  columns text[] NOT NULL,
  types text[] NOT NULL,
  by_column text NOT NULL,
  hashes bigint[] NOT NULL,               -- of all the columns together
  value_hashes bigint[] NOT NULL          -- of by_column
);
CREATE INDEX ON wapgate.erased_rows (target);
