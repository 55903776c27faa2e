-- Comparing an outside writer's views with the served ones.

-- A view's query, in which nothing of the given schemas is qualified. NULL for a table. The writer
-- can create objects in such a schema, so what runs under that path names pg_catalog.
CREATE FUNCTION wapgate.view_query(view_id oid, schemas name[]) RETURNS text
LANGUAGE plpgsql SET search_path = pg_catalog AS $$
BEGIN
  PERFORM set_config('search_path', 'pg_catalog, ' || string_agg(quote_ident(s), ', '), true) FROM unnest(schemas) s;
  RETURN pg_catalog.pg_get_viewdef(view_id);
END $$;

-- Each of the named views of a writer's schema, with each served schema in which a relation of its
-- name is something else. Once with NULL if no served schema has that name.
CREATE FUNCTION wapgate.stale_views(writer_schema name, names name[], served_schemas name[])
RETURNS TABLE (view_name name, served_schema name) LANGUAGE sql AS $$
  SELECT own.relname, served.schema_name
  FROM wapgate.relations_in(writer_schema) own
  LEFT JOIN LATERAL (
    SELECT s, c.oid, c.relkind FROM unnest(served_schemas) s, pg_class c
    WHERE c.oid = wapgate.relation_named(s, own.relname)) served (schema_name, id, kind) ON true
  WHERE own.relkind IN ('v', 'm') AND own.relname = ANY (names) AND CASE
    WHEN served.kind IS DISTINCT FROM own.relkind THEN true
    ELSE wapgate.view_query(own.oid, writer_schema || served_schemas)
         IS DISTINCT FROM wapgate.view_query(served.id, served_schemas) END
  ORDER BY 1, 2
$$;
