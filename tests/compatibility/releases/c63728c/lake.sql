--
-- PostgreSQL database dump
--


-- Dumped from database version 14.23
-- Dumped by pg_dump version 14.23

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: wapgate; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate;


ALTER SCHEMA wapgate OWNER TO gate;

--
-- Name: scalar; Type: TYPE; Schema: wapgate; Owner: gate
--

CREATE TYPE wapgate.scalar AS (
	type_id oid,
	typmod integer,
	is_array boolean,
	has_domain boolean
);


ALTER TYPE wapgate.scalar OWNER TO gate;

--
-- Name: build_indexes(regclass, text[], text[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.build_indexes(staged regclass, names text[], shapes text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  spare regclass[] := ARRAY(SELECT indexrelid FROM pg_index WHERE indrelid = staged);
  found_index regclass;
BEGIN
  FOR i IN 1 .. cardinality(names) LOOP
    SELECT x INTO found_index FROM unnest(spare) x WHERE wapgate.index_shape(x) = shapes[i];
    IF FOUND THEN
      EXECUTE format('ALTER INDEX %s RENAME TO %I', found_index, names[i]);
      spare := array_remove(spare, found_index);
    ELSE
      EXECUTE format('CREATE %s INDEX %I ON %s %s', substring(shapes[i] FROM '^UNIQUE'), names[i], staged,
                     regexp_replace(shapes[i], '^UNIQUE', ''));
    END IF;
  END LOOP;
END $$;


ALTER FUNCTION wapgate.build_indexes(staged regclass, names text[], shapes text[]) OWNER TO gate;

--
-- Name: column_names(oid, smallint[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.column_names(rel oid, numbers smallint[]) RETURNS text[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN ARRAY(SELECT a.attname::text FROM unnest(numbers) WITH ORDINALITY k (number, place)
               JOIN pg_attribute a ON a.attrelid = rel AND a.attnum = k.number ORDER BY k.place);
END $$;


ALTER FUNCTION wapgate.column_names(rel oid, numbers smallint[]) OWNER TO gate;

--
-- Name: columns_of(name, name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.columns_of(schema_name name, table_name name) RETURNS TABLE(column_name name, type_sql text, type_id oid, typmod integer, scalar_name name, scalar_category "char", scalar_typmod integer, is_array boolean, has_domain boolean, enum_labels text[], expression text, is_generated boolean, identity_always boolean, collation_sql text, sequence_sql text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $_$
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
END $_$;


ALTER FUNCTION wapgate.columns_of(schema_name name, table_name name) OWNER TO gate;

--
-- Name: drop_other_indexes(regclass, text[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.drop_other_indexes(staged regclass, names text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  spare regclass;
BEGIN
  FOR spare IN SELECT c.oid FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid
               WHERE i.indrelid = staged AND c.relname <> ALL (names) LOOP
    EXECUTE format('DROP INDEX %s', spare);
  END LOOP;
END $$;


ALTER FUNCTION wapgate.drop_other_indexes(staged regclass, names text[]) OWNER TO gate;

--
-- Name: drop_schema(name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.drop_schema(schema_name name) RETURNS void
    LANGUAGE plpgsql
    SET lock_timeout TO '50ms'
    AS $$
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


ALTER FUNCTION wapgate.drop_schema(schema_name name) OWNER TO gate;

--
-- Name: index_shape(oid); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.index_shape(index_id oid) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT u.word || substr(pg_get_indexdef(index_id), 1 + length(
            format('CREATE %sINDEX %I ON %s.%I ', u.word, x.relname, t.relnamespace::regnamespace, t.relname)))
          FROM pg_index i, pg_class x, pg_class t,
               LATERAL (SELECT CASE WHEN i.indisunique THEN 'UNIQUE ' ELSE '' END) u (word)
          WHERE i.indexrelid = index_id AND x.oid = index_id AND t.oid = i.indrelid);
END $$;


ALTER FUNCTION wapgate.index_shape(index_id oid) OWNER TO gate;

--
-- Name: make_private(name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.make_private(schema_name name) RETURNS void
    LANGUAGE plpgsql
    AS $$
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


ALTER FUNCTION wapgate.make_private(schema_name name) OWNER TO gate;

--
-- Name: move_grants(regclass, regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.move_grants(retired regclass, successor regclass) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = retired);
  script text;
BEGIN
  FOR script IN  -- An inspector's right was to the staged rows.
    SELECT DISTINCT format('REVOKE ALL ON %s FROM %s', successor, wapgate.role_sql(g.grantee))
    FROM pg_class p, aclexplode(p.relacl) g WHERE p.oid = successor AND g.grantee <> p.relowner
  LOOP
    EXECUTE script;
  END LOOP;
  IF c.relacl IS NOT NULL THEN
    EXECUTE format('REVOKE ALL ON %s FROM %s', successor, c.relowner::regrole);
  END IF;
  SELECT string_agg(format('GRANT %s ON %s TO %s %s;', g.rights, successor, wapgate.role_sql(g.grantee),
                           CASE WHEN g.is_grantable THEN 'WITH GRANT OPTION' END), '' ORDER BY g.number, g.place)
         || coalesce(format('REVOKE ALL ON %s FROM ', retired)
                     || string_agg(DISTINCT wapgate.role_sql(g.grantee), ', ') FILTER (WHERE g.grantee <> c.relowner), '')
  INTO script
  FROM (SELECT o.number, min(e.ordinality) AS place, e.grantee, e.is_grantable,
               string_agg(e.privilege_type || o.columns, ', ') AS rights
        FROM (SELECT 0, '', c.relacl UNION ALL
              SELECT attnum, format(' (%I)', attname), attacl FROM pg_attribute
              WHERE attrelid = retired AND attacl IS NOT NULL AND NOT attisdropped) o (number, columns, acl),
             aclexplode(o.acl) WITH ORDINALITY e
        GROUP BY o.number, e.grantee, e.is_grantable) g;
  IF script IS NOT NULL THEN EXECUTE script; END IF;
  IF NOT has_table_privilege(retired, 'SELECT') THEN
    EXECUTE format('GRANT SELECT ON %s TO %s', retired, c.relowner::regrole);
  END IF;
END $$;


ALTER FUNCTION wapgate.move_grants(retired regclass, successor regclass) OWNER TO gate;

--
-- Name: options_sql(text[], text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.options_sql(options text[], prefix text) RETURNS text
    LANGUAGE sql STABLE STRICT
    AS $$
  SELECT string_agg(format('%s%I = %L', prefix, option_name, option_value), ', ') FROM pg_options_to_table(options)
$$;


ALTER FUNCTION wapgate.options_sql(options text[], prefix text) OWNER TO gate;

--
-- Name: refused_values(oid, integer, text[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.refused_values(type_id oid, typmod integer, candidates text[]) RETURNS TABLE(place integer, reason text)
    LANGUAGE plpgsql
    AS $$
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


ALTER FUNCTION wapgate.refused_values(type_id oid, typmod integer, candidates text[]) OWNER TO gate;

--
-- Name: relation_named(name, name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.relation_named(schema_name name, table_name name) RETURNS oid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT c.oid FROM pg_class c WHERE c.relname = table_name
          AND c.relnamespace = (SELECT n.oid FROM pg_namespace n WHERE n.nspname = schema_name));
END $$;


ALTER FUNCTION wapgate.relation_named(schema_name name, table_name name) OWNER TO gate;

--
-- Name: relations_in(name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.relations_in(schema_name name) RETURNS SETOF pg_class
    LANGUAGE sql STABLE
    AS $$
  SELECT c.* FROM pg_depend d JOIN pg_class c ON c.oid = d.objid
  WHERE d.classid = 'pg_class'::regclass AND d.refclassid = 'pg_namespace'::regclass
    AND d.refobjid = (SELECT oid FROM pg_namespace WHERE nspname = schema_name)
    AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
$$;


ALTER FUNCTION wapgate.relations_in(schema_name name) OWNER TO gate;

--
-- Name: role_sql(oid); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.role_sql(role_id oid) RETURNS text
    LANGUAGE sql STABLE
    AS $$
  SELECT CASE role_id WHEN 0 THEN 'PUBLIC' ELSE role_id::regrole::text END
$$;


ALTER FUNCTION wapgate.role_sql(role_id oid) OWNER TO gate;

--
-- Name: scalar_of(oid, integer); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.scalar_of(type_id oid, typmod integer) RETURNS wapgate.scalar
    LANGUAGE plpgsql STABLE
    AS $$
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


ALTER FUNCTION wapgate.scalar_of(type_id oid, typmod integer) OWNER TO gate;

--
-- Name: stand_in_index(oid, oid); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.stand_in_index(staged oid, index_id oid) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT format('wapgate_%s_%s', staged, to_hex(hashtextextended(relname, 0))) FROM pg_class WHERE oid = index_id);
END $$;


ALTER FUNCTION wapgate.stand_in_index(staged oid, index_id oid) OWNER TO gate;

--
-- Name: swap_exchange(oid, oid, name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.swap_exchange(served oid, staged oid, retired_name name) RETURNS TABLE(step integer, statement text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = served);
  s pg_class := (SELECT p FROM pg_class p WHERE p.oid = staged);
  home text := c.relnamespace::regnamespace;
  target text := format('%s.%I', home, c.relname);
  retired text := format('%s.%I', home, retired_name);
BEGIN
  RETURN QUERY SELECT 0, format('LOCK TABLE %s IN ACCESS EXCLUSIVE MODE', rel::regclass)
  FROM (SELECT served UNION SELECT confrelid FROM pg_constraint WHERE conrelid = served AND contype = 'f') r (rel);

  RETURN QUERY VALUES
    (1, format('ALTER TABLE %s RENAME TO %I', target, retired_name)),
    (2, format('ALTER TABLE %s SET SCHEMA %s', staged::regclass, home)),
    (3, format('ALTER TABLE %s.%I RENAME TO %I', home, s.relname, c.relname)),
    (4, format('ALTER TABLE %s OWNER TO %s', target, c.relowner::regrole)),
    (9, format('SELECT wapgate.move_grants(%L, %L)', retired, target)),
    (10, format('ALTER TABLE %s SET SCHEMA %s', retired, s.relnamespace::regnamespace));

  -- LOCK on a view would lock all its other tables too. Replacing one drops options not given again.
  RETURN QUERY SELECT a.* FROM pg_class v, LATERAL (VALUES
    (0, format('ALTER VIEW %s OWNER TO %s', v.oid::regclass, v.relowner::regrole)),
    (5, format('CREATE OR REPLACE VIEW %s.%I %s AS %s', v.relnamespace::regnamespace, v.relname,
               'WITH (' || wapgate.options_sql(v.reloptions, '') || ')', rtrim(pg_get_viewdef(v.oid), ';')))) a
  WHERE v.oid = ANY (ARRAY(
    SELECT (SELECT ev_class FROM pg_rewrite WHERE oid = d.objid) FROM pg_depend d
    WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = served AND d.classid = 'pg_rewrite'::regclass));

  RETURN QUERY SELECT n, format('ALTER SEQUENCE %s OWNED BY %s.%I', d.objid::regclass, target,
                                (wapgate.column_names(served, ARRAY[d.refobjsubid::smallint]))[1])
  FROM pg_depend d, unnest(ARRAY[0, 5]) n
  WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = served AND d.classid = 'pg_class'::regclass
    AND (SELECT relkind = 'S' FROM pg_class WHERE oid = d.objid);

  -- The retired table is only undo data: nothing of it may stay live, or keep a name.
  RETURN QUERY SELECT CASE contype WHEN 'f' THEN 6 ELSE 7 END, format('ALTER TABLE %s DROP CONSTRAINT %I', retired, conname)
  FROM pg_constraint WHERE conrelid = served AND contype <> 'n';
  RETURN QUERY SELECT 7, format('ALTER TABLE %s ALTER %I DROP %s', retired, attname,
                                CASE attgenerated WHEN '' THEN 'DEFAULT' ELSE 'EXPRESSION' END)
  FROM pg_attribute WHERE attrelid = served AND atthasdef AND NOT attisdropped;
  RETURN QUERY SELECT 7, format('DROP INDEX %s', i.indexrelid::regclass) FROM pg_index i
  WHERE i.indrelid = served AND NOT EXISTS (
    SELECT FROM pg_constraint WHERE conrelid = served AND conindid = i.indexrelid AND contype <> 'f');
  RETURN QUERY SELECT 8, format('ALTER INDEX %s.%I RENAME TO %I', home, wapgate.stand_in_index(staged, i.indexrelid),
                                (SELECT relname FROM pg_class WHERE oid = i.indexrelid))
  FROM pg_index i WHERE i.indrelid = served;
END $$;


ALTER FUNCTION wapgate.swap_exchange(served oid, staged oid, retired_name name) OWNER TO gate;

--
-- Name: swap_obstacles(oid, oid, oid[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.swap_obstacles(served oid, staged oid, swapped oid[]) RETURNS SETOF text
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = served);
  s pg_class := (SELECT p FROM pg_class p WHERE p.oid = staged);
  array_type oid := (SELECT typarray FROM pg_type WHERE oid = c.reltype);
  indexes oid[] := ARRAY(SELECT indexrelid FROM pg_index WHERE indrelid = served);
  constraints oid[] := ARRAY(SELECT oid FROM pg_constraint WHERE conrelid = served);
BEGIN
  RETURN QUERY SELECT why FROM (VALUES
    (c.relkind <> 'r' OR c.relispartition, 'it is partitioned, or a partition'),
    (EXISTS (SELECT FROM pg_inherits WHERE inhrelid = served OR inhparent = served), 'it takes part in inheritance'),
    (c.relpersistence <> 'p', 'it is unlogged'),
    (c.reloftype <> 0, 'it is a typed table'),
    (c.relrowsecurity OR c.relforcerowsecurity, 'it has row security'),
    (c.relam <> s.relam OR c.reltablespace <> s.reltablespace, 'it has its own access method or tablespace'),
    (NOT pg_has_role(c.relowner, 'USAGE'), 'the gate does not own it'),
    (NOT has_schema_privilege(c.relnamespace, 'CREATE') OR NOT has_schema_privilege(c.relowner, c.relnamespace, 'CREATE'),
     'the gate or its owner may not create tables in its schema'),
    (EXISTS (SELECT FROM pg_publication WHERE puballtables), 'a publication follows all tables'),
    (EXISTS (SELECT FROM pg_depend d WHERE d.refclassid = 'pg_namespace'::regclass AND d.refobjid = c.relnamespace
             AND d.classid = to_regclass('pg_catalog.pg_publication_namespace')), 'a publication follows its schema'),
    (EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid = served), 'a subscription writes to it'),
    (EXISTS (SELECT FROM pg_replication_slots WHERE slot_type = 'physical')
     OR EXISTS (SELECT FROM pg_stat_get_wal_senders() w, pg_stat_get_activity(w.pid) a WHERE a.datid IS NULL),
     'a standby or its replication slot follows the database, and its readers cannot be seen'),
    (EXISTS (SELECT FROM pg_replication_slots WHERE database = current_database() AND plugin <> 'pgoutput'),
     'a logical replication slot follows the database'),
    (EXISTS (SELECT FROM pg_seclabel WHERE objoid = served AND classoid = 'pg_class'::regclass), 'it has a security label'),
    (EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = ANY (indexes || served)
             AND deptype IN ('e', 'x')), 'it belongs to an extension'),
    (EXISTS (SELECT FROM aclexplode(c.relacl) g WHERE g.grantor <> c.relowner)
     OR EXISTS (SELECT FROM pg_attribute a, aclexplode(a.attacl) g
                WHERE a.attrelid = served AND (g.grantor <> c.relowner OR a.attnum < 0)),
     'it has a grant from someone other than its owner, or on a system column'),
    (ARRAY(SELECT (attname, atttypid, atttypmod, attcollation, attgenerated)::text FROM pg_attribute
           WHERE attrelid = served AND attnum > 0 AND NOT attisdropped ORDER BY attnum) <>
     ARRAY(SELECT (attname, atttypid, atttypmod, attcollation, attgenerated)::text FROM pg_attribute
           WHERE attrelid = staged AND attnum > 0 AND NOT attisdropped ORDER BY attnum),
     'its columns are not exactly those that were staged')
  ) facts (holds, why) WHERE holds;

  RETURN QUERY SELECT format('its column %I is an identity column', attname)
  FROM pg_attribute WHERE attrelid = served AND attidentity <> '' AND NOT attisdropped;

  RETURN QUERY SELECT format('its index %s is invalid, or has its own tablespace or statistics', i.indexrelid::regclass)
  FROM pg_index i WHERE i.indrelid = served AND (
    NOT i.indisvalid OR (SELECT reltablespace FROM pg_class WHERE oid = i.indexrelid) <> s.reltablespace
    OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = i.indexrelid AND attstattarget >= 0));

  RETURN QUERY SELECT format('its constraint %I is not validated, or of an unknown kind', k.conname)
  FROM pg_constraint k WHERE k.conrelid = served AND (
    NOT k.convalidated OR k.contype NOT IN ('c', 'f', 'n', 'p', 'u', 'x') OR k.conparentid <> 0
    OR (k.contype IN ('p', 'u') AND pg_get_constraintdef(k.oid) LIKE '%WITHOUT OVERLAPS%'));

  RETURN QUERY SELECT format('the gate may not lock or refer to %s, which its foreign key %I refers to',
                             k.confrelid::regclass, k.conname)
  FROM pg_constraint k WHERE k.conrelid = served AND k.contype = 'f' AND NOT (
    has_table_privilege(k.confrelid, 'REFERENCES') AND has_table_privilege(k.confrelid, 'UPDATE, DELETE, TRUNCATE'));

  RETURN QUERY SELECT format('%s%s depends on it', CASE d.classid WHEN 'pg_constraint'::regclass THEN 'foreign key ' END,
                             pg_describe_object(d.classid, d.objid, 0))
  FROM (SELECT * FROM pg_depend WHERE refclassid = 'pg_class'::regclass AND refobjid = ANY (indexes || served)
        UNION ALL
        SELECT * FROM pg_depend WHERE refclassid = 'pg_type'::regclass AND refobjid IN (c.reltype, array_type)
        UNION ALL
        SELECT * FROM pg_depend WHERE refclassid = 'pg_constraint'::regclass AND refobjid = ANY (constraints)) d
  WHERE CASE
    WHEN d.classid = 'pg_type'::regclass THEN d.objid IN (c.reltype, array_type)
    WHEN d.refclassid = 'pg_type'::regclass THEN false
    WHEN d.classid = 'pg_class'::regclass THEN
      d.objid = ANY (indexes || c.reltoastrelid || served)
      OR (SELECT relkind = 'S' FROM pg_class WHERE oid = d.objid)
    WHEN d.classid = 'pg_attrdef'::regclass THEN
      d.refobjsubid > 0 AND (SELECT adrelid = served FROM pg_attrdef WHERE oid = d.objid)
    WHEN d.classid = 'pg_constraint'::regclass THEN
      (SELECT conrelid = served OR (contype = 'f' AND conrelid = ANY (swapped)) FROM pg_constraint WHERE oid = d.objid)
    WHEN d.classid = 'pg_trigger'::regclass THEN (SELECT tgisinternal AND tgenabled = 'O' FROM pg_trigger WHERE oid = d.objid)
    WHEN d.classid = 'pg_rewrite'::regclass THEN
      NOT d.refobjid = ANY (indexes) AND
      (SELECT r.rulename = '_RETURN' AND v.relkind = 'v' AND v.relpersistence = 'p' AND pg_has_role(v.relowner, 'USAGE')
              AND has_schema_privilege(v.relnamespace, 'CREATE') AND has_schema_privilege(v.relnamespace, 'USAGE')
       FROM pg_rewrite r, pg_class v WHERE r.oid = d.objid AND v.oid = r.ev_class)
  END IS NOT TRUE;
END $$;


ALTER FUNCTION wapgate.swap_obstacles(served oid, staged oid, swapped oid[]) OWNER TO gate;

--
-- Name: swap_preparation(oid, oid, oid[], oid[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.swap_preparation(served oid, staged oid, swapped oid[], stand_ins oid[]) RETURNS TABLE(step integer, statement text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = served);
  fresh text := staged::regclass;
  alter_fresh text := format('ALTER TABLE %s ', fresh);
  staging text := (SELECT relnamespace::regnamespace FROM pg_class WHERE oid = staged);
BEGIN
  RETURN QUERY SELECT a.* FROM (
    SELECT coalesce(array_agg(wapgate.stand_in_index(staged, indexrelid) ORDER BY indexrelid::regclass::text), '{}'),
           coalesce(array_agg(wapgate.index_shape(indexrelid) ORDER BY indexrelid::regclass::text), '{}')
    FROM pg_index WHERE indrelid = served AND NOT indisexclusion) i (names, shapes),
  LATERAL (VALUES (-2, format('SELECT wapgate.build_indexes(%L, %L, %L)', fresh, names, shapes)),
                  (0, 'ANALYZE ' || fresh),
                  (1, format('SELECT wapgate.drop_other_indexes(%L, %L)', fresh, names)),
                  (4, alter_fresh || 'RESET (autovacuum_enabled)')) a;

  RETURN QUERY SELECT -1, alter_fresh || format('ALTER %I %s', a.attname, action)
  FROM pg_attribute a, unnest(ARRAY[
    CASE WHEN a.attstattarget >= 0 THEN 'SET STATISTICS ' || a.attstattarget END,
    'SET (' || wapgate.options_sql(a.attoptions, '') || ')']) action
  WHERE a.attrelid = served AND a.attnum > 0 AND NOT a.attisdropped AND action IS NOT NULL;

  -- One statement, so that one scan validates them all.
  RETURN QUERY SELECT 2, alter_fresh || string_agg(action, ', ' ORDER BY action) FROM (
    SELECT format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE conrelid = served AND contype IN ('c', 'n')
    UNION ALL
    SELECT format('ALTER %I SET NOT NULL', attname) FROM pg_attribute
    WHERE attrelid = served AND attnum > 0 AND attnotnull AND NOT attisdropped
      AND current_setting('server_version_num')::integer < 180000
  ) actions (action) HAVING count(*) > 0;

  RETURN QUERY SELECT 3, alter_fresh || format('ADD CONSTRAINT %I ', wapgate.stand_in_index(staged, k.conindid)) || CASE k.contype
    WHEN 'x' THEN pg_get_constraintdef(k.oid)
    ELSE concat(CASE k.contype WHEN 'p' THEN 'PRIMARY KEY' ELSE 'UNIQUE' END, ' USING INDEX ', wapgate.stand_in_index(staged, k.conindid),
                CASE WHEN k.condeferrable THEN ' DEFERRABLE' END, CASE WHEN k.condeferred THEN ' INITIALLY DEFERRED' END) END
  FROM pg_constraint k WHERE k.conrelid = served AND k.contype IN ('p', 'u', 'x');

  RETURN QUERY SELECT 4, alter_fresh || string_agg(format('ALTER %I %s', a.attname, action), ', ' ORDER BY a.attnum, action)
  FROM pg_attribute a, unnest(ARRAY[
    CASE WHEN a.attgenerated = '' THEN coalesce(
      (SELECT 'SET DEFAULT ' || pg_get_expr(adbin, served) FROM pg_attrdef WHERE adrelid = served AND adnum = a.attnum),
      'DROP DEFAULT') END,
    CASE WHEN a.attstorage <> (SELECT typstorage FROM pg_type WHERE oid = a.atttypid) THEN 'SET STORAGE ' ||
      CASE a.attstorage WHEN 'p' THEN 'PLAIN' WHEN 'e' THEN 'EXTERNAL' WHEN 'm' THEN 'MAIN' ELSE 'EXTENDED' END END,
    'SET COMPRESSION ' || CASE a.attcompression WHEN 'p' THEN 'pglz' WHEN 'l' THEN 'lz4' END]) action
  WHERE a.attrelid = served AND a.attnum > 0 AND NOT a.attisdropped AND action IS NOT NULL HAVING count(*) > 0;

  RETURN QUERY SELECT 5, alter_fresh || action FROM unnest(ARRAY[
    'SET (' || wapgate.options_sql(c.reloptions, '') || ')',
    'SET (' || wapgate.options_sql((SELECT reloptions FROM pg_class WHERE oid = c.reltoastrelid), 'toast.') || ')',
    (SELECT 'CLUSTER ON ' || wapgate.stand_in_index(staged, indexrelid) FROM pg_index WHERE indrelid = served AND indisclustered),
    'REPLICA IDENTITY ' || CASE c.relreplident WHEN 'f' THEN 'FULL' WHEN 'n' THEN 'NOTHING' WHEN 'i' THEN
      (SELECT 'USING INDEX ' || wapgate.stand_in_index(staged, indexrelid) FROM pg_index WHERE indrelid = served AND indisreplident) END]) action
  WHERE action IS NOT NULL;

  RETURN QUERY SELECT 7, alter_fresh || format('ADD CONSTRAINT %I ', k.conname) || replace(
    pg_get_constraintdef(k.oid), format(') REFERENCES %s(', k.confrelid::regclass),
    format(') REFERENCES %s(', coalesce(stand_ins[array_position(swapped, k.confrelid)], k.confrelid)::regclass))
  FROM pg_constraint k WHERE k.conrelid = served AND k.contype = 'f';

  RETURN QUERY SELECT 8, format('COMMENT ON %s IS %L', object, description) FROM (
    SELECT 'TABLE ' || fresh, 'pg_class'::regclass, served, 0
    UNION ALL
    SELECT format('COLUMN %s.%I', fresh, attname), 'pg_class', served, attnum
    FROM pg_attribute WHERE attrelid = served AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT format('INDEX %s.%I', staging, wapgate.stand_in_index(staged, indexrelid)), 'pg_class', indexrelid, 0
    FROM pg_index WHERE indrelid = served
    UNION ALL
    SELECT format('CONSTRAINT %I ON %s', CASE WHEN contype IN ('p', 'u', 'x') THEN wapgate.stand_in_index(staged, conindid) ELSE conname END, fresh),
           'pg_constraint', oid, 0
    FROM pg_constraint WHERE conrelid = served
  ) o (object, class_id, object_id, part),
  LATERAL (SELECT description FROM pg_description
           WHERE objoid = o.object_id AND classoid = o.class_id AND objsubid = o.part LIMIT 1) d;
END $$;


ALTER FUNCTION wapgate.swap_preparation(served oid, staged oid, swapped oid[], stand_ins oid[]) OWNER TO gate;

--
-- Name: traits_of(regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.traits_of(rel regclass, OUT has_triggers boolean, OUT row_security boolean, OUT estimated_rows bigint, OUT has_rules boolean, OUT has_children boolean) RETURNS record
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


ALTER FUNCTION wapgate.traits_of(rel regclass, OUT has_triggers boolean, OUT row_security boolean, OUT estimated_rows bigint, OUT has_rules boolean, OUT has_children boolean) OWNER TO gate;

--
-- Name: try_locks(text[], integer); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.try_locks(statements text[], wait_ms integer) RETURNS integer
    LANGUAGE plpgsql
    SET lock_timeout TO '0'
    AS $$
DECLARE
  place integer := 0;
  statement text;
BEGIN
  FOREACH statement IN ARRAY statements LOOP
    place := place + 1;
    PERFORM set_config('lock_timeout', CASE place WHEN 1 THEN wait_ms ELSE 1 END::text, true);
    EXECUTE statement;
  END LOOP;
  RETURN 0;
EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
  RETURN place;
END $$;


ALTER FUNCTION wapgate.try_locks(statements text[], wait_ms integer) OWNER TO gate;

--
-- Name: v15a576b3_add_partition(regclass, regclass, text, text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_add_partition(root regclass, staged regclass, suffix text, bound text) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  PERFORM wapgate.v15a576b3_adopt_partition(root, staged, suffix, bound);
  PERFORM wapgate.v15a576b3_name_indexes(staged);
  EXECUTE format('ALTER TABLE %s DROP CONSTRAINT wapgate_partition', staged);
END $$;


ALTER FUNCTION wapgate.v15a576b3_add_partition(root regclass, staged regclass, suffix text, bound text) OWNER TO gate;

--
-- Name: v15a576b3_adopt_partition(regclass, regclass, text, text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_adopt_partition(root regclass, fresh regclass, suffix text, bound text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  r pg_class := (SELECT c FROM pg_class c WHERE c.oid = root);
  statement text;
BEGIN
  EXECUTE format('ALTER TABLE %s SET SCHEMA %s', fresh, r.relnamespace::regnamespace);
  EXECUTE format('ALTER TABLE %s RENAME TO %I', fresh, wapgate.v15a576b3_free_name(r.relnamespace, r.relname, suffix));
  EXECUTE format('ALTER TABLE %s ATTACH PARTITION %s %s', root, fresh, bound);
  FOR statement IN
    SELECT DISTINCT format('REVOKE ALL ON %s FROM %s', fresh, wapgate.v15a576b3_role_sql(g.grantee))
    FROM pg_class c, aclexplode(c.relacl) g WHERE c.oid = fresh AND g.grantee <> c.relowner
    UNION ALL
    SELECT format('ALTER TABLE %s REPLICA IDENTITY %s', fresh, CASE r.relreplident WHEN 'f' THEN 'FULL' ELSE (
      SELECT format('USING INDEX %I', c.relname) FROM pg_index i, pg_inherits h, pg_index own, pg_class c
      WHERE i.indrelid = root AND i.indisreplident AND h.inhparent = i.indexrelid
        AND own.indexrelid = h.inhrelid AND own.indrelid = fresh AND c.oid = h.inhrelid) END)
    WHERE r.relreplident IN ('f', 'i')
  LOOP
    EXECUTE statement;
  END LOOP;
  EXECUTE format('ALTER TABLE %s OWNER TO %s', fresh, r.relowner::regrole);
END $$;


ALTER FUNCTION wapgate.v15a576b3_adopt_partition(root regclass, fresh regclass, suffix text, bound text) OWNER TO gate;

--
-- Name: v15a576b3_advance_sequence(regclass, bigint, bigint); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_advance_sequence(seq regclass, least_value bigint, greatest_value bigint) RETURNS void
    LANGUAGE plpgsql
    AS $_$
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
END $_$;


ALTER FUNCTION wapgate.v15a576b3_advance_sequence(seq regclass, least_value bigint, greatest_value bigint) OWNER TO gate;

--
-- Name: v15a576b3_analyze_roughly(regclass, real); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_analyze_roughly(rel regclass, share real) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  usual text := current_setting('default_statistics_target');
BEGIN
  PERFORM set_config('default_statistics_target', ceil(usual::integer * share)::text, true);
  EXECUTE format('ANALYZE (SKIP_LOCKED) %s (%s)', rel, (SELECT string_agg(quote_ident(attname), ', ') FROM pg_attribute
                                                        WHERE attrelid = rel AND attnum > 0 AND NOT attisdropped));
  PERFORM set_config('default_statistics_target', usual, true);
END $$;


ALTER FUNCTION wapgate.v15a576b3_analyze_roughly(rel regclass, share real) OWNER TO gate;

--
-- Name: v15a576b3_analyze_served(regclass, regclass, bigint); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_analyze_served(rel regclass, served regclass, new_rows bigint) RETURNS void
    LANGUAGE plpgsql
    AS $$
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
    PERFORM wapgate.v15a576b3_analyze_roughly(rel, share);
  END IF;
END $$;


ALTER FUNCTION wapgate.v15a576b3_analyze_served(rel regclass, served regclass, new_rows bigint) OWNER TO gate;

--
-- Name: v15a576b3_build_indexes(regclass, text[], text[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_build_indexes(staged regclass, names text[], shapes text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  spare regclass[] := ARRAY(SELECT indexrelid FROM pg_index WHERE indrelid = staged);
  found_index regclass;
BEGIN
  FOR i IN 1 .. cardinality(names) LOOP
    SELECT x INTO found_index FROM unnest(spare) x WHERE wapgate.v15a576b3_index_shape(x) = shapes[i];
    IF FOUND THEN
      EXECUTE format('ALTER INDEX %s RENAME TO %I', found_index, names[i]);
      spare := array_remove(spare, found_index);
    ELSE
      EXECUTE format('CREATE %s INDEX %I ON %s %s', substring(shapes[i] FROM '^UNIQUE'), names[i], staged,
                     regexp_replace(shapes[i], '^UNIQUE', ''));
    END IF;
  END LOOP;
END $$;


ALTER FUNCTION wapgate.v15a576b3_build_indexes(staged regclass, names text[], shapes text[]) OWNER TO gate;

--
-- Name: v15a576b3_cast_sql(oid, oid); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_cast_sql(given oid, wanted oid) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT format('::%s.%I', t.typnamespace::regnamespace, t.typname) FROM pg_type t
          WHERE t.oid = wanted AND given <> wanted AND t.typtype <> 'p');
END $$;


ALTER FUNCTION wapgate.v15a576b3_cast_sql(given oid, wanted oid) OWNER TO gate;

--
-- Name: v15a576b3_catalog_readers(text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_catalog_readers(gate_name text) RETURNS TABLE(process integer, transaction text, last_batch bigint)
    LANGUAGE plpgsql
    AS $$
BEGIN
  PERFORM pg_stat_clear_snapshot();
  FOR process, transaction IN
    WITH held AS MATERIALIZED (
      SELECT DISTINCT l.pid, l.virtualtransaction FROM pg_locks l
      WHERE l.relation < 16384 AND l.mode = 'AccessShareLock' AND l.granted)
    SELECT a.pid, CASE WHEN a.backend_xmin IS NOT NULL THEN a.pid || ':' || held.virtualtransaction END
    FROM pg_stat_get_activity(NULL) a LEFT JOIN held ON held.pid = a.pid
    WHERE a.datid = (SELECT oid FROM pg_database WHERE datname = current_database())
      AND a.usesysid IS NOT NULL AND a.backend_xid IS NULL AND a.pid <> pg_backend_pid()
      AND NOT (a.application_name = gate_name AND a.usesysid = (SELECT oid FROM pg_roles WHERE rolname = session_user))
      AND (a.application_name = 'pg_dump' OR (a.backend_xmin IS NOT NULL AND held.pid IS NOT NULL))
  LOOP
    last_batch := coalesce(pg_sequence_last_value('wapgate.batches_id_seq'), 0);
    RETURN NEXT;
  END LOOP;
END $$;


ALTER FUNCTION wapgate.v15a576b3_catalog_readers(gate_name text) OWNER TO gate;

--
-- Name: v15a576b3_column_names(oid, smallint[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_column_names(rel oid, numbers smallint[]) RETURNS text[]
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN ARRAY(SELECT a.attname::text FROM unnest(numbers) WITH ORDINALITY k (number, place)
               JOIN pg_attribute a ON a.attrelid = rel AND a.attnum = k.number ORDER BY k.place);
END $$;


ALTER FUNCTION wapgate.v15a576b3_column_names(rel oid, numbers smallint[]) OWNER TO gate;

--
-- Name: v15a576b3_columns_of(name, name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_columns_of(schema_name name, table_name name) RETURNS TABLE(column_name name, type_sql text, type_id oid, typmod integer, scalar_name name, scalar_category "char", scalar_typmod integer, is_array boolean, has_domain boolean, enum_labels text[], expression text, is_generated boolean, identity_always boolean, collation_sql text, sequence_sql text, is_sortable boolean, base_sql text, operator_schema name, is_partition_key boolean)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $_$
DECLARE
  rel oid := wapgate.v15a576b3_relation_named(schema_name, table_name);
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
           CASE WHEN p.typtype = 'd' OR p.typcategory = 'A' THEN wapgate.v15a576b3_scalar_of(a.atttypid, a.atttypmod) END AS scalar,
           -- Naming the table is slow for a wide one, and only a generated column needs it.
           CASE WHEN a.atthasdef THEN (SELECT pg_get_expr(d.adbin, CASE a.attgenerated WHEN '' THEN 0 ELSE rel END) FROM pg_attrdef d
                                       WHERE d.adrelid = rel AND d.adnum = a.attnum)
                ELSE pg_get_expr(p.typdefaultbin, 0) END AS fill
    FROM pg_attribute a, LATERAL (SELECT * FROM pg_type WHERE oid = a.atttypid OFFSET 0) p
    WHERE a.attrelid = rel AND a.attnum > 0 AND NOT a.attisdropped OFFSET 0) c,
  LATERAL (SELECT * FROM pg_type WHERE oid = coalesce((c.scalar).type_id, c.atttypid) OFFSET 0) t
  ORDER BY c.attnum;
  IF own_path IS NOT NULL THEN PERFORM set_config('search_path', path, true); END IF;
END $_$;


ALTER FUNCTION wapgate.v15a576b3_columns_of(schema_name name, table_name name) OWNER TO gate;

--
-- Name: v15a576b3_constraints_of(regclass, text, boolean); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_constraints_of(rel regclass, row_alias text, only_inserts boolean) RETURNS TABLE(kind text, constraint_name text, column_list text[], partition_condition text, condition text, matches_full boolean, parent text[], parent_is_partitioned boolean, parent_kin text[], parent_columns text[])
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  own record;
  tree oid[] := ARRAY[rel::oid];
  triggers integer[];
BEGIN
  SELECT relkind, relhasrules, relispartition INTO own FROM pg_class WHERE oid = rel;
  IF own.relkind = 'p' THEN tree := ARRAY(SELECT relid::oid FROM pg_partition_tree(rel)); END IF;
  -- The bits of tgtype: 1 for each row, 2 before, 4 insert, 8 delete, 16 update.
  triggers := ARRAY(SELECT t.tgtype FROM pg_trigger t WHERE t.tgrelid = ANY (tree) AND NOT t.tgisinternal
                    AND t.tgenabled <> 'D' AND t.tgtype & CASE WHEN only_inserts THEN 4 ELSE 28 END <> 0);
  IF own.relhasrules OR cardinality(triggers) > 0 THEN
    kind := 't';
    RETURN NEXT;
    -- These can mend or drop a row before any constraint sees it.
    IF own.relhasrules OR EXISTS (SELECT FROM unnest(triggers) t WHERE t & 3 = 3 AND t & 20 <> 0) THEN RETURN; END IF;
  END IF;

  RETURN QUERY SELECT 'n', a.attname::text, ARRAY[a.attname::text],
    CASE WHEN a.attrelid <> rel THEN pg_get_partition_constraintdef(a.attrelid) END,
    NULL, false, NULL::text[], false, NULL::text[], NULL::text[]
  FROM pg_attribute a WHERE a.attrelid = ANY (tree) AND a.attnum > 0 AND a.attnotnull AND NOT a.attisdropped
    AND (a.attrelid = rel OR NOT (SELECT attnotnull FROM pg_attribute WHERE attrelid = rel AND attname = a.attname))
  ORDER BY a.attrelid, a.attnum;

  -- A constraint that is not validated lets a row stay that an upsert or a replace does not change.
  RETURN QUERY SELECT k.contype::text, k.conname::text, wapgate.v15a576b3_column_names(k.conrelid, k.conkey),
    CASE WHEN k.conrelid <> rel THEN pg_get_partition_constraintdef(k.conrelid) END,
    CASE k.contype WHEN 'c' THEN pg_get_expr(k.conbin, k.conrelid)
                   ELSE wapgate.v15a576b3_key_match(k.oid, '"parent row"', row_alias) END,
    k.confmatchtype = 'f',
    CASE k.contype WHEN 'f' THEN (pg_identify_object_as_address('pg_class'::regclass, k.confrelid, 0)).object_names END,
    (SELECT relkind = 'p' FROM pg_class WHERE oid = k.confrelid),
    CASE k.contype WHEN 'f' THEN ARRAY(
      SELECT array_to_string((pg_identify_object_as_address('pg_class'::regclass, relid, 0)).object_names, '.')
      FROM (SELECT relid FROM pg_partition_tree(k.confrelid) UNION SELECT relid FROM pg_partition_ancestors(k.confrelid)) r
      WHERE relid <> k.confrelid) END,
    wapgate.v15a576b3_column_names(k.confrelid, k.confkey)
  FROM pg_constraint k
  WHERE k.conrelid = ANY (tree) AND (k.convalidated OR (only_inserts AND to_jsonb(k) ->> 'conenforced' IS DISTINCT FROM 'false'))
    AND CASE k.contype
      WHEN 'c' THEN (k.conrelid = rel OR k.coninhcount = 0) AND 0 < ALL (coalesce(k.conkey, '{}')) AND NOT EXISTS (
        -- A function that is not immutable may answer differently once the old rows are gone.
        SELECT FROM pg_depend d WHERE d.classid = 'pg_constraint'::regclass AND d.objid = k.oid
          AND d.refclassid = 'pg_proc'::regclass AND (SELECT provolatile <> 'i' FROM pg_proc WHERE oid = d.refobjid))
      WHEN 'f' THEN k.conparentid = 0 AND to_jsonb(k) ->> 'conperiod' IS DISTINCT FROM 'true'
        AND has_table_privilege(k.confrelid, 'SELECT') AND NOT row_security_active(k.confrelid)
        AND (SELECT has_schema_privilege(relnamespace, 'USAGE') FROM pg_class WHERE oid = k.confrelid)
        AND current_setting('session_replication_role') <> 'replica'
        AND NOT EXISTS (SELECT FROM pg_trigger t WHERE t.tgconstraint = k.oid AND t.tgenabled = 'D')
      END
  ORDER BY k.conname;

  IF own.relispartition THEN
    RETURN QUERY SELECT 'p', rel::text, '{}'::text[], NULL, c, false, NULL::text[], false, NULL::text[], NULL::text[]
    FROM pg_get_partition_constraintdef(rel) c WHERE c IS NOT NULL;
  END IF;
END $$;


ALTER FUNCTION wapgate.v15a576b3_constraints_of(rel regclass, row_alias text, only_inserts boolean) OWNER TO gate;

--
-- Name: v15a576b3_create_partition(regclass, text, text, text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_create_partition(root regclass, draft text, suffix text, bound text) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  publication name := (SELECT pubname FROM wapgate.v15a576b3_publications_of(root) WHERE NOT pubviaroot LIMIT 1);
BEGIN
  IF publication IS NOT NULL THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format(
      'the batch needs a partition of %s %s, and the subscribers of publication %I would stop at a table '
      'that they do not know; create it on both sides, or set publish_via_partition_root', root, bound, publication);
  END IF;
  EXECUTE format('CREATE TABLE %s (LIKE %s INCLUDING COMPRESSION INCLUDING CONSTRAINTS INCLUDING DEFAULTS '
                 'INCLUDING GENERATED INCLUDING STORAGE) %s', draft, root,
                 (SELECT format('TABLESPACE %I', t.spcname) FROM pg_class c, pg_tablespace t
                  WHERE c.oid = root AND t.oid = c.reltablespace));
  PERFORM wapgate.v15a576b3_adopt_partition(root, draft::regclass, suffix, bound);
END $$;


ALTER FUNCTION wapgate.v15a576b3_create_partition(root regclass, draft text, suffix text, bound text) OWNER TO gate;

--
-- Name: v15a576b3_create_staged(text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_create_staged(definition text) RETURNS bigint
    LANGUAGE plpgsql
    AS $$
DECLARE
  written bigint;
BEGIN
  EXECUTE concat('CREATE ', CASE WHEN wapgate.v15a576b3_replicates_all() THEN 'UNLOGGED ' END, 'TABLE ', definition);
  GET DIAGNOSTICS written = ROW_COUNT;
  RETURN written;
END $$;


ALTER FUNCTION wapgate.v15a576b3_create_staged(definition text) OWNER TO gate;

--
-- Name: v15a576b3_drop_other_indexes(regclass, text[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_drop_other_indexes(staged regclass, names text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  spare regclass;
BEGIN
  FOR spare IN SELECT c.oid FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid
               WHERE i.indrelid = staged AND c.relname <> ALL (names) LOOP
    EXECUTE format('DROP INDEX %s', spare);
  END LOOP;
END $$;


ALTER FUNCTION wapgate.v15a576b3_drop_other_indexes(staged regclass, names text[]) OWNER TO gate;

--
-- Name: v15a576b3_drop_schema(name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_drop_schema(schema_name name) RETURNS void
    LANGUAGE plpgsql
    SET lock_timeout TO '50ms'
    AS $$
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


ALTER FUNCTION wapgate.v15a576b3_drop_schema(schema_name name) OWNER TO gate;

--
-- Name: v15a576b3_exchange_obstacles(regclass, regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_exchange_obstacles(root regclass, parent regclass) RETURNS SETOF text
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  above oid[] := ARRAY(SELECT relid::oid FROM pg_partition_ancestors(parent));
BEGIN
  RETURN QUERY SELECT why FROM (VALUES
    (pg_partition_root(parent) IS DISTINCT FROM root, 'it is a partition itself, or its partitions have just changed'),
    (EXISTS (SELECT FROM pg_trigger WHERE tgrelid = ANY (above) AND (NOT tgisinternal OR tgenabled <> 'O')), 'it has a trigger'),
    (EXISTS (SELECT FROM pg_rewrite WHERE ev_class = ANY (above)), 'it has a rule'),
    (row_security_active(root), 'it has row security'),
    (EXISTS (SELECT FROM pg_constraint WHERE confrelid = ANY (above)), 'a foreign key refers to it'),
    (EXISTS (SELECT FROM pg_constraint k WHERE k.conrelid = ANY (above) AND k.contype = 'f' AND NOT (
               (SELECT relkind = 'r' FROM pg_class WHERE oid = k.confrelid) AND has_table_privilege(k.confrelid, 'REFERENCES')
               AND has_table_privilege(k.confrelid, 'UPDATE, DELETE, TRUNCATE'))),
     'its foreign key refers to a partitioned table, or to one that the gate may not lock or refer to'),
    (EXISTS (SELECT FROM pg_constraint WHERE conrelid = ANY (above) AND (NOT convalidated OR contype NOT IN ('c', 'f', 'n', 'p', 'u')))
     OR EXISTS (SELECT FROM pg_index WHERE indrelid = ANY (above) AND NOT indisvalid),
     'it has an invalid index, or a constraint that is not validated or of an unknown kind'),
    (EXISTS (SELECT FROM pg_class WHERE reltablespace <> 0
             AND (oid = parent OR oid IN (SELECT indexrelid FROM pg_index WHERE indrelid = parent))), 'it has its own tablespace'),
    (EXISTS (SELECT FROM wapgate.v15a576b3_tables_around(parent) t, pg_class c WHERE c.oid = t AND NOT pg_has_role(c.relowner, 'USAGE')),
     'the gate does not own it'),
    (EXISTS (SELECT FROM wapgate.v15a576b3_publications_of(parent)), 'a publication follows it'),
    (EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid = ANY (above)), 'a subscription writes to it'),
    (wapgate.v15a576b3_is_decoded(), 'a logical replication slot follows the database'),
    ((SELECT sum(pg_relation_size(t)) > 8 << 20 FROM wapgate.v15a576b3_tables_around(parent) t),
     'its default partition is large, and would have to be read while readers wait')
  ) facts (holds, why) WHERE holds;
END $$;


ALTER FUNCTION wapgate.v15a576b3_exchange_obstacles(root regclass, parent regclass) OWNER TO gate;

--
-- Name: v15a576b3_extend_search_path(name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_extend_search_path(schema_name name) RETURNS void
    LANGUAGE plpgsql
    AS $_$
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
END $_$;


ALTER FUNCTION wapgate.v15a576b3_extend_search_path(schema_name name) OWNER TO gate;

--
-- Name: v15a576b3_free_name(oid, text, text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_free_name(schema_id oid, stem text, suffix text) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
  ending text := suffix;
  tries integer := 0;
BEGIN
  LOOP
    IF octet_length(stem || ending) > 63 THEN
      stem := left(stem, -1);
    ELSIF EXISTS (SELECT FROM pg_class WHERE relname = (stem || ending)::name AND relnamespace = schema_id)
       OR EXISTS (SELECT FROM pg_type WHERE typname = (stem || ending)::name AND typnamespace = schema_id) THEN
      tries := tries + 1;
      ending := suffix || '_' || tries;
    ELSE
      RETURN stem || ending;
    END IF;
  END LOOP;
END $$;


ALTER FUNCTION wapgate.v15a576b3_free_name(schema_id oid, stem text, suffix text) OWNER TO gate;

--
-- Name: v15a576b3_function_reach(pg_proc); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_function_reach(p pg_proc) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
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


ALTER FUNCTION wapgate.v15a576b3_function_reach(p pg_proc) OWNER TO gate;

--
-- Name: v15a576b3_has_standby(); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_has_standby() RETURNS boolean
    LANGUAGE plpgsql
    AS $$
BEGIN
  RETURN EXISTS (SELECT FROM pg_replication_slots WHERE slot_type = 'physical')
      OR EXISTS (SELECT FROM pg_stat_get_wal_senders() w, pg_stat_get_activity(w.pid) a WHERE a.datid IS NULL);
END $$;


ALTER FUNCTION wapgate.v15a576b3_has_standby() OWNER TO gate;

--
-- Name: v15a576b3_index_shape(oid); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_index_shape(index_id oid) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT u.word || substr(pg_get_indexdef(index_id), 1 + length(
            format('CREATE %sINDEX %I ON %s%s.%I ', u.word, x.relname, CASE t.relkind WHEN 'p' THEN 'ONLY ' END,
                   t.relnamespace::regnamespace, t.relname)))
          FROM pg_index i, pg_class x, pg_class t,
               LATERAL (SELECT CASE WHEN i.indisunique THEN 'UNIQUE ' ELSE '' END) u (word)
          WHERE i.indexrelid = index_id AND x.oid = index_id AND t.oid = i.indrelid);
END $$;


ALTER FUNCTION wapgate.v15a576b3_index_shape(index_id oid) OWNER TO gate;

--
-- Name: v15a576b3_is_decoded(); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_is_decoded() RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN EXISTS (SELECT FROM pg_replication_slots WHERE database = current_database() AND plugin <> 'pgoutput');
END $$;


ALTER FUNCTION wapgate.v15a576b3_is_decoded() OWNER TO gate;

--
-- Name: v15a576b3_key_match(oid, text, text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_key_match(constraint_id oid, parent text, child text) RETURNS text
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
  RETURN (
    SELECT string_agg(
      format('%s.%I%s OPERATOR(%s.%s) %s.%I%s%s', parent, p.attname, wapgate.v15a576b3_cast_sql(p.atttypid, o.oprleft),
             o.oprnamespace::regnamespace, o.oprname, child, c.attname, wapgate.v15a576b3_cast_sql(c.atttypid, o.oprright),
             CASE WHEN p.attcollation NOT IN (0, c.attcollation) THEN ' COLLATE ' || p.attcollation::regcollation END),
      ' AND ')
    FROM pg_constraint k, unnest(k.confkey, k.conkey, k.conpfeqop) pair (parent_column, child_column, operator_id),
         LATERAL (SELECT * FROM pg_attribute WHERE attrelid = k.confrelid AND attnum = parent_column OFFSET 0) p,
         LATERAL (SELECT * FROM pg_attribute WHERE attrelid = k.conrelid AND attnum = child_column OFFSET 0) c,
         LATERAL (SELECT * FROM pg_operator WHERE oid = operator_id OFFSET 0) o
    WHERE k.oid = constraint_id);
END $$;


ALTER FUNCTION wapgate.v15a576b3_key_match(constraint_id oid, parent text, child text) OWNER TO gate;

--
-- Name: v15a576b3_make_private(name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_make_private(schema_name name) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  statement text;
BEGIN
  IF NOT EXISTS (SELECT FROM pg_default_acl) THEN RETURN; END IF;
  FOR statement IN
    SELECT format('REVOKE ALL ON SCHEMA %I FROM %s', n.nspname, wapgate.v15a576b3_role_sql(g.grantee))
    FROM pg_namespace n, aclexplode(n.nspacl) g WHERE n.nspname = schema_name AND g.grantee <> n.nspowner
    UNION
    SELECT format('REVOKE ALL ON %s FROM %s', c.oid::regclass, wapgate.v15a576b3_role_sql(g.grantee))
    FROM wapgate.v15a576b3_relations_in(schema_name) c, aclexplode(c.relacl) g WHERE g.grantee <> c.relowner
  LOOP
    EXECUTE statement;
  END LOOP;
END $$;


ALTER FUNCTION wapgate.v15a576b3_make_private(schema_name name) OWNER TO gate;

--
-- Name: v15a576b3_move_grants(regclass, regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_move_grants(retired regclass, successor regclass) RETURNS void
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = retired);
  script text;
BEGIN
  FOR script IN  -- An inspector's right was to the staged rows.
    SELECT DISTINCT format('REVOKE ALL ON %s FROM %s', successor, wapgate.v15a576b3_role_sql(g.grantee))
    FROM pg_class p, aclexplode(p.relacl) g WHERE p.oid = successor AND g.grantee <> p.relowner
  LOOP
    EXECUTE script;
  END LOOP;
  IF c.relacl IS NOT NULL THEN
    EXECUTE format('REVOKE ALL ON %s FROM %s', successor, c.relowner::regrole);
  END IF;
  SELECT string_agg(format('GRANT %s ON %s TO %s %s;', g.rights, successor, wapgate.v15a576b3_role_sql(g.grantee),
                           CASE WHEN g.is_grantable THEN 'WITH GRANT OPTION' END), '' ORDER BY g.number, g.place)
         || coalesce(format('REVOKE ALL ON %s FROM ', retired)
                     || string_agg(DISTINCT wapgate.v15a576b3_role_sql(g.grantee), ', ') FILTER (WHERE g.grantee <> c.relowner), '')
  INTO script
  FROM (SELECT o.number, min(e.ordinality) AS place, e.grantee, e.is_grantable,
               string_agg(e.privilege_type || o.columns, ', ') AS rights
        FROM (SELECT 0, '', c.relacl UNION ALL
              SELECT attnum, format(' (%I)', attname), attacl FROM pg_attribute
              WHERE attrelid = retired AND attacl IS NOT NULL AND NOT attisdropped) o (number, columns, acl),
             aclexplode(o.acl) WITH ORDINALITY e
        GROUP BY o.number, e.grantee, e.is_grantable) g;
  IF script IS NOT NULL THEN EXECUTE script; END IF;
  IF NOT has_table_privilege(retired, 'SELECT') THEN
    EXECUTE format('GRANT SELECT ON %s TO %s', retired, c.relowner::regrole);
  END IF;
END $$;


ALTER FUNCTION wapgate.v15a576b3_move_grants(retired regclass, successor regclass) OWNER TO gate;

--
-- Name: v15a576b3_name_indexes(regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_name_indexes(fresh regclass) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = fresh);
  i pg_index;
BEGIN
  FOR i IN SELECT * FROM pg_index WHERE indrelid = fresh ORDER BY indexrelid LOOP
    EXECUTE format('ALTER INDEX %s RENAME TO %I', i.indexrelid::regclass, wapgate.v15a576b3_free_name(
      c.relnamespace, c.relname, CASE WHEN i.indisprimary THEN '_pkey' WHEN i.indisunique THEN '_key' ELSE '_idx' END));
  END LOOP;
END $$;


ALTER FUNCTION wapgate.v15a576b3_name_indexes(fresh regclass) OWNER TO gate;

--
-- Name: v15a576b3_obstacles(regclass, regclass, regclass, regclass[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_obstacles(target regclass, served regclass, staged regclass, swapped regclass[]) RETURNS SETOF text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  IF served <> target THEN
    RETURN QUERY SELECT wapgate.v15a576b3_exchange_obstacles(
      target, coalesce((SELECT inhparent FROM pg_inherits WHERE inhrelid = served), served));
    RETURN QUERY SELECT wapgate.v15a576b3_swap_obstacles(served, staged, '{}', true);
  ELSIF (SELECT relkind = 'p' FROM pg_class WHERE oid = served) THEN
    RETURN QUERY SELECT wapgate.v15a576b3_exchange_obstacles(target, target);
  ELSE
    RETURN QUERY SELECT wapgate.v15a576b3_swap_obstacles(served, staged, swapped::oid[], false);
  END IF;
END $$;


ALTER FUNCTION wapgate.v15a576b3_obstacles(target regclass, served regclass, staged regclass, swapped regclass[]) OWNER TO gate;

--
-- Name: v15a576b3_operator_schemas(oid[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_operator_schemas(types oid[]) RETURNS SETOF text
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
  IF 16384 > ALL (types) THEN RETURN; END IF;
  RETURN QUERY SELECT (SELECT nspname::text FROM pg_namespace WHERE oid = o.oprnamespace) FROM pg_operator o
  WHERE o.oprname = '=' AND o.oprleft = o.oprright AND has_schema_privilege(o.oprnamespace, 'USAGE')
    AND o.oprleft = ANY (ARRAY(SELECT (wapgate.v15a576b3_scalar_of(t, -1)).type_id FROM unnest(types) t WHERE t >= 16384));
END $$;


ALTER FUNCTION wapgate.v15a576b3_operator_schemas(types oid[]) OWNER TO gate;

--
-- Name: v15a576b3_options_sql(text[], text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_options_sql(options text[], prefix text) RETURNS text
    LANGUAGE sql STABLE STRICT
    AS $$
  SELECT string_agg(format('%s%I = %L', prefix, option_name, option_value), ', ') FROM pg_options_to_table(options)
$$;


ALTER FUNCTION wapgate.v15a576b3_options_sql(options text[], prefix text) OWNER TO gate;

--
-- Name: v15a576b3_page_of(text, bigint, boolean); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_page_of(query text, most_bytes bigint, by_place boolean) RETURNS TABLE(place bigint, cells text, notes text[], fills boolean)
    LANGUAGE plpgsql
    AS $$
DECLARE
  source refcursor;
  bytes bigint := 0;
BEGIN
  IF by_place THEN
    SET LOCAL enable_sort = off;
    SET LOCAL enable_seqscan = off;
    SET LOCAL enable_bitmapscan = off;
    SET LOCAL synchronize_seqscans = off;
  END IF;
  OPEN source NO SCROLL FOR EXECUTE query;
  LOOP
    FETCH source INTO place, cells, notes;
    EXIT WHEN NOT FOUND;
    bytes := bytes + octet_length(cells) + coalesce(octet_length(notes::text), 0);
    fills := bytes > most_bytes;
    RETURN NEXT;
    EXIT WHEN fills;
  END LOOP;
  CLOSE source;
END $$;


ALTER FUNCTION wapgate.v15a576b3_page_of(query text, most_bytes bigint, by_place boolean) OWNER TO gate;

--
-- Name: v15a576b3_partition_addition(regclass, regclass, text, text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_partition_addition(root regclass, staged regclass, suffix text, bound text) RETURNS TABLE(step integer, statement text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
  RETURN QUERY SELECT 0, format('LOCK TABLE ONLY %s IN ACCESS EXCLUSIVE MODE', t) FROM (
    SELECT wapgate.v15a576b3_tables_around(root) UNION SELECT confrelid FROM pg_constraint WHERE conrelid = root AND contype = 'f') r (t);
  RETURN QUERY VALUES (11, format('SELECT wapgate.v15a576b3_add_partition(%s, %s, %L, %L)', root::oid, staged::oid, suffix, bound));
END $$;


ALTER FUNCTION wapgate.v15a576b3_partition_addition(root regclass, staged regclass, suffix text, bound text) OWNER TO gate;

--
-- Name: v15a576b3_partition_exchange(regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_partition_exchange(served regclass) RETURNS TABLE(step integer, statement text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  parent regclass := (SELECT inhparent FROM pg_inherits WHERE inhrelid = served);
BEGIN
  IF parent IS NULL THEN RETURN; END IF;
  RETURN QUERY SELECT 0, format('LOCK TABLE ONLY %s IN ACCESS EXCLUSIVE MODE', t) FROM wapgate.v15a576b3_tables_around(parent) t;
  RETURN QUERY VALUES
    (-1, format('ALTER TABLE %s DETACH PARTITION %s', parent, served)),
    (11, format('ALTER TABLE %s ATTACH PARTITION %s %s', parent, served,
                (SELECT pg_get_expr(relpartbound, oid) FROM pg_class WHERE oid = served))),
    (12, format('ALTER TABLE %s DROP CONSTRAINT wapgate_partition', served));
END $$;


ALTER FUNCTION wapgate.v15a576b3_partition_exchange(served regclass) OWNER TO gate;

--
-- Name: v15a576b3_partitions_near(regclass, text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_partitions_near(root regclass, condition text) RETURNS TABLE(name_parts text[], accepts text, is_default boolean, is_child boolean)
    LANGUAGE plpgsql
    SET row_security TO 'on'
    AS $_$
DECLARE
  plan jsonb;
BEGIN
  EXECUTE format('EXPLAIN (VERBOSE, COSTS OFF, FORMAT JSON) SELECT FROM %s s WHERE %s', root, condition) INTO plan;
  RETURN QUERY
  SELECT ARRAY[n.schema_name, n.table_name], coalesce(pg_get_partition_constraintdef(leaf), 'true'),
         EXISTS (SELECT FROM pg_partitioned_table WHERE partrelid = root
                 AND partdefid IN (SELECT relid FROM pg_partition_ancestors(leaf))),
         EXISTS (SELECT FROM pg_inherits WHERE inhrelid = leaf AND inhparent = root)
  FROM (SELECT DISTINCT node ->> 'Schema', node ->> 'Relation Name'
        FROM jsonb_path_query(plan, 'strict $.** ? (exists (@."Relation Name"))') node) n (schema_name, table_name),
       wapgate.v15a576b3_relation_named(n.schema_name::name, n.table_name::name) leaf
  WHERE pg_partition_root(leaf) = pg_partition_root(root) ORDER BY 1;
END $_$;


ALTER FUNCTION wapgate.v15a576b3_partitions_near(root regclass, condition text) OWNER TO gate;

--
-- Name: v15a576b3_publications_of(regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_publications_of(rel regclass) RETURNS SETOF pg_publication
    LANGUAGE plpgsql STABLE
    AS $$
DECLARE
  kin oid[] := ARRAY(SELECT relid::oid FROM pg_partition_ancestors(rel)) || rel::oid;
BEGIN
  RETURN QUERY SELECT * FROM pg_publication p WHERE p.puballtables
    OR p.oid IN (SELECT prpubid FROM pg_publication_rel WHERE prrelid = ANY (kin))
    OR p.pubname IN (SELECT t.pubname FROM pg_publication_tables t WHERE EXISTS (
         SELECT FROM pg_depend d, pg_class c WHERE c.oid = ANY (kin) AND d.refobjid = c.relnamespace
           AND d.refclassid = 'pg_namespace'::regclass AND d.classid = to_regclass('pg_catalog.pg_publication_namespace')
           AND c.relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = t.schemaname)));
END $$;


ALTER FUNCTION wapgate.v15a576b3_publications_of(rel regclass) OWNER TO gate;

--
-- Name: v15a576b3_reach_of(text[], name[], name[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_reach_of(kinds text[], schemas name[], names name[]) RETURNS TABLE(place integer, reach text, detail text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
  FOR i IN 1 .. cardinality(kinds) LOOP
    CASE kinds[i]
    WHEN 'relation' THEN
      RETURN QUERY SELECT i - 1, * FROM wapgate.v15a576b3_relation_reach(schemas[i], names[i]);
    WHEN 'function', 'field' THEN
      -- Called as a field, a built-in function gets only the row. A type's name can be called too.
      RETURN QUERY SELECT i - 1, wapgate.v15a576b3_function_reach(p), NULL FROM pg_proc p
      WHERE p.proname = names[i] AND (kinds[i] = 'function' OR p.oid >= 16384)
      UNION ALL
      SELECT i - 1, 'anything', NULL FROM pg_type t WHERE t.typname = names[i] AND t.typtype = 'd'
      UNION ALL
      SELECT i - 1, 'operators', * FROM wapgate.v15a576b3_operator_schemas(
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
      SELECT i - 1, 'operators', * FROM wapgate.v15a576b3_operator_schemas(
        ARRAY(SELECT oid FROM pg_type WHERE typname = names[i]));
    WHEN 'operator' THEN
      RETURN QUERY SELECT i - 1, wapgate.v15a576b3_function_reach((SELECT p FROM pg_proc p WHERE p.oid = o.oprcode)), NULL
      FROM pg_operator o WHERE o.oprname = names[i] AND o.oid >= 16384;
    WHEN 'implied' THEN
      RETURN QUERY SELECT i - 1, wapgate.v15a576b3_function_reach((SELECT p FROM pg_proc p WHERE p.oid = f.id)), NULL FROM (
        SELECT castfunc FROM pg_cast WHERE oid >= 16384 AND castfunc >= 16384
        UNION
        SELECT oprcode FROM pg_operator WHERE oid >= 16384 AND oprname IN ('=', '<>', '<', '<=', '>', '>=')) f (id);
    END CASE;
  END LOOP;
END $$;


ALTER FUNCTION wapgate.v15a576b3_reach_of(kinds text[], schemas name[], names name[]) OWNER TO gate;

--
-- Name: v15a576b3_read_only_rows(text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_read_only_rows(query text) RETURNS TABLE(place bigint, cells text, notes text[])
    LANGUAGE plpgsql
    AS $$
DECLARE
  done boolean := false;
BEGIN
  SET LOCAL transaction_read_only = on;
  RETURN QUERY EXECUTE query;
  done := true;
  RAISE EXCEPTION 'undo';
EXCEPTION WHEN raise_exception THEN
  IF NOT done THEN RAISE; END IF;
END $$;


ALTER FUNCTION wapgate.v15a576b3_read_only_rows(query text) OWNER TO gate;

--
-- Name: v15a576b3_refuse(text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_refuse(why text) RETURNS text
    LANGUAGE plpgsql
    AS $$
BEGIN
  RAISE feature_not_supported USING MESSAGE = why;
END $$;


ALTER FUNCTION wapgate.v15a576b3_refuse(why text) OWNER TO gate;

--
-- Name: v15a576b3_refused_values(oid, integer, text[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_refused_values(type_id oid, typmod integer, candidates text[]) RETURNS TABLE(place integer, reason text)
    LANGUAGE plpgsql
    AS $$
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


ALTER FUNCTION wapgate.v15a576b3_refused_values(type_id oid, typmod integer, candidates text[]) OWNER TO gate;

--
-- Name: v15a576b3_relation_named(name, name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_relation_named(schema_name name, table_name name) RETURNS oid
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT c.oid FROM pg_class c WHERE c.relname = table_name
          AND c.relnamespace = (SELECT n.oid FROM pg_namespace n WHERE n.nspname = schema_name));
END $$;


ALTER FUNCTION wapgate.v15a576b3_relation_named(schema_name name, table_name name) OWNER TO gate;

--
-- Name: v15a576b3_relation_reach(name, name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_relation_reach(schema_name name, table_name name) RETURNS TABLE(reach text, detail text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  rel oid := (SELECT wapgate.v15a576b3_relation_named(s, table_name)
              FROM unnest(CASE schema_name WHEN '' THEN current_schemas(true) ELSE ARRAY[schema_name] END)
                WITH ORDINALITY path (s, place)
              WHERE wapgate.v15a576b3_relation_named(s, table_name) IS NOT NULL ORDER BY place LIMIT 1);
  kind "char" := (SELECT relkind FROM pg_class WHERE oid = rel);
BEGIN
  RETURN QUERY SELECT 'operators', * FROM wapgate.v15a576b3_operator_schemas(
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


ALTER FUNCTION wapgate.v15a576b3_relation_reach(schema_name name, table_name name) OWNER TO gate;

--
-- Name: v15a576b3_relations_in(name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_relations_in(schema_name name) RETURNS SETOF pg_class
    LANGUAGE sql STABLE
    AS $$
  SELECT c.* FROM pg_depend d JOIN pg_class c ON c.oid = d.objid
  WHERE d.classid = 'pg_class'::regclass AND d.refclassid = 'pg_namespace'::regclass
    AND d.refobjid = (SELECT oid FROM pg_namespace WHERE nspname = schema_name)
    AND c.relkind IN ('r', 'p', 'v', 'm', 'f')
$$;


ALTER FUNCTION wapgate.v15a576b3_relations_in(schema_name name) OWNER TO gate;

--
-- Name: v15a576b3_replicates_all(); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_replicates_all() RETURNS boolean
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN EXISTS (SELECT FROM pg_publication WHERE puballtables) OR wapgate.v15a576b3_is_decoded();
END $$;


ALTER FUNCTION wapgate.v15a576b3_replicates_all() OWNER TO gate;

--
-- Name: v15a576b3_require_no_dump(text, text[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_require_no_dump(gate_name text, harmless text[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
DECLARE
  reader integer;
BEGIN
  FOR look IN 1..10 LOOP
    SELECT process INTO reader FROM wapgate.v15a576b3_catalog_readers(gate_name)
    WHERE transaction IS NULL OR transaction <> ALL (harmless) LIMIT 1;
    IF NOT FOUND THEN RETURN; END IF;
    PERFORM pg_sleep(0.005);
  END LOOP;
  RAISE serialization_failure USING MESSAGE = format('process %s may be taking a dump', reader);
END $$;


ALTER FUNCTION wapgate.v15a576b3_require_no_dump(gate_name text, harmless text[]) OWNER TO gate;

--
-- Name: v15a576b3_require_view_operators(oid, oid[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_require_view_operators(view_id oid, operators oid[]) RETURNS void
    LANGUAGE plpgsql
    AS $$
BEGIN
  IF wapgate.v15a576b3_view_operators(view_id) = operators THEN RETURN; END IF;
  RAISE SQLSTATE 'WG001' USING MESSAGE = format(
    'view %s would compare values by other operators than it does now', view_id::regclass);
END $$;


ALTER FUNCTION wapgate.v15a576b3_require_view_operators(view_id oid, operators oid[]) OWNER TO gate;

--
-- Name: v15a576b3_role_sql(oid); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_role_sql(role_id oid) RETURNS text
    LANGUAGE sql STABLE
    AS $$
  SELECT CASE role_id WHEN 0 THEN 'PUBLIC' ELSE role_id::regrole::text END
$$;


ALTER FUNCTION wapgate.v15a576b3_role_sql(role_id oid) OWNER TO gate;

--
-- Name: v15a576b3_scalar_of(oid, integer); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_scalar_of(type_id oid, typmod integer) RETURNS wapgate.scalar
    LANGUAGE plpgsql STABLE
    AS $$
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


ALTER FUNCTION wapgate.v15a576b3_scalar_of(type_id oid, typmod integer) OWNER TO gate;

--
-- Name: v15a576b3_stale_views(name, name[], name[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_stale_views(writer_schema name, names name[], served_schemas name[]) RETURNS TABLE(view_name name, served_schema name)
    LANGUAGE sql
    AS $$
  SELECT own.relname, served.schema_name
  FROM wapgate.v15a576b3_relations_in(writer_schema) own
  LEFT JOIN LATERAL (
    SELECT s, c.oid, c.relkind FROM unnest(served_schemas) s, pg_class c
    WHERE c.oid = wapgate.v15a576b3_relation_named(s, own.relname)) served (schema_name, id, kind) ON true
  WHERE own.relkind IN ('v', 'm') AND own.relname = ANY (names) AND CASE
    WHEN served.kind IS DISTINCT FROM own.relkind THEN true
    ELSE wapgate.v15a576b3_view_query(own.oid, writer_schema || served_schemas)
         IS DISTINCT FROM wapgate.v15a576b3_view_query(served.id, served_schemas) END
  ORDER BY 1, 2
$$;


ALTER FUNCTION wapgate.v15a576b3_stale_views(writer_schema name, names name[], served_schemas name[]) OWNER TO gate;

--
-- Name: v15a576b3_stand_in_index(oid, oid); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_stand_in_index(staged oid, index_id oid) RETURNS text
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN (SELECT format('wapgate_%s_%s', staged, to_hex(hashtextextended(relname, 0))) FROM pg_class WHERE oid = index_id);
END $$;


ALTER FUNCTION wapgate.v15a576b3_stand_in_index(staged oid, index_id oid) OWNER TO gate;

--
-- Name: v15a576b3_swap_exchange(oid, oid, name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_swap_exchange(served oid, staged oid, retired_name name) RETURNS TABLE(step integer, statement text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = served);
  s pg_class := (SELECT p FROM pg_class p WHERE p.oid = staged);
  home text := c.relnamespace::regnamespace;
  target text := format('%s.%I', home, c.relname);
  retired text := format('%s.%I', home, retired_name);
BEGIN
  RETURN QUERY SELECT 0, format('LOCK TABLE %s IN ACCESS EXCLUSIVE MODE', rel::regclass)
  FROM (SELECT served UNION SELECT confrelid FROM pg_constraint WHERE conrelid = served AND contype = 'f') r (rel);

  RETURN QUERY VALUES
    (1, format('ALTER TABLE %s RENAME TO %I', target, retired_name)),
    (2, format('ALTER TABLE %s SET SCHEMA %s', staged::regclass, home)),
    (3, format('ALTER TABLE %s.%I RENAME TO %I', home, s.relname, c.relname)),
    (4, format('ALTER TABLE %s OWNER TO %s', target, c.relowner::regrole)),
    (9, format('SELECT wapgate.v15a576b3_move_grants(%L, %L)', retired, target)),
    (10, format('ALTER TABLE %s SET SCHEMA %s', retired, s.relnamespace::regnamespace));

  -- LOCK on a view would lock all its other tables too. Replacing one drops options not given again.
  RETURN QUERY SELECT a.* FROM pg_class v, LATERAL (VALUES
    (0, format('ALTER VIEW %s OWNER TO %s', v.oid::regclass, v.relowner::regrole)),
    (5, format('CREATE OR REPLACE VIEW %s.%I %s AS %s; SELECT wapgate.v15a576b3_require_view_operators(%s, %L)',
               v.relnamespace::regnamespace, v.relname, 'WITH (' || wapgate.v15a576b3_options_sql(v.reloptions, '') || ')',
               rtrim(pg_get_viewdef(v.oid), ';'), v.oid, wapgate.v15a576b3_view_operators(v.oid)))) a
  WHERE v.oid = ANY (ARRAY(
    SELECT (SELECT ev_class FROM pg_rewrite WHERE oid = d.objid) FROM pg_depend d
    WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = served AND d.classid = 'pg_rewrite'::regclass));

  RETURN QUERY SELECT n, format('ALTER SEQUENCE %s OWNED BY %s.%I', d.objid::regclass, target,
                                (wapgate.v15a576b3_column_names(served, ARRAY[d.refobjsubid::smallint]))[1])
  FROM pg_depend d, unnest(ARRAY[0, 5]) n
  WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = served AND d.classid = 'pg_class'::regclass
    AND (SELECT relkind = 'S' FROM pg_class WHERE oid = d.objid);

  -- The retired table is only undo data: nothing of it may stay live, or keep a name.
  RETURN QUERY SELECT CASE contype WHEN 'f' THEN 6 ELSE 7 END, format('ALTER TABLE %s DROP CONSTRAINT %I', retired, conname)
  FROM pg_constraint WHERE conrelid = served AND contype <> 'n';
  RETURN QUERY SELECT 7, format('ALTER TABLE %s ALTER %I DROP %s', retired, attname,
                                CASE attgenerated WHEN '' THEN 'DEFAULT' ELSE 'EXPRESSION' END)
  FROM pg_attribute WHERE attrelid = served AND atthasdef AND NOT attisdropped;
  RETURN QUERY SELECT 7, format('DROP INDEX %s', i.indexrelid::regclass) FROM pg_index i
  WHERE i.indrelid = served AND NOT EXISTS (
    SELECT FROM pg_constraint WHERE conrelid = served AND conindid = i.indexrelid AND contype <> 'f');
  RETURN QUERY SELECT 8, format('ALTER INDEX %s.%I RENAME TO %I', home, wapgate.v15a576b3_stand_in_index(staged, i.indexrelid),
                                (SELECT relname FROM pg_class WHERE oid = i.indexrelid))
  FROM pg_index i WHERE i.indrelid = served;
END $$;


ALTER FUNCTION wapgate.v15a576b3_swap_exchange(served oid, staged oid, retired_name name) OWNER TO gate;

--
-- Name: v15a576b3_swap_obstacles(oid, oid, oid[], boolean); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_swap_obstacles(served oid, staged oid, swapped oid[], as_partition boolean) RETURNS SETOF text
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = served);
  s pg_class := (SELECT p FROM pg_class p WHERE p.oid = staged);
  array_type oid := (SELECT typarray FROM pg_type WHERE oid = c.reltype);
  indexes oid[] := ARRAY(SELECT indexrelid FROM pg_index WHERE indrelid = served);
  constraints oid[] := ARRAY(SELECT oid FROM pg_constraint WHERE conrelid = served);
BEGIN
  RETURN QUERY SELECT why FROM (VALUES
    (c.relkind <> 'r' OR c.relispartition <> as_partition, 'it is a partition, or not a plain table'),
    (EXISTS (SELECT FROM pg_inherits WHERE (inhrelid = served AND (inhdetachpending OR NOT as_partition)) OR inhparent = served),
     'it takes part in inheritance'),
    (c.relpersistence <> 'p', 'it is unlogged'),
    (c.reloftype <> 0, 'it is a typed table'),
    (c.relrowsecurity OR c.relforcerowsecurity, 'it has row security'),
    (c.relam <> s.relam OR c.reltablespace <> s.reltablespace, 'it has its own access method or tablespace'),
    (NOT pg_has_role(c.relowner, 'USAGE'), 'the gate does not own it'),
    (NOT has_schema_privilege(c.relnamespace, 'CREATE') OR NOT has_schema_privilege(c.relowner, c.relnamespace, 'CREATE'),
     'the gate or its owner may not create tables in its schema'),
    (EXISTS (SELECT FROM pg_publication WHERE puballtables), 'a publication follows all tables'),
    (EXISTS (SELECT FROM pg_depend d WHERE d.refclassid = 'pg_namespace'::regclass AND d.refobjid = c.relnamespace
             AND d.classid = to_regclass('pg_catalog.pg_publication_namespace')), 'a publication follows its schema'),
    (EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid = served), 'a subscription writes to it'),
    (wapgate.v15a576b3_is_decoded(), 'a logical replication slot follows the database'),
    (EXISTS (SELECT FROM pg_seclabel WHERE objoid = served AND classoid = 'pg_class'::regclass), 'it has a security label'),
    (EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = ANY (indexes || served)
             AND deptype IN ('e', 'x')), 'it belongs to an extension'),
    (EXISTS (SELECT FROM aclexplode(c.relacl) g WHERE g.grantor <> c.relowner)
     OR EXISTS (SELECT FROM pg_attribute a, aclexplode(a.attacl) g
                WHERE a.attrelid = served AND (g.grantor <> c.relowner OR a.attnum < 0)),
     'it has a grant from someone other than its owner, or on a system column'),
    (ARRAY(SELECT (attname, atttypid, atttypmod, attcollation, attgenerated)::text FROM pg_attribute
           WHERE attrelid = served AND attnum > 0 AND NOT attisdropped ORDER BY attnum) <>
     ARRAY(SELECT (attname, atttypid, atttypmod, attcollation, attgenerated)::text FROM pg_attribute
           WHERE attrelid = staged AND attnum > 0 AND NOT attisdropped ORDER BY attnum),
     'its columns are not exactly those that were staged')
  ) facts (holds, why) WHERE holds;

  RETURN QUERY SELECT format('its column %I is an identity column', attname)
  FROM pg_attribute WHERE attrelid = served AND attidentity <> '' AND NOT attisdropped AND NOT as_partition;

  RETURN QUERY SELECT format('its index %s is invalid, or has its own tablespace or statistics', i.indexrelid::regclass)
  FROM pg_index i WHERE i.indrelid = served AND (
    NOT i.indisvalid OR (SELECT reltablespace FROM pg_class WHERE oid = i.indexrelid) <> s.reltablespace
    OR EXISTS (SELECT FROM pg_attribute WHERE attrelid = i.indexrelid AND attstattarget >= 0));

  RETURN QUERY SELECT format('its constraint %I is not validated, or of an unknown kind', k.conname)
  FROM pg_constraint k WHERE k.conrelid = served AND (
    NOT k.convalidated OR k.contype NOT IN ('c', 'f', 'n', 'p', 'u', 'x') OR k.conparentid = ANY (constraints)
    OR (k.contype IN ('p', 'u') AND pg_get_constraintdef(k.oid) LIKE '%WITHOUT OVERLAPS%'));

  RETURN QUERY SELECT format('the gate may not lock or refer to %s, which its foreign key %I refers to',
                             k.confrelid::regclass, k.conname)
  FROM pg_constraint k WHERE k.conrelid = served AND k.contype = 'f' AND NOT (
    has_table_privilege(k.confrelid, 'REFERENCES') AND has_table_privilege(k.confrelid, 'UPDATE, DELETE, TRUNCATE'));

  RETURN QUERY SELECT format('%s%s depends on it', CASE d.classid WHEN 'pg_constraint'::regclass THEN 'foreign key ' END,
                             pg_describe_object(d.classid, d.objid, 0))
  FROM (SELECT * FROM pg_depend WHERE refclassid = 'pg_class'::regclass AND refobjid = ANY (indexes || served)
        UNION ALL
        SELECT * FROM pg_depend WHERE refclassid = 'pg_type'::regclass AND refobjid IN (c.reltype, array_type)
        UNION ALL
        SELECT * FROM pg_depend WHERE refclassid = 'pg_constraint'::regclass AND refobjid = ANY (constraints)) d
  WHERE CASE
    WHEN d.classid = 'pg_type'::regclass THEN d.objid IN (c.reltype, array_type)
    WHEN d.refclassid = 'pg_type'::regclass THEN false
    WHEN d.classid = 'pg_class'::regclass THEN
      d.objid = ANY (indexes || c.reltoastrelid || served)
      OR (SELECT relkind = 'S' FROM pg_class WHERE oid = d.objid)
    WHEN d.classid = 'pg_attrdef'::regclass THEN
      d.refobjsubid > 0 AND (SELECT adrelid = served FROM pg_attrdef WHERE oid = d.objid)
    WHEN d.classid = 'pg_constraint'::regclass THEN
      (SELECT conrelid = served OR (contype = 'f' AND conrelid = ANY (swapped)) FROM pg_constraint WHERE oid = d.objid)
    WHEN d.classid = 'pg_trigger'::regclass THEN (SELECT tgisinternal AND tgenabled = 'O' FROM pg_trigger WHERE oid = d.objid)
    WHEN d.classid = 'pg_rewrite'::regclass THEN
      NOT d.refobjid = ANY (indexes) AND
      (SELECT r.rulename = '_RETURN' AND v.relkind = 'v' AND v.relpersistence = 'p' AND pg_has_role(v.relowner, 'USAGE')
              AND has_schema_privilege(v.relnamespace, 'CREATE') AND has_schema_privilege(v.relnamespace, 'USAGE')
       FROM pg_rewrite r, pg_class v WHERE r.oid = d.objid AND v.oid = r.ev_class)
  END IS NOT TRUE;
END $$;


ALTER FUNCTION wapgate.v15a576b3_swap_obstacles(served oid, staged oid, swapped oid[], as_partition boolean) OWNER TO gate;

--
-- Name: v15a576b3_swap_preparation(oid, oid, oid[], oid[], text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_swap_preparation(served oid, staged oid, swapped oid[], stand_ins oid[], condition text) RETURNS TABLE(step integer, statement text)
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = served);
  fresh text := staged::regclass;
  alter_fresh text := format('ALTER TABLE %s ', fresh);
  staging text := (SELECT relnamespace::regnamespace FROM pg_class WHERE oid = staged);
BEGIN
  RETURN QUERY SELECT a.* FROM (
    SELECT coalesce(array_agg(wapgate.v15a576b3_stand_in_index(staged, indexrelid) ORDER BY indexrelid::regclass::text), '{}'),
           coalesce(array_agg(wapgate.v15a576b3_index_shape(indexrelid) ORDER BY indexrelid::regclass::text), '{}')
    FROM pg_index WHERE indrelid = served AND NOT indisexclusion) i (names, shapes),
  LATERAL (VALUES (-2, format('SELECT wapgate.v15a576b3_build_indexes(%L, %L, %L)', fresh, names, shapes)),
                  (0, format('SELECT wapgate.v15a576b3_analyze_served(%L, %s::oid, 0)', fresh, served)),
                  (1, format('SELECT wapgate.v15a576b3_drop_other_indexes(%L, %L)', fresh, names)),
                  (4, alter_fresh || 'RESET (autovacuum_enabled)')) a;

  RETURN QUERY SELECT -1, alter_fresh || format('ALTER %I %s', a.attname, action)
  FROM pg_attribute a, unnest(ARRAY[
    CASE WHEN a.attstattarget >= 0 THEN 'SET STATISTICS ' || a.attstattarget END,
    'SET (' || wapgate.v15a576b3_options_sql(a.attoptions, '') || ')']) action
  WHERE a.attrelid = served AND a.attnum > 0 AND NOT a.attisdropped AND action IS NOT NULL;

  -- One statement, so that one scan validates them all.
  RETURN QUERY SELECT 2, alter_fresh || string_agg(action, ', ' ORDER BY action) FROM (
    SELECT format('ADD CONSTRAINT %I %s', conname, pg_get_constraintdef(oid))
    FROM pg_constraint WHERE conrelid = served AND contype IN ('c', 'n')
    UNION ALL
    SELECT format('ADD CONSTRAINT wapgate_partition CHECK (%s)', condition) WHERE condition IS NOT NULL
    UNION ALL
    SELECT format('ALTER %I SET NOT NULL', attname) FROM pg_attribute
    WHERE attrelid = served AND attnum > 0 AND attnotnull AND NOT attisdropped
      AND current_setting('server_version_num')::integer < 180000
  ) actions (action) HAVING count(*) > 0;

  RETURN QUERY SELECT 3, alter_fresh || format('ADD CONSTRAINT %I ', wapgate.v15a576b3_stand_in_index(staged, k.conindid)) || CASE k.contype
    WHEN 'x' THEN pg_get_constraintdef(k.oid)
    ELSE concat(CASE k.contype WHEN 'p' THEN 'PRIMARY KEY' ELSE 'UNIQUE' END, ' USING INDEX ', wapgate.v15a576b3_stand_in_index(staged, k.conindid),
                CASE WHEN k.condeferrable THEN ' DEFERRABLE' END, CASE WHEN k.condeferred THEN ' INITIALLY DEFERRED' END) END
  FROM pg_constraint k WHERE k.conrelid = served AND k.contype IN ('p', 'u', 'x');

  RETURN QUERY SELECT 4, alter_fresh || string_agg(format('ALTER %I %s', a.attname, action), ', ' ORDER BY a.attnum, action)
  FROM pg_attribute a, unnest(ARRAY[
    CASE WHEN a.attgenerated = '' THEN coalesce(
      (SELECT 'SET DEFAULT ' || pg_get_expr(adbin, 0) FROM pg_attrdef WHERE adrelid = served AND adnum = a.attnum),
      'DROP DEFAULT') END,
    CASE WHEN a.attstorage <> (SELECT typstorage FROM pg_type WHERE oid = a.atttypid) THEN 'SET STORAGE ' ||
      CASE a.attstorage WHEN 'p' THEN 'PLAIN' WHEN 'e' THEN 'EXTERNAL' WHEN 'm' THEN 'MAIN' ELSE 'EXTENDED' END END,
    'SET COMPRESSION ' || CASE a.attcompression WHEN 'p' THEN 'pglz' WHEN 'l' THEN 'lz4' END]) action
  WHERE a.attrelid = served AND a.attnum > 0 AND NOT a.attisdropped AND action IS NOT NULL HAVING count(*) > 0;

  RETURN QUERY SELECT 5, alter_fresh || action FROM unnest(ARRAY[
    'SET (' || wapgate.v15a576b3_options_sql(c.reloptions, '') || ')',
    'SET (' || wapgate.v15a576b3_options_sql((SELECT reloptions FROM pg_class WHERE oid = c.reltoastrelid), 'toast.') || ')',
    (SELECT 'CLUSTER ON ' || wapgate.v15a576b3_stand_in_index(staged, indexrelid) FROM pg_index WHERE indrelid = served AND indisclustered),
    'REPLICA IDENTITY ' || CASE c.relreplident WHEN 'f' THEN 'FULL' WHEN 'n' THEN 'NOTHING' WHEN 'i' THEN
      (SELECT 'USING INDEX ' || wapgate.v15a576b3_stand_in_index(staged, indexrelid) FROM pg_index WHERE indrelid = served AND indisreplident) END]) action
  WHERE action IS NOT NULL;

  RETURN QUERY SELECT 7, alter_fresh || format('ADD CONSTRAINT %I ', k.conname) || replace(
    pg_get_constraintdef(k.oid), format(') REFERENCES %s(', k.confrelid::regclass),
    format(') REFERENCES %s(', coalesce(stand_ins[array_position(swapped, k.confrelid)], k.confrelid)::regclass))
  FROM pg_constraint k WHERE k.conrelid = served AND k.contype = 'f';

  RETURN QUERY SELECT 8, format('COMMENT ON %s IS %L', object, description) FROM (
    SELECT 'TABLE ' || fresh, 'pg_class'::regclass, served, 0
    UNION ALL
    SELECT format('COLUMN %s.%I', fresh, attname), 'pg_class', served, attnum
    FROM pg_attribute WHERE attrelid = served AND attnum > 0 AND NOT attisdropped
    UNION ALL
    SELECT format('INDEX %s.%I', staging, wapgate.v15a576b3_stand_in_index(staged, indexrelid)), 'pg_class', indexrelid, 0
    FROM pg_index WHERE indrelid = served
    UNION ALL
    SELECT format('CONSTRAINT %I ON %s', CASE WHEN contype IN ('p', 'u', 'x') THEN wapgate.v15a576b3_stand_in_index(staged, conindid) ELSE conname END, fresh),
           'pg_constraint', oid, 0
    FROM pg_constraint WHERE conrelid = served
  ) o (object, class_id, object_id, part),
  LATERAL (SELECT description FROM pg_description
           WHERE objoid = o.object_id AND classoid = o.class_id AND objsubid = o.part LIMIT 1) d
  WHERE c.relkind = 'r';
END $$;


ALTER FUNCTION wapgate.v15a576b3_swap_preparation(served oid, staged oid, swapped oid[], stand_ins oid[], condition text) OWNER TO gate;

--
-- Name: v15a576b3_swap_steps(regclass, regclass, regclass[], regclass[], name, text, text, text); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_swap_steps(served regclass, staged regclass, swapped regclass[], stand_ins regclass[], retired_name name, condition text, suffix text, bound text) RETURNS TABLE(prepares boolean, step integer, statement text)
    LANGUAGE plpgsql STABLE
    AS $$
BEGIN
  RETURN QUERY SELECT true, * FROM wapgate.v15a576b3_swap_preparation(
    served, staged, swapped::oid[], stand_ins::oid[],
    CASE WHEN bound <> '' THEN condition
         WHEN (SELECT relispartition FROM pg_class WHERE oid = served)
           THEN coalesce(pg_get_partition_constraintdef(served), 'true') END);
  IF bound <> '' THEN
    RETURN QUERY SELECT false, * FROM wapgate.v15a576b3_partition_addition(served, staged, suffix, bound);
  ELSE
    RETURN QUERY SELECT false, * FROM wapgate.v15a576b3_swap_exchange(served, staged, retired_name);
    RETURN QUERY SELECT false, * FROM wapgate.v15a576b3_partition_exchange(served);
  END IF;
END $$;


ALTER FUNCTION wapgate.v15a576b3_swap_steps(served regclass, staged regclass, swapped regclass[], stand_ins regclass[], retired_name name, condition text, suffix text, bound text) OWNER TO gate;

--
-- Name: v15a576b3_tables_around(regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_tables_around(parent regclass) RETURNS SETOF regclass
    LANGUAGE sql STABLE
    AS $$
  SELECT relid FROM pg_partition_ancestors(parent)
  UNION
  SELECT t.relid FROM pg_partitioned_table p, pg_partition_tree(p.partdefid) t WHERE p.partrelid = parent AND p.partdefid <> 0
$$;


ALTER FUNCTION wapgate.v15a576b3_tables_around(parent regclass) OWNER TO gate;

--
-- Name: v15a576b3_traits_of(regclass); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_traits_of(rel regclass, OUT has_triggers boolean, OUT row_security boolean, OUT estimated_rows bigint, OUT has_rules boolean, OUT has_children boolean) RETURNS record
    LANGUAGE plpgsql STABLE
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


ALTER FUNCTION wapgate.v15a576b3_traits_of(rel regclass, OUT has_triggers boolean, OUT row_security boolean, OUT estimated_rows bigint, OUT has_rules boolean, OUT has_children boolean) OWNER TO gate;

--
-- Name: v15a576b3_try_locks(text[], integer); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_try_locks(statements text[], wait_ms integer) RETURNS integer
    LANGUAGE plpgsql
    SET lock_timeout TO '0'
    AS $$
DECLARE
  place integer := 0;
  statement text;
BEGIN
  FOREACH statement IN ARRAY statements LOOP
    place := place + 1;
    PERFORM set_config('lock_timeout', CASE place WHEN 1 THEN wait_ms ELSE 1 END::text, true);
    EXECUTE statement;
  END LOOP;
  RETURN 0;
EXCEPTION WHEN lock_not_available OR deadlock_detected THEN
  RETURN place;
END $$;


ALTER FUNCTION wapgate.v15a576b3_try_locks(statements text[], wait_ms integer) OWNER TO gate;

--
-- Name: v15a576b3_unlogged_in(name); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_unlogged_in(schema_name name) RETURNS TABLE(table_name name, has_rows boolean)
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
BEGIN
  FOR table_name IN SELECT relname FROM wapgate.v15a576b3_relations_in(schema_name) WHERE relpersistence = 'u' LOOP
    EXECUTE format('SELECT EXISTS (SELECT FROM %I.%I)', schema_name, table_name) INTO has_rows;
    RETURN NEXT;
  END LOOP;
END $$;


ALTER FUNCTION wapgate.v15a576b3_unlogged_in(schema_name name) OWNER TO gate;

--
-- Name: v15a576b3_view_operators(oid); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_view_operators(view_id oid) RETURNS oid[]
    LANGUAGE plpgsql
    AS $$
BEGIN
  RETURN ARRAY(SELECT m[1]::oid FROM pg_rewrite r, regexp_matches(r.ev_action::text, ' :opno (\d+) ', 'g') m
               WHERE r.ev_class = view_id AND r.rulename = '_RETURN' ORDER BY 1);
END $$;


ALTER FUNCTION wapgate.v15a576b3_view_operators(view_id oid) OWNER TO gate;

--
-- Name: v15a576b3_view_query(oid, name[]); Type: FUNCTION; Schema: wapgate; Owner: gate
--

CREATE FUNCTION wapgate.v15a576b3_view_query(view_id oid, schemas name[]) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO 'pg_catalog'
    AS $$
BEGIN
  PERFORM set_config('search_path', 'pg_catalog, ' || string_agg(quote_ident(s), ', '), true) FROM unnest(schemas) s;
  RETURN pg_catalog.pg_get_viewdef(view_id);
END $$;


ALTER FUNCTION wapgate.v15a576b3_view_query(view_id oid, schemas name[]) OWNER TO gate;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: additions; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.additions (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


ALTER TABLE wapgate.additions OWNER TO gate;

--
-- Name: audits; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.audits (
    batch bigint NOT NULL,
    number integer NOT NULL,
    dataset text NOT NULL,
    audited_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    record bytea NOT NULL
);


ALTER TABLE wapgate.audits OWNER TO gate;

--
-- Name: batches; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.batches (
    id bigint NOT NULL,
    dataset text NOT NULL,
    batch_id text NOT NULL,
    attempt integer NOT NULL,
    latest boolean DEFAULT true NOT NULL,
    state text DEFAULT 'staging'::text NOT NULL,
    as_of timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    created_by text NOT NULL,
    discarded_by text,
    writer_schema text,
    expires_at timestamp with time zone,
    base_generation bigint NOT NULL,
    layout text NOT NULL,
    row_count bigint DEFAULT 0 NOT NULL,
    rows_kept boolean DEFAULT true NOT NULL,
    audit_number integer DEFAULT 0 NOT NULL,
    written_xid xid8
);


ALTER TABLE wapgate.batches OWNER TO gate;

--
-- Name: batches_id_seq; Type: SEQUENCE; Schema: wapgate; Owner: gate
--

ALTER TABLE wapgate.batches ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME wapgate.batches_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: branches; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.branches (
    batch bigint NOT NULL,
    name text,
    wap_id text,
    record bytea
);


ALTER TABLE wapgate.branches OWNER TO gate;

--
-- Name: changes; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.changes (
    dataset text NOT NULL,
    generation bigint NOT NULL,
    table_name text NOT NULL,
    batch_id text NOT NULL,
    partition_by text[] NOT NULL,
    partitions text[] NOT NULL,
    xid xid8 DEFAULT pg_current_xact_id() NOT NULL
);


ALTER TABLE wapgate.changes OWNER TO gate;

--
-- Name: contracts; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.contracts (
    dataset text NOT NULL,
    version integer NOT NULL,
    contract bytea NOT NULL,
    yaml text NOT NULL,
    applied_by text NOT NULL,
    applied_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


ALTER TABLE wapgate.contracts OWNER TO gate;

--
-- Name: datasets; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.datasets (
    name text NOT NULL,
    version integer DEFAULT 0 NOT NULL,
    generation bigint DEFAULT 0 NOT NULL
);


ALTER TABLE wapgate.datasets OWNER TO gate;

--
-- Name: deliveries; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.deliveries (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    webhook text NOT NULL,
    dataset text NOT NULL,
    batch bigint NOT NULL,
    happened_at timestamp with time zone NOT NULL,
    record bytea NOT NULL,
    due_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    failures integer DEFAULT 0 NOT NULL
);


ALTER TABLE wapgate.deliveries OWNER TO gate;

--
-- Name: dropped; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.dropped (
    dataset text NOT NULL,
    version integer NOT NULL
);


ALTER TABLE wapgate.dropped OWNER TO gate;

--
-- Name: event_log; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.event_log (
    id bigint NOT NULL,
    dataset text NOT NULL,
    batch bigint NOT NULL,
    kind text NOT NULL,
    happened_at timestamp with time zone NOT NULL,
    actor text NOT NULL,
    batch_id text NOT NULL,
    attempt integer NOT NULL,
    contract_version integer NOT NULL,
    audit_number integer NOT NULL,
    failed_checks text[] NOT NULL,
    changed_checks text[] NOT NULL,
    override_reason text NOT NULL,
    summary text NOT NULL,
    record bytea NOT NULL
);


ALTER TABLE wapgate.event_log OWNER TO gate;

--
-- Name: event_log_id_seq; Type: SEQUENCE; Schema: wapgate; Owner: gate
--

ALTER TABLE wapgate.event_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME wapgate.event_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: events; Type: VIEW; Schema: wapgate; Owner: gate
--

CREATE VIEW wapgate.events AS
 SELECT event_log.id,
    event_log.dataset,
    event_log.happened_at,
    event_log.kind,
    NULLIF(event_log.actor, ''::text) AS actor,
    NULLIF(event_log.batch_id, ''::text) AS batch_id,
    NULLIF(event_log.attempt, 0) AS attempt,
    NULLIF(event_log.contract_version, 0) AS contract_version,
    NULLIF(event_log.audit_number, 0) AS audit_number,
    event_log.failed_checks,
    event_log.changed_checks,
    NULLIF(event_log.override_reason, ''::text) AS override_reason,
    event_log.summary
   FROM wapgate.event_log;


ALTER TABLE wapgate.events OWNER TO gate;

--
-- Name: VIEW events; Type: COMMENT; Schema: wapgate; Owner: gate
--

COMMENT ON VIEW wapgate.events IS 'Who did what to each dataset, and when';


--
-- Name: intents; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.intents (
    dataset text NOT NULL,
    batch bigint NOT NULL,
    reads text[] NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    record bytea NOT NULL
);


ALTER TABLE wapgate.intents OWNER TO gate;

--
-- Name: migrations; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.migrations (
    version integer NOT NULL,
    applied_at timestamp with time zone DEFAULT now() NOT NULL
);


ALTER TABLE wapgate.migrations OWNER TO gate;

--
-- Name: parts; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.parts (
    batch bigint NOT NULL,
    table_name text NOT NULL,
    name text NOT NULL,
    record bytea NOT NULL
);


ALTER TABLE wapgate.parts OWNER TO gate;

--
-- Name: pruned; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.pruned (
    batch bigint NOT NULL
);


ALTER TABLE wapgate.pruned OWNER TO gate;

--
-- Name: publications; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.publications (
    batch bigint NOT NULL,
    dataset text NOT NULL,
    generation bigint NOT NULL,
    published_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    only_appends boolean NOT NULL,
    held boolean NOT NULL,
    undo_kept boolean DEFAULT true NOT NULL,
    rolled_back_at timestamp with time zone,
    rolled_back_by text,
    rollback_generation bigint,
    record bytea NOT NULL
);


ALTER TABLE wapgate.publications OWNER TO gate;

--
-- Name: quarantined; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.quarantined (
    batch bigint NOT NULL,
    id bigint NOT NULL,
    table_name text NOT NULL,
    is_input boolean NOT NULL,
    checks text[] NOT NULL,
    part text,
    line bigint,
    reason text,
    cells text[] NOT NULL
);


ALTER TABLE wapgate.quarantined OWNER TO gate;

--
-- Name: quarantined_id_seq; Type: SEQUENCE; Schema: wapgate; Owner: gate
--

ALTER TABLE wapgate.quarantined ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME wapgate.quarantined_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: renamed; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.renamed (
    old_name text NOT NULL,
    dataset text NOT NULL
);


ALTER TABLE wapgate.renamed OWNER TO gate;

--
-- Name: signal_log; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.signal_log (
    dataset text NOT NULL,
    generation bigint NOT NULL,
    kind text NOT NULL,
    batch_id text NOT NULL,
    as_of timestamp with time zone NOT NULL,
    signalled_at timestamp with time zone
);


ALTER TABLE wapgate.signal_log OWNER TO gate;

--
-- Name: signals; Type: VIEW; Schema: wapgate; Owner: gate
--

CREATE VIEW wapgate.signals WITH (security_barrier='true') AS
 SELECT signal_log.dataset,
    signal_log.generation,
    signal_log.kind,
    signal_log.batch_id,
    signal_log.as_of,
    signal_log.signalled_at
   FROM wapgate.signal_log
  WHERE (signal_log.signalled_at IS NOT NULL);


ALTER TABLE wapgate.signals OWNER TO gate;

--
-- Name: VIEW signals; Type: COMMENT; Schema: wapgate; Owner: gate
--

COMMENT ON VIEW wapgate.signals IS 'One row for each publication and rollback that is ready to be read';


--
-- Name: sweeps; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.sweeps (
    id bigint NOT NULL,
    batch bigint NOT NULL,
    due_at timestamp with time zone DEFAULT now() NOT NULL,
    quarantine boolean NOT NULL
);


ALTER TABLE wapgate.sweeps OWNER TO gate;

--
-- Name: sweeps_id_seq; Type: SEQUENCE; Schema: wapgate; Owner: gate
--

ALTER TABLE wapgate.sweeps ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME wapgate.sweeps_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: targets; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.targets (
    target text NOT NULL,
    dataset text NOT NULL
);


ALTER TABLE wapgate.targets OWNER TO gate;

--
-- Name: volumes; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.volumes (
    batch bigint NOT NULL,
    dataset text NOT NULL,
    table_name text NOT NULL,
    measure text NOT NULL,
    as_of timestamp with time zone NOT NULL,
    row_count bigint NOT NULL,
    groups text[] NOT NULL,
    group_rows bigint[] NOT NULL,
    starts_baseline boolean NOT NULL
);


ALTER TABLE wapgate.volumes OWNER TO gate;

--
-- Name: webhooks; Type: TABLE; Schema: wapgate; Owner: gate
--

CREATE TABLE wapgate.webhooks (
    name text NOT NULL,
    kinds text[] NOT NULL,
    datasets text NOT NULL,
    seen_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    paused_until timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    failures integer DEFAULT 0 NOT NULL
);


ALTER TABLE wapgate.webhooks OWNER TO gate;

--
-- Data for Name: additions; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.additions (version, applied_at) FROM stdin;
1	2026-12-31 06:24:04.599924+00
2	2026-12-31 06:24:04.599924+00
3	2026-12-31 06:24:04.599924+00
4	2026-12-31 06:24:04.599924+00
\.


--
-- Data for Name: audits; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.audits (batch, number, dataset, audited_at, record) FROM stdin;
1	1	trips	2026-12-31 06:24:14.927893+00	\\x0ac801080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203220726f7773206f6666656e6452013058026003680122600a017410021802324b2269636562657267222e2272656c656173655f633633373238635f7472697073222e22742220464f522056455253494f4e204153204f46203434313336353437373531393835333035303338c7f7a8e7a2f49ca03d40003001420c088eead7d90610888cbaba034a0610c0c9f1de0212050a017428021a050a0174180220013002
2	1	trips	2026-12-31 06:24:17.680953+00	\\x0aca01080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e6452013058016003680122600a017410011801324b2269636562657267222e2272656c656173655f633633373238635f7472697073222e22742220464f522056455253494f4e204153204f46203536363835353537393837373436343736303638b696c6bbf3aeb0d54e400030013801420c0891ead7d90610a889dac4024a0610a0e8e4960212050a017428011a050a0174180120013002
3	1	trips	2026-12-31 06:24:20.26795+00	\\x0ac901080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e6452013058016003680122600a017410011801324b2269636562657267222e2272656c656173655f633633373238635f7472697073222e22742220464f522056455253494f4e204153204f46203232323530373534353735333135353339383738c3d1eea4efcac3f01e400030013802420b0894ead7d90610b0afe27f4a0610c0c7c78e0112050a017428011a050a0174180120013002
4	1	trips	2026-12-31 06:24:22.742215+00	\\x0adb0108011a590a0872616e67655f69641201741a0572616e6765200328013201313a106964206973206174206c656173742031421331206f66203120726f7773206f6666656e6473520130580160036801720c0a02696412060a040a022d3522600a017410011801324b2269636562657267222e2272656c656173655f633633373238635f7472697073222e22742220464f522056455253494f4e204153204f46203436363432373337343136333839393239353938bf88cc8c9788b5dd404000280330013802420c0896ead7d90610d89af5e1024a06108897efb50312050a017428011a050a0174180120013002
5	1	fares	2026-12-31 06:24:24.703898+00	\\x0a7e0801100122600a017410011801324b2269636562657267222e2272656c656173655f633633373238635f6661726573222e22742220464f522056455253494f4e204153204f46203234363338373639393835363033333436383538dd86c7abb7e2dc982240003001420c0898ead7d9061090c3d2cf024a0610c8e2aee80212050a017428011a050a0174180120013002
\.


--
-- Data for Name: batches; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.batches (id, dataset, batch_id, attempt, latest, state, as_of, created_at, created_by, discarded_by, writer_schema, expires_at, base_generation, layout, row_count, rows_kept, audit_number, written_xid) FROM stdin;
1	trips	older	1	t	published	2026-12-31 06:24:09.987441+00	2026-12-31 06:24:09.987441+00		\N	\N	\N	0	ed33d3a6f26efe8984d1eee2981a2956e9164468fdb2da3c70255458e6680c97	2	f	1	744
2	trips	latest	1	t	published	2026-12-31 06:24:15.355437+00	2026-12-31 06:24:15.355438+00		\N	\N	\N	1	ed33d3a6f26efe8984d1eee2981a2956e9164468fdb2da3c70255458e6680c97	1	f	1	750
3	trips	passed	1	t	passed	2026-12-31 06:24:18.10557+00	2026-12-31 06:24:18.105571+00		\N	\N	2126-12-07 06:24:20.267909+00	2	ed33d3a6f26efe8984d1eee2981a2956e9164468fdb2da3c70255458e6680c97	1	t	1	757
4	trips	rejected	1	t	rejected	2026-12-31 06:24:20.308067+00	2026-12-31 06:24:20.308068+00		\N	\N	2126-12-07 06:24:22.742018+00	2	ed33d3a6f26efe8984d1eee2981a2956e9164468fdb2da3c70255458e6680c97	1	t	1	761
5	fares	published	1	t	published	2026-12-31 06:24:23.1599+00	2026-12-31 06:24:23.1599+00		\N	\N	\N	0	4785856c639d16c6868d9c4916c1a3cab368c617f7d7ce259f517081adfc3664	1	f	1	767
6	fares	staging	1	t	staging	2026-12-31 06:24:25.013126+00	2026-12-31 06:24:25.013126+00		\N	\N	2126-12-07 06:24:25.013127+00	1	4785856c639d16c6868d9c4916c1a3cab368c617f7d7ce259f517081adfc3664	0	t	0	\N
\.


--
-- Data for Name: branches; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.branches (batch, name, wap_id, record) FROM stdin;
1	wapgate_1_f39de9a4		\\x0a056c6f63616c1295030a0174121a0a1572656c656173655f633633373238635f74726970731201741a2466343532636534332d376162392d343636662d626264382d39323135306639393161316120899cd9cc81a88d822d28c7f7a8e7a2f49ca03d32a2010801129d0108c7f7a8e7a2f49ca03d10899cd9cc81a88d822d1a8601080112810173333a2f2f77617265686f7573652f72656c656173655f633633373238635f74726970732f742d31656663393462363833643834306536616432663435313537366461323332382f646174612f30303030302d302d63316137666365352d326633332d343037312d623061612d3831353333376237336337372e70617271756574380240014a8601080112810173333a2f2f77617265686f7573652f72656c656173655f633633373238635f74726970732f742d31656663393462363833643834306536616432663435313537366461323332382f646174612f30303030302d302d63316137666365352d326633332d343037312d623061612d3831353333376237336337372e7061727175657458899cd9cc81a88d822d1801
2	wapgate_2_e6dde09c		\\x0a056c6f63616c1295030a0174121a0a1572656c656173655f633633373238635f74726970731201741a2466343532636534332d376162392d343636662d626264382d39323135306639393161316120c7f7a8e7a2f49ca03d28b696c6bbf3aeb0d54e32a2010801129d0108b696c6bbf3aeb0d54e10c7f7a8e7a2f49ca03d1a8601080112810173333a2f2f77617265686f7573652f72656c656173655f633633373238635f74726970732f742d31656663393462363833643834306536616432663435313537366461323332382f646174612f30303030302d302d33343763356466612d373833332d343530392d623632352d6461346530353132313437372e70617271756574380140014a8601080112810173333a2f2f77617265686f7573652f72656c656173655f633633373238635f74726970732f742d31656663393462363833643834306536616432663435313537366461323332382f646174612f30303030302d302d33343763356466612d373833332d343530392d623632352d6461346530353132313437372e7061727175657458c7f7a8e7a2f49ca03d1801
3	wapgate_3_0c58379d		\\x0a056c6f63616c1295030a0174121a0a1572656c656173655f633633373238635f74726970731201741a2466343532636534332d376162392d343636662d626264382d39323135306639393161316120b696c6bbf3aeb0d54e28c3d1eea4efcac3f01e32a2010801129d0108c3d1eea4efcac3f01e10b696c6bbf3aeb0d54e1a8601080112810173333a2f2f77617265686f7573652f72656c656173655f633633373238635f74726970732f742d31656663393462363833643834306536616432663435313537366461323332382f646174612f30303030302d302d37616166363266642d636532382d343764352d616462312d6235626636633963373837382e70617271756574380140014a8601080112810173333a2f2f77617265686f7573652f72656c656173655f633633373238635f74726970732f742d31656663393462363833643834306536616432663435313537366461323332382f646174612f30303030302d302d37616166363266642d636532382d343764352d616462312d6235626636633963373837382e7061727175657458b696c6bbf3aeb0d54e1801
4	wapgate_4_16b4d116		\\x0a056c6f63616c1295030a0174121a0a1572656c656173655f633633373238635f74726970731201741a2466343532636534332d376162392d343636662d626264382d39323135306639393161316120b696c6bbf3aeb0d54e28bf88cc8c9788b5dd4032a2010801129d0108bf88cc8c9788b5dd4010b696c6bbf3aeb0d54e1a8601080112810173333a2f2f77617265686f7573652f72656c656173655f633633373238635f74726970732f742d31656663393462363833643834306536616432663435313537366461323332382f646174612f30303030302d302d35633561626136392d303761312d343932642d626537372d3438393738656433373532642e70617271756574380140014a8601080112810173333a2f2f77617265686f7573652f72656c656173655f633633373238635f74726970732f742d31656663393462363833643834306536616432663435313537366461323332382f646174612f30303030302d302d35633561626136392d303761312d343932642d626537372d3438393738656433373532642e7061727175657458b696c6bbf3aeb0d54e1801
5	wapgate_5_65497b1c		\\x0a056c6f63616c12650a0174121a0a1572656c656173655f633633373238635f66617265731201741a2432653436386264372d336462322d346362302d613931352d3935616563303938356430632085e4b891e7eca38b1828dd86c7abb7e2dc982238015885e4b891e7eca38b181801
6	wapgate_6_cf0d5744		\\x0a056c6f63616c12590a0174121a0a1572656c656173655f633633373238635f66617265731201741a2432653436386264372d336462322d346362302d613931352d39356165633039383564306320dd86c7abb7e2dc982258dd86c7abb7e2dc98221801
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.changes (dataset, generation, table_name, batch_id, partition_by, partitions, xid) FROM stdin;
trips	1	t	older	{}	{}	746
trips	2	t	latest	{}	{}	753
fares	1	t	published	{}	{}	769
\.


--
-- Data for Name: contracts; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.contracts (dataset, version, contract, yaml, applied_by, applied_at) FROM stdin;
trips	1	\\x0a05747269707312400a0174121772656c656173655f633633373238635f74726970732e741801220a0a02696412046c6f6e672a140a0872616e67655f6964c201070a02696412013132063336353030643a0633363530306440025a056c6f63616c	dataset: trips\nlake: local\naudit_ttl: 36500d\nkeep_unpublished: 36500d\nrollback_depth: 2\ntables:\n- name: t\n  target: release_c63728c_trips.t\n  mode: append\n  columns:\n  - name: id\n    type: long\n  checks:\n  - range:\n      column: id\n      min: 1\n		2026-12-31 06:24:06.027433+00
fares	1	\\x0a056661726573122a0a0174121772656c656173655f633633373238635f66617265732e741802220a0a02696412046c6f6e6732063336353030643a063336353030645a056c6f63616c	dataset: fares\nlake: local\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: release_c63728c_fares.t\n  mode: replace\n  columns:\n  - name: id\n    type: long\n		2026-12-31 06:24:22.788375+00
\.


--
-- Data for Name: datasets; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.datasets (name, version, generation) FROM stdin;
trips	1	2
fares	1	1
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.deliveries (id, webhook, dataset, batch, happened_at, record, due_at, failures) FROM stdin;
\.


--
-- Data for Name: dropped; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.dropped (dataset, version) FROM stdin;
\.


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.event_log (id, dataset, batch, kind, happened_at, actor, batch_id, attempt, contract_version, audit_number, failed_checks, changed_checks, override_reason, summary, record) FROM stdin;
1	trips	0	applied	2026-12-31 06:24:06.027433+00			0	1	0	{}	{}		contract version 1	\\x18014801
2	trips	1	opened	2026-12-31 06:24:09.987441+00		older	1	0	0	{}	{}		attempt 1	\\x18033a056f6c6465724001
3	trips	1	passed	2026-12-31 06:24:14.927893+00		older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18043a056f6c646572400148015001
4	trips	1	published	2026-12-31 06:24:15.301556+00		older	1	1	1	{}	{}		generation 1, on audit 1	\\x18073a056f6c6465724001480150017001
5	trips	2	opened	2026-12-31 06:24:15.355438+00		latest	1	0	0	{}	{}		attempt 1	\\x18033a066c61746573744001
6	trips	2	passed	2026-12-31 06:24:17.680953+00		latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18043a066c6174657374400148015001
7	trips	2	published	2026-12-31 06:24:18.057066+00		latest	1	1	1	{}	{}		generation 2, on audit 1	\\x18073a066c61746573744001480150017002
8	trips	3	opened	2026-12-31 06:24:18.105571+00		passed	1	0	0	{}	{}		attempt 1	\\x18033a067061737365644001
9	trips	3	passed	2026-12-31 06:24:20.26795+00		passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18043a06706173736564400148015001
10	trips	4	opened	2026-12-31 06:24:20.308068+00		rejected	1	0	0	{}	{}		attempt 1	\\x18033a0872656a65637465644001
11	trips	4	rejected	2026-12-31 06:24:22.742215+00		rejected	1	1	1	{t.range_id}	{}		audit 1, by contract version 1, failed t.range_id	\\x18053a0872656a65637465644001480150015a0d0a0174120872616e67655f6964
12	fares	0	applied	2026-12-31 06:24:22.788375+00			0	1	0	{}	{}		contract version 1	\\x18014801
13	fares	5	opened	2026-12-31 06:24:23.1599+00		published	1	0	0	{}	{}		attempt 1	\\x18033a097075626c69736865644001
14	fares	5	passed	2026-12-31 06:24:24.703898+00		published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18043a097075626c6973686564400148015001
15	fares	5	published	2026-12-31 06:24:24.974795+00		published	1	1	1	{}	{}		generation 1, on audit 1	\\x18073a097075626c69736865644001480150017001
16	fares	6	opened	2026-12-31 06:24:25.013126+00		staging	1	0	0	{}	{}		attempt 1	\\x18033a0773746167696e674001
\.


--
-- Data for Name: intents; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.intents (dataset, batch, reads, created_at, record) FROM stdin;
\.


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.migrations (version, applied_at) FROM stdin;
1	2026-12-31 06:24:04.599924+00
2	2026-12-31 06:24:04.599924+00
3	2026-12-31 06:24:04.599924+00
\.


--
-- Data for Name: parts; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.parts (batch, table_name, name, record) FROM stdin;
1	t	1	\\x0a430a0174120131180220025a37736e617073686f742034343133363534373735313938353330353033206f662072656c656173655f633633373238635f74726970732e74
2	t	1	\\x0a430a0174120131180220015a37736e617073686f742035363638353535373938373734363437363036206f662072656c656173655f633633373238635f74726970732e74
3	t	1	\\x0a430a0174120131180220015a37736e617073686f742032323235303735343537353331353533393837206f662072656c656173655f633633373238635f74726970732e74
4	t	1	\\x0a430a0174120131180220015a37736e617073686f742034363634323733373431363338393932393539206f662072656c656173655f633633373238635f74726970732e74
5	t	1	\\x0a430a0174120131180220015a37736e617073686f742032343633383736393938353630333334363835206f662072656c656173655f633633373238635f66617265732e74
\.


--
-- Data for Name: pruned; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.pruned (batch) FROM stdin;
\.


--
-- Data for Name: publications; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.publications (batch, dataset, generation, published_at, only_appends, held, undo_kept, rolled_back_at, rolled_back_by, rollback_generation, record) FROM stdin;
1	trips	1	2026-12-31 06:24:15.296341+00	t	f	t	\N	\N	\N	\\x0a4e0801180422226d61696e206d6f76657320746f20746865206175646974656420736e617073686f742a220a0174121772656c656173655f633633373238635f74726970732e741801200238003001
2	trips	2	2026-12-31 06:24:18.056024+00	t	f	t	\N	\N	\N	\\x0a4e0802180422226d61696e206d6f76657320746f20746865206175646974656420736e617073686f742a220a0174121772656c656173655f633633373238635f74726970732e741801200138003001
5	fares	1	2026-12-31 06:24:24.974054+00	f	f	t	\N	\N	\N	\\x0a4e0801180422226d61696e206d6f76657320746f20746865206175646974656420736e617073686f742a220a0174121772656c656173655f633633373238635f66617265732e741802200138003001
\.


--
-- Data for Name: quarantined; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.quarantined (batch, id, table_name, is_input, checks, part, line, reason, cells) FROM stdin;
\.


--
-- Data for Name: renamed; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.renamed (old_name, dataset) FROM stdin;
\.


--
-- Data for Name: signal_log; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.signal_log (dataset, generation, kind, batch_id, as_of, signalled_at) FROM stdin;
trips	1	published	older	2026-12-31 06:24:09.987441+00	2026-12-31 06:24:15.303198+00
trips	2	published	latest	2026-12-31 06:24:15.355437+00	2026-12-31 06:24:18.059275+00
fares	1	published	published	2026-12-31 06:24:23.1599+00	2026-12-31 06:24:24.975631+00
\.


--
-- Data for Name: sweeps; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.sweeps (id, batch, due_at, quarantine) FROM stdin;
\.


--
-- Data for Name: targets; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.targets (target, dataset) FROM stdin;
"local":"release_c63728c_trips"."t"	trips
"local":"release_c63728c_fares"."t"	fares
\.


--
-- Data for Name: volumes; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.volumes (batch, dataset, table_name, measure, as_of, row_count, groups, group_rows, starts_baseline) FROM stdin;
1	trips	t		2026-12-31 06:24:09.987441+00	2	{}	{}	f
2	trips	t		2026-12-31 06:24:15.355437+00	1	{}	{}	f
5	fares	t		2026-12-31 06:24:23.1599+00	1	{}	{}	f
\.


--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.webhooks (name, kinds, datasets, seen_at, paused_until, failures) FROM stdin;
\.


--
-- Name: batches_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.batches_id_seq', 6, true);


--
-- Name: event_log_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.event_log_id_seq', 16, true);


--
-- Name: quarantined_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.quarantined_id_seq', 1, false);


--
-- Name: sweeps_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.sweeps_id_seq', 3, true);


--
-- Name: additions additions_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.additions
    ADD CONSTRAINT additions_pkey PRIMARY KEY (version);


--
-- Name: audits audits_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.audits
    ADD CONSTRAINT audits_pkey PRIMARY KEY (batch, number);


--
-- Name: batches batches_dataset_batch_id_attempt_key; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.batches
    ADD CONSTRAINT batches_dataset_batch_id_attempt_key UNIQUE (dataset, batch_id, attempt);


--
-- Name: batches batches_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.batches
    ADD CONSTRAINT batches_pkey PRIMARY KEY (id);


--
-- Name: branches branches_name_key; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.branches
    ADD CONSTRAINT branches_name_key UNIQUE (name);


--
-- Name: branches branches_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.branches
    ADD CONSTRAINT branches_pkey PRIMARY KEY (batch);


--
-- Name: changes changes_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.changes
    ADD CONSTRAINT changes_pkey PRIMARY KEY (dataset, generation, table_name);


--
-- Name: contracts contracts_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.contracts
    ADD CONSTRAINT contracts_pkey PRIMARY KEY (dataset, version);


--
-- Name: datasets datasets_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.datasets
    ADD CONSTRAINT datasets_pkey PRIMARY KEY (name);


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);


--
-- Name: dropped dropped_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.dropped
    ADD CONSTRAINT dropped_pkey PRIMARY KEY (dataset, version);


--
-- Name: event_log event_log_batch_dataset_contract_version_audit_number_kind_key; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.event_log
    ADD CONSTRAINT event_log_batch_dataset_contract_version_audit_number_kind_key UNIQUE (batch, dataset, contract_version, audit_number, kind);


--
-- Name: event_log event_log_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.event_log
    ADD CONSTRAINT event_log_pkey PRIMARY KEY (id);


--
-- Name: intents intents_batch_key; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.intents
    ADD CONSTRAINT intents_batch_key UNIQUE (batch);


--
-- Name: intents intents_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.intents
    ADD CONSTRAINT intents_pkey PRIMARY KEY (dataset);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: parts parts_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.parts
    ADD CONSTRAINT parts_pkey PRIMARY KEY (batch, table_name, name);


--
-- Name: pruned pruned_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.pruned
    ADD CONSTRAINT pruned_pkey PRIMARY KEY (batch);


--
-- Name: publications publications_dataset_generation_key; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.publications
    ADD CONSTRAINT publications_dataset_generation_key UNIQUE (dataset, generation);


--
-- Name: publications publications_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.publications
    ADD CONSTRAINT publications_pkey PRIMARY KEY (batch);


--
-- Name: quarantined quarantined_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.quarantined
    ADD CONSTRAINT quarantined_pkey PRIMARY KEY (batch, id);


--
-- Name: renamed renamed_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.renamed
    ADD CONSTRAINT renamed_pkey PRIMARY KEY (old_name);


--
-- Name: signal_log signal_log_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.signal_log
    ADD CONSTRAINT signal_log_pkey PRIMARY KEY (dataset, generation);


--
-- Name: sweeps sweeps_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.sweeps
    ADD CONSTRAINT sweeps_pkey PRIMARY KEY (id);


--
-- Name: targets targets_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.targets
    ADD CONSTRAINT targets_pkey PRIMARY KEY (target);


--
-- Name: volumes volumes_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.volumes
    ADD CONSTRAINT volumes_pkey PRIMARY KEY (batch, table_name, measure);


--
-- Name: webhooks webhooks_pkey; Type: CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (name);


--
-- Name: audits_dataset_audited_at_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX audits_dataset_audited_at_idx ON wapgate.audits USING btree (dataset, audited_at);


--
-- Name: batches_dataset_id_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX batches_dataset_id_idx ON wapgate.batches USING btree (dataset, id);


--
-- Name: batches_dataset_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX batches_dataset_idx ON wapgate.batches USING btree (dataset) WHERE (state = ANY (ARRAY['staging'::text, 'passed'::text]));


--
-- Name: batches_expires_at_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX batches_expires_at_idx ON wapgate.batches USING btree (expires_at) WHERE (expires_at IS NOT NULL);


--
-- Name: deliveries_webhook_due_at_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX deliveries_webhook_due_at_idx ON wapgate.deliveries USING btree (webhook, due_at);


--
-- Name: event_log_dataset_happened_at_id_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX event_log_dataset_happened_at_id_idx ON wapgate.event_log USING btree (dataset, happened_at, id);


--
-- Name: publications_dataset_generation_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX publications_dataset_generation_idx ON wapgate.publications USING btree (dataset, generation) WHERE undo_kept;


--
-- Name: publications_dataset_generation_idx1; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX publications_dataset_generation_idx1 ON wapgate.publications USING btree (dataset, generation) WHERE held;


--
-- Name: signal_log_dataset_generation_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX signal_log_dataset_generation_idx ON wapgate.signal_log USING btree (dataset, generation) WHERE (signalled_at IS NULL);


--
-- Name: sweeps_due_at_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX sweeps_due_at_idx ON wapgate.sweeps USING btree (due_at);


--
-- Name: volumes_dataset_as_of_batch_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX volumes_dataset_as_of_batch_idx ON wapgate.volumes USING btree (dataset, as_of, batch) WHERE starts_baseline;


--
-- Name: volumes_dataset_table_name_measure_as_of_batch_idx; Type: INDEX; Schema: wapgate; Owner: gate
--

CREATE INDEX volumes_dataset_table_name_measure_as_of_batch_idx ON wapgate.volumes USING btree (dataset, table_name, measure, as_of, batch);


--
-- Name: contracts contracts_dataset_fkey; Type: FK CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.contracts
    ADD CONSTRAINT contracts_dataset_fkey FOREIGN KEY (dataset) REFERENCES wapgate.datasets(name);


--
-- Name: targets targets_dataset_fkey; Type: FK CONSTRAINT; Schema: wapgate; Owner: gate
--

ALTER TABLE ONLY wapgate.targets
    ADD CONSTRAINT targets_dataset_fkey FOREIGN KEY (dataset) REFERENCES wapgate.datasets(name);


--
-- PostgreSQL database dump complete
--


