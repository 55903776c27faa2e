-- What the names in a contract's SQL can read. An OID below 16384 is built in.

-- 'nothing' but its arguments, the 'clock' or chance, or 'anything'. A function that a user wrote in
-- SQL or a procedural language can read anything, whatever it is declared to be.
CREATE FUNCTION wapgate.function_reach(p pg_proc) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  IF p.oid >= 16384 THEN
    RETURN CASE WHEN p.provolatile = 'i' AND p.prokind = 'f'
                 AND (SELECT lanname IN ('c', 'internal') FROM pg_language WHERE oid = p.prolang)
                THEN 'nothing' ELSE 'anything' END;
  END IF;
  RETURN CASE
    -- These are not immutable only because they follow settings.
    WHEN p.provolatile = 'i' OR p.proname IN (
      'array_to_json', 'array_to_string', 'concat', 'concat_ws', 'convert_from', 'convert_to', 'date',
      'date_part', 'date_trunc', 'extract', 'format', 'generate_series', 'json_agg', 'json_build_array',
      'json_build_object', 'json_object_agg', 'jsonb_agg', 'jsonb_build_array', 'jsonb_build_object',
      'jsonb_object_agg', 'length', 'make_timestamptz', 'numeric', 'overlaps', 'quote_literal', 'quote_nullable',
      'row_to_json', 'time', 'timestamp', 'timestamptz', 'timezone', 'to_char', 'to_date', 'to_json', 'to_jsonb',
      'to_number', 'to_timestamp') THEN 'nothing'
    WHEN p.proname IN ('age', 'clock_timestamp', 'gen_random_uuid', 'now', 'random', 'statement_timestamp',
                       'transaction_timestamp', 'uuidv4', 'uuidv7') THEN 'clock'
    ELSE 'anything' END;
END $$;

-- For a relation: a 'view' with its query, a 'table' with each dataset that writes rows of it, or
-- 'anything'. Here and below, an 'operators' row names a schema that the search path needs.
CREATE FUNCTION wapgate.relation_reach(schema_name name, table_name name)
RETURNS TABLE (reach text, detail text) LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  rel oid := (SELECT wapgate.relation_named(s, table_name)
              FROM unnest(CASE schema_name WHEN '' THEN current_schemas(true) ELSE ARRAY[schema_name] END)
                WITH ORDINALITY path (s, place)
              WHERE wapgate.relation_named(s, table_name) IS NOT NULL ORDER BY place LIMIT 1);
  kind "char" := (SELECT relkind FROM pg_class WHERE oid = rel);
BEGIN
  RETURN QUERY SELECT 'operators', * FROM wapgate.operator_schemas(
    ARRAY(SELECT atttypid FROM pg_attribute WHERE attrelid = rel));
  -- A dataset may refresh a materialized view of its tables.
  IF kind IN ('v', 'm') THEN
    RETURN QUERY VALUES ('view', pg_get_viewdef(rel)), ('table', NULL) LIMIT CASE kind WHEN 'v' THEN 1 END;
  ELSIF kind IN ('r', 'p') THEN
    RETURN QUERY
    WITH RECURSIVE below (id) AS (SELECT rel UNION SELECT inhrelid FROM pg_inherits, below WHERE inhparent = id),
                   kin (id) AS (TABLE below UNION SELECT inhparent FROM pg_inherits, kin WHERE inhrelid = id)
    SELECT CASE c.relkind WHEN 'f' THEN 'anything' ELSE 'table' END,
           (SELECT t.dataset FROM wapgate.targets t, pg_namespace n WHERE n.oid = c.relnamespace
              AND t.target = format('"%s"."%s"', replace(n.nspname, '"', '""'), replace(c.relname, '"', '""')))
    FROM kin, LATERAL (SELECT * FROM pg_class WHERE oid = kin.id OFFSET 0) c;
  ELSE
    RETURN QUERY VALUES ('anything', NULL);
  END IF;
END $$;

-- The schemas that hold the `=` of the types which a name brings into a query.
CREATE FUNCTION wapgate.operator_schemas(types oid[]) RETURNS SETOF text LANGUAGE plpgsql STABLE
SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  IF 16384 > ALL (types) THEN RETURN; END IF;
  RETURN QUERY SELECT (SELECT nspname::text FROM pg_namespace WHERE oid = o.oprnamespace) FROM pg_operator o
  WHERE o.oprname = '=' AND o.oprleft = o.oprright AND has_schema_privilege(o.oprnamespace, 'USAGE')
    AND o.oprleft = ANY (ARRAY(SELECT (wapgate.scalar_of(t, -1)).type_id FROM unnest(types) t WHERE t >= 16384));
END $$;

-- The reach of each name, by its position from 0. A function or an operator counts with all its
-- namesakes, in any schema. 'implied' stands for the casts and comparisons that a query makes unasked.
CREATE FUNCTION wapgate.reach_of(kinds text[], schemas name[], names name[])
RETURNS TABLE (place integer, reach text, detail text)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  FOR i IN 1 .. cardinality(kinds) LOOP
    CASE kinds[i]
    WHEN 'relation' THEN
      RETURN QUERY SELECT i - 1, * FROM wapgate.relation_reach(schemas[i], names[i]);
    WHEN 'function', 'field' THEN
      -- Called as a field, a built-in function gets only the row. A type's name can be called too.
      RETURN QUERY SELECT i - 1, wapgate.function_reach(p), NULL FROM pg_proc p
      WHERE p.proname = names[i] AND (kinds[i] = 'function' OR p.oid >= 16384)
      UNION ALL
      SELECT i - 1, 'anything', NULL FROM pg_type t WHERE t.typname = names[i] AND t.typtype = 'd'
      UNION ALL
      SELECT i - 1, 'operators', * FROM wapgate.operator_schemas(
        ARRAY(SELECT prorettype FROM pg_proc WHERE proname = names[i] AND oid >= 16384));
    WHEN 'type' THEN
      -- A domain's constraint can call anything, also as part of an array, a range or a row.
      RETURN QUERY SELECT i - 1, 'anything', NULL FROM pg_type t WHERE t.typname = names[i] AND (
        t.typtype NOT IN ('b', 'e') OR t.typcategory = 'A') AND t.oid >= 16384
      UNION ALL
      SELECT i - 1, 'anything', NULL WHERE names[i] IN (
        'regclass', 'regcollation', 'regconfig', 'regdictionary', 'regnamespace', 'regoper', 'regoperator',
        'regproc', 'regprocedure', 'regrole', 'regtype')
      UNION ALL
      SELECT i - 1, 'operators', * FROM wapgate.operator_schemas(
        ARRAY(SELECT oid FROM pg_type WHERE typname = names[i]));
    WHEN 'operator' THEN
      RETURN QUERY SELECT i - 1, wapgate.function_reach((SELECT p FROM pg_proc p WHERE p.oid = o.oprcode)), NULL
      FROM pg_operator o WHERE o.oprname = names[i] AND o.oid >= 16384;
    WHEN 'implied' THEN
      RETURN QUERY SELECT i - 1, wapgate.function_reach((SELECT p FROM pg_proc p WHERE p.oid = f.id)), NULL FROM (
        SELECT castfunc FROM pg_cast WHERE oid >= 16384 AND castfunc >= 16384
        UNION
        SELECT oprcode FROM pg_operator WHERE oid >= 16384 AND oprname IN ('=', '<>', '<', '<=', '>', '>=')) f (id);
    END CASE;
  END LOOP;
END $$;
