-- A v1.Wall: that of whoever applied the version. NULL if there was none.
ALTER TABLE wapgate.contracts ADD COLUMN wall bytea;

-- Beside its contract's versions, a dataset can have any number of events without a batch.
DO $$ BEGIN
  EXECUTE (SELECT format('DROP INDEX %s', indexrelid::regclass) FROM pg_index
           WHERE indrelid = 'wapgate.event_log'::regclass AND indisunique AND NOT indisprimary);
END $$;
CREATE UNIQUE INDEX ON wapgate.event_log (batch, dataset, contract_version, audit_number, kind,
  (CASE WHEN batch = 0 AND kind NOT IN ('applied', 'dropped') OR kind = 'outside_write' THEN id ELSE 0 END));

CREATE INDEX ON wapgate.event_log (actor, id) WHERE kind = 'tried';
