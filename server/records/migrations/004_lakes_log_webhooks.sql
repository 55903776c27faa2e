-- Lakes, dropped and renamed datasets, the log and webhooks. The last release of schema 3 made these
-- tables without raising the version, so they may be there already.

DROP TABLE IF EXISTS wapgate.additions;

-- Batches in a lake.

CREATE TABLE IF NOT EXISTS wapgate.branches (
  batch bigint PRIMARY KEY,
  name text UNIQUE,
  wap_id text,
  record bytea                            -- what the back end knows of it, as a message of its own
);

-- A publication or a rollback that has begun outside this database. Until it is settled, it stands
-- in for the locks on its dataset and on those that its checks read.
CREATE TABLE IF NOT EXISTS wapgate.intents (
  dataset text PRIMARY KEY,
  batch bigint NOT NULL UNIQUE,
  reads text[] NOT NULL,
  created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  record bytea NOT NULL
);

-- Datasets that have ended, or go by another name.

-- The versions of a contract that record a drop. A dataset whose current version is here has ended.
CREATE TABLE IF NOT EXISTS wapgate.dropped (
  dataset text NOT NULL,
  version integer NOT NULL,
  PRIMARY KEY (dataset, version)
);

CREATE TABLE IF NOT EXISTS wapgate.renamed (
  old_name text PRIMARY KEY,
  dataset text NOT NULL
);

-- The log of who did what, and the batches whose records have been pruned.

CREATE TABLE IF NOT EXISTS wapgate.event_log (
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
CREATE INDEX IF NOT EXISTS event_log_dataset_happened_at_id_idx ON wapgate.event_log (dataset, happened_at, id);

CREATE OR REPLACE VIEW wapgate.events AS
  SELECT id, dataset, happened_at, kind, nullif(actor, '') AS actor, nullif(batch_id, '') AS batch_id,
         nullif(attempt, 0) AS attempt, nullif(contract_version, 0) AS contract_version,
         nullif(audit_number, 0) AS audit_number, failed_checks, changed_checks,
         nullif(override_reason, '') AS override_reason, summary
  FROM wapgate.event_log;
COMMENT ON VIEW wapgate.events IS 'Who did what to each dataset, and when';

CREATE TABLE IF NOT EXISTS wapgate.pruned (
  batch bigint PRIMARY KEY
);

-- Webhooks, and the events that wait for them. URLs and secrets stay in the replicas' files.
--
-- There is no foreign key, so a call that queues an event locks no row that a sender needs.

CREATE TABLE IF NOT EXISTS wapgate.webhooks (
  name text PRIMARY KEY,
  kinds text[] NOT NULL,                  -- as in event_log
  datasets text NOT NULL,                 -- a regular expression
  seen_at timestamptz NOT NULL DEFAULT clock_timestamp(),  -- when a replica last said that it has this webhook
  -- Nothing is sent before then: a replica is waiting for the receiver, or the receiver has failed.
  paused_until timestamptz NOT NULL DEFAULT clock_timestamp(),
  failures integer NOT NULL DEFAULT 0     -- in a row
);

CREATE TABLE IF NOT EXISTS wapgate.deliveries (
  -- Random, so that neither another gate nor a restored dump gives the same id to another event.
  id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
  webhook text NOT NULL,
  dataset text NOT NULL,                  -- its name at the time
  batch bigint NOT NULL,
  happened_at timestamptz NOT NULL,
  record bytea NOT NULL,                  -- a copy of that in event_log, which may be pruned
  due_at timestamptz NOT NULL DEFAULT clock_timestamp(),  -- also its place in the queue
  failures integer NOT NULL DEFAULT 0
);
CREATE INDEX IF NOT EXISTS deliveries_webhook_due_at_idx ON wapgate.deliveries (webhook, due_at);
