-- What the gate has seen of `main` of each table in a lake, so that it notices the writes of others.
CREATE TABLE wapgate.watched_tables (
  target text PRIMARY KEY,                -- as in targets
  uuid text NOT NULL,                     -- empty while there is no such table
  -- The last snapshot that is accounted for. Then the start and end of each later move by the gate.
  trail bigint[] NOT NULL,
  version bigint NOT NULL DEFAULT 0,      -- rises with each change, and with each settled intent
  -- Changes up to this place may have lost rows to an outside write.
  doubted_place bigint NOT NULL DEFAULT 0
);

-- A dataset can have any number of outside writes.
DO $$ BEGIN
  EXECUTE (SELECT format('ALTER TABLE wapgate.event_log DROP CONSTRAINT %I', conname) FROM pg_constraint
           WHERE conrelid = 'wapgate.event_log'::regclass AND contype = 'u');
END $$;
CREATE UNIQUE INDEX ON wapgate.event_log
  (batch, dataset, contract_version, audit_number, kind, (CASE WHEN kind = 'outside_write' THEN id ELSE 0 END));
