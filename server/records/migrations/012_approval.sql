-- Batches that wait for approval.
CREATE INDEX IF NOT EXISTS batches_waiting_idx ON wapgate.batches (dataset) WHERE state = 'waiting';
