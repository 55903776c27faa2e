-- Ends what the two releases 0.1.0 could do. migration_steps.cc then completes their records.

-- They read the schema's version only as they start. Each of their transactions that could change
-- something names one of these columns, so one that still runs fails from here on.
ALTER TABLE wapgate.batches RENAME layout TO layout_digest;
ALTER TABLE wapgate.contracts RENAME contract TO record;
ALTER TABLE wapgate.webhooks RENAME name TO webhook;

-- Their functions: the first release's by name, and the second's by the digest before each name.
DO $$
DECLARE
  routine regprocedure;
BEGIN
  FOR routine IN
    SELECT oid FROM pg_proc WHERE pronamespace = 'wapgate'::regnamespace AND (proname ~ '^v[0-9a-f]{8}_' OR proname IN (
      'scalar_of', 'relation_named', 'columns_of', 'column_names', 'traits_of', 'refused_values', 'role_sql',
      'relations_in', 'make_private', 'drop_schema', 'swap_obstacles', 'index_shape', 'stand_in_index', 'build_indexes',
      'drop_other_indexes', 'move_grants', 'swap_preparation', 'options_sql', 'swap_exchange', 'try_locks'))
  LOOP
    EXECUTE 'DROP FUNCTION ' || routine;
  END LOOP;
END $$;
