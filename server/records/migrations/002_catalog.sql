-- The scalar under any domains and arrays, as the PostgreSQL back end's routines return it.
CREATE TYPE wapgate.scalar AS (type_id oid, typmod integer, is_array boolean, has_domain boolean);
