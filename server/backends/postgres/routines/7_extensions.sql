-- Tables that an extension manages. It notes them in a catalog of its own, which pg_depend does not show.

-- Whether a row of `catalog` names `rel`: by OID, by its qualified name, or by schema and name in two columns.
-- NULL if the gate may not read the catalog.
CREATE FUNCTION wapgate.is_listed_in(catalog oid, rel oid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
  parts text[] := (pg_identify_object_as_address('pg_class'::regclass, rel, 0)).object_names;
  cells text;
  listed boolean;
BEGIN
  IF NOT has_schema_privilege((SELECT relnamespace FROM pg_class WHERE oid = catalog), 'USAGE')
     OR NOT has_table_privilege(catalog, 'SELECT') OR row_security_active(catalog) THEN
    RETURN NULL;
  END IF;
  SELECT string_agg(format(CASE WHEN atttypid IN ('oid'::regtype, 'regclass'::regtype) THEN '''#'' || %I::oid' ELSE '%I' END
                           || '::text COLLATE "C"', attname), ', ')
  INTO cells FROM pg_attribute WHERE attrelid = catalog AND attnum > 0
    AND atttypid = ANY ('{oid, regclass, name, text, varchar}'::regtype[]);
  IF cells IS NULL THEN RETURN false; END IF;
  EXECUTE format('SELECT EXISTS (SELECT FROM %s WHERE ARRAY[%2$s] && $1 OR ARRAY[%2$s] @> $2)', catalog::regclass, cells)
    INTO listed USING ARRAY['#' || rel, array_to_string(parts, '.'), format('%I.%I', parts[1], parts[2])], parts;
  RETURN listed;
END $$;

-- Whether it is one of TimescaleDB's. The tables that inherit from it are then its chunks, and hold its rows.
CREATE FUNCTION wapgate.is_hypertable(rel oid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
DECLARE
  catalog oid := wapgate.relation_named('_timescaledb_catalog', 'hypertable');
BEGIN
  IF catalog IS NULL THEN RETURN false; END IF;
  RETURN wapgate.is_listed_in(catalog, rel) IS TRUE;
END $$;

-- Older versions of TimescaleDB refuse to switch a hypertable's triggers off.
CREATE FUNCTION wapgate.has_fixed_triggers(rel oid) RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN wapgate.is_hypertable(rel) AND (SELECT string_to_array(split_part(extversion, '-', 1), '.')::integer[] < ARRAY[2, 29]
                                          FROM pg_extension WHERE extname = 'timescaledb');
END $$;

-- The extension that manages `rel`. If the gate only cannot rule it out, `unread` is the catalog that would tell.
CREATE FUNCTION wapgate.manager_of(rel oid, OUT extension name, OUT unread regclass)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  SELECT e.extname, CASE WHEN seen.listed IS NULL THEN c.oid END INTO extension, unread
  FROM pg_extension e
    JOIN pg_depend d ON d.refclassid = 'pg_extension'::regclass AND d.refobjid = e.oid
      AND d.classid = 'pg_class'::regclass AND d.deptype = 'e'
    JOIN pg_class c ON c.oid = d.objid AND c.relkind IN ('r', 'p'),
    LATERAL (SELECT EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attnum > 0
                            AND atttypid = ANY ('{oid, regclass, name}'::regtype[]))) a (names_objects),
    LATERAL (SELECT CASE
      WHEN c.oid = rel THEN true
      -- Of an extension that the gate does not know, any table could be the catalog, unless it is plainly data.
      WHEN CASE e.extname WHEN 'timescaledb' THEN c.relname = 'hypertable'
                          WHEN 'citus' THEN c.relname = 'pg_dist_partition'
                          WHEN 'pg_partman' THEN c.relname = 'part_config'
                          ELSE a.names_objects OR pg_relation_size(c.oid) < 1 << 20 END
        THEN wapgate.is_listed_in(c.oid, rel)
      ELSE false END OFFSET 0) seen (listed)
  WHERE coalesce(seen.listed, CASE e.extname
    -- pg_partman makes partitions ahead, and names each so.
    WHEN 'pg_partman' THEN EXISTS (SELECT FROM pg_inherits i JOIN pg_class p ON p.oid = i.inhrelid
                                   WHERE i.inhparent = rel AND p.relname ~ '_p-?[0-9]')
    ELSE a.names_objects END)
  ORDER BY seen.listed, e.extname, c.oid LIMIT 1;
END $$;

-- The same in words, or NULL if no extension does.
CREATE FUNCTION wapgate.management_of(rel oid) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT CASE WHEN unread IS NULL THEN format('the extension %s manages it', extension)
                      ELSE format('the extension %s may manage it (the gate could tell if it had the right to read %s)',
                                  extension, unread) END
          FROM wapgate.manager_of(rel) WHERE extension IS NOT NULL);
END $$;
