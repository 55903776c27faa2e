-- The `request_id` of the call that opened the attempt, if it had one.
ALTER TABLE wapgate.batches ADD request_id text;

-- The OID that this table had when the event was queued. A restored dump gives the table another, so
-- its events, which the original database sends, are told apart.
ALTER TABLE wapgate.deliveries ADD queued_in oid NOT NULL DEFAULT 'wapgate.deliveries'::regclass;
