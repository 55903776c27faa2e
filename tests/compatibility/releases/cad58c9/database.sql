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
-- Name: append; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA append;


ALTER SCHEMA append OWNER TO gate;

--
-- Name: append_with_trigger; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA append_with_trigger;


ALTER SCHEMA append_with_trigger OWNER TO gate;

--
-- Name: events; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA events;


ALTER SCHEMA events OWNER TO gate;

--
-- Name: expiring; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA expiring;


ALTER SCHEMA expiring OWNER TO gate;

--
-- Name: marts; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA marts;


ALTER SCHEMA marts OWNER TO gate;

--
-- Name: orders; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA orders;


ALTER SCHEMA orders OWNER TO gate;

--
-- Name: outdated; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA outdated;


ALTER SCHEMA outdated OWNER TO gate;

--
-- Name: payments; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA payments;


ALTER SCHEMA payments OWNER TO gate;

--
-- Name: regions; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA regions;


ALTER SCHEMA regions OWNER TO gate;

--
-- Name: replace_by_copy; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA replace_by_copy;


ALTER SCHEMA replace_by_copy OWNER TO gate;

--
-- Name: replace_partitions; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA replace_partitions;


ALTER SCHEMA replace_partitions OWNER TO gate;

--
-- Name: replace_with_trigger; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA replace_with_trigger;


ALTER SCHEMA replace_with_trigger OWNER TO gate;

--
-- Name: shop; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA shop;


ALTER SCHEMA shop OWNER TO gate;

--
-- Name: swap_by_authorship; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA swap_by_authorship;


ALTER SCHEMA swap_by_authorship OWNER TO gate;

--
-- Name: swap_by_hash; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA swap_by_hash;


ALTER SCHEMA swap_by_hash OWNER TO gate;

--
-- Name: ticks; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA ticks;


ALTER SCHEMA ticks OWNER TO gate;

--
-- Name: upsert; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA upsert;


ALTER SCHEMA upsert OWNER TO gate;

--
-- Name: visits; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA visits;


ALTER SCHEMA visits OWNER TO gate;

--
-- Name: wapgate; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate;


ALTER SCHEMA wapgate OWNER TO gate;

--
-- Name: wapgate_batch_10; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_10;


ALTER SCHEMA wapgate_batch_10 OWNER TO gate;

--
-- Name: wapgate_batch_13; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_13;


ALTER SCHEMA wapgate_batch_13 OWNER TO gate;

--
-- Name: wapgate_batch_14; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_14;


ALTER SCHEMA wapgate_batch_14 OWNER TO gate;

--
-- Name: wapgate_batch_15; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_15;


ALTER SCHEMA wapgate_batch_15 OWNER TO gate;

--
-- Name: wapgate_batch_18; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_18;


ALTER SCHEMA wapgate_batch_18 OWNER TO gate;

--
-- Name: wapgate_batch_19; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_19;


ALTER SCHEMA wapgate_batch_19 OWNER TO gate;

--
-- Name: wapgate_batch_20; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_20;


ALTER SCHEMA wapgate_batch_20 OWNER TO gate;

--
-- Name: wapgate_batch_23; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_23;


ALTER SCHEMA wapgate_batch_23 OWNER TO gate;

--
-- Name: wapgate_batch_24; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_24;


ALTER SCHEMA wapgate_batch_24 OWNER TO gate;

--
-- Name: wapgate_batch_25; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_25;


ALTER SCHEMA wapgate_batch_25 OWNER TO gate;

--
-- Name: wapgate_batch_28; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_28;


ALTER SCHEMA wapgate_batch_28 OWNER TO gate;

--
-- Name: wapgate_batch_29; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_29;


ALTER SCHEMA wapgate_batch_29 OWNER TO gate;

--
-- Name: wapgate_batch_3; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_3;


ALTER SCHEMA wapgate_batch_3 OWNER TO gate;

--
-- Name: wapgate_batch_30; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_30;


ALTER SCHEMA wapgate_batch_30 OWNER TO gate;

--
-- Name: wapgate_batch_33; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_33;


ALTER SCHEMA wapgate_batch_33 OWNER TO gate;

--
-- Name: wapgate_batch_34; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_34;


ALTER SCHEMA wapgate_batch_34 OWNER TO gate;

--
-- Name: wapgate_batch_35; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_35;


ALTER SCHEMA wapgate_batch_35 OWNER TO gate;

--
-- Name: wapgate_batch_39; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_39;


ALTER SCHEMA wapgate_batch_39 OWNER TO gate;

--
-- Name: wapgate_batch_4; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_4;


ALTER SCHEMA wapgate_batch_4 OWNER TO gate;

--
-- Name: wapgate_batch_40; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_40;


ALTER SCHEMA wapgate_batch_40 OWNER TO gate;

--
-- Name: wapgate_batch_43; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_43;


ALTER SCHEMA wapgate_batch_43 OWNER TO gate;

--
-- Name: wapgate_batch_44; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_44;


ALTER SCHEMA wapgate_batch_44 OWNER TO gate;

--
-- Name: wapgate_batch_48; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_48;


ALTER SCHEMA wapgate_batch_48 OWNER TO gate;

--
-- Name: wapgate_batch_49; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_49;


ALTER SCHEMA wapgate_batch_49 OWNER TO gate;

--
-- Name: wapgate_batch_5; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_5;


ALTER SCHEMA wapgate_batch_5 OWNER TO gate;

--
-- Name: wapgate_batch_50; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_50;


ALTER SCHEMA wapgate_batch_50 OWNER TO gate;

--
-- Name: wapgate_batch_51; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_51;


ALTER SCHEMA wapgate_batch_51 OWNER TO gate;

--
-- Name: wapgate_batch_52; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_52;


ALTER SCHEMA wapgate_batch_52 OWNER TO gate;

--
-- Name: wapgate_batch_53; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_53;


ALTER SCHEMA wapgate_batch_53 OWNER TO gate;

--
-- Name: wapgate_batch_54; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_54;


ALTER SCHEMA wapgate_batch_54 OWNER TO gate;

--
-- Name: wapgate_batch_56; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_56;


ALTER SCHEMA wapgate_batch_56 OWNER TO gate;

--
-- Name: wapgate_batch_57; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_57;


ALTER SCHEMA wapgate_batch_57 OWNER TO gate;

--
-- Name: wapgate_batch_65; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_65;


ALTER SCHEMA wapgate_batch_65 OWNER TO gate;

--
-- Name: wapgate_batch_66; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_66;


ALTER SCHEMA wapgate_batch_66 OWNER TO gate;

--
-- Name: wapgate_batch_67; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_67;


ALTER SCHEMA wapgate_batch_67 OWNER TO gate;

--
-- Name: wapgate_batch_69; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_69;


ALTER SCHEMA wapgate_batch_69 OWNER TO gate;

--
-- Name: wapgate_batch_70; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_70;


ALTER SCHEMA wapgate_batch_70 OWNER TO gate;

--
-- Name: wapgate_batch_71; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_71;


ALTER SCHEMA wapgate_batch_71 OWNER TO gate;

--
-- Name: wapgate_batch_72; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_72;


ALTER SCHEMA wapgate_batch_72 OWNER TO gate;

--
-- Name: wapgate_batch_74; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_74;


ALTER SCHEMA wapgate_batch_74 OWNER TO gate;

--
-- Name: wapgate_batch_75; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_75;


ALTER SCHEMA wapgate_batch_75 OWNER TO gate;

--
-- Name: wapgate_batch_76; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_76;


ALTER SCHEMA wapgate_batch_76 OWNER TO gate;

--
-- Name: wapgate_batch_77; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_77;


ALTER SCHEMA wapgate_batch_77 OWNER TO gate;

--
-- Name: wapgate_batch_78; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_78;


ALTER SCHEMA wapgate_batch_78 OWNER TO gate;

--
-- Name: wapgate_batch_8; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_8;


ALTER SCHEMA wapgate_batch_8 OWNER TO gate;

--
-- Name: wapgate_batch_80; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_80;


ALTER SCHEMA wapgate_batch_80 OWNER TO gate;

--
-- Name: wapgate_batch_81; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_81;


ALTER SCHEMA wapgate_batch_81 OWNER TO gate;

--
-- Name: wapgate_batch_82; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_82;


ALTER SCHEMA wapgate_batch_82 OWNER TO gate;

--
-- Name: wapgate_batch_85; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_85;


ALTER SCHEMA wapgate_batch_85 OWNER TO gate;

--
-- Name: wapgate_batch_86; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_86;


ALTER SCHEMA wapgate_batch_86 OWNER TO gate;

--
-- Name: wapgate_batch_88; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_88;


ALTER SCHEMA wapgate_batch_88 OWNER TO gate;

--
-- Name: wapgate_batch_9; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_9;


ALTER SCHEMA wapgate_batch_9 OWNER TO gate;

--
-- Name: wapgate_batch_91; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_91;


ALTER SCHEMA wapgate_batch_91 OWNER TO gate;

--
-- Name: wapgate_batch_92; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_92;


ALTER SCHEMA wapgate_batch_92 OWNER TO gate;

--
-- Name: wapgate_batch_93; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_93;


ALTER SCHEMA wapgate_batch_93 OWNER TO gate;

--
-- Name: wapgate_batch_94; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_94;


ALTER SCHEMA wapgate_batch_94 OWNER TO gate;

--
-- Name: wapgate_batch_96; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_96;


ALTER SCHEMA wapgate_batch_96 OWNER TO gate;

--
-- Name: wapgate_batch_98; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_98;


ALTER SCHEMA wapgate_batch_98 OWNER TO gate;

--
-- Name: wapgate_batch_99; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_99;


ALTER SCHEMA wapgate_batch_99 OWNER TO gate;

--
-- Name: wapgate_writer_92; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_writer_92;


ALTER SCHEMA wapgate_writer_92 OWNER TO gate;

--
-- Name: wapgate_writer_93; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_writer_93;


ALTER SCHEMA wapgate_writer_93 OWNER TO gate;

--
-- Name: wapgate_writer_94; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_writer_94;


ALTER SCHEMA wapgate_writer_94 OWNER TO gate;

--
-- Name: code; Type: DOMAIN; Schema: append; Owner: gate
--

CREATE DOMAIN append.code AS character varying(8)
	CONSTRAINT code_check CHECK (((VALUE)::text <> ''::text));


ALTER DOMAIN append.code OWNER TO gate;

--
-- Name: mood; Type: TYPE; Schema: append; Owner: gate
--

CREATE TYPE append.mood AS ENUM (
    'low',
    'high'
);


ALTER TYPE append.mood OWNER TO gate;

--
-- Name: code; Type: DOMAIN; Schema: append_with_trigger; Owner: gate
--

CREATE DOMAIN append_with_trigger.code AS character varying(8)
	CONSTRAINT code_check CHECK (((VALUE)::text <> ''::text));


ALTER DOMAIN append_with_trigger.code OWNER TO gate;

--
-- Name: mood; Type: TYPE; Schema: append_with_trigger; Owner: gate
--

CREATE TYPE append_with_trigger.mood AS ENUM (
    'low',
    'high'
);


ALTER TYPE append_with_trigger.mood OWNER TO gate;

--
-- Name: code; Type: DOMAIN; Schema: replace_by_copy; Owner: gate
--

CREATE DOMAIN replace_by_copy.code AS character varying(8)
	CONSTRAINT code_check CHECK (((VALUE)::text <> ''::text));


ALTER DOMAIN replace_by_copy.code OWNER TO gate;

--
-- Name: mood; Type: TYPE; Schema: replace_by_copy; Owner: gate
--

CREATE TYPE replace_by_copy.mood AS ENUM (
    'low',
    'high'
);


ALTER TYPE replace_by_copy.mood OWNER TO gate;

--
-- Name: code; Type: DOMAIN; Schema: replace_partitions; Owner: gate
--

CREATE DOMAIN replace_partitions.code AS character varying(8)
	CONSTRAINT code_check CHECK (((VALUE)::text <> ''::text));


ALTER DOMAIN replace_partitions.code OWNER TO gate;

--
-- Name: mood; Type: TYPE; Schema: replace_partitions; Owner: gate
--

CREATE TYPE replace_partitions.mood AS ENUM (
    'low',
    'high'
);


ALTER TYPE replace_partitions.mood OWNER TO gate;

--
-- Name: code; Type: DOMAIN; Schema: replace_with_trigger; Owner: gate
--

CREATE DOMAIN replace_with_trigger.code AS character varying(8)
	CONSTRAINT code_check CHECK (((VALUE)::text <> ''::text));


ALTER DOMAIN replace_with_trigger.code OWNER TO gate;

--
-- Name: mood; Type: TYPE; Schema: replace_with_trigger; Owner: gate
--

CREATE TYPE replace_with_trigger.mood AS ENUM (
    'low',
    'high'
);


ALTER TYPE replace_with_trigger.mood OWNER TO gate;

--
-- Name: code; Type: DOMAIN; Schema: swap_by_authorship; Owner: gate
--

CREATE DOMAIN swap_by_authorship.code AS character varying(8)
	CONSTRAINT code_check CHECK (((VALUE)::text <> ''::text));


ALTER DOMAIN swap_by_authorship.code OWNER TO gate;

--
-- Name: mood; Type: TYPE; Schema: swap_by_authorship; Owner: gate
--

CREATE TYPE swap_by_authorship.mood AS ENUM (
    'low',
    'high'
);


ALTER TYPE swap_by_authorship.mood OWNER TO gate;

--
-- Name: code; Type: DOMAIN; Schema: swap_by_hash; Owner: gate
--

CREATE DOMAIN swap_by_hash.code AS character varying(8)
	CONSTRAINT code_check CHECK (((VALUE)::text <> ''::text));


ALTER DOMAIN swap_by_hash.code OWNER TO gate;

--
-- Name: mood; Type: TYPE; Schema: swap_by_hash; Owner: gate
--

CREATE TYPE swap_by_hash.mood AS ENUM (
    'low',
    'high'
);


ALTER TYPE swap_by_hash.mood OWNER TO gate;

--
-- Name: code; Type: DOMAIN; Schema: upsert; Owner: gate
--

CREATE DOMAIN upsert.code AS character varying(8)
	CONSTRAINT code_check CHECK (((VALUE)::text <> ''::text));


ALTER DOMAIN upsert.code OWNER TO gate;

--
-- Name: mood; Type: TYPE; Schema: upsert; Owner: gate
--

CREATE TYPE upsert.mood AS ENUM (
    'low',
    'high'
);


ALTER TYPE upsert.mood OWNER TO gate;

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
-- Name: stamp(); Type: FUNCTION; Schema: append_with_trigger; Owner: gate
--

CREATE FUNCTION append_with_trigger.stamp() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    BEGIN
      NEW.note := concat(NEW.note, ' (stamped)');
      RETURN NEW;
    END $$;


ALTER FUNCTION append_with_trigger.stamp() OWNER TO gate;

--
-- Name: stamp(); Type: FUNCTION; Schema: replace_with_trigger; Owner: gate
--

CREATE FUNCTION replace_with_trigger.stamp() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
    BEGIN
      NEW.note := concat(NEW.note, ' (stamped)');
      RETURN NEW;
    END $$;


ALTER FUNCTION replace_with_trigger.stamp() OWNER TO gate;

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

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: t; Type: TABLE; Schema: append; Owner: gate
--

CREATE TABLE append.t (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code append.code,
    mood append.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
);


ALTER TABLE append.t OWNER TO gate;

--
-- Name: recent; Type: VIEW; Schema: append; Owner: gate
--

CREATE VIEW append.recent AS
 SELECT t.id,
    t.round
   FROM append.t;


ALTER TABLE append.recent OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: append_with_trigger; Owner: gate
--

CREATE TABLE append_with_trigger.t (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code append_with_trigger.code,
    mood append_with_trigger.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
);


ALTER TABLE append_with_trigger.t OWNER TO gate;

--
-- Name: recent; Type: VIEW; Schema: append_with_trigger; Owner: gate
--

CREATE VIEW append_with_trigger.recent AS
 SELECT t.id,
    t.round
   FROM append_with_trigger.t;


ALTER TABLE append_with_trigger.recent OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: events; Owner: gate
--

CREATE TABLE events.t (
    id integer
);


ALTER TABLE events.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: expiring; Owner: gate
--

CREATE TABLE expiring.t (
    id integer,
    region text,
    amount integer
);


ALTER TABLE expiring.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: marts; Owner: gate
--

CREATE TABLE marts.t (
    id integer
);


ALTER TABLE marts.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: orders; Owner: gate
--

CREATE TABLE orders.t (
    id integer,
    region text,
    amount numeric(8,2),
    CONSTRAINT t_amount_check CHECK ((amount <> (13)::numeric))
);


ALTER TABLE orders.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: outdated; Owner: gate
--

CREATE TABLE outdated.t (
    id integer
);


ALTER TABLE outdated.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: payments; Owner: gate
--

CREATE TABLE payments.t (
    id integer,
    amount numeric(8,2)
);


ALTER TABLE payments.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: regions; Owner: gate
--

CREATE TABLE regions.t (
    id integer,
    region text,
    amount integer
);


ALTER TABLE regions.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: replace_by_copy; Owner: gate
--

CREATE TABLE replace_by_copy.t (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_by_copy.code,
    mood replace_by_copy.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
);


ALTER TABLE replace_by_copy.t OWNER TO gate;

--
-- Name: recent; Type: VIEW; Schema: replace_by_copy; Owner: gate
--

CREATE VIEW replace_by_copy.recent AS
 SELECT t.id,
    t.round
   FROM replace_by_copy.t;


ALTER TABLE replace_by_copy.recent OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: replace_partitions; Owner: gate
--

CREATE TABLE replace_partitions.t (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_partitions.code,
    mood replace_partitions.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
);


ALTER TABLE replace_partitions.t OWNER TO gate;

--
-- Name: recent; Type: VIEW; Schema: replace_partitions; Owner: gate
--

CREATE VIEW replace_partitions.recent AS
 SELECT t.id,
    t.round
   FROM replace_partitions.t;


ALTER TABLE replace_partitions.recent OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: replace_with_trigger; Owner: gate
--

CREATE TABLE replace_with_trigger.t (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_with_trigger.code,
    mood replace_with_trigger.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
);


ALTER TABLE replace_with_trigger.t OWNER TO gate;

--
-- Name: recent; Type: VIEW; Schema: replace_with_trigger; Owner: gate
--

CREATE VIEW replace_with_trigger.recent AS
 SELECT t.id,
    t.round
   FROM replace_with_trigger.t;


ALTER TABLE replace_with_trigger.recent OWNER TO gate;

--
-- Name: children; Type: TABLE; Schema: shop; Owner: gate
--

CREATE TABLE shop.children (
    id integer,
    parent integer
);


ALTER TABLE shop.children OWNER TO gate;

--
-- Name: parents; Type: TABLE; Schema: shop; Owner: gate
--

CREATE TABLE shop.parents (
    id integer NOT NULL
);


ALTER TABLE shop.parents OWNER TO gate;

--
-- Name: parents_id_seq; Type: SEQUENCE; Schema: shop; Owner: gate
--

CREATE SEQUENCE shop.parents_id_seq
    AS integer
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;


ALTER TABLE shop.parents_id_seq OWNER TO gate;

--
-- Name: parents_id_seq; Type: SEQUENCE OWNED BY; Schema: shop; Owner: gate
--

ALTER SEQUENCE shop.parents_id_seq OWNED BY shop.parents.id;


--
-- Name: t; Type: TABLE; Schema: swap_by_authorship; Owner: gate
--

CREATE TABLE swap_by_authorship.t (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code swap_by_authorship.code,
    mood swap_by_authorship.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
);


ALTER TABLE swap_by_authorship.t OWNER TO gate;

--
-- Name: recent; Type: VIEW; Schema: swap_by_authorship; Owner: gate
--

CREATE VIEW swap_by_authorship.recent AS
 SELECT t.id,
    t.round
   FROM swap_by_authorship.t;


ALTER TABLE swap_by_authorship.recent OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: swap_by_hash; Owner: gate
--

CREATE TABLE swap_by_hash.t (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code swap_by_hash.code,
    mood swap_by_hash.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
);


ALTER TABLE swap_by_hash.t OWNER TO gate;

--
-- Name: recent; Type: VIEW; Schema: swap_by_hash; Owner: gate
--

CREATE VIEW swap_by_hash.recent AS
 SELECT t.id,
    t.round
   FROM swap_by_hash.t;


ALTER TABLE swap_by_hash.recent OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: ticks; Owner: gate
--

CREATE TABLE ticks.t (
    id integer
);


ALTER TABLE ticks.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: upsert; Owner: gate
--

CREATE TABLE upsert.t (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code upsert.code,
    mood upsert.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
);


ALTER TABLE upsert.t OWNER TO gate;

--
-- Name: recent; Type: VIEW; Schema: upsert; Owner: gate
--

CREATE VIEW upsert.recent AS
 SELECT t.id,
    t.round
   FROM upsert.t;


ALTER TABLE upsert.recent OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: visits; Owner: gate
--

CREATE TABLE visits.t (
    region text,
    season date,
    seconds integer
);


ALTER TABLE visits.t OWNER TO gate;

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
-- Name: wapgate_b10_t1; Type: TABLE; Schema: wapgate_batch_10; Owner: gate
--

CREATE TABLE wapgate_batch_10.wapgate_b10_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code append_with_trigger.code,
    mood append_with_trigger.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_10.wapgate_b10_t1 OWNER TO gate;

--
-- Name: wapgate_b13_t1_added; Type: TABLE; Schema: wapgate_batch_13; Owner: gate
--

CREATE TABLE wapgate_batch_13.wapgate_b13_t1_added (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code upsert.code,
    mood upsert.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_13.wapgate_b13_t1_added OWNER TO gate;

--
-- Name: wapgate_b13_t1_removed; Type: TABLE; Schema: wapgate_batch_13; Owner: gate
--

CREATE TABLE wapgate_batch_13.wapgate_b13_t1_removed (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code upsert.code,
    mood upsert.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_13.wapgate_b13_t1_removed OWNER TO gate;

--
-- Name: wapgate_b14_t1_added; Type: TABLE; Schema: wapgate_batch_14; Owner: gate
--

CREATE TABLE wapgate_batch_14.wapgate_b14_t1_added (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code upsert.code,
    mood upsert.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_14.wapgate_b14_t1_added OWNER TO gate;

--
-- Name: wapgate_b14_t1_removed; Type: TABLE; Schema: wapgate_batch_14; Owner: gate
--

CREATE TABLE wapgate_batch_14.wapgate_b14_t1_removed (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code upsert.code,
    mood upsert.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_14.wapgate_b14_t1_removed OWNER TO gate;

--
-- Name: wapgate_b15_t1; Type: TABLE; Schema: wapgate_batch_15; Owner: gate
--

CREATE TABLE wapgate_batch_15.wapgate_b15_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code upsert.code,
    mood upsert.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_15.wapgate_b15_t1 OWNER TO gate;

--
-- Name: wapgate_b18_t1_removed; Type: TABLE; Schema: wapgate_batch_18; Owner: gate
--

CREATE TABLE wapgate_batch_18.wapgate_b18_t1_removed (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_by_copy.code,
    mood replace_by_copy.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_18.wapgate_b18_t1_removed OWNER TO gate;

--
-- Name: wapgate_b19_t1_removed; Type: TABLE; Schema: wapgate_batch_19; Owner: gate
--

CREATE TABLE wapgate_batch_19.wapgate_b19_t1_removed (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_by_copy.code,
    mood replace_by_copy.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_19.wapgate_b19_t1_removed OWNER TO gate;

--
-- Name: wapgate_b20_t1; Type: TABLE; Schema: wapgate_batch_20; Owner: gate
--

CREATE TABLE wapgate_batch_20.wapgate_b20_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_by_copy.code,
    mood replace_by_copy.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_20.wapgate_b20_t1 OWNER TO gate;

--
-- Name: wapgate_b23_t1_removed; Type: TABLE; Schema: wapgate_batch_23; Owner: gate
--

CREATE TABLE wapgate_batch_23.wapgate_b23_t1_removed (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_with_trigger.code,
    mood replace_with_trigger.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_23.wapgate_b23_t1_removed OWNER TO gate;

--
-- Name: wapgate_b24_t1_removed; Type: TABLE; Schema: wapgate_batch_24; Owner: gate
--

CREATE TABLE wapgate_batch_24.wapgate_b24_t1_removed (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_with_trigger.code,
    mood replace_with_trigger.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_24.wapgate_b24_t1_removed OWNER TO gate;

--
-- Name: wapgate_b25_t1; Type: TABLE; Schema: wapgate_batch_25; Owner: gate
--

CREATE TABLE wapgate_batch_25.wapgate_b25_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_with_trigger.code,
    mood replace_with_trigger.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_25.wapgate_b25_t1 OWNER TO gate;

--
-- Name: wapgate_b28_t1_partitions; Type: TABLE; Schema: wapgate_batch_28; Owner: gate
--

CREATE TABLE wapgate_batch_28.wapgate_b28_t1_partitions (
    shard text
);


ALTER TABLE wapgate_batch_28.wapgate_b28_t1_partitions OWNER TO gate;

--
-- Name: wapgate_b28_t1_removed; Type: TABLE; Schema: wapgate_batch_28; Owner: gate
--

CREATE TABLE wapgate_batch_28.wapgate_b28_t1_removed (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_partitions.code,
    mood replace_partitions.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_28.wapgate_b28_t1_removed OWNER TO gate;

--
-- Name: wapgate_b29_t1_partitions; Type: TABLE; Schema: wapgate_batch_29; Owner: gate
--

CREATE TABLE wapgate_batch_29.wapgate_b29_t1_partitions (
    shard text
);


ALTER TABLE wapgate_batch_29.wapgate_b29_t1_partitions OWNER TO gate;

--
-- Name: wapgate_b29_t1_removed; Type: TABLE; Schema: wapgate_batch_29; Owner: gate
--

CREATE TABLE wapgate_batch_29.wapgate_b29_t1_removed (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_partitions.code,
    mood replace_partitions.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_29.wapgate_b29_t1_removed OWNER TO gate;

--
-- Name: wapgate_b3_t1; Type: TABLE; Schema: wapgate_batch_3; Owner: gate
--

CREATE TABLE wapgate_batch_3.wapgate_b3_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code append.code,
    mood append.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_3.wapgate_b3_t1 OWNER TO gate;

--
-- Name: wapgate_b30_t1; Type: TABLE; Schema: wapgate_batch_30; Owner: gate
--

CREATE TABLE wapgate_batch_30.wapgate_b30_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code replace_partitions.code,
    mood replace_partitions.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_30.wapgate_b30_t1 OWNER TO gate;

--
-- Name: wapgate_b33_t1_removed; Type: TABLE; Schema: wapgate_batch_33; Owner: gate
--

CREATE TABLE wapgate_batch_33.wapgate_b33_t1_removed (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code swap_by_hash.code,
    mood swap_by_hash.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_33.wapgate_b33_t1_removed OWNER TO gate;

--
-- Name: wapgate_b34_t1_removed; Type: TABLE; Schema: wapgate_batch_34; Owner: gate
--

CREATE TABLE wapgate_batch_34.wapgate_b34_t1_removed (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code swap_by_hash.code,
    mood swap_by_hash.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_34.wapgate_b34_t1_removed OWNER TO gate;

--
-- Name: wapgate_b35_t1; Type: TABLE; Schema: wapgate_batch_35; Owner: gate
--

CREATE TABLE wapgate_batch_35.wapgate_b35_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code swap_by_hash.code,
    mood swap_by_hash.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_35.wapgate_b35_t1 OWNER TO gate;

--
-- Name: wapgate_b39_t1_removed; Type: TABLE; Schema: wapgate_batch_39; Owner: gate
--

CREATE TABLE wapgate_batch_39.wapgate_b39_t1_removed (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code swap_by_authorship.code,
    mood swap_by_authorship.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_39.wapgate_b39_t1_removed OWNER TO gate;

--
-- Name: wapgate_b4_t1; Type: TABLE; Schema: wapgate_batch_4; Owner: gate
--

CREATE TABLE wapgate_batch_4.wapgate_b4_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code append.code,
    mood append.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_4.wapgate_b4_t1 OWNER TO gate;

--
-- Name: wapgate_b40_t1; Type: TABLE; Schema: wapgate_batch_40; Owner: gate
--

CREATE TABLE wapgate_batch_40.wapgate_b40_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code swap_by_authorship.code,
    mood swap_by_authorship.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_40.wapgate_b40_t1 OWNER TO gate;

--
-- Name: wapgate_b43_t1_sound; Type: TABLE; Schema: wapgate_batch_43; Owner: gate
--

CREATE TABLE wapgate_batch_43.wapgate_b43_t1_sound (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_43.wapgate_b43_t1_sound OWNER TO gate;

--
-- Name: wapgate_b44_t1; Type: TABLE; Schema: wapgate_batch_44; Owner: gate
--

CREATE TABLE wapgate_batch_44.wapgate_b44_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_44.wapgate_b44_t1 OWNER TO gate;

--
-- Name: wapgate_b48_t1; Type: TABLE; Schema: wapgate_batch_48; Owner: gate
--

CREATE TABLE wapgate_batch_48.wapgate_b48_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_48.wapgate_b48_t1 OWNER TO gate;

--
-- Name: wapgate_b49_t1; Type: TABLE; Schema: wapgate_batch_49; Owner: gate
--

CREATE TABLE wapgate_batch_49.wapgate_b49_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_49.wapgate_b49_t1 OWNER TO gate;

--
-- Name: wapgate_b5_t1; Type: TABLE; Schema: wapgate_batch_5; Owner: gate
--

CREATE TABLE wapgate_batch_5.wapgate_b5_t1 (
    id bigint,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code append.code,
    mood append.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint GENERATED ALWAYS AS ((2 * id)) STORED
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_5.wapgate_b5_t1 OWNER TO gate;

--
-- Name: wapgate_b50_t1; Type: TABLE; Schema: wapgate_batch_50; Owner: gate
--

CREATE TABLE wapgate_batch_50.wapgate_b50_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_50.wapgate_b50_t1 OWNER TO gate;

--
-- Name: wapgate_b51_t1; Type: TABLE; Schema: wapgate_batch_51; Owner: gate
--

CREATE TABLE wapgate_batch_51.wapgate_b51_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_51.wapgate_b51_t1 OWNER TO gate;

--
-- Name: wapgate_b51_t1_sound; Type: TABLE; Schema: wapgate_batch_51; Owner: gate
--

CREATE TABLE wapgate_batch_51.wapgate_b51_t1_sound (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_51.wapgate_b51_t1_sound OWNER TO gate;

--
-- Name: wapgate_b52_t1; Type: TABLE; Schema: wapgate_batch_52; Owner: gate
--

CREATE TABLE wapgate_batch_52.wapgate_b52_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_52.wapgate_b52_t1 OWNER TO gate;

--
-- Name: wapgate_b53_t1; Type: TABLE; Schema: wapgate_batch_53; Owner: gate
--

CREATE TABLE wapgate_batch_53.wapgate_b53_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_53.wapgate_b53_t1 OWNER TO gate;

--
-- Name: wapgate_b54_t1; Type: TABLE; Schema: wapgate_batch_54; Owner: gate
--

CREATE TABLE wapgate_batch_54.wapgate_b54_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_54.wapgate_b54_t1 OWNER TO gate;

--
-- Name: wapgate_b56_t1; Type: TABLE; Schema: wapgate_batch_56; Owner: gate
--

CREATE TABLE wapgate_batch_56.wapgate_b56_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_56.wapgate_b56_t1 OWNER TO gate;

--
-- Name: wapgate_b57_t1; Type: TABLE; Schema: wapgate_batch_57; Owner: gate
--

CREATE TABLE wapgate_batch_57.wapgate_b57_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_57.wapgate_b57_t1 OWNER TO gate;

--
-- Name: wapgate_b65_t1; Type: TABLE; Schema: wapgate_batch_65; Owner: gate
--

CREATE TABLE wapgate_batch_65.wapgate_b65_t1 (
    region text,
    season date,
    seconds integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_65.wapgate_b65_t1 OWNER TO gate;

--
-- Name: wapgate_b66_t1; Type: TABLE; Schema: wapgate_batch_66; Owner: gate
--

CREATE TABLE wapgate_batch_66.wapgate_b66_t1 (
    region text,
    season date,
    seconds integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_66.wapgate_b66_t1 OWNER TO gate;

--
-- Name: wapgate_b67_t1; Type: TABLE; Schema: wapgate_batch_67; Owner: gate
--

CREATE TABLE wapgate_batch_67.wapgate_b67_t1 (
    region text,
    season date,
    seconds integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_67.wapgate_b67_t1 OWNER TO gate;

--
-- Name: wapgate_b69_t1; Type: TABLE; Schema: wapgate_batch_69; Owner: gate
--

CREATE TABLE wapgate_batch_69.wapgate_b69_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_69.wapgate_b69_t1 OWNER TO gate;

--
-- Name: wapgate_b70_t1; Type: TABLE; Schema: wapgate_batch_70; Owner: gate
--

CREATE TABLE wapgate_batch_70.wapgate_b70_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_70.wapgate_b70_t1 OWNER TO gate;

--
-- Name: wapgate_b71_t1_partitions; Type: TABLE; Schema: wapgate_batch_71; Owner: gate
--

CREATE TABLE wapgate_batch_71.wapgate_b71_t1_partitions (
    region text
);


ALTER TABLE wapgate_batch_71.wapgate_b71_t1_partitions OWNER TO gate;

--
-- Name: wapgate_b71_t1_removed; Type: TABLE; Schema: wapgate_batch_71; Owner: gate
--

CREATE TABLE wapgate_batch_71.wapgate_b71_t1_removed (
    id integer,
    region text,
    amount integer
);


ALTER TABLE wapgate_batch_71.wapgate_b71_t1_removed OWNER TO gate;

--
-- Name: wapgate_b72_t1; Type: TABLE; Schema: wapgate_batch_72; Owner: gate
--

CREATE TABLE wapgate_batch_72.wapgate_b72_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_72.wapgate_b72_t1 OWNER TO gate;

--
-- Name: wapgate_b74_t1_sound; Type: TABLE; Schema: wapgate_batch_74; Owner: gate
--

CREATE TABLE wapgate_batch_74.wapgate_b74_t1_sound (
    id integer,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_74.wapgate_b74_t1_sound OWNER TO gate;

--
-- Name: wapgate_b75_t1; Type: TABLE; Schema: wapgate_batch_75; Owner: gate
--

CREATE TABLE wapgate_batch_75.wapgate_b75_t1 (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_75.wapgate_b75_t1 OWNER TO gate;

--
-- Name: wapgate_b75_t1_made; Type: TABLE; Schema: wapgate_batch_75; Owner: gate
--

CREATE TABLE wapgate_batch_75.wapgate_b75_t1_made (
    id integer,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_75.wapgate_b75_t1_made OWNER TO gate;

--
-- Name: wapgate_b75_t1_sound; Type: TABLE; Schema: wapgate_batch_75; Owner: gate
--

CREATE TABLE wapgate_batch_75.wapgate_b75_t1_sound (
    id integer,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_75.wapgate_b75_t1_sound OWNER TO gate;

--
-- Name: wapgate_b75_t1_sound_input; Type: TABLE; Schema: wapgate_batch_75; Owner: gate
--

CREATE TABLE wapgate_batch_75.wapgate_b75_t1_sound_input (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_75.wapgate_b75_t1_sound_input OWNER TO gate;

--
-- Name: wapgate_b76_t1; Type: TABLE; Schema: wapgate_batch_76; Owner: gate
--

CREATE TABLE wapgate_batch_76.wapgate_b76_t1 (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_76.wapgate_b76_t1 OWNER TO gate;

--
-- Name: wapgate_b76_t1_made; Type: TABLE; Schema: wapgate_batch_76; Owner: gate
--

CREATE TABLE wapgate_batch_76.wapgate_b76_t1_made (
    id integer,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_76.wapgate_b76_t1_made OWNER TO gate;

--
-- Name: wapgate_b77_t1; Type: TABLE; Schema: wapgate_batch_77; Owner: gate
--

CREATE TABLE wapgate_batch_77.wapgate_b77_t1 (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_77.wapgate_b77_t1 OWNER TO gate;

--
-- Name: wapgate_b78_t1; Type: TABLE; Schema: wapgate_batch_78; Owner: gate
--

CREATE TABLE wapgate_batch_78.wapgate_b78_t1 (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_78.wapgate_b78_t1 OWNER TO gate;

--
-- Name: wapgate_b8_t1_added; Type: TABLE; Schema: wapgate_batch_8; Owner: gate
--

CREATE TABLE wapgate_batch_8.wapgate_b8_t1_added (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code append_with_trigger.code,
    mood append_with_trigger.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_8.wapgate_b8_t1_added OWNER TO gate;

--
-- Name: wapgate_b80_t1_removed; Type: TABLE; Schema: wapgate_batch_80; Owner: gate
--

CREATE TABLE wapgate_batch_80.wapgate_b80_t1_removed (
    id integer,
    parent integer
);


ALTER TABLE wapgate_batch_80.wapgate_b80_t1_removed OWNER TO gate;

--
-- Name: wapgate_b80_t2_removed; Type: TABLE; Schema: wapgate_batch_80; Owner: gate
--

CREATE TABLE wapgate_batch_80.wapgate_b80_t2_removed (
    id integer
);


ALTER TABLE wapgate_batch_80.wapgate_b80_t2_removed OWNER TO gate;

--
-- Name: wapgate_b81_t1_removed; Type: TABLE; Schema: wapgate_batch_81; Owner: gate
--

CREATE TABLE wapgate_batch_81.wapgate_b81_t1_removed (
    id integer,
    parent integer
);


ALTER TABLE wapgate_batch_81.wapgate_b81_t1_removed OWNER TO gate;

--
-- Name: wapgate_b81_t2_removed; Type: TABLE; Schema: wapgate_batch_81; Owner: gate
--

CREATE TABLE wapgate_batch_81.wapgate_b81_t2_removed (
    id integer
);


ALTER TABLE wapgate_batch_81.wapgate_b81_t2_removed OWNER TO gate;

--
-- Name: wapgate_b82_t1; Type: TABLE; Schema: wapgate_batch_82; Owner: gate
--

CREATE TABLE wapgate_batch_82.wapgate_b82_t1 (
    id integer,
    parent integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_82.wapgate_b82_t1 OWNER TO gate;

--
-- Name: wapgate_b82_t2; Type: TABLE; Schema: wapgate_batch_82; Owner: gate
--

CREATE TABLE wapgate_batch_82.wapgate_b82_t2 (
    id integer DEFAULT nextval(('shop.parents_id_seq'::text)::regclass)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_82.wapgate_b82_t2 OWNER TO gate;

--
-- Name: wapgate_b85_t1; Type: TABLE; Schema: wapgate_batch_85; Owner: gate
--

CREATE TABLE wapgate_batch_85.wapgate_b85_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_85.wapgate_b85_t1 OWNER TO gate;

--
-- Name: wapgate_b86_t1; Type: TABLE; Schema: wapgate_batch_86; Owner: gate
--

CREATE TABLE wapgate_batch_86.wapgate_b86_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_86.wapgate_b86_t1 OWNER TO gate;

--
-- Name: wapgate_b88_t1; Type: TABLE; Schema: wapgate_batch_88; Owner: gate
--

CREATE TABLE wapgate_batch_88.wapgate_b88_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_88.wapgate_b88_t1 OWNER TO gate;

--
-- Name: wapgate_b9_t1_added; Type: TABLE; Schema: wapgate_batch_9; Owner: gate
--

CREATE TABLE wapgate_batch_9.wapgate_b9_t1_added (
    id bigint NOT NULL,
    shard text,
    round integer,
    small smallint,
    amount numeric(12,2),
    exact numeric,
    ratio double precision,
    rough real,
    flag boolean,
    note text,
    sorted text COLLATE pg_catalog."C",
    padded character(3),
    code append_with_trigger.code,
    mood append_with_trigger.mood,
    day date,
    instant timestamp with time zone,
    wall timestamp without time zone,
    clock time without time zone,
    span interval,
    uid uuid,
    blob bytea,
    doc jsonb,
    raw json,
    tags text[],
    counts integer[],
    address inet,
    slots int4range,
    price money,
    place point,
    twice bigint
);


ALTER TABLE wapgate_batch_9.wapgate_b9_t1_added OWNER TO gate;

--
-- Name: wapgate_b91_t1; Type: TABLE; Schema: wapgate_batch_91; Owner: gate
--

CREATE TABLE wapgate_batch_91.wapgate_b91_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_91.wapgate_b91_t1 OWNER TO gate;

--
-- Name: wapgate_b92_t1; Type: TABLE; Schema: wapgate_batch_92; Owner: gate
--

CREATE TABLE wapgate_batch_92.wapgate_b92_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_92.wapgate_b92_t1 OWNER TO gate;

--
-- Name: wapgate_b93_t1; Type: TABLE; Schema: wapgate_batch_93; Owner: gate
--

CREATE TABLE wapgate_batch_93.wapgate_b93_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_93.wapgate_b93_t1 OWNER TO gate;

--
-- Name: wapgate_b94_t1; Type: TABLE; Schema: wapgate_batch_94; Owner: gate
--

CREATE TABLE wapgate_batch_94.wapgate_b94_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_94.wapgate_b94_t1 OWNER TO gate;

--
-- Name: wapgate_b96_t1; Type: TABLE; Schema: wapgate_batch_96; Owner: gate
--

CREATE TABLE wapgate_batch_96.wapgate_b96_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_96.wapgate_b96_t1 OWNER TO gate;

--
-- Name: wapgate_b98_t1; Type: TABLE; Schema: wapgate_batch_98; Owner: gate
--

CREATE TABLE wapgate_batch_98.wapgate_b98_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_98.wapgate_b98_t1 OWNER TO gate;

--
-- Name: wapgate_b98_t1_sound; Type: TABLE; Schema: wapgate_batch_98; Owner: gate
--

CREATE TABLE wapgate_batch_98.wapgate_b98_t1_sound (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_98.wapgate_b98_t1_sound OWNER TO gate;

--
-- Name: wapgate_b99_t1; Type: TABLE; Schema: wapgate_batch_99; Owner: gate
--

CREATE TABLE wapgate_batch_99.wapgate_b99_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_99.wapgate_b99_t1 OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: wapgate_writer_92; Owner: transformer
--

CREATE TABLE wapgate_writer_92.t (
    id integer
);


ALTER TABLE wapgate_writer_92.t OWNER TO transformer;

--
-- Name: t; Type: TABLE; Schema: wapgate_writer_93; Owner: transformer
--

CREATE TABLE wapgate_writer_93.t (
    id integer
);


ALTER TABLE wapgate_writer_93.t OWNER TO transformer;

--
-- Name: t; Type: TABLE; Schema: wapgate_writer_94; Owner: transformer
--

CREATE TABLE wapgate_writer_94.t (
    id integer
);


ALTER TABLE wapgate_writer_94.t OWNER TO transformer;

--
-- Name: parents id; Type: DEFAULT; Schema: shop; Owner: gate
--

ALTER TABLE ONLY shop.parents ALTER COLUMN id SET DEFAULT nextval('shop.parents_id_seq'::regclass);


--
-- Data for Name: t; Type: TABLE DATA; Schema: append; Owner: gate
--

COPY append.t (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
5	kept	0	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
9	\N	1	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
11	kept	1	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
10	changed	1	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
12	\N	1	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
13	changed	2	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
15	\N	2	\N	0.00	NaN	\N	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
17	kept	2	0	9999999999.99	\N	0	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
14	kept	2	0	-0.01	1.500	-Infinity	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
16	changed	2	-32768	\N	-12345678901234567890.123456789	NaN	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
18	\N	2	\N	-0.01	1.500	0.1	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: append_with_trigger; Owner: gate
--

COPY append_with_trigger.t (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
5	kept	0	\N	0.00	NaN	0.1	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
9	\N	1	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
11	kept	1	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
10	changed	1	\N	9999999999.99	\N	-Infinity	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
12	\N	1	0	0.00	NaN	NaN	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
13	changed	2	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
15	\N	2	\N	0.00	NaN	\N	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
17	kept	2	0	9999999999.99	\N	0	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
14	kept	2	0	-0.01	1.500	-Infinity	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
16	changed	2	-32768	\N	-12345678901234567890.123456789	NaN	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
18	\N	2	\N	-0.01	1.500	0.1	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: events; Owner: gate
--

COPY events.t (id) FROM stdin;
1
-2
3
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: expiring; Owner: gate
--

COPY expiring.t (id, region, amount) FROM stdin;
1	north	1
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: marts; Owner: gate
--

COPY marts.t (id) FROM stdin;
1
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: orders; Owner: gate
--

COPY orders.t (id, region, amount) FROM stdin;
1	north	1.00
4	Lemuria	4.00
10	north	-1.00
40	north	1.00
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: outdated; Owner: gate
--

COPY outdated.t (id) FROM stdin;
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: payments; Owner: gate
--

COPY payments.t (id, amount) FROM stdin;
1	1.50
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: regions; Owner: gate
--

COPY regions.t (id, region, amount) FROM stdin;
5	Atlantis	1
6	Atlantis	1
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: replace_by_copy; Owner: gate
--

COPY replace_by_copy.t (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
5	kept	2	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
7	changed	2	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
9	\N	2	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	\N	2	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	2	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
10	changed	2	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: replace_partitions; Owner: gate
--

COPY replace_partitions.t (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
5	kept	0	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
6	\N	2	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
9	\N	2	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
7	changed	2	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
10	changed	2	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: replace_with_trigger; Owner: gate
--

COPY replace_with_trigger.t (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
5	kept	2	0	9999999999.99	\N	\N	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
7	changed	2	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
9	\N	2	\N	9999999999.99	\N	-Infinity	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	\N	2	\N	-0.01	1.500	NaN	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	2	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
10	changed	2	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
\.


--
-- Data for Name: children; Type: TABLE DATA; Schema: shop; Owner: gate
--

COPY shop.children (id, parent) FROM stdin;
20	2
\.


--
-- Data for Name: parents; Type: TABLE DATA; Schema: shop; Owner: gate
--

COPY shop.parents (id) FROM stdin;
2
3
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: swap_by_authorship; Owner: gate
--

COPY swap_by_authorship.t (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
5	kept	2	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
7	changed	2	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
9	\N	2	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	\N	2	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	2	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
10	changed	2	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: swap_by_hash; Owner: gate
--

COPY swap_by_hash.t (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
5	kept	2	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
7	changed	2	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
9	\N	2	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
6	\N	2	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	2	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
10	changed	2	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: ticks; Owner: gate
--

COPY ticks.t (id) FROM stdin;
1
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: upsert; Owner: gate
--

COPY upsert.t (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
5	kept	2	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
7	changed	2	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
6	\N	2	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	2	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	2	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	2	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: visits; Owner: gate
--

COPY visits.t (region, season, seconds) FROM stdin;
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
\N	2024-01-01	7
\N	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
\N	2024-01-01	7
\N	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
\N	2024-01-01	7
\N	2024-01-01	7
\.


--
-- Data for Name: audits; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.audits (batch, number, dataset, audited_at, record) FROM stdin;
2	1	append	2026-12-26 11:57:33.49175+00	\\x0ab501080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122260a017410061806321d776170676174655f62617463685f322e776170676174655f62325f74313001420c08add7bed90610f084beea014a0410f0be4e5203616e6112c7030a0174120d776170676174655f62325f7431220d776170676174655f62325f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
3	1	append	2026-12-26 11:57:33.568569+00	\\x0ab701080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122260a017410061806321d776170676174655f62617463685f332e776170676174655f62335f743130013801420c08add7bed90610a8d98e8f024a04109882505203616e6112c7030a0174120d776170676174655f62335f7431220d776170676174655f62335f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
4	1	append	2026-12-26 11:57:33.636251+00	\\x0ab701080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122260a017410061806321d776170676174655f62617463685f342e776170676174655f62345f743130013802420c08add7bed90610f8d6b1af024a04108081535203616e6112c7030a0174120d776170676174655f62345f7431220d776170676174655f62345f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
5	1	append	2026-12-26 11:57:33.697199+00	\\x0ab801080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122260a017410061806321d776170676174655f62617463685f352e776170676174655f62355f743130013803420c08add7bed9061098d3b9cc024a051098a3c2015203616e6112c7030a0174120d776170676174655f62355f7431220d776170676174655f62355f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
7	1	append_with_trigger	2026-12-26 11:57:33.801686+00	\\x0ab501080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122260a017410061806321d776170676174655f62617463685f372e776170676174655f62375f74313001420c08add7bed90610f083a3fe024a0410f8aa385203616e6112c7030a0174120d776170676174655f62375f7431220d776170676174655f62375f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
8	1	append_with_trigger	2026-12-26 11:57:33.889484+00	\\x0ab801080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122260a017410061806321d776170676174655f62617463685f382e776170676174655f62385f743130013801420c08add7bed90610e0e591a8034a0510988bca015203616e6112c7030a0174120d776170676174655f62385f7431220d776170676174655f62385f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
9	1	append_with_trigger	2026-12-26 11:57:33.95525+00	\\x0ab701080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122260a017410061806321d776170676174655f62617463685f392e776170676174655f62395f743130013802420c08add7bed90610d0eabfc7034a0410d8853a5203616e6112c7030a0174120d776170676174655f62395f7431220d776170676174655f62395f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
10	1	append_with_trigger	2026-12-26 11:57:34.01194+00	\\x0ab801080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f31302e776170676174655f6231305f743130013803420b08aed7bed90610a0e1d8054a0410888e325203616e6112c9030a0174120e776170676174655f6231305f7431220e776170676174655f6231305f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
12	1	upsert	2026-12-26 11:57:34.118633+00	\\x0aa101080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f31322e776170676174655f6231325f74313001420b08aed7bed90610a8e4c8384a051098e8ab015203616e6112c9030a0174120e776170676174655f6231325f7431220e776170676174655f6231325f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
13	1	upsert	2026-12-26 11:57:34.247307+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f31332e776170676174655f6231335f743130013801420b08aed7bed90610f8b5f6754a051098e682015203616e6112c9030a0174120e776170676174655f6231335f7431220e776170676174655f6231335f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
14	1	upsert	2026-12-26 11:57:34.337439+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f31342e776170676174655f6231345f743130013802420c08aed7bed9061098d2f3a0014a041080c33d5203616e6112c9030a0174120e776170676174655f6231345f7431220e776170676174655f6231345f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
15	1	upsert	2026-12-26 11:57:34.422267+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f31352e776170676174655f6231355f743130013803420c08aed7bed90610f890adc9014a0410e0af395203616e6112c9030a0174120e776170676174655f6231355f7431220e776170676174655f6231355f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
17	1	replace_by_copy	2026-12-26 11:57:34.54933+00	\\x0aa201080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f31372e776170676174655f6231375f74313001420c08aed7bed90610d0b8f885024a0510e8e385025203616e6112c9030a0174120e776170676174655f6231375f7431220e776170676174655f6231375f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
18	1	replace_by_copy	2026-12-26 11:57:34.663623+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f31382e776170676174655f6231385f743130013801420c08aed7bed90610d8aab8bc024a0410a897635203616e6112c9030a0174120e776170676174655f6231385f7431220e776170676174655f6231385f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
19	1	replace_by_copy	2026-12-26 11:57:34.789572+00	\\x0aa401080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f31392e776170676174655f6231395f743130013802420c08aed7bed90610a0d3bff8024a0510b0de82015203616e6112c9030a0174120e776170676174655f6231395f7431220e776170676174655f6231395f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
20	1	replace_by_copy	2026-12-26 11:57:34.931689+00	\\x0aa401080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f32302e776170676174655f6232305f743130013803420c08aed7bed90610a8e4a1bc034a0510a89089035203616e6112c9030a0174120e776170676174655f6232305f7431220e776170676174655f6232305f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
22	1	replace_with_trigger	2026-12-26 11:57:35.07597+00	\\x0aa001080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f32322e776170676174655f6232325f74313001420b08afd7bed90610d0eb9c244a0410e0d92b5203616e6112c9030a0174120e776170676174655f6232325f7431220e776170676174655f6232325f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
23	1	replace_with_trigger	2026-12-26 11:57:35.15216+00	\\x0aa201080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f32332e776170676174655f6232335f743130013801420b08afd7bed90610808ec7484a0410a8d4255203616e6112c9030a0174120e776170676174655f6232335f7431220e776170676174655f6232335f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
24	1	replace_with_trigger	2026-12-26 11:57:35.206654+00	\\x0aa201080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f32342e776170676174655f6232345f743130013802420b08afd7bed90610b094c5624a0410e8a34a5203616e6112c9030a0174120e776170676174655f6232345f7431220e776170676174655f6232345f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
25	1	replace_with_trigger	2026-12-26 11:57:35.284964+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f32352e776170676174655f6232355f743130013803420c08afd7bed90610a0e9f087014a0410f8cb2d5203616e6112c9030a0174120e776170676174655f6232355f7431220e776170676174655f6232355f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
27	1	replace_partitions	2026-12-26 11:57:35.402542+00	\\x0ab701080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f32372e776170676174655f6232375f74313001420c08afd7bed90610b09bf9bf014a0410c8c3355203616e6112c9030a0174120e776170676174655f6232375f7431220e776170676174655f6232375f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
28	1	replace_partitions	2026-12-26 11:57:35.485825+00	\\x0ab901080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203420726f7773206f6666656e6452013058046003680122280a017410041804321f776170676174655f62617463685f32382e776170676174655f6232385f743130013801420c08afd7bed90610e8b3d4e7014a0410f0b5515203616e6112c9030a0174120e776170676174655f6232385f7431220e776170676174655f6232385f7431280432026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418042001
29	1	replace_partitions	2026-12-26 11:57:35.561585+00	\\x0aba01080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203420726f7773206f6666656e6452013058046003680122280a017410041804321f776170676174655f62617463685f32392e776170676174655f6232395f743130013802420c08afd7bed90610e8b6e48b024a051098a5eb015203616e6112c9030a0174120e776170676174655f6232395f7431220e776170676174655f6232395f7431280432026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418042001
30	1	replace_partitions	2026-12-26 11:57:35.651427+00	\\x0aba01080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203420726f7773206f6666656e6452013058046003680122280a017410041804321f776170676174655f62617463685f33302e776170676174655f6233305f743130013803420c08afd7bed90610b8f9cfb6024a051090f9bc035203616e6112c9030a0174120e776170676174655f6233305f7431220e776170676174655f6233305f7431280432026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418042001
32	1	swap_by_hash	2026-12-26 11:57:35.775774+00	\\x0aa101080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f33322e776170676174655f6233325f74313001420c08afd7bed90610b0bef5f1024a0410e8ee315203616e6112c9030a0174120e776170676174655f6233325f7431220e776170676174655f6233325f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
33	1	swap_by_hash	2026-12-26 11:57:35.913085+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f33332e776170676174655f6233335f743130013801420c08afd7bed90610c8a4b2b3034a0410c8e7295203616e6112c9030a0174120e776170676174655f6233335f7431220e776170676174655f6233335f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
34	1	swap_by_hash	2026-12-26 11:57:36.003534+00	\\x0aa201080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f33342e776170676174655f6233345f743130013802420b08b0d7bed90610b0d9d7014a0410a0c51d5203616e6112c9030a0174120e776170676174655f6233345f7431220e776170676174655f6233345f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
35	1	swap_by_hash	2026-12-26 11:57:36.100587+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f33352e776170676174655f6233355f743130013803420b08b0d7bed90610f8abfb2f4a0510909e8d015203616e6112c9030a0174120e776170676174655f6233355f7431220e776170676174655f6233355f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
37	1	swap_by_authorship	2026-12-26 11:57:36.18884+00	\\x0aa001080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f33372e776170676174655f6233375f74313001420b08b0d7bed90610c0f0855a4a0410d096515203616e6112c9030a0174120e776170676174655f6233375f7431220e776170676174655f6233375f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
38	1	swap_by_authorship	2026-12-26 11:57:36.280115+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f33382e776170676174655f6233385f743130013801420c08b0d7bed90610b8eec885014a0410a0f1385203616e6112c9030a0174120e776170676174655f6233385f7431220e776170676174655f6233385f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
39	1	swap_by_authorship	2026-12-26 11:57:36.380106+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f33392e776170676174655f6233395f743130013802420c08b0d7bed9061090ea9fb5014a041088b8245203616e6112c9030a0174120e776170676174655f6233395f7431220e776170676174655f6233395f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
40	1	swap_by_authorship	2026-12-26 11:57:36.48008+00	\\x0aa301080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321f776170676174655f62617463685f34302e776170676174655f6234305f743130013803420c08b0d7bed9061080e1f5e4014a0410c8de2c5203616e6112c9030a0174120e776170676174655f6234305f7431220e776170676174655f6234305f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a017418062001
43	1	orders	2026-12-26 11:57:36.599828+00	\\x0aab06080110011aff010a086261645f726f77731201741a086261645f726f7773200228013201313a17726f777320746861742063616e20626520706172736564422931206f66203420726f77732063616e6e6f74206265207061727365643b2071756172616e74696e65645804600168037294010a04706172740a046c696e650a06726561736f6e127e0a030a01310a030a01340a720a706c696e6520342c20636f6c756d6e2022616d6f756e742220286e756d6572696328382c3229293a2022746872656522206973206e6f742061206e756d6265723b206966206974206d65616e73204e554c4c2c206c69737420697420696e20666f726d61742e6e756c6c5f76616c7565731a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203220726f7773206f6666656e645201305802600368011a81010a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c200228013201313a116e6f204e554c4c20696e20726567696f6e421731206f66203320726f77732071756172616e74696e656452013058036003680372250a0269640a06726567696f6e0a06616d6f756e74120f0a030a01320a000a060a04322e30301a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203220726f7773206f6666656e645201305802600368011a90010a0d6c656e6774685f726567696f6e1201741a066c656e677468200228013201313a1f726567696f6e20686173206174206d6f737420352063686172616374657273421331206f66203220726f7773206f6666656e6473520130580260036802722e0a0269640a06726567696f6e0a06616d6f756e7412180a030a01340a090a074c656d757269610a060a04342e303022300a01741004180220023225776170676174655f62617463685f34332e776170676174655f6234335f74315f736f756e643002420c08b0d7bed90610a0cc829e024a0510b8bede065203616e61125b0a0174120e776170676174655f6234335f74312214776170676174655f6234335f74315f736f756e642802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418022001
44	1	orders	2026-12-26 11:57:36.652224+00	\\x0af30308011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a83010a0c72616e67655f616d6f756e741201741a0572616e6765200328013201313a14616d6f756e74206973206174206c656173742030421331206f66203120726f7773206f6666656e6473520130580160036801722e0a0269640a06726567696f6e0a06616d6f756e7412180a040a0231300a070a056e6f7274680a070a052d312e30301a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222280a017410011801321f776170676174655f62617463685f34342e776170676174655f6234345f7431280330023801420c08b0d7bed9061080cc80b7024a0410c0fd685203616e6112550a0174120e776170676174655f6234345f7431220e776170676174655f6234345f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
45	1	orders	2026-12-26 11:57:36.7138+00	\\x0ac003080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222280a017410011801321f776170676174655f62617463685f34352e776170676174655f6234355f743130023802420c08b0d7bed90610c0f2aed4024a0510b8f7d7025203616e6112550a0174120e776170676174655f6234355f7431220e776170676174655f6234355f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
46	1	orders	2026-12-26 11:57:36.771758+00	\\x0ac003080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222280a017410011801321f776170676174655f62617463685f34362e776170676174655f6234365f743130023804420c08b0d7bed90610b0af80f0024a0510a8e39d015203616e6112550a0174120e776170676174655f6234365f7431220e776170676174655f6234365f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
47	1	orders	2026-12-26 11:57:36.806809+00	\\x0af30308011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a83010a0c72616e67655f616d6f756e741201741a0572616e6765200328013201313a14616d6f756e74206973206174206c656173742030421331206f66203120726f7773206f6666656e6473520130580160036801722e0a0269640a06726567696f6e0a06616d6f756e7412180a040a0234300a070a056e6f7274680a070a052d312e30301a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222280a017410011801321f776170676174655f62617463685f34372e776170676174655f6234375f7431280330023804420c08b0d7bed90610a8dbdb80034a0410d0e0625203616e6112550a0174120e776170676174655f6234375f7431220e776170676174655f6234375f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
48	1	orders	2026-12-26 11:57:36.843288+00	\\x0abf03080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222280a017410011801321f776170676174655f62617463685f34382e776170676174655f6234385f743130023804420c08b0d7bed90610c09b8e92034a04109085425203616e6112550a0174120e776170676174655f6234385f7431220e776170676174655f6234385f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
51	1	orders	2026-12-26 11:57:37.037204+00	\\x0af705080110011afd010a086261645f726f77731201741a086261645f726f7773200228013201313a17726f777320746861742063616e20626520706172736564422931206f66203320726f77732063616e6e6f74206265207061727365643b2071756172616e74696e65645803600168037292010a04706172740a046c696e650a06726561736f6e127c0a030a01310a030a01340a700a6e6c696e6520342c20636f6c756d6e2022616d6f756e742220286e756d6572696328382c3229293a20226f6e6522206973206e6f742061206e756d6265723b206966206974206d65616e73204e554c4c2c206c69737420697420696e20666f726d61742e6e756c6c5f76616c7565731a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a82010a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c200228013201313a116e6f204e554c4c20696e20726567696f6e421731206f66203220726f77732071756172616e74696e656452013058026003680372260a0269640a06726567696f6e0a06616d6f756e7412100a040a0237310a000a060a04312e30301a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222300a01741003180120023225776170676174655f62617463685f35312e776170676174655f6235315f74315f736f756e6430023805420b08b1d7bed90610a0e0de114a0510b8cae6025203616e61125b0a0174120e776170676174655f6235315f74312214776170676174655f6235315f74315f736f756e642801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
52	1	orders	2026-12-26 11:57:37.06775+00	\\x0abe03080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222280a017410011801321f776170676174655f62617463685f35322e776170676174655f6235325f743130023805420b08b1d7bed90610f090a7204a0410f889435203616e6112550a0174120e776170676174655f6235325f7431220e776170676174655f6235325f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
53	1	orders	2026-12-26 11:57:37.105501+00	\\x0aad0408011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203220726f7773206f6666656e645201305802600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203220726f7773206f6666656e645201305802600368031a86010a0c72616e67655f616d6f756e741201741a0572616e6765200328013201313a14616d6f756e74206973206174206c656173742030421331206f66203220726f7773206f6666656e647352013058026003680172310a0269640a06726567696f6e0a06616d6f756e74121b0a040a0238300a0a0a0841746c616e7469730a070a052d312e30301a93010a0d6c656e6774685f726567696f6e1201741a066c656e677468200228013201313a1f726567696f6e20686173206174206d6f737420352063686172616374657273421331206f66203220726f7773206f6666656e647352013058026003680272310a0269640a06726567696f6e0a06616d6f756e74121b0a040a0238300a0a0a0841746c616e7469730a070a052d312e303022280a017410021802321f776170676174655f62617463685f35332e776170676174655f6235335f7431280330023805420b08b1d7bed90610c8a2a7324a051080d1dc025203616e6112550a0174120e776170676174655f6235335f7431220e776170676174655f6235335f74312802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418022001
54	1	orders	2026-12-26 11:57:37.121831+00	\\x0ab60208011a99020a05696e7075741201741a05696e70757420033a1b64617461207468617420666974732074686520636f6e747261637442e2017061727420313a206c696e6520313a207468652068656164657220646f6573206e6f742066697420746865207461626c653a206d697373696e6720636f6c756d6e732022726567696f6e222c2022616d6f756e74222028737570706c792c206f72206d61726b206173206f7074696f6e616c20696e2074686520636f6e7472616374293b20756e6b6e6f776e20636f6c756d6e20224c656d7572696122202861646420746f2074686520636f6e74726163742c206f722073657420666f726d61742e65787472615f636f6c756d6e7320746f207761726e206f722069676e6f72652960016801280130023805420b08b1d7bed90610d8fc8b3a5203616e61
55	1	orders	2026-12-26 11:57:37.148501+00	\\x0ab60208011a99020a05696e7075741201741a05696e70757420033a1b64617461207468617420666974732074686520636f6e747261637442e2017061727420313a206c696e6520313a207468652068656164657220646f6573206e6f742066697420746865207461626c653a206d697373696e6720636f6c756d6e732022726567696f6e222c2022616d6f756e74222028737570706c792c206f72206d61726b206173206f7074696f6e616c20696e2074686520636f6e7472616374293b20756e6b6e6f776e20636f6c756d6e20224c656d7572696122202861646420746f2074686520636f6e74726163742c206f722073657420666f726d61742e65787472615f636f6c756d6e7320746f207761726e206f722069676e6f72652960016801280130023805420b08b1d7bed9061088e4e7465203616e61
57	1	orders	2026-12-26 11:57:37.203024+00	\\x0abf03080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222280a017410011801321f776170676174655f62617463685f35372e776170676174655f6235375f743130023805420b08b1d7bed9061080cde7604a051090b087015203616e6112550a0174120e776170676174655f6235375f7431220e776170676174655f6235375f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
57	2	orders	2026-12-26 11:57:37.209807+00	\\x0af90408021a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e645201305801600368021ab7010a0b636f6e73747261696e74731201741a0b636f6e73747261696e747320033a22726f777320746861742074686520736572766564207461626c652061636365707473426e6e657720726f7720666f722072656c6174696f6e202274222076696f6c6174657320636865636b20636f6e73747261696e742022745f616d6f756e745f636865636b223b204661696c696e6720726f7720636f6e7461696e7320283130302c206e6f7274682c2031332e3030292e6004680122280a017410011801321f776170676174655f62617463685f35372e776170676174655f6235375f7431280430023805420b08b1d7bed9061098cd85644a051090b087015203616e6112550a0174120e776170676174655f6235375f7431220e776170676174655f6235375f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a017418012001
59	1	visits	2026-12-26 11:57:37.285372+00	\\x0aae04080110011a81010a0577686f6c651201741a06766f6c756d652005320233303a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2030206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011a9e010a0866696c74657265641201741a06766f6c756d652005320233303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2030206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011abc010a0767726f757065641201741a06766f6c756d652005320233303a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2030206f66207468652033207075626c69736865642062617463686573206974206e65656473581e6003680122280a0174101e181e321f776170676174655f62617463685f35392e776170676174655f6235395f74313001420c08b1d7bed90610e0dc8988014a0510f0bfa1015203616e6112570a0174120e776170676174655f6235395f7431220e776170676174655f6235395f7431281e3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174181e1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166181e1a620a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163181e22190a152841746c616e7469732c323032342d30312d303129101e2001
60	1	visits	2026-12-26 11:57:37.328547+00	\\x0aaf04080110011a81010a0577686f6c651201741a06766f6c756d652005320233303a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011a9e010a0866696c74657265641201741a06766f6c756d652005320233303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011abc010a0767726f757065641201741a06766f6c756d652005320233303a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473581e6003680122280a0174101e181e321f776170676174655f62617463685f36302e776170676174655f6236305f743130013801420c08b1d7bed90610b8f5d49c014a0410a0a9505203616e6112570a0174120e776170676174655f6236305f7431220e776170676174655f6236305f7431281e3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174181e1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166181e1a620a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163181e22190a152841746c616e7469732c323032342d30312d303129101e2001
61	1	visits	2026-12-26 11:57:37.364411+00	\\x0aaf04080110011a81010a0577686f6c651201741a06766f6c756d652005320233303a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011a9e010a0866696c74657265641201741a06766f6c756d652005320233303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011abc010a0767726f757065641201741a06766f6c756d652005320233303a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473581e6003680122280a0174101e181e321f776170676174655f62617463685f36312e776170676174655f6236315f743130013802420c08b1d7bed90610f8f0e1ad014a0410c0ce4e5203616e6112570a0174120e776170676174655f6236315f7431220e776170676174655f6236315f7431281e3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174181e1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166181e1a620a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163181e22190a152841746c616e7469732c323032342d30312d303129101e2001
62	1	visits	2026-12-26 11:57:37.414879+00	\\x0a9905080110011a9e010a0577686f6c651201741a06766f6c756d652001320233303a3e6265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654236333020726f77732c20616761696e73742033302c20746865206d656469616e206f662033207075626c697368656420626174636865734a02323452023336581e600368011abb010a0866696c74657265641201741a06766f6c756d652001320233303a586265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4236333020726f77732c20616761696e73742033302c20746865206d656469616e206f662033207075626c697368656420626174636865734a02323452023336581e600368011aec010a0767726f757065641201741a06766f6c756d652001320233303a576265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4269616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20333020726f77732c20616761696e73742033302c20746865206d656469616e206f662033207075626c697368656420626174636865734a02323452023336581e6003680122280a0174101e181e321f776170676174655f62617463685f36322e776170676174655f6236325f743130013803420c08b1d7bed90610989aeac5014a041098884e5203616e6112570a0174120e776170676174655f6236325f7431220e776170676174655f6236325f7431281e3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174181e1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166181e1a620a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163181e22190a152841746c616e7469732c323032342d30312d303129101e2001
63	1	visits	2026-12-26 11:57:37.458419+00	\\x0aff0508011a9e010a0577686f6c651201741a06766f6c756d652003320231323a3e6265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654236313220726f77732c20616761696e73742033302c20746865206d656469616e206f662034207075626c697368656420626174636865734a02323452023336580c600368011abb010a0866696c74657265641201741a06766f6c756d652003320231303a586265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4236313020726f77732c20616761696e73742033302c20746865206d656469616e206f662034207075626c697368656420626174636865734a02323452023336580a600368011ad1020a0767726f757065641201741a06766f6c756d65200328013201343a576265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e426931206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e7469732c323032342d30312d3031293a203420726f77732c20616761696e73742033302c20746865206d656469616e206f662034207075626c697368656420626174636865734a02323452023336580c6003680172620a0567726f75700a05666f756e6412520a170a152841746c616e7469732c323032342d30312d3031290a370a353420726f77732c20616761696e73742033302c20746865206d656469616e206f662034207075626c6973686564206261746368657322280a0174100c180c321f776170676174655f62617463685f36332e776170676174655f6236335f7431280330013804420c08b1d7bed90610b8d6cbda014a051090d0a6015203616e6112570a0174120e776170676174655f6236335f7431220e776170676174655f6236335f7431280c3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180c1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166180a1a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180c22230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100622110a0d282c323032342d30312d303129100222190a152841746c616e7469732c323032342d30312d30312910042001
64	1	visits	2026-12-26 11:57:37.501565+00	\\x0aaf04080110011a81010a0577686f6c651201741a06766f6c756d652005320231323a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473580c600368011a9e010a0866696c74657265641201741a06766f6c756d652005320231303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473580a600368011abb010a0767726f757065641201741a06766f6c756d6520053201343a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473580c6003680122280a0174100c180c321f776170676174655f62617463685f36342e776170676174655f6236345f743130013805420c08b1d7bed90610c88c95ef014a0510f0e990025203616e6112570a0174120e776170676174655f6236345f7431220e776170676174655f6236345f7431280c3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180c1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166180a1a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180c22190a152841746c616e7469732c323032342d30312d303129100422230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100622110a0d282c323032342d30312d30312910022001
65	1	visits	2026-12-26 11:57:37.543344+00	\\x0aaf04080110011a81010a0577686f6c651201741a06766f6c756d652005320231323a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473580c600368011a9e010a0866696c74657265641201741a06766f6c756d652005320231303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473580a600368011abb010a0767726f757065641201741a06766f6c756d6520053201343a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473580c6003680122280a0174100c180c321f776170676174655f62617463685f36352e776170676174655f6236355f743130013806420c08b1d7bed90610808b8b83024a0510e0a78f015203616e6112570a0174120e776170676174655f6236355f7431220e776170676174655f6236355f7431280c3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180c1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166180a1a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180c22230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100622110a0d282c323032342d30312d303129100222190a152841746c616e7469732c323032342d30312d30312910042001
66	1	visits	2026-12-26 11:57:37.58832+00	\\x0a820608011aa4010a0577686f6c651201741a06766f6c756d652001320231313a416265747765656e20392e3620616e642031342e3420726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654236313120726f77732c20616761696e73742031322c20746865206d656469616e206f662033207075626c697368656420626174636865734a03392e36520431342e34580b600368011ab7010a0866696c74657265641201741a06766f6c756d6520013201393a576265747765656e203820616e6420313220726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c42353920726f77732c20616761696e73742031302c20746865206d656469616e206f662033207075626c697368656420626174636865734a0138520231325809600368011ad3020a0767726f757065641201741a06766f6c756d65200328013201333a596265747765656e20332e3220616e6420342e3820726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e426831206f6620332067726f757073206661696c3b20696e2067726f7570202841746c616e7469732c323032342d30312d3031293a203320726f77732c20616761696e737420342c20746865206d656469616e206f662033207075626c697368656420626174636865734a03332e325203342e38580b6003680172610a0567726f75700a05666f756e6412510a170a152841746c616e7469732c323032342d30312d3031290a360a343320726f77732c20616761696e737420342c20746865206d656469616e206f662033207075626c6973686564206261746368657322280a0174100b180b321f776170676174655f62617463685f36362e776170676174655f6236365f7431280330013807420c08b1d7bed90610809ac498024a0410e08d6e5203616e6112570a0174120e776170676174655f6236365f7431220e776170676174655f6236365f7431280b3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180b1a470a017412406635633266343833313166316262613732613530353438326434316534653837616238303661383166666466656134343131353562333365313737663561316618091a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180b22110a0d282c323032342d30312d303129100222230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100622190a152841746c616e7469732c323032342d30312d30312910032001
67	1	visits	2026-12-26 11:57:37.613843+00	\\x0aa905080110011aa4010a0577686f6c651201741a06766f6c756d652001320231323a416265747765656e20392e3620616e642031342e3420726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654236313220726f77732c20616761696e73742031322c20746865206d656469616e206f662033207075626c697368656420626174636865734a03392e36520431342e34580c600368011ab9010a0866696c74657265641201741a06766f6c756d652001320231303a576265747765656e203820616e6420313220726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4236313020726f77732c20616761696e73742031302c20746865206d656469616e206f662033207075626c697368656420626174636865734a013852023132580a600368011af7010a0767726f757065641201741a06766f6c756d6520013201363a596265747765656e20342e3820616e6420372e3220726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4271616c6c20332067726f75707320706173733b20696e2067726f75702028224d752c202222746865206c6f73742222222c323032342d30312d3031293a203620726f77732c20616761696e737420362c20746865206d656469616e206f662033207075626c697368656420626174636865734a03342e385203372e32580c6003680122280a0174100c180c321f776170676174655f62617463685f36372e776170676174655f6236375f743130013807420c08b1d7bed90610b880daa4024a0510a0c4c4015203616e6112570a0174120e776170676174655f6236375f7431220e776170676174655f6236375f7431280c3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180c1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166180a1a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180c22230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100622110a0d282c323032342d30312d303129100222190a152841746c616e7469732c323032342d30312d30312910042001
69	1	regions	2026-12-26 11:57:37.686528+00	\\x0a8307080110011a790a09726f775f636f756e741201741a09726f775f636f756e7420013201323a206174206c65617374203220726f77732c20666f72206561636820726567696f6e422e616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a203220726f77734a01325802600368011a9f010a036665771201741a09726f775f636f756e74200228013201323a1f6174206d6f7374203120726f77732c20666f72206561636820726567696f6e422f31206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a203220726f777352013158026003680272280a0567726f75700a05666f756e6412180a0c0a0a2841746c616e746973290a080a063220726f77731aa2010a106e756c6c5f726174655f616d6f756e741201741a096e756c6c5f7261746520013201303a35616d6f756e74206973204e554c4c20696e206174206d6f7374203025206f6620726f77732c20666f72206561636820726567696f6e423b616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a204e554c4c20696e2030206f66203220726f77735201305802600368011a8f010a106167677265676174655f73756d5f69641201741a0961676772656761746520013201333a2773756d28696429206973206174206d6f7374203130302c20666f72206561636820726567696f6e4234616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a2073756d28696429206973203352033130305802600368011a7f0a097265636f6e63696c651201741a097265636f6e63696c6520013201303a347468652074776f206e756d6265727320646966666572206279206174206d6f737420302c20666f72206561636820726567696f6e4220696e2067726f7570202841746c616e746973293a203220616761696e737420325201305802600368011a620a06736872696e6b1201741a06736872696e6b20053a1f6174206d6f737420313025206f662073657276656420726f7773206c6f7374421f6e6f2073657276656420726f7720776f756c64206265207265706c616365645203302e3158026003680122280a017410021802321f776170676174655f62617463685f36392e776170676174655f6236395f74313001420c08b1d7bed9061080acaec7024a051090cefa015203616e61124d0a0174120e776170676174655f6236395f7431220e776170676174655f6236395f74312802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e741a050a017418022001
70	1	regions	2026-12-26 11:57:37.708921+00	\\x0afd06080110011a780a09726f775f636f756e741201741a09726f775f636f756e7420013201323a206174206c65617374203220726f77732c20666f72206561636820726567696f6e422d616c6c20312067726f75707320706173733b20696e2067726f757020284c656d75726961293a203220726f77734a01325802600368011a9d010a036665771201741a09726f775f636f756e74200228013201323a1f6174206d6f7374203120726f77732c20666f72206561636820726567696f6e422e31206f6620312067726f757073206661696c3b20696e2067726f757020284c656d75726961293a203220726f777352013158026003680272270a0567726f75700a05666f756e6412170a0b0a09284c656d75726961290a080a063220726f77731aa1010a106e756c6c5f726174655f616d6f756e741201741a096e756c6c5f7261746520013201303a35616d6f756e74206973204e554c4c20696e206174206d6f7374203025206f6620726f77732c20666f72206561636820726567696f6e423a616c6c20312067726f75707320706173733b20696e2067726f757020284c656d75726961293a204e554c4c20696e2030206f66203220726f77735201305802600368011a8e010a106167677265676174655f73756d5f69641201741a0961676772656761746520013201373a2773756d28696429206973206174206d6f7374203130302c20666f72206561636820726567696f6e4233616c6c20312067726f75707320706173733b20696e2067726f757020284c656d75726961293a2073756d28696429206973203752033130305802600368011a7e0a097265636f6e63696c651201741a097265636f6e63696c6520013201303a347468652074776f206e756d6265727320646966666572206279206174206d6f737420302c20666f72206561636820726567696f6e421f696e2067726f757020284c656d75726961293a203220616761696e737420325201305802600368011a620a06736872696e6b1201741a06736872696e6b20053a1f6174206d6f737420313025206f662073657276656420726f7773206c6f7374421f6e6f2073657276656420726f7720776f756c64206265207265706c616365645203302e3158026003680122280a017410021802321f776170676174655f62617463685f37302e776170676174655f6237305f74313001420c08b1d7bed90610a88d85d2024a0510c08ab8015203616e61124d0a0174120e776170676174655f6237305f7431220e776170676174655f6237305f74312802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e741a050a017418022001
71	1	regions	2026-12-26 11:57:37.746928+00	\\x0a8507080110011a790a09726f775f636f756e741201741a09726f775f636f756e7420013201323a206174206c65617374203220726f77732c20666f72206561636820726567696f6e422e616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a203220726f77734a01325802600368011a9f010a036665771201741a09726f775f636f756e74200228013201323a1f6174206d6f7374203120726f77732c20666f72206561636820726567696f6e422f31206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a203220726f777352013158026003680272280a0567726f75700a05666f756e6412180a0c0a0a2841746c616e746973290a080a063220726f77731aa2010a106e756c6c5f726174655f616d6f756e741201741a096e756c6c5f7261746520013201303a35616d6f756e74206973204e554c4c20696e206174206d6f7374203025206f6620726f77732c20666f72206561636820726567696f6e423b616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a204e554c4c20696e2030206f66203220726f77735201305802600368011a91010a106167677265676174655f73756d5f69641201741a096167677265676174652001320231313a2773756d28696429206973206174206d6f7374203130302c20666f72206561636820726567696f6e4235616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a2073756d2869642920697320313152033130305802600368011a7f0a097265636f6e63696c651201741a097265636f6e63696c6520013201303a347468652074776f206e756d6265727320646966666572206279206174206d6f737420302c20666f72206561636820726567696f6e4220696e2067726f7570202841746c616e746973293a203220616761696e737420325201305802600368011a620a06736872696e6b1201741a06736872696e6b20053a1f6174206d6f737420313025206f662073657276656420726f7773206c6f7374421f6e6f2073657276656420726f7720776f756c64206265207265706c616365645203302e3158026003680122280a017410021802321f776170676174655f62617463685f37312e776170676174655f6237315f74313001420c08b1d7bed9061080ef94e4024a0510a8aeff025203616e61124d0a0174120e776170676174655f6237315f7431220e776170676174655f6237315f74312802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e741a050a017418022001
72	1	regions	2026-12-26 11:57:37.818609+00	\\x0a8c0808011aa6010a09726f775f636f756e741201741a09726f775f636f756e74200328013201313a206174206c65617374203220726f77732c20666f72206561636820726567696f6e422f31206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a203120726f77734a013258016003680172280a0567726f75700a05666f756e6412180a0c0a0a2841746c616e746973290a080a063120726f77731a720a036665771201741a09726f775f636f756e7420013201313a1f6174206d6f7374203120726f77732c20666f72206561636820726567696f6e422e616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a203120726f77735201315801600368021adc010a106e756c6c5f726174655f616d6f756e741201741a096e756c6c5f72617465200328013201313a35616d6f756e74206973204e554c4c20696e206174206d6f7374203025206f6620726f77732c20666f72206561636820726567696f6e423c31206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a204e554c4c20696e2031206f66203120726f777352013058016003680172350a0567726f75700a05666f756e6412250a0c0a0a2841746c616e746973290a150a134e554c4c20696e2031206f66203120726f77731ac8010a106167677265676174655f73756d5f69641201741a096167677265676174652003280132033730303a2773756d28696429206973206174206d6f7374203130302c20666f72206561636820726567696f6e423731206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a2073756d2869642920697320373030520331303058016003680172300a0567726f75700a05666f756e6412200a0c0a0a2841746c616e746973290a100a0e73756d28696429206973203730301a7f0a097265636f6e63696c651201741a097265636f6e63696c6520033201313a347468652074776f206e756d6265727320646966666572206279206174206d6f737420302c20666f72206561636820726567696f6e4220696e2067726f7570202841746c616e746973293a203120616761696e737420305201305801600368011a760a06736872696e6b1201741a06736872696e6b20033203302e353a1f6174206d6f737420313025206f662073657276656420726f7773206c6f7374422e706172746974696f6e202841746c616e7469732920776f756c6420676f2066726f6d203220746f203120726f77735203302e3158016003680122280a017410011801321f776170676174655f62617463685f37322e776170676174655f6237325f7431280330013801420c08b1d7bed90610e8f6ab86034a0510d0fbca055203616e61124d0a0174120e776170676174655f6237325f7431220e776170676174655f6237325f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e741a050a017418012001
74	1	payments	2026-12-26 11:57:37.916262+00	\\x0a8603080110011a4b0a0b6e6f745f6e756c6c5f69641201741a086e6f745f6e756c6c20013201303a0d6e6f204e554c4c20696e206964421230206f66203220726f7773206f6666656e645201305802600168011a6e0a0e6e6f745f6e756c6c5f63656e74731201741a086e6f745f6e756c6c200228013201313a106e6f204e554c4c20696e2063656e7473421731206f66203320726f77732071756172616e74696e656452013058036001680372140a0269640a0563656e747312070a030a01320a001a750a0c72616e67655f616d6f756e741201741a0572616e6765200228013201313a14616d6f756e74206973206174206c656173742030421731206f66203220726f77732071756172616e74696e6564520130580260036803721c0a0269640a06616d6f756e74120e0a030a01330a070a052d302e303522300a01741003180120023225776170676174655f62617463685f37342e776170676174655f6237345f74315f736f756e643001420c08b1d7bed90610f098f4b4034a0510b0bfad045203616e61127d0a0174120e776170676174655f6237345f74311a1a776170676174655f6237345f74315f736f756e645f696e7075742214776170676174655f6237345f74315f736f756e642801320269643206616d6f756e743a0269643a0563656e7473420269644206616d6f756e745206616d6f756e745a0269645a0563656e74731a050a0174180120012801
75	1	payments	2026-12-26 11:57:37.986364+00	\\x0a8803080110011a4b0a0b6e6f745f6e756c6c5f69641201741a086e6f745f6e756c6c20013201303a0d6e6f204e554c4c20696e206964421230206f66203320726f7773206f6666656e645201305803600168011a6e0a0e6e6f745f6e756c6c5f63656e74731201741a086e6f745f6e756c6c200228013201313a106e6f204e554c4c20696e2063656e7473421731206f66203420726f77732071756172616e74696e656452013058046001680372140a0269640a0563656e747312070a030a01350a001a750a0c72616e67655f616d6f756e741201741a0572616e6765200228013201313a14616d6f756e74206973206174206c656173742030421731206f66203220726f77732071756172616e74696e6564520130580260036803721c0a0269640a06616d6f756e74120e0a030a01360a070a052d302e303522300a01741004180120023225776170676174655f62617463685f37352e776170676174655f6237355f74315f736f756e6430013801420c08b1d7bed90610e0f0aad6034a0510f0a0cc045203616e61127d0a0174120e776170676174655f6237355f74311a1a776170676174655f6237355f74315f736f756e645f696e7075742214776170676174655f6237355f74315f736f756e642801320269643206616d6f756e743a0269643a0563656e7473420269644206616d6f756e745206616d6f756e745a0269645a0563656e74731a050a0174180120012801
76	1	payments	2026-12-26 11:57:38.046435+00	\\x0ac202080110011a4b0a0b6e6f745f6e756c6c5f69641201741a086e6f745f6e756c6c20013201303a0d6e6f204e554c4c20696e206964421230206f66203220726f7773206f6666656e645201305802600168011a510a0e6e6f745f6e756c6c5f63656e74731201741a086e6f745f6e756c6c20013201303a106e6f204e554c4c20696e2063656e7473421230206f66203220726f7773206f6666656e645201305802600168031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203220726f7773206f6666656e64520130580260036803222d0a0174100218023224776170676174655f62617463685f37362e776170676174655f6237365f74315f6d61646530013801420b08b2d7bed90610b89592164a0510f8f28e065203616e6112700a0174120e776170676174655f6237365f74311a0e776170676174655f6237365f74312213776170676174655f6237365f74315f6d6164652802320269643206616d6f756e743a0269643a0563656e7473420269644206616d6f756e745206616d6f756e745a0269645a0563656e74731a050a0174180220012801
77	1	payments	2026-12-26 11:57:38.081346+00	\\x0abc0208011a640a0b6e6f745f6e756c6c5f69641201741a086e6f745f6e756c6c200328013201313a0d6e6f204e554c4c20696e206964421331206f66203120726f7773206f6666656e647352013058016001680172140a0269640a0563656e747312070a000a030a01311a510a0e6e6f745f6e756c6c5f63656e74731201741a086e6f745f6e756c6c20013201303a106e6f204e554c4c20696e2063656e7473421230206f66203120726f7773206f6666656e645201305801600168031a370a0c72616e67655f616d6f756e741201741a0572616e676520054217616e206561726c696572207374616765206661696c65646003680322280a017410011801321f776170676174655f62617463685f37372e776170676174655f6237375f7431280130013801420b08b2d7bed90610d0fbe4264a041098ac425203616e6112580a0174120e776170676174655f6237375f74311a0e776170676174655f6237375f743132026964320563656e74733a0269643a0563656e7473420269644206616d6f756e745206616d6f756e745a0269645a0563656e74731a030a0174
80	1	shop	2026-12-26 11:57:38.202329+00	\\x0aee01080110011a6c0a1472656c6174696f6e73686970735f706172656e7412086368696c6472656e1a0d72656c6174696f6e736869707320013201303a19706172656e7420697320696e20706172656e74732028696429421230206f66203120726f7773206f6666656e64520130580160036801222e0a07706172656e747310021802321f776170676174655f62617463685f38302e776170676174655f6238305f7432222f0a086368696c6472656e10011801321f776170676174655f62617463685f38302e776170676174655f6238305f74313001420b08b2d7bed90610a897bd604a051098ce8a015203616e6112330a07706172656e7473120e776170676174655f6238305f7432220e776170676174655f6238305f74322802320269644202696412440a086368696c6472656e120e776170676174655f6238305f7431220e776170676174655f6238305f74312801320269643206706172656e74420269644206706172656e741a0b0a07706172656e747318021a0c0a086368696c6472656e18012001
81	1	shop	2026-12-26 11:57:38.325424+00	\\x0af101080110011a6c0a1472656c6174696f6e73686970735f706172656e7412086368696c6472656e1a0d72656c6174696f6e736869707320013201303a19706172656e7420697320696e20706172656e74732028696429421230206f66203120726f7773206f6666656e64520130580160036801222e0a07706172656e747310021802321f776170676174655f62617463685f38312e776170676174655f6238315f7432222f0a086368696c6472656e10011801321f776170676174655f62617463685f38312e776170676174655f6238315f743130013801420c08b2d7bed9061080a7969b014a051088e88e025203616e6112330a07706172656e7473120e776170676174655f6238315f7432220e776170676174655f6238315f74322802320269644202696412440a086368696c6472656e120e776170676174655f6238315f7431220e776170676174655f6238315f74312801320269643206706172656e74420269644206706172656e741a0b0a07706172656e747318021a0c0a086368696c6472656e18012001
82	1	shop	2026-12-26 11:57:38.380869+00	\\x0af001080110011a6c0a1472656c6174696f6e73686970735f706172656e7412086368696c6472656e1a0d72656c6174696f6e736869707320013201303a19706172656e7420697320696e20706172656e74732028696429421230206f66203120726f7773206f6666656e64520130580160036801222e0a07706172656e747310021802321f776170676174655f62617463685f38322e776170676174655f6238325f7432222f0a086368696c6472656e10011801321f776170676174655f62617463685f38322e776170676174655f6238325f743130013802420c08b2d7bed9061088b3ceb5014a04109880275203616e6112330a07706172656e7473120e776170676174655f6238325f7432220e776170676174655f6238325f74322802320269644202696412440a086368696c6472656e120e776170676174655f6238325f7431220e776170676174655f6238325f74312801320269643206706172656e74420269644206706172656e741a0b0a07706172656e747318021a0c0a086368696c6472656e18012001
84	1	events	2026-12-26 11:57:38.422522+00	\\x0a9401080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e6452013058016003680122280a017410011801321f776170676174655f62617463685f38342e776170676174655f6238345f74313001420c08b2d7bed9061090d9bcc9014a0510c8a68f025203616e61122d0a0174120e776170676174655f6238345f7431220e776170676174655f6238345f7431280132026964420269641a050a017418012001
85	1	events	2026-12-26 11:57:38.440426+00	\\x0aa70108011a590a0872616e67655f69641201741a0572616e6765200328013201313a106964206973206174206c656173742031421331206f66203120726f7773206f6666656e6473520130580160036801720c0a02696412060a040a022d3222280a017410011801321f776170676174655f62617463685f38352e776170676174655f6238355f7431280330013801420c08b2d7bed9061090bc81d2014a0510e8eeab025203616e61122d0a0174120e776170676174655f6238355f7431220e776170676174655f6238355f7431280132026964420269641a050a017418012001
86	1	events	2026-12-26 11:57:38.470218+00	\\x0a9601080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e6452013058016003680122280a017410011801321f776170676174655f62617463685f38362e776170676174655f6238365f743130013802420c08b2d7bed9061090ea9be0014a0510d8ccc9015203616e61122d0a0174120e776170676174655f6238365f7431220e776170676174655f6238365f7431280132026964420269641a050a017418012001
88	1	ticks	2026-12-26 11:57:38.552819+00	\\x0a9401080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e6452013058016003680122280a017410011801321f776170676174655f62617463685f38382e776170676174655f6238385f74313001420c08b2d7bed90610b8b2cd87024a0510d899d4035203616e61122d0a0174120e776170676174655f6238385f7431220e776170676174655f6238385f7431280132026964420269641a050a017418012001
89	1	ticks	2026-12-26 11:57:38.573474+00	\\x0aa60108011a590a0872616e67655f69641201741a0572616e6765200328013201313a106964206973206174206c656173742031421331206f66203120726f7773206f6666656e6473520130580160036801720c0a02696412060a040a022d3222280a017410011801321f776170676174655f62617463685f38392e776170676174655f6238395f7431280330013801420c08b2d7bed90610d089ba91024a0410c8911c5203616e61122d0a0174120e776170676174655f6238395f7431220e776170676174655f6238395f7431280132026964420269641a050a017418012001
91	1	marts	2026-12-26 11:57:38.768458+00	\\x0a9301080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e6452013058016003680122280a017410011801321f776170676174655f62617463685f39312e776170676174655f6239315f74313001420c08b2d7bed9061090fab6ee024a0410a0d4185203616e61122d0a0174120e776170676174655f6239315f7431220e776170676174655f6239315f7431280132026964420269641a050a017418012001
92	1	marts	2026-12-26 11:57:38.797306+00	\\x0a9501080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e6452013058016003680122280a017410011801321f776170676174655f62617463685f39322e776170676174655f6239325f743130013801420c08b2d7bed9061090d997fc024a0410b0bd105203616e61122d0a0174120e776170676174655f6239325f7431220e776170676174655f6239325f7431280132026964420269641a050a017418012001
94	1	marts	2026-12-26 11:57:38.816787+00	\\x0aa60108011a590a0872616e67655f69641201741a0572616e6765200328013201313a106964206973206174206c656173742031421331206f66203120726f7773206f6666656e6473520130580160036801720c0a02696412060a040a022d3422280a017410011801321f776170676174655f62617463685f39342e776170676174655f6239345f7431280330013801420c08b2d7bed90610b8dcbc85034a0410f8ec225203616e61122d0a0174120e776170676174655f6239345f7431220e776170676174655f6239345f7431280132026964420269641a050a017418012001
96	1	outdated	2026-12-26 11:57:38.888007+00	\\x0a490801100122280a017410011801321f776170676174655f62617463685f39362e776170676174655f6239365f74313001420c08b2d7bed90610d8d2b7a7034a0410d8ad035203616e61122d0a0174120e776170676174655f6239365f7431220e776170676174655f6239365f7431280132026964420269641a050a017418012001
98	1	expiring	2026-12-26 11:57:40.926363+00	\\x0ad201080110011a7e0a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c200228013201313a116e6f204e554c4c20696e20726567696f6e421731206f66203220726f77732071756172616e74696e656452013058026003680372220a0269640a06726567696f6e0a06616d6f756e74120c0a030a01320a000a030a013122300a01741002180120013225776170676174655f62617463685f39382e776170676174655f6239385f74315f736f756e643001420c08b4d7bed90610f8dadcb9034a0510c89791035203616e6112530a0174120e776170676174655f6239385f74312214776170676174655f6239385f74315f736f756e642801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e741a050a017418012001
99	1	expiring	2026-12-26 11:57:40.964405+00	\\x0aa001080110011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e6452013058016003680322280a017410011801321f776170676174655f62617463685f39392e776170676174655f6239395f743130013801420c08b4d7bed9061088ceeecb034a0410d8f8675203616e61124d0a0174120e776170676174655f6239395f7431220e776170676174655f6239395f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e741a050a017418012001
\.


--
-- Data for Name: batches; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.batches (id, dataset, batch_id, attempt, latest, state, as_of, created_at, created_by, discarded_by, writer_schema, expires_at, base_generation, layout, row_count, rows_kept, audit_number, written_xid) FROM stdin;
2	append	oldest	1	t	published	2026-12-26 11:57:33.435633+00	2026-12-26 11:57:33.435633+00	ana	\N	\N	\N	0	f68febe1b6dd04e84456d06db1cff20765d95a99be0c4474fb977662f60d4261	6	f	1	20017
10	append_with_trigger	passed	1	t	passed	2026-12-26 11:57:33.986606+00	2026-12-26 11:57:33.986606+00	ana	\N	\N	2126-12-02 11:57:34.011908+00	3	3c5c0357456513b04785283afa2a70a74287278d79a839477c7f7ea06e6ba8ba	6	t	1	20083
3	append	older	1	t	published	2026-12-26 11:57:33.52934+00	2026-12-26 11:57:33.52934+00	ana	\N	\N	\N	1	f68febe1b6dd04e84456d06db1cff20765d95a99be0c4474fb977662f60d4261	6	f	1	20026
27	replace_partitions	oldest	1	t	published	2026-12-26 11:57:35.354507+00	2026-12-26 11:57:35.354507+00	ana	\N	\N	\N	0	b00ebd42a8b99f3f9e1561934c5cba7d6857fefe70756d86f139b37adcc5c506	6	f	1	20226
4	append	latest	1	t	published	2026-12-26 11:57:33.592164+00	2026-12-26 11:57:33.592164+00	ana	\N	\N	\N	2	f68febe1b6dd04e84456d06db1cff20765d95a99be0c4474fb977662f60d4261	6	f	1	20035
12	upsert	oldest	1	t	published	2026-12-26 11:57:34.074374+00	2026-12-26 11:57:34.074374+00	ana	\N	\N	\N	0	f035f10bb4f0d469c5a479b32e6805e0fdaf153765e9537c891a972b1f05ce33	6	f	1	20093
5	append	passed	1	t	passed	2026-12-26 11:57:33.664136+00	2026-12-26 11:57:33.664137+00	ana	\N	\N	2126-12-02 11:57:33.697165+00	3	f68febe1b6dd04e84456d06db1cff20765d95a99be0c4474fb977662f60d4261	6	t	1	20044
18	replace_by_copy	older	1	t	published	2026-12-26 11:57:34.596627+00	2026-12-26 11:57:34.596627+00	ana	\N	\N	\N	1	a93c88d6b7af855dffb1cf03ee9ad697be2b8db5e4c64025fdcb1b80d34e4677	6	f	1	20154
7	append_with_trigger	oldest	1	t	published	2026-12-26 11:57:33.762721+00	2026-12-26 11:57:33.762721+00	ana	\N	\N	\N	0	3c5c0357456513b04785283afa2a70a74287278d79a839477c7f7ea06e6ba8ba	6	f	1	20054
8	append_with_trigger	older	1	t	published	2026-12-26 11:57:33.83938+00	2026-12-26 11:57:33.83938+00	ana	\N	\N	\N	1	3c5c0357456513b04785283afa2a70a74287278d79a839477c7f7ea06e6ba8ba	6	f	1	20065
13	upsert	older	1	t	published	2026-12-26 11:57:34.186046+00	2026-12-26 11:57:34.186046+00	ana	\N	\N	\N	1	f035f10bb4f0d469c5a479b32e6805e0fdaf153765e9537c891a972b1f05ce33	6	f	1	20102
9	append_with_trigger	latest	1	t	published	2026-12-26 11:57:33.921724+00	2026-12-26 11:57:33.921724+00	ana	\N	\N	\N	2	3c5c0357456513b04785283afa2a70a74287278d79a839477c7f7ea06e6ba8ba	6	f	1	20074
23	replace_with_trigger	older	1	t	published	2026-12-26 11:57:35.11688+00	2026-12-26 11:57:35.11688+00	ana	\N	\N	\N	1	87917ec8792a12b553b59ef7c5f5985d1f077e921278493cda3b0b40185e7359	6	f	1	20198
14	upsert	latest	1	t	published	2026-12-26 11:57:34.295666+00	2026-12-26 11:57:34.295666+00	ana	\N	\N	\N	2	f035f10bb4f0d469c5a479b32e6805e0fdaf153765e9537c891a972b1f05ce33	6	f	1	20111
19	replace_by_copy	latest	1	t	published	2026-12-26 11:57:34.723077+00	2026-12-26 11:57:34.723077+00	ana	\N	\N	\N	2	a93c88d6b7af855dffb1cf03ee9ad697be2b8db5e4c64025fdcb1b80d34e4677	6	f	1	20163
15	upsert	passed	1	t	passed	2026-12-26 11:57:34.377331+00	2026-12-26 11:57:34.377331+00	ana	\N	\N	2126-12-02 11:57:34.422236+00	3	f035f10bb4f0d469c5a479b32e6805e0fdaf153765e9537c891a972b1f05ce33	6	t	1	20135
17	replace_by_copy	oldest	1	t	published	2026-12-26 11:57:34.501419+00	2026-12-26 11:57:34.501419+00	ana	\N	\N	\N	0	a93c88d6b7af855dffb1cf03ee9ad697be2b8db5e4c64025fdcb1b80d34e4677	6	f	1	20145
20	replace_by_copy	passed	1	t	passed	2026-12-26 11:57:34.853418+00	2026-12-26 11:57:34.853418+00	ana	\N	\N	2126-12-02 11:57:34.931647+00	3	a93c88d6b7af855dffb1cf03ee9ad697be2b8db5e4c64025fdcb1b80d34e4677	6	t	1	20174
22	replace_with_trigger	oldest	1	t	published	2026-12-26 11:57:35.016474+00	2026-12-26 11:57:35.016474+00	ana	\N	\N	\N	0	87917ec8792a12b553b59ef7c5f5985d1f077e921278493cda3b0b40185e7359	6	f	1	20189
24	replace_with_trigger	latest	1	t	published	2026-12-26 11:57:35.175522+00	2026-12-26 11:57:35.175522+00	ana	\N	\N	\N	2	87917ec8792a12b553b59ef7c5f5985d1f077e921278493cda3b0b40185e7359	6	f	1	20207
25	replace_with_trigger	passed	1	t	passed	2026-12-26 11:57:35.241202+00	2026-12-26 11:57:35.241202+00	ana	\N	\N	2126-12-02 11:57:35.284929+00	3	87917ec8792a12b553b59ef7c5f5985d1f077e921278493cda3b0b40185e7359	6	t	1	20216
28	replace_partitions	older	1	t	published	2026-12-26 11:57:35.446764+00	2026-12-26 11:57:35.446764+00	ana	\N	\N	\N	1	b00ebd42a8b99f3f9e1561934c5cba7d6857fefe70756d86f139b37adcc5c506	4	f	1	20235
30	replace_partitions	passed	1	t	passed	2026-12-26 11:57:35.600536+00	2026-12-26 11:57:35.600536+00	ana	\N	\N	2126-12-02 11:57:35.651386+00	3	b00ebd42a8b99f3f9e1561934c5cba7d6857fefe70756d86f139b37adcc5c506	4	t	1	20258
33	swap_by_hash	older	1	t	published	2026-12-26 11:57:35.871076+00	2026-12-26 11:57:35.871076+00	ana	\N	\N	\N	1	9a98a809db7d7e9418439eca280c99fa2491dd94fe8a0e8acfd91570de631ea9	6	f	1	20287
29	replace_partitions	latest	1	t	published	2026-12-26 11:57:35.527936+00	2026-12-26 11:57:35.527936+00	ana	\N	\N	\N	2	b00ebd42a8b99f3f9e1561934c5cba7d6857fefe70756d86f139b37adcc5c506	4	f	1	20244
32	swap_by_hash	oldest	1	t	published	2026-12-26 11:57:35.727487+00	2026-12-26 11:57:35.727487+00	ana	\N	\N	\N	0	9a98a809db7d7e9418439eca280c99fa2491dd94fe8a0e8acfd91570de631ea9	6	f	1	20277
39	swap_by_authorship	latest	1	t	published	2026-12-26 11:57:36.341343+00	2026-12-26 11:57:36.341343+00	ana	\N	\N	\N	2	6537b1c953d1c54f2c6cb82ac2b31e36acb7504c224eaa5d46a242398168fc87	6	f	1	20339
35	swap_by_hash	passed	1	t	passed	2026-12-26 11:57:36.067775+00	2026-12-26 11:57:36.067775+00	ana	\N	\N	2126-12-02 11:57:36.100541+00	3	9a98a809db7d7e9418439eca280c99fa2491dd94fe8a0e8acfd91570de631ea9	6	t	1	20307
34	swap_by_hash	latest	1	t	published	2026-12-26 11:57:35.974549+00	2026-12-26 11:57:35.974549+00	ana	\N	\N	\N	2	9a98a809db7d7e9418439eca280c99fa2491dd94fe8a0e8acfd91570de631ea9	6	f	1	20297
37	swap_by_authorship	oldest	1	t	published	2026-12-26 11:57:36.157314+00	2026-12-26 11:57:36.157314+00	ana	\N	\N	\N	0	6537b1c953d1c54f2c6cb82ac2b31e36acb7504c224eaa5d46a242398168fc87	6	f	1	20317
40	swap_by_authorship	passed	1	t	passed	2026-12-26 11:57:36.448374+00	2026-12-26 11:57:36.448374+00	ana	\N	\N	2126-12-02 11:57:36.480046+00	3	6537b1c953d1c54f2c6cb82ac2b31e36acb7504c224eaa5d46a242398168fc87	6	t	1	20356
38	swap_by_authorship	older	1	t	published	2026-12-26 11:57:36.247172+00	2026-12-26 11:57:36.247172+00	ana	\N	\N	\N	1	6537b1c953d1c54f2c6cb82ac2b31e36acb7504c224eaa5d46a242398168fc87	6	f	1	20327
43	orders	published	1	t	published	2026-12-26 11:57:36.563537+00	2026-12-26 11:57:36.563537+00	ana	\N	\N	\N	0	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	4	f	1	20368
44	orders	overridden	1	t	published	2026-12-26 11:57:36.628085+00	2026-12-26 11:57:36.628085+00	ana	\N	\N	\N	1	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20373
45	orders	rolled-back	1	t	rolled_back	2026-12-26 11:57:36.682011+00	2026-12-26 11:57:36.682011+00	ana	\N	\N	\N	2	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20379
56	orders	retrying	2	t	staging	2026-12-26 11:57:37.133509+00	2026-12-26 11:57:37.168486+00	ana	\N	\N	2126-12-02 11:57:37.168486+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	t	0	20437
46	orders	discarded	1	t	discarded	2026-12-26 11:57:36.749787+00	2026-12-26 11:57:36.749787+00	ana	ana	\N	\N	4	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20386
47	orders	retried	1	f	rejected	2026-12-26 11:57:36.786721+00	2026-12-26 11:57:36.786721+00	ana	\N	\N	\N	4	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20391
48	orders	retried	2	t	published	2026-12-26 11:57:36.786721+00	2026-12-26 11:57:36.822358+00	ana	\N	\N	\N	4	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20395
49	orders	staging	1	t	staging	2026-12-26 11:57:36.873877+00	2026-12-26 11:57:36.873877+00	ana	\N	\N	2126-12-02 11:57:36.873877+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	2	t	0	20401
50	orders	open-part	1	t	staging	2026-12-26 11:57:36.934519+00	2026-12-26 11:57:36.93452+00	ana	\N	\N	2126-12-02 11:57:36.93452+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	t	0	20406
57	orders	refused-by-the-table	1	t	rejected	2026-12-26 11:57:37.183546+00	2026-12-26 11:57:37.183546+00	ana	\N	\N	2126-12-02 11:57:37.209772+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	t	2	20440
51	orders	passed	1	t	passed	2026-12-26 11:57:37.013684+00	2026-12-26 11:57:37.013684+00	ana	\N	\N	2126-12-02 11:57:37.037172+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	3	t	1	20422
52	orders	passed-with-the-same-key	1	t	passed	2026-12-26 11:57:37.050704+00	2026-12-26 11:57:37.050704+00	ana	\N	\N	2126-12-02 11:57:37.067702+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	t	1	20425
53	orders	rejected	1	t	rejected	2026-12-26 11:57:37.075577+00	2026-12-26 11:57:37.075577+00	ana	\N	\N	2126-12-02 11:57:37.105455+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	2	t	1	20429
54	orders	refused-part	1	t	rejected	2026-12-26 11:57:37.111665+00	2026-12-26 11:57:37.111665+00	ana	\N	\N	2126-12-02 11:57:37.121805+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	0	t	1	\N
55	orders	retrying	1	f	rejected	2026-12-26 11:57:37.133509+00	2026-12-26 11:57:37.133509+00	ana	\N	\N	\N	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	0	f	1	\N
59	visits	day-1	1	t	published	2024-01-01 00:00:00+00	2026-12-26 11:57:37.267449+00	ana	\N	\N	\N	0	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	30	f	1	20450
63	visits	baseline	1	t	published	2024-01-05 00:00:00+00	2026-12-26 11:57:37.436368+00	ana	\N	\N	\N	4	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	12	f	1	20474
60	visits	day-2	1	t	published	2024-01-02 00:00:00+00	2026-12-26 11:57:37.313063+00	ana	\N	\N	\N	1	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	30	f	1	20456
61	visits	day-3	1	t	published	2024-01-03 00:00:00+00	2026-12-26 11:57:37.348225+00	ana	\N	\N	\N	2	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	30	f	1	20462
69	regions	overtaken	1	t	passed	2026-12-26 11:57:37.662282+00	2026-12-26 11:57:37.662282+00	ana	\N	\N	2126-12-02 11:57:37.686484+00	0	e75898fe129e36b878ac78a30492b75d6dba03479da4beacb7e79fffbc11b29e	2	t	1	20504
62	visits	day-4	1	t	published	2024-01-04 00:00:00+00	2026-12-26 11:57:37.391174+00	ana	\N	\N	\N	3	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	30	f	1	20468
64	visits	day-6	1	t	published	2024-01-06 00:00:00+00	2026-12-26 11:57:37.482037+00	ana	\N	\N	\N	5	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	12	f	1	20480
65	visits	day-7	1	t	published	2024-01-07 00:00:00+00	2026-12-26 11:57:37.52082+00	ana	\N	\N	\N	6	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	12	f	1	20486
66	visits	rejected	1	t	rejected	2024-01-08 00:00:00+00	2026-12-26 11:57:37.565651+00	ana	\N	\N	2126-12-02 11:57:37.588281+00	7	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	11	t	1	20492
70	regions	beside	1	t	passed	2026-12-26 11:57:37.694725+00	2026-12-26 11:57:37.694725+00	ana	\N	\N	2126-12-02 11:57:37.708882+00	0	e75898fe129e36b878ac78a30492b75d6dba03479da4beacb7e79fffbc11b29e	2	t	1	20510
67	visits	passed	1	t	passed	2024-01-08 00:00:00+00	2026-12-26 11:57:37.596539+00	ana	\N	\N	2126-12-02 11:57:37.613808+00	7	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	12	t	1	20496
71	regions	published	1	t	published	2026-12-26 11:57:37.719587+00	2026-12-26 11:57:37.719587+00	ana	\N	\N	\N	0	e75898fe129e36b878ac78a30492b75d6dba03479da4beacb7e79fffbc11b29e	2	f	1	20518
72	regions	rejected	1	t	rejected	2026-12-26 11:57:37.784713+00	2026-12-26 11:57:37.784713+00	ana	\N	\N	2126-12-02 11:57:37.818562+00	1	e75898fe129e36b878ac78a30492b75d6dba03479da4beacb7e79fffbc11b29e	1	t	1	20534
74	payments	published	1	t	published	2026-12-26 11:57:37.887465+00	2026-12-26 11:57:37.887465+00	ana	\N	\N	\N	0	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	3	f	1	20544
98	expiring	published	1	t	published	2026-12-26 11:57:40.900915+00	2026-12-26 11:57:40.900915+00	ana	\N	\N	\N	0	1bfde2aeec10d0c8717acde6fdeafd490bf2575c29a45dee92f1c8a5cb5a9e10	2	f	1	20668
85	events	held	1	t	rejected	2026-12-26 11:57:38.433347+00	2026-12-26 11:57:38.433347+00	ana	\N	\N	\N	1	d5a104e197cf87b8682bdb3a472f1b5409ef65e1f8de28aaac0edae34b5484d8	1	t	1	20609
75	payments	passed	1	t	passed	2026-12-26 11:57:37.947502+00	2026-12-26 11:57:37.947502+00	ana	\N	\N	2126-12-02 11:57:37.986336+00	1	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	4	t	1	20553
76	payments	overlapping	1	t	passed	2026-12-26 11:57:38.002169+00	2026-12-26 11:57:38.002169+00	ana	\N	\N	2126-12-02 11:57:38.046387+00	1	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	2	t	1	20560
77	payments	rejected	1	t	rejected	2026-12-26 11:57:38.060052+00	2026-12-26 11:57:38.060052+00	ana	\N	\N	2126-12-02 11:57:38.081312+00	1	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	1	t	1	20563
78	payments	staging	1	t	staging	2026-12-26 11:57:38.090666+00	2026-12-26 11:57:38.090666+00	ana	\N	\N	2126-12-02 11:57:38.090667+00	1	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	1	t	0	20567
86	events	behind	1	t	published	2026-12-26 11:57:38.452987+00	2026-12-26 11:57:38.452987+00	ana	\N	\N	\N	2	d5a104e197cf87b8682bdb3a472f1b5409ef65e1f8de28aaac0edae34b5484d8	1	f	1	20612
80	shop	older	1	t	published	2026-12-26 11:57:38.156943+00	2026-12-26 11:57:38.156943+00	ana	\N	\N	\N	0	014b3a200054daa84d1326e0e6eb1c54c163a44e3ac0abd67d9c40edc173edc5	3	f	1	20577
81	shop	latest	1	t	published	2026-12-26 11:57:38.285737+00	2026-12-26 11:57:38.285737+00	ana	\N	\N	\N	1	014b3a200054daa84d1326e0e6eb1c54c163a44e3ac0abd67d9c40edc173edc5	3	f	1	20587
88	ticks	published	1	t	published	2026-12-26 11:57:38.529614+00	2026-12-26 11:57:38.529614+00	ana	\N	\N	\N	0	1d1279561a32e72d27eacd97caf7ea3c4431e90645d5df175b3247bd2b199f9e	1	f	1	20619
82	shop	passed	1	t	passed	2026-12-26 11:57:38.354945+00	2026-12-26 11:57:38.354945+00	ana	\N	\N	2126-12-02 11:57:38.380824+00	2	014b3a200054daa84d1326e0e6eb1c54c163a44e3ac0abd67d9c40edc173edc5	3	t	1	20599
91	marts	published	1	t	published	2026-12-26 11:57:38.656885+00	2026-12-26 11:57:38.656885+00	ana	\N	wapgate_writer_91	\N	0	c4000cbbddd93c5cba456bf51b8e81c5ef88fc6ea3f1823468a7122bdc32573f	1	f	1	20637
84	events	signalled	1	t	published	2026-12-26 11:57:38.416235+00	2026-12-26 11:57:38.416235+00	ana	\N	\N	\N	0	d5a104e197cf87b8682bdb3a472f1b5409ef65e1f8de28aaac0edae34b5484d8	1	f	1	20606
89	ticks	rejected	1	t	rejected	2026-12-26 11:57:38.57059+00	2026-12-26 11:57:38.57059+00	ana	\N	\N	2126-12-02 11:57:38.573439+00	1	1d1279561a32e72d27eacd97caf7ea3c4431e90645d5df175b3247bd2b199f9e	1	f	1	20622
99	expiring	passed	1	t	passed	2026-12-26 11:57:40.949007+00	2026-12-26 11:57:40.949007+00	ana	\N	\N	2026-12-26 11:57:50.964371+00	1	1bfde2aeec10d0c8717acde6fdeafd490bf2575c29a45dee92f1c8a5cb5a9e10	1	t	1	20673
93	marts	staging	1	t	staging	2026-12-26 11:57:38.710944+00	2026-12-26 11:57:38.710944+00	ana	\N	wapgate_writer_93	2126-12-02 11:57:38.710944+00	0	c4000cbbddd93c5cba456bf51b8e81c5ef88fc6ea3f1823468a7122bdc32573f	0	t	0	\N
92	marts	passed	1	t	passed	2026-12-26 11:57:38.686232+00	2026-12-26 11:57:38.686232+00	ana	\N	wapgate_writer_92	2126-12-02 11:57:38.797268+00	0	c4000cbbddd93c5cba456bf51b8e81c5ef88fc6ea3f1823468a7122bdc32573f	1	t	1	20641
94	marts	rejected	1	t	rejected	2026-12-26 11:57:38.73797+00	2026-12-26 11:57:38.73797+00	ana	\N	wapgate_writer_94	2126-12-02 11:57:38.816746+00	0	c4000cbbddd93c5cba456bf51b8e81c5ef88fc6ea3f1823468a7122bdc32573f	1	t	1	20643
96	outdated	passed	1	t	passed	2026-12-26 11:57:38.864933+00	2026-12-26 11:57:38.864933+00	ana	\N	\N	2126-12-02 11:57:38.887961+00	0	a99b13e5d097c08f0cb0f233cbca81ad6b32ea650bcd697fe2e02ca83c10a131	1	t	1	20655
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.changes (dataset, generation, table_name, batch_id, partition_by, partitions, xid) FROM stdin;
append	1	t	oldest	{}	{}	20020
append	2	t	older	{}	{}	20029
append	3	t	latest	{}	{}	20038
append_with_trigger	1	t	oldest	{}	{}	20059
append_with_trigger	2	t	older	{}	{}	20068
append_with_trigger	3	t	latest	{}	{}	20077
upsert	1	t	oldest	{}	{}	20096
upsert	2	t	older	{}	{}	20105
upsert	3	t	latest	{}	{}	20116
replace_by_copy	1	t	oldest	{}	{}	20148
replace_by_copy	2	t	older	{}	{}	20157
replace_by_copy	3	t	latest	{}	{}	20166
replace_with_trigger	1	t	oldest	{}	{}	20192
replace_with_trigger	2	t	older	{}	{}	20201
replace_with_trigger	3	t	latest	{}	{}	20210
replace_partitions	1	t	oldest	{shard}	{(),(changed),(kept)}	20229
replace_partitions	2	t	older	{shard}	{(),(changed)}	20238
replace_partitions	3	t	latest	{shard}	{(),(changed)}	20247
swap_by_hash	1	t	oldest	{}	{}	20280
swap_by_hash	2	t	older	{}	{}	20290
swap_by_hash	3	t	latest	{}	{}	20300
swap_by_authorship	1	t	oldest	{}	{}	20320
swap_by_authorship	2	t	older	{}	{}	20330
swap_by_authorship	3	t	latest	{}	{}	20344
orders	1	t	published	{}	{}	20370
orders	2	t	overridden	{}	{}	20376
orders	3	t	rolled-back	{}	{}	20382
orders	4	t	rolled-back	{}	{}	20384
orders	5	t	retried	{}	{}	20398
visits	1	t	day-1	{}	{}	20453
visits	2	t	day-2	{}	{}	20459
visits	3	t	day-3	{}	{}	20465
visits	4	t	day-4	{}	{}	20471
visits	5	t	baseline	{}	{}	20477
visits	6	t	day-6	{}	{}	20483
visits	7	t	day-7	{}	{}	20489
regions	1	t	published	{region}	{(Atlantis)}	20525
payments	1	t	published	{}	{}	20548
shop	1	parents	older	{}	{}	20580
shop	1	children	older	{}	{}	20580
shop	2	parents	latest	{}	{}	20593
shop	2	children	latest	{}	{}	20593
events	1	t	signalled	{}	{}	20606
events	2	t	held	{}	{}	20609
events	3	t	behind	{}	{}	20612
ticks	1	t	published	{}	{}	20619
marts	1	t	published	{}	{}	20639
expiring	1	t	published	{}	{}	20670
\.


--
-- Data for Name: contracts; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.contracts (dataset, version, contract, yaml, applied_by, applied_at) FROM stdin;
append	1	\\x0a06617070656e6412230a01741208617070656e642e7418012a120a09756e697175655f6964aa01040a026964280232063336353030643a063336353030644002	dataset: append\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: append.t\n  mode: append\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-26 11:57:33.41595+00
append_with_trigger	1	\\x0a13617070656e645f776974685f7472696767657212300a01741215617070656e645f776974685f747269676765722e7418012a120a09756e697175655f6964aa01040a026964280232063336353030643a063336353030644002	dataset: append_with_trigger\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: append_with_trigger.t\n  mode: append\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-26 11:57:33.752355+00
upsert	1	\\x0a06757073657274122e0a017412087570736572742e7418042a120a09756e697175655f6964aa01040a026964320269643a05726f756e64280232063336353030643a063336353030644002	dataset: upsert\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: upsert.t\n  mode: upsert\n  key:\n  - id\n  newer_by: round\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-26 11:57:34.061753+00
replace_by_copy	1	\\x0a0f7265706c6163655f62795f636f7079122c0a017412117265706c6163655f62795f636f70792e7418022a120a09756e697175655f6964aa01040a026964280232063336353030643a063336353030644002	dataset: replace_by_copy\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: replace_by_copy.t\n  mode: replace\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-26 11:57:34.480536+00
replace_with_trigger	1	\\x0a147265706c6163655f776974685f7472696767657212310a017412167265706c6163655f776974685f747269676765722e7418022a120a09756e697175655f6964aa01040a026964280232063336353030643a063336353030644002	dataset: replace_with_trigger\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: replace_with_trigger.t\n  mode: replace\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-26 11:57:35.002716+00
replace_partitions	1	\\x0a127265706c6163655f706172746974696f6e7312360a017412147265706c6163655f706172746974696f6e732e7418032a120a09756e697175655f6964aa01040a02696442057368617264280232063336353030643a063336353030644002	dataset: replace_partitions\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: replace_partitions.t\n  mode: replace_partitions\n  partition_by:\n  - shard\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-26 11:57:35.338517+00
swap_by_hash	1	\\x0a0c737761705f62795f6861736812290a0174120e737761705f62795f686173682e7418022a120a09756e697175655f6964aa01040a026964280332063336353030643a063336353030644002	dataset: swap_by_hash\nstrategy: swap\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: swap_by_hash.t\n  mode: replace\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-26 11:57:35.71652+00
swap_by_authorship	1	\\x0a12737761705f62795f617574686f7273686970122f0a01741214737761705f62795f617574686f72736869702e7418022a120a09756e697175655f6964aa01040a026964280332063336353030643a063336353030644001	dataset: swap_by_authorship\nstrategy: swap\nrollback_depth: 1\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: swap_by_authorship.t\n  mode: replace\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-26 11:57:36.148366+00
orders	1	\\x0a066f726465727312480a017412086f72646572732e7418012a120a09756e697175655f6964aa01040a0269642a1e0a0f6e6f745f6e756c6c5f726567696f6e1803a201080a06726567696f6e60026a013232063336353030643a06333635303064	dataset: orders\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: orders.t\n  mode: append\n  bad_rows: quarantine\n  max_quarantined: '2'\n  checks:\n  - unique:\n      columns:\n      - id\n  - not_null:\n      column: region\n    on_fail: quarantine\n	ana	2026-12-26 11:57:36.522862+00
orders	2	\\x0a066f72646572731286010a017412086f72646572732e7418012a120a09756e697175655f6964aa01040a0269642a1e0a0f6e6f745f6e756c6c5f726567696f6e1803a201080a06726567696f6e2a1c0a0c72616e67655f616d6f756e74c2010b0a06616d6f756e741201302a1e0a0d6c656e6774685f726567696f6e1802e2010a0a06726567696f6e180560026a01321a0332346832063336353030643a063336353030644005	dataset: orders\nrollback_depth: 5\nexpect_every: 24h\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: orders.t\n  mode: append\n  bad_rows: quarantine\n  max_quarantined: '2'\n  checks:\n  - unique:\n      columns:\n      - id\n  - not_null:\n      column: region\n    on_fail: quarantine\n  - range:\n      column: amount\n      min: 0\n  - length:\n      column: region\n      max: 5\n    on_fail: warn\n	ana	2026-12-26 11:57:36.552362+00
visits	1	\\x0a06766973697473127a0a017412087669736974732e7418012a140a0577686f6c65ca020a0a03302e381203312e322a2b0a0866696c74657265641212726567696f6e204953204e4f54204e554c4cca020a0a03302e381203312e322a260a0767726f757065643206726567696f6e3206736561736f6eca020a0a03302e381203312e3232063336353030643a06333635303064	dataset: visits\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: visits.t\n  mode: append\n  checks:\n  - name: whole\n    volume:\n      min_ratio: 0.8\n      max_ratio: 1.2\n  - name: filtered\n    volume:\n      min_ratio: 0.8\n      max_ratio: 1.2\n    where: region IS NOT NULL\n  - name: grouped\n    volume:\n      min_ratio: 0.8\n      max_ratio: 1.2\n    group_by:\n    - region\n    - season\n	ana	2026-12-26 11:57:37.252622+00
regions	1	\\x0a07726567696f6e7312b8020a01741209726567696f6e732e7418032a190a09726f775f636f756e743206726567696f6eda02030a01322a150a0366657718023206726567696f6eda02031201312a280a106e756c6c5f726174655f616d6f756e743206726567696f6ed2020b0a06616d6f756e741201302a280a106167677265676174655f73756d5f69643206726567696f6ee2020b08031202696422033130302a85010a097265636f6e63696c653206726567696f6efa026f0a3353454c45435420726567696f6e2c20636f756e74282a292046524f4d207b7b207461626c65207d7d2047524f55502042592031123853454c45435420726567696f6e2c20636f756e7428616d6f756e74292046524f4d207b7b207461626c65207d7d2047524f555020425920312a100a06736872696e6bea02050a03302e314206726567696f6e32063336353030643a06333635303064	dataset: regions\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: regions.t\n  mode: replace_partitions\n  partition_by:\n  - region\n  checks:\n  - row_count:\n      min: 2\n    group_by:\n    - region\n  - name: few\n    row_count:\n      max: 1\n    group_by:\n    - region\n    on_fail: warn\n  - null_rate:\n      column: amount\n      max: 0\n    group_by:\n    - region\n  - aggregate:\n      function: sum\n      column: id\n      max: 100\n    group_by:\n    - region\n  - reconcile:\n      query: SELECT region, count(*) FROM {{ table }} GROUP BY 1\n      other_query: SELECT region, count(amount) FROM {{ table }} GROUP BY 1\n    group_by:\n    - region\n  - shrink:\n      max: 0.1\n	ana	2026-12-26 11:57:37.650851+00
payments	1	\\x0a087061796d656e747312e8010a0174120a7061796d656e74732e7418012a1e0a0c72616e67655f616d6f756e741803c2010b0a06616d6f756e741201306a01317ab1010a090a0269641203696e740a0f0a0563656e74731206626967696e7412140a0b6e6f745f6e756c6c5f6964a201040a026964121c0a0e6e6f745f6e756c6c5f63656e74731803a201070a0563656e74732a5f53454c4543542069642c2063656e7473202f203130302e3020415320616d6f756e742046524f4d207b7b20696e707574207d7d205748455245206964204e4f5420494e202853454c4543542069642046524f4d207061796d656e74732e742932063336353030643a06333635303064	dataset: payments\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: payments.t\n  mode: append\n  input:\n    columns:\n    - name: id\n      type: int\n    - name: cents\n      type: bigint\n    checks:\n    - not_null:\n        column: id\n    - not_null:\n        column: cents\n      on_fail: quarantine\n    transform: SELECT id, cents / 100.0 AS amount FROM {{ input }} WHERE id NOT IN (SELECT id FROM payments.t)\n  max_quarantined: '1'\n  checks:\n  - range:\n      column: amount\n      min: 0\n    on_fail: quarantine\n	ana	2026-12-26 11:57:37.873784+00
shop	1	\\x0a0473686f7012190a07706172656e7473120c73686f702e706172656e74731802124b0a086368696c6472656e120d73686f702e6368696c6472656e18022a2e0a1472656c6174696f6e73686970735f706172656e74ba01150a06706172656e741207706172656e74731a02696432063336353030643a063336353030644002	dataset: shop\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: parents\n  target: shop.parents\n  mode: replace\n- name: children\n  target: shop.children\n  mode: replace\n  checks:\n  - relationships:\n      columns:\n      - parent\n      to: parents\n      to_columns:\n      - id\n	ana	2026-12-26 11:57:38.145626+00
events	1	\\x0a066576656e747312250a017412086576656e74732e7418012a140a0872616e67655f6964c201070a026964120131200332063336353030643a06333635303064	dataset: events\npattern: signal\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: events.t\n  mode: append\n  checks:\n  - range:\n      column: id\n      min: 1\n	ana	2026-12-26 11:57:38.407946+00
ticks	1	\\x0a057469636b7312240a017412077469636b732e7418012a140a0872616e67655f6964c201070a026964120131200232063336353030643a06333635303064	dataset: ticks\npattern: tap\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: ticks.t\n  mode: append\n  checks:\n  - range:\n      column: id\n      min: 1\n	ana	2026-12-26 11:57:38.509788+00
marts	1	\\x0a056d6172747312240a017412076d617274732e7418012a140a0872616e67655f6964c201070a02696412013132063336353030643a063336353030644a0b7472616e73666f726d6572	dataset: marts\nwriter_role: transformer\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: marts.t\n  mode: append\n  checks:\n  - range:\n      column: id\n      min: 1\n	ana	2026-12-26 11:57:38.643341+00
outdated	1	\\x0a086f7574646174656412110a0174120a6f757464617465642e741801320231733a06333635303064	dataset: outdated\naudit_ttl: 1s\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: outdated.t\n  mode: append\n	ana	2026-12-26 11:57:38.848795+00
expiring	1	\\x0a086578706972696e6712340a0174120a6578706972696e672e7418012a1e0a0f6e6f745f6e756c6c5f726567696f6e1803a201080a06726567696f6e6a01313a03313073	dataset: expiring\nkeep_unpublished: 10s\ntables:\n- name: t\n  target: expiring.t\n  mode: append\n  max_quarantined: '1'\n  checks:\n  - not_null:\n      column: region\n    on_fail: quarantine\n	ana	2026-12-26 11:57:40.890468+00
\.


--
-- Data for Name: datasets; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.datasets (name, version, generation) FROM stdin;
append	1	3
append_with_trigger	1	3
upsert	1	3
replace_by_copy	1	3
replace_with_trigger	1	3
replace_partitions	1	3
swap_by_hash	1	3
swap_by_authorship	1	3
orders	2	5
visits	1	7
regions	1	1
payments	1	1
shop	1	2
events	1	3
ticks	1	1
marts	1	1
outdated	1	0
expiring	1	1
\.


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.migrations (version, applied_at) FROM stdin;
1	2026-12-26 11:57:33.142924+00
2	2026-12-26 11:57:33.142924+00
3	2026-12-26 11:57:33.142924+00
\.


--
-- Data for Name: parts; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.parts (batch, table_name, name, record) FROM stdin;
2	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
2	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
3	t	half-0	\\x0ad7010a0174120668616c662d301802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124062663535653964383864343836613966653530343435656461393464386463613861626536306263666130396237343736646466636265363138393065323762
3	t	half-1	\\x0ad7010a0174120668616c662d311802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124061393465306536636431363861653866363034373431626635336565376465653633313434666631353364336565663736636536643137633631323930666539
4	t	half-0	\\x0ad7010a0174120668616c662d301802200338e20342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124066353465356234363630363832653039336431363837666631636430373932643235663435356436306565623465636662323435336339623166396437386135
4	t	half-1	\\x0ad7010a0174120668616c662d311802200338d30742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033313338396435396664346564643232383961363463396136653832333361373566393862643965663838346633303636356261656463393036363632326361
5	t	half-0	\\x0ad7010a0174120668616c662d301802200338e30742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033363064663735376262636266353565636465396464653830333261373138623039356534383735656330623634366234323661323063396364663566356536
5	t	half-1	\\x0ad7010a0174120668616c662d311802200338e40342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033623633646539383936383834366231393865656261363562393762326635656237633334343661346438306164633266373236343033363432663634663038
7	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
7	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
8	t	half-0	\\x0ad7010a0174120668616c662d301802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124062663535653964383864343836613966653530343435656461393464386463613861626536306263666130396237343736646466636265363138393065323762
8	t	half-1	\\x0ad7010a0174120668616c662d311802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124061393465306536636431363861653866363034373431626635336565376465653633313434666631353364336565663736636536643137633631323930666539
9	t	half-0	\\x0ad7010a0174120668616c662d301802200338e20342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124066353465356234363630363832653039336431363837666631636430373932643235663435356436306565623465636662323435336339623166396437386135
9	t	half-1	\\x0ad7010a0174120668616c662d311802200338d30742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033313338396435396664346564643232383961363463396136653832333361373566393862643965663838346633303636356261656463393036363632326361
10	t	half-0	\\x0ad7010a0174120668616c662d301802200338e30742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033363064663735376262636266353565636465396464653830333261373138623039356534383735656330623634366234323661323063396364663566356536
10	t	half-1	\\x0ad7010a0174120668616c662d311802200338e40342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033623633646539383936383834366231393865656261363562393762326635656237633334343661346438306164633266373236343033363432663634663038
12	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
12	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
13	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124064643438313766623931326561376531336139363132323834316464393235393731656435616332613938303837363834656466663730313765613564393263
13	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
14	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063316435643366623463383933633263306136343435396364386163393464353963303537393534663332386531333336363930343464333431636232613036
14	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
15	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373764373239313062636138346630666235346639643436666430376563626330333233633838333436336136303534623439333636623033376135656636
75	t	1	\\x0a1c0a017412013118022004381d42026964420563656e74736203616e61124064643737643534333638303935323037346534383035336463333263393632303163303838343764303864396564376663636464613033336530306362356436
15	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
17	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
17	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
18	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124064643438313766623931326561376531336139363132323834316464393235393731656435616332613938303837363834656466663730313765613564393263
18	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
19	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063316435643366623463383933633263306136343435396364386163393464353963303537393534663332386531333336363930343464333431636232613036
19	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
20	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373764373239313062636138346630666235346639643436666430376563626330333233633838333436336136303534623439333636623033376135656636
20	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
22	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
22	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
23	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124064643438313766623931326561376531336139363132323834316464393235393731656435616332613938303837363834656466663730313765613564393263
23	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
24	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063316435643366623463383933633263306136343435396364386163393464353963303537393534663332386531333336363930343464333431636232613036
24	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
25	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373764373239313062636138346630666235346639643436666430376563626330333233633838333436336136303534623439333636623033376135656636
25	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
27	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
27	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
28	t	half-0	\\x0ad7010a0174120668616c662d301802200238840442026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124066353866333338633934643532393364623339323761323766646537356462353066353035653635623030393635353937316265353730393930636534316332
28	t	half-1	\\x0ad7010a0174120668616c662d311802200238a00342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124036333862306438643035666631306539373333663063626565316663363862623838336134623662353863653937393734663634353838373336306435663933
29	t	half-0	\\x0ad7010a0174120668616c662d301802200238a10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039623063366664323137336531333432363663326637383533633662653534643036623563313131393631623561356634653964383336306264383163633237
29	t	half-1	\\x0ad7010a0174120668616c662d3118022002388c0542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124036343839653339363036383061653261343263373134633763646566373834643965646465373736363437653734626463373734343838623761633564363931
76	t	1	\\x0a1c0a017412013118022002381542026964420563656e74736203616e61124035383531613831643166353831623635326364663534656339643337613132366131646230316131396563653436663261323932333437616433336262613065
30	t	half-0	\\x0ad7010a0174120668616c662d301802200238a40442026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124037663139613537656436393662623961303532666430643235363861343061336437366363333864313766343633643066326565623435636133346539373636
30	t	half-1	\\x0ad7010a0174120668616c662d311802200238890542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039303939333761613365646134306562376532636262306566333130613663653561313131386439383162616436336466303364333439326437663839306639
32	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
32	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
33	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124064643438313766623931326561376531336139363132323834316464393235393731656435616332613938303837363834656466663730313765613564393263
33	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
34	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063316435643366623463383933633263306136343435396364386163393464353963303537393534663332386531333336363930343464333431636232613036
34	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
35	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373764373239313062636138346630666235346639643436666430376563626330333233633838333436336136303534623439333636623033376135656636
35	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
37	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
37	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
38	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124064643438313766623931326561376531336139363132323834316464393235393731656435616332613938303837363834656466663730313765613564393263
38	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
39	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063316435643366623463383933633263306136343435396364386163393464353963303537393534663332386531333336363930343464333431636232613036
39	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
40	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373764373239313062636138346630666235346639643436666430376563626330333233633838333436336136303534623439333636623033376135656636
40	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
43	t	1	\\x0a270a0174120131180220042801383a420269644206726567696f6e4206616d6f756e746203616e61124037623465316537313938656665383233666631663138643335613833383137333837303435333934343061653061393735633765313666653831666436636362
44	t	1	\\x0a250a017412013118022001381d420269644206726567696f6e4206616d6f756e746203616e61124061333831303039356661643063376136316133333764376464633863616562643033323332313130333362646562396261303236383066383633623736363261
45	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124035386539306130656263343762623335356330346338613033383831666436323031643265646235623834643330623762636362393232376565633231333161
46	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124039663837633632316564393639633466356138313437646432373332356331323534623062663665356531363938373933326434326564313361313035323234
47	t	1	\\x0a250a017412013118022001381d420269644206726567696f6e4206616d6f756e746203616e61124037333630346463323133626434666266343837323664613338356636316336396432323562633832356637323734343061343565366564383439393839386361
48	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124064386431396334633930323632353039323764393265613463386566316537363432333836613232376531323662363965393565663537656165653864363233
49	t	a	\\x0a2e0a01741201611802200228013829420269644206726567696f6e4206616d6f756e745a05612e6373766203616e61124030663433343332646331353131323831346138316139333364343765616365313838336463343935383666366636663533663838646631386333356235613934
50	t	a	\\x0a250a017412016118022001381c420269644206726567696f6e4206616d6f756e746203616e61124035333438623633376362646634383634326432363561313734386230343131656431383161623863623365313931356362333964666338346330333061343638
50	t	b	\\x0a0d0a017412016218016203616e61
51	t	1	\\x0a270a0174120131180220032801382f420269644206726567696f6e4206616d6f756e746203616e61124061333934343964356266376432373862333638303231393466326330323063326361326237636130376161623736653335373362343731306436623161313031
52	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124035626333303530313363326539343835353235653863663639653136643963376566393961363263353863353165356532653932386235356337386431656132
53	t	1	\\x0a250a017412013118022002382b420269644206726567696f6e4206616d6f756e746203616e61124064313534336639386636333631303463646337316237393466366339393665346539326233636435383864663837336165333932633762656534653530313038
74	t	1	\\x0a1c0a017412013118022003381742026964420563656e74736203616e61124062656137323062613666303330393835623062336566316362656532663065336562663861343932323737383531646534393265363630653161613134663661
54	t	1	\\x0aec010a01741201311803381052da016c696e6520313a207468652068656164657220646f6573206e6f742066697420746865207461626c653a206d697373696e6720636f6c756d6e732022726567696f6e222c2022616d6f756e74222028737570706c792c206f72206d61726b206173206f7074696f6e616c20696e2074686520636f6e7472616374293b20756e6b6e6f776e20636f6c756d6e20224c656d7572696122202861646420746f2074686520636f6e74726163742c206f722073657420666f726d61742e65787472615f636f6c756d6e7320746f207761726e206f722069676e6f7265296203616e61124037356666346530363836323636336566616537316239366231313163353261333131386262353732636432643430353334393032633934313735376432333838
55	t	1	\\x0aec010a01741201311803381052da016c696e6520313a207468652068656164657220646f6573206e6f742066697420746865207461626c653a206d697373696e6720636f6c756d6e732022726567696f6e222c2022616d6f756e74222028737570706c792c206f72206d61726b206173206f7074696f6e616c20696e2074686520636f6e7472616374293b20756e6b6e6f776e20636f6c756d6e20224c656d7572696122202861646420746f2074686520636f6e74726163742c206f722073657420666f726d61742e65787472615f636f6c756d6e7320746f207761726e206f722069676e6f7265296203616e61124037356666346530363836323636336566616537316239366231313163353261333131386262353732636432643430353334393032633934313735376432333838
56	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124065356539653430336461396363326134333139666463663564326130626563323135663862323862386565393732616561303432626566306432343339353932
57	t	1	\\x0a250a017412013118022001381e420269644206726567696f6e4206616d6f756e746203616e61124031666433343762663662333264363761616234376165356335303664653432363232383237626230326535623732376566643937363137366563643033366235
59	t	1	\\x0a2b0a01741201311802201e38e6054206726567696f6e4206736561736f6e42077365636f6e64736203616e61124038373039626339613931646462303061343562386163303836343232383066376631393035316437383963326432663964636263386431366663336338663161
60	t	1	\\x0a2b0a01741201311802201e38e6054206726567696f6e4206736561736f6e42077365636f6e64736203616e61124038373039626339613931646462303061343562386163303836343232383066376631393035316437383963326432663964636263386431366663336338663161
61	t	1	\\x0a2b0a01741201311802201e38e6054206726567696f6e4206736561736f6e42077365636f6e64736203616e61124038373039626339613931646462303061343562386163303836343232383066376631393035316437383963326432663964636263386431366663336338663161
62	t	1	\\x0a2b0a01741201311802201e38e6054206726567696f6e4206736561736f6e42077365636f6e64736203616e61124038373039626339613931646462303061343562386163303836343232383066376631393035316437383963326432663964636263386431366663336338663161
63	t	1	\\x0a2b0a01741201311802200c38d2024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124064323363653765646531343361313730646262393362363761623039653832623435626662373731616166653232333335633639306135353032306532633732
64	t	1	\\x0a2b0a01741201311802200c38d2024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124064323363653765646531343361313730646262393362363761623039653832623435626662373731616166653232333335633639306135353032306532633732
65	t	1	\\x0a2b0a01741201311802200c38d2024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124064323363653765646531343361313730646262393362363761623039653832623435626662373731616166653232333335633639306135353032306532633732
66	t	1	\\x0a2b0a01741201311802200b38ba024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124066396464366337353534303461313861396163633862396662313966646331373433373438323866343031666636623563306231346464363533373337613864
67	t	1	\\x0a2b0a01741201311802200c38d2024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124064323363653765646531343361313730646262393362363761623039653832623435626662373731616166653232333335633639306135353032306532633732
69	t	1	\\x0a250a017412013118022002382b420269644206726567696f6e4206616d6f756e746203616e61124064353030663861643535663566633364373039333631613064396234303939613761393662646561353065643432333333353066633866623038623835303630
70	t	1	\\x0a250a0174120131180220023829420269644206726567696f6e4206616d6f756e746203616e61124036323662333431383331336236313335336261323564376439393731653865393138663436656537326263383635343536306463646535336539346534393365
71	t	1	\\x0a250a017412013118022002382b420269644206726567696f6e4206616d6f756e746203616e61124036363165353737303662613137373361643762373230313133383766623039343233366362313437326235643239376231346234633836373333353134313837
72	t	1	\\x0a250a017412013118022001381f420269644206726567696f6e4206616d6f756e746203616e61124035306136313366653263323532643066623035656532303661623261326532333463313135653934313833613539346137353738393337623164373632393962
77	t	1	\\x0a1c0a017412013118022001380c42026964420563656e74736203616e61124061666236386539343936383139626265373765616364383431323931303233313337663339396132373863356162613232616266353336316136353266623932
78	t	1	\\x0a1c0a017412013118022001380f42026964420563656e74736203616e61124033353937666236393034666435323731343337373134316136363634623562613736313036393962386566616166323564396565303734633535333431663463
80	parents	1	\\x0a1b0a07706172656e7473120131180220023807420269646203616e61124031643163393164313561636536653231656135663535316531366537313766333236393932626466383030663636393636323838353962653239623930366266
80	children	1	\\x0a240a086368696c6472656e12013118022001380f420269644206706172656e746203616e61124036656561656637363766323066636364303632343834353263383861633833316364333135663563386534386662356163303236343763343034383339346339
81	parents	1	\\x0a1b0a07706172656e7473120131180220023807420269646203616e61124063353032643435353330616235633138623464383464653435643233393466316464323764376538323762663964396462623063663835303938346564363134
81	children	1	\\x0a240a086368696c6472656e12013118022001380f420269644206706172656e746203616e61124065613435656165343432623632393033663736326337313230643537626339323130623830353733613837616137643163376431656135626464363965643135
82	parents	1	\\x0a1b0a07706172656e7473120131180220023807420269646203616e61124036356231356465653732663563663735653261363733396136353531613532626135623338653361393934666431373362643062313334613530343864303362
82	children	1	\\x0a240a086368696c6472656e12013118022001380f420269644206706172656e746203616e61124032323335353630633832613734613736363333326638636330643736383038386331393731356530373530633431656435633063626563616262346665613436
84	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
85	t	1	\\x0a150a0174120131180220013806420269646203616e61124035643137613961333834653266346631333530646437616264613137626234393437353464626465303931343963633434316238653133313061303462386565
86	t	1	\\x0a150a0174120131180220013805420269646203616e61124064373834376530316232396334313366303939343239636230343962653764383632343036623263343566363132353330333238633735643162373330396538
88	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
89	t	1	\\x0a150a0174120131180220013806420269646203616e61124035643137613961333834653266346631333530646437616264613137626234393437353464626465303931343963633434316238653133313061303462386565
91	t	1	\\x0a2a0a0174120131180220013809420269645a13776170676174655f7772697465725f39312e746203616e61124062623366396534613962646366643436363533393362663532616465396536333563306533653338613138313762316533313438326464323431656261653836
92	t	1	\\x0a2a0a0174120131180220013809420269645a13776170676174655f7772697465725f39322e746203616e61124063613037626534393835343832643066613037306131323332326330373933663931646261666436396366343934343635663238656364653862313463383037
94	t	1	\\x0a2a0a017412013118022001380a420269645a13776170676174655f7772697465725f39342e746203616e61124066333535653133336138666432393134386262313739313734323866653932383035366262303766313966633234303237653036643736383735323235376639
96	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
98	t	1	\\x0a250a0174120131180220023820420269644206726567696f6e4206616d6f756e746203616e61124066376238643333343766316635636234386466376137373564653131326536346137363963383835353634613833396431396162633664656130363237353032
99	t	1	\\x0a250a017412013118022001381b420269644206726567696f6e4206616d6f756e746203616e61124062383963623539633666393533633830313062623432333235643562626238346665333334653066623235396338306630636463376135303030626666653037
\.


--
-- Data for Name: publications; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.publications (batch, dataset, generation, published_at, only_appends, held, undo_kept, rolled_back_at, rolled_back_by, rollback_generation, record) FROM stdin;
3	append	2	2026-12-26 11:57:33.580366+00	t	f	t	\N	\N	\N	\\x0a381802221a74686520636f6e74726163742061736b7320666f7220636f70792a110a01741208617070656e642e741801200630016a03616e6112640a0174120c22617070656e64222e22742218012240643834633463376239376237656435666363363830363166356538646366653862656530376337656561376430343735383264653937323562353837386639352a0d776170676174655f62335f7431
4	append	3	2026-12-26 11:57:33.650713+00	t	f	t	\N	\N	\N	\\x0a381802221a74686520636f6e74726163742061736b7320666f7220636f70792a110a01741208617070656e642e741801200630016a03616e6112640a0174120c22617070656e64222e22742218012240643834633463376239376237656435666363363830363166356538646366653862656530376337656561376430343735383264653937323562353837386639352a0d776170676174655f62345f7431
2	append	1	2026-12-26 11:57:33.511052+00	t	f	f	\N	\N	\N	\\x0a381802221a74686520636f6e74726163742061736b7320666f7220636f70792a110a01741208617070656e642e741801200630016a03616e6112640a0174120c22617070656e64222e22742218012240643834633463376239376237656435666363363830363166356538646366653862656530376337656561376430343735383264653937323562353837386639352a0d776170676174655f62325f7431
8	append_with_trigger	2	2026-12-26 11:57:33.910808+00	t	f	t	\N	\N	\N	\\x0a451802221a74686520636f6e74726163742061736b7320666f7220636f70792a1e0a01741215617070656e645f776974685f747269676765722e741801200630016a03616e6112770a0174121922617070656e645f776974685f74726967676572222e22742218012240616464643861333365613034633566353965356134653332643836633864666562376466656662643136336433373262303262386662396335333062363565312a13776170676174655f62385f74315f6164646564
9	append_with_trigger	3	2026-12-26 11:57:33.977244+00	t	f	t	\N	\N	\N	\\x0a451802221a74686520636f6e74726163742061736b7320666f7220636f70792a1e0a01741215617070656e645f776974685f747269676765722e741801200630016a03616e6112770a0174121922617070656e645f776974685f74726967676572222e22742218012240616464643861333365613034633566353965356134653332643836633864666562376466656662643136336433373262303262386662396335333062363565312a13776170676174655f62395f74315f6164646564
7	append_with_trigger	1	2026-12-26 11:57:33.817092+00	t	f	f	\N	\N	\N	\\x0a451802221a74686520636f6e74726163742061736b7320666f7220636f70792a1e0a01741215617070656e645f776974685f747269676765722e741801200630016a03616e6112770a0174121922617070656e645f776974685f74726967676572222e22742218012240616464643861333365613034633566353965356134653332643836633864666562376466656662643136336433373262303262386662396335333062363565312a13776170676174655f62375f74315f6164646564
13	upsert	2	2026-12-26 11:57:34.276199+00	f	f	t	\N	\N	\N	\\x0a3a1802221a74686520636f6e74726163742061736b7320666f7220636f70792a130a017412087570736572742e7418042006280430016a03616e611287010a0174120c22757073657274222e22742218042240646561623261333130383430373165383532356338383966316663623763393631353763353933303861386465363830306235643866666337396332656664622a14776170676174655f6231335f74315f61646465643216776170676174655f6231335f74315f72656d6f76656442026964
14	upsert	3	2026-12-26 11:57:34.360466+00	f	f	t	\N	\N	\N	\\x0a3a1802221a74686520636f6e74726163742061736b7320666f7220636f70792a130a017412087570736572742e7418042006280430016a03616e611287010a0174120c22757073657274222e22742218042240646561623261333130383430373165383532356338383966316663623763393631353763353933303861386465363830306235643866666337396332656664622a14776170676174655f6231345f74315f61646465643216776170676174655f6231345f74315f72656d6f76656442026964
12	upsert	1	2026-12-26 11:57:34.163514+00	f	f	f	\N	\N	\N	\\x0a381802221a74686520636f6e74726163742061736b7320666f7220636f70792a110a017412087570736572742e741804200630016a03616e611287010a0174120c22757073657274222e22742218042240646561623261333130383430373165383532356338383966316663623763393631353763353933303861386465363830306235643866666337396332656664622a14776170676174655f6231325f74315f61646465643216776170676174655f6231325f74315f72656d6f76656442026964
18	replace_by_copy	2	2026-12-26 11:57:34.704716+00	f	f	t	\N	\N	\N	\\x0a411802221a74686520636f6e74726163742061736b7320666f7220636f70792a1a0a017412117265706c6163655f62795f636f70792e741802200630016a03616e61128e010a01741215227265706c6163655f62795f636f7079222e22742218022240653665323362376537646637306565366534383638313737333039336638353631343735313762313161653662386236356562636166326437363333613963633216776170676174655f6231385f74315f72656d6f7665645216363a2d32373831383732343334323730393538393733
19	replace_by_copy	3	2026-12-26 11:57:34.824019+00	f	f	t	\N	\N	\N	\\x0a411802221a74686520636f6e74726163742061736b7320666f7220636f70792a1a0a017412117265706c6163655f62795f636f70792e741802200630016a03616e61128f010a01741215227265706c6163655f62795f636f7079222e22742218022240653665323362376537646637306565366534383638313737333039336638353631343735313762313161653662386236356562636166326437363333613963633216776170676174655f6231395f74315f72656d6f7665645217363a2d3136323235373234383839323330343731343333
17	replace_by_copy	1	2026-12-26 11:57:34.583758+00	f	f	f	\N	\N	\N	\\x0a411802221a74686520636f6e74726163742061736b7320666f7220636f70792a1a0a017412117265706c6163655f62795f636f70792e741802200630016a03616e61128e010a01741215227265706c6163655f62795f636f7079222e22742218022240653665323362376537646637306565366534383638313737333039336638353631343735313762313161653662386236356562636166326437363333613963633216776170676174655f6231375f74315f72656d6f7665645216363a2d38373334363134353839333932303935353737
23	replace_with_trigger	2	2026-12-26 11:57:35.166012+00	f	f	t	\N	\N	\N	\\x0a461802221a74686520636f6e74726163742061736b7320666f7220636f70792a1f0a017412167265706c6163655f776974685f747269676765722e741802200630016a03616e611292010a0174121a227265706c6163655f776974685f74726967676572222e22742218022240383437653865333362356436653166646633643334643535613335646433613065373733343562393861313933653031636564353766373061313335663139653216776170676174655f6232335f74315f72656d6f7665645215363a38343239303633383333323230353734363538
24	replace_with_trigger	3	2026-12-26 11:57:35.222249+00	f	f	t	\N	\N	\N	\\x0a461802221a74686520636f6e74726163742061736b7320666f7220636f70792a1f0a017412167265706c6163655f776974685f747269676765722e741802200630016a03616e611293010a0174121a227265706c6163655f776974685f74726967676572222e22742218022240383437653865333362356436653166646633643334643535613335646433613065373733343562393861313933653031636564353766373061313335663139653216776170676174655f6232345f74315f72656d6f7665645216363a2d36353434383136333532313530353735393133
22	replace_with_trigger	1	2026-12-26 11:57:35.100816+00	f	f	f	\N	\N	\N	\\x0a461802221a74686520636f6e74726163742061736b7320666f7220636f70792a1f0a017412167265706c6163655f776974685f747269676765722e741802200630016a03616e611293010a0174121a227265706c6163655f776974685f74726967676572222e22742218022240383437653865333362356436653166646633643334643535613335646433613065373733343562393861313933653031636564353766373061313335663139653216776170676174655f6232325f74315f72656d6f7665645216363a3133323037303634393131323738333438303530
28	replace_partitions	2	2026-12-26 11:57:35.510793+00	f	f	t	\N	\N	\N	\\x0a441802221a74686520636f6e74726163742061736b7320666f7220636f70792a1d0a017412147265706c6163655f706172746974696f6e732e741803200430016a03616e6112b3010a01741218227265706c6163655f706172746974696f6e73222e22742218032240616461353834636562623232303462653532353061656664303335613336383939373263613332323433623930623063633965383839363137613838636335643216776170676174655f6232385f74315f72656d6f7665643a19776170676174655f6232385f74315f706172746974696f6e734205736861726448015214343a333434333037353334333530383735343435
29	replace_partitions	3	2026-12-26 11:57:35.585341+00	f	f	t	\N	\N	\N	\\x0a441802221a74686520636f6e74726163742061736b7320666f7220636f70792a1d0a017412147265706c6163655f706172746974696f6e732e741803200430016a03616e6112b5010a01741218227265706c6163655f706172746974696f6e73222e22742218032240616461353834636562623232303462653532353061656664303335613336383939373263613332323433623930623063633965383839363137613838636335643216776170676174655f6232395f74315f72656d6f7665643a19776170676174655f6232395f74315f706172746974696f6e734205736861726448015216343a2d33303538353034343935393238333735363534
27	replace_partitions	1	2026-12-26 11:57:35.432847+00	f	f	f	\N	\N	\N	\\x0a441802221a74686520636f6e74726163742061736b7320666f7220636f70792a1d0a017412147265706c6163655f706172746974696f6e732e741803200630016a03616e6112b5010a01741218227265706c6163655f706172746974696f6e73222e22742218032240616461353834636562623232303462653532353061656664303335613336383939373263613332323433623930623063633965383839363137613838636335643216776170676174655f6232375f74315f72656d6f7665643a19776170676174655f6232375f74315f706172746974696f6e734205736861726448015216363a2d38373334363134353839333932303935353737
33	swap_by_hash	2	2026-12-26 11:57:35.951879+00	f	f	t	\N	\N	\N	\\x0a3e1803221a74686520636f6e74726163742061736b7320666f7220737761702a170a0174120e737761705f62795f686173682e741802200630016a03616e61128b010a0174121222737761705f62795f68617368222e22742218022240633832623436373165303836393834383265613837363731386533386361363938626135303161373934623636336365623666303630643938613164396535313216776170676174655f6233335f74315f72656d6f7665645216363a2d32373831383732343334323730393538393733
34	swap_by_hash	3	2026-12-26 11:57:36.041747+00	f	f	t	\N	\N	\N	\\x0a3e1803221a74686520636f6e74726163742061736b7320666f7220737761702a170a0174120e737761705f62795f686173682e741802200630016a03616e61128c010a0174121222737761705f62795f68617368222e22742218022240633832623436373165303836393834383265613837363731386533386361363938626135303161373934623636336365623666303630643938613164396535313216776170676174655f6233345f74315f72656d6f7665645217363a2d3136323235373234383839323330343731343333
32	swap_by_hash	1	2026-12-26 11:57:35.84815+00	f	f	f	\N	\N	\N	\\x0a3e1803221a74686520636f6e74726163742061736b7320666f7220737761702a170a0174120e737761705f62795f686173682e741802200630016a03616e61128b010a0174121222737761705f62795f68617368222e22742218022240633832623436373165303836393834383265613837363731386533386361363938626135303161373934623636336365623666303630643938613164396535313216776170676174655f6233325f74315f72656d6f7665645216363a2d38373334363134353839333932303935353737
37	swap_by_authorship	1	2026-12-26 11:57:36.232352+00	f	f	f	\N	\N	\N	\\x0a441803221a74686520636f6e74726163742061736b7320666f7220737761702a1d0a01741214737761705f62795f617574686f72736869702e741802200630016a03616e6112bd010a0174121822737761705f62795f617574686f7273686970222e22742218022240303861323265636436623431343735633938306561323338346333356134613333336637626531313863343831656165353066653836333764623734383135393216776170676174655f6233375f74315f72656d6f7665645240633638376136316339326463343532656633646538666531356634376332363065393539653735616466396264653437363138616239306530626565336630305801
39	swap_by_authorship	3	2026-12-26 11:57:36.432865+00	f	f	t	\N	\N	\N	\\x0a441803221a74686520636f6e74726163742061736b7320666f7220737761702a1d0a01741214737761705f62795f617574686f72736869702e741802200630016a03616e6112bd010a0174121822737761705f62795f617574686f7273686970222e22742218022240303861323265636436623431343735633938306561323338346333356134613333336637626531313863343831656165353066653836333764623734383135393216776170676174655f6233395f74315f72656d6f7665645240396431303363393738373934396632616139393166636432303434326336643832353738623437616537643463316466626637633939373232646238393632345801
38	swap_by_authorship	2	2026-12-26 11:57:36.323985+00	f	f	f	\N	\N	\N	\\x0a441803221a74686520636f6e74726163742061736b7320666f7220737761702a1d0a01741214737761705f62795f617574686f72736869702e741802200630016a03616e6112bd010a0174121822737761705f62795f617574686f7273686970222e22742218022240303861323265636436623431343735633938306561323338346333356134613333336637626531313863343831656165353066653836333764623734383135393216776170676174655f6233385f74315f72656d6f7665645240666136363431333863666236363334326136313766616163376430306430383665313938646631616161373139383163663530366665626436343966333465345801
74	payments	1	2026-12-26 11:57:37.934375+00	t	f	t	\N	\N	\N	\\x0a3718022217746865206d6f6465206f66207420697320617070656e642a130a0174120a7061796d656e74732e741801200130016a03616e61126d0a0174120e227061796d656e7473222e22742218012240336535366662396662333637653032313931646662666566313266643736663832363734623930656236336237326435616563653763613132626364663037662a14776170676174655f6237345f74315f736f756e64
43	orders	1	2026-12-26 11:57:36.618323+00	t	f	t	\N	\N	\N	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412086f72646572732e741801200230016a03616e61126b0a0174120c226f7264657273222e22742218012240316630306436666464643963383935306237633765326134393133626532653531653039373164613933646439633261346262366136663966613333363864372a14776170676174655f6234335f74315f736f756e64
44	orders	2	2026-12-26 11:57:36.66223+00	t	f	t	\N	\N	\N	\\x0a3f18022217746865206d6f6465206f66207420697320617070656e642a110a017412086f72646572732e741801200130013a086120726566756e646a03616e6112650a0174120c226f7264657273222e22742218012240316630306436666464643963383935306237633765326134393133626532653531653039373164613933646439633261346262366136663966613333363864372a0e776170676174655f6234345f7431
45	orders	3	2026-12-26 11:57:36.729275+00	t	f	f	2026-12-26 11:57:36.740951+00	ana	4	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412086f72646572732e741801200130016a03616e6112650a0174120c226f7264657273222e22742218012240316630306436666464643963383935306237633765326134393133626532653531653039373164613933646439633261346262366136663966613333363864372a0e776170676174655f6234355f7431
48	orders	5	2026-12-26 11:57:36.860775+00	t	f	t	\N	\N	\N	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412086f72646572732e741801200130016a03616e6112650a0174120c226f7264657273222e22742218012240316630306436666464643963383935306237633765326134393133626532653531653039373164613933646439633261346262366136663966613333363864372a0e776170676174655f6234385f7431
59	visits	1	2026-12-26 11:57:37.298072+00	t	f	f	\N	\N	\N	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412087669736974732e741801201e30016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6235395f7431
60	visits	2	2026-12-26 11:57:37.336962+00	t	f	f	\N	\N	\N	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412087669736974732e741801201e30016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6236305f7431
61	visits	3	2026-12-26 11:57:37.377366+00	t	f	f	\N	\N	\N	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412087669736974732e741801201e30016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6236315f7431
62	visits	4	2026-12-26 11:57:37.421347+00	t	f	f	\N	\N	\N	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412087669736974732e741801201e30016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6236325f7431
63	visits	5	2026-12-26 11:57:37.465442+00	t	f	f	\N	\N	\N	\\x0a4518022217746865206d6f6465206f66207420697320617070656e642a110a017412087669736974732e741801200c30013a0c61206e657720736f7572636540016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6236335f7431
65	visits	7	2026-12-26 11:57:37.552623+00	t	f	t	\N	\N	\N	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412087669736974732e741801200c30016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6236355f7431
64	visits	6	2026-12-26 11:57:37.509379+00	t	f	f	\N	\N	\N	\\x0a3518022217746865206d6f6465206f66207420697320617070656e642a110a017412087669736974732e741801200c30016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6236345f7431
71	regions	1	2026-12-26 11:57:37.77403+00	f	f	t	\N	\N	\N	\\x0a4218022223746865206d6f6465206f662074206973207265706c6163655f706172746974696f6e732a120a01741209726567696f6e732e741803200230016a03616e6112a9010a0174120d22726567696f6e73222e22742218032240666331666130346137386136343431373034613339393465353163623735616134303765333464646665353465313533636265613833383333663838373335353216776170676174655f6237315f74315f72656d6f7665643a19776170676174655f6237315f74315f706172746974696f6e734206726567696f6e5216323a2d38353537343536303134363430393630373235
80	shop	1	2026-12-26 11:57:38.258708+00	f	f	t	\N	\N	\N	\\x0a761802222f74686520626174636820697320736d616c6c3a2061207377617020706179732066726f6d20353030303020726f77732a1b0a07706172656e7473120c73686f702e706172656e7473180220022a1d0a086368696c6472656e120d73686f702e6368696c6472656e1802200130016a03616e61128f010a07706172656e747312102273686f70222e22706172656e74732218022240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336383216776170676174655f6238305f74325f72656d6f7665645216323a31313031303433383030393434303936363038321291010a086368696c6472656e12112273686f70222e226368696c6472656e2218022240396364326232623436626433376633393338326531366537653831613164376563363833366639303732386234346335343162343231633565303330373933303216776170676174655f6238305f74315f72656d6f7665645216313a2d34303535383631323930343036383433353838
81	shop	2	2026-12-26 11:57:38.345087+00	f	f	t	\N	\N	\N	\\x0a761802222f74686520626174636820697320736d616c6c3a2061207377617020706179732066726f6d20353030303020726f77732a1b0a07706172656e7473120c73686f702e706172656e7473180220022a1d0a086368696c6472656e120d73686f702e6368696c6472656e1802200130016a03616e61128f010a07706172656e747312102273686f70222e22706172656e74732218022240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336383216776170676174655f6238315f74325f72656d6f7665645216323a31343131373036373334383239373230303032321291010a086368696c6472656e12112273686f70222e226368696c6472656e2218022240396364326232623436626433376633393338326531366537653831613164376563363833366639303732386234346335343162343231633565303330373933303216776170676174655f6238315f74315f72656d6f7665645216313a2d35393139393833383630353831303632373736
85	events	2	2026-12-26 11:57:38.438295+00	t	t	t	\N	\N	\N	\\x0a3118022215746865207061747465726e206973207369676e616c2a110a017412086576656e74732e74180120016a03616e6112650a0174120c226576656e7473222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6238355f7431
86	events	3	2026-12-26 11:57:38.469261+00	t	f	t	\N	\N	\N	\\x0a3318022215746865207061747465726e206973207369676e616c2a110a017412086576656e74732e741801200130016a03616e6112650a0174120c226576656e7473222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6238365f7431
84	events	1	2026-12-26 11:57:38.421488+00	t	f	f	\N	\N	\N	\\x0a3318022215746865207061747465726e206973207369676e616c2a110a017412086576656e74732e741801200130016a03616e6112650a0174120c226576656e7473222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6238345f7431
88	ticks	1	2026-12-26 11:57:38.551321+00	t	f	t	\N	\N	\N	\\x0a2f18022212746865207061747465726e206973207461702a100a017412077469636b732e741801200130016a03616e6112640a0174120b227469636b73222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6238385f7431
91	marts	1	2026-12-26 11:57:38.778312+00	t	f	t	\N	\N	\N	\\x0a3418022217746865206d6f6465206f66207420697320617070656e642a100a017412076d617274732e741801200130016a03616e6112640a0174120b226d61727473222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6239315f7431
98	expiring	1	2026-12-26 11:57:40.934953+00	t	f	t	\N	\N	\N	\\x0a3718022217746865206d6f6465206f66207420697320617070656e642a130a0174120a6578706972696e672e741801200130016a03616e61126d0a0174120e226578706972696e67222e22742218012240666331666130346137386136343431373034613339393465353163623735616134303765333464646665353465313533636265613833383333663838373335352a14776170676174655f6239385f74315f736f756e64
\.


--
-- Data for Name: quarantined; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.quarantined (batch, id, table_name, is_input, checks, part, line, reason, cells) FROM stdin;
43	1	t	f	{bad_rows}	1	4	line 4, column "amount" (numeric(8,2)): "three" is not a number; if it means NULL, list it in format.null_values	{3,north,three}
43	2	t	f	{not_null_region}	\N	\N	\N	{2,NULL,2.00}
49	3	t	f	{bad_rows}	a	3	line 3, column "amount" (numeric(8,2)): "one" is not a number; if it means NULL, list it in format.null_values	{51,north,one}
51	4	t	f	{bad_rows}	1	4	line 4, column "amount" (numeric(8,2)): "one" is not a number; if it means NULL, list it in format.null_values	{72,north,one}
51	5	t	f	{not_null_region}	\N	\N	\N	{71,NULL,1.00}
74	6	t	t	{not_null_cents}	\N	\N	\N	{2,NULL}
74	7	t	f	{range_amount}	\N	\N	\N	{3,-0.05}
75	8	t	t	{not_null_cents}	\N	\N	\N	{5,NULL}
75	9	t	f	{range_amount}	\N	\N	\N	{6,-0.05}
98	10	t	f	{not_null_region}	\N	\N	\N	{2,NULL,1}
\.


--
-- Data for Name: signal_log; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.signal_log (dataset, generation, kind, batch_id, as_of, signalled_at) FROM stdin;
append	1	published	oldest	2026-12-26 11:57:33.435633+00	2026-12-26 11:57:33.513799+00
append	2	published	older	2026-12-26 11:57:33.52934+00	2026-12-26 11:57:33.5813+00
append	3	published	latest	2026-12-26 11:57:33.592164+00	2026-12-26 11:57:33.652926+00
append_with_trigger	1	published	oldest	2026-12-26 11:57:33.762721+00	2026-12-26 11:57:33.820781+00
append_with_trigger	2	published	older	2026-12-26 11:57:33.83938+00	2026-12-26 11:57:33.91189+00
append_with_trigger	3	published	latest	2026-12-26 11:57:33.921724+00	2026-12-26 11:57:33.978301+00
upsert	1	published	oldest	2026-12-26 11:57:34.074374+00	2026-12-26 11:57:34.16611+00
upsert	2	published	older	2026-12-26 11:57:34.186046+00	2026-12-26 11:57:34.28128+00
upsert	3	published	latest	2026-12-26 11:57:34.295666+00	2026-12-26 11:57:34.363493+00
replace_by_copy	1	published	oldest	2026-12-26 11:57:34.501419+00	2026-12-26 11:57:34.586198+00
replace_by_copy	2	published	older	2026-12-26 11:57:34.596627+00	2026-12-26 11:57:34.708406+00
replace_by_copy	3	published	latest	2026-12-26 11:57:34.723077+00	2026-12-26 11:57:34.826633+00
replace_with_trigger	1	published	oldest	2026-12-26 11:57:35.016474+00	2026-12-26 11:57:35.101781+00
replace_with_trigger	2	published	older	2026-12-26 11:57:35.11688+00	2026-12-26 11:57:35.166823+00
replace_with_trigger	3	published	latest	2026-12-26 11:57:35.175522+00	2026-12-26 11:57:35.223367+00
replace_partitions	1	published	oldest	2026-12-26 11:57:35.354507+00	2026-12-26 11:57:35.43447+00
replace_partitions	2	published	older	2026-12-26 11:57:35.446764+00	2026-12-26 11:57:35.512052+00
replace_partitions	3	published	latest	2026-12-26 11:57:35.527936+00	2026-12-26 11:57:35.587061+00
swap_by_hash	1	published	oldest	2026-12-26 11:57:35.727487+00	2026-12-26 11:57:35.84944+00
swap_by_hash	2	published	older	2026-12-26 11:57:35.871076+00	2026-12-26 11:57:35.952831+00
swap_by_hash	3	published	latest	2026-12-26 11:57:35.974549+00	2026-12-26 11:57:36.043326+00
swap_by_authorship	1	published	oldest	2026-12-26 11:57:36.157314+00	2026-12-26 11:57:36.233891+00
swap_by_authorship	2	published	older	2026-12-26 11:57:36.247172+00	2026-12-26 11:57:36.324965+00
swap_by_authorship	3	published	latest	2026-12-26 11:57:36.341343+00	2026-12-26 11:57:36.435532+00
orders	1	published	published	2026-12-26 11:57:36.563537+00	2026-12-26 11:57:36.619411+00
orders	2	published	overridden	2026-12-26 11:57:36.628085+00	2026-12-26 11:57:36.665953+00
orders	3	published	rolled-back	2026-12-26 11:57:36.682011+00	2026-12-26 11:57:36.730285+00
orders	4	rolled_back	rolled-back	2026-12-26 11:57:36.682011+00	2026-12-26 11:57:36.741388+00
orders	5	published	retried	2026-12-26 11:57:36.786721+00	2026-12-26 11:57:36.861788+00
visits	1	published	day-1	2024-01-01 00:00:00+00	2026-12-26 11:57:37.299726+00
visits	2	published	day-2	2024-01-02 00:00:00+00	2026-12-26 11:57:37.337893+00
visits	3	published	day-3	2024-01-03 00:00:00+00	2026-12-26 11:57:37.382615+00
visits	4	published	day-4	2024-01-04 00:00:00+00	2026-12-26 11:57:37.422261+00
visits	5	published	baseline	2024-01-05 00:00:00+00	2026-12-26 11:57:37.466476+00
visits	6	published	day-6	2024-01-06 00:00:00+00	2026-12-26 11:57:37.512992+00
visits	7	published	day-7	2024-01-07 00:00:00+00	2026-12-26 11:57:37.556379+00
regions	1	published	published	2026-12-26 11:57:37.719587+00	2026-12-26 11:57:37.777221+00
payments	1	published	published	2026-12-26 11:57:37.887465+00	2026-12-26 11:57:37.94134+00
shop	1	published	older	2026-12-26 11:57:38.156943+00	2026-12-26 11:57:38.264235+00
shop	2	published	latest	2026-12-26 11:57:38.285737+00	2026-12-26 11:57:38.346297+00
events	1	published	signalled	2026-12-26 11:57:38.416235+00	2026-12-26 11:57:38.423413+00
events	2	published	held	2026-12-26 11:57:38.433347+00	\N
events	3	published	behind	2026-12-26 11:57:38.452987+00	\N
ticks	1	published	published	2026-12-26 11:57:38.529614+00	2026-12-26 11:57:38.560359+00
marts	1	published	published	2026-12-26 11:57:38.656885+00	2026-12-26 11:57:38.780327+00
expiring	1	published	published	2026-12-26 11:57:40.900915+00	2026-12-26 11:57:40.939296+00
\.


--
-- Data for Name: sweeps; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.sweeps (id, batch, due_at, quarantine) FROM stdin;
32	43	2126-12-02 11:57:36.61354+00	t
45	74	2126-12-02 11:57:37.929568+00	t
51	98	2026-12-26 11:57:40.93119+00	f
52	98	2026-12-26 11:57:50.93119+00	t
\.


--
-- Data for Name: targets; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.targets (target, dataset) FROM stdin;
"append"."t"	append
"append_with_trigger"."t"	append_with_trigger
"upsert"."t"	upsert
"replace_by_copy"."t"	replace_by_copy
"replace_with_trigger"."t"	replace_with_trigger
"replace_partitions"."t"	replace_partitions
"swap_by_hash"."t"	swap_by_hash
"swap_by_authorship"."t"	swap_by_authorship
"orders"."t"	orders
"visits"."t"	visits
"regions"."t"	regions
"payments"."t"	payments
"shop"."parents"	shop
"shop"."children"	shop
"events"."t"	events
"ticks"."t"	ticks
"marts"."t"	marts
"outdated"."t"	outdated
"expiring"."t"	expiring
\.


--
-- Data for Name: volumes; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.volumes (batch, dataset, table_name, measure, as_of, row_count, groups, group_rows, starts_baseline) FROM stdin;
2	append	t		2026-12-26 11:57:33.435633+00	6	{}	{}	f
3	append	t		2026-12-26 11:57:33.52934+00	6	{}	{}	f
4	append	t		2026-12-26 11:57:33.592164+00	6	{}	{}	f
7	append_with_trigger	t		2026-12-26 11:57:33.762721+00	6	{}	{}	f
8	append_with_trigger	t		2026-12-26 11:57:33.83938+00	6	{}	{}	f
9	append_with_trigger	t		2026-12-26 11:57:33.921724+00	6	{}	{}	f
12	upsert	t		2026-12-26 11:57:34.074374+00	6	{}	{}	f
13	upsert	t		2026-12-26 11:57:34.186046+00	6	{}	{}	f
14	upsert	t		2026-12-26 11:57:34.295666+00	6	{}	{}	f
17	replace_by_copy	t		2026-12-26 11:57:34.501419+00	6	{}	{}	f
18	replace_by_copy	t		2026-12-26 11:57:34.596627+00	6	{}	{}	f
19	replace_by_copy	t		2026-12-26 11:57:34.723077+00	6	{}	{}	f
22	replace_with_trigger	t		2026-12-26 11:57:35.016474+00	6	{}	{}	f
23	replace_with_trigger	t		2026-12-26 11:57:35.11688+00	6	{}	{}	f
24	replace_with_trigger	t		2026-12-26 11:57:35.175522+00	6	{}	{}	f
27	replace_partitions	t		2026-12-26 11:57:35.354507+00	6	{}	{}	f
28	replace_partitions	t		2026-12-26 11:57:35.446764+00	4	{}	{}	f
29	replace_partitions	t		2026-12-26 11:57:35.527936+00	4	{}	{}	f
32	swap_by_hash	t		2026-12-26 11:57:35.727487+00	6	{}	{}	f
33	swap_by_hash	t		2026-12-26 11:57:35.871076+00	6	{}	{}	f
34	swap_by_hash	t		2026-12-26 11:57:35.974549+00	6	{}	{}	f
37	swap_by_authorship	t		2026-12-26 11:57:36.157314+00	6	{}	{}	f
38	swap_by_authorship	t		2026-12-26 11:57:36.247172+00	6	{}	{}	f
39	swap_by_authorship	t		2026-12-26 11:57:36.341343+00	6	{}	{}	f
43	orders	t		2026-12-26 11:57:36.563537+00	2	{}	{}	f
44	orders	t		2026-12-26 11:57:36.628085+00	1	{}	{}	f
48	orders	t		2026-12-26 11:57:36.786721+00	1	{}	{}	f
59	visits	t		2024-01-01 00:00:00+00	30	{}	{}	f
59	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-01 00:00:00+00	30	{}	{}	f
59	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-01 00:00:00+00	30	{"(Atlantis,2024-01-01)"}	{30}	f
60	visits	t		2024-01-02 00:00:00+00	30	{}	{}	f
60	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-02 00:00:00+00	30	{}	{}	f
60	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-02 00:00:00+00	30	{"(Atlantis,2024-01-01)"}	{30}	f
61	visits	t		2024-01-03 00:00:00+00	30	{}	{}	f
61	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-03 00:00:00+00	30	{}	{}	f
61	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-03 00:00:00+00	30	{"(Atlantis,2024-01-01)"}	{30}	f
62	visits	t		2024-01-04 00:00:00+00	30	{}	{}	f
62	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-04 00:00:00+00	30	{}	{}	f
62	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-04 00:00:00+00	30	{"(Atlantis,2024-01-01)"}	{30}	f
63	visits	t		2024-01-05 00:00:00+00	12	{}	{}	t
63	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-05 00:00:00+00	10	{}	{}	t
63	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-05 00:00:00+00	12	{"(\\"Mu, \\"\\"the lost\\"\\"\\",2024-01-01)","(Atlantis,2024-01-01)","(,2024-01-01)"}	{6,4,2}	t
64	visits	t		2024-01-06 00:00:00+00	12	{}	{}	f
64	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-06 00:00:00+00	10	{}	{}	f
64	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-06 00:00:00+00	12	{"(Atlantis,2024-01-01)","(,2024-01-01)","(\\"Mu, \\"\\"the lost\\"\\"\\",2024-01-01)"}	{4,2,6}	f
65	visits	t		2024-01-07 00:00:00+00	12	{}	{}	f
65	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-07 00:00:00+00	10	{}	{}	f
65	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-07 00:00:00+00	12	{"(\\"Mu, \\"\\"the lost\\"\\"\\",2024-01-01)","(Atlantis,2024-01-01)","(,2024-01-01)"}	{6,4,2}	f
71	regions	t		2026-12-26 11:57:37.719587+00	2	{}	{}	f
74	payments	t		2026-12-26 11:57:37.887465+00	1	{}	{}	f
80	shop	parents		2026-12-26 11:57:38.156943+00	2	{}	{}	f
80	shop	children		2026-12-26 11:57:38.156943+00	1	{}	{}	f
81	shop	parents		2026-12-26 11:57:38.285737+00	2	{}	{}	f
81	shop	children		2026-12-26 11:57:38.285737+00	1	{}	{}	f
84	events	t		2026-12-26 11:57:38.416235+00	1	{}	{}	f
86	events	t		2026-12-26 11:57:38.452987+00	1	{}	{}	f
88	ticks	t		2026-12-26 11:57:38.529614+00	1	{}	{}	f
91	marts	t		2026-12-26 11:57:38.656885+00	1	{}	{}	f
98	expiring	t		2026-12-26 11:57:40.900915+00	1	{}	{}	f
\.


--
-- Data for Name: wapgate_b10_t1; Type: TABLE DATA; Schema: wapgate_batch_10; Owner: gate
--

COPY wapgate_batch_10.wapgate_b10_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
19	changed	3	0	\N	-12345678901234567890.123456789	\N	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
21	\N	3	-32768	-0.01	1.500	0	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
23	kept	3	\N	\N	-12345678901234567890.123456789	-Infinity	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
20	kept	3	\N	9999999999.99	\N	NaN	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
22	changed	3	0	0.00	NaN	0.1	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
24	\N	3	-32768	9999999999.99	\N	\N	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b13_t1_added; Type: TABLE DATA; Schema: wapgate_batch_13; Owner: gate
--

COPY wapgate_batch_13.wapgate_b13_t1_added (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b13_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_13; Owner: gate
--

COPY wapgate_batch_13.wapgate_b13_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
5	kept	0	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	10
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b14_t1_added; Type: TABLE DATA; Schema: wapgate_batch_14; Owner: gate
--

COPY wapgate_batch_14.wapgate_b14_t1_added (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
5	kept	2	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	10
7	changed	2	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	14
6	\N	2	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	12
8	kept	2	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	16
9	\N	2	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	18
10	changed	2	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	20
\.


--
-- Data for Name: wapgate_b14_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_14; Owner: gate
--

COPY wapgate_batch_14.wapgate_b14_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b15_t1; Type: TABLE DATA; Schema: wapgate_batch_15; Owner: gate
--

COPY wapgate_batch_15.wapgate_b15_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
11	kept	3	\N	\N	-12345678901234567890.123456789	0	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	3	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b18_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_18; Owner: gate
--

COPY wapgate_batch_18.wapgate_b18_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	2
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
5	kept	0	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	10
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	4
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b19_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_19; Owner: gate
--

COPY wapgate_batch_19.wapgate_b19_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b20_t1; Type: TABLE DATA; Schema: wapgate_batch_20; Owner: gate
--

COPY wapgate_batch_20.wapgate_b20_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
11	kept	3	\N	\N	-12345678901234567890.123456789	0	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	3	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b23_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_23; Owner: gate
--

COPY wapgate_batch_23.wapgate_b23_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	2
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
5	kept	0	\N	0.00	NaN	0.1	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	10
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	4
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b24_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_24; Owner: gate
--

COPY wapgate_batch_24.wapgate_b24_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
4	changed	1	\N	0.00	NaN	0.1	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b25_t1; Type: TABLE DATA; Schema: wapgate_batch_25; Owner: gate
--

COPY wapgate_batch_25.wapgate_b25_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
11	kept	3	\N	\N	-12345678901234567890.123456789	0	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	3	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b28_t1_partitions; Type: TABLE DATA; Schema: wapgate_batch_28; Owner: gate
--

COPY wapgate_batch_28.wapgate_b28_t1_partitions (shard) FROM stdin;
\N
changed
\.


--
-- Data for Name: wapgate_b28_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_28; Owner: gate
--

COPY wapgate_batch_28.wapgate_b28_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	2
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b29_t1_partitions; Type: TABLE DATA; Schema: wapgate_batch_29; Owner: gate
--

COPY wapgate_batch_29.wapgate_b29_t1_partitions (shard) FROM stdin;
\N
changed
\.


--
-- Data for Name: wapgate_b29_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_29; Owner: gate
--

COPY wapgate_batch_29.wapgate_b29_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
\.


--
-- Data for Name: wapgate_b3_t1; Type: TABLE DATA; Schema: wapgate_batch_3; Owner: gate
--

COPY wapgate_batch_3.wapgate_b3_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
9	\N	1	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
11	kept	1	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
10	changed	1	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
12	\N	1	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
\.


--
-- Data for Name: wapgate_b30_t1; Type: TABLE DATA; Schema: wapgate_batch_30; Owner: gate
--

COPY wapgate_batch_30.wapgate_b30_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b33_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_33; Owner: gate
--

COPY wapgate_batch_33.wapgate_b33_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	2
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
5	kept	0	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	10
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	4
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b34_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_34; Owner: gate
--

COPY wapgate_batch_34.wapgate_b34_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b35_t1; Type: TABLE DATA; Schema: wapgate_batch_35; Owner: gate
--

COPY wapgate_batch_35.wapgate_b35_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
11	kept	3	\N	\N	-12345678901234567890.123456789	0	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	3	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b39_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_39; Owner: gate
--

COPY wapgate_batch_39.wapgate_b39_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b4_t1; Type: TABLE DATA; Schema: wapgate_batch_4; Owner: gate
--

COPY wapgate_batch_4.wapgate_b4_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
13	changed	2	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
15	\N	2	\N	0.00	NaN	\N	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
17	kept	2	0	9999999999.99	\N	0	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
14	kept	2	0	-0.01	1.500	-Infinity	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
16	changed	2	-32768	\N	-12345678901234567890.123456789	NaN	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
18	\N	2	\N	-0.01	1.500	0.1	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
\.


--
-- Data for Name: wapgate_b40_t1; Type: TABLE DATA; Schema: wapgate_batch_40; Owner: gate
--

COPY wapgate_batch_40.wapgate_b40_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
11	kept	3	\N	\N	-12345678901234567890.123456789	0	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	3	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b43_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_43; Owner: gate
--

COPY wapgate_batch_43.wapgate_b43_t1_sound (id, region, amount) FROM stdin;
1	north	1.00
4	Lemuria	4.00
\.


--
-- Data for Name: wapgate_b44_t1; Type: TABLE DATA; Schema: wapgate_batch_44; Owner: gate
--

COPY wapgate_batch_44.wapgate_b44_t1 (id, region, amount) FROM stdin;
10	north	-1.00
\.


--
-- Data for Name: wapgate_b48_t1; Type: TABLE DATA; Schema: wapgate_batch_48; Owner: gate
--

COPY wapgate_batch_48.wapgate_b48_t1 (id, region, amount) FROM stdin;
40	north	1.00
\.


--
-- Data for Name: wapgate_b49_t1; Type: TABLE DATA; Schema: wapgate_batch_49; Owner: gate
--

COPY wapgate_batch_49.wapgate_b49_t1 (id, region, amount) FROM stdin;
50	north	1.00
\.


--
-- Data for Name: wapgate_b5_t1; Type: TABLE DATA; Schema: wapgate_batch_5; Owner: gate
--

COPY wapgate_batch_5.wapgate_b5_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
19	changed	3	0	\N	-12345678901234567890.123456789	\N	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
21	\N	3	-32768	-0.01	1.500	0	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
23	kept	3	\N	\N	-12345678901234567890.123456789	-Infinity	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
20	kept	3	\N	9999999999.99	\N	NaN	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
22	changed	3	0	0.00	NaN	0.1	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
24	\N	3	-32768	9999999999.99	\N	\N	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b50_t1; Type: TABLE DATA; Schema: wapgate_batch_50; Owner: gate
--

COPY wapgate_batch_50.wapgate_b50_t1 (id, region, amount) FROM stdin;
60	north	1.00
\.


--
-- Data for Name: wapgate_b51_t1; Type: TABLE DATA; Schema: wapgate_batch_51; Owner: gate
--

COPY wapgate_batch_51.wapgate_b51_t1 (id, region, amount) FROM stdin;
70	north	1.00
71	\N	1.00
\.


--
-- Data for Name: wapgate_b51_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_51; Owner: gate
--

COPY wapgate_batch_51.wapgate_b51_t1_sound (id, region, amount) FROM stdin;
70	north	1.00
\.


--
-- Data for Name: wapgate_b52_t1; Type: TABLE DATA; Schema: wapgate_batch_52; Owner: gate
--

COPY wapgate_batch_52.wapgate_b52_t1 (id, region, amount) FROM stdin;
70	south	1.00
\.


--
-- Data for Name: wapgate_b53_t1; Type: TABLE DATA; Schema: wapgate_batch_53; Owner: gate
--

COPY wapgate_batch_53.wapgate_b53_t1 (id, region, amount) FROM stdin;
80	Atlantis	-1.00
81	north	1.00
\.


--
-- Data for Name: wapgate_b54_t1; Type: TABLE DATA; Schema: wapgate_batch_54; Owner: gate
--

COPY wapgate_batch_54.wapgate_b54_t1 (id, region, amount) FROM stdin;
\.


--
-- Data for Name: wapgate_b56_t1; Type: TABLE DATA; Schema: wapgate_batch_56; Owner: gate
--

COPY wapgate_batch_56.wapgate_b56_t1 (id, region, amount) FROM stdin;
95	north	1.00
\.


--
-- Data for Name: wapgate_b57_t1; Type: TABLE DATA; Schema: wapgate_batch_57; Owner: gate
--

COPY wapgate_batch_57.wapgate_b57_t1 (id, region, amount) FROM stdin;
100	north	13.00
\.


--
-- Data for Name: wapgate_b65_t1; Type: TABLE DATA; Schema: wapgate_batch_65; Owner: gate
--

COPY wapgate_batch_65.wapgate_b65_t1 (region, season, seconds) FROM stdin;
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
\N	2024-01-01	7
\N	2024-01-01	7
\.


--
-- Data for Name: wapgate_b66_t1; Type: TABLE DATA; Schema: wapgate_batch_66; Owner: gate
--

COPY wapgate_batch_66.wapgate_b66_t1 (region, season, seconds) FROM stdin;
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
\N	2024-01-01	7
\N	2024-01-01	7
\.


--
-- Data for Name: wapgate_b67_t1; Type: TABLE DATA; Schema: wapgate_batch_67; Owner: gate
--

COPY wapgate_batch_67.wapgate_b67_t1 (region, season, seconds) FROM stdin;
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Atlantis	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
Mu, "the lost"	2024-01-01	7
\N	2024-01-01	7
\N	2024-01-01	7
\.


--
-- Data for Name: wapgate_b69_t1; Type: TABLE DATA; Schema: wapgate_batch_69; Owner: gate
--

COPY wapgate_batch_69.wapgate_b69_t1 (id, region, amount) FROM stdin;
1	Atlantis	1
2	Atlantis	1
\.


--
-- Data for Name: wapgate_b70_t1; Type: TABLE DATA; Schema: wapgate_batch_70; Owner: gate
--

COPY wapgate_batch_70.wapgate_b70_t1 (id, region, amount) FROM stdin;
3	Lemuria	1
4	Lemuria	1
\.


--
-- Data for Name: wapgate_b71_t1_partitions; Type: TABLE DATA; Schema: wapgate_batch_71; Owner: gate
--

COPY wapgate_batch_71.wapgate_b71_t1_partitions (region) FROM stdin;
Atlantis
\.


--
-- Data for Name: wapgate_b71_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_71; Owner: gate
--

COPY wapgate_batch_71.wapgate_b71_t1_removed (id, region, amount) FROM stdin;
\.


--
-- Data for Name: wapgate_b72_t1; Type: TABLE DATA; Schema: wapgate_batch_72; Owner: gate
--

COPY wapgate_batch_72.wapgate_b72_t1 (id, region, amount) FROM stdin;
700	Atlantis	\N
\.


--
-- Data for Name: wapgate_b74_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_74; Owner: gate
--

COPY wapgate_batch_74.wapgate_b74_t1_sound (id, amount) FROM stdin;
1	1.50
\.


--
-- Data for Name: wapgate_b75_t1; Type: TABLE DATA; Schema: wapgate_batch_75; Owner: gate
--

COPY wapgate_batch_75.wapgate_b75_t1 (id, cents) FROM stdin;
1	999
4	250
5	\N
6	-5
\.


--
-- Data for Name: wapgate_b75_t1_made; Type: TABLE DATA; Schema: wapgate_batch_75; Owner: gate
--

COPY wapgate_batch_75.wapgate_b75_t1_made (id, amount) FROM stdin;
4	2.50
6	-0.05
\.


--
-- Data for Name: wapgate_b75_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_75; Owner: gate
--

COPY wapgate_batch_75.wapgate_b75_t1_sound (id, amount) FROM stdin;
4	2.50
\.


--
-- Data for Name: wapgate_b75_t1_sound_input; Type: TABLE DATA; Schema: wapgate_batch_75; Owner: gate
--

COPY wapgate_batch_75.wapgate_b75_t1_sound_input (id, cents) FROM stdin;
1	999
4	250
6	-5
\.


--
-- Data for Name: wapgate_b76_t1; Type: TABLE DATA; Schema: wapgate_batch_76; Owner: gate
--

COPY wapgate_batch_76.wapgate_b76_t1 (id, cents) FROM stdin;
4	999
7	350
\.


--
-- Data for Name: wapgate_b76_t1_made; Type: TABLE DATA; Schema: wapgate_batch_76; Owner: gate
--

COPY wapgate_batch_76.wapgate_b76_t1_made (id, amount) FROM stdin;
4	9.99
7	3.50
\.


--
-- Data for Name: wapgate_b77_t1; Type: TABLE DATA; Schema: wapgate_batch_77; Owner: gate
--

COPY wapgate_batch_77.wapgate_b77_t1 (id, cents) FROM stdin;
\N	1
\.


--
-- Data for Name: wapgate_b78_t1; Type: TABLE DATA; Schema: wapgate_batch_78; Owner: gate
--

COPY wapgate_batch_78.wapgate_b78_t1 (id, cents) FROM stdin;
8	450
\.


--
-- Data for Name: wapgate_b8_t1_added; Type: TABLE DATA; Schema: wapgate_batch_8; Owner: gate
--

COPY wapgate_batch_8.wapgate_b8_t1_added (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
9	\N	1	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	18
11	kept	1	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	22
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
10	changed	1	\N	9999999999.99	\N	-Infinity	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	20
12	\N	1	0	0.00	NaN	NaN	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	24
\.


--
-- Data for Name: wapgate_b80_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_80; Owner: gate
--

COPY wapgate_batch_80.wapgate_b80_t1_removed (id, parent) FROM stdin;
\.


--
-- Data for Name: wapgate_b80_t2_removed; Type: TABLE DATA; Schema: wapgate_batch_80; Owner: gate
--

COPY wapgate_batch_80.wapgate_b80_t2_removed (id) FROM stdin;
\.


--
-- Data for Name: wapgate_b81_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_81; Owner: gate
--

COPY wapgate_batch_81.wapgate_b81_t1_removed (id, parent) FROM stdin;
10	1
\.


--
-- Data for Name: wapgate_b81_t2_removed; Type: TABLE DATA; Schema: wapgate_batch_81; Owner: gate
--

COPY wapgate_batch_81.wapgate_b81_t2_removed (id) FROM stdin;
1
2
\.


--
-- Data for Name: wapgate_b82_t1; Type: TABLE DATA; Schema: wapgate_batch_82; Owner: gate
--

COPY wapgate_batch_82.wapgate_b82_t1 (id, parent) FROM stdin;
30	3
\.


--
-- Data for Name: wapgate_b82_t2; Type: TABLE DATA; Schema: wapgate_batch_82; Owner: gate
--

COPY wapgate_batch_82.wapgate_b82_t2 (id) FROM stdin;
3
4
\.


--
-- Data for Name: wapgate_b85_t1; Type: TABLE DATA; Schema: wapgate_batch_85; Owner: gate
--

COPY wapgate_batch_85.wapgate_b85_t1 (id) FROM stdin;
-2
\.


--
-- Data for Name: wapgate_b86_t1; Type: TABLE DATA; Schema: wapgate_batch_86; Owner: gate
--

COPY wapgate_batch_86.wapgate_b86_t1 (id) FROM stdin;
3
\.


--
-- Data for Name: wapgate_b88_t1; Type: TABLE DATA; Schema: wapgate_batch_88; Owner: gate
--

COPY wapgate_batch_88.wapgate_b88_t1 (id) FROM stdin;
1
\.


--
-- Data for Name: wapgate_b9_t1_added; Type: TABLE DATA; Schema: wapgate_batch_9; Owner: gate
--

COPY wapgate_batch_9.wapgate_b9_t1_added (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
13	changed	2	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	26
15	\N	2	\N	0.00	NaN	\N	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	30
17	kept	2	0	9999999999.99	\N	0	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	34
14	kept	2	0	-0.01	1.500	-Infinity	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	28
16	changed	2	-32768	\N	-12345678901234567890.123456789	NaN	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	32
18	\N	2	\N	-0.01	1.500	0.1	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	36
\.


--
-- Data for Name: wapgate_b91_t1; Type: TABLE DATA; Schema: wapgate_batch_91; Owner: gate
--

COPY wapgate_batch_91.wapgate_b91_t1 (id) FROM stdin;
1
\.


--
-- Data for Name: wapgate_b92_t1; Type: TABLE DATA; Schema: wapgate_batch_92; Owner: gate
--

COPY wapgate_batch_92.wapgate_b92_t1 (id) FROM stdin;
2
\.


--
-- Data for Name: wapgate_b93_t1; Type: TABLE DATA; Schema: wapgate_batch_93; Owner: gate
--

COPY wapgate_batch_93.wapgate_b93_t1 (id) FROM stdin;
\.


--
-- Data for Name: wapgate_b94_t1; Type: TABLE DATA; Schema: wapgate_batch_94; Owner: gate
--

COPY wapgate_batch_94.wapgate_b94_t1 (id) FROM stdin;
-4
\.


--
-- Data for Name: wapgate_b96_t1; Type: TABLE DATA; Schema: wapgate_batch_96; Owner: gate
--

COPY wapgate_batch_96.wapgate_b96_t1 (id) FROM stdin;
1
\.


--
-- Data for Name: wapgate_b98_t1; Type: TABLE DATA; Schema: wapgate_batch_98; Owner: gate
--

COPY wapgate_batch_98.wapgate_b98_t1 (id, region, amount) FROM stdin;
1	north	1
2	\N	1
\.


--
-- Data for Name: wapgate_b98_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_98; Owner: gate
--

COPY wapgate_batch_98.wapgate_b98_t1_sound (id, region, amount) FROM stdin;
1	north	1
\.


--
-- Data for Name: wapgate_b99_t1; Type: TABLE DATA; Schema: wapgate_batch_99; Owner: gate
--

COPY wapgate_batch_99.wapgate_b99_t1 (id, region, amount) FROM stdin;
3	north	1
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: wapgate_writer_92; Owner: transformer
--

COPY wapgate_writer_92.t (id) FROM stdin;
2
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: wapgate_writer_93; Owner: transformer
--

COPY wapgate_writer_93.t (id) FROM stdin;
3
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: wapgate_writer_94; Owner: transformer
--

COPY wapgate_writer_94.t (id) FROM stdin;
-4
\.


--
-- Name: parents_id_seq; Type: SEQUENCE SET; Schema: shop; Owner: gate
--

SELECT pg_catalog.setval('shop.parents_id_seq', 3, true);


--
-- Name: batches_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.batches_id_seq', 99, true);


--
-- Name: quarantined_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.quarantined_id_seq', 10, true);


--
-- Name: sweeps_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.sweeps_id_seq', 52, true);


--
-- Name: t t_pkey; Type: CONSTRAINT; Schema: append; Owner: gate
--

ALTER TABLE ONLY append.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


--
-- Name: t t_pkey; Type: CONSTRAINT; Schema: append_with_trigger; Owner: gate
--

ALTER TABLE ONLY append_with_trigger.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


--
-- Name: t t_pkey; Type: CONSTRAINT; Schema: replace_by_copy; Owner: gate
--

ALTER TABLE ONLY replace_by_copy.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


--
-- Name: t t_pkey; Type: CONSTRAINT; Schema: replace_partitions; Owner: gate
--

ALTER TABLE ONLY replace_partitions.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


--
-- Name: t t_pkey; Type: CONSTRAINT; Schema: replace_with_trigger; Owner: gate
--

ALTER TABLE ONLY replace_with_trigger.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


--
-- Name: parents parents_pkey; Type: CONSTRAINT; Schema: shop; Owner: gate
--

ALTER TABLE ONLY shop.parents
    ADD CONSTRAINT parents_pkey PRIMARY KEY (id);


--
-- Name: t t_pkey; Type: CONSTRAINT; Schema: swap_by_authorship; Owner: gate
--

ALTER TABLE ONLY swap_by_authorship.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


--
-- Name: t t_pkey; Type: CONSTRAINT; Schema: swap_by_hash; Owner: gate
--

ALTER TABLE ONLY swap_by_hash.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


--
-- Name: t t_pkey; Type: CONSTRAINT; Schema: upsert; Owner: gate
--

ALTER TABLE ONLY upsert.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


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
-- Name: t_shard_idx; Type: INDEX; Schema: append; Owner: gate
--

CREATE INDEX t_shard_idx ON append.t USING btree (shard);


--
-- Name: t_shard_idx; Type: INDEX; Schema: append_with_trigger; Owner: gate
--

CREATE INDEX t_shard_idx ON append_with_trigger.t USING btree (shard);


--
-- Name: t_shard_idx; Type: INDEX; Schema: replace_by_copy; Owner: gate
--

CREATE INDEX t_shard_idx ON replace_by_copy.t USING btree (shard);


--
-- Name: t_shard_idx; Type: INDEX; Schema: replace_partitions; Owner: gate
--

CREATE INDEX t_shard_idx ON replace_partitions.t USING btree (shard);


--
-- Name: t_shard_idx; Type: INDEX; Schema: replace_with_trigger; Owner: gate
--

CREATE INDEX t_shard_idx ON replace_with_trigger.t USING btree (shard);


--
-- Name: t_shard_idx; Type: INDEX; Schema: swap_by_authorship; Owner: gate
--

CREATE INDEX t_shard_idx ON swap_by_authorship.t USING btree (shard);


--
-- Name: t_shard_idx; Type: INDEX; Schema: swap_by_hash; Owner: gate
--

CREATE INDEX t_shard_idx ON swap_by_hash.t USING btree (shard);


--
-- Name: t_shard_idx; Type: INDEX; Schema: upsert; Owner: gate
--

CREATE INDEX t_shard_idx ON upsert.t USING btree (shard);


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
-- Name: t stamp; Type: TRIGGER; Schema: append_with_trigger; Owner: gate
--

CREATE TRIGGER stamp BEFORE INSERT ON append_with_trigger.t FOR EACH ROW EXECUTE FUNCTION append_with_trigger.stamp();


--
-- Name: t stamp; Type: TRIGGER; Schema: replace_with_trigger; Owner: gate
--

CREATE TRIGGER stamp BEFORE INSERT ON replace_with_trigger.t FOR EACH ROW EXECUTE FUNCTION replace_with_trigger.stamp();


--
-- Name: children children_parent_fkey; Type: FK CONSTRAINT; Schema: shop; Owner: gate
--

ALTER TABLE ONLY shop.children
    ADD CONSTRAINT children_parent_fkey FOREIGN KEY (parent) REFERENCES shop.parents(id);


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
-- Name: SCHEMA wapgate_writer_92; Type: ACL; Schema: -; Owner: gate
--

GRANT ALL ON SCHEMA wapgate_writer_92 TO transformer;


--
-- Name: SCHEMA wapgate_writer_93; Type: ACL; Schema: -; Owner: gate
--

GRANT ALL ON SCHEMA wapgate_writer_93 TO transformer;


--
-- Name: SCHEMA wapgate_writer_94; Type: ACL; Schema: -; Owner: gate
--

GRANT ALL ON SCHEMA wapgate_writer_94 TO transformer;


--
-- Name: TABLE t; Type: ACL; Schema: wapgate_writer_92; Owner: transformer
--

GRANT SELECT ON TABLE wapgate_writer_92.t TO gate;


--
-- Name: TABLE t; Type: ACL; Schema: wapgate_writer_93; Owner: transformer
--

GRANT SELECT ON TABLE wapgate_writer_93.t TO gate;


--
-- Name: TABLE t; Type: ACL; Schema: wapgate_writer_94; Owner: transformer
--

GRANT SELECT ON TABLE wapgate_writer_94.t TO gate;


--
-- Name: DEFAULT PRIVILEGES FOR TABLES; Type: DEFAULT ACL; Schema: -; Owner: transformer
--

ALTER DEFAULT PRIVILEGES FOR ROLE transformer GRANT SELECT ON TABLES  TO gate;


--
-- PostgreSQL database dump complete
--


