-- What the gate asks of the catalog on every call.

-- The scalar under any domains and arrays.
CREATE FUNCTION wapgate.scalar_of(type_id oid, typmod integer) RETURNS wapgate.scalar
LANGUAGE plpgsql STABLE AS $$
DECLARE
  t pg_type;
  s wapgate.scalar := ROW(type_id, typmod, false, false);
BEGIN
  LOOP
    SELECT * INTO t FROM pg_type WHERE oid = s.type_id;
    IF t.typtype = 'd' THEN
      s := ROW(t.typbasetype, t.typtypmod, s.is_array, true);
    ELSIF t.typinput = 'array_in'::regproc THEN
      s := ROW(t.typelem, s.typmod, true, s.has_domain);
    ELSE
      RETURN s;
    END IF;
  END LOOP;
END $$;

-- Found by its names, not by a cast, so that a missing table or right raises no error.
CREATE FUNCTION wapgate.relation_named(schema_name name, table_name name) RETURNS oid
LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT c.oid FROM pg_class c WHERE c.relname = table_name
          AND c.relnamespace = (SELECT n.oid FROM pg_namespace n WHERE n.nspname = schema_name));
END $$;

-- An OID below 16384 is built in, and 403 is the B-tree's.
CREATE FUNCTION wapgate.columns_of(schema_name name, table_name name)
RETURNS TABLE (
  column_name name, type_sql text, type_id oid, typmod integer, scalar_name name,
  scalar_category "char", scalar_typmod integer, is_array boolean, has_domain boolean,
  enum_labels text[], expression text, is_generated boolean, identity_always boolean,
  collation_sql text, sequence_sql text, is_sortable boolean, base_sql text, operator_schema name,
  is_partition_key boolean)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  rel oid := wapgate.relation_named(schema_name, table_name);
  -- The table depends internally on each column that its partition key uses.
  partition_key integer[] := ARRAY(SELECT objsubid FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = rel
                                   AND objsubid > 0 AND deptype = 'i');
  path text := current_setting('search_path');
  own_path text := nullif(current_setting('wapgate.own_search_path', true), '');
BEGIN
  -- Digests of these names are stored, so they must not change when the path has been extended.
  IF own_path IS NOT NULL THEN PERFORM set_config('search_path', own_path, true); END IF;
  RETURN QUERY
  SELECT c.attname, format_type(c.atttypid, c.atttypmod), c.atttypid, c.atttypmod,
         -- A user's type may share a built-in one's name.
         CASE WHEN t.typnamespace = 'pg_catalog'::regnamespace THEN t.typname
              ELSE (t.typnamespace::regnamespace || '.' || t.typname)::name END,
         t.typcategory,
         -- For money, that of the numeric type which has as many decimals.
         CASE t.oid WHEN 'money'::regtype THEN (19 << 16) + scale(1::money::numeric) + 4
                    ELSE coalesce((c.scalar).typmod, c.atttypmod) END,
         (c.scalar).is_array, (c.scalar).has_domain,
         CASE WHEN t.typtype = 'e' THEN ARRAY(SELECT e.enumlabel::text FROM pg_enum e
                                              WHERE e.enumtypid = t.oid ORDER BY e.enumsortorder) END,
         c.fill, c.attgenerated <> '', c.attidentity = 'a', c.own_collation::regcollation::text,
         CASE WHEN c.attidentity <> '' THEN (
                SELECT d.objid::regclass::text FROM pg_depend d
                WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = rel AND d.refobjsubid = c.attnum
                  AND d.classid = 'pg_class'::regclass AND d.deptype = 'i')
              ELSE replace(substring(c.fill FROM '^nextval\(''(.*)''::regclass\)$'), '''''', '''') END,
         CASE WHEN t.typtype IN ('e', 'r', 'm') OR (t.oid < 16384 AND t.typcategory IN ('B', 'D', 'N', 'S', 'T')) THEN true
              ELSE EXISTS (SELECT FROM pg_opclass o WHERE o.opcintype = t.oid AND o.opcdefault AND o.opcmethod = 403) END,
         format('%s.%I%s', t.typnamespace::regnamespace, t.typname, CASE WHEN (c.scalar).is_array THEN '[]' END),
         CASE WHEN t.oid >= 16384 THEN (
           SELECT (SELECT n.nspname FROM pg_namespace n WHERE n.oid = o.oprnamespace) FROM pg_operator o
           WHERE o.oprname = '=' AND o.oprleft = t.oid AND o.oprright = t.oid
           ORDER BY o.oprnamespace <> t.typnamespace LIMIT 1) END,
         c.attnum = ANY (partition_key)
  FROM (
    SELECT a.attname, a.attnum, a.atttypid, a.atttypmod, a.attgenerated, a.attidentity,
           nullif(a.attcollation, p.typcollation) AS own_collation,
           CASE WHEN p.typtype = 'd' OR p.typcategory = 'A' THEN wapgate.scalar_of(a.atttypid, a.atttypmod) END AS scalar,
           -- Naming the table is slow for a wide one, and only a generated column needs it.
           CASE WHEN a.atthasdef THEN (SELECT pg_get_expr(d.adbin, CASE a.attgenerated WHEN '' THEN 0 ELSE rel END) FROM pg_attrdef d
                                       WHERE d.adrelid = rel AND d.adnum = a.attnum)
                ELSE pg_get_expr(p.typdefaultbin, 0) END AS fill
    FROM pg_attribute a, LATERAL (SELECT * FROM pg_type WHERE oid = a.atttypid OFFSET 0) p
    WHERE a.attrelid = rel AND a.attnum > 0 AND NOT a.attisdropped OFFSET 0) c,
  LATERAL (SELECT * FROM pg_type WHERE oid = coalesce((c.scalar).type_id, c.atttypid) OFFSET 0) t
  ORDER BY c.attnum;
  IF own_path IS NOT NULL THEN PERFORM set_config('search_path', path, true); END IF;
END $$;

-- Puts a schema at the end of the search path, to the end of the transaction.
CREATE FUNCTION wapgate.extend_search_path(schema_name name) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  path text := coalesce(nullif(current_setting('search_path'), ''), '""');
BEGIN
  IF schema_name = ANY (current_schemas(true)) THEN RETURN; END IF;
  IF NOT has_schema_privilege(schema_name, 'USAGE') THEN
    RAISE insufficient_privilege USING MESSAGE = format(
      'the operators that compare a column''s type are in schema %1$I; run GRANT USAGE ON SCHEMA %1$I TO %2$I',
      schema_name, current_user);
  END IF;
  IF nullif(current_setting('wapgate.own_search_path', true), '') IS NULL THEN
    PERFORM set_config('wapgate.own_search_path', path, true);
  END IF;
  PERFORM set_config('search_path', format('%s, %I', path, schema_name), true);
END $$;

CREATE FUNCTION wapgate.column_names(rel oid, numbers smallint[]) RETURNS text[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN ARRAY(SELECT a.attname::text FROM unnest(numbers) WITH ORDINALITY k (number, place)
               JOIN pg_attribute a ON a.attrelid = rel AND a.attnum = k.number ORDER BY k.place);
END $$;

-- What DML must reckon with, on the rows `s` of a table for which `touched` holds. estimated_rows is
-- negative without statistics. unique_keys are arrays of columns: once an INSERT has succeeded, none
-- of its rows equals another row in them. Only a built-in type's `=` is sure to be its index's.
CREATE FUNCTION wapgate.traits_of(
  rel regclass, touched text, OUT has_triggers boolean, OUT row_security boolean, OUT estimated_rows bigint,
  OUT has_rules boolean, OUT has_children boolean, OUT unique_keys text[])
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  c record;
BEGIN
  SELECT relkind, relhastriggers, reltuples, relhasrules, relhassubclass INTO c FROM pg_class WHERE oid = rel;
  has_triggers := false;
  IF c.relhastriggers OR c.relkind = 'p' THEN
    has_triggers := EXISTS (
      SELECT FROM pg_trigger t WHERE NOT t.tgisinternal
        AND t.tgrelid = ANY (ARRAY(SELECT wapgate.tree_near(rel, touched))));
  END IF;
  row_security := row_security_active(rel);
  estimated_rows := c.reltuples;
  has_rules := c.relhasrules;
  has_children := c.relhassubclass AND c.relkind = 'r';
  IF has_children AND wapgate.is_hypertable(rel) THEN
    has_children := false;
    estimated_rows := (SELECT coalesce(sum(greatest(k.reltuples, 0)), -1) FROM pg_inherits i
                       JOIN pg_class k ON k.oid = i.inhrelid WHERE i.inhparent = rel);
  END IF;
  -- These could change the rows, hide them, or put them where the index does not reach.
  IF has_triggers OR has_rules OR row_security OR c.relkind NOT IN ('r', 'p') OR (c.relkind = 'r' AND c.relhassubclass) THEN
    RETURN;
  END IF;
  unique_keys := ARRAY(
    SELECT (
      SELECT array_agg(a.attname)::text FROM generate_series(0, i.indnkeyatts - 1) k,
        LATERAL (SELECT * FROM pg_attribute WHERE attrelid = rel AND attnum = i.indkey[k] OFFSET 0) a,
        LATERAL (SELECT * FROM pg_opclass WHERE oid = i.indclass[k] OFFSET 0) o
      WHERE i.indcollation[k] = a.attcollation AND o.oid < 16384 AND o.opcdefault
        AND o.opcintype = CASE a.atttypid WHEN 'varchar'::regtype THEN 'text'::regtype ELSE a.atttypid END
      HAVING count(*) = i.indnkeyatts)
    FROM pg_index i WHERE i.indrelid = rel AND i.indisunique AND i.indisvalid AND i.indimmediate
      AND NOT i.indisexclusion AND i.indpred IS NULL);
  unique_keys := array_remove(unique_keys, NULL);
END $$;

-- Moves a sequence past the values that were written without it, and never back.
CREATE FUNCTION wapgate.advance_sequence(seq regclass, least_value bigint, greatest_value bigint)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  q pg_sequence := (SELECT s FROM pg_sequence s WHERE s.seqrelid = seq);
  furthest bigint := CASE WHEN q.seqincrement > 0 THEN greatest_value ELSE least_value END;
  taken numeric := pg_sequence_last_value(seq);
BEGIN
  IF furthest IS NULL THEN RETURN; END IF;
  -- NULL after a restart, which may have been at any value. Without SELECT, only drawing one tells.
  IF taken IS NULL AND has_sequence_privilege(seq, 'SELECT') THEN
    EXECUTE format('SELECT last_value - CASE WHEN is_called THEN 0 ELSE sign($1) END FROM %s', seq)
      INTO taken USING q.seqincrement::numeric;
  ELSIF taken IS NULL THEN
    taken := nextval(seq);
  END IF;
  IF (furthest - taken) * q.seqincrement > 0 THEN
    PERFORM setval(seq, greatest(q.seqmin, least(furthest, q.seqmax)));
  END IF;
END $$;

-- ANALYZE, with a share of the usual sample. Naming the columns keeps autovacuum's count of changed
-- rows, so it takes the full sample soon after.
CREATE FUNCTION wapgate.analyze_roughly(rel regclass, share real) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  usual text := current_setting('default_statistics_target');
BEGIN
  PERFORM set_config('default_statistics_target', ceil(usual::integer * share)::text, true);
  EXECUTE format('ANALYZE (SKIP_LOCKED) %s (%s)', rel, (SELECT string_agg(quote_ident(attname), ', ') FROM pg_attribute
                                                        WHERE attrelid = rel AND attnum > 0 AND NOT attisdropped));
  PERFORM set_config('default_statistics_target', usual, true);
END $$;

-- Gives readers statistics of `rel`, which is or replaces `served`. The sample is one row in 200, and
-- at least a tenth of the usual one. It is full where autovacuum would not follow, and for an index
-- on an expression, which gets none otherwise.
CREATE FUNCTION wapgate.analyze_served(rel regclass, served regclass, new_rows bigint) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  share real := (SELECT greatest(0.1, (greatest(reltuples, 0) + new_rows) / 6e6) FROM pg_class WHERE oid = rel);
BEGIN
  IF share >= 1 OR EXISTS (SELECT FROM pg_index WHERE indrelid = served AND indexprs IS NOT NULL)
     OR (SELECT (rel = served AND relhassubclass) OR EXISTS (
           SELECT FROM pg_options_to_table(reloptions)
           WHERE CASE option_name WHEN 'autovacuum_enabled' THEN NOT option_value::boolean END)
         FROM pg_class WHERE oid = served) THEN
    EXECUTE format('ANALYZE (SKIP_LOCKED) %s', rel);
  ELSE
    PERFORM wapgate.analyze_roughly(rel, share);
  END IF;
END $$;
