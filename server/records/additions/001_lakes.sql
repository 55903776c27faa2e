-- Batches in a lake.

ALTER TABLE wapgate.batches ADD branch text, ADD wap_id text;
CREATE INDEX ON wapgate.batches (branch) WHERE branch IS NOT NULL;

-- What the back end knows of a batch's branch, as a message of its own.
CREATE TABLE wapgate.branches (
  batch bigint PRIMARY KEY,
  record bytea NOT NULL
);

-- A publication or a rollback that has begun outside this database. Until it is settled, it stands
-- in for the locks on its dataset and on those that its checks read.
CREATE TABLE wapgate.intents (
  dataset text PRIMARY KEY,
  batch bigint NOT NULL UNIQUE,
  reads text[] NOT NULL,
  created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
  record bytea NOT NULL
);
