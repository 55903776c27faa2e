-- Batches in a lake. No table is altered, which would wait for the uploads on other replicas.

CREATE TABLE wapgate.branches (
  batch bigint PRIMARY KEY,
  name text UNIQUE,
  wap_id text,
  record bytea                            -- what the back end knows of it, as a message of its own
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
