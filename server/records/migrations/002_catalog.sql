-- What the gate asks of the catalog on every call. As functions, these are planned once for each
-- database process, and need no prepared statement on the connection.

-- The scalar under any domains and arrays.
CREATE TYPE wapgate.scalar AS (type_id oid, typmod integer, is_array boolean, has_domain boolean);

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

CREATE FUNCTION wapgate.columns_of(schema_name name, table_name name)
RETURNS TABLE (
  column_name name, type_sql text, type_id oid, typmod integer, scalar_name name,
  scalar_category "char", scalar_typmod integer, is_array boolean, has_domain boolean,
  enum_labels text[], expression text, is_generated boolean, identity_always boolean,
  collation_sql text, sequence_sql text)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  rel oid := wapgate.relation_named(schema_name, table_name);
BEGIN
  RETURN QUERY
  SELECT c.attname, format_type(c.atttypid, c.atttypmod), c.atttypid, c.atttypmod,
         -- A user's type may share a built-in one's name.
         CASE WHEN t.typnamespace = 'pg_catalog'::regnamespace THEN t.typname
              ELSE (t.typnamespace::regnamespace || '.' || t.typname)::name END,
         t.typcategory, coalesce((c.scalar).typmod, c.atttypmod), (c.scalar).is_array, (c.scalar).has_domain,
         CASE WHEN t.typtype = 'e' THEN ARRAY(SELECT e.enumlabel::text FROM pg_enum e
                                              WHERE e.enumtypid = t.oid ORDER BY e.enumsortorder) END,
         c.fill, c.attgenerated <> '', c.attidentity = 'a', c.own_collation::regcollation::text,
         CASE WHEN c.attidentity <> '' THEN (
                SELECT d.objid::regclass::text FROM pg_depend d
                WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = rel AND d.refobjsubid = c.attnum
                  AND d.classid = 'pg_class'::regclass AND d.deptype = 'i')
              ELSE replace(substring(c.fill FROM '^nextval\(''(.*)''::regclass\)$'), '''''', '''') END
  FROM (
    SELECT a.attname, a.attnum, a.atttypid, a.atttypmod, a.attgenerated, a.attidentity,
           nullif(a.attcollation, p.typcollation) AS own_collation,
           CASE WHEN p.typtype = 'd' OR p.typcategory = 'A' THEN wapgate.scalar_of(a.atttypid, a.atttypmod) END AS scalar,
           CASE WHEN a.atthasdef THEN (SELECT pg_get_expr(d.adbin, rel) FROM pg_attrdef d
                                       WHERE d.adrelid = rel AND d.adnum = a.attnum)
                ELSE pg_get_expr(p.typdefaultbin, 0) END AS fill
    FROM pg_attribute a, LATERAL (SELECT * FROM pg_type WHERE oid = a.atttypid OFFSET 0) p
    WHERE a.attrelid = rel AND a.attnum > 0 AND NOT a.attisdropped OFFSET 0) c,
  LATERAL (SELECT * FROM pg_type WHERE oid = coalesce((c.scalar).type_id, c.atttypid) OFFSET 0) t
  ORDER BY c.attnum;
END $$;

CREATE FUNCTION wapgate.column_names(rel oid, numbers smallint[]) RETURNS text[]
LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN ARRAY(SELECT a.attname::text FROM unnest(numbers) WITH ORDINALITY k (number, place)
               JOIN pg_attribute a ON a.attrelid = rel AND a.attnum = k.number ORDER BY k.place);
END $$;

-- What DML into a table must reckon with. estimated_rows is negative without statistics.
CREATE FUNCTION wapgate.traits_of(
  rel regclass, OUT has_triggers boolean, OUT row_security boolean, OUT estimated_rows bigint,
  OUT has_rules boolean, OUT has_children boolean)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  c record;
BEGIN
  SELECT relkind, relhastriggers, reltuples, relhasrules, relhassubclass INTO c FROM pg_class WHERE oid = rel;
  has_triggers := false;
  IF c.relhastriggers OR c.relkind = 'p' THEN
    has_triggers := EXISTS (
      SELECT FROM pg_trigger t WHERE NOT t.tgisinternal
        AND t.tgrelid = ANY (ARRAY(SELECT relid::oid FROM pg_partition_tree(rel)) || rel::oid));
  END IF;
  row_security := row_security_active(rel);
  estimated_rows := c.reltuples;
  has_rules := c.relhasrules;
  has_children := c.relhassubclass AND c.relkind = 'r';
END $$;

-- The positions, from 0, of the values that a type's own input function refuses, as COPY would.
CREATE FUNCTION wapgate.refused_values(type_id oid, typmod integer, candidates text[])
RETURNS TABLE (place integer, reason text) LANGUAGE plpgsql AS $$
DECLARE
  candidate text;
BEGIN
  BEGIN
    PERFORM count(array_in(ARRAY[c]::text::cstring, type_id, typmod)) FROM unnest(candidates) c;
    RETURN;
  EXCEPTION WHEN OTHERS THEN
    place := 0;
  END;
  FOREACH candidate IN ARRAY candidates LOOP
    BEGIN
      PERFORM array_in(ARRAY[candidate]::text::cstring, type_id, typmod);
    EXCEPTION WHEN data_exception OR integrity_constraint_violation OR program_limit_exceeded
        OR syntax_error_or_access_rule_violation OR feature_not_supported OR plpgsql_error THEN
      reason := SQLERRM;
      RETURN NEXT;
    END;
    place := place + 1;
  END LOOP;
END $$;

CREATE FUNCTION wapgate.role_sql(role_id oid) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT CASE role_id WHEN 0 THEN 'PUBLIC' ELSE role_id::regrole::text END
$$;

-- The tables and views in a schema. pg_class has no index to find them by.
CREATE FUNCTION wapgate.relations_in(schema_name name) RETURNS SETOF pg_class
LANGUAGE sql STABLE AS $$
  SELECT c.* FROM pg_depend d JOIN pg_class c ON c.oid = d.objid
  WHERE d.classid = 'pg_class'::regclass AND d.refclassid = 'pg_namespace'::regclass
    AND d.refobjid = (SELECT oid FROM pg_namespace WHERE nspname = schema_name)
    AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
$$;

-- Takes back what the gate's default privileges handed out on a schema of its own.
CREATE FUNCTION wapgate.make_private(schema_name name) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  statement text;
BEGIN
  IF NOT EXISTS (SELECT FROM pg_default_acl) THEN RETURN; END IF;
  FOR statement IN
    SELECT format('REVOKE ALL ON SCHEMA %I FROM %s', n.nspname, wapgate.role_sql(g.grantee))
    FROM pg_namespace n, aclexplode(n.nspacl) g WHERE n.nspname = schema_name AND g.grantee <> n.nspowner
    UNION
    SELECT format('REVOKE ALL ON %s FROM %s', c.oid::regclass, wapgate.role_sql(g.grantee))
    FROM wapgate.relations_in(schema_name) c, aclexplode(c.relacl) g WHERE g.grantee <> c.relowner
  LOOP
    EXECUTE statement;
  END LOOP;
END $$;

-- Drops a schema and what is in it. CASCADE would also take what depends on that from elsewhere.
CREATE FUNCTION wapgate.drop_schema(schema_name name) RETURNS void
LANGUAGE plpgsql SET lock_timeout = '50ms' AS $$
DECLARE
  statement text;
  progress boolean := true;
BEGIN
  WHILE progress LOOP
    progress := false;
    FOR statement IN
      WITH objects AS (
        SELECT CASE o.type WHEN 'statistics object' THEN 'statistics' ELSE o.type END AS kind, o.identity
        FROM pg_depend d, pg_identify_object(d.classid, d.objid, 0) o
        WHERE d.refclassid = 'pg_namespace'::regclass AND d.deptype = 'n'
          AND d.refobjid = (SELECT oid FROM pg_namespace WHERE nspname = schema_name))
      SELECT format('DROP %s IF EXISTS %s RESTRICT', kind, identity) FROM (
        SELECT kind, string_agg(identity, ', ') FROM objects WHERE kind = 'table' GROUP BY kind
        UNION ALL TABLE objects) o (kind, identity)
    LOOP
      BEGIN
        EXECUTE statement;
        progress := true;
      EXCEPTION WHEN dependent_objects_still_exist THEN
        NULL;
      END;
    END LOOP;
  END LOOP;
  EXECUTE format('DROP SCHEMA IF EXISTS %I RESTRICT', schema_name);
END $$;

SELECT wapgate.make_private('wapgate');
