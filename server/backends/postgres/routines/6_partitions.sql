-- Finding, creating and exchanging a served table's partitions.

-- The partitions that could hold a row `s` that meets the condition, by the planner's own pruning.
-- Asking each partition instead would take longer the more there are. Only bounds count: a row is
-- sent to its partition even if a constraint there will refuse it.
CREATE FUNCTION wapgate.leaves_near(root regclass, condition text) RETURNS TABLE (leaf oid, name_parts text[])
LANGUAGE plpgsql SET row_security = on SET constraint_exclusion = off AS $$
DECLARE
  plan jsonb;
BEGIN
  EXECUTE format('EXPLAIN (VERBOSE, COSTS OFF, FORMAT JSON) SELECT FROM %s s WHERE %s', root, condition) INTO plan;
  RETURN QUERY SELECT rel, ARRAY[n.schema_name, n.table_name]
  FROM (SELECT DISTINCT node ->> 'Schema', node ->> 'Relation Name'
        FROM jsonb_path_query(plan, 'strict $.** ? (exists (@."Relation Name"))') node) n (schema_name, table_name),
       wapgate.relation_named(n.schema_name::name, n.table_name::name) rel
  WHERE pg_partition_root(rel) = pg_partition_root(root);
END $$;

-- The same, each with the condition for its rows.
CREATE FUNCTION wapgate.partitions_near(root regclass, condition text)
RETURNS TABLE (name_parts text[], accepts text, is_default boolean, is_child boolean) LANGUAGE plpgsql AS $$
BEGIN
  RETURN QUERY
  SELECT n.name_parts, coalesce(pg_get_partition_constraintdef(leaf), 'true'),
         EXISTS (SELECT FROM pg_partitioned_table WHERE partrelid = root
                 AND partdefid IN (SELECT relid FROM pg_partition_ancestors(leaf))),
         EXISTS (SELECT FROM pg_inherits WHERE inhrelid = leaf AND inhparent = root)
  FROM wapgate.leaves_near(root, condition) n ORDER BY 1;
END $$;

-- Any table, with at least those partitions, at every level, that could hold such a row.
CREATE FUNCTION wapgate.tree_near(rel regclass, condition text) RETURNS SETOF oid LANGUAGE plpgsql AS $$
BEGIN
  RETURN NEXT rel;
  -- A policy's own condition would prune more.
  IF condition = 'true' OR row_security_active(rel) OR NOT has_table_privilege(rel, 'SELECT') THEN
    RETURN QUERY SELECT relid::oid FROM pg_partition_tree(rel) WHERE level > 0;
  ELSE
    RETURN QUERY SELECT a.relid::oid FROM wapgate.leaves_near(rel, condition) n, pg_partition_ancestors(n.leaf) a
                 EXCEPT SELECT relid::oid FROM pg_partition_ancestors(rel);
  END IF;
END $$;

-- Locks a partitioned table, and at least the partitions that could hold such a row.
CREATE FUNCTION wapgate.lock_near(root regclass, condition text, lock_mode text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  near oid[];
BEGIN
  EXECUTE format('LOCK TABLE ONLY %s IN %s MODE', root, lock_mode);
  near := ARRAY(SELECT t FROM wapgate.tree_near(root, condition) t WHERE t <> root ORDER BY 1);
  -- No plan shows a partitioned partition that is still empty. And only by way of its table does a
  -- partition need no right of its own.
  IF EXISTS (SELECT FROM pg_partitioned_table
             WHERE (SELECT inhparent FROM pg_inherits WHERE inhrelid = partrelid) = root)
     OR EXISTS (SELECT FROM unnest(near) t WHERE (
       SELECT relkind = 'r' AND has_schema_privilege(relnamespace, 'USAGE') AND has_table_privilege(t, 'UPDATE, DELETE, TRUNCATE')
       FROM pg_class WHERE oid = t) IS NOT TRUE) THEN
    near := ARRAY[root::oid];
  END IF;
  IF near = '{}' THEN RETURN; END IF;
  EXECUTE format('LOCK TABLE %s IN %s MODE', array_to_string(near::regclass[], ', '), lock_mode);
END $$;

-- Whether a row `s` of `rel` meets the condition. None is read where a partition's bounds rule it out.
CREATE FUNCTION wapgate.has_row(rel regclass, condition text) RETURNS boolean
LANGUAGE plpgsql SET constraint_exclusion = on AS $$
DECLARE
  held boolean;
BEGIN
  EXECUTE format('SELECT EXISTS (SELECT FROM %s s WHERE %s)', rel, condition) INTO held;
  RETURN held;
END $$;

-- `stem` with `suffix`, as a name that is free in the schema, and that PostgreSQL will not cut.
CREATE FUNCTION wapgate.free_name(schema_id oid, stem text, suffix text) RETURNS text
LANGUAGE plpgsql STABLE AS $$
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

-- The publications that send changes of the table, or would of a new partition of it.
CREATE FUNCTION wapgate.publications_of(rel regclass) RETURNS SETOF pg_publication
LANGUAGE plpgsql STABLE AS $$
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

-- The statements that give `fresh` the keys which every partition of `root` has as its own. PostgreSQL
-- allows `root` no key without the partition column, so people put it on each partition.
CREATE FUNCTION wapgate.sibling_keys(root regclass, fresh regclass) RETURNS SETOF text LANGUAGE plpgsql STABLE AS $$
DECLARE
  siblings oid[] := ARRAY(SELECT inhrelid FROM pg_inherits WHERE inhparent = root AND inhrelid <> fresh
                          AND inhrelid <> (SELECT partdefid FROM pg_partitioned_table WHERE partrelid = root));
BEGIN
  -- One that has no key of its own spares a look at the others.
  IF NOT EXISTS (SELECT FROM pg_index i WHERE i.indrelid = siblings[1] AND (i.indisunique OR i.indisexclusion)
                 AND NOT (SELECT relispartition FROM pg_class WHERE oid = i.indexrelid)) THEN
    RETURN;
  END IF;
  RETURN QUERY
  SELECT coalesce(format('ALTER TABLE %s ADD ', fresh) || min(pg_get_constraintdef(k.oid)),
                  format('CREATE UNIQUE INDEX ON %s %s', fresh, regexp_replace(shape, '^UNIQUE', '')))
  FROM pg_index i JOIN pg_class x ON x.oid = i.indexrelid
    LEFT JOIN pg_constraint k ON k.conrelid = i.indrelid AND k.conindid = x.oid AND k.contype IN ('p', 'u', 'x'),
    wapgate.index_shape(x.oid) shape
  WHERE i.indrelid = ANY (siblings) AND (i.indisunique OR i.indisexclusion) AND i.indisvalid AND NOT x.relispartition
  GROUP BY shape HAVING count(DISTINCT i.indrelid) = cardinality(siblings) ORDER BY shape;
END $$;

-- Makes `fresh` a partition of `root`, in its schema, with its owner, and with no grant of its own.
CREATE FUNCTION wapgate.adopt_partition(root regclass, fresh regclass, suffix text, bound text)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  r pg_class := (SELECT c FROM pg_class c WHERE c.oid = root);
  statement text;
BEGIN
  EXECUTE format('ALTER TABLE %s SET SCHEMA %s', fresh, r.relnamespace::regnamespace);
  EXECUTE format('ALTER TABLE %s RENAME TO %I', fresh, wapgate.free_name(r.relnamespace, r.relname, suffix));
  EXECUTE format('ALTER TABLE %s ATTACH PARTITION %s %s', root, fresh, bound);
  FOR statement IN
    SELECT DISTINCT format('REVOKE ALL ON %s FROM %s', fresh, wapgate.role_sql(g.grantee))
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

-- Attaching a table, unlike CREATE TABLE ... PARTITION OF, keeps no reader or writer of `root` out.
CREATE FUNCTION wapgate.create_partition(root regclass, draft text, suffix text, bound text)
RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  publication name := (SELECT pubname FROM wapgate.publications_of(root) WHERE NOT pubviaroot LIMIT 1);
  managed text := wapgate.management_of(root);
  fresh regclass;
  statement text;
BEGIN
  IF managed IS NOT NULL THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format(
      'the batch needs a partition of %s %s, and the gate makes none, since %s; have the extension make it, '
      'and remove partitions from the contract', root, bound, managed);
  END IF;
  IF publication IS NOT NULL THEN
    RAISE object_not_in_prerequisite_state USING MESSAGE = format(
      'the batch needs a partition of %s %s, and the subscribers of publication %I would stop at a table '
      'that they do not know; create it on both sides, or set publish_via_partition_root', root, bound, publication);
  END IF;
  EXECUTE format('CREATE TABLE %s (LIKE %s INCLUDING COMPRESSION INCLUDING CONSTRAINTS INCLUDING DEFAULTS '
                 'INCLUDING GENERATED INCLUDING STORAGE) %s', draft, root,
                 (SELECT format('TABLESPACE %I', t.spcname) FROM pg_class c, pg_tablespace t
                  WHERE c.oid = root AND t.oid = c.reltablespace));
  fresh := draft::regclass;
  PERFORM wapgate.adopt_partition(root, fresh, suffix, bound);
  FOR statement IN SELECT wapgate.sibling_keys(root, fresh) LOOP
    EXECUTE statement;
  END LOOP;
END $$;

-- The tables that a change of `parent`'s partitions locks: it, those above it, and its default partition.
CREATE FUNCTION wapgate.tables_around(parent regclass) RETURNS SETOF regclass LANGUAGE sql STABLE AS $$
  SELECT relid FROM pg_partition_ancestors(parent)
  UNION
  SELECT t.relid FROM pg_partitioned_table p, pg_partition_tree(p.partdefid) t WHERE p.partrelid = parent AND p.partdefid <> 0
$$;

-- Why no partition of `parent` can be exchanged: rows that came that way would get past something.
CREATE FUNCTION wapgate.exchange_obstacles(root regclass, parent regclass) RETURNS SETOF text
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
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
    (EXISTS (SELECT FROM wapgate.tables_around(parent) t, pg_class c WHERE c.oid = t AND NOT pg_has_role(c.relowner, 'USAGE')),
     'the gate does not own it'),
    (EXISTS (SELECT FROM wapgate.publications_of(parent)), 'a publication follows it'),
    (EXISTS (SELECT FROM pg_subscription_rel WHERE srrelid = ANY (above)), 'a subscription writes to it'),
    (wapgate.is_decoded(), 'a logical replication slot follows the database'),
    ((SELECT sum(pg_relation_size(t)) > 8 << 20 FROM wapgate.tables_around(parent) t),
     'its default partition is large, and would have to be read while readers wait')
  ) facts (holds, why) WHERE holds;
END $$;

-- What an exchange of `served` does beside swap_exchange, in the same steps.
CREATE FUNCTION wapgate.partition_exchange(served regclass) RETURNS TABLE (step integer, statement text)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  parent regclass := (SELECT inhparent FROM pg_inherits WHERE inhrelid = served);
BEGIN
  IF parent IS NULL THEN RETURN; END IF;
  RETURN QUERY SELECT 0, format('LOCK TABLE ONLY %s IN ACCESS EXCLUSIVE MODE', t) FROM wapgate.tables_around(parent) t;
  RETURN QUERY VALUES
    (-1, format('ALTER TABLE %s DETACH PARTITION %s', parent, served)),
    (11, format('ALTER TABLE %s ATTACH PARTITION %s %s', parent, served,
                (SELECT pg_get_expr(relpartbound, oid) FROM pg_class WHERE oid = served))),
    (12, format('ALTER TABLE %s DROP CONSTRAINT wapgate_partition', served));
END $$;

-- Names a new partition's indexes after it.
CREATE FUNCTION wapgate.name_indexes(fresh regclass) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  c pg_class := (SELECT p FROM pg_class p WHERE p.oid = fresh);
  i pg_index;
BEGIN
  FOR i IN SELECT * FROM pg_index WHERE indrelid = fresh ORDER BY indexrelid LOOP
    EXECUTE format('ALTER INDEX %s RENAME TO %I', i.indexrelid::regclass, wapgate.free_name(
      c.relnamespace, c.relname, CASE WHEN i.indisprimary THEN '_pkey' WHEN i.indisunique THEN '_key' ELSE '_idx' END));
  END LOOP;
END $$;

-- In place of swap_exchange, for a staged table that becomes a new partition.
CREATE FUNCTION wapgate.partition_addition(root regclass, staged regclass, suffix text, bound text)
RETURNS TABLE (step integer, statement text)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  RETURN QUERY SELECT 0, format('LOCK TABLE ONLY %s IN ACCESS EXCLUSIVE MODE', t) FROM (
    SELECT wapgate.tables_around(root) UNION SELECT confrelid FROM pg_constraint WHERE conrelid = root AND contype = 'f') r (t);
  RETURN QUERY VALUES (11, format('SELECT wapgate.add_partition(%s, %s, %L, %L)', root::oid, staged::oid, suffix, bound));
END $$;

CREATE FUNCTION wapgate.add_partition(root regclass, staged regclass, suffix text, bound text)
RETURNS void LANGUAGE plpgsql AS $$
BEGIN
  PERFORM wapgate.adopt_partition(root, staged, suffix, bound);
  PERFORM wapgate.name_indexes(staged);
  EXECUTE format('ALTER TABLE %s DROP CONSTRAINT wapgate_partition', staged);
END $$;
