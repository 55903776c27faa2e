-- Finds a dataset's batches by the time that they describe, and its events by their kind.

CREATE INDEX ON wapgate.batches (dataset, as_of, id);
CREATE INDEX ON wapgate.event_log (dataset, kind, happened_at, id);
