-- The back end that holds a batch's rows.
ALTER TABLE wapgate.batches ADD COLUMN backend text NOT NULL DEFAULT 'postgres';
UPDATE wapgate.batches SET backend = 'iceberg' WHERE id IN (SELECT batch FROM wapgate.branches);
