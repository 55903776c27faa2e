-- Taking values in, and keeping and dropping the schemas that hold them.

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

CREATE FUNCTION wapgate.refuse(why text) RETURNS text LANGUAGE plpgsql AS $$
BEGIN
  RAISE feature_not_supported USING MESSAGE = why;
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

-- A batch's tables, whose names start with `prefix`. It is a range of pg_class's index.
CREATE FUNCTION wapgate.staged_tables(schema_name name, prefix text) RETURNS SETOF pg_class
LANGUAGE sql STABLE AS $$
  SELECT * FROM pg_class WHERE relname >= prefix::name AND relname < (prefix || '~')::name AND relkind = 'r'
    AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = schema_name)
$$;

-- Takes back what the gate's default privileges handed out on a batch's tables in a schema of its own.
-- Without a `prefix`, it does so for the schema and all that is in it.
CREATE FUNCTION wapgate.make_private(schema_name name, prefix text DEFAULT NULL) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  statement text;
BEGIN
  IF NOT EXISTS (SELECT FROM pg_default_acl) THEN RETURN; END IF;
  FOR statement IN
    SELECT format('REVOKE ALL ON SCHEMA %I FROM %s', n.nspname, wapgate.role_sql(g.grantee))
    FROM pg_namespace n, aclexplode(n.nspacl) g WHERE prefix IS NULL AND n.nspname = schema_name AND g.grantee <> n.nspowner
    UNION
    SELECT format('REVOKE ALL ON %s FROM %s', c.oid::regclass, wapgate.role_sql(g.grantee))
    FROM (SELECT * FROM wapgate.relations_in(schema_name) WHERE prefix IS NULL
          UNION ALL SELECT * FROM wapgate.staged_tables(schema_name, prefix) WHERE prefix IS NOT NULL) c,
         aclexplode(c.relacl) g WHERE g.grantee <> c.relowner
  LOOP
    EXECUTE statement;
  END LOOP;
END $$;

CREATE FUNCTION wapgate.create_schema(schema_name name) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF NOT has_database_privilege(current_database(), 'CREATE') THEN
    RAISE insufficient_privilege USING MESSAGE = format(
      'the gate''s role may not create its schema %I; have the database''s owner run: GRANT CREATE ON DATABASE %I TO %I',
      schema_name, current_database(), current_user);
  END IF;
  EXECUTE format('CREATE SCHEMA %I', schema_name);
END $$;

-- Creates a staging schema, unless it is there. Its owner could put other rows in place of the audited ones.
CREATE FUNCTION wapgate.require_schema(schema_name name) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  owner_id oid := (SELECT nspowner FROM pg_namespace WHERE nspname = schema_name);
BEGIN
  IF owner_id IS NULL THEN
    PERFORM pg_advisory_xact_lock(hashtextextended(schema_name, 0));
    IF EXISTS (SELECT FROM pg_namespace WHERE nspname = schema_name) THEN
      PERFORM wapgate.require_schema(schema_name);
    ELSE
      PERFORM wapgate.create_schema(schema_name);
      PERFORM wapgate.make_private(schema_name);
    END IF;
  ELSIF NOT pg_has_role(owner_id, 'USAGE') THEN
    RAISE insufficient_privilege USING MESSAGE = format(
      'the schema %I belongs to %s, and the gate stages rows only in a schema of its own role, %I',
      schema_name, owner_id::regrole, current_user);
  END IF;
END $$;

-- Lets a role enter a staging schema. A grant makes every session forget its plans, and two at once fail.
CREATE FUNCTION wapgate.admit(schema_name name, role_name name) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  IF has_schema_privilege(role_name, schema_name, 'USAGE') THEN RETURN; END IF;
  PERFORM pg_advisory_xact_lock(hashtextextended(schema_name, 0));
  EXECUTE format('GRANT USAGE ON SCHEMA %I TO %I', schema_name, role_name);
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

-- Whether a plug-in other than PostgreSQL's own decodes the log. No publication limits what it gets.
CREATE FUNCTION wapgate.is_decoded() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM pg_replication_slots WHERE database = current_database() AND plugin <> 'pgoutput');
END $$;

-- Whether the rows of any new logged table would be sent to a subscriber.
CREATE FUNCTION wapgate.replicates_all() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN EXISTS (SELECT FROM pg_publication WHERE puballtables) OR wapgate.is_decoded();
END $$;

-- Creates a table of the gate's own, from what follows CREATE TABLE. A crash empties an unlogged
-- table, so it is logged unless a subscriber would then get its rows.
CREATE FUNCTION wapgate.create_staged(definition text) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
  written bigint;
BEGIN
  EXECUTE concat('CREATE ', CASE WHEN wapgate.replicates_all() THEN 'UNLOGGED ' END, 'TABLE ', definition);
  GET DIAGNOSTICS written = ROW_COUNT;
  RETURN written;
END $$;

-- Creates tables of a batch, which only the gate can read.
CREATE FUNCTION wapgate.create_private(schema_name name, prefix text, definitions text[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  PERFORM wapgate.require_schema(schema_name);
  PERFORM wapgate.create_staged(definition) FROM unnest(definitions) definition;
  PERFORM wapgate.make_private(schema_name, prefix);
END $$;

CREATE FUNCTION wapgate.unlogged_in(schema_name name, prefix text) RETURNS TABLE (table_name name, has_rows boolean)
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  FOR table_name IN SELECT relname FROM wapgate.staged_tables(schema_name, prefix) WHERE relpersistence = 'u' LOOP
    EXECUTE format('SELECT EXISTS (SELECT FROM %I.%I)', schema_name, table_name) INTO has_rows;
    RETURN NEXT;
  END LOOP;
END $$;

-- The sessions that may be taking a dump: those that have read the catalog in a snapshot which they
-- still hold, and have written nothing. pg_dump's name shows it a moment before that. `transaction`
-- is NULL until there is a snapshot, and no batch after `last_batch` is in it.
CREATE FUNCTION wapgate.catalog_readers(gate_name text)
RETURNS TABLE (process integer, transaction text, last_batch bigint) LANGUAGE plpgsql AS $$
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

-- Fails in a way that has the transaction run again, if one of those sessions stays for 50 ms.
CREATE FUNCTION wapgate.require_no_dump(gate_name text, harmless text[]) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  reader integer;
BEGIN
  FOR look IN 1..10 LOOP
    SELECT process INTO reader FROM wapgate.catalog_readers(gate_name)
    WHERE transaction IS NULL OR transaction <> ALL (harmless) LIMIT 1;
    IF NOT FOUND THEN RETURN; END IF;
    PERFORM pg_sleep(0.005);
  END LOOP;
  RAISE serialization_failure USING MESSAGE = format('process %s may be taking a dump', reader);
END $$;
