-- Summaries and indexes, so that no call need read every contract or every batch.

-- The targets of each dataset's latest contract, and the parents that its checks protect.
-- migration_steps.cc fills this and `keep_records` from the stored contracts.
CREATE TABLE wapgate.named_tables (
  dataset text REFERENCES wapgate.datasets ON DELETE CASCADE,
  lake text NOT NULL,                     -- empty for PostgreSQL
  schema_name text,
  table_name text,
  is_parent boolean,
  PRIMARY KEY (dataset, schema_name, table_name, is_parent)
);
CREATE INDEX ON wapgate.named_tables (table_name, schema_name);
CREATE INDEX ON wapgate.named_tables (lake, schema_name, table_name) WHERE is_parent;
ALTER TABLE wapgate.datasets ADD keep_records interval;

CREATE INDEX ON wapgate.targets (dataset);
CREATE INDEX ON wapgate.relations (relation);
CREATE INDEX ON wapgate.event_log (dataset, happened_at) WHERE kind = 'outside_write';

-- A batch that passes and is published enters neither of these.
CREATE INDEX ON wapgate.batches (state, id)
  WHERE latest AND state IN ('rejected', 'publishing', 'rolled_back', 'discarded');
CREATE INDEX ON wapgate.batches (state, dataset, id)
  WHERE latest AND state IN ('rejected', 'publishing', 'rolled_back', 'discarded');

-- How many batches have ended in each state, by their latest attempts. A count is the sum of its
-- rows: a transaction that finds them all locked adds another, and so never waits for one.
CREATE TABLE wapgate.ended_batches (
  id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
  dataset text NOT NULL,
  state text NOT NULL,
  count bigint NOT NULL
) WITH (fillfactor = 70);
CREATE INDEX ON wapgate.ended_batches (dataset, state);
INSERT INTO wapgate.ended_batches (dataset, state, count)
SELECT dataset, state, count(*) FROM wapgate.batches
WHERE latest AND state IN ('published', 'rolled_back', 'discarded') GROUP BY 1, 2;

CREATE FUNCTION wapgate.count_ended_batch() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  step integer := TG_ARGV[0];
  counted text := CASE WHEN step > 0 THEN NEW.state ELSE OLD.state END;
BEGIN
  UPDATE wapgate.ended_batches SET count = count + step WHERE id = (
    SELECT id FROM wapgate.ended_batches WHERE dataset = NEW.dataset AND state = counted
    LIMIT 1 FOR UPDATE SKIP LOCKED);
  IF NOT FOUND THEN
    INSERT INTO wapgate.ended_batches (dataset, state, count) VALUES (NEW.dataset, counted, step);
  END IF;
  RETURN NULL;
END $$;

-- A batch is inserted as staging, and is never deleted.
CREATE TRIGGER count_in AFTER UPDATE OF state, latest ON wapgate.batches FOR EACH ROW
  WHEN (NEW.latest AND NEW.state = ANY ('{published,rolled_back,discarded}'))
  EXECUTE FUNCTION wapgate.count_ended_batch(1);
CREATE TRIGGER count_out AFTER UPDATE OF state, latest ON wapgate.batches FOR EACH ROW
  WHEN (OLD.latest AND OLD.state = ANY ('{published,rolled_back,discarded}'))
  EXECUTE FUNCTION wapgate.count_ended_batch('-1');
