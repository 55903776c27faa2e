-- The constraints of a served table, as conditions that the gate can test itself.

-- The condition on which a foreign key takes the row `child` to refer to the row `parent`: by the
-- key's own operators, and the parent's collation. The two aliases are SQL.
CREATE FUNCTION wapgate.key_match(constraint_id oid, parent text, child text) RETURNS text
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  RETURN (
    SELECT string_agg(
      format('%s.%I%s OPERATOR(%s.%s) %s.%I%s%s', parent, p.attname, wapgate.cast_sql(p.atttypid, o.oprleft),
             o.oprnamespace::regnamespace, o.oprname, child, c.attname, wapgate.cast_sql(c.atttypid, o.oprright),
             CASE WHEN p.attcollation NOT IN (0, c.attcollation) THEN ' COLLATE ' || p.attcollation::regcollation END),
      ' AND ')
    FROM pg_constraint k, unnest(k.confkey, k.conkey, k.conpfeqop) pair (parent_column, child_column, operator_id),
         LATERAL (SELECT * FROM pg_attribute WHERE attrelid = k.confrelid AND attnum = parent_column OFFSET 0) p,
         LATERAL (SELECT * FROM pg_attribute WHERE attrelid = k.conrelid AND attnum = child_column OFFSET 0) c,
         LATERAL (SELECT * FROM pg_operator WHERE oid = operator_id OFFSET 0) o
    WHERE k.oid = constraint_id);
END $$;

-- "::type", or NULL if an operator for `wanted` takes the value as it is.
CREATE FUNCTION wapgate.cast_sql(given oid, wanted oid) RETURNS text LANGUAGE plpgsql STABLE AS $$
BEGIN
  RETURN (SELECT format('::%s.%I', t.typnamespace::regnamespace, t.typname) FROM pg_type t
          WHERE t.oid = wanted AND given <> wanted AND t.typtype <> 'p');
END $$;

-- The constraints that are sure to refuse a row, on the table and on those of its partitions that
-- could hold a row `s` for which `touched` holds. `kind` is that of pg_constraint, or 't' to say that
-- there are triggers or rules. `condition` is a CHECK's, or a foreign key's match between "parent row"
-- and `row_alias`.
CREATE FUNCTION wapgate.constraints_of(rel regclass, row_alias text, only_inserts boolean, touched text)
RETURNS TABLE (kind text, constraint_name text, column_list text[], partition_condition text, condition text,
               matches_full boolean, parent text[], parent_is_partitioned boolean, parent_kin text[], parent_columns text[])
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  own record;
  tree oid[] := ARRAY[rel::oid];
  triggers integer[];
BEGIN
  SELECT relkind, relhasrules, relispartition INTO own FROM pg_class WHERE oid = rel;
  IF own.relkind = 'p' THEN tree := ARRAY(SELECT wapgate.tree_near(rel, touched)); END IF;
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
  RETURN QUERY SELECT k.contype::text, k.conname::text, wapgate.column_names(k.conrelid, k.conkey),
    CASE WHEN k.conrelid <> rel THEN pg_get_partition_constraintdef(k.conrelid) END,
    CASE k.contype WHEN 'c' THEN pg_get_expr(k.conbin, k.conrelid)
                   ELSE wapgate.key_match(k.oid, '"parent row"', row_alias) END,
    k.confmatchtype = 'f',
    CASE k.contype WHEN 'f' THEN (pg_identify_object_as_address('pg_class'::regclass, k.confrelid, 0)).object_names END,
    (SELECT relkind = 'p' OR (relhassubclass AND wapgate.is_hypertable(oid)) FROM pg_class WHERE oid = k.confrelid),
    CASE k.contype WHEN 'f' THEN ARRAY(
      SELECT array_to_string((pg_identify_object_as_address('pg_class'::regclass, relid, 0)).object_names, '.')
      FROM (SELECT relid FROM pg_partition_tree(k.confrelid) UNION SELECT relid FROM pg_partition_ancestors(k.confrelid)) r
      WHERE relid <> k.confrelid) END,
    wapgate.column_names(k.confrelid, k.confkey)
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
