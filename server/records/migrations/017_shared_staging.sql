-- Batches are now staged in one shared schema. The earlier ones keep a schema each until they are swept:
-- moving their tables would lock them all at once, and reports name them.
CREATE TABLE wapgate.own_schemas (last_batch bigint PRIMARY KEY);
INSERT INTO wapgate.own_schemas SELECT coalesce(max(id), 0) FROM wapgate.batches;
