-- What a signal is about: [{"table", "target", "partition_by", "partitions"}]. NULL if that is not known.
ALTER TABLE wapgate.signal_log ADD tables jsonb;

CREATE OR REPLACE VIEW wapgate.signals WITH (security_barrier) AS
  SELECT dataset, generation, kind, batch_id, as_of, signalled_at, tables
  FROM wapgate.signal_log WHERE signalled_at IS NOT NULL;
