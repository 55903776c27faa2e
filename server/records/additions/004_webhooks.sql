-- Webhooks, and the events that wait for them. URLs and secrets stay in the replicas' files.
--
-- There is no foreign key, so a call that queues an event locks no row that a sender needs.

CREATE TABLE wapgate.webhooks (
  name text PRIMARY KEY,
  kinds text[] NOT NULL,                  -- as in event_log
  datasets text NOT NULL,                 -- a regular expression
  seen_at timestamptz NOT NULL DEFAULT clock_timestamp(),  -- when a replica last said that it has this webhook
  -- Nothing is sent before then: a replica is waiting for the receiver, or the receiver has failed.
  paused_until timestamptz NOT NULL DEFAULT clock_timestamp(),
  failures integer NOT NULL DEFAULT 0     -- in a row
);

CREATE TABLE wapgate.deliveries (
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
CREATE INDEX ON wapgate.deliveries (webhook, due_at);
