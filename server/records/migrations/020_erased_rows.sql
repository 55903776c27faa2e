-- The table's columns, in their order, when a contract for it was last applied. Empty in a lake.
ALTER TABLE wapgate.marks ADD known_columns text[] NOT NULL DEFAULT '{}';

-- The rows that an erasure matched, and had to leave in a served table.
CREATE TABLE wapgate.erased_rows (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  target text NOT NULL,                   -- as in changes
  after_place bigint NOT NULL,            -- the latest of the changes at the time
  columns text[] NOT NULL,
  hashes bigint[] NOT NULL                -- of those columns together
);
CREATE INDEX ON wapgate.erased_rows (target);
