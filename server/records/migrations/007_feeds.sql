-- What change feeds remember, so that the order of their batches cannot change the result.

-- One row for each table that a feed with `newer_by` writes. `relation` and `columns`, which has
-- each column's name by its number, tell a rename from a new table or column.
CREATE TABLE wapgate.feeds (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  target text NOT NULL UNIQUE,
  relation oid NOT NULL,
  columns jsonb NOT NULL
);

-- A key's tombstone, or else the columns of its served row that are older than the row. All values
-- are text, so that they outlast a change of type. Changed only under the lock on the dataset's row.
CREATE TABLE wapgate.feed_keys (
  feed bigint NOT NULL,
  key jsonb NOT NULL,                     -- by column
  newer_by text NOT NULL,                 -- the column that the next three hold values of
  deleted_at text,                        -- of the key's newest delete
  row_at text,                            -- of the served row
  older jsonb,                            -- by column, and null if no change gave it; NULL in a tombstone
  PRIMARY KEY (feed, key)
);
