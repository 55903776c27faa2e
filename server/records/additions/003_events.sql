-- The log of who did what, and the batches whose records have been pruned.

CREATE TABLE wapgate.event_log (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  dataset text NOT NULL,
  batch bigint NOT NULL,                  -- 0 for an event of the contract
  kind text NOT NULL,
  happened_at timestamptz NOT NULL,
  actor text NOT NULL,
  batch_id text NOT NULL,
  attempt integer NOT NULL,
  contract_version integer NOT NULL,
  audit_number integer NOT NULL,
  failed_checks text[] NOT NULL,
  changed_checks text[] NOT NULL,
  override_reason text NOT NULL,
  summary text NOT NULL,
  record bytea NOT NULL,                  -- an Event, without its id, dataset, time and summary
  UNIQUE (batch, dataset, contract_version, audit_number, kind)
);
CREATE INDEX ON wapgate.event_log (dataset, happened_at, id);

CREATE VIEW wapgate.events AS
  SELECT id, dataset, happened_at, kind, nullif(actor, '') AS actor, nullif(batch_id, '') AS batch_id,
         nullif(attempt, 0) AS attempt, nullif(contract_version, 0) AS contract_version,
         nullif(audit_number, 0) AS audit_number, failed_checks, changed_checks,
         nullif(override_reason, '') AS override_reason, summary
  FROM wapgate.event_log;
COMMENT ON VIEW wapgate.events IS 'Who did what to each dataset, and when';

CREATE TABLE wapgate.pruned (
  batch bigint PRIMARY KEY
);
