-- Walls: all that a contract's names can reach, found in the catalog and its stored parse trees.
-- Nothing of a user's is run or planned. An object has a kind: a relation to 'read' or 'write', a
-- foreign key's 'parent', a 'function', an 'operator' or a 'type'. An OID below 16384 is built in.

-- The objects in a stored parse tree. A statement that changes rows counts as function 0.
CREATE FUNCTION wapgate.wall_tree(tree text) RETURNS TABLE (kind text, id oid)
LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
  RETURN QUERY
  SELECT CASE WHEN m[1] = 'relid' THEN 'read' WHEN m[1] LIKE 'opno%' THEN 'operator'
              WHEN m[1] ~* 'type' THEN 'type' ELSE 'function' END, number::oid
  FROM regexp_matches(tree, ':(relid|opnos?|\w*funcid|\w*fnoid|\w*[tT]ype(?:s|[iI]d)?) (?:\(o )?(\d[\d ]*)', 'g') m,
       unnest(string_to_array(rtrim(m[2]), ' ')) number
  WHERE number <> '0'
  UNION
  SELECT 'function', 0 WHERE tree ~ ':commandType [^1]';
END $$;

-- The extension that a superuser has installed the object with, if any.
CREATE FUNCTION wapgate.wall_extension(catalog regclass, id oid, owner oid) RETURNS name
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  RETURN (SELECT (SELECT extname FROM pg_extension WHERE oid = d.refobjid) FROM pg_depend d
          WHERE d.classid = catalog AND d.objid = id AND d.deptype = 'e'
            AND (SELECT rolsuper FROM pg_roles WHERE oid = owner));
END $$;

-- The built-in types whose values look up other objects by their names.
CREATE FUNCTION wapgate.wall_lookup_type(type_name name) RETURNS boolean LANGUAGE sql IMMUTABLE
RETURN type_name ~ '^_?(reg(?!config)|aclitem)';

-- Whether a function that is built in, or an extension's, is known to read only its arguments.
CREATE FUNCTION wapgate.wall_harmless(p pg_proc) RETURNS boolean
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  extension name;
BEGIN
  IF p.oid < 16384 THEN
    IF EXISTS (SELECT FROM pg_type WHERE oid = ANY (p.prorettype || p.proargtypes::oid[]) AND wapgate.wall_lookup_type(typname)) THEN
      RETURN false;
    END IF;
    IF p.provolatile = 'i' THEN RETURN p.proname !~ '^(pg_(?!size_)|satisfies_hash)'; END IF;
    IF wapgate.function_reach(p) <> 'anything' OR p.proname ~ '^jsonb_path_.*_tz$' OR p.proname IN (
      'convert', 'current_database', 'current_user', 'date_add', 'date_subtract', 'enum_first', 'enum_last', 'enum_range', 'json_populate_record',
      'json_populate_recordset', 'json_to_record', 'json_to_recordset', 'json_to_tsvector', 'jsonb_populate_record',
      'jsonb_populate_recordset', 'jsonb_to_record', 'jsonb_to_recordset', 'jsonb_to_tsvector', 'pg_column_size',
      'pg_sleep', 'phraseto_tsquery', 'plainto_tsquery', 'session_user', 'suppress_redundant_updates_trigger', 'timeofday',
      'to_tsquery', 'to_tsvector', 'ts_headline', 'tsvector_update_trigger', 'tsvector_update_trigger_column',
      'websearch_to_tsquery') THEN
      RETURN true;
    END IF;
  ELSE
    extension := wapgate.wall_extension('pg_proc', p.oid, p.proowner);
    IF extension IS NULL OR p.prosecdef THEN RETURN false; END IF;
    IF extension IN ('moddatetime', 'pg_trgm', 'pgcrypto', 'unaccent', 'uuid-ossp') THEN RETURN true; END IF;
    IF p.provolatile <> 'i' THEN RETURN false; END IF;
    IF extension IN ('btree_gist', 'citext', 'cube', 'earthdistance', 'fuzzystrmatch', 'hstore', 'intarray', 'isn',
                     'ltree', 'postgis', 'seg', 'vector') THEN
      RETURN true;
    END IF;
    IF (SELECT lanname NOT IN ('c', 'internal') FROM pg_language WHERE oid = p.prolang) THEN RETURN false; END IF;
  END IF;
  -- What implements an operator or a cast that came with it.
  RETURN EXISTS (SELECT FROM pg_cast WHERE castfunc = p.oid AND (oid < 16384 OR extension IS NOT NULL))
      OR EXISTS (SELECT FROM pg_operator WHERE oprcode = p.oid AND (oid < 16384 OR extension IS NOT NULL));
END $$;

-- What using a relation sets off. Its partitions, children, ancestors and triggers are its 'kin'.
-- Policies run only `with_policies`: otherwise row security is off, and a policy raises an error.
CREATE FUNCTION wapgate.wall_relation_uses(rel oid, own_kind text, with_policies boolean)
RETURNS TABLE (kind text, id oid, is_kin boolean) LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  written boolean := own_kind = 'write';
BEGIN
  RETURN QUERY
  SELECT t.kind, t.id, false FROM (
    SELECT ev_action::text FROM pg_rewrite WHERE ev_class = rel AND ev_type = '1'
    -- Planning a query evaluates the constant parts of these.
    UNION ALL SELECT conbin::text FROM pg_constraint WHERE conrelid = rel
    UNION ALL SELECT indexprs::text FROM pg_index WHERE indrelid = rel
    UNION ALL SELECT indpred::text FROM pg_index WHERE indrelid = rel
    UNION ALL SELECT stxexprs::text FROM pg_statistic_ext WHERE stxrelid = rel
    UNION ALL SELECT partexprs::text FROM pg_partitioned_table WHERE partrelid = rel
    -- nextval() of a constant is left out, since its sequence follows below.
    UNION ALL SELECT regexp_replace(adbin::text, ':funcid 1574 [^{}]*\{CONST :consttype 2205 ', '', 'g') FROM pg_attrdef
      WHERE adrelid = rel AND (written OR (SELECT attgenerated = 'v' FROM pg_attribute WHERE attrelid = rel AND attnum = adnum))
    UNION ALL SELECT tgqual::text FROM pg_trigger WHERE tgrelid = rel AND written
    -- The gate inserts, and plans a query to find partitions. A view reads in its owner's name.
    UNION ALL SELECT concat(polqual, ' ', polwithcheck) FROM pg_policy JOIN pg_class c ON c.oid = polrelid
      WHERE with_policies AND polrelid = rel AND relrowsecurity AND CASE own_kind
        WHEN 'read' THEN polcmd IN ('*', 'r')
        WHEN 'write' THEN (polcmd IN ('*', 'a') OR polcmd = 'r' AND relkind = 'p') AND EXISTS (
          SELECT FROM unnest(polroles) r WHERE CASE r WHEN 0 THEN true ELSE pg_has_role(r, 'USAGE') END) END) trees (tree),
    wapgate.wall_tree(tree) t
  UNION SELECT 'type', atttypid, false FROM pg_attribute WHERE attrelid = rel AND attnum > 0 AND NOT attisdropped
  UNION SELECT own_kind, inhrelid, true FROM pg_inherits WHERE inhparent = rel;
  IF NOT written THEN RETURN; END IF;
  RETURN QUERY
  SELECT 'write', inhparent, true FROM pg_inherits WHERE inhrelid = rel
  UNION SELECT 'function', tgfoid::oid, true FROM pg_trigger WHERE tgrelid = rel AND NOT tgisinternal
  UNION SELECT 'parent', confrelid, false FROM pg_constraint WHERE conrelid = rel AND contype = 'f'
  UNION SELECT 'write', conrelid, false FROM pg_constraint
    WHERE confrelid = rel AND (confdeltype NOT IN ('a', 'r') OR confupdtype NOT IN ('a', 'r'))
  UNION SELECT 'write', d.refobjid, true FROM pg_attrdef a, pg_depend d
    WHERE a.adrelid = rel AND d.classid = 'pg_attrdef'::regclass AND d.objid = a.oid
      AND d.refclassid = 'pg_class'::regclass AND d.refobjid <> rel;
END $$;

-- The same for a function, an operator or a type that a user has made.
CREATE FUNCTION wapgate.wall_uses(own_kind text, own oid) RETURNS TABLE (kind text, id oid)
LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  CASE own_kind
  WHEN 'function' THEN
    RETURN QUERY
    SELECT t.* FROM pg_proc p, wapgate.wall_tree(concat(p.prosqlbody, ' ', p.proargdefaults)) t WHERE p.oid = own
    UNION SELECT 'type', unnest(prorettype || coalesce(proallargtypes, proargtypes::oid[])) FROM pg_proc WHERE oid = own
    UNION SELECT 'function', unnest(ARRAY[aggtransfn, aggfinalfn, aggcombinefn, aggserialfn, aggdeserialfn, aggmtransfn,
                                          aggminvtransfn, aggmfinalfn]::oid[]) FROM pg_aggregate WHERE aggfnoid = own
    UNION SELECT 'type', unnest(ARRAY[aggtranstype, aggmtranstype]) FROM pg_aggregate WHERE aggfnoid = own
    UNION SELECT 'operator', aggsortop FROM pg_aggregate WHERE aggfnoid = own
    EXCEPT SELECT unnest(ARRAY['function', 'type', 'operator']), 0;
    RETURN QUERY SELECT 'function', 0::oid FROM pg_proc WHERE oid = own AND prosqlbody::text ~ ':commandType [^1]';
  WHEN 'operator' THEN
    RETURN QUERY SELECT u.* FROM pg_operator o, LATERAL (
      VALUES ('function', oprcode::oid), ('operator', oprcom), ('operator', oprnegate)) u (kind, id)
    WHERE o.oid = own AND u.id <> 0;
  WHEN 'type' THEN
    RETURN QUERY SELECT u.* FROM (
      SELECT v.* FROM pg_type t, LATERAL (VALUES ('type', typelem), ('type', typbasetype)) v WHERE t.oid = own
      UNION SELECT 'type', a.atttypid FROM pg_type t JOIN pg_attribute a ON a.attrelid = t.typrelid
        WHERE t.oid = own AND a.attnum > 0
      UNION SELECT v.* FROM pg_range r, LATERAL (
        VALUES ('type', rngtypid), ('type', rngsubtype), ('function', rngcanonical::oid), ('function', rngsubdiff::oid)) v
        WHERE own IN (r.rngtypid, r.rngmultitypid)
      UNION SELECT w.* FROM pg_type t, wapgate.wall_tree(t.typdefaultbin::text) w WHERE t.oid = own
      UNION SELECT w.* FROM pg_constraint c, wapgate.wall_tree(c.conbin::text) w WHERE c.contypid = own) u (kind, id)
    WHERE u.id <> 0;
  END CASE;
END $$;

-- A text that changes with a row of the catalog; 'own' if this transaction has written the row.
CREATE FUNCTION wapgate.wall_version(id oid, writer xid) RETURNS text LANGUAGE plpgsql AS $$
DECLARE
  own bigint := pg_current_xact_id_if_assigned()::text::bigint;
  ahead bigint := (writer::text::bigint - own) & 4294967295;
BEGIN
  IF ahead < 2147483648 THEN
    BEGIN
      IF pg_xact_status((own + ahead)::text::xid8) = 'in progress' THEN RETURN 'own'; END IF;
    EXCEPTION WHEN invalid_parameter_value THEN NULL;  -- A frozen row's number can seem to lie ahead.
    END;
  END IF;
  RETURN id || ' ' || writer;
END $$;

-- The objects that a name may stand for. A function counts with all its namesakes in these schemas,
-- and a type's name can be called too. A 'member' is the f of `x.f`, which may be f(x). An operator
-- counts unless a built-in namesake is there and it takes none of these types.
CREATE FUNCTION wapgate.wall_namesakes(name_kind text, own_name name, schemas oid[], types oid[])
RETURNS TABLE (kind text, id oid) LANGUAGE plpgsql STABLE SET plan_cache_mode = force_generic_plan AS $$
BEGIN
  IF name_kind = 'operator' THEN
    RETURN QUERY SELECT 'operator', o.oid FROM pg_operator o
    WHERE o.oprname = own_name AND o.oid >= 16384 AND o.oprnamespace = ANY (schemas) AND (
      greatest(o.oprleft, o.oprright) < 16384 OR ARRAY[o.oprleft, o.oprright] && types
      OR NOT EXISTS (SELECT FROM pg_operator WHERE oprname = own_name AND oid < 16384));
    RETURN;
  END IF;
  RETURN QUERY SELECT 'function', p.oid FROM pg_proc p
  WHERE name_kind <> 'type' AND p.proname = own_name AND p.pronamespace = ANY (schemas)
    AND (name_kind = 'function'
         OR 1 BETWEEN p.pronargs - p.pronargdefaults AND p.pronargs AND p.proargtypes[0] <> 'internal'::regtype)
  UNION ALL
  (SELECT 'type', t.oid FROM pg_type t WHERE t.typname = own_name AND t.typnamespace = ANY (schemas)
     AND (name_kind = 'type' OR t.typrelid = 0) ORDER BY array_position(schemas, t.typnamespace) LIMIT 1);
END $$;

-- Follows names, of which the first is a blank, to all that they reach. `path` is the search path.
-- The wall is a list of schemas, each with one of its tables or with ''. A finding has the place of
-- its name, from 0:
--   'outside', 'unprovable'   The last row. `subject` uses it, and `detail` is its kind, or what cannot be proved.
--   'missing'                 A relation that would be inside.
--   'sql', 'plpgsql'          The function `subject` has the body `detail`, for the caller to parse.
--   'relation', 'function'    The proof rests on `subject`, whose version is `detail`.
CREATE FUNCTION wapgate.wall_proof(name_kinds text[], name_schemas name[], names name[], path name[],
                                   wall_schemas name[], wall_tables name[], wall_writable boolean[])
RETURNS TABLE (place integer, finding text, subject text, detail text)
LANGUAGE plpgsql SET search_path = pg_catalog SET plan_cache_mode = force_generic_plan AS $$
DECLARE
  -- The queue of objects. `users` has the position of the object that led to each, or 0.
  kinds text[] := '{}';
  ids oid[] := '{}';
  places integer[] := '{}';
  users integer[] := '{}';
  kin boolean[] := '{}';
  labels text[] := '{}';
  done integer := 0;
  seen_reads oid[] := '{}';
  seen_writes oid[] := '{}';
  seen_parents oid[] := '{}';
  seen_others text[] := '{}';
  types oid[] := '{}';
  visible oid[] := ARRAY(SELECT n.oid FROM unnest(path) WITH ORDINALITY s (name, i) JOIN pg_namespace n ON nspname = s.name ORDER BY s.i);
  near oid[] := ARRAY(SELECT oid FROM pg_namespace WHERE nspname = ANY (wall_schemas));
  own_schemas oid[] := ARRAY(SELECT n.oid FROM unnest(wall_schemas, wall_writable) w (s, writable)
                             JOIN pg_namespace n ON nspname = w.s WHERE writable);
  settled integer := -1;
  of_tables boolean := '' <> ALL (wall_tables);
  with_policies boolean := false;  -- The gate appends to such a target with row security on.
  language name;
  object_kind text;
  object oid;
  used record;
  r record;
  p pg_proc;
  unprovable text;
  inside boolean;
BEGIN
  FOR i IN 2 .. cardinality(names) LOOP
    place := i - 1;
    IF name_kinds[i] IN ('read', 'write', 'staged') THEN
      object := (SELECT wapgate.relation_named(s, names[i])
             FROM unnest(CASE name_schemas[i] WHEN '' THEN path ELSE ARRAY[name_schemas[i]] END) WITH ORDINALITY searched (s, n)
             WHERE wapgate.relation_named(s, names[i]) IS NOT NULL ORDER BY n LIMIT 1);
    END IF;
    IF name_kinds[i] = 'staged' THEN
      -- It keeps the defaults that its target had when the batch was opened.
      FOR used IN SELECT t.* FROM pg_attrdef d, wapgate.wall_tree(d.adbin::text) t WHERE d.adrelid = object AND t.id >= 16384 LOOP
        kinds := kinds || used.kind; ids := ids || used.id; places := places || 0; users := users || 0; kin := kin || false;
      END LOOP;
    ELSIF name_kinds[i] IN ('read', 'write') AND object IS NOT NULL THEN
      with_policies := with_policies OR name_kinds[i] = 'write' AND row_security_active(object);
      kinds := kinds || name_kinds[i]; ids := ids || object; places := places || place; users := users || 0; kin := kin || false;
    ELSIF name_kinds[i] IN ('read', 'write') THEN
      finding := CASE WHEN EXISTS (
        SELECT FROM unnest(wall_schemas, wall_tables) w (s, t)
        WHERE w.t IN ('', names[i]) AND (w.s = name_schemas[i] OR name_schemas[i] = '' AND path <@ ('pg_catalog'::name || wall_schemas)))
        THEN 'missing' ELSE 'outside' END;
      RETURN NEXT;
    ELSIF name_kinds[i] = 'collation' AND name_schemas[i] <> ALL (wall_schemas || '{"",pg_catalog}'::name[]) THEN
      finding := 'outside';
      RETURN NEXT;
    END IF;
  END LOOP;

  LOOP
    WHILE done < cardinality(ids) LOOP
      done := done + 1;
      object_kind := kinds[done]; object := ids[done]; place := places[done];
      unprovable := NULL;
      inside := true;
      IF object_kind IN ('read', 'write', 'parent') THEN
        CONTINUE WHEN object = ANY (seen_writes) AND NOT (object_kind = 'read' AND with_policies)
          OR object_kind <> 'write' AND object = ANY (seen_reads) OR object_kind = 'parent' AND object = ANY (seen_parents);
        CASE object_kind
          WHEN 'read' THEN seen_reads := seen_reads || object;
          WHEN 'write' THEN seen_writes := seen_writes || object;
          ELSE seen_parents := seen_parents || object;
        END CASE;
        SELECT c.relname, c.relkind, c.relnamespace, c.xmin, (SELECT nspname FROM pg_namespace WHERE oid = c.relnamespace)
          INTO r FROM pg_class c WHERE c.oid = object;
        -- In a wall of tables, a table brings the partitions and sequences that are in its schema. Its
        -- foreign keys work too, which does not let the contract read their parents.
        inside := object >= 16384 AND (EXISTS (
          SELECT FROM unnest(wall_schemas, wall_tables, wall_writable) w (s, t, writable)
          WHERE w.s = r.nspname AND w.t IN ('', r.relname) AND (writable OR object_kind <> 'write'))
          OR of_tables AND (object_kind = 'parent'
            OR kin[done] AND r.relnamespace = (SELECT relnamespace FROM pg_class WHERE oid = ids[users[done]])));
        labels[done] := pg_describe_object('pg_class'::regclass, object, 0);
        IF r.relkind NOT IN ('r', 'p', 'v', 'm', 'S') THEN
          unprovable := labels[done];
        ELSIF object_kind = 'write' AND EXISTS (SELECT FROM pg_rewrite WHERE ev_class = object AND ev_type <> '1') THEN
          unprovable := 'a rule on ' || labels[done];
        ELSIF inside THEN
          IF NOT kin[done] THEN
            RETURN QUERY SELECT places[done], 'relation', labels[done], wapgate.wall_version(object, r.xmin)
            UNION ALL SELECT places[done], 'relation', 'the query of ' || labels[done], wapgate.wall_version(object, w.xmin)
              FROM pg_rewrite w WHERE ev_class = object AND ev_type = '1';
          END IF;
          FOR used IN SELECT * FROM wapgate.wall_relation_uses(object, object_kind, with_policies) LOOP
            kinds := kinds || used.kind; ids := ids || used.id; places := places || place; users := users || done; kin := kin || used.is_kin;
          END LOOP;
        END IF;
      ELSE
        CONTINUE WHEN object_kind || object = ANY (seen_others) OR object_kind = 'operator' AND object < 16384;
        seen_others := seen_others || (object_kind || object);
        IF object_kind = 'function' AND object = 0 THEN
          unprovable := 'a statement that changes rows';
        ELSIF object_kind = 'function' THEN
          SELECT * INTO p FROM pg_proc WHERE oid = object;
          IF wapgate.wall_harmless(p) THEN
            -- An extension's function brings its types.
            types := types || ARRAY(SELECT DISTINCT t FROM unnest(p.prorettype || p.proargtypes::oid[]) t
                                    WHERE t >= 16384 AND t <> ALL (types));
            CONTINUE;
          END IF;
          labels[done] := 'function ' || object::regprocedure;
          -- Tables of many schemas often share a trigger's function, which no query can call.
          inside := object < 16384 OR p.pronamespace = ANY (near) OR kin[done];
          language := (SELECT lanname FROM pg_language WHERE oid = p.prolang);
          IF object < 16384 OR p.prosecdef OR p.proconfig IS NOT NULL
             OR p.prokind <> 'a' AND language NOT IN ('sql', 'plpgsql') THEN
            unprovable := labels[done];
          ELSIF inside THEN
            RETURN QUERY SELECT places[done], 'function', labels[done], wapgate.wall_version(oid, xmin) FROM pg_proc WHERE oid = object
            UNION ALL SELECT places[done], language::text, labels[done], p.prosrc WHERE p.prokind <> 'a' AND p.prosqlbody IS NULL;
          END IF;
        ELSIF object_kind = 'operator' THEN
          SELECT oprnamespace, oprowner INTO r FROM pg_operator WHERE oid = object;
          labels[done] := 'operator ' || object::regoperator;
          inside := r.oprnamespace = ANY (near) OR wapgate.wall_extension('pg_operator', object, r.oprowner) IS NOT NULL;
        ELSE
          SELECT typname, typnamespace, typowner, typrelid, typtype, typinput INTO r FROM pg_type WHERE oid = object;
          CONTINUE WHEN object < 16384 AND (NOT FOUND OR r.typrelid = 0 AND NOT wapgate.wall_lookup_type(r.typname));
          labels[done] := 'type ' || object::regtype;
          types := types || object;
          IF object < 16384 THEN
            unprovable := labels[done];
          ELSIF r.typinput = 'array_in'::regproc THEN
            labels[done] := labels[users[done]];  -- Its element decides.
          ELSIF wapgate.wall_extension('pg_type', object, r.typowner) IS NULL THEN
            inside := r.typnamespace = ANY (near);
            IF r.typtype = 'b' THEN unprovable := labels[done]; END IF;
            -- A table's own type tells of its columns.
            IF (SELECT relkind <> 'c' FROM pg_class WHERE oid = r.typrelid) THEN
              kinds := kinds || 'read'::text; ids := ids || r.typrelid; places := places || place; users := users || users[done]; kin := kin || false;
            END IF;
          END IF;
        END IF;
        IF inside AND unprovable IS NULL THEN
          FOR used IN SELECT * FROM wapgate.wall_uses(object_kind, object) LOOP
            kinds := kinds || used.kind; ids := ids || used.id; places := places || place; users := users || done; kin := kin || false;
          END LOOP;
        END IF;
      END IF;
      -- An object that has just been dropped leaves NULL.
      IF inside IS NOT TRUE OR unprovable IS NOT NULL THEN
        RETURN QUERY SELECT places[done], CASE WHEN inside THEN 'unprovable' ELSE 'outside' END, labels[users[done]],
          CASE WHEN inside THEN unprovable ELSE CASE object_kind
            WHEN 'read' THEN 'a table or a view' WHEN 'write' THEN 'a table or a sequence that changes with it'
            WHEN 'parent' THEN 'the parent of a foreign key' WHEN 'operator' THEN 'an operator' ELSE 'a ' || object_kind END END;
        RETURN;
      END IF;
    END LOOP;

    -- The other names depend on the types that have been found: the gate adds the schema of a type's
    -- `=` to the search path. So they are looked up until no type is new.
    EXIT WHEN settled = cardinality(types);
    settled := cardinality(types);
    visible := visible || ARRAY(
      SELECT DISTINCT n.oid FROM pg_namespace n, wapgate.operator_schemas(types || ARRAY(
        SELECT prorettype FROM pg_proc WHERE proname = ANY (names) AND oid >= 16384
        UNION SELECT oid FROM pg_type WHERE typname = ANY (names) AND oid >= 16384)) s
      WHERE n.nspname = s AND n.oid <> ALL (visible));
    FOR used IN
      SELECT w.kind, w.id, n.i::integer - 1 AS place, n.kind <> 'member' AND (n.kind <> 'operator' OR n.schema NOT IN ('', 'pg_catalog')) AS is_needed
      FROM unnest(name_kinds, name_schemas, names) WITH ORDINALITY n (kind, schema, name, i)
      LEFT JOIN LATERAL wapgate.wall_namesakes(n.kind, n.name, CASE n.schema WHEN '' THEN visible
        ELSE ARRAY(SELECT oid FROM pg_namespace WHERE nspname = n.schema) END, types) w ON true
      WHERE n.kind IN ('function', 'member', 'operator', 'type')
      -- What a query uses unasked: comparisons, casts, and what could stand in for a built-in name.
      UNION ALL SELECT w.kind, w.id, 0, false FROM unnest('{=,<>,<,<=,>,>=}'::name[]) o, wapgate.wall_namesakes('operator', o, visible, types) w
      UNION ALL SELECT 'function', castfunc, 0, false FROM pg_cast
        WHERE settled > 0 AND oid >= 16384 AND castfunc <> 0 AND greatest(castsource, casttarget) >= 16384
          AND (castsource < 16384 OR castsource = ANY (types)) AND (casttarget < 16384 OR casttarget = ANY (types))
      UNION ALL SELECT 'function', f.oid, 0, false FROM pg_proc f
        WHERE own_schemas && visible AND f.oid >= 16384 AND f.pronamespace = ANY (own_schemas) AND f.pronamespace = ANY (visible)
          AND EXISTS (SELECT FROM pg_proc b WHERE b.proname = f.proname AND b.oid < 16384)
          AND wapgate.wall_extension('pg_proc', f.oid, f.proowner) IS NULL
      UNION ALL SELECT 'operator', o.oid, 0, false FROM pg_operator o
        WHERE own_schemas && visible AND o.oid >= 16384 AND o.oprnamespace = ANY (own_schemas) AND o.oprnamespace = ANY (visible)
          AND wapgate.wall_extension('pg_operator', o.oid, o.oprowner) IS NULL
    LOOP
      IF used.id IS NOT NULL THEN
        kinds := kinds || used.kind; ids := ids || used.id; places := places || used.place; users := users || 0; kin := kin || false;
      ELSIF used.is_needed THEN
        RETURN QUERY SELECT used.place, 'outside', NULL, NULL;
        RETURN;
      END IF;
    END LOOP;
  END LOOP;
END $$;
