-- The proof that a staged table can take a served table's place, and the statements that do it.
-- Both are read again under the exclusive lock, so their plans must be ready by then.

-- Whether a standby is known to follow the database.
CREATE FUNCTION wapgate.has_standby() RETURNS boolean LANGUAGE plpgsql AS $$
DECLARE
  aurora oid := to_regprocedure('aurora_replica_status()');
  -- Neon's storage follows every database, through slots and a sender of its own.
  neon boolean := EXISTS (SELECT FROM pg_replication_slots WHERE slot_name = 'wal_proposer_slot');
BEGIN
  -- Aurora's readers share its storage, and only this function lists them.
  IF aurora IS NOT NULL THEN
    IF NOT has_function_privilege(aurora, 'EXECUTE') THEN RETURN true; END IF;
    IF EXISTS (SELECT FROM aurora_replica_status() WHERE session_id IS DISTINCT FROM 'MASTER_SESSION_ID') THEN RETURN true; END IF;
  END IF;
  -- Neon's slot has an xmin while a read replica sends feedback.
  RETURN EXISTS (SELECT FROM pg_replication_slots WHERE slot_type = 'physical'
                 AND NOT (neon AND slot_name IN ('wal_proposer_slot', 'wal_retention_slot') AND xmin IS NULL))
      OR EXISTS (SELECT FROM pg_stat_get_wal_senders() w, pg_stat_get_activity(w.pid) a
                 WHERE a.datid IS NULL AND NOT (neon AND a.application_name = 'walproposer'));
END $$;

-- Why `staged` cannot take the place of `served`, which is a contract's `target` or a partition of it.
-- If `served` is partitioned, why it cannot become a new partition.
CREATE FUNCTION wapgate.obstacles(target regclass, served regclass, staged regclass, swapped regclass[])
RETURNS SETOF text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN QUERY SELECT why FROM (
    SELECT wapgate.management_of(t) FROM (SELECT target UNION SELECT relid FROM pg_partition_ancestors(served)) own (t)
    UNION ALL
    SELECT format('its foreign key %I refers to %s, and ', conname, confrelid::regclass) || wapgate.management_of(confrelid)
    FROM pg_constraint WHERE conrelid = served AND contype = 'f' AND conparentid = 0) managed (why)
  WHERE why IS NOT NULL;
  IF served <> target THEN
    RETURN QUERY SELECT wapgate.exchange_obstacles(
      target, coalesce((SELECT inhparent FROM pg_inherits WHERE inhrelid = served), served));
    RETURN QUERY SELECT wapgate.swap_obstacles(served, staged, '{}', true);
  ELSIF (SELECT relkind = 'p' FROM pg_class WHERE oid = served) THEN
    RETURN QUERY SELECT wapgate.exchange_obstacles(target, target);
  ELSE
    RETURN QUERY SELECT wapgate.swap_obstacles(served, staged, swapped::oid[], false);
  END IF;
END $$;

-- All the statements for one such pair: those that prepare `staged`, and those of the swap itself.
-- The last three arguments describe a new partition.
CREATE FUNCTION wapgate.swap_steps(served regclass, staged regclass, swapped regclass[], stand_ins regclass[],
                                    retired_name name, condition text, suffix text, bound text)
RETURNS TABLE (prepares boolean, step integer, statement text) LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN QUERY SELECT true, * FROM wapgate.swap_preparation(
    served, staged, swapped::oid[], stand_ins::oid[],
    CASE WHEN bound <> '' THEN condition
         WHEN (SELECT relispartition FROM pg_class WHERE oid = served)
           THEN coalesce(pg_get_partition_constraintdef(served), 'true') END);
  IF bound <> '' THEN
    RETURN QUERY SELECT true, 3, * FROM wapgate.sibling_keys(served, staged);
    RETURN QUERY SELECT false, * FROM wapgate.partition_addition(served, staged, suffix, bound);
  ELSE
    RETURN QUERY SELECT false, * FROM wapgate.swap_exchange(served, staged, retired_name);
    RETURN QUERY SELECT false, * FROM wapgate.partition_exchange(served);
  END IF;
END $$;

-- Why `served` cannot be swapped for `staged`. `swapped` holds every served table of the swap.
-- This is an allow-list: whatever depends on the table, and is not known here, is an obstacle.
CREATE FUNCTION wapgate.swap_obstacles(served oid, staged oid, swapped oid[], as_partition boolean) RETURNS SETOF text
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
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
    (wapgate.is_decoded(), 'a logical replication slot follows the database'),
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
  END IS NOT TRUE AND pg_describe_object(d.classid, d.objid, 0) IS NOT NULL;  -- NULL: just dropped
END $$;

-- An index's definition without its own name and its table's: "UNIQUE USING btree (id)".
CREATE FUNCTION wapgate.index_shape(index_id oid) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT u.word || substr(pg_get_indexdef(index_id), 1 + length(
            format('CREATE %sINDEX %I ON %s%s.%I ', u.word, x.relname, CASE t.relkind WHEN 'p' THEN 'ONLY ' END,
                   t.relnamespace::regnamespace, t.relname)))
          FROM pg_index i, pg_class x, pg_class t,
               LATERAL (SELECT CASE WHEN i.indisunique THEN 'UNIQUE ' ELSE '' END) u (word)
          WHERE i.indexrelid = index_id AND x.oid = index_id AND t.oid = i.indrelid);
END $$;

-- The name, until the swap, of a served index's twin on `staged`, and of the twin's constraint.
CREATE FUNCTION wapgate.stand_in_index(staged oid, index_id oid) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT format('wapgate_%s_%s', staged, to_hex(hashtextextended(relname, 0))) FROM pg_class WHERE oid = index_id);
END $$;

-- Gives `staged` these indexes. One that an audit built to prove a key unique is taken over.
CREATE FUNCTION wapgate.build_indexes(staged regclass, names text[], shapes text[]) RETURNS void
LANGUAGE plpgsql AS $$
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

CREATE FUNCTION wapgate.drop_other_indexes(staged regclass, names text[]) RETURNS void
LANGUAGE plpgsql AS $$
DECLARE
  spare regclass;
BEGIN
  FOR spare IN SELECT c.oid FROM pg_index i JOIN pg_class c ON c.oid = i.indexrelid
               WHERE i.indrelid = staged AND c.relname <> ALL (names) LOOP
    EXECUTE format('DROP INDEX %s', spare);
  END LOOP;
END $$;

-- No lock keeps a REVOKE out, so this runs after the retired table's catalog row has been changed:
-- from then on a concurrent one waits and fails, instead of being lost.
CREATE FUNCTION wapgate.move_grants(retired regclass, successor regclass) RETURNS void
LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$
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

-- The statements that give `staged` the served table's shape. They run before any lock on it, in
-- the order of their steps across all tables; those up to step 0 let others read the staged table.
-- `stand_ins` holds the staged table for each of `swapped`. A partition's `condition` becomes a
-- constraint, which spares ATTACH a scan.
CREATE FUNCTION wapgate.swap_preparation(served oid, staged oid, swapped oid[], stand_ins oid[], condition text)
RETURNS TABLE (step integer, statement text)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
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
                  (0, format('SELECT wapgate.analyze_served(%L, %s::oid, 0)', fresh, served)),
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
    SELECT format('ADD CONSTRAINT wapgate_partition CHECK (%s)', condition) WHERE condition IS NOT NULL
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
      (SELECT 'SET DEFAULT ' || pg_get_expr(adbin, 0) FROM pg_attrdef WHERE adrelid = served AND adnum = a.attnum),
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
           WHERE objoid = o.object_id AND classoid = o.class_id AND objsubid = o.part LIMIT 1) d
  WHERE c.relkind = 'r';
END $$;

-- Stored options, such as {fillfactor=70}, as SQL; NULL for none.
CREATE FUNCTION wapgate.options_sql(options text[], prefix text) RETURNS text
LANGUAGE sql STABLE STRICT AS $$
  SELECT string_agg(format('%s%I = %L', prefix, option_name, option_value), ', ') FROM pg_options_to_table(options)
$$;

-- The operators in a view's stored query, once for each use.
CREATE FUNCTION wapgate.view_operators(view_id oid) RETURNS oid[] LANGUAGE plpgsql AS $$
BEGIN
  RETURN ARRAY(SELECT m[1]::oid FROM pg_rewrite r, regexp_matches(r.ev_action::text, ' :opno (\d+) ', 'g') m
               WHERE r.ev_class = view_id AND r.rulename = '_RETURN' ORDER BY 1);
END $$;

-- USING, NULLIF, CASE and IS DISTINCT FROM are printed without the operator that they had found, and
-- may find another on the gate's search path.
CREATE FUNCTION wapgate.require_view_operators(view_id oid, operators oid[]) RETURNS void
LANGUAGE plpgsql AS $$
BEGIN
  IF wapgate.view_operators(view_id) = operators THEN RETURN; END IF;
  RAISE SQLSTATE 'WG001' USING MESSAGE = format(
    'view %s would compare values by other operators than it does now', view_id::regclass);
END $$;

-- A view's query, or NULL if the view is being dropped. No lock on its tables prevents that.
CREATE FUNCTION wapgate.query_unless_dropped(view_id oid) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN rtrim(pg_get_viewdef(view_id), ';');
EXCEPTION WHEN internal_error THEN
  IF pg_table_is_visible(view_id) IS NOT NULL THEN RAISE; END IF;
  RETURN NULL;
END $$;

-- The statements of the swap itself. Those of step 0 each take one lock and change nothing; the
-- others run under those locks, in the order of their steps across all tables.
CREATE FUNCTION wapgate.swap_exchange(served oid, staged oid, retired_name name)
RETURNS TABLE (step integer, statement text)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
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
  RETURN QUERY SELECT a.* FROM pg_class v, wapgate.query_unless_dropped(v.oid) body,
  LATERAL (SELECT format('%I.%I', nspname, v.relname) FROM pg_namespace WHERE oid = v.relnamespace) n (full_name),
  LATERAL (VALUES
    (0, format('ALTER VIEW IF EXISTS %s OWNER TO %s', full_name, v.relowner::regrole)),
    (5, format('CREATE OR REPLACE VIEW %s %s AS %s; SELECT wapgate.require_view_operators(%s, %L)',
               full_name, 'WITH (' || wapgate.options_sql(v.reloptions, '') || ')',
               body, v.oid, wapgate.view_operators(v.oid)))) a
  WHERE body IS NOT NULL AND v.oid = ANY (ARRAY(
    SELECT (SELECT ev_class FROM pg_rewrite WHERE oid = d.objid) FROM pg_depend d
    WHERE d.refclassid = 'pg_class'::regclass AND d.refobjid = served AND d.classid = 'pg_rewrite'::regclass));

  RETURN QUERY SELECT n, format('ALTER SEQUENCE IF EXISTS %s OWNED BY %s.%I', d.objid::regclass, target,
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

-- Takes all the locks or none. Returns 0, or the position of the one that did not come. It waits
-- only for the first: waiting while holding one could deadlock, and often the reader would die.
CREATE FUNCTION wapgate.try_locks(statements text[], wait_ms integer) RETURNS integer
LANGUAGE plpgsql SET lock_timeout = 0 AS $$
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
