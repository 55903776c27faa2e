-- The `request_id` of the call that opened the attempt, if it had one.
ALTER TABLE wapgate.batches ADD request_id text;

-- The OID that this table had when the event was queued. A restored dump gives the table another, so
-- its events, which the original database sends, are told apart.
ALTER TABLE wapgate.deliveries ADD queued_in oid NOT NULL DEFAULT 'wapgate.deliveries'::regclass;

-- The server installs its own functions at its start.
DROP FUNCTION wapgate.scalar_of, wapgate.relation_named, wapgate.columns_of, wapgate.column_names,
  wapgate.traits_of, wapgate.refused_values, wapgate.role_sql, wapgate.relations_in,
  wapgate.make_private, wapgate.drop_schema, wapgate.swap_obstacles, wapgate.index_shape,
  wapgate.stand_in_index, wapgate.build_indexes, wapgate.drop_other_indexes, wapgate.move_grants,
  wapgate.swap_preparation, wapgate.options_sql, wapgate.swap_exchange, wapgate.try_locks;
