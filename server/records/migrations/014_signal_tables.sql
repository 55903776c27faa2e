-- What a signal is about: [{"table", "target", "partition_by", "partitions"}]. NULL if that is not known.
ALTER TABLE wapgate.signal_log ADD tables jsonb;

-- A view of its own, since partitions are values of the data, which a grant on wapgate.signals does not cover.
CREATE VIEW wapgate.signal_tables WITH (security_barrier) AS
  SELECT dataset, generation, tables
  FROM wapgate.signal_log WHERE signalled_at IS NOT NULL;
