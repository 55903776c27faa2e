-- Taking values in, and keeping and dropping the schemas that hold them.

-- The positions, from 0, of the values that a type's own input function refuses, as COPY would.
CREATE FUNCTION routines.refused_values(type_id oid, typmod integer, candidates text[])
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
    EXCEPTION WHEN OTHERS THEN
      -- An extension may refuse a value with any code. These are about the database instead.
      IF left(SQLSTATE, 2) IN ('08', '25', '40', '53', '55', '57', '58') OR SQLSTATE IN ('42501', 'XX001', 'XX002') THEN
        RAISE;
      END IF;
      reason := SQLERRM;
      RETURN NEXT;
    END;
    place := place + 1;
  END LOOP;
END $$;

CREATE FUNCTION routines.role_sql(role_id oid) RETURNS text LANGUAGE sql STABLE AS $$
  SELECT CASE role_id WHEN 0 THEN 'PUBLIC' ELSE role_id::regrole::text END
$$;

-- The tables and views in a schema. pg_class has no index to find them by.
CREATE FUNCTION routines.relations_in(schema_name name) RETURNS SETOF pg_class
LANGUAGE sql STABLE AS $$
  SELECT c.* FROM pg_depend d JOIN pg_class c ON c.oid = d.objid
  WHERE d.classid = 'pg_class'::regclass AND d.refclassid = 'pg_namespace'::regclass
    AND d.refobjid = (SELECT oid FROM pg_namespace WHERE nspname = schema_name)
    AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
$$;

-- Takes back what the gate's default privileges handed out on a schema of its own.
CREATE FUNCTION routines.make_private(schema_name name) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  statement text;
BEGIN
  IF NOT EXISTS (SELECT FROM pg_default_acl) THEN RETURN; END IF;
  FOR statement IN
    SELECT format('REVOKE ALL ON SCHEMA %I FROM %s', n.nspname, routines.role_sql(g.grantee))
    FROM pg_namespace n, aclexplode(n.nspacl) g WHERE n.nspname = schema_name AND g.grantee <> n.nspowner
    UNION
    SELECT format('REVOKE ALL ON %s FROM %s', c.oid::regclass, routines.role_sql(g.grantee))
    FROM routines.relations_in(schema_name) c, aclexplode(c.relacl) g WHERE g.grantee <> c.relowner
  LOOP
    EXECUTE statement;
  END LOOP;
END $$;

-- Drops a schema and what is in it. CASCADE would also take what depends on that from elsewhere.
CREATE FUNCTION routines.drop_schema(schema_name name) RETURNS void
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
