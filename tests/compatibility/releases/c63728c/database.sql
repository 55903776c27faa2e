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
-- Name: announced; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA announced;


ALTER SCHEMA announced OWNER TO gate;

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
-- Name: days_by_copy; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA days_by_copy;


ALTER SCHEMA days_by_copy OWNER TO gate;

--
-- Name: days_by_swap; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA days_by_swap;


ALTER SCHEMA days_by_swap OWNER TO gate;

--
-- Name: deliveries; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA deliveries;


ALTER SCHEMA deliveries OWNER TO gate;

--
-- Name: ended; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA ended;


ALTER SCHEMA ended OWNER TO gate;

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
-- Name: feed; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA feed;


ALTER SCHEMA feed OWNER TO gate;

--
-- Name: former_name; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA former_name;


ALTER SCHEMA former_name OWNER TO gate;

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
-- Name: snapshots; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA snapshots;


ALTER SCHEMA snapshots OWNER TO gate;

--
-- Name: stock; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA stock;


ALTER SCHEMA stock OWNER TO gate;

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
-- Name: wapgate_batch_100; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_100;


ALTER SCHEMA wapgate_batch_100 OWNER TO gate;

--
-- Name: wapgate_batch_101; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_101;


ALTER SCHEMA wapgate_batch_101 OWNER TO gate;

--
-- Name: wapgate_batch_102; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_102;


ALTER SCHEMA wapgate_batch_102 OWNER TO gate;

--
-- Name: wapgate_batch_103; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_103;


ALTER SCHEMA wapgate_batch_103 OWNER TO gate;

--
-- Name: wapgate_batch_104; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_104;


ALTER SCHEMA wapgate_batch_104 OWNER TO gate;

--
-- Name: wapgate_batch_106; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_106;


ALTER SCHEMA wapgate_batch_106 OWNER TO gate;

--
-- Name: wapgate_batch_107; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_107;


ALTER SCHEMA wapgate_batch_107 OWNER TO gate;

--
-- Name: wapgate_batch_11; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_11;


ALTER SCHEMA wapgate_batch_11 OWNER TO gate;

--
-- Name: wapgate_batch_12; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_12;


ALTER SCHEMA wapgate_batch_12 OWNER TO gate;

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
-- Name: wapgate_batch_16; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_16;


ALTER SCHEMA wapgate_batch_16 OWNER TO gate;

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
-- Name: wapgate_batch_2; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_2;


ALTER SCHEMA wapgate_batch_2 OWNER TO gate;

--
-- Name: wapgate_batch_20; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_20;


ALTER SCHEMA wapgate_batch_20 OWNER TO gate;

--
-- Name: wapgate_batch_22; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_22;


ALTER SCHEMA wapgate_batch_22 OWNER TO gate;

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
-- Name: wapgate_batch_26; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_26;


ALTER SCHEMA wapgate_batch_26 OWNER TO gate;

--
-- Name: wapgate_batch_27; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_27;


ALTER SCHEMA wapgate_batch_27 OWNER TO gate;

--
-- Name: wapgate_batch_28; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_28;


ALTER SCHEMA wapgate_batch_28 OWNER TO gate;

--
-- Name: wapgate_batch_3; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_3;


ALTER SCHEMA wapgate_batch_3 OWNER TO gate;

--
-- Name: wapgate_batch_31; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_31;


ALTER SCHEMA wapgate_batch_31 OWNER TO gate;

--
-- Name: wapgate_batch_32; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_32;


ALTER SCHEMA wapgate_batch_32 OWNER TO gate;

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
-- Name: wapgate_batch_38; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_38;


ALTER SCHEMA wapgate_batch_38 OWNER TO gate;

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
-- Name: wapgate_batch_41; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_41;


ALTER SCHEMA wapgate_batch_41 OWNER TO gate;

--
-- Name: wapgate_batch_42; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_42;


ALTER SCHEMA wapgate_batch_42 OWNER TO gate;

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
-- Name: wapgate_batch_46; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_46;


ALTER SCHEMA wapgate_batch_46 OWNER TO gate;

--
-- Name: wapgate_batch_47; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_47;


ALTER SCHEMA wapgate_batch_47 OWNER TO gate;

--
-- Name: wapgate_batch_54; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_54;


ALTER SCHEMA wapgate_batch_54 OWNER TO gate;

--
-- Name: wapgate_batch_55; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_55;


ALTER SCHEMA wapgate_batch_55 OWNER TO gate;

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
-- Name: wapgate_batch_58; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_58;


ALTER SCHEMA wapgate_batch_58 OWNER TO gate;

--
-- Name: wapgate_batch_59; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_59;


ALTER SCHEMA wapgate_batch_59 OWNER TO gate;

--
-- Name: wapgate_batch_6; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_6;


ALTER SCHEMA wapgate_batch_6 OWNER TO gate;

--
-- Name: wapgate_batch_60; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_60;


ALTER SCHEMA wapgate_batch_60 OWNER TO gate;

--
-- Name: wapgate_batch_61; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_61;


ALTER SCHEMA wapgate_batch_61 OWNER TO gate;

--
-- Name: wapgate_batch_62; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_62;


ALTER SCHEMA wapgate_batch_62 OWNER TO gate;

--
-- Name: wapgate_batch_63; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_63;


ALTER SCHEMA wapgate_batch_63 OWNER TO gate;

--
-- Name: wapgate_batch_64; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_64;


ALTER SCHEMA wapgate_batch_64 OWNER TO gate;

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
-- Name: wapgate_batch_68; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_68;


ALTER SCHEMA wapgate_batch_68 OWNER TO gate;

--
-- Name: wapgate_batch_7; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_7;


ALTER SCHEMA wapgate_batch_7 OWNER TO gate;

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
-- Name: wapgate_batch_79; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_79;


ALTER SCHEMA wapgate_batch_79 OWNER TO gate;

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
-- Name: wapgate_batch_86; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_86;


ALTER SCHEMA wapgate_batch_86 OWNER TO gate;

--
-- Name: wapgate_batch_87; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_87;


ALTER SCHEMA wapgate_batch_87 OWNER TO gate;

--
-- Name: wapgate_batch_88; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_88;


ALTER SCHEMA wapgate_batch_88 OWNER TO gate;

--
-- Name: wapgate_batch_89; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_89;


ALTER SCHEMA wapgate_batch_89 OWNER TO gate;

--
-- Name: wapgate_batch_90; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_90;


ALTER SCHEMA wapgate_batch_90 OWNER TO gate;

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
-- Name: wapgate_batch_95; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_95;


ALTER SCHEMA wapgate_batch_95 OWNER TO gate;

--
-- Name: wapgate_batch_96; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_96;


ALTER SCHEMA wapgate_batch_96 OWNER TO gate;

--
-- Name: wapgate_batch_97; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_batch_97;


ALTER SCHEMA wapgate_batch_97 OWNER TO gate;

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
-- Name: wapgate_writer_75; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_writer_75;


ALTER SCHEMA wapgate_writer_75 OWNER TO gate;

--
-- Name: wapgate_writer_76; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_writer_76;


ALTER SCHEMA wapgate_writer_76 OWNER TO gate;

--
-- Name: wapgate_writer_77; Type: SCHEMA; Schema: -; Owner: gate
--

CREATE SCHEMA wapgate_writer_77;


ALTER SCHEMA wapgate_writer_77 OWNER TO gate;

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
-- Name: t; Type: TABLE; Schema: announced; Owner: gate
--

CREATE TABLE announced.t (
    id integer
);


ALTER TABLE announced.t OWNER TO gate;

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
-- Name: t; Type: TABLE; Schema: days_by_copy; Owner: gate
--

CREATE TABLE days_by_copy.t (
    id integer,
    day date
)
PARTITION BY RANGE (day);


ALTER TABLE days_by_copy.t OWNER TO gate;

--
-- Name: t_20240101; Type: TABLE; Schema: days_by_copy; Owner: gate
--

CREATE TABLE days_by_copy.t_20240101 (
    id integer,
    day date
);


ALTER TABLE days_by_copy.t_20240101 OWNER TO gate;

--
-- Name: t_20240102; Type: TABLE; Schema: days_by_copy; Owner: gate
--

CREATE TABLE days_by_copy.t_20240102 (
    id integer,
    day date
);


ALTER TABLE days_by_copy.t_20240102 OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: days_by_swap; Owner: gate
--

CREATE TABLE days_by_swap.t (
    id integer,
    day date
)
PARTITION BY RANGE (day);


ALTER TABLE days_by_swap.t OWNER TO gate;

--
-- Name: t_20240101; Type: TABLE; Schema: days_by_swap; Owner: gate
--

CREATE TABLE days_by_swap.t_20240101 (
    id integer,
    day date
);


ALTER TABLE days_by_swap.t_20240101 OWNER TO gate;

--
-- Name: t_20240102; Type: TABLE; Schema: days_by_swap; Owner: gate
--

CREATE TABLE days_by_swap.t_20240102 (
    id integer,
    day date
);


ALTER TABLE days_by_swap.t_20240102 OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: deliveries; Owner: gate
--

CREATE TABLE deliveries.t (
    id integer
);


ALTER TABLE deliveries.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: ended; Owner: gate
--

CREATE TABLE ended.t (
    id integer
);


ALTER TABLE ended.t OWNER TO gate;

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
-- Name: t; Type: TABLE; Schema: feed; Owner: gate
--

CREATE TABLE feed.t (
    id integer NOT NULL,
    at integer,
    name text
);


ALTER TABLE feed.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: former_name; Owner: gate
--

CREATE TABLE former_name.t (
    id integer
);


ALTER TABLE former_name.t OWNER TO gate;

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
-- Name: t; Type: TABLE; Schema: snapshots; Owner: gate
--

CREATE TABLE snapshots.t (
    id integer
);


ALTER TABLE snapshots.t OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: stock; Owner: gate
--

CREATE TABLE stock.t (
    id integer NOT NULL,
    count integer
);


ALTER TABLE stock.t OWNER TO gate;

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
-- Name: wapgate_b10_t1_added; Type: TABLE; Schema: wapgate_batch_10; Owner: gate
--

CREATE TABLE wapgate_batch_10.wapgate_b10_t1_added (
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


ALTER TABLE wapgate_batch_10.wapgate_b10_t1_added OWNER TO gate;

--
-- Name: wapgate_b10_t1_removed; Type: TABLE; Schema: wapgate_batch_10; Owner: gate
--

CREATE TABLE wapgate_batch_10.wapgate_b10_t1_removed (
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


ALTER TABLE wapgate_batch_10.wapgate_b10_t1_removed OWNER TO gate;

--
-- Name: wapgate_b100_t1; Type: TABLE; Schema: wapgate_batch_100; Owner: gate
--

CREATE TABLE wapgate_batch_100.wapgate_b100_t1 (
    id integer,
    day date
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_100.wapgate_b100_t1 OWNER TO gate;

--
-- Name: wapgate_b100_t1_tally; Type: TABLE; Schema: wapgate_batch_100; Owner: gate
--

CREATE TABLE wapgate_batch_100.wapgate_b100_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_100.wapgate_b100_t1_tally OWNER TO gate;

--
-- Name: wapgate_b101_t1_removed; Type: TABLE; Schema: wapgate_batch_101; Owner: gate
--

CREATE TABLE wapgate_batch_101.wapgate_b101_t1_removed (
    id integer,
    day date
);


ALTER TABLE wapgate_batch_101.wapgate_b101_t1_removed OWNER TO gate;

--
-- Name: wapgate_b101_t1_tally; Type: TABLE; Schema: wapgate_batch_101; Owner: gate
--

CREATE TABLE wapgate_batch_101.wapgate_b101_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_101.wapgate_b101_t1_tally OWNER TO gate;

--
-- Name: wapgate_b102_t1_tally; Type: TABLE; Schema: wapgate_batch_102; Owner: gate
--

CREATE TABLE wapgate_batch_102.wapgate_b102_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_102.wapgate_b102_t1_tally OWNER TO gate;

--
-- Name: wapgate_b103_t1; Type: TABLE; Schema: wapgate_batch_103; Owner: gate
--

CREATE TABLE wapgate_batch_103.wapgate_b103_t1 (
    id integer,
    day date
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_103.wapgate_b103_t1 OWNER TO gate;

--
-- Name: wapgate_b103_t1_tally; Type: TABLE; Schema: wapgate_batch_103; Owner: gate
--

CREATE TABLE wapgate_batch_103.wapgate_b103_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_103.wapgate_b103_t1_tally OWNER TO gate;

--
-- Name: wapgate_b104_t1; Type: TABLE; Schema: wapgate_batch_104; Owner: gate
--

CREATE TABLE wapgate_batch_104.wapgate_b104_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_104.wapgate_b104_t1 OWNER TO gate;

--
-- Name: wapgate_b106_t1; Type: TABLE; Schema: wapgate_batch_106; Owner: gate
--

CREATE TABLE wapgate_batch_106.wapgate_b106_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_106.wapgate_b106_t1 OWNER TO gate;

--
-- Name: wapgate_b106_t1_sound; Type: TABLE; Schema: wapgate_batch_106; Owner: gate
--

CREATE TABLE wapgate_batch_106.wapgate_b106_t1_sound (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_106.wapgate_b106_t1_sound OWNER TO gate;

--
-- Name: wapgate_b107_t1; Type: TABLE; Schema: wapgate_batch_107; Owner: gate
--

CREATE TABLE wapgate_batch_107.wapgate_b107_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_107.wapgate_b107_t1 OWNER TO gate;

--
-- Name: wapgate_b11_t1_added; Type: TABLE; Schema: wapgate_batch_11; Owner: gate
--

CREATE TABLE wapgate_batch_11.wapgate_b11_t1_added (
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


ALTER TABLE wapgate_batch_11.wapgate_b11_t1_added OWNER TO gate;

--
-- Name: wapgate_b11_t1_removed; Type: TABLE; Schema: wapgate_batch_11; Owner: gate
--

CREATE TABLE wapgate_batch_11.wapgate_b11_t1_removed (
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


ALTER TABLE wapgate_batch_11.wapgate_b11_t1_removed OWNER TO gate;

--
-- Name: wapgate_b12_t1; Type: TABLE; Schema: wapgate_batch_12; Owner: gate
--

CREATE TABLE wapgate_batch_12.wapgate_b12_t1 (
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


ALTER TABLE wapgate_batch_12.wapgate_b12_t1 OWNER TO gate;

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


ALTER TABLE wapgate_batch_14.wapgate_b14_t1_removed OWNER TO gate;

--
-- Name: wapgate_b15_t1_removed; Type: TABLE; Schema: wapgate_batch_15; Owner: gate
--

CREATE TABLE wapgate_batch_15.wapgate_b15_t1_removed (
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


ALTER TABLE wapgate_batch_15.wapgate_b15_t1_removed OWNER TO gate;

--
-- Name: wapgate_b16_t1; Type: TABLE; Schema: wapgate_batch_16; Owner: gate
--

CREATE TABLE wapgate_batch_16.wapgate_b16_t1 (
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


ALTER TABLE wapgate_batch_16.wapgate_b16_t1 OWNER TO gate;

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


ALTER TABLE wapgate_batch_19.wapgate_b19_t1_removed OWNER TO gate;

--
-- Name: wapgate_b2_t1; Type: TABLE; Schema: wapgate_batch_2; Owner: gate
--

CREATE TABLE wapgate_batch_2.wapgate_b2_t1 (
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


ALTER TABLE wapgate_batch_2.wapgate_b2_t1 OWNER TO gate;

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


ALTER TABLE wapgate_batch_20.wapgate_b20_t1 OWNER TO gate;

--
-- Name: wapgate_b22_t1_removed; Type: TABLE; Schema: wapgate_batch_22; Owner: gate
--

CREATE TABLE wapgate_batch_22.wapgate_b22_t1_removed (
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


ALTER TABLE wapgate_batch_22.wapgate_b22_t1_removed OWNER TO gate;

--
-- Name: wapgate_b22_t1_tally; Type: TABLE; Schema: wapgate_batch_22; Owner: gate
--

CREATE TABLE wapgate_batch_22.wapgate_b22_t1_tally (
    shard text,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_22.wapgate_b22_t1_tally OWNER TO gate;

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


ALTER TABLE wapgate_batch_23.wapgate_b23_t1_removed OWNER TO gate;

--
-- Name: wapgate_b23_t1_tally; Type: TABLE; Schema: wapgate_batch_23; Owner: gate
--

CREATE TABLE wapgate_batch_23.wapgate_b23_t1_tally (
    shard text,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_23.wapgate_b23_t1_tally OWNER TO gate;

--
-- Name: wapgate_b24_t1; Type: TABLE; Schema: wapgate_batch_24; Owner: gate
--

CREATE TABLE wapgate_batch_24.wapgate_b24_t1 (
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


ALTER TABLE wapgate_batch_24.wapgate_b24_t1 OWNER TO gate;

--
-- Name: wapgate_b24_t1_tally; Type: TABLE; Schema: wapgate_batch_24; Owner: gate
--

CREATE TABLE wapgate_batch_24.wapgate_b24_t1_tally (
    shard text,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_24.wapgate_b24_t1_tally OWNER TO gate;

--
-- Name: wapgate_b26_t1_removed; Type: TABLE; Schema: wapgate_batch_26; Owner: gate
--

CREATE TABLE wapgate_batch_26.wapgate_b26_t1_removed (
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


ALTER TABLE wapgate_batch_26.wapgate_b26_t1_removed OWNER TO gate;

--
-- Name: wapgate_b27_t1_removed; Type: TABLE; Schema: wapgate_batch_27; Owner: gate
--

CREATE TABLE wapgate_batch_27.wapgate_b27_t1_removed (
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


ALTER TABLE wapgate_batch_27.wapgate_b27_t1_removed OWNER TO gate;

--
-- Name: wapgate_b28_t1; Type: TABLE; Schema: wapgate_batch_28; Owner: gate
--

CREATE TABLE wapgate_batch_28.wapgate_b28_t1 (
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


ALTER TABLE wapgate_batch_28.wapgate_b28_t1 OWNER TO gate;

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
-- Name: wapgate_b31_t1_removed; Type: TABLE; Schema: wapgate_batch_31; Owner: gate
--

CREATE TABLE wapgate_batch_31.wapgate_b31_t1_removed (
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


ALTER TABLE wapgate_batch_31.wapgate_b31_t1_removed OWNER TO gate;

--
-- Name: wapgate_b32_t1; Type: TABLE; Schema: wapgate_batch_32; Owner: gate
--

CREATE TABLE wapgate_batch_32.wapgate_b32_t1 (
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


ALTER TABLE wapgate_batch_32.wapgate_b32_t1 OWNER TO gate;

--
-- Name: wapgate_b33_t1_sound; Type: TABLE; Schema: wapgate_batch_33; Owner: gate
--

CREATE TABLE wapgate_batch_33.wapgate_b33_t1_sound (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_33.wapgate_b33_t1_sound OWNER TO gate;

--
-- Name: wapgate_b34_t1; Type: TABLE; Schema: wapgate_batch_34; Owner: gate
--

CREATE TABLE wapgate_batch_34.wapgate_b34_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_34.wapgate_b34_t1 OWNER TO gate;

--
-- Name: wapgate_b38_t1; Type: TABLE; Schema: wapgate_batch_38; Owner: gate
--

CREATE TABLE wapgate_batch_38.wapgate_b38_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_38.wapgate_b38_t1 OWNER TO gate;

--
-- Name: wapgate_b39_t1; Type: TABLE; Schema: wapgate_batch_39; Owner: gate
--

CREATE TABLE wapgate_batch_39.wapgate_b39_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_39.wapgate_b39_t1 OWNER TO gate;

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
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_40.wapgate_b40_t1 OWNER TO gate;

--
-- Name: wapgate_b41_t1; Type: TABLE; Schema: wapgate_batch_41; Owner: gate
--

CREATE TABLE wapgate_batch_41.wapgate_b41_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_41.wapgate_b41_t1 OWNER TO gate;

--
-- Name: wapgate_b41_t1_sound; Type: TABLE; Schema: wapgate_batch_41; Owner: gate
--

CREATE TABLE wapgate_batch_41.wapgate_b41_t1_sound (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_41.wapgate_b41_t1_sound OWNER TO gate;

--
-- Name: wapgate_b42_t1; Type: TABLE; Schema: wapgate_batch_42; Owner: gate
--

CREATE TABLE wapgate_batch_42.wapgate_b42_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_42.wapgate_b42_t1 OWNER TO gate;

--
-- Name: wapgate_b43_t1; Type: TABLE; Schema: wapgate_batch_43; Owner: gate
--

CREATE TABLE wapgate_batch_43.wapgate_b43_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_43.wapgate_b43_t1 OWNER TO gate;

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
-- Name: wapgate_b46_t1; Type: TABLE; Schema: wapgate_batch_46; Owner: gate
--

CREATE TABLE wapgate_batch_46.wapgate_b46_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_46.wapgate_b46_t1 OWNER TO gate;

--
-- Name: wapgate_b47_t1; Type: TABLE; Schema: wapgate_batch_47; Owner: gate
--

CREATE TABLE wapgate_batch_47.wapgate_b47_t1 (
    id integer,
    region text,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_47.wapgate_b47_t1 OWNER TO gate;

--
-- Name: wapgate_b54_t1; Type: TABLE; Schema: wapgate_batch_54; Owner: gate
--

CREATE TABLE wapgate_batch_54.wapgate_b54_t1 (
    region text,
    season date,
    seconds integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_54.wapgate_b54_t1 OWNER TO gate;

--
-- Name: wapgate_b55_t1; Type: TABLE; Schema: wapgate_batch_55; Owner: gate
--

CREATE TABLE wapgate_batch_55.wapgate_b55_t1 (
    region text,
    season date,
    seconds integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_55.wapgate_b55_t1 OWNER TO gate;

--
-- Name: wapgate_b56_t1; Type: TABLE; Schema: wapgate_batch_56; Owner: gate
--

CREATE TABLE wapgate_batch_56.wapgate_b56_t1 (
    region text,
    season date,
    seconds integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_56.wapgate_b56_t1 OWNER TO gate;

--
-- Name: wapgate_b57_t1; Type: TABLE; Schema: wapgate_batch_57; Owner: gate
--

CREATE TABLE wapgate_batch_57.wapgate_b57_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_57.wapgate_b57_t1 OWNER TO gate;

--
-- Name: wapgate_b57_t1_tally; Type: TABLE; Schema: wapgate_batch_57; Owner: gate
--

CREATE TABLE wapgate_batch_57.wapgate_b57_t1_tally (
    region text,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_57.wapgate_b57_t1_tally OWNER TO gate;

--
-- Name: wapgate_b58_t1; Type: TABLE; Schema: wapgate_batch_58; Owner: gate
--

CREATE TABLE wapgate_batch_58.wapgate_b58_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_58.wapgate_b58_t1 OWNER TO gate;

--
-- Name: wapgate_b58_t1_tally; Type: TABLE; Schema: wapgate_batch_58; Owner: gate
--

CREATE TABLE wapgate_batch_58.wapgate_b58_t1_tally (
    region text,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_58.wapgate_b58_t1_tally OWNER TO gate;

--
-- Name: wapgate_b59_t1_removed; Type: TABLE; Schema: wapgate_batch_59; Owner: gate
--

CREATE TABLE wapgate_batch_59.wapgate_b59_t1_removed (
    id integer,
    region text,
    amount integer
);


ALTER TABLE wapgate_batch_59.wapgate_b59_t1_removed OWNER TO gate;

--
-- Name: wapgate_b59_t1_tally; Type: TABLE; Schema: wapgate_batch_59; Owner: gate
--

CREATE TABLE wapgate_batch_59.wapgate_b59_t1_tally (
    region text,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_59.wapgate_b59_t1_tally OWNER TO gate;

--
-- Name: wapgate_b6_t1_added; Type: TABLE; Schema: wapgate_batch_6; Owner: gate
--

CREATE TABLE wapgate_batch_6.wapgate_b6_t1_added (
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


ALTER TABLE wapgate_batch_6.wapgate_b6_t1_added OWNER TO gate;

--
-- Name: wapgate_b60_t1; Type: TABLE; Schema: wapgate_batch_60; Owner: gate
--

CREATE TABLE wapgate_batch_60.wapgate_b60_t1 (
    id integer,
    region text,
    amount integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_60.wapgate_b60_t1 OWNER TO gate;

--
-- Name: wapgate_b60_t1_tally; Type: TABLE; Schema: wapgate_batch_60; Owner: gate
--

CREATE TABLE wapgate_batch_60.wapgate_b60_t1_tally (
    region text,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_60.wapgate_b60_t1_tally OWNER TO gate;

--
-- Name: wapgate_b61_t1_sound; Type: TABLE; Schema: wapgate_batch_61; Owner: gate
--

CREATE TABLE wapgate_batch_61.wapgate_b61_t1_sound (
    id integer,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_61.wapgate_b61_t1_sound OWNER TO gate;

--
-- Name: wapgate_b62_t1; Type: TABLE; Schema: wapgate_batch_62; Owner: gate
--

CREATE TABLE wapgate_batch_62.wapgate_b62_t1 (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_62.wapgate_b62_t1 OWNER TO gate;

--
-- Name: wapgate_b62_t1_made; Type: TABLE; Schema: wapgate_batch_62; Owner: gate
--

CREATE TABLE wapgate_batch_62.wapgate_b62_t1_made (
    id integer,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_62.wapgate_b62_t1_made OWNER TO gate;

--
-- Name: wapgate_b62_t1_sound; Type: TABLE; Schema: wapgate_batch_62; Owner: gate
--

CREATE TABLE wapgate_batch_62.wapgate_b62_t1_sound (
    id integer,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_62.wapgate_b62_t1_sound OWNER TO gate;

--
-- Name: wapgate_b62_t1_sound_input; Type: TABLE; Schema: wapgate_batch_62; Owner: gate
--

CREATE TABLE wapgate_batch_62.wapgate_b62_t1_sound_input (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_62.wapgate_b62_t1_sound_input OWNER TO gate;

--
-- Name: wapgate_b63_t1; Type: TABLE; Schema: wapgate_batch_63; Owner: gate
--

CREATE TABLE wapgate_batch_63.wapgate_b63_t1 (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_63.wapgate_b63_t1 OWNER TO gate;

--
-- Name: wapgate_b63_t1_made; Type: TABLE; Schema: wapgate_batch_63; Owner: gate
--

CREATE TABLE wapgate_batch_63.wapgate_b63_t1_made (
    id integer,
    amount numeric(8,2)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_63.wapgate_b63_t1_made OWNER TO gate;

--
-- Name: wapgate_b64_t1; Type: TABLE; Schema: wapgate_batch_64; Owner: gate
--

CREATE TABLE wapgate_batch_64.wapgate_b64_t1 (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_64.wapgate_b64_t1 OWNER TO gate;

--
-- Name: wapgate_b65_t1; Type: TABLE; Schema: wapgate_batch_65; Owner: gate
--

CREATE TABLE wapgate_batch_65.wapgate_b65_t1 (
    id integer,
    cents bigint
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_65.wapgate_b65_t1 OWNER TO gate;

--
-- Name: wapgate_b66_t1_removed; Type: TABLE; Schema: wapgate_batch_66; Owner: gate
--

CREATE TABLE wapgate_batch_66.wapgate_b66_t1_removed (
    id integer,
    parent integer
);


ALTER TABLE wapgate_batch_66.wapgate_b66_t1_removed OWNER TO gate;

--
-- Name: wapgate_b66_t2_removed; Type: TABLE; Schema: wapgate_batch_66; Owner: gate
--

CREATE TABLE wapgate_batch_66.wapgate_b66_t2_removed (
    id integer
);


ALTER TABLE wapgate_batch_66.wapgate_b66_t2_removed OWNER TO gate;

--
-- Name: wapgate_b67_t1_removed; Type: TABLE; Schema: wapgate_batch_67; Owner: gate
--

CREATE TABLE wapgate_batch_67.wapgate_b67_t1_removed (
    id integer,
    parent integer
);


ALTER TABLE wapgate_batch_67.wapgate_b67_t1_removed OWNER TO gate;

--
-- Name: wapgate_b67_t2_removed; Type: TABLE; Schema: wapgate_batch_67; Owner: gate
--

CREATE TABLE wapgate_batch_67.wapgate_b67_t2_removed (
    id integer
);


ALTER TABLE wapgate_batch_67.wapgate_b67_t2_removed OWNER TO gate;

--
-- Name: wapgate_b68_t1; Type: TABLE; Schema: wapgate_batch_68; Owner: gate
--

CREATE TABLE wapgate_batch_68.wapgate_b68_t1 (
    id integer,
    parent integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_68.wapgate_b68_t1 OWNER TO gate;

--
-- Name: wapgate_b68_t2; Type: TABLE; Schema: wapgate_batch_68; Owner: gate
--

CREATE TABLE wapgate_batch_68.wapgate_b68_t2 (
    id integer DEFAULT nextval(('shop.parents_id_seq'::text)::regclass)
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_68.wapgate_b68_t2 OWNER TO gate;

--
-- Name: wapgate_b7_t1_added; Type: TABLE; Schema: wapgate_batch_7; Owner: gate
--

CREATE TABLE wapgate_batch_7.wapgate_b7_t1_added (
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


ALTER TABLE wapgate_batch_7.wapgate_b7_t1_added OWNER TO gate;

--
-- Name: wapgate_b70_t1; Type: TABLE; Schema: wapgate_batch_70; Owner: gate
--

CREATE TABLE wapgate_batch_70.wapgate_b70_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_70.wapgate_b70_t1 OWNER TO gate;

--
-- Name: wapgate_b71_t1; Type: TABLE; Schema: wapgate_batch_71; Owner: gate
--

CREATE TABLE wapgate_batch_71.wapgate_b71_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_71.wapgate_b71_t1 OWNER TO gate;

--
-- Name: wapgate_b72_t1; Type: TABLE; Schema: wapgate_batch_72; Owner: gate
--

CREATE UNLOGGED TABLE wapgate_batch_72.wapgate_b72_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_72.wapgate_b72_t1 OWNER TO gate;

--
-- Name: wapgate_b74_t1; Type: TABLE; Schema: wapgate_batch_74; Owner: gate
--

CREATE TABLE wapgate_batch_74.wapgate_b74_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_74.wapgate_b74_t1 OWNER TO gate;

--
-- Name: wapgate_b75_t1; Type: TABLE; Schema: wapgate_batch_75; Owner: gate
--

CREATE TABLE wapgate_batch_75.wapgate_b75_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_75.wapgate_b75_t1 OWNER TO gate;

--
-- Name: wapgate_b76_t1; Type: TABLE; Schema: wapgate_batch_76; Owner: gate
--

CREATE TABLE wapgate_batch_76.wapgate_b76_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_76.wapgate_b76_t1 OWNER TO gate;

--
-- Name: wapgate_b77_t1; Type: TABLE; Schema: wapgate_batch_77; Owner: gate
--

CREATE TABLE wapgate_batch_77.wapgate_b77_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_77.wapgate_b77_t1 OWNER TO gate;

--
-- Name: wapgate_b78_t1; Type: TABLE; Schema: wapgate_batch_78; Owner: gate
--

CREATE TABLE wapgate_batch_78.wapgate_b78_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_78.wapgate_b78_t1 OWNER TO gate;

--
-- Name: wapgate_b79_t1_added; Type: TABLE; Schema: wapgate_batch_79; Owner: gate
--

CREATE TABLE wapgate_batch_79.wapgate_b79_t1_added (
    id integer NOT NULL,
    at integer,
    name text
);


ALTER TABLE wapgate_batch_79.wapgate_b79_t1_added OWNER TO gate;

--
-- Name: wapgate_b79_t1_removed; Type: TABLE; Schema: wapgate_batch_79; Owner: gate
--

CREATE TABLE wapgate_batch_79.wapgate_b79_t1_removed (
    id integer,
    at integer,
    name text
);


ALTER TABLE wapgate_batch_79.wapgate_b79_t1_removed OWNER TO gate;

--
-- Name: wapgate_b8_t1; Type: TABLE; Schema: wapgate_batch_8; Owner: gate
--

CREATE TABLE wapgate_batch_8.wapgate_b8_t1 (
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


ALTER TABLE wapgate_batch_8.wapgate_b8_t1 OWNER TO gate;

--
-- Name: wapgate_b80_t1_added; Type: TABLE; Schema: wapgate_batch_80; Owner: gate
--

CREATE TABLE wapgate_batch_80.wapgate_b80_t1_added (
    id integer NOT NULL,
    at integer,
    name text
);


ALTER TABLE wapgate_batch_80.wapgate_b80_t1_added OWNER TO gate;

--
-- Name: wapgate_b80_t1_removed; Type: TABLE; Schema: wapgate_batch_80; Owner: gate
--

CREATE TABLE wapgate_batch_80.wapgate_b80_t1_removed (
    id integer,
    at integer,
    name text
);


ALTER TABLE wapgate_batch_80.wapgate_b80_t1_removed OWNER TO gate;

--
-- Name: wapgate_b81_t1; Type: TABLE; Schema: wapgate_batch_81; Owner: gate
--

CREATE TABLE wapgate_batch_81.wapgate_b81_t1 (
    id integer,
    at integer,
    name text,
    op text
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_81.wapgate_b81_t1 OWNER TO gate;

--
-- Name: wapgate_b81_t1_deletes; Type: TABLE; Schema: wapgate_batch_81; Owner: gate
--

CREATE TABLE wapgate_batch_81.wapgate_b81_t1_deletes (
    id integer,
    at integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_81.wapgate_b81_t1_deletes OWNER TO gate;

--
-- Name: wapgate_b81_t1_newest; Type: TABLE; Schema: wapgate_batch_81; Owner: gate
--

CREATE TABLE wapgate_batch_81.wapgate_b81_t1_newest (
    id integer,
    at integer,
    name text
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_81.wapgate_b81_t1_newest OWNER TO gate;

--
-- Name: wapgate_b82_t1; Type: TABLE; Schema: wapgate_batch_82; Owner: gate
--

CREATE TABLE wapgate_batch_82.wapgate_b82_t1 (
    id integer,
    at integer,
    name text,
    op text
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_82.wapgate_b82_t1 OWNER TO gate;

--
-- Name: wapgate_b86_t1; Type: TABLE; Schema: wapgate_batch_86; Owner: gate
--

CREATE TABLE wapgate_batch_86.wapgate_b86_t1 (
    id integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_86.wapgate_b86_t1 OWNER TO gate;

--
-- Name: wapgate_b87_t1; Type: TABLE; Schema: wapgate_batch_87; Owner: gate
--

CREATE TABLE wapgate_batch_87.wapgate_b87_t1 (
    id integer,
    count integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_87.wapgate_b87_t1 OWNER TO gate;

--
-- Name: wapgate_b88_t1; Type: TABLE; Schema: wapgate_batch_88; Owner: gate
--

CREATE TABLE wapgate_batch_88.wapgate_b88_t1 (
    id integer,
    count integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_88.wapgate_b88_t1 OWNER TO gate;

--
-- Name: wapgate_b89_t1; Type: TABLE; Schema: wapgate_batch_89; Owner: gate
--

CREATE TABLE wapgate_batch_89.wapgate_b89_t1 (
    id integer,
    count integer
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_89.wapgate_b89_t1 OWNER TO gate;

--
-- Name: wapgate_b90_t1_added; Type: TABLE; Schema: wapgate_batch_90; Owner: gate
--

CREATE TABLE wapgate_batch_90.wapgate_b90_t1_added (
    id integer NOT NULL,
    count integer
);


ALTER TABLE wapgate_batch_90.wapgate_b90_t1_added OWNER TO gate;

--
-- Name: wapgate_b90_t1_removed; Type: TABLE; Schema: wapgate_batch_90; Owner: gate
--

CREATE TABLE wapgate_batch_90.wapgate_b90_t1_removed (
    id integer,
    count integer
);


ALTER TABLE wapgate_batch_90.wapgate_b90_t1_removed OWNER TO gate;

--
-- Name: wapgate_b91_t1_removed; Type: TABLE; Schema: wapgate_batch_91; Owner: gate
--

CREATE TABLE wapgate_batch_91.wapgate_b91_t1_removed (
    id integer
);


ALTER TABLE wapgate_batch_91.wapgate_b91_t1_removed OWNER TO gate;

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
-- Name: wapgate_b94_t1_removed; Type: TABLE; Schema: wapgate_batch_94; Owner: gate
--

CREATE TABLE wapgate_batch_94.wapgate_b94_t1_removed (
    id integer,
    day date
);


ALTER TABLE wapgate_batch_94.wapgate_b94_t1_removed OWNER TO gate;

--
-- Name: wapgate_b94_t1_tally; Type: TABLE; Schema: wapgate_batch_94; Owner: gate
--

CREATE TABLE wapgate_batch_94.wapgate_b94_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_94.wapgate_b94_t1_tally OWNER TO gate;

--
-- Name: wapgate_b95_t1; Type: TABLE; Schema: wapgate_batch_95; Owner: gate
--

CREATE TABLE wapgate_batch_95.wapgate_b95_t1 (
    id integer,
    day date
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_95.wapgate_b95_t1 OWNER TO gate;

--
-- Name: wapgate_b95_t1_tally; Type: TABLE; Schema: wapgate_batch_95; Owner: gate
--

CREATE TABLE wapgate_batch_95.wapgate_b95_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_95.wapgate_b95_t1_tally OWNER TO gate;

--
-- Name: wapgate_b96_t1_removed; Type: TABLE; Schema: wapgate_batch_96; Owner: gate
--

CREATE TABLE wapgate_batch_96.wapgate_b96_t1_removed (
    id integer,
    day date
);


ALTER TABLE wapgate_batch_96.wapgate_b96_t1_removed OWNER TO gate;

--
-- Name: wapgate_b96_t1_tally; Type: TABLE; Schema: wapgate_batch_96; Owner: gate
--

CREATE TABLE wapgate_batch_96.wapgate_b96_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_96.wapgate_b96_t1_tally OWNER TO gate;

--
-- Name: wapgate_b97_t1_removed; Type: TABLE; Schema: wapgate_batch_97; Owner: gate
--

CREATE TABLE wapgate_batch_97.wapgate_b97_t1_removed (
    id integer,
    day date
);


ALTER TABLE wapgate_batch_97.wapgate_b97_t1_removed OWNER TO gate;

--
-- Name: wapgate_b97_t1_tally; Type: TABLE; Schema: wapgate_batch_97; Owner: gate
--

CREATE TABLE wapgate_batch_97.wapgate_b97_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_97.wapgate_b97_t1_tally OWNER TO gate;

--
-- Name: wapgate_b98_t1; Type: TABLE; Schema: wapgate_batch_98; Owner: gate
--

CREATE TABLE wapgate_batch_98.wapgate_b98_t1 (
    id integer,
    day date
)
WITH (autovacuum_enabled=off);


ALTER TABLE wapgate_batch_98.wapgate_b98_t1 OWNER TO gate;

--
-- Name: wapgate_b98_t1_tally; Type: TABLE; Schema: wapgate_batch_98; Owner: gate
--

CREATE TABLE wapgate_batch_98.wapgate_b98_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_98.wapgate_b98_t1_tally OWNER TO gate;

--
-- Name: wapgate_b99_t1_tally; Type: TABLE; Schema: wapgate_batch_99; Owner: gate
--

CREATE TABLE wapgate_batch_99.wapgate_b99_t1_tally (
    day date,
    _wapgate_rows bigint
);


ALTER TABLE wapgate_batch_99.wapgate_b99_t1_tally OWNER TO gate;

--
-- Name: t; Type: TABLE; Schema: wapgate_writer_75; Owner: transformer
--

CREATE TABLE wapgate_writer_75.t (
    id integer
);


ALTER TABLE wapgate_writer_75.t OWNER TO transformer;

--
-- Name: t; Type: TABLE; Schema: wapgate_writer_76; Owner: transformer
--

CREATE TABLE wapgate_writer_76.t (
    id integer
);


ALTER TABLE wapgate_writer_76.t OWNER TO transformer;

--
-- Name: t; Type: TABLE; Schema: wapgate_writer_77; Owner: transformer
--

CREATE TABLE wapgate_writer_77.t (
    id integer
);


ALTER TABLE wapgate_writer_77.t OWNER TO transformer;

--
-- Name: t_20240101; Type: TABLE ATTACH; Schema: days_by_copy; Owner: gate
--

ALTER TABLE ONLY days_by_copy.t ATTACH PARTITION days_by_copy.t_20240101 FOR VALUES FROM ('2024-01-01') TO ('2024-01-02');


--
-- Name: t_20240102; Type: TABLE ATTACH; Schema: days_by_copy; Owner: gate
--

ALTER TABLE ONLY days_by_copy.t ATTACH PARTITION days_by_copy.t_20240102 FOR VALUES FROM ('2024-01-02') TO ('2024-01-03');


--
-- Name: t_20240101; Type: TABLE ATTACH; Schema: days_by_swap; Owner: gate
--

ALTER TABLE ONLY days_by_swap.t ATTACH PARTITION days_by_swap.t_20240101 FOR VALUES FROM ('2024-01-01') TO ('2024-01-02');


--
-- Name: t_20240102; Type: TABLE ATTACH; Schema: days_by_swap; Owner: gate
--

ALTER TABLE ONLY days_by_swap.t ATTACH PARTITION days_by_swap.t_20240102 FOR VALUES FROM ('2024-01-02') TO ('2024-01-03');


--
-- Name: parents id; Type: DEFAULT; Schema: shop; Owner: gate
--

ALTER TABLE ONLY shop.parents ALTER COLUMN id SET DEFAULT nextval('shop.parents_id_seq'::regclass);


--
-- Data for Name: t; Type: TABLE DATA; Schema: announced; Owner: gate
--

COPY announced.t (id) FROM stdin;
1
\.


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
-- Data for Name: t_20240101; Type: TABLE DATA; Schema: days_by_copy; Owner: gate
--

COPY days_by_copy.t_20240101 (id, day) FROM stdin;
3	2024-01-01
4	2024-01-01
\.


--
-- Data for Name: t_20240102; Type: TABLE DATA; Schema: days_by_copy; Owner: gate
--

COPY days_by_copy.t_20240102 (id, day) FROM stdin;
7	2024-01-02
\.


--
-- Data for Name: t_20240101; Type: TABLE DATA; Schema: days_by_swap; Owner: gate
--

COPY days_by_swap.t_20240101 (id, day) FROM stdin;
3	2024-01-01
4	2024-01-01
\.


--
-- Data for Name: t_20240102; Type: TABLE DATA; Schema: days_by_swap; Owner: gate
--

COPY days_by_swap.t_20240102 (id, day) FROM stdin;
7	2024-01-02
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: deliveries; Owner: gate
--

COPY deliveries.t (id) FROM stdin;
1
2
3
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: ended; Owner: gate
--

COPY ended.t (id) FROM stdin;
1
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
-- Data for Name: t; Type: TABLE DATA; Schema: feed; Owner: gate
--

COPY feed.t (id, at, name) FROM stdin;
3	1	cy
2	3	rob
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: former_name; Owner: gate
--

COPY former_name.t (id) FROM stdin;
1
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
-- Data for Name: t; Type: TABLE DATA; Schema: snapshots; Owner: gate
--

COPY snapshots.t (id) FROM stdin;
10
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: stock; Owner: gate
--

COPY stock.t (id, count) FROM stdin;
1	20
2	20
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
-- Data for Name: additions; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.additions (version, applied_at) FROM stdin;
1	2026-12-31 06:23:35.091179+00
2	2026-12-31 06:23:35.091179+00
3	2026-12-31 06:23:35.091179+00
4	2026-12-31 06:23:35.091179+00
\.


--
-- Data for Name: audits; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.audits (batch, number, dataset, audited_at, record) FROM stdin;
1	1	append	2026-12-31 06:23:35.754148+00	\\x0ab801080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f312e776170676174655f62315f743140003001420c08e7e9d7d90610a0c5cde7024a051098d2d3045203616e6112c7030a0174120d776170676174655f62315f7431220d776170676174655f62315f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
2	1	append	2026-12-31 06:23:35.94407+00	\\x0aba01080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f322e776170676174655f62325f7431400030013801420c08e7e9d7d90610f0ba95c2034a0510c0a7c0095203616e6112c7030a0174120d776170676174655f62325f7431220d776170676174655f62325f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
3	1	append	2026-12-31 06:23:36.098382+00	\\x0ab901080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f332e776170676174655f62335f7431400030013802420b08e8e9d7d90610b0e1f42e4a0510b8d888045203616e6112c7030a0174120d776170676174655f62335f7431220d776170676174655f62335f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
4	1	append	2026-12-31 06:23:36.226283+00	\\x0ab901080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f342e776170676174655f62345f7431400030013803420b08e8e9d7d90610f89bf36b4a0510b8d28a045203616e6112c7030a0174120d776170676174655f62345f7431220d776170676174655f62345f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
5	1	append_with_trigger	2026-12-31 06:23:36.428778+00	\\x0ab801080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f352e776170676174655f62355f743140003001420c08e8e9d7d9061090c4bacc014a0510a0c1c2025203616e6112c7030a0174120d776170676174655f62355f7431220d776170676174655f62355f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
6	1	append_with_trigger	2026-12-31 06:23:36.599453+00	\\x0aba01080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f362e776170676174655f62365f7431400030013801420c08e8e9d7d90610c8daeb9d024a0510e0b687025203616e6112c7030a0174120d776170676174655f62365f7431220d776170676174655f62365f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
7	1	append_with_trigger	2026-12-31 06:23:36.75617+00	\\x0aba01080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f372e776170676174655f62375f7431400030013802420c08e8e9d7d9061090fac8e8024a0510f0aef7025203616e6112c7030a0174120d776170676174655f62375f7431220d776170676174655f62375f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
8	1	append_with_trigger	2026-12-31 06:23:36.914075+00	\\x0aba01080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f382e776170676174655f62385f7431400030013803420c08e8e9d7d90610f8daeeb3034a0510a0ffd1045203616e6112c7030a0174120d776170676174655f62385f7431220d776170676174655f62385f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
9	1	upsert	2026-12-31 06:23:37.128745+00	\\x0aa101080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e6452013058066003680122280a017410061806321d776170676174655f62617463685f392e776170676174655f62395f743140003001420b08e9e9d7d90610a8fcb13d4a0510b8f1d3045203616e6112c7030a0174120d776170676174655f62395f7431220d776170676174655f62395f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
10	1	upsert	2026-12-31 06:23:37.289651+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31302e776170676174655f6231305f7431400030013801420c08e9e9d7d90610b8f28e8a014a0510f0a2ef065203616e6112c9030a0174120e776170676174655f6231305f7431220e776170676174655f6231305f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
11	1	upsert	2026-12-31 06:23:37.462594+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31312e776170676174655f6231315f7431400030013802420c08e9e9d7d90610d0bfcadc014a0510a8b3a7035203616e6112c9030a0174120e776170676174655f6231315f7431220e776170676174655f6231315f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
12	1	upsert	2026-12-31 06:23:37.637819+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31322e776170676174655f6231325f7431400030013803420c08e9e9d7d90610f8b091b0024a0510b0def9035203616e6112c9030a0174120e776170676174655f6231325f7431220e776170676174655f6231325f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
13	1	replace_by_copy	2026-12-31 06:23:37.81311+00	\\x0aa401080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31332e776170676174655f6231335f743140003001420c08e9e9d7d90610f0a5dc83034a0510e8c589045203616e6112c9030a0174120e776170676174655f6231335f7431220e776170676174655f6231335f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
14	1	replace_by_copy	2026-12-31 06:23:37.957774+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31342e776170676174655f6231345f7431400630013801420c08e9e9d7d90610b0f1d9c8034a0510d0c3b6045203616e6112c9030a0174120e776170676174655f6231345f7431220e776170676174655f6231345f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
15	1	replace_by_copy	2026-12-31 06:23:38.100964+00	\\x0aa501080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31352e776170676174655f6231355f7431400630013802420b08eae9d7d90610a0ad92304a051088be93055203616e6112c9030a0174120e776170676174655f6231355f7431220e776170676174655f6231355f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
16	1	replace_by_copy	2026-12-31 06:23:38.212019+00	\\x0aa501080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31362e776170676174655f6231365f7431400630013803420b08eae9d7d90610b8ce8c654a0510a080ae025203616e6112c9030a0174120e776170676174655f6231365f7431220e776170676174655f6231365f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
21	1	replace_partitions	2026-12-31 06:23:39.172198+00	\\x0adc01080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203620726f7773206f6666656e64520130580660036801224d0a017410061806321f776170676174655f62617463685f32312e776170676174655f6232315f743140004a060a02282918024a0d0a09286368616e6765642918024a0a0a06286b6570742918023001420b08ebe9d7d90610f0908e524a0510f0eea00a5203616e6112a5040a0174120e776170676174655f6232315f7431220e776170676174655f6232315f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567687a14776170676174655f6232315f74315f74616c6c798201430a0573686172641238494e2028276b657074273a3a70675f636174616c6f672e746578742c20276368616e676564273a3a70675f636174616c6f672e746578742918011a050a0174180620013002
22	1	replace_partitions	2026-12-31 06:23:39.356054+00	\\x0ad701080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203420726f7773206f6666656e6452013058046003680122450a017410041804321f776170676174655f62617463685f32322e776170676174655f6232325f743140044a080a022829100218024a0f0a09286368616e676564291002180230013801420c08ebe9d7d90610f0e7e3a9014a0510d8ac860d5203616e61128c040a0174120e776170676174655f6232325f7431220e776170676174655f6232325f7431280432026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567687a14776170676174655f6232325f74315f74616c6c7982012a0a057368617264121f494e2028276368616e676564273a3a70675f636174616c6f672e746578742918011a050a0174180420013002
25	1	swap_by_hash	2026-12-31 06:23:39.935616+00	\\x0aa401080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f32352e776170676174655f6232355f743140003001420c08ebe9d7d9061080bc91be034a0510b8dab4035203616e6112c9030a0174120e776170676174655f6232355f7431220e776170676174655f6232355f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
26	1	swap_by_hash	2026-12-31 06:23:40.219606+00	\\x0aa501080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f32362e776170676174655f6232365f7431400630013801420b08ece9d7d90610f0d7db684a051090bea0055203616e6112c9030a0174120e776170676174655f6232365f7431220e776170676174655f6232365f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
27	1	swap_by_hash	2026-12-31 06:23:40.446157+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f32372e776170676174655f6232375f7431400630013802420c08ece9d7d90610c8a1dfd4014a0510a0cce2045203616e6112c9030a0174120e776170676174655f6232375f7431220e776170676174655f6232375f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
70	1	events	2026-12-31 06:23:45.384615+00	\\x0aa80108011a590a0872616e67655f69641201741a0572616e6765200328013201313a106964206973206174206c656173742031421331206f66203120726f7773206f6666656e6473520130580160036801720c0a02696412060a040a022d32222a0a017410011801321f776170676174655f62617463685f37302e776170676174655f6237305f74314000280330013801420c08f1e9d7d90610d884b3b7014a0410e0f64b5203616e61122d0a0174120e776170676174655f6237305f7431220e776170676174655f6237305f7431280132026964420269641a050a0174180120013002
71	1	events	2026-12-31 06:23:45.448585+00	\\x0a9701080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e64520130580160036801222a0a017410011801321f776170676174655f62617463685f37312e776170676174655f6237315f7431400030013802420c08f1e9d7d90610a8baf3d5014a0410e8a6495203616e61122d0a0174120e776170676174655f6237315f7431220e776170676174655f6237315f7431280132026964420269641a050a0174180120013002
17	1	replace_with_trigger	2026-12-31 06:23:38.450123+00	\\x0aa401080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31372e776170676174655f6231375f743140003001420c08eae9d7d90610f8a9d1d6014a0510e0caa4045203616e6112c9030a0174120e776170676174655f6231375f7431220e776170676174655f6231375f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
18	1	replace_with_trigger	2026-12-31 06:23:38.583022+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31382e776170676174655f6231385f7431400630013801420c08eae9d7d90610b0eb8096024a0510a8e2c1035203616e6112c9030a0174120e776170676174655f6231385f7431220e776170676174655f6231385f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
19	1	replace_with_trigger	2026-12-31 06:23:38.742093+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f31392e776170676174655f6231395f7431400630013802420c08eae9d7d90610c8e1ede1024a051088c9c2025203616e6112c9030a0174120e776170676174655f6231395f7431220e776170676174655f6231395f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
20	1	replace_with_trigger	2026-12-31 06:23:38.901783+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f32302e776170676174655f6232305f7431400630013803420c08eae9d7d90610d8bb80ae034a0510d8fd8c025203616e6112c9030a0174120e776170676174655f6232305f7431220e776170676174655f6232305f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
23	1	replace_partitions	2026-12-31 06:23:39.548192+00	\\x0ad701080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203420726f7773206f6666656e6452013058046003680122450a017410041804321f776170676174655f62617463685f32332e776170676174655f6232335f743140044a080a022829100218024a0f0a09286368616e676564291002180230013802420c08ebe9d7d9061080feb285024a0510b8cff00c5203616e61128c040a0174120e776170676174655f6232335f7431220e776170676174655f6232335f7431280432026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567687a14776170676174655f6232335f74315f74616c6c7982012a0a057368617264121f494e2028276368616e676564273a3a70675f636174616c6f672e746578742918011a050a0174180420013002
24	1	replace_partitions	2026-12-31 06:23:39.713414+00	\\x0ad701080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203420726f7773206f6666656e6452013058046003680122450a017410041804321f776170676174655f62617463685f32342e776170676174655f6232345f743140044a080a022829100218024a0f0a09286368616e676564291002180230013803420c08ebe9d7d90610f0aa97d4024a0510e088ae085203616e61128c040a0174120e776170676174655f6232345f7431220e776170676174655f6232345f7431280432026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567687a14776170676174655f6232345f74315f74616c6c7982012a0a057368617264121f494e2028276368616e676564273a3a70675f636174616c6f672e746578742918011a050a0174180420013002
28	1	swap_by_hash	2026-12-31 06:23:40.6991+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f32382e776170676174655f6232385f7431400630013803420c08ece9d7d90610e0d6adcd024a0510f88cb3055203616e6112c9030a0174120e776170676174655f6232385f7431220e776170676174655f6232385f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
29	1	swap_by_authorship	2026-12-31 06:23:40.923552+00	\\x0aa401080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f32392e776170676174655f6232395f743140003001420c08ece9d7d906108092b1b8034a0510c8feb9065203616e6112c9030a0174120e776170676174655f6232395f7431220e776170676174655f6232395f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
30	1	swap_by_authorship	2026-12-31 06:23:41.21239+00	\\x0aa501080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f33302e776170676174655f6233305f7431400630013801420b08ede9d7d90610f0a0a3654a051090d69b045203616e6112c9030a0174120e776170676174655f6233305f7431220e776170676174655f6233305f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
31	1	swap_by_authorship	2026-12-31 06:23:41.45453+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f33312e776170676174655f6233315f7431400630013802420c08ede9d7d90610d0a7ded8014a0510c0e8e6035203616e6112c9030a0174120e776170676174655f6233315f7431220e776170676174655f6233315f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
32	1	swap_by_authorship	2026-12-31 06:23:41.701552+00	\\x0aa601080110011a560a09756e697175655f69641201741a06756e6971756520013201303a1c6e6f2074776f20726f77732077697468207468652073616d65206964421230206f66203620726f7773206f6666656e64520130580660036801222a0a017410061806321f776170676174655f62617463685f33322e776170676174655f6233325f7431400630013803420c08ede9d7d9061080abc3ce024a0510f8f0e8045203616e6112c9030a0174120e776170676174655f6233325f7431220e776170676174655f6233325f7431280632026964320573686172643205726f756e643205736d616c6c3206616d6f756e74320565786163743205726174696f3205726f7567683204666c616732046e6f74653206736f7274656432067061646465643204636f646532046d6f6f6432036461793207696e7374616e74320477616c6c3205636c6f636b32047370616e32037569643204626c6f623203646f6332037261773204746167733206636f756e74733207616464726573733205736c6f7473320570726963653205706c61636542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c616365420574776963655206616d6f756e74520565786163745205726174696f5205726f7567681a050a0174180620013002
33	1	orders	2026-12-31 06:23:41.910191+00	\\x0aad06080110011aff010a086261645f726f77731201741a086261645f726f7773200228013201313a17726f777320746861742063616e20626520706172736564422931206f66203420726f77732063616e6e6f74206265207061727365643b2071756172616e74696e65645804600168037294010a04706172740a046c696e650a06726561736f6e127e0a030a01310a030a01340a720a706c696e6520342c20636f6c756d6e2022616d6f756e742220286e756d6572696328382c3229293a2022746872656522206973206e6f742061206e756d6265723b206966206974206d65616e73204e554c4c2c206c69737420697420696e20666f726d61742e6e756c6c5f76616c7565731a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203220726f7773206f6666656e645201305802600368011a81010a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c200228013201313a116e6f204e554c4c20696e20726567696f6e421731206f66203320726f77732071756172616e74696e656452013058036003680372250a0269640a06726567696f6e0a06616d6f756e74120f0a030a01320a000a060a04322e30301a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203220726f7773206f6666656e645201305802600368011a90010a0d6c656e6774685f726567696f6e1201741a066c656e677468200228013201313a1f726567696f6e20686173206174206d6f737420352063686172616374657273421331206f66203220726f7773206f6666656e6473520130580260036802722e0a0269640a06726567696f6e0a06616d6f756e7412180a030a01340a090a074c656d757269610a060a04342e303022320a01741004180220023225776170676174655f62617463685f33332e776170676174655f6233335f74315f736f756e6440003002420c08ede9d7d9061098d381b2034a05108098c80f5203616e61125b0a0174120e776170676174655f6233335f74312214776170676174655f6233335f74315f736f756e642802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180220013002
34	1	orders	2026-12-31 06:23:41.995978+00	\\x0af60308011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a83010a0c72616e67655f616d6f756e741201741a0572616e6765200328013201313a14616d6f756e74206973206174206c656173742030421331206f66203120726f7773206f6666656e6473520130580160036801722e0a0269640a06726567696f6e0a06616d6f756e7412180a040a0231300a070a056e6f7274680a070a052d312e30301a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e64520130580160036802222a0a017410011801321f776170676174655f62617463685f33342e776170676174655f6233345f74314000280330023801420c08ede9d7d9061090d6f5da034a0510d8d1e8045203616e6112550a0174120e776170676174655f6233345f7431220e776170676174655f6233345f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180120013002
35	1	orders	2026-12-31 06:23:42.085298+00	\\x0ac103080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e64520130580160036802222a0a017410011801321f776170676174655f62617463685f33352e776170676174655f6233355f7431400030023802420b08eee9d7d90610d096d6284a0510b8a4c6035203616e6112550a0174120e776170676174655f6233355f7431220e776170676174655f6233355f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180120013002
36	1	orders	2026-12-31 06:23:42.173395+00	\\x0ac103080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e64520130580160036802222a0a017410011801321f776170676174655f62617463685f33362e776170676174655f6233365f7431400030023804420b08eee9d7d90610b898d7524a0510b884a4045203616e6112550a0174120e776170676174655f6233365f7431220e776170676174655f6233365f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180120013002
37	1	orders	2026-12-31 06:23:42.269378+00	\\x0af60308011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a83010a0c72616e67655f616d6f756e741201741a0572616e6765200328013201313a14616d6f756e74206973206174206c656173742030421331206f66203120726f7773206f6666656e6473520130580160036801722e0a0269640a06726567696f6e0a06616d6f756e7412180a040a0234300a070a056e6f7274680a070a052d312e30301a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e64520130580160036802222a0a017410011801321f776170676174655f62617463685f33372e776170676174655f6233375f74314000280330023804420c08eee9d7d90610d0c3b980014a0510f8aefb055203616e6112550a0174120e776170676174655f6233375f7431220e776170676174655f6233375f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180120013002
38	1	orders	2026-12-31 06:23:42.34121+00	\\x0ac203080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e64520130580160036802222a0a017410011801321f776170676174655f62617463685f33382e776170676174655f6233385f7431400030023804420c08eee9d7d9061090e7d9a2014a0510b8f1d6035203616e6112550a0174120e776170676174655f6233385f7431220e776170676174655f6233385f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180120013002
41	1	orders	2026-12-31 06:23:42.597849+00	\\x0afa05080110011afd010a086261645f726f77731201741a086261645f726f7773200228013201313a17726f777320746861742063616e20626520706172736564422931206f66203320726f77732063616e6e6f74206265207061727365643b2071756172616e74696e65645803600168037292010a04706172740a046c696e650a06726561736f6e127c0a030a01310a030a01340a700a6e6c696e6520342c20636f6c756d6e2022616d6f756e742220286e756d6572696328382c3229293a20226f6e6522206973206e6f742061206e756d6265723b206966206974206d65616e73204e554c4c2c206c69737420697420696e20666f726d61742e6e756c6c5f76616c7565731a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a82010a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c200228013201313a116e6f204e554c4c20696e20726567696f6e421731206f66203220726f77732071756172616e74696e656452013058026003680372260a0269640a06726567696f6e0a06616d6f756e7412100a040a0237310a000a060a04312e30301a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e6452013058016003680222320a01741003180120023225776170676174655f62617463685f34312e776170676174655f6234315f74315f736f756e64400030023805420c08eee9d7d90610a8e7899d024a0510f0dec60d5203616e61125b0a0174120e776170676174655f6234315f74312214776170676174655f6234315f74315f736f756e642801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180120013002
42	1	orders	2026-12-31 06:23:42.66341+00	\\x0ac203080110011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e64520130580160036802222a0a017410011801321f776170676174655f62617463685f34322e776170676174655f6234325f7431400030023805420c08eee9d7d90610d0aaabbc024a0510c083d8055203616e6112550a0174120e776170676174655f6234325f7431220e776170676174655f6234325f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180120013002
43	1	orders	2026-12-31 06:23:42.722482+00	\\x0ab00408011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203220726f7773206f6666656e645201305802600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203220726f7773206f6666656e645201305802600368031a86010a0c72616e67655f616d6f756e741201741a0572616e6765200328013201313a14616d6f756e74206973206174206c656173742030421331206f66203220726f7773206f6666656e647352013058026003680172310a0269640a06726567696f6e0a06616d6f756e74121b0a040a0238300a0a0a0841746c616e7469730a070a052d312e30301a93010a0d6c656e6774685f726567696f6e1201741a066c656e677468200228013201313a1f726567696f6e20686173206174206d6f737420352063686172616374657273421331206f66203220726f7773206f6666656e647352013058026003680272310a0269640a06726567696f6e0a06616d6f756e74121b0a040a0238300a0a0a0841746c616e7469730a070a052d312e3030222a0a017410021802321f776170676174655f62617463685f34332e776170676174655f6234335f74314000280330023805420c08eee9d7d90610d0e6c0d8024a051098d2d3045203616e6112550a0174120e776170676174655f6234335f7431220e776170676174655f6234335f74312802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180220013002
44	1	orders	2026-12-31 06:23:42.753413+00	\\x0ad20208011ab4020a05696e7075741201741a05696e70757420033a1b64617461207468617420666974732074686520636f6e747261637442fd017061727420313a206c696e6520313a207468652068656164657220646f6573206e6f742066697420746865207461626c653a206d697373696e6720636f6c756d6e732022726567696f6e222c2022616d6f756e74222028737570706c792c206f72206d61726b206173206f7074696f6e616c20696e2074686520636f6e7472616374293b20756e6b6e6f776e20636f6c756d6e20224c656d7572696122202861646420746f2074686520636f6e74726163742c206c69737420696e206120636f6c756d6e2773206066726f6d602c206f722073657420666f726d61742e65787472615f636f6c756d6e7320746f207761726e206f722069676e6f72652960016801280130023805420c08eee9d7d9061088d7a0e7025203616e613002
45	1	orders	2026-12-31 06:23:42.795789+00	\\x0ad20208011ab4020a05696e7075741201741a05696e70757420033a1b64617461207468617420666974732074686520636f6e747261637442fd017061727420313a206c696e6520313a207468652068656164657220646f6573206e6f742066697420746865207461626c653a206d697373696e6720636f6c756d6e732022726567696f6e222c2022616d6f756e74222028737570706c792c206f72206d61726b206173206f7074696f6e616c20696e2074686520636f6e7472616374293b20756e6b6e6f776e20636f6c756d6e20224c656d7572696122202861646420746f2074686520636f6e74726163742c206c69737420696e206120636f6c756d6e2773206066726f6d602c206f722073657420666f726d61742e65787472615f636f6c756d6e7320746f207761726e206f722069676e6f72652960016801280130023805420c08eee9d7d90610c88dbbfb025203616e613002
72	1	ticks	2026-12-31 06:23:45.570229+00	\\x0a9601080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e64520130580160036801222a0a017410011801321f776170676174655f62617463685f37322e776170676174655f6237325f743140003001420c08f1e9d7d906108882f48f024a0510e888cd025203616e61122d0a0174120e776170676174655f6237325f7431220e776170676174655f6237325f7431280132026964420269641a050a0174180120013002
73	1	ticks	2026-12-31 06:23:45.612827+00	\\x0aa90108011a590a0872616e67655f69641201741a0572616e6765200328013201313a106964206973206174206c656173742031421331206f66203120726f7773206f6666656e6473520130580160036801720c0a02696412060a040a022d32222a0a017410011801321f776170676174655f62617463685f37332e776170676174655f6237335f74314000280330013801420c08f1e9d7d90610f8fe9ba4024a051098f8f6025203616e61122d0a0174120e776170676174655f6237335f7431220e776170676174655f6237335f7431280132026964420269641a050a0174180120013002
74	1	marts	2026-12-31 06:23:45.859225+00	\\x0a9601080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e64520130580160036801222a0a017410011801321f776170676174655f62617463685f37342e776170676174655f6237345f743140003001420c08f1e9d7d90610a8f7da99034a0510e08697025203616e61122d0a0174120e776170676174655f6237345f7431220e776170676174655f6237345f7431280132026964420269641a050a0174180120013002
47	1	orders	2026-12-31 06:23:42.907468+00	\\x0afc0408011a6c0a09756e697175655f69641201741a06756e6971756520013201303a326e6f2074776f20726f77732077697468207468652073616d652069642c2073657276656420726f777320696e636c75646564421230206f66203120726f7773206f6666656e645201305801600368011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e645201305801600368031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e645201305801600368011a5d0a0d6c656e6774685f726567696f6e1201741a066c656e67746820013201303a1f726567696f6e20686173206174206d6f737420352063686172616374657273421230206f66203120726f7773206f6666656e645201305801600368021ab7010a0b636f6e73747261696e74731201741a0b636f6e73747261696e7473200328013201313a22726f777320746861742074686520736572766564207461626c652061636365707473423631206f66203120726f77732076696f6c6174657320636865636b20636f6e73747261696e742022745f616d6f756e745f636865636b22580160046801722f0a0269640a06726567696f6e0a06616d6f756e7412190a050a033130300a070a056e6f7274680a070a0531332e3030222a0a017410011801321f776170676174655f62617463685f34372e776170676174655f6234375f74314000280430023805420c08eee9d7d90610e0b9dbb0034a0510989292055203616e6112550a0174120e776170676174655f6234375f7431220e776170676174655f6234375f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e745206616d6f756e741a050a0174180120013002
48	1	visits	2026-12-31 06:23:43.036579+00	\\x0ac104080110011a81010a0577686f6c651201741a06766f6c756d652005320233303a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2030206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011a9e010a0866696c74657265641201741a06766f6c756d652005320233303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2030206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011ace010a0767726f757065641201741a06766f6c756d652005320233303a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2030206f66207468652033207075626c69736865642062617463686573206974206e65656473581e60036801820106726567696f6e820106736561736f6e222a0a0174101e181e321f776170676174655f62617463685f34382e776170676174655f6234385f743140003001420b08efe9d7d90610b8cdb8114a0510c0f6fc085203616e6112570a0174120e776170676174655f6234385f7431220e776170676174655f6234385f7431281e3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174181e1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166181e1a620a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163181e22190a152841746c616e7469732c323032342d30312d303129101e20013002
49	1	visits	2026-12-31 06:23:43.122684+00	\\x0ac304080110011a81010a0577686f6c651201741a06766f6c756d652005320233303a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011a9e010a0866696c74657265641201741a06766f6c756d652005320233303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011ace010a0767726f757065641201741a06766f6c756d652005320233303a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473581e60036801820106726567696f6e820106736561736f6e222a0a0174101e181e321f776170676174655f62617463685f34392e776170676174655f6234395f7431400030013801420b08efe9d7d90610e084c03a4a051090cfcd025203616e6112570a0174120e776170676174655f6234395f7431220e776170676174655f6234395f7431281e3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174181e1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166181e1a620a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163181e22190a152841746c616e7469732c323032342d30312d303129101e20013002
50	1	visits	2026-12-31 06:23:43.216194+00	\\x0ac304080110011a81010a0577686f6c651201741a06766f6c756d652005320233303a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011a9e010a0866696c74657265641201741a06766f6c756d652005320233303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473581e600368011ace010a0767726f757065641201741a06766f6c756d652005320233303a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473581e60036801820106726567696f6e820106736561736f6e222a0a0174101e181e321f776170676174655f62617463685f35302e776170676174655f6235305f7431400030013802420b08efe9d7d90610d0b78b674a0510d0fdf9035203616e6112570a0174120e776170676174655f6235305f7431220e776170676174655f6235305f7431281e3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174181e1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166181e1a620a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163181e22190a152841746c616e7469732c323032342d30312d303129101e20013002
51	1	visits	2026-12-31 06:23:43.319667+00	\\x0aae05080110011a9e010a0577686f6c651201741a06766f6c756d652001320233303a3e6265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654236333020726f77732c20616761696e73742033302c20746865206d656469616e206f662033207075626c697368656420626174636865734a02323452023336581e600368011abb010a0866696c74657265641201741a06766f6c756d652001320233303a586265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4236333020726f77732c20616761696e73742033302c20746865206d656469616e206f662033207075626c697368656420626174636865734a02323452023336581e600368011afe010a0767726f757065641201741a06766f6c756d652001320233303a576265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4269616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20333020726f77732c20616761696e73742033302c20746865206d656469616e206f662033207075626c697368656420626174636865734a02323452023336581e60036801820106726567696f6e820106736561736f6e222a0a0174101e181e321f776170676174655f62617463685f35312e776170676174655f6235315f7431400030013803420c08efe9d7d90610b8f6b698014a0510a098a0045203616e6112570a0174120e776170676174655f6235315f7431220e776170676174655f6235315f7431281e3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174181e1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166181e1a620a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163181e22190a152841746c616e7469732c323032342d30312d303129101e20013002
62	1	payments	2026-12-31 06:23:44.546893+00	\\x0a8a03080110011a4b0a0b6e6f745f6e756c6c5f69641201741a086e6f745f6e756c6c20013201303a0d6e6f204e554c4c20696e206964421230206f66203320726f7773206f6666656e645201305803600168011a6e0a0e6e6f745f6e756c6c5f63656e74731201741a086e6f745f6e756c6c200228013201313a106e6f204e554c4c20696e2063656e7473421731206f66203420726f77732071756172616e74696e656452013058046001680372140a0269640a0563656e747312070a030a01350a001a750a0c72616e67655f616d6f756e741201741a0572616e6765200228013201313a14616d6f756e74206973206174206c656173742030421731206f66203220726f77732071756172616e74696e6564520130580260036803721c0a0269640a06616d6f756e74120e0a030a01360a070a052d302e303522320a01741004180120023225776170676174655f62617463685f36322e776170676174655f6236325f74315f736f756e64400030013801420c08f0e9d7d90610c8d9e384024a0510d0b9dd065203616e611292010a0174120e776170676174655f6236325f74311a1a776170676174655f6236325f74315f736f756e645f696e7075742214776170676174655f6236325f74315f736f756e642801320269643206616d6f756e743a0269643a0563656e7473420269644206616d6f756e745206616d6f756e745a0269645a0563656e74736a13776170676174655f6236325f74315f6d6164651a050a01741801200128013002
63	1	payments	2026-12-31 06:23:44.619514+00	\\x0ac502080110011a4b0a0b6e6f745f6e756c6c5f69641201741a086e6f745f6e756c6c20013201303a0d6e6f204e554c4c20696e206964421230206f66203220726f7773206f6666656e645201305802600168011a510a0e6e6f745f6e756c6c5f63656e74731201741a086e6f745f6e756c6c20013201303a106e6f204e554c4c20696e2063656e7473421230206f66203220726f7773206f6666656e645201305802600168031a500a0c72616e67655f616d6f756e741201741a0572616e676520013201303a14616d6f756e74206973206174206c656173742030421230206f66203220726f7773206f6666656e64520130580260036803222f0a0174100218023224776170676174655f62617463685f36332e776170676174655f6236335f74315f6d616465400030013801420c08f0e9d7d906109091b4a7024a0510b0b4fe065203616e611285010a0174120e776170676174655f6236335f74311a0e776170676174655f6236335f74312213776170676174655f6236335f74315f6d6164652802320269643206616d6f756e743a0269643a0563656e7473420269644206616d6f756e745206616d6f756e745a0269645a0563656e74736a13776170676174655f6236335f74315f6d6164651a050a01741802200128013002
64	1	payments	2026-12-31 06:23:44.708387+00	\\x0abe0208011a640a0b6e6f745f6e756c6c5f69641201741a086e6f745f6e756c6c200328013201313a0d6e6f204e554c4c20696e206964421331206f66203120726f7773206f6666656e647352013058016001680172140a0269640a0563656e747312070a000a030a01311a510a0e6e6f745f6e756c6c5f63656e74731201741a086e6f745f6e756c6c20013201303a106e6f204e554c4c20696e2063656e7473421230206f66203120726f7773206f6666656e645201305801600168031a370a0c72616e67655f616d6f756e741201741a0572616e676520054217616e206561726c696572207374616765206661696c65646003680322280a017410011801321f776170676174655f62617463685f36342e776170676174655f6236345f7431280130013801420c08f0e9d7d90610b8c1e4d1024a0510e8989b035203616e6112580a0174120e776170676174655f6236345f74311a0e776170676174655f6236345f743132026964320563656e74733a0269643a0563656e7473420269644206616d6f756e745206616d6f756e745a0269645a0563656e74731a030a017428013002
66	1	shop	2026-12-31 06:23:44.948961+00	\\x0af301080110011a6c0a1472656c6174696f6e73686970735f706172656e7412086368696c6472656e1a0d72656c6174696f6e736869707320013201303a19706172656e7420697320696e20706172656e74732028696429421230206f66203120726f7773206f6666656e6452013058016003680122300a07706172656e747310021802321f776170676174655f62617463685f36362e776170676174655f6236365f7432400022310a086368696c6472656e10011801321f776170676174655f62617463685f36362e776170676174655f6236365f743140003001420c08f0e9d7d90610e8fdbfc4034a051088e9d5065203616e6112330a07706172656e7473120e776170676174655f6236365f7432220e776170676174655f6236365f74322802320269644202696412440a086368696c6472656e120e776170676174655f6236365f7431220e776170676174655f6236365f74312801320269643206706172656e74420269644206706172656e741a0b0a07706172656e747318021a0c0a086368696c6472656e180120013002
67	1	shop	2026-12-31 06:23:45.081004+00	\\x0af401080110011a6c0a1472656c6174696f6e73686970735f706172656e7412086368696c6472656e1a0d72656c6174696f6e736869707320013201303a19706172656e7420697320696e20706172656e74732028696429421230206f66203120726f7773206f6666656e6452013058016003680122300a07706172656e747310021802321f776170676174655f62617463685f36372e776170676174655f6236375f7432400222310a086368696c6472656e10011801321f776170676174655f62617463685f36372e776170676174655f6236375f7431400130013801420b08f1e9d7d90610e08bd0264a0510b0fce9055203616e6112330a07706172656e7473120e776170676174655f6236375f7432220e776170676174655f6236375f74322802320269644202696412440a086368696c6472656e120e776170676174655f6236375f7431220e776170676174655f6236375f74312801320269643206706172656e74420269644206706172656e741a0b0a07706172656e747318021a0c0a086368696c6472656e180120013002
68	1	shop	2026-12-31 06:23:45.224151+00	\\x0af401080110011a6c0a1472656c6174696f6e73686970735f706172656e7412086368696c6472656e1a0d72656c6174696f6e736869707320013201303a19706172656e7420697320696e20706172656e74732028696429421230206f66203120726f7773206f6666656e6452013058016003680122300a07706172656e747310021802321f776170676174655f62617463685f36382e776170676174655f6236385f7432400222310a086368696c6472656e10011801321f776170676174655f62617463685f36382e776170676174655f6236385f7431400130013802420b08f1e9d7d90610d88bf16a4a051090a69f085203616e6112330a07706172656e7473120e776170676174655f6236385f7432220e776170676174655f6236385f74322802320269644202696412440a086368696c6472656e120e776170676174655f6236385f7431220e776170676174655f6236385f74312801320269643206706172656e74420269644206706172656e741a0b0a07706172656e747318021a0c0a086368696c6472656e180120013002
69	1	events	2026-12-31 06:23:45.332375+00	\\x0a9501080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e64520130580160036801222a0a017410011801321f776170676174655f62617463685f36392e776170676174655f6236395f743140003001420c08f1e9d7d90610d8c7be9e014a041088cf465203616e61122d0a0174120e776170676174655f6236395f7431220e776170676174655f6236395f7431280132026964420269641a050a0174180120013002
52	1	visits	2026-12-31 06:23:43.42405+00	\\x0a930608011a9e010a0577686f6c651201741a06766f6c756d652003320231323a3e6265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654236313220726f77732c20616761696e73742033302c20746865206d656469616e206f662034207075626c697368656420626174636865734a02323452023336580c600368011abb010a0866696c74657265641201741a06766f6c756d652003320231303a586265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4236313020726f77732c20616761696e73742033302c20746865206d656469616e206f662034207075626c697368656420626174636865734a02323452023336580a600368011ae3020a0767726f757065641201741a06766f6c756d65200328013201343a576265747765656e20323420616e6420333620726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e426931206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e7469732c323032342d30312d3031293a203420726f77732c20616761696e73742033302c20746865206d656469616e206f662034207075626c697368656420626174636865734a02323452023336580c6003680172620a0567726f75700a05666f756e6412520a170a152841746c616e7469732c323032342d30312d3031290a370a353420726f77732c20616761696e73742033302c20746865206d656469616e206f662034207075626c69736865642062617463686573820106726567696f6e820106736561736f6e222a0a0174100c180c321f776170676174655f62617463685f35322e776170676174655f6235325f74314000280330013804420c08efe9d7d90610d0fa99ca014a051090d695065203616e6112570a0174120e776170676174655f6235325f7431220e776170676174655f6235325f7431280c3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180c1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166180a1a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180c22110a0d282c323032342d30312d303129100222190a152841746c616e7469732c323032342d30312d303129100422230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100620013002
53	1	visits	2026-12-31 06:23:43.510097+00	\\x0ac304080110011a81010a0577686f6c651201741a06766f6c756d652005320231323a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473580c600368011a9e010a0866696c74657265641201741a06766f6c756d652005320231303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473580a600368011acd010a0767726f757065641201741a06766f6c756d6520053201343a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2031206f66207468652033207075626c69736865642062617463686573206974206e65656473580c60036801820106726567696f6e820106736561736f6e222a0a0174100c180c321f776170676174655f62617463685f35332e776170676174655f6235335f7431400030013805420c08efe9d7d90610e8ec9df3014a0510a895ab055203616e6112570a0174120e776170676174655f6235335f7431220e776170676174655f6235335f7431280c3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180c1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166180a1a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180c22110a0d282c323032342d30312d303129100222230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100622190a152841746c616e7469732c323032342d30312d303129100420013002
54	1	visits	2026-12-31 06:23:43.623962+00	\\x0ac304080110011a81010a0577686f6c651201741a06766f6c756d652005320231323a266265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654239746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473580c600368011a9e010a0866696c74657265641201741a06766f6c756d652005320231303a406265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4239746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473580a600368011acd010a0767726f757065641201741a06766f6c756d6520053201343a3f6265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4259696e2067726f7570202841746c616e7469732c323032342d30312d3031293a20746f6f206c6974746c6520686973746f72793a2032206f66207468652033207075626c69736865642062617463686573206974206e65656473580c60036801820106726567696f6e820106736561736f6e222a0a0174100c180c321f776170676174655f62617463685f35342e776170676174655f6235345f7431400030013806420c08efe9d7d9061090cfc3a9024a0510c88dbb045203616e6112570a0174120e776170676174655f6235345f7431220e776170676174655f6235345f7431280c3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180c1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166180a1a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180c22190a152841746c616e7469732c323032342d30312d303129100422110a0d282c323032342d30312d303129100222230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100620013002
55	1	visits	2026-12-31 06:23:43.715312+00	\\x0a970608011aa4010a0577686f6c651201741a06766f6c756d652001320231313a416265747765656e20392e3620616e642031342e3420726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654236313120726f77732c20616761696e73742031322c20746865206d656469616e206f662033207075626c697368656420626174636865734a03392e36520431342e34580b600368011ab7010a0866696c74657265641201741a06766f6c756d6520013201393a576265747765656e203820616e6420313220726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c42353920726f77732c20616761696e73742031302c20746865206d656469616e206f662033207075626c697368656420626174636865734a0138520231325809600368011ae5020a0767726f757065641201741a06766f6c756d65200328013201333a596265747765656e20332e3220616e6420342e3820726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e426831206f6620332067726f757073206661696c3b20696e2067726f7570202841746c616e7469732c323032342d30312d3031293a203320726f77732c20616761696e737420342c20746865206d656469616e206f662033207075626c697368656420626174636865734a03332e325203342e38580b6003680172610a0567726f75700a05666f756e6412510a170a152841746c616e7469732c323032342d30312d3031290a360a343320726f77732c20616761696e737420342c20746865206d656469616e206f662033207075626c69736865642062617463686573820106726567696f6e820106736561736f6e222a0a0174100b180b321f776170676174655f62617463685f35352e776170676174655f6235355f74314000280330013807420c08efe9d7d9061080978bd5024a05109097ad055203616e6112570a0174120e776170676174655f6235355f7431220e776170676174655f6235355f7431280b3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180b1a470a017412406635633266343833313166316262613732613530353438326434316534653837616238303661383166666466656134343131353562333365313737663561316618091a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180b22230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100622110a0d282c323032342d30312d303129100222190a152841746c616e7469732c323032342d30312d303129100320013002
56	1	visits	2026-12-31 06:23:43.784524+00	\\x0abd05080110011aa4010a0577686f6c651201741a06766f6c756d652001320231323a416265747765656e20392e3620616e642031342e3420726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e654236313220726f77732c20616761696e73742031322c20746865206d656469616e206f662033207075626c697368656420626174636865734a03392e36520431342e34580c600368011ab9010a0866696c74657265641201741a06766f6c756d652001320231303a576265747765656e203820616e6420313220726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20776865726520726567696f6e204953204e4f54204e554c4c4236313020726f77732c20616761696e73742031302c20746865206d656469616e206f662033207075626c697368656420626174636865734a013852023132580a600368011a89020a0767726f757065641201741a06766f6c756d6520013201363a596265747765656e20342e3820616e6420372e3220726f77733a206265747765656e20302e3820616e6420312e322074696d65732074686520626173656c696e652c20666f72206561636820726567696f6e2c20736561736f6e4271616c6c20332067726f75707320706173733b20696e2067726f75702028224d752c202222746865206c6f73742222222c323032342d30312d3031293a203620726f77732c20616761696e737420362c20746865206d656469616e206f662033207075626c697368656420626174636865734a03342e385203372e32580c60036801820106726567696f6e820106736561736f6e222a0a0174100c180c321f776170676174655f62617463685f35362e776170676174655f6235365f7431400030013807420c08efe9d7d90610e0c58bf6024a0510809fbd045203616e6112570a0174120e776170676174655f6235365f7431220e776170676174655f6235365f7431280c3206726567696f6e3206736561736f6e32077365636f6e64734206726567696f6e4206736561736f6e42077365636f6e64731a050a0174180c1a470a0174124066356332663438333131663162626137326135303534383264343165346538376162383036613831666664666561343431313535623333653137376635613166180a1a9a010a0174124036346562386235663566373130343364633534636332326533616438633164666434313530646438383965313765643236396233636631303936373438343163180c22230a1f28224d752c202222746865206c6f73742222222c323032342d30312d303129100622190a152841746c616e7469732c323032342d30312d303129100422110a0d282c323032342d30312d303129100220013002
57	1	regions	2026-12-31 06:23:43.964253+00	\\x0ac407080110011a82010a09726f775f636f756e741201741a09726f775f636f756e7420013201323a206174206c65617374203220726f77732c20666f72206561636820726567696f6e422e616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a203220726f77734a0132580260036801820106726567696f6e1aa8010a036665771201741a09726f775f636f756e74200228013201323a1f6174206d6f7374203120726f77732c20666f72206561636820726567696f6e422f31206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a203220726f777352013158026003680272280a0567726f75700a05666f756e6412180a0c0a0a2841746c616e746973290a080a063220726f7773820106726567696f6e1aab010a106e756c6c5f726174655f616d6f756e741201741a096e756c6c5f7261746520013201303a35616d6f756e74206973204e554c4c20696e206174206d6f7374203025206f6620726f77732c20666f72206561636820726567696f6e423b616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a204e554c4c20696e2030206f66203220726f7773520130580260036801820106726567696f6e1a98010a106167677265676174655f73756d5f69641201741a0961676772656761746520013201333a2773756d28696429206973206174206d6f7374203130302c20666f72206561636820726567696f6e4234616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a2073756d2869642920697320335203313030580260036801820106726567696f6e1a88010a097265636f6e63696c651201741a097265636f6e63696c6520013201303a347468652074776f206e756d6265727320646966666572206279206174206d6f737420302c20666f72206561636820726567696f6e4220696e2067726f7570202841746c616e746973293a203220616761696e73742032520130580260036801820106726567696f6e1a620a06736872696e6b1201741a06736872696e6b20053a1f6174206d6f737420313025206f662073657276656420726f7773206c6f7374421f6e6f2073657276656420726f7720776f756c64206265207265706c616365645203302e31580260036801223a0a017410021802321f776170676174655f62617463685f35372e776170676174655f6235375f743140004a0e0a0a2841746c616e7469732918023001420c08efe9d7d90610c8aae5cb034a0510a882c60c5203616e611290010a0174120e776170676174655f6235375f7431220e776170676174655f6235375f74312802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e747a14776170676174655f6235375f74315f74616c6c7982012a0a06726567696f6e1220494e20282741746c616e746973273a3a70675f636174616c6f672e74657874291a050a0174180220013002
58	1	regions	2026-12-31 06:23:44.05102+00	\\x0abc07080110011a81010a09726f775f636f756e741201741a09726f775f636f756e7420013201323a206174206c65617374203220726f77732c20666f72206561636820726567696f6e422d616c6c20312067726f75707320706173733b20696e2067726f757020284c656d75726961293a203220726f77734a0132580260036801820106726567696f6e1aa6010a036665771201741a09726f775f636f756e74200228013201323a1f6174206d6f7374203120726f77732c20666f72206561636820726567696f6e422e31206f6620312067726f757073206661696c3b20696e2067726f757020284c656d75726961293a203220726f777352013158026003680272270a0567726f75700a05666f756e6412170a0b0a09284c656d75726961290a080a063220726f7773820106726567696f6e1aaa010a106e756c6c5f726174655f616d6f756e741201741a096e756c6c5f7261746520013201303a35616d6f756e74206973204e554c4c20696e206174206d6f7374203025206f6620726f77732c20666f72206561636820726567696f6e423a616c6c20312067726f75707320706173733b20696e2067726f757020284c656d75726961293a204e554c4c20696e2030206f66203220726f7773520130580260036801820106726567696f6e1a97010a106167677265676174655f73756d5f69641201741a0961676772656761746520013201373a2773756d28696429206973206174206d6f7374203130302c20666f72206561636820726567696f6e4233616c6c20312067726f75707320706173733b20696e2067726f757020284c656d75726961293a2073756d2869642920697320375203313030580260036801820106726567696f6e1a87010a097265636f6e63696c651201741a097265636f6e63696c6520013201303a347468652074776f206e756d6265727320646966666572206279206174206d6f737420302c20666f72206561636820726567696f6e421f696e2067726f757020284c656d75726961293a203220616761696e73742032520130580260036801820106726567696f6e1a620a06736872696e6b1201741a06736872696e6b20053a1f6174206d6f737420313025206f662073657276656420726f7773206c6f7374421f6e6f2073657276656420726f7720776f756c64206265207265706c616365645203302e3158026003680122390a017410021802321f776170676174655f62617463685f35382e776170676174655f6235385f743140004a0d0a09284c656d757269612918023001420b08f0e9d7d90610e081aa184a051088c9a70b5203616e61128f010a0174120e776170676174655f6235385f7431220e776170676174655f6235385f74312802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e747a14776170676174655f6235385f74315f74616c6c798201290a06726567696f6e121f494e2028274c656d75726961273a3a70675f636174616c6f672e74657874291a050a0174180220013002
75	1	marts	2026-12-31 06:23:45.901775+00	\\x0a9801080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e64520130580160036801222a0a017410011801321f776170676174655f62617463685f37352e776170676174655f6237355f7431400030013801420c08f1e9d7d9061098fdffad034a0510c09787025203616e61122d0a0174120e776170676174655f6237355f7431220e776170676174655f6237355f7431280132026964420269641a050a0174180120013002
59	1	regions	2026-12-31 06:23:44.134508+00	\\x0ac507080110011a82010a09726f775f636f756e741201741a09726f775f636f756e7420013201323a206174206c65617374203220726f77732c20666f72206561636820726567696f6e422e616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a203220726f77734a0132580260036801820106726567696f6e1aa8010a036665771201741a09726f775f636f756e74200228013201323a1f6174206d6f7374203120726f77732c20666f72206561636820726567696f6e422f31206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a203220726f777352013158026003680272280a0567726f75700a05666f756e6412180a0c0a0a2841746c616e746973290a080a063220726f7773820106726567696f6e1aab010a106e756c6c5f726174655f616d6f756e741201741a096e756c6c5f7261746520013201303a35616d6f756e74206973204e554c4c20696e206174206d6f7374203025206f6620726f77732c20666f72206561636820726567696f6e423b616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a204e554c4c20696e2030206f66203220726f7773520130580260036801820106726567696f6e1a9a010a106167677265676174655f73756d5f69641201741a096167677265676174652001320231313a2773756d28696429206973206174206d6f7374203130302c20666f72206561636820726567696f6e4235616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a2073756d286964292069732031315203313030580260036801820106726567696f6e1a88010a097265636f6e63696c651201741a097265636f6e63696c6520013201303a347468652074776f206e756d6265727320646966666572206279206174206d6f737420302c20666f72206561636820726567696f6e4220696e2067726f7570202841746c616e746973293a203220616761696e73742032520130580260036801820106726567696f6e1a620a06736872696e6b1201741a06736872696e6b20053a1f6174206d6f737420313025206f662073657276656420726f7773206c6f7374421f6e6f2073657276656420726f7720776f756c64206265207265706c616365645203302e31580260036801223a0a017410021802321f776170676174655f62617463685f35392e776170676174655f6235395f743140004a0e0a0a2841746c616e7469732918023001420b08f0e9d7d90610e0db91404a0510c88aad095203616e611290010a0174120e776170676174655f6235395f7431220e776170676174655f6235395f74312802320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e747a14776170676174655f6235395f74315f74616c6c7982012a0a06726567696f6e1220494e20282741746c616e746973273a3a70675f636174616c6f672e74657874291a050a0174180220013002
60	1	regions	2026-12-31 06:23:44.253009+00	\\x0ae80908011aaf010a09726f775f636f756e741201741a09726f775f636f756e74200328013201313a206174206c65617374203220726f77732c20666f72206561636820726567696f6e422f31206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a203120726f77734a013258016003680172280a0567726f75700a05666f756e6412180a0c0a0a2841746c616e746973290a080a063120726f7773820106726567696f6e1a7b0a036665771201741a09726f775f636f756e7420013201313a1f6174206d6f7374203120726f77732c20666f72206561636820726567696f6e422e616c6c20312067726f75707320706173733b20696e2067726f7570202841746c616e746973293a203120726f7773520131580160036802820106726567696f6e1ae5010a106e756c6c5f726174655f616d6f756e741201741a096e756c6c5f72617465200328013201313a35616d6f756e74206973204e554c4c20696e206174206d6f7374203025206f6620726f77732c20666f72206561636820726567696f6e423c31206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a204e554c4c20696e2031206f66203120726f777352013058016003680172350a0567726f75700a05666f756e6412250a0c0a0a2841746c616e746973290a150a134e554c4c20696e2031206f66203120726f7773820106726567696f6e1ad1010a106167677265676174655f73756d5f69641201741a096167677265676174652003280132033730303a2773756d28696429206973206174206d6f7374203130302c20666f72206561636820726567696f6e423731206f6620312067726f757073206661696c3b20696e2067726f7570202841746c616e746973293a2073756d2869642920697320373030520331303058016003680172300a0567726f75700a05666f756e6412200a0c0a0a2841746c616e746973290a100a0e73756d2869642920697320373030820106726567696f6e1ace010a097265636f6e63696c651201741a097265636f6e63696c65200328013201313a347468652074776f206e756d6265727320646966666572206279206174206d6f737420302c20666f72206561636820726567696f6e4220696e2067726f7570202841746c616e746973293a203120616761696e7374203052013058016003680172420a0567726f75700a05666f756e6412320a0c0a0a2841746c616e746973290a220a20696e2067726f7570202841746c616e746973293a203120616761696e73742030820106726567696f6e1aca010a06736872696e6b1201741a06736872696e6b200328013203302e353a1f6174206d6f737420313025206f662073657276656420726f7773206c6f7374422e706172746974696f6e202841746c616e7469732920776f756c6420676f2066726f6d203220746f203120726f77735203302e3158016003680172500a0567726f75700a05666f756e6412400a0c0a0a2841746c616e746973290a300a2e706172746974696f6e202841746c616e7469732920776f756c6420676f2066726f6d203220746f203120726f7773223c0a017410011801321f776170676174655f62617463685f36302e776170676174655f6236305f743140024a100a0a2841746c616e7469732910021801280330013801420b08f0e9d7d90610e8b8d2784a0510e0ffa40c5203616e611290010a0174120e776170676174655f6236305f7431220e776170676174655f6236305f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e747a14776170676174655f6236305f74315f74616c6c7982012a0a06726567696f6e1220494e20282741746c616e746973273a3a70675f636174616c6f672e74657874291a050a0174180120013002
61	1	payments	2026-12-31 06:23:44.442726+00	\\x0a8803080110011a4b0a0b6e6f745f6e756c6c5f69641201741a086e6f745f6e756c6c20013201303a0d6e6f204e554c4c20696e206964421230206f66203220726f7773206f6666656e645201305802600168011a6e0a0e6e6f745f6e756c6c5f63656e74731201741a086e6f745f6e756c6c200228013201313a106e6f204e554c4c20696e2063656e7473421731206f66203320726f77732071756172616e74696e656452013058036001680372140a0269640a0563656e747312070a030a01320a001a750a0c72616e67655f616d6f756e741201741a0572616e6765200228013201313a14616d6f756e74206973206174206c656173742030421731206f66203220726f77732071756172616e74696e6564520130580260036803721c0a0269640a06616d6f756e74120e0a030a01330a070a052d302e303522320a01741003180120023225776170676174655f62617463685f36312e776170676174655f6236315f74315f736f756e6440003001420c08f0e9d7d90610f0ec8dd3014a0510e0fec50f5203616e611292010a0174120e776170676174655f6236315f74311a1a776170676174655f6236315f74315f736f756e645f696e7075742214776170676174655f6236315f74315f736f756e642801320269643206616d6f756e743a0269643a0563656e7473420269644206616d6f756e745206616d6f756e745a0269645a0563656e74736a13776170676174655f6236315f74315f6d6164651a050a01741801200128013002
77	1	marts	2026-12-31 06:23:45.923394+00	\\x0aa90108011a590a0872616e67655f69641201741a0572616e6765200328013201313a106964206973206174206c656173742031421331206f66203120726f7773206f6666656e6473520130580160036801720c0a02696412060a040a022d34222a0a017410011801321f776170676174655f62617463685f37372e776170676174655f6237375f74314000280330013801420c08f1e9d7d90610d0bfa7b8034a0510a0ef8c015203616e61122d0a0174120e776170676174655f6237375f7431220e776170676174655f6237375f7431280132026964420269641a050a0174180120013002
78	1	outdated	2026-12-31 06:23:46.023522+00	\\x0a4b08011001222a0a017410011801321f776170676174655f62617463685f37382e776170676174655f6237385f743140003001420b08f2e9d7d90610d0d59b0b4a0510c8a4e6015203616e61122d0a0174120e776170676174655f6237385f7431220e776170676174655f6237385f7431280132026964420269641a050a0174180120013002
79	1	feed	2026-12-31 06:23:46.201376+00	\\x0a520801100122310a0174100318033226776170676174655f62617463685f37392e776170676174655f6237395f74315f6e657765737440003001420b08f2e9d7d90610808283604a0510f8aa940c5203616e6112750a0174120e776170676174655f6237395f74312215776170676174655f6237395f74315f6e65776573742803320269643202617432046e616d65420269644202617442046e616d6542026f7092010e776170676174655f6237395f74319a0115776170676174655f6237395f74315f6e65776573741a050a0174180320013002
80	1	feed	2026-12-31 06:23:46.351605+00	\\x0a590801100122350a0174100318013226776170676174655f62617463685f38302e776170676174655f6238305f74315f6e657765737440015001580130013801420c08f2e9d7d9061088a2d4a7014a0510d89ed80f5203616e61128e010a0174120e776170676174655f6238305f74312215776170676174655f6238305f74315f6e65776573742801320269643202617432046e616d65420269644202617442046e616d6542026f7092010e776170676174655f6238305f74319a0115776170676174655f6238305f74315f6e6577657374a20116776170676174655f6238305f74315f64656c657465731a050a0174180120013002
81	1	feed	2026-12-31 06:23:46.508291+00	\\x0a570801100122330a0174100218013226776170676174655f62617463685f38312e776170676174655f6238315f74315f6e65776573744001500130013802420c08f2e9d7d90610b8cfaff2014a051090cc98145203616e61128e010a0174120e776170676174655f6238315f74312215776170676174655f6238315f74315f6e65776573742801320269643202617432046e616d65420269644202617442046e616d6542026f7092010e776170676174655f6238315f74319a0115776170676174655f6238315f74315f6e6577657374a20116776170676174655f6238315f74315f64656c657465731a050a0174180120013002
83	1	deliveries	2026-12-31 06:23:46.66949+00	\\x0a4c08011001222a0a017410021802321f776170676174655f62617463685f38332e776170676174655f6238335f743140003001420c08f2e9d7d90610d0b69ebf024a0510c0c09d045203616e61122d0a0174120e776170676174655f6238335f7431220e776170676174655f6238335f7431280232026964420269641a050a0174180220013002
84	1	deliveries	2026-12-31 06:23:46.745562+00	\\x0a4e08011001222a0a017410011801321f776170676174655f62617463685f38342e776170676174655f6238345f7431400030013801420c08f2e9d7d9061090bfc1e3024a0510c086e3015203616e61122d0a0174120e776170676174655f6238345f7431220e776170676174655f6238345f7431280132026964420269641a050a0174180120013002
85	1	deliveries	2026-12-31 06:23:46.843002+00	\\x0a4e08011001222a0a017410011801321f776170676174655f62617463685f38352e776170676174655f6238355f7431400030013802420c08f2e9d7d9061090e1fc91034a0510a0a5ef045203616e61122d0a0174120e776170676174655f6238355f7431220e776170676174655f6238355f7431280132026964420269641a050a0174180120013002
86	1	deliveries	2026-12-31 06:23:46.97349+00	\\x0a4e08011001222a0a017410011801321f776170676174655f62617463685f38362e776170676174655f6238365f7431400030013804420c08f2e9d7d90610d08e99d0034a0510b0b48d025203616e61122d0a0174120e776170676174655f6238365f7431220e776170676174655f6238365f7431280132026964420269641a050a0174180120013002
87	1	stock	2026-12-31 06:23:47.098441+00	\\x0a9b01080110011a4e0a0b72616e67655f636f756e741201741a0572616e676520013201303a13636f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e64520130580160036801222a0a017410011801321f776170676174655f62617463685f38372e776170676174655f6238375f743140003001420b08f3e9d7d90610a8aef82e4a0510b0e9a5025203616e61123b0a0174120e776170676174655f6238375f7431220e776170676174655f6238375f74312801320269643205636f756e74420269644205636f756e741a050a0174180120013002
88	1	stock	2026-12-31 06:23:47.159835+00	\\x0ab90108011a6c0a0b72616e67655f636f756e741201741a0572616e6765200328013201313a13636f756e74206973206174206c656173742030421331206f66203120726f7773206f6666656e647352013058016003680172190a0269640a05636f756e74120c0a030a01310a050a032d3130222a0a017410011801321f776170676174655f62617463685f38382e776170676174655f6238385f7431400028033001420b08f3e9d7d90610f8c69b4c4a0510d0f99e065203616e61123b0a0174120e776170676174655f6238385f7431220e776170676174655f6238385f74312801320269643205636f756e74420269644205636f756e741a050a0174180120013002
89	1	stock	2026-12-31 06:23:47.220908+00	\\x0a9b01080110011a4e0a0b72616e67655f636f756e741201741a0572616e676520013201303a13636f756e74206973206174206c656173742030421230206f66203120726f7773206f6666656e64520130580160036801222a0a017410011801321f776170676174655f62617463685f38392e776170676174655f6238395f743140003001420b08f3e9d7d90610e093ab694a0510d8ece2035203616e61123b0a0174120e776170676174655f6238395f7431220e776170676174655f6238395f74312801320269643205636f756e74420269644205636f756e741a050a0174180120013002
90	1	stock	2026-12-31 06:23:47.275487+00	\\x0a9c01080110011a4e0a0b72616e67655f636f756e741201741a0572616e676520013201303a13636f756e74206973206174206c656173742030421230206f66203220726f7773206f6666656e64520130580260036801222a0a017410021802321f776170676174655f62617463685f39302e776170676174655f6239305f743140003001420c08f3e9d7d9061098b2ae83014a0510a89983045203616e61123b0a0174120e776170676174655f6239305f7431220e776170676174655f6239305f74312802320269643205636f756e74420269644205636f756e741a050a0174180220013002
91	1	snapshots	2026-12-31 06:23:47.463695+00	\\x0a4c08011001222a0a017410011801321f776170676174655f62617463685f39312e776170676174655f6239315f743140003001420c08f3e9d7d9061098d98ddd014a0510a0fdab035203616e61122d0a0174120e776170676174655f6239315f7431220e776170676174655f6239315f7431280132026964420269641a050a0174180120013002
92	1	announced	2026-12-31 06:23:47.636723+00	\\x0a9601080110011a480a0872616e67655f69641201741a0572616e676520013201303a106964206973206174206c656173742031421230206f66203120726f7773206f6666656e64520130580160036801222a0a017410011801321f776170676174655f62617463685f39322e776170676174655f6239325f743140003001420c08f3e9d7d90610b8beceaf024a0510a0a2f6025203616e61122d0a0174120e776170676174655f6239325f7431220e776170676174655f6239325f7431280132026964420269641a050a0174180120013002
93	1	announced	2026-12-31 06:23:47.719005+00	\\x0aa90108011a590a0872616e67655f69641201741a0572616e6765200328013201313a106964206973206174206c656173742031421331206f66203120726f7773206f6666656e6473520130580160036801720c0a02696412060a040a022d31222a0a017410011801321f776170676174655f62617463685f39332e776170676174655f6239335f74314000280330013801420c08f3e9d7d90610c8caecd6024a0510f0cfec025203616e61122d0a0174120e776170676174655f6239335f7431220e776170676174655f6239335f7431280132026964420269641a050a0174180120013002
94	1	days_by_copy	2026-12-31 06:23:47.842282+00	\\x0a5e08011001223c0a017410021802321f776170676174655f62617463685f39342e776170676174655f6239345f743140004a100a0c28323032342d30312d30312918023001420c08f3e9d7d9061090e8d091034a0510c8abab065203616e6112790a0174120e776170676174655f6239345f7431220e776170676174655f6239345f743128023202696432036461794202696442036461797a14776170676174655f6239345f74315f74616c6c798201290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e64617465291a050a0174180220013002
95	1	days_by_copy	2026-12-31 06:23:47.929219+00	\\x0a6208011001223e0a017410021802321f776170676174655f62617463685f39352e776170676174655f6239355f743140024a120a0c28323032342d30312d3031291002180230013801420c08f3e9d7d90610b8838bbb034a0510d084c2075203616e6112790a0174120e776170676174655f6239355f7431220e776170676174655f6239355f743128023202696432036461794202696442036461797a14776170676174655f6239355f74315f74616c6c798201290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e64617465291a050a0174180220013002
96	1	days_by_copy	2026-12-31 06:23:47.990982+00	\\x0a6208011001223e0a017410021802321f776170676174655f62617463685f39362e776170676174655f6239365f743140024a120a0c28323032342d30312d3031291002180230013801420c08f3e9d7d90610f0dec4d8034a05109085b0065203616e6112790a0174120e776170676174655f6239365f7431220e776170676174655f6239365f743128023202696432036461794202696442036461797a14776170676174655f6239365f74315f74616c6c798201290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e64617465291a050a0174180220013002
97	1	days_by_copy	2026-12-31 06:23:48.105995+00	\\x0a5f08011001223c0a017410011801321f776170676174655f62617463685f39372e776170676174655f6239375f743140004a100a0c28323032342d30312d303229180130013802420b08f4e9d7d90610f8b5c5324a051080bb84065203616e6112790a0174120e776170676174655f6239375f7431220e776170676174655f6239375f743128013202696432036461794202696442036461797a14776170676174655f6239375f74315f74616c6c798201290a036461791222494e202827323032342d30312d3032273a3a70675f636174616c6f672e64617465291a050a0174180120013002
98	1	days_by_copy	2026-12-31 06:23:48.201537+00	\\x0a5f08011001223c0a017410011801321f776170676174655f62617463685f39382e776170676174655f6239385f743140004a100a0c28323032342d30312d303329180130013803420b08f4e9d7d90610e8eb8c604a051088cfb4065203616e6112790a0174120e776170676174655f6239385f7431220e776170676174655f6239385f743128013202696432036461794202696442036461797a14776170676174655f6239385f74315f74616c6c798201290a036461791222494e202827323032342d30312d3033273a3a70675f636174616c6f672e64617465291a050a0174180120013002
99	1	days_by_swap	2026-12-31 06:23:48.342005+00	\\x0a5e08011001223c0a017410021802321f776170676174655f62617463685f39392e776170676174655f6239395f743140004a100a0c28323032342d30312d30312918023001420c08f4e9d7d9061088aa8aa3014a0510d0cd89045203616e6112790a0174120e776170676174655f6239395f7431220e776170676174655f6239395f743128023202696432036461794202696442036461797a14776170676174655f6239395f74315f74616c6c798201290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e64617465291a050a0174180220013002
100	1	days_by_swap	2026-12-31 06:23:48.536171+00	\\x0a640801100122400a0174100218023221776170676174655f62617463685f3130302e776170676174655f623130305f743140024a120a0c28323032342d30312d3031291002180230013801420c08f4e9d7d90610f8a3d5ff014a0510d8c0b8085203616e61127c0a0174120f776170676174655f623130305f7431220f776170676174655f623130305f743128023202696432036461794202696442036461797a15776170676174655f623130305f74315f74616c6c798201290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e64617465291a050a0174180220013002
101	1	days_by_swap	2026-12-31 06:23:48.613155+00	\\x0a640801100122400a0174100218023221776170676174655f62617463685f3130312e776170676174655f623130315f743140024a120a0c28323032342d30312d3031291002180230013801420c08f4e9d7d90610b881b0a4024a0510e8e59c085203616e61127c0a0174120f776170676174655f623130315f7431220f776170676174655f623130315f743128023202696432036461794202696442036461797a15776170676174655f623130315f74315f74616c6c798201290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e64617465291a050a0174180220013002
102	1	days_by_swap	2026-12-31 06:23:48.783698+00	\\x0a6208011001223e0a0174100118013221776170676174655f62617463685f3130322e776170676174655f623130325f743140004a100a0c28323032342d30312d303229180130013802420c08f4e9d7d90610d090d9f5024a0510f0f7a3085203616e61127c0a0174120f776170676174655f623130325f7431220f776170676174655f623130325f743128013202696432036461794202696442036461797a15776170676174655f623130325f74315f74616c6c798201290a036461791222494e202827323032342d30312d3032273a3a70675f636174616c6f672e64617465291a050a0174180120013002
103	1	days_by_swap	2026-12-31 06:23:48.973758+00	\\x0a6208011001223e0a0174100118013221776170676174655f62617463685f3130332e776170676174655f623130335f743140004a100a0c28323032342d30312d303329180130013803420c08f4e9d7d90610b0bca9d0034a0510f08ec6085203616e61127c0a0174120f776170676174655f623130335f7431220f776170676174655f623130335f743128013202696432036461794202696442036461797a15776170676174655f623130335f74315f74616c6c798201290a036461791222494e202827323032342d30312d3033273a3a70675f636174616c6f672e64617465291a050a0174180120013002
105	1	ended	2026-12-31 06:23:49.265681+00	\\x0a4d08011001222c0a0174100118013221776170676174655f62617463685f3130352e776170676174655f623130355f743140003001420b08f5e9d7d90610e8f0d77e4a0510a0f880045203616e61122f0a0174120f776170676174655f623130355f7431220f776170676174655f623130355f7431280132026964420269641a050a0174180120013002
104	1	renamed	2026-12-31 06:23:49.105379+00	\\x0a4d08011001222c0a0174100118013221776170676174655f62617463685f3130342e776170676174655f623130345f743140003001420b08f5e9d7d90610b8e99f324a0510a891e2015203616e61122f0a0174120f776170676174655f623130345f7431220f776170676174655f623130345f7431280132026964420269641a050a0174180120013002
106	1	expiring	2026-12-31 06:23:54.497971+00	\\x0ad601080110011a7e0a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c200228013201313a116e6f204e554c4c20696e20726567696f6e421731206f66203220726f77732071756172616e74696e656452013058026003680372220a0269640a06726567696f6e0a06616d6f756e74120c0a030a01320a000a030a013122340a01741002180120013227776170676174655f62617463685f3130362e776170676174655f623130365f74315f736f756e6440003001420c08fae9d7d90610b8deb9ed014a0510a8f6d2095203616e6112550a0174120f776170676174655f623130365f74312215776170676174655f623130365f74315f736f756e642801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e741a050a0174180120013002
107	1	expiring	2026-12-31 06:23:54.588322+00	\\x0aa501080110011a530a0f6e6f745f6e756c6c5f726567696f6e1201741a086e6f745f6e756c6c20013201303a116e6f204e554c4c20696e20726567696f6e421230206f66203120726f7773206f6666656e64520130580160036803222c0a0174100118013221776170676174655f62617463685f3130372e776170676174655f623130375f7431400030013801420c08fae9d7d90610d0a9c498024a051090c7a3035203616e61124f0a0174120f776170676174655f623130375f7431220f776170676174655f623130375f74312801320269643206726567696f6e3206616d6f756e74420269644206726567696f6e4206616d6f756e741a050a0174180120013002
\.


--
-- Data for Name: batches; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.batches (id, dataset, batch_id, attempt, latest, state, as_of, created_at, created_by, discarded_by, writer_schema, expires_at, base_generation, layout, row_count, rows_kept, audit_number, written_xid) FROM stdin;
1	append	oldest	1	t	published	2026-12-31 06:23:35.658307+00	2026-12-31 06:23:35.658307+00	ana	\N	\N	\N	0	f68febe1b6dd04e84456d06db1cff20765d95a99be0c4474fb977662f60d4261	6	f	1	20020
8	append_with_trigger	passed	1	t	passed	2026-12-31 06:23:36.831933+00	2026-12-31 06:23:36.831934+00	ana	\N	\N	2126-12-07 06:23:36.913998+00	3	3c5c0357456513b04785283afa2a70a74287278d79a839477c7f7ea06e6ba8ba	6	t	1	20090
2	append	older	1	t	published	2026-12-31 06:23:35.828443+00	2026-12-31 06:23:35.828444+00	ana	\N	\N	\N	1	f68febe1b6dd04e84456d06db1cff20765d95a99be0c4474fb977662f60d4261	6	f	1	20029
21	replace_partitions	oldest	1	t	published	2026-12-31 06:23:39.028902+00	2026-12-31 06:23:39.028902+00	ana	\N	\N	\N	0	b00ebd42a8b99f3f9e1561934c5cba7d6857fefe70756d86f139b37adcc5c506	6	f	1	20254
3	append	latest	1	t	published	2026-12-31 06:23:36.020369+00	2026-12-31 06:23:36.020369+00	ana	\N	\N	\N	2	f68febe1b6dd04e84456d06db1cff20765d95a99be0c4474fb977662f60d4261	6	f	1	20038
9	upsert	oldest	1	t	published	2026-12-31 06:23:37.046808+00	2026-12-31 06:23:37.046808+00	ana	\N	\N	\N	0	f035f10bb4f0d469c5a479b32e6805e0fdaf153765e9537c891a972b1f05ce33	6	f	1	20101
4	append	passed	1	t	passed	2026-12-31 06:23:36.144358+00	2026-12-31 06:23:36.144359+00	ana	\N	\N	2126-12-07 06:23:36.226218+00	3	f68febe1b6dd04e84456d06db1cff20765d95a99be0c4474fb977662f60d4261	6	t	1	20047
14	replace_by_copy	older	1	t	published	2026-12-31 06:23:37.88275+00	2026-12-31 06:23:37.88275+00	ana	\N	\N	\N	1	a93c88d6b7af855dffb1cf03ee9ad697be2b8db5e4c64025fdcb1b80d34e4677	6	f	1	20167
5	append_with_trigger	oldest	1	t	published	2026-12-31 06:23:36.334079+00	2026-12-31 06:23:36.334079+00	ana	\N	\N	\N	0	3c5c0357456513b04785283afa2a70a74287278d79a839477c7f7ea06e6ba8ba	6	f	1	20058
6	append_with_trigger	older	1	t	published	2026-12-31 06:23:36.509105+00	2026-12-31 06:23:36.509105+00	ana	\N	\N	\N	1	3c5c0357456513b04785283afa2a70a74287278d79a839477c7f7ea06e6ba8ba	6	f	1	20072
10	upsert	older	1	t	published	2026-12-31 06:23:37.195783+00	2026-12-31 06:23:37.195783+00	ana	\N	\N	\N	1	f035f10bb4f0d469c5a479b32e6805e0fdaf153765e9537c891a972b1f05ce33	6	f	1	20119
7	append_with_trigger	latest	1	t	published	2026-12-31 06:23:36.661834+00	2026-12-31 06:23:36.661834+00	ana	\N	\N	\N	2	3c5c0357456513b04785283afa2a70a74287278d79a839477c7f7ea06e6ba8ba	6	f	1	20081
18	replace_with_trigger	older	1	t	published	2026-12-31 06:23:38.505556+00	2026-12-31 06:23:38.505556+00	ana	\N	\N	\N	1	87917ec8792a12b553b59ef7c5f5985d1f077e921278493cda3b0b40185e7359	6	f	1	20216
11	upsert	latest	1	t	published	2026-12-31 06:23:37.388402+00	2026-12-31 06:23:37.388402+00	ana	\N	\N	\N	2	f035f10bb4f0d469c5a479b32e6805e0fdaf153765e9537c891a972b1f05ce33	6	f	1	20130
15	replace_by_copy	latest	1	t	published	2026-12-31 06:23:38.006365+00	2026-12-31 06:23:38.006365+00	ana	\N	\N	\N	2	a93c88d6b7af855dffb1cf03ee9ad697be2b8db5e4c64025fdcb1b80d34e4677	6	f	1	20177
12	upsert	passed	1	t	passed	2026-12-31 06:23:37.543175+00	2026-12-31 06:23:37.543175+00	ana	\N	\N	2126-12-07 06:23:37.637753+00	3	f035f10bb4f0d469c5a479b32e6805e0fdaf153765e9537c891a972b1f05ce33	6	t	1	20140
13	replace_by_copy	oldest	1	t	published	2026-12-31 06:23:37.728257+00	2026-12-31 06:23:37.728257+00	ana	\N	\N	\N	0	a93c88d6b7af855dffb1cf03ee9ad697be2b8db5e4c64025fdcb1b80d34e4677	6	f	1	20153
16	replace_by_copy	passed	1	t	passed	2026-12-31 06:23:38.153254+00	2026-12-31 06:23:38.153254+00	ana	\N	\N	2126-12-07 06:23:38.211955+00	3	a93c88d6b7af855dffb1cf03ee9ad697be2b8db5e4c64025fdcb1b80d34e4677	6	t	1	20187
17	replace_with_trigger	oldest	1	t	published	2026-12-31 06:23:38.337181+00	2026-12-31 06:23:38.337181+00	ana	\N	\N	\N	0	87917ec8792a12b553b59ef7c5f5985d1f077e921278493cda3b0b40185e7359	6	f	1	20201
19	replace_with_trigger	latest	1	t	published	2026-12-31 06:23:38.652722+00	2026-12-31 06:23:38.652722+00	ana	\N	\N	\N	2	87917ec8792a12b553b59ef7c5f5985d1f077e921278493cda3b0b40185e7359	6	f	1	20226
20	replace_with_trigger	passed	1	t	passed	2026-12-31 06:23:38.815268+00	2026-12-31 06:23:38.815268+00	ana	\N	\N	2126-12-07 06:23:38.901689+00	3	87917ec8792a12b553b59ef7c5f5985d1f077e921278493cda3b0b40185e7359	6	t	1	20236
22	replace_partitions	older	1	t	published	2026-12-31 06:23:39.248653+00	2026-12-31 06:23:39.248653+00	ana	\N	\N	\N	1	b00ebd42a8b99f3f9e1561934c5cba7d6857fefe70756d86f139b37adcc5c506	4	f	1	20264
24	replace_partitions	passed	1	t	passed	2026-12-31 06:23:39.616184+00	2026-12-31 06:23:39.616184+00	ana	\N	\N	2126-12-07 06:23:39.713347+00	3	b00ebd42a8b99f3f9e1561934c5cba7d6857fefe70756d86f139b37adcc5c506	4	t	1	20285
26	swap_by_hash	older	1	t	published	2026-12-31 06:23:40.084158+00	2026-12-31 06:23:40.084158+00	ana	\N	\N	\N	1	9a98a809db7d7e9418439eca280c99fa2491dd94fe8a0e8acfd91570de631ea9	6	f	1	20316
23	replace_partitions	latest	1	t	published	2026-12-31 06:23:39.436817+00	2026-12-31 06:23:39.436817+00	ana	\N	\N	\N	2	b00ebd42a8b99f3f9e1561934c5cba7d6857fefe70756d86f139b37adcc5c506	4	f	1	20275
25	swap_by_hash	oldest	1	t	published	2026-12-31 06:23:39.826082+00	2026-12-31 06:23:39.826082+00	ana	\N	\N	\N	0	9a98a809db7d7e9418439eca280c99fa2491dd94fe8a0e8acfd91570de631ea9	6	f	1	20304
31	swap_by_authorship	latest	1	t	published	2026-12-31 06:23:41.329741+00	2026-12-31 06:23:41.329741+00	ana	\N	\N	\N	2	6537b1c953d1c54f2c6cb82ac2b31e36acb7504c224eaa5d46a242398168fc87	6	f	1	20384
28	swap_by_hash	passed	1	t	passed	2026-12-31 06:23:40.587623+00	2026-12-31 06:23:40.587623+00	ana	\N	\N	2126-12-07 06:23:40.69899+00	3	9a98a809db7d7e9418439eca280c99fa2491dd94fe8a0e8acfd91570de631ea9	6	t	1	20348
27	swap_by_hash	latest	1	t	published	2026-12-31 06:23:40.349853+00	2026-12-31 06:23:40.349853+00	ana	\N	\N	\N	2	9a98a809db7d7e9418439eca280c99fa2491dd94fe8a0e8acfd91570de631ea9	6	f	1	20328
29	swap_by_authorship	oldest	1	t	published	2026-12-31 06:23:40.804096+00	2026-12-31 06:23:40.804096+00	ana	\N	\N	\N	0	6537b1c953d1c54f2c6cb82ac2b31e36acb7504c224eaa5d46a242398168fc87	6	f	1	20360
30	swap_by_authorship	older	1	t	published	2026-12-31 06:23:41.098237+00	2026-12-31 06:23:41.098237+00	ana	\N	\N	\N	1	6537b1c953d1c54f2c6cb82ac2b31e36acb7504c224eaa5d46a242398168fc87	6	f	1	20372
33	orders	published	1	t	published	2026-12-31 06:23:41.845962+00	2026-12-31 06:23:41.845962+00	ana	\N	\N	\N	0	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	4	f	1	20419
32	swap_by_authorship	passed	1	t	passed	2026-12-31 06:23:41.574409+00	2026-12-31 06:23:41.574409+00	ana	\N	\N	2126-12-07 06:23:41.701479+00	3	6537b1c953d1c54f2c6cb82ac2b31e36acb7504c224eaa5d46a242398168fc87	6	t	1	20404
34	orders	overridden	1	t	published	2026-12-31 06:23:41.954933+00	2026-12-31 06:23:41.954933+00	ana	\N	\N	\N	1	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20424
35	orders	rolled-back	1	t	rolled_back	2026-12-31 06:23:42.046634+00	2026-12-31 06:23:42.046634+00	ana	\N	\N	\N	2	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20430
46	orders	retrying	2	t	staging	2026-12-31 06:23:42.776523+00	2026-12-31 06:23:42.821199+00	ana	\N	\N	2126-12-07 06:23:42.821199+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	t	0	20487
36	orders	discarded	1	t	discarded	2026-12-31 06:23:42.143185+00	2026-12-31 06:23:42.143185+00	ana	ana	\N	\N	4	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20438
37	orders	retried	1	f	rejected	2026-12-31 06:23:42.218949+00	2026-12-31 06:23:42.218949+00	ana	\N	\N	\N	4	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20443
38	orders	retried	2	t	published	2026-12-31 06:23:42.218949+00	2026-12-31 06:23:42.287807+00	ana	\N	\N	\N	4	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	f	1	20447
39	orders	staging	1	t	staging	2026-12-31 06:23:42.378765+00	2026-12-31 06:23:42.378765+00	ana	\N	\N	2126-12-07 06:23:42.378765+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	2	t	0	20453
40	orders	open-part	1	t	staging	2026-12-31 06:23:42.423604+00	2026-12-31 06:23:42.423604+00	ana	\N	\N	2126-12-07 06:23:42.423604+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	t	0	20456
52	visits	baseline	1	t	published	2024-01-05 00:00:00+00	2026-12-31 06:23:43.369739+00	ana	\N	\N	\N	4	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	12	f	1	20527
41	orders	passed	1	t	passed	2026-12-31 06:23:42.523851+00	2026-12-31 06:23:42.523851+00	ana	\N	\N	2126-12-07 06:23:42.597769+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	3	t	1	20472
42	orders	passed-with-the-same-key	1	t	passed	2026-12-31 06:23:42.614885+00	2026-12-31 06:23:42.614885+00	ana	\N	\N	2126-12-07 06:23:42.663325+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	t	1	20475
58	regions	beside	1	t	passed	2026-12-31 06:23:43.980951+00	2026-12-31 06:23:43.980951+00	ana	\N	\N	2126-12-07 06:23:44.050956+00	0	e75898fe129e36b878ac78a30492b75d6dba03479da4beacb7e79fffbc11b29e	2	t	1	20571
43	orders	rejected	1	t	rejected	2026-12-31 06:23:42.680416+00	2026-12-31 06:23:42.680416+00	ana	\N	\N	2126-12-07 06:23:42.722423+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	2	t	1	20479
44	orders	refused-part	1	t	rejected	2026-12-31 06:23:42.735647+00	2026-12-31 06:23:42.735647+00	ana	\N	\N	2126-12-07 06:23:42.753375+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	0	t	1	\N
45	orders	retrying	1	f	rejected	2026-12-31 06:23:42.776523+00	2026-12-31 06:23:42.776523+00	ana	\N	\N	\N	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	0	f	1	\N
53	visits	day-6	1	t	published	2024-01-06 00:00:00+00	2026-12-31 06:23:43.469034+00	ana	\N	\N	\N	5	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	12	f	1	20538
54	visits	day-7	1	t	published	2024-01-07 00:00:00+00	2026-12-31 06:23:43.567383+00	ana	\N	\N	\N	6	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	12	f	1	20544
55	visits	rejected	1	t	rejected	2024-01-08 00:00:00+00	2026-12-31 06:23:43.661149+00	ana	\N	\N	2126-12-07 06:23:43.715201+00	7	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	11	t	1	20550
56	visits	passed	1	t	passed	2024-01-08 00:00:00+00	2026-12-31 06:23:43.734446+00	ana	\N	\N	2126-12-07 06:23:43.784455+00	7	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	12	t	1	20554
59	regions	published	1	t	published	2026-12-31 06:23:44.06777+00	2026-12-31 06:23:44.06777+00	ana	\N	\N	\N	0	e75898fe129e36b878ac78a30492b75d6dba03479da4beacb7e79fffbc11b29e	2	f	1	20577
57	regions	overtaken	1	t	passed	2026-12-31 06:23:43.896157+00	2026-12-31 06:23:43.896158+00	ana	\N	\N	2126-12-07 06:23:43.964195+00	0	e75898fe129e36b878ac78a30492b75d6dba03479da4beacb7e79fffbc11b29e	2	t	1	20563
60	regions	rejected	1	t	rejected	2026-12-31 06:23:44.189603+00	2026-12-31 06:23:44.189603+00	ana	\N	\N	2126-12-07 06:23:44.252944+00	1	e75898fe129e36b878ac78a30492b75d6dba03479da4beacb7e79fffbc11b29e	1	t	1	20584
61	payments	published	1	t	published	2026-12-31 06:23:44.37617+00	2026-12-31 06:23:44.37617+00	ana	\N	\N	\N	0	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	3	f	1	20595
47	orders	refused-by-the-table	1	t	rejected	2026-12-31 06:23:42.864801+00	2026-12-31 06:23:42.864801+00	ana	\N	\N	2126-12-07 06:23:42.907407+00	5	11b6e6ebe2f119db9f1a9f59a57a84979494c9e45e3b21b98ea20b56d157d16e	1	t	1	20490
66	shop	older	1	t	published	2026-12-31 06:23:44.844759+00	2026-12-31 06:23:44.844759+00	ana	\N	\N	\N	0	014b3a200054daa84d1326e0e6eb1c54c163a44e3ac0abd67d9c40edc173edc5	3	f	1	20635
48	visits	day-1	1	t	published	2024-01-01 00:00:00+00	2026-12-31 06:23:42.98398+00	ana	\N	\N	\N	0	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	30	f	1	20499
49	visits	day-2	1	t	published	2024-01-02 00:00:00+00	2026-12-31 06:23:43.078261+00	ana	\N	\N	\N	1	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	30	f	1	20505
72	ticks	published	1	t	published	2026-12-31 06:23:45.538529+00	2026-12-31 06:23:45.538529+00	ana	\N	\N	\N	0	1d1279561a32e72d27eacd97caf7ea3c4431e90645d5df175b3247bd2b199f9e	1	f	1	20689
50	visits	day-3	1	t	published	2024-01-03 00:00:00+00	2026-12-31 06:23:43.171682+00	ana	\N	\N	\N	2	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	30	f	1	20511
51	visits	day-4	1	t	published	2024-01-04 00:00:00+00	2026-12-31 06:23:43.266977+00	ana	\N	\N	\N	3	fedced5c4ab18dd9191a0b68c4894fd007f698a8c8a046b5009a0cc63f2c96c4	30	f	1	20517
67	shop	latest	1	t	published	2026-12-31 06:23:45.001982+00	2026-12-31 06:23:45.001982+00	ana	\N	\N	\N	1	014b3a200054daa84d1326e0e6eb1c54c163a44e3ac0abd67d9c40edc173edc5	3	f	1	20647
62	payments	passed	1	t	passed	2026-12-31 06:23:44.503717+00	2026-12-31 06:23:44.503717+00	ana	\N	\N	2126-12-07 06:23:44.546837+00	1	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	4	t	1	20605
74	marts	published	1	t	published	2026-12-31 06:23:45.709157+00	2026-12-31 06:23:45.709158+00	ana	\N	wapgate_writer_74	\N	0	c4000cbbddd93c5cba456bf51b8e81c5ef88fc6ea3f1823468a7122bdc32573f	1	f	1	20708
63	payments	overlapping	1	t	passed	2026-12-31 06:23:44.558018+00	2026-12-31 06:23:44.558018+00	ana	\N	\N	2126-12-07 06:23:44.61946+00	1	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	2	t	1	20612
64	payments	rejected	1	t	rejected	2026-12-31 06:23:44.636171+00	2026-12-31 06:23:44.636171+00	ana	\N	\N	2126-12-07 06:23:44.708318+00	1	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	1	t	1	20615
65	payments	staging	1	t	staging	2026-12-31 06:23:44.722388+00	2026-12-31 06:23:44.722388+00	ana	\N	\N	2126-12-07 06:23:44.722388+00	1	f309ce6320777800ca61277c8e16d4bd8f04f449d13f315a6b59254c9fe15c1f	1	t	0	20623
68	shop	passed	1	t	passed	2026-12-31 06:23:45.12995+00	2026-12-31 06:23:45.12995+00	ana	\N	\N	2126-12-07 06:23:45.224077+00	2	014b3a200054daa84d1326e0e6eb1c54c163a44e3ac0abd67d9c40edc173edc5	3	t	1	20659
73	ticks	rejected	1	t	rejected	2026-12-31 06:23:45.590935+00	2026-12-31 06:23:45.590935+00	ana	\N	\N	2126-12-07 06:23:45.612759+00	1	1d1279561a32e72d27eacd97caf7ea3c4431e90645d5df175b3247bd2b199f9e	1	f	1	20692
69	events	signalled	1	t	published	2026-12-31 06:23:45.298857+00	2026-12-31 06:23:45.298857+00	ana	\N	\N	\N	0	d5a104e197cf87b8682bdb3a472f1b5409ef65e1f8de28aaac0edae34b5484d8	1	f	1	20668
70	events	held	1	t	rejected	2026-12-31 06:23:45.358159+00	2026-12-31 06:23:45.358159+00	ana	\N	\N	\N	1	d5a104e197cf87b8682bdb3a472f1b5409ef65e1f8de28aaac0edae34b5484d8	1	t	1	20671
71	events	behind	1	t	published	2026-12-31 06:23:45.404625+00	2026-12-31 06:23:45.404625+00	ana	\N	\N	\N	2	d5a104e197cf87b8682bdb3a472f1b5409ef65e1f8de28aaac0edae34b5484d8	1	f	1	20674
79	feed	older	1	t	published	2026-12-31 06:23:46.126753+00	2026-12-31 06:23:46.126753+00	ana	\N	\N	\N	0	3a7731c70d857d333929d31670fe39f88733ca10884b559285fe45b57eb898e7	3	f	1	20737
75	marts	passed	1	t	passed	2026-12-31 06:23:45.735386+00	2026-12-31 06:23:45.735386+00	ana	\N	wapgate_writer_75	2126-12-07 06:23:45.901699+00	0	c4000cbbddd93c5cba456bf51b8e81c5ef88fc6ea3f1823468a7122bdc32573f	1	t	1	20712
76	marts	staging	1	t	staging	2026-12-31 06:23:45.776671+00	2026-12-31 06:23:45.776671+00	ana	\N	wapgate_writer_76	2126-12-07 06:23:45.776672+00	0	c4000cbbddd93c5cba456bf51b8e81c5ef88fc6ea3f1823468a7122bdc32573f	0	t	0	\N
93	announced	rejected	1	t	rejected	2026-12-31 06:23:47.67601+00	2026-12-31 06:23:47.67601+00	ana	\N	\N	2126-12-07 06:23:47.718936+00	1	65967320b5de92e5544d531f89c9293b1312c39bed5186474bf8421252637469	1	t	1	20850
77	marts	rejected	1	t	rejected	2026-12-31 06:23:45.810316+00	2026-12-31 06:23:45.810317+00	ana	\N	wapgate_writer_77	2126-12-07 06:23:45.923329+00	0	c4000cbbddd93c5cba456bf51b8e81c5ef88fc6ea3f1823468a7122bdc32573f	1	t	1	20714
80	feed	latest	1	t	published	2026-12-31 06:23:46.265302+00	2026-12-31 06:23:46.265302+00	ana	\N	\N	\N	1	3a7731c70d857d333929d31670fe39f88733ca10884b559285fe45b57eb898e7	3	f	1	20745
78	outdated	passed	1	t	passed	2026-12-31 06:23:45.995583+00	2026-12-31 06:23:45.995583+00	ana	\N	\N	2126-12-07 06:23:46.023449+00	0	a99b13e5d097c08f0cb0f233cbca81ad6b32ea650bcd697fe2e02ca83c10a131	1	t	1	20722
91	snapshots	tenth	1	t	published	2024-01-10 00:00:00+00	2026-12-31 06:23:47.416543+00	ana	\N	\N	\N	0	bcf4d2c5f36e258ce64ebd9dca8da108e84b27796ee2b0b02f025faf8f4fd619	1	f	1	20830
81	feed	passed	1	t	passed	2026-12-31 06:23:46.415269+00	2026-12-31 06:23:46.415269+00	ana	\N	\N	2126-12-07 06:23:46.508187+00	2	3a7731c70d857d333929d31670fe39f88733ca10884b559285fe45b57eb898e7	2	t	1	20753
92	announced	published	1	t	published	2026-12-31 06:23:47.59217+00	2026-12-31 06:23:47.59217+00	ana	\N	\N	\N	0	65967320b5de92e5544d531f89c9293b1312c39bed5186474bf8421252637469	1	f	1	20844
95	days_by_copy	overtaken	1	t	passed	2026-12-31 06:23:47.884474+00	2026-12-31 06:23:47.884474+00	ana	\N	\N	2126-12-07 06:23:47.929155+00	1	d8b960a938ce15321bdd8711055e9107f59da989a6938532c80f7468fe2b51a1	2	t	1	20868
94	days_by_copy	first	1	t	published	2026-12-31 06:23:47.797929+00	2026-12-31 06:23:47.797929+00	ana	\N	\N	\N	0	d8b960a938ce15321bdd8711055e9107f59da989a6938532c80f7468fe2b51a1	2	f	1	20861
96	days_by_copy	first-again	1	t	published	2026-12-31 06:23:47.942679+00	2026-12-31 06:23:47.942679+00	ana	\N	\N	\N	1	d8b960a938ce15321bdd8711055e9107f59da989a6938532c80f7468fe2b51a1	2	f	1	20872
103	days_by_swap	passed	1	t	passed	2026-12-31 06:23:48.907917+00	2026-12-31 06:23:48.907917+00	ana	\N	\N	2126-12-07 06:23:48.973683+00	3	e878475016e61b1131a8c0adf6d35324901c19ecd9922c0211e7360a7cc02ee5	1	t	1	20939
105	ended	published	1	t	published	2026-12-31 06:23:49.213985+00	2026-12-31 06:23:49.213985+00	ana	\N	\N	\N	0	7246c884132110792063777f9a69dc686fdc67b8cc5d02f8a02fde61d6b4bd71	1	f	1	20961
104	renamed	published	1	t	published	2026-12-31 06:23:49.075153+00	2026-12-31 06:23:49.075153+00	ana	\N	\N	\N	0	71cb641a417f365b4d74a25dfb9707b5a1074d1a8156f7f6a41147ace36d813a	1	f	1	20949
82	feed	staging	1	t	staging	2026-12-31 06:23:46.54219+00	2026-12-31 06:23:46.54219+00	ana	\N	\N	2126-12-07 06:23:46.54219+00	2	3a7731c70d857d333929d31670fe39f88733ca10884b559285fe45b57eb898e7	2	t	0	20757
83	deliveries	monday	1	t	published	2026-12-31 06:23:46.632357+00	2026-12-31 06:23:46.632357+00	ana	\N	\N	\N	0	8e4898c2fb9938ba2fb3645e327afb24fe930a9a1722d97a17dfcc3ec73ca7ce	2	f	1	20765
98	days_by_copy	passed	1	t	passed	2026-12-31 06:23:48.157606+00	2026-12-31 06:23:48.157606+00	ana	\N	\N	2126-12-07 06:23:48.201468+00	3	d8b960a938ce15321bdd8711055e9107f59da989a6938532c80f7468fe2b51a1	1	t	1	20890
84	deliveries	tuesday	1	t	published	2026-12-31 06:23:46.711265+00	2026-12-31 06:23:46.711265+00	ana	\N	\N	\N	1	8e4898c2fb9938ba2fb3645e327afb24fe930a9a1722d97a17dfcc3ec73ca7ce	1	f	1	20771
85	deliveries	rolled-back	1	t	rolled_back	2026-12-31 06:23:46.786888+00	2026-12-31 06:23:46.786888+00	ana	\N	\N	\N	2	8e4898c2fb9938ba2fb3645e327afb24fe930a9a1722d97a17dfcc3ec73ca7ce	1	f	1	20781
107	expiring	passed	1	t	passed	2026-12-31 06:23:54.53284+00	2026-12-31 06:23:54.53284+00	ana	\N	\N	2026-12-31 06:24:04.588246+00	1	1bfde2aeec10d0c8717acde6fdeafd490bf2575c29a45dee92f1c8a5cb5a9e10	1	t	1	20993
86	deliveries	tuesday-again	1	t	passed	2026-12-31 06:23:46.934531+00	2026-12-31 06:23:46.934532+00	ana	\N	\N	2126-12-07 06:23:46.97342+00	4	8e4898c2fb9938ba2fb3645e327afb24fe930a9a1722d97a17dfcc3ec73ca7ce	1	t	1	20791
87	stock	passed	1	t	passed	2026-12-31 06:23:47.063224+00	2026-12-31 06:23:47.063224+00	ana	\N	\N	2126-12-07 06:23:47.098365+00	0	fcb29b7a48fbbca361aef2458fd02bfbc53cde3d5218b11c1561db016e5a4695	1	t	1	20800
99	days_by_swap	first	1	t	published	2026-12-31 06:23:48.290873+00	2026-12-31 06:23:48.290873+00	ana	\N	\N	\N	0	e878475016e61b1131a8c0adf6d35324901c19ecd9922c0211e7360a7cc02ee5	2	f	1	20899
88	stock	rejected	1	t	rejected	2026-12-31 06:23:47.107177+00	2026-12-31 06:23:47.107177+00	ana	\N	\N	2126-12-07 06:23:47.159741+00	0	fcb29b7a48fbbca361aef2458fd02bfbc53cde3d5218b11c1561db016e5a4695	1	t	1	20804
89	stock	beside	1	t	passed	2026-12-31 06:23:47.17642+00	2026-12-31 06:23:47.176421+00	ana	\N	\N	2126-12-07 06:23:47.220843+00	0	fcb29b7a48fbbca361aef2458fd02bfbc53cde3d5218b11c1561db016e5a4695	1	t	1	20808
90	stock	published	1	t	published	2026-12-31 06:23:47.232866+00	2026-12-31 06:23:47.232866+00	ana	\N	\N	\N	0	fcb29b7a48fbbca361aef2458fd02bfbc53cde3d5218b11c1561db016e5a4695	2	f	1	20812
100	days_by_swap	overtaken	1	t	passed	2026-12-31 06:23:48.448562+00	2026-12-31 06:23:48.448562+00	ana	\N	\N	2126-12-07 06:23:48.536091+00	1	e878475016e61b1131a8c0adf6d35324901c19ecd9922c0211e7360a7cc02ee5	2	t	1	20908
97	days_by_copy	second	1	t	published	2026-12-31 06:23:48.060116+00	2026-12-31 06:23:48.060116+00	ana	\N	\N	\N	2	d8b960a938ce15321bdd8711055e9107f59da989a6938532c80f7468fe2b51a1	1	f	1	20883
101	days_by_swap	first-again	1	t	published	2026-12-31 06:23:48.553326+00	2026-12-31 06:23:48.553327+00	ana	\N	\N	\N	1	e878475016e61b1131a8c0adf6d35324901c19ecd9922c0211e7360a7cc02ee5	2	f	1	20916
102	days_by_swap	second	1	t	published	2026-12-31 06:23:48.719082+00	2026-12-31 06:23:48.719082+00	ana	\N	\N	\N	2	e878475016e61b1131a8c0adf6d35324901c19ecd9922c0211e7360a7cc02ee5	1	f	1	20928
106	expiring	published	1	t	published	2026-12-31 06:23:54.441333+00	2026-12-31 06:23:54.441333+00	ana	\N	\N	\N	0	1bfde2aeec10d0c8717acde6fdeafd490bf2575c29a45dee92f1c8a5cb5a9e10	2	f	1	20988
\.


--
-- Data for Name: branches; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.branches (batch, name, wap_id, record) FROM stdin;
\.


--
-- Data for Name: changes; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.changes (dataset, generation, table_name, batch_id, partition_by, partitions, xid) FROM stdin;
append	1	t	oldest	{}	{}	20023
append	2	t	older	{}	{}	20032
append	3	t	latest	{}	{}	20041
append_with_trigger	1	t	oldest	{}	{}	20062
append_with_trigger	2	t	older	{}	{}	20075
append_with_trigger	3	t	latest	{}	{}	20084
upsert	1	t	oldest	{}	{}	20104
upsert	2	t	older	{}	{}	20122
upsert	3	t	latest	{}	{}	20133
replace_by_copy	1	t	oldest	{}	{}	20160
replace_by_copy	2	t	older	{}	{}	20170
replace_by_copy	3	t	latest	{}	{}	20180
replace_with_trigger	1	t	oldest	{}	{}	20209
replace_with_trigger	2	t	older	{}	{}	20219
replace_with_trigger	3	t	latest	{}	{}	20229
replace_partitions	1	t	oldest	{shard}	{(),(changed),(kept)}	20257
replace_partitions	2	t	older	{shard}	{(),(changed)}	20267
replace_partitions	3	t	latest	{shard}	{(),(changed)}	20278
swap_by_hash	1	t	oldest	{}	{}	20307
swap_by_hash	2	t	older	{}	{}	20319
swap_by_hash	3	t	latest	{}	{}	20332
swap_by_authorship	1	t	oldest	{}	{}	20363
swap_by_authorship	2	t	older	{}	{}	20375
swap_by_authorship	3	t	latest	{}	{}	20388
orders	1	t	published	{}	{}	20421
orders	2	t	overridden	{}	{}	20427
orders	3	t	rolled-back	{}	{}	20433
orders	4	t	rolled-back	{}	{}	20435
orders	5	t	retried	{}	{}	20450
visits	1	t	day-1	{}	{}	20502
visits	2	t	day-2	{}	{}	20508
visits	3	t	day-3	{}	{}	20514
visits	4	t	day-4	{}	{}	20520
visits	5	t	baseline	{}	{}	20534
visits	6	t	day-6	{}	{}	20541
visits	7	t	day-7	{}	{}	20547
regions	1	t	published	{region}	{(Atlantis)}	20580
payments	1	t	published	{}	{}	20599
shop	1	parents	older	{}	{}	20639
shop	1	children	older	{}	{}	20639
shop	2	parents	latest	{}	{}	20651
shop	2	children	latest	{}	{}	20651
events	1	t	signalled	{}	{}	20668
events	2	t	held	{}	{}	20671
events	3	t	behind	{}	{}	20674
ticks	1	t	published	{}	{}	20689
marts	1	t	published	{}	{}	20710
feed	1	t	older	{}	{}	20739
feed	2	t	latest	{}	{}	20747
deliveries	1	t	monday	{}	{}	20768
deliveries	2	t	tuesday	{}	{}	20774
deliveries	3	t	rolled-back	{}	{}	20786
deliveries	4	t	rolled-back	{}	{}	20788
stock	1	t	published	{}	{}	20815
snapshots	1	t	tenth	{}	{}	20834
announced	1	t	published	{}	{}	20847
days_by_copy	1	t	first	{day}	{(2024-01-01)}	20864
days_by_copy	2	t	first-again	{day}	{(2024-01-01)}	20875
days_by_copy	3	t	second	{day}	{(2024-01-02)}	20886
days_by_swap	1	t	first	{day}	{(2024-01-01)}	20903
days_by_swap	2	t	first-again	{day}	{(2024-01-01)}	20923
days_by_swap	3	t	second	{day}	{(2024-01-02)}	20932
ended	1	t	published	{}	{}	20965
renamed	1	t	published	{}	{}	20952
expiring	1	t	published	{}	{}	20990
\.


--
-- Data for Name: contracts; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.contracts (dataset, version, contract, yaml, applied_by, applied_at) FROM stdin;
append	1	\\x0a06617070656e6412230a01741208617070656e642e7418012a120a09756e697175655f6964aa01040a026964280232063336353030643a063336353030644002	dataset: append\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: append.t\n  mode: append\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-31 06:23:35.621646+00
append_with_trigger	1	\\x0a13617070656e645f776974685f7472696767657212300a01741215617070656e645f776974685f747269676765722e7418012a120a09756e697175655f6964aa01040a026964280232063336353030643a063336353030644002	dataset: append_with_trigger\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: append_with_trigger.t\n  mode: append\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-31 06:23:36.316023+00
upsert	1	\\x0a06757073657274122e0a017412087570736572742e7418042a120a09756e697175655f6964aa01040a026964320269643a05726f756e64280232063336353030643a063336353030644002	dataset: upsert\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: upsert.t\n  mode: upsert\n  key:\n  - id\n  newer_by: round\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-31 06:23:37.020983+00
replace_by_copy	1	\\x0a0f7265706c6163655f62795f636f7079122c0a017412117265706c6163655f62795f636f70792e7418022a120a09756e697175655f6964aa01040a026964280232063336353030643a063336353030644002	dataset: replace_by_copy\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: replace_by_copy.t\n  mode: replace\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-31 06:23:37.713353+00
replace_with_trigger	1	\\x0a147265706c6163655f776974685f7472696767657212310a017412167265706c6163655f776974685f747269676765722e7418022a120a09756e697175655f6964aa01040a026964280232063336353030643a063336353030644002	dataset: replace_with_trigger\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: replace_with_trigger.t\n  mode: replace\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-31 06:23:38.313398+00
replace_partitions	1	\\x0a127265706c6163655f706172746974696f6e7312360a017412147265706c6163655f706172746974696f6e732e7418032a120a09756e697175655f6964aa01040a02696442057368617264280232063336353030643a063336353030644002	dataset: replace_partitions\nstrategy: copy\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: replace_partitions.t\n  mode: replace_partitions\n  partition_by:\n  - shard\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-31 06:23:38.996799+00
swap_by_hash	1	\\x0a0c737761705f62795f6861736812290a0174120e737761705f62795f686173682e7418022a120a09756e697175655f6964aa01040a026964280332063336353030643a063336353030644002	dataset: swap_by_hash\nstrategy: swap\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: swap_by_hash.t\n  mode: replace\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-31 06:23:39.807239+00
swap_by_authorship	1	\\x0a12737761705f62795f617574686f7273686970122f0a01741214737761705f62795f617574686f72736869702e7418022a120a09756e697175655f6964aa01040a026964280332063336353030643a063336353030644001	dataset: swap_by_authorship\nstrategy: swap\nrollback_depth: 1\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: swap_by_authorship.t\n  mode: replace\n  checks:\n  - unique:\n      columns:\n      - id\n	ana	2026-12-31 06:23:40.783925+00
orders	1	\\x0a066f726465727312480a017412086f72646572732e7418012a120a09756e697175655f6964aa01040a0269642a1e0a0f6e6f745f6e756c6c5f726567696f6e1803a201080a06726567696f6e60026a013232063336353030643a06333635303064	dataset: orders\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: orders.t\n  mode: append\n  bad_rows: quarantine\n  max_quarantined: '2'\n  checks:\n  - unique:\n      columns:\n      - id\n  - not_null:\n      column: region\n    on_fail: quarantine\n	ana	2026-12-31 06:23:41.779446+00
orders	2	\\x0a066f72646572731286010a017412086f72646572732e7418012a120a09756e697175655f6964aa01040a0269642a1e0a0f6e6f745f6e756c6c5f726567696f6e1803a201080a06726567696f6e2a1c0a0c72616e67655f616d6f756e74c2010b0a06616d6f756e741201302a1e0a0d6c656e6774685f726567696f6e1802e2010a0a06726567696f6e180560026a01321a0332346832063336353030643a063336353030644005	dataset: orders\nrollback_depth: 5\nexpect_every: 24h\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: orders.t\n  mode: append\n  bad_rows: quarantine\n  max_quarantined: '2'\n  checks:\n  - unique:\n      columns:\n      - id\n  - not_null:\n      column: region\n    on_fail: quarantine\n  - range:\n      column: amount\n      min: 0\n  - length:\n      column: region\n      max: 5\n    on_fail: warn\n	ana	2026-12-31 06:23:41.824794+00
visits	1	\\x0a06766973697473127a0a017412087669736974732e7418012a140a0577686f6c65ca020a0a03302e381203312e322a2b0a0866696c74657265641212726567696f6e204953204e4f54204e554c4cca020a0a03302e381203312e322a260a0767726f757065643206726567696f6e3206736561736f6eca020a0a03302e381203312e3232063336353030643a06333635303064	dataset: visits\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: visits.t\n  mode: append\n  checks:\n  - name: whole\n    volume:\n      min_ratio: 0.8\n      max_ratio: 1.2\n  - name: filtered\n    volume:\n      min_ratio: 0.8\n      max_ratio: 1.2\n    where: region IS NOT NULL\n  - name: grouped\n    volume:\n      min_ratio: 0.8\n      max_ratio: 1.2\n    group_by:\n    - region\n    - season\n	ana	2026-12-31 06:23:42.968428+00
regions	1	\\x0a07726567696f6e7312b8020a01741209726567696f6e732e7418032a190a09726f775f636f756e743206726567696f6eda02030a01322a150a0366657718023206726567696f6eda02031201312a280a106e756c6c5f726174655f616d6f756e743206726567696f6ed2020b0a06616d6f756e741201302a280a106167677265676174655f73756d5f69643206726567696f6ee2020b08031202696422033130302a85010a097265636f6e63696c653206726567696f6efa026f0a3353454c45435420726567696f6e2c20636f756e74282a292046524f4d207b7b207461626c65207d7d2047524f55502042592031123853454c45435420726567696f6e2c20636f756e7428616d6f756e74292046524f4d207b7b207461626c65207d7d2047524f555020425920312a100a06736872696e6bea02050a03302e314206726567696f6e32063336353030643a06333635303064	dataset: regions\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: regions.t\n  mode: replace_partitions\n  partition_by:\n  - region\n  checks:\n  - row_count:\n      min: 2\n    group_by:\n    - region\n  - name: few\n    row_count:\n      max: 1\n    group_by:\n    - region\n    on_fail: warn\n  - null_rate:\n      column: amount\n      max: 0\n    group_by:\n    - region\n  - aggregate:\n      function: sum\n      column: id\n      max: 100\n    group_by:\n    - region\n  - reconcile:\n      query: SELECT region, count(*) FROM {{ table }} GROUP BY 1\n      other_query: SELECT region, count(amount) FROM {{ table }} GROUP BY 1\n    group_by:\n    - region\n  - shrink:\n      max: 0.1\n	ana	2026-12-31 06:23:43.875509+00
payments	1	\\x0a087061796d656e747312e8010a0174120a7061796d656e74732e7418012a1e0a0c72616e67655f616d6f756e741803c2010b0a06616d6f756e741201306a01317ab1010a090a0269641203696e740a0f0a0563656e74731206626967696e7412140a0b6e6f745f6e756c6c5f6964a201040a026964121c0a0e6e6f745f6e756c6c5f63656e74731803a201070a0563656e74732a5f53454c4543542069642c2063656e7473202f203130302e3020415320616d6f756e742046524f4d207b7b20696e707574207d7d205748455245206964204e4f5420494e202853454c4543542069642046524f4d207061796d656e74732e742932063336353030643a06333635303064	dataset: payments\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: payments.t\n  mode: append\n  input:\n    columns:\n    - name: id\n      type: int\n    - name: cents\n      type: bigint\n    checks:\n    - not_null:\n        column: id\n    - not_null:\n        column: cents\n      on_fail: quarantine\n    transform: SELECT id, cents / 100.0 AS amount FROM {{ input }} WHERE id NOT IN (SELECT id FROM payments.t)\n  max_quarantined: '1'\n  checks:\n  - range:\n      column: amount\n      min: 0\n    on_fail: quarantine\n	ana	2026-12-31 06:23:44.359686+00
shop	1	\\x0a0473686f7012190a07706172656e7473120c73686f702e706172656e74731802124b0a086368696c6472656e120d73686f702e6368696c6472656e18022a2e0a1472656c6174696f6e73686970735f706172656e74ba01150a06706172656e741207706172656e74731a02696432063336353030643a063336353030644002	dataset: shop\nrollback_depth: 2\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: parents\n  target: shop.parents\n  mode: replace\n- name: children\n  target: shop.children\n  mode: replace\n  checks:\n  - relationships:\n      columns:\n      - parent\n      to: parents\n      to_columns:\n      - id\n	ana	2026-12-31 06:23:44.826395+00
events	1	\\x0a066576656e747312250a017412086576656e74732e7418012a140a0872616e67655f6964c201070a026964120131200332063336353030643a06333635303064	dataset: events\npattern: signal\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: events.t\n  mode: append\n  checks:\n  - range:\n      column: id\n      min: 1\n	ana	2026-12-31 06:23:45.286695+00
ticks	1	\\x0a057469636b7312240a017412077469636b732e7418012a140a0872616e67655f6964c201070a026964120131200232063336353030643a06333635303064	dataset: ticks\npattern: tap\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: ticks.t\n  mode: append\n  checks:\n  - range:\n      column: id\n      min: 1\n	ana	2026-12-31 06:23:45.517795+00
marts	1	\\x0a056d6172747312240a017412076d617274732e7418012a140a0872616e67655f6964c201070a02696412013132063336353030643a063336353030644a0b7472616e73666f726d6572	dataset: marts\nwriter_role: transformer\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: marts.t\n  mode: append\n  checks:\n  - range:\n      column: id\n      min: 1\n	ana	2026-12-31 06:23:45.691724+00
outdated	1	\\x0a086f7574646174656412110a0174120a6f757464617465642e741801320231733a06333635303064	dataset: outdated\naudit_ttl: 1s\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: outdated.t\n  mode: append\n	ana	2026-12-31 06:23:45.971531+00
feed	1	\\x0a0466656564121f0a01741206666565642e741804320269643a0261749201070a026f7012016432063336353030643a063336353030644002	dataset: feed\naudit_ttl: 36500d\nkeep_unpublished: 36500d\nrollback_depth: 2\ntables:\n- name: t\n  target: feed.t\n  mode: upsert\n  key:\n  - id\n  newer_by: at\n  changes:\n    column: op\n    delete:\n    - d\n	ana	2026-12-31 06:23:46.100862+00
snapshots	1	\\x0a09736e617073686f747312120a0174120b736e617073686f74732e74180232063336353030643a06333635303064	dataset: snapshots\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: snapshots.t\n  mode: replace\n	ana	2026-12-31 06:23:47.393166+00
announced	1	\\x0a09616e6e6f756e63656412280a0174120b616e6e6f756e6365642e7418012a140a0872616e67655f6964c201070a02696412013132063336353030643a06333635303064	dataset: announced\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: announced.t\n  mode: append\n  checks:\n  - range:\n      column: id\n      min: 1\n	ana	2026-12-31 06:23:47.549333+00
days_by_copy	1	\\x0a0c646179735f62795f636f7079123c0a0174120e646179735f62795f636f70792e74180322090a0269641203696e74220b0a0364617912046461746542036461798a01070a036461791001280232063336353030643a063336353030644003	dataset: days_by_copy\nstrategy: copy\nrollback_depth: 3\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: days_by_copy.t\n  mode: replace_partitions\n  columns:\n  - name: id\n    type: int\n  - name: day\n    type: date\n  partition_by:\n  - day\n  partitions:\n    column: day\n    every: day\n	ana	2026-12-31 06:23:47.7758+00
ended	1	\\x0a05656e646564120e0a01741207656e6465642e74180132063336353030643a06333635303064	dataset: ended\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: ended.t\n  mode: append\n	ana	2026-12-31 06:23:49.19129+00
renamed	1	\\x0a0b666f726d65725f6e616d6512140a0174120d666f726d65725f6e616d652e74180132063336353030643a06333635303064	dataset: former_name\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: former_name.t\n  mode: append\n	ana	2026-12-31 06:23:49.05582+00
deliveries	1	\\x0a0a64656c6976657269657312130a0174120c64656c697665726965732e74180132063336353030643a06333635303064	dataset: deliveries\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: deliveries.t\n  mode: append\n	ana	2026-12-31 06:23:46.613936+00
stock	1	\\x0a0573746f636b122e0a0174120773746f636b2e7418042a1a0a0b72616e67655f636f756e74c2010a0a05636f756e741201303202696432063336353030643a06333635303064	dataset: stock\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: stock.t\n  mode: upsert\n  key:\n  - id\n  checks:\n  - range:\n      column: count\n      min: 0\n	ana	2026-12-31 06:23:47.04036+00
days_by_swap	1	\\x0a0c646179735f62795f73776170123c0a0174120e646179735f62795f737761702e74180322090a0269641203696e74220b0a0364617912046461746542036461798a01070a036461791001280332063336353030643a063336353030644003	dataset: days_by_swap\nstrategy: swap\nrollback_depth: 3\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: days_by_swap.t\n  mode: replace_partitions\n  columns:\n  - name: id\n    type: int\n  - name: day\n    type: date\n  partition_by:\n  - day\n  partitions:\n    column: day\n    every: day\n	ana	2026-12-31 06:23:48.269531+00
ended	2	\\x0a05656e646564120e0a01741207656e6465642e74180132063336353030643a06333635303064	dataset: ended\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: ended.t\n  mode: append\n	ana	2026-12-31 06:23:49.308671+00
renamed	2	\\x0a0772656e616d656412140a0174120d666f726d65725f6e616d652e74180132063336353030643a063336353030646a0b666f726d65725f6e616d65	dataset: renamed\nrenamed_from: former_name\naudit_ttl: 36500d\nkeep_unpublished: 36500d\ntables:\n- name: t\n  target: former_name.t\n  mode: append\n	ana	2026-12-31 06:23:49.357278+00
expiring	1	\\x0a086578706972696e6712340a0174120a6578706972696e672e7418012a1e0a0f6e6f745f6e756c6c5f726567696f6e1803a201080a06726567696f6e6a01313a03313073	dataset: expiring\nkeep_unpublished: 10s\ntables:\n- name: t\n  target: expiring.t\n  mode: append\n  max_quarantined: '1'\n  checks:\n  - not_null:\n      column: region\n    on_fail: quarantine\n	ana	2026-12-31 06:23:54.422038+00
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
feed	1	2
deliveries	1	4
stock	1	1
snapshots	1	1
announced	1	1
days_by_copy	1	3
days_by_swap	1	3
ended	2	1
renamed	2	1
expiring	1	1
\.


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.deliveries (id, webhook, dataset, batch, happened_at, record, due_at, failures) FROM stdin;
460191f8-7cb4-4084-ad91-90c95094472b	scheduler	announced	93	2026-12-31 06:23:47.719005+00	\\x18052a03616e613a0872656a65637465644001480150015a0d0a0174120872616e67655f6964	2026-12-31 06:23:47.719827+00	0
afdb7216-ea70-4875-9876-d969055c0c45	scheduler	announced	92	2026-12-31 06:23:47.659931+00	\\x18072a03616e613a097075626c69736865644001480150017001	2026-12-31 06:23:47.660027+00	3
\.


--
-- Data for Name: dropped; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.dropped (dataset, version) FROM stdin;
ended	2
\.


--
-- Data for Name: event_log; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.event_log (id, dataset, batch, kind, happened_at, actor, batch_id, attempt, contract_version, audit_number, failed_checks, changed_checks, override_reason, summary, record) FROM stdin;
1	append	0	applied	2026-12-31 06:23:35.621646+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
2	append	1	opened	2026-12-31 06:23:35.658307+00	ana	oldest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066f6c646573744001
3	append	1	passed	2026-12-31 06:23:35.754148+00	ana	oldest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066f6c64657374400148015001
4	append	1	published	2026-12-31 06:23:35.806402+00	ana	oldest	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066f6c646573744001480150017001
5	append	2	opened	2026-12-31 06:23:35.828444+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
6	append	2	passed	2026-12-31 06:23:35.94407+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
7	append	2	published	2026-12-31 06:23:35.995876+00	ana	older	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056f6c6465724001480150017002
8	append	3	opened	2026-12-31 06:23:36.020369+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
9	append	3	passed	2026-12-31 06:23:36.098382+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
10	append	3	published	2026-12-31 06:23:36.124644+00	ana	latest	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a066c61746573744001480150017003
11	append	4	opened	2026-12-31 06:23:36.144359+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
12	append	4	passed	2026-12-31 06:23:36.226283+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
13	append_with_trigger	0	applied	2026-12-31 06:23:36.316023+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
14	append_with_trigger	5	opened	2026-12-31 06:23:36.334079+00	ana	oldest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066f6c646573744001
15	append_with_trigger	5	passed	2026-12-31 06:23:36.428778+00	ana	oldest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066f6c64657374400148015001
16	append_with_trigger	5	published	2026-12-31 06:23:36.481497+00	ana	oldest	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066f6c646573744001480150017001
17	append_with_trigger	6	opened	2026-12-31 06:23:36.509105+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
18	append_with_trigger	6	passed	2026-12-31 06:23:36.599453+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
19	append_with_trigger	6	published	2026-12-31 06:23:36.637044+00	ana	older	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056f6c6465724001480150017002
20	append_with_trigger	7	opened	2026-12-31 06:23:36.661834+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
21	append_with_trigger	7	passed	2026-12-31 06:23:36.75617+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
22	append_with_trigger	7	published	2026-12-31 06:23:36.805065+00	ana	latest	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a066c61746573744001480150017003
23	append_with_trigger	8	opened	2026-12-31 06:23:36.831934+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
24	append_with_trigger	8	passed	2026-12-31 06:23:36.914075+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
25	upsert	0	applied	2026-12-31 06:23:37.020983+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
26	upsert	9	opened	2026-12-31 06:23:37.046808+00	ana	oldest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066f6c646573744001
27	upsert	9	passed	2026-12-31 06:23:37.128745+00	ana	oldest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066f6c64657374400148015001
28	upsert	9	published	2026-12-31 06:23:37.170815+00	ana	oldest	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066f6c646573744001480150017001
29	upsert	10	opened	2026-12-31 06:23:37.195783+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
30	upsert	10	passed	2026-12-31 06:23:37.289651+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
31	upsert	10	published	2026-12-31 06:23:37.361325+00	ana	older	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056f6c6465724001480150017002
32	upsert	11	opened	2026-12-31 06:23:37.388402+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
33	upsert	11	passed	2026-12-31 06:23:37.462594+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
34	upsert	11	published	2026-12-31 06:23:37.52193+00	ana	latest	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a066c61746573744001480150017003
35	upsert	12	opened	2026-12-31 06:23:37.543175+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
36	upsert	12	passed	2026-12-31 06:23:37.637819+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
37	replace_by_copy	0	applied	2026-12-31 06:23:37.713353+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
38	replace_by_copy	13	opened	2026-12-31 06:23:37.728257+00	ana	oldest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066f6c646573744001
39	replace_by_copy	13	passed	2026-12-31 06:23:37.81311+00	ana	oldest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066f6c64657374400148015001
40	replace_by_copy	13	published	2026-12-31 06:23:37.857046+00	ana	oldest	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066f6c646573744001480150017001
41	replace_by_copy	14	opened	2026-12-31 06:23:37.88275+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
42	replace_by_copy	14	passed	2026-12-31 06:23:37.957774+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
43	replace_by_copy	14	published	2026-12-31 06:23:37.993729+00	ana	older	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056f6c6465724001480150017002
44	replace_by_copy	15	opened	2026-12-31 06:23:38.006365+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
45	replace_by_copy	15	passed	2026-12-31 06:23:38.100964+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
46	replace_by_copy	15	published	2026-12-31 06:23:38.134322+00	ana	latest	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a066c61746573744001480150017003
47	replace_by_copy	16	opened	2026-12-31 06:23:38.153254+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
48	replace_by_copy	16	passed	2026-12-31 06:23:38.212019+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
49	replace_with_trigger	0	applied	2026-12-31 06:23:38.313398+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
50	replace_with_trigger	17	opened	2026-12-31 06:23:38.337181+00	ana	oldest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066f6c646573744001
226	feed	82	opened	2026-12-31 06:23:46.54219+00	ana	staging	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0773746167696e674001
227	deliveries	0	applied	2026-12-31 06:23:46.613936+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
228	deliveries	83	opened	2026-12-31 06:23:46.632357+00	ana	monday	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066d6f6e6461794001
229	deliveries	83	passed	2026-12-31 06:23:46.66949+00	ana	monday	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066d6f6e646179400148015001
230	deliveries	83	published	2026-12-31 06:23:46.698223+00	ana	monday	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066d6f6e6461794001480150017001
231	deliveries	84	opened	2026-12-31 06:23:46.711265+00	ana	tuesday	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a07747565736461794001
232	deliveries	84	passed	2026-12-31 06:23:46.745562+00	ana	tuesday	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a0774756573646179400148015001
233	deliveries	84	published	2026-12-31 06:23:46.767687+00	ana	tuesday	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a07747565736461794001480150017002
234	deliveries	85	opened	2026-12-31 06:23:46.786888+00	ana	rolled-back	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0b726f6c6c65642d6261636b4001
235	deliveries	85	passed	2026-12-31 06:23:46.843002+00	ana	rolled-back	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a0b726f6c6c65642d6261636b400148015001
236	deliveries	85	published	2026-12-31 06:23:46.879333+00	ana	rolled-back	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a0b726f6c6c65642d6261636b4001480150017003
237	deliveries	85	rolled_back	2026-12-31 06:23:46.916048+00	ana	rolled-back	1	0	0	{}	{}		generation 4	\\x18082a03616e613a0b726f6c6c65642d6261636b40017004
238	deliveries	86	opened	2026-12-31 06:23:46.934532+00	ana	tuesday-again	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0d747565736461792d616761696e4001
239	deliveries	86	passed	2026-12-31 06:23:46.97349+00	ana	tuesday-again	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a0d747565736461792d616761696e400148015001
240	stock	0	applied	2026-12-31 06:23:47.04036+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
241	stock	87	opened	2026-12-31 06:23:47.063224+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
242	stock	87	passed	2026-12-31 06:23:47.098441+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
243	stock	88	opened	2026-12-31 06:23:47.107177+00	ana	rejected	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0872656a65637465644001
244	stock	88	rejected	2026-12-31 06:23:47.159835+00	ana	rejected	1	1	1	{t.range_count}	{}		audit 1, by contract version 1, failed t.range_count	\\x18052a03616e613a0872656a65637465644001480150015a100a0174120b72616e67655f636f756e74
245	stock	89	opened	2026-12-31 06:23:47.176421+00	ana	beside	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066265736964654001
246	stock	89	passed	2026-12-31 06:23:47.220908+00	ana	beside	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06626573696465400148015001
247	stock	90	opened	2026-12-31 06:23:47.232866+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
248	stock	90	passed	2026-12-31 06:23:47.275487+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
249	stock	90	published	2026-12-31 06:23:47.314461+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
268	days_by_copy	96	published	2026-12-31 06:23:48.040544+00	ana	first-again	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a0b66697273742d616761696e4001480150017002
269	days_by_copy	97	opened	2026-12-31 06:23:48.060116+00	ana	second	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067365636f6e644001
270	days_by_copy	97	passed	2026-12-31 06:23:48.105995+00	ana	second	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a067365636f6e64400148015001
271	days_by_copy	97	published	2026-12-31 06:23:48.142754+00	ana	second	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a067365636f6e644001480150017003
272	days_by_copy	98	opened	2026-12-31 06:23:48.157606+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
273	days_by_copy	98	passed	2026-12-31 06:23:48.201537+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
274	days_by_swap	0	applied	2026-12-31 06:23:48.269531+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
275	days_by_swap	99	opened	2026-12-31 06:23:48.290873+00	ana	first	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0566697273744001
276	days_by_swap	99	passed	2026-12-31 06:23:48.342005+00	ana	first	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056669727374400148015001
277	days_by_swap	99	published	2026-12-31 06:23:48.426956+00	ana	first	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a0566697273744001480150017001
278	days_by_swap	100	opened	2026-12-31 06:23:48.448562+00	ana	overtaken	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a096f76657274616b656e4001
279	days_by_swap	100	passed	2026-12-31 06:23:48.536171+00	ana	overtaken	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a096f76657274616b656e400148015001
280	days_by_swap	101	opened	2026-12-31 06:23:48.553327+00	ana	first-again	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0b66697273742d616761696e4001
281	days_by_swap	101	passed	2026-12-31 06:23:48.613155+00	ana	first-again	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a0b66697273742d616761696e400148015001
282	days_by_swap	101	published	2026-12-31 06:23:48.699813+00	ana	first-again	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a0b66697273742d616761696e4001480150017002
283	days_by_swap	102	opened	2026-12-31 06:23:48.719082+00	ana	second	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067365636f6e644001
284	days_by_swap	102	passed	2026-12-31 06:23:48.783698+00	ana	second	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a067365636f6e64400148015001
285	days_by_swap	102	published	2026-12-31 06:23:48.877314+00	ana	second	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a067365636f6e644001480150017003
296	ended	0	dropped	2026-12-31 06:23:49.308671+00	ana		0	2	0	{}	{}		the dataset has ended	\\x18022a03616e614802
297	renamed	0	applied	2026-12-31 06:23:49.357278+00	ana		0	2	0	{}	{}		contract version 2\nadded key renamed_from: former_name	\\x18012a03616e6148026a22080112036b6579220c72656e616d65645f66726f6d320b666f726d65725f6e616d65
51	replace_with_trigger	17	passed	2026-12-31 06:23:38.450123+00	ana	oldest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066f6c64657374400148015001
52	replace_with_trigger	17	published	2026-12-31 06:23:38.49115+00	ana	oldest	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066f6c646573744001480150017001
53	replace_with_trigger	18	opened	2026-12-31 06:23:38.505556+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
54	replace_with_trigger	18	passed	2026-12-31 06:23:38.583022+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
55	replace_with_trigger	18	published	2026-12-31 06:23:38.624534+00	ana	older	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056f6c6465724001480150017002
56	replace_with_trigger	19	opened	2026-12-31 06:23:38.652722+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
57	replace_with_trigger	19	passed	2026-12-31 06:23:38.742093+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
58	replace_with_trigger	19	published	2026-12-31 06:23:38.784352+00	ana	latest	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a066c61746573744001480150017003
59	replace_with_trigger	20	opened	2026-12-31 06:23:38.815268+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
60	replace_with_trigger	20	passed	2026-12-31 06:23:38.901783+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
61	replace_partitions	0	applied	2026-12-31 06:23:38.996799+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
62	replace_partitions	21	opened	2026-12-31 06:23:39.028902+00	ana	oldest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066f6c646573744001
68	replace_partitions	23	opened	2026-12-31 06:23:39.436817+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
69	replace_partitions	23	passed	2026-12-31 06:23:39.548192+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
70	replace_partitions	23	published	2026-12-31 06:23:39.593837+00	ana	latest	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a066c61746573744001480150017003
71	replace_partitions	24	opened	2026-12-31 06:23:39.616184+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
72	replace_partitions	24	passed	2026-12-31 06:23:39.713414+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
83	swap_by_hash	28	opened	2026-12-31 06:23:40.587623+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
84	swap_by_hash	28	passed	2026-12-31 06:23:40.6991+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
85	swap_by_authorship	0	applied	2026-12-31 06:23:40.783925+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
86	swap_by_authorship	29	opened	2026-12-31 06:23:40.804096+00	ana	oldest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066f6c646573744001
87	swap_by_authorship	29	passed	2026-12-31 06:23:40.923552+00	ana	oldest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066f6c64657374400148015001
88	swap_by_authorship	29	published	2026-12-31 06:23:41.070981+00	ana	oldest	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066f6c646573744001480150017001
89	swap_by_authorship	30	opened	2026-12-31 06:23:41.098237+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
90	swap_by_authorship	30	passed	2026-12-31 06:23:41.21239+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
91	swap_by_authorship	30	published	2026-12-31 06:23:41.301287+00	ana	older	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056f6c6465724001480150017002
92	swap_by_authorship	31	opened	2026-12-31 06:23:41.329741+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
93	swap_by_authorship	31	passed	2026-12-31 06:23:41.45453+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
94	swap_by_authorship	31	published	2026-12-31 06:23:41.554561+00	ana	latest	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a066c61746573744001480150017003
95	swap_by_authorship	32	opened	2026-12-31 06:23:41.574409+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
96	swap_by_authorship	32	passed	2026-12-31 06:23:41.701552+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
97	orders	0	applied	2026-12-31 06:23:41.779446+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
98	orders	0	applied	2026-12-31 06:23:41.824794+00	ana		0	2	0	{}	{}		contract version 2\nadded key expect_every: 24h\nadded key rollback_depth: 5\nadded check t.range_amount: {range: {column: amount, min: 0}}\nadded check t.length_region: {on_fail: warn, length: {column: region, max: 5}}	\\x18012a03616e6148026a1a080112036b6579220c6578706563745f657665727932033234686a1a080112036b6579220e726f6c6c6261636b5f64657074683201356a3d08011205636865636b1a0174220c72616e67655f616d6f756e7432217b72616e67653a207b636f6c756d6e3a20616d6f756e742c206d696e3a20307d7d6a4e08011205636865636b1a0174220d6c656e6774685f726567696f6e32317b6f6e5f6661696c3a207761726e2c206c656e6774683a207b636f6c756d6e3a20726567696f6e2c206d61783a20357d7d
99	orders	33	opened	2026-12-31 06:23:41.845962+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
100	orders	33	passed	2026-12-31 06:23:41.910191+00	ana	published	1	2	1	{}	{}		audit 1, by contract version 2	\\x18042a03616e613a097075626c6973686564400148025001
101	orders	33	published	2026-12-31 06:23:41.938361+00	ana	published	1	2	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480250017001
102	orders	34	opened	2026-12-31 06:23:41.954933+00	ana	overridden	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0a6f76657272696464656e4001
103	orders	34	rejected	2026-12-31 06:23:41.995978+00	ana	overridden	1	2	1	{t.range_amount}	{}		audit 1, by contract version 2, failed t.range_amount	\\x18052a03616e613a0a6f76657272696464656e4001480250015a110a0174120c72616e67655f616d6f756e74
104	orders	34	overridden	2026-12-31 06:23:42.034291+00	ana	overridden	1	2	1	{t.range_amount}	{}	a refund	waived t.range_amount in audit 1: a refund	\\x18062a03616e613a0a6f76657272696464656e4001480250015a110a0174120c72616e67655f616d6f756e7462086120726566756e647002
105	orders	34	published	2026-12-31 06:23:42.034487+00	ana	overridden	1	2	1	{t.range_amount}	{}	a refund	generation 2, on audit 1, by override	\\x18072a03616e613a0a6f76657272696464656e4001480250015a110a0174120c72616e67655f616d6f756e7462086120726566756e647002
106	orders	35	opened	2026-12-31 06:23:42.046634+00	ana	rolled-back	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0b726f6c6c65642d6261636b4001
107	orders	35	passed	2026-12-31 06:23:42.085298+00	ana	rolled-back	1	2	1	{}	{}		audit 1, by contract version 2	\\x18042a03616e613a0b726f6c6c65642d6261636b400148025001
63	replace_partitions	21	passed	2026-12-31 06:23:39.172198+00	ana	oldest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066f6c64657374400148015001
64	replace_partitions	21	published	2026-12-31 06:23:39.220928+00	ana	oldest	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066f6c646573744001480150017001
65	replace_partitions	22	opened	2026-12-31 06:23:39.248653+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
66	replace_partitions	22	passed	2026-12-31 06:23:39.356054+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
67	replace_partitions	22	published	2026-12-31 06:23:39.409387+00	ana	older	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056f6c6465724001480150017002
73	swap_by_hash	0	applied	2026-12-31 06:23:39.807239+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
74	swap_by_hash	25	opened	2026-12-31 06:23:39.826082+00	ana	oldest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066f6c646573744001
75	swap_by_hash	25	passed	2026-12-31 06:23:39.935616+00	ana	oldest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066f6c64657374400148015001
76	swap_by_hash	25	published	2026-12-31 06:23:40.059417+00	ana	oldest	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a066f6c646573744001480150017001
77	swap_by_hash	26	opened	2026-12-31 06:23:40.084158+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
78	swap_by_hash	26	passed	2026-12-31 06:23:40.219606+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
79	swap_by_hash	26	published	2026-12-31 06:23:40.326766+00	ana	older	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056f6c6465724001480150017002
80	swap_by_hash	27	opened	2026-12-31 06:23:40.349853+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
81	swap_by_hash	27	passed	2026-12-31 06:23:40.446157+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
82	swap_by_hash	27	published	2026-12-31 06:23:40.5486+00	ana	latest	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a066c61746573744001480150017003
131	orders	47	opened	2026-12-31 06:23:42.864801+00	ana	refused-by-the-table	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a14726566757365642d62792d7468652d7461626c654001
132	orders	47	rejected	2026-12-31 06:23:42.907468+00	ana	refused-by-the-table	1	2	1	{t.constraints}	{}		audit 1, by contract version 2, failed t.constraints	\\x18052a03616e613a14726566757365642d62792d7468652d7461626c654001480250015a100a0174120b636f6e73747261696e7473
133	visits	0	applied	2026-12-31 06:23:42.968428+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
134	visits	48	opened	2026-12-31 06:23:42.98398+00	ana	day-1	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056461792d314001
135	visits	48	passed	2026-12-31 06:23:43.036579+00	ana	day-1	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056461792d31400148015001
136	visits	48	published	2026-12-31 06:23:43.063627+00	ana	day-1	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a056461792d314001480150017001
137	visits	49	opened	2026-12-31 06:23:43.078261+00	ana	day-2	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056461792d324001
138	visits	49	passed	2026-12-31 06:23:43.122684+00	ana	day-2	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056461792d32400148015001
139	visits	49	published	2026-12-31 06:23:43.155684+00	ana	day-2	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a056461792d324001480150017002
140	visits	50	opened	2026-12-31 06:23:43.171682+00	ana	day-3	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056461792d334001
141	visits	50	passed	2026-12-31 06:23:43.216194+00	ana	day-3	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056461792d33400148015001
142	visits	50	published	2026-12-31 06:23:43.249809+00	ana	day-3	1	1	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a056461792d334001480150017003
143	visits	51	opened	2026-12-31 06:23:43.266977+00	ana	day-4	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056461792d344001
144	visits	51	passed	2026-12-31 06:23:43.319667+00	ana	day-4	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056461792d34400148015001
145	visits	51	published	2026-12-31 06:23:43.338601+00	ana	day-4	1	1	1	{}	{}		generation 4, on audit 1	\\x18072a03616e613a056461792d344001480150017004
174	payments	62	opened	2026-12-31 06:23:44.503717+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
175	payments	62	passed	2026-12-31 06:23:44.546893+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
176	payments	63	opened	2026-12-31 06:23:44.558018+00	ana	overlapping	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0b6f7665726c617070696e674001
177	payments	63	passed	2026-12-31 06:23:44.619514+00	ana	overlapping	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a0b6f7665726c617070696e67400148015001
178	payments	64	opened	2026-12-31 06:23:44.636171+00	ana	rejected	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0872656a65637465644001
179	payments	64	rejected	2026-12-31 06:23:44.708387+00	ana	rejected	1	1	1	{t.not_null_id}	{}		audit 1, by contract version 1, failed t.not_null_id	\\x18052a03616e613a0872656a65637465644001480150015a100a0174120b6e6f745f6e756c6c5f6964
180	payments	65	opened	2026-12-31 06:23:44.722388+00	ana	staging	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0773746167696e674001
181	shop	0	applied	2026-12-31 06:23:44.826395+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
182	shop	66	opened	2026-12-31 06:23:44.844759+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
183	shop	66	passed	2026-12-31 06:23:44.948961+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
184	shop	66	published	2026-12-31 06:23:44.987826+00	ana	older	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a056f6c6465724001480150017001
185	shop	67	opened	2026-12-31 06:23:45.001982+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
186	shop	67	passed	2026-12-31 06:23:45.081004+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
187	shop	67	published	2026-12-31 06:23:45.115491+00	ana	latest	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a066c61746573744001480150017002
188	shop	68	opened	2026-12-31 06:23:45.12995+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
189	shop	68	passed	2026-12-31 06:23:45.224151+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
108	orders	35	published	2026-12-31 06:23:42.104365+00	ana	rolled-back	1	2	1	{}	{}		generation 3, on audit 1	\\x18072a03616e613a0b726f6c6c65642d6261636b4001480250017003
109	orders	35	rolled_back	2026-12-31 06:23:42.130674+00	ana	rolled-back	1	0	0	{}	{}		generation 4	\\x18082a03616e613a0b726f6c6c65642d6261636b40017004
110	orders	36	opened	2026-12-31 06:23:42.143185+00	ana	discarded	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a096469736361726465644001
111	orders	36	passed	2026-12-31 06:23:42.173395+00	ana	discarded	1	2	1	{}	{}		audit 1, by contract version 2	\\x18042a03616e613a09646973636172646564400148025001
112	orders	36	discarded	2026-12-31 06:23:42.190569+00	ana	discarded	1	0	0	{}	{}		its rows are dropped	\\x18092a03616e613a096469736361726465644001
113	orders	37	opened	2026-12-31 06:23:42.218949+00	ana	retried	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a07726574726965644001
114	orders	37	rejected	2026-12-31 06:23:42.269378+00	ana	retried	1	2	1	{t.range_amount}	{}		audit 1, by contract version 2, failed t.range_amount	\\x18052a03616e613a07726574726965644001480250015a110a0174120c72616e67655f616d6f756e74
115	orders	38	opened	2026-12-31 06:23:42.287807+00	ana	retried	2	0	0	{}	{}		attempt 2	\\x18032a03616e613a07726574726965644002
116	orders	38	passed	2026-12-31 06:23:42.34121+00	ana	retried	2	2	1	{}	{}		audit 1, by contract version 2	\\x18042a03616e613a0772657472696564400248025001
117	orders	38	published	2026-12-31 06:23:42.365326+00	ana	retried	2	2	1	{}	{}		generation 5, on audit 1	\\x18072a03616e613a07726574726965644002480250017005
118	orders	39	opened	2026-12-31 06:23:42.378765+00	ana	staging	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0773746167696e674001
119	orders	40	opened	2026-12-31 06:23:42.423604+00	ana	open-part	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a096f70656e2d706172744001
120	orders	41	opened	2026-12-31 06:23:42.523851+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
121	orders	41	passed	2026-12-31 06:23:42.597849+00	ana	passed	1	2	1	{}	{}		audit 1, by contract version 2	\\x18042a03616e613a06706173736564400148025001
122	orders	42	opened	2026-12-31 06:23:42.614885+00	ana	passed-with-the-same-key	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a187061737365642d776974682d7468652d73616d652d6b65794001
123	orders	42	passed	2026-12-31 06:23:42.66341+00	ana	passed-with-the-same-key	1	2	1	{}	{}		audit 1, by contract version 2	\\x18042a03616e613a187061737365642d776974682d7468652d73616d652d6b6579400148025001
124	orders	43	opened	2026-12-31 06:23:42.680416+00	ana	rejected	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0872656a65637465644001
125	orders	43	rejected	2026-12-31 06:23:42.722482+00	ana	rejected	1	2	1	{t.range_amount}	{}		audit 1, by contract version 2, failed t.range_amount	\\x18052a03616e613a0872656a65637465644001480250015a110a0174120c72616e67655f616d6f756e74
126	orders	44	opened	2026-12-31 06:23:42.735647+00	ana	refused-part	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0c726566757365642d706172744001
127	orders	44	rejected	2026-12-31 06:23:42.753413+00	ana	refused-part	1	2	1	{t.input}	{}		audit 1, by contract version 2, failed t.input	\\x18052a03616e613a0c726566757365642d706172744001480250015a0a0a01741205696e707574
128	orders	45	opened	2026-12-31 06:23:42.776523+00	ana	retrying	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a087265747279696e674001
129	orders	45	rejected	2026-12-31 06:23:42.795789+00	ana	retrying	1	2	1	{t.input}	{}		audit 1, by contract version 2, failed t.input	\\x18052a03616e613a087265747279696e674001480250015a0a0a01741205696e707574
130	orders	46	opened	2026-12-31 06:23:42.821199+00	ana	retrying	2	0	0	{}	{}		attempt 2	\\x18032a03616e613a087265747279696e674002
146	visits	52	opened	2026-12-31 06:23:43.369739+00	ana	baseline	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a08626173656c696e654001
147	visits	52	rejected	2026-12-31 06:23:43.42405+00	ana	baseline	1	1	1	{t.whole,t.filtered,t.grouped}	{}		audit 1, by contract version 1, failed t.whole, t.filtered, t.grouped	\\x18052a03616e613a08626173656c696e654001480150015a0a0a0174120577686f6c655a0d0a0174120866696c74657265645a0c0a0174120767726f75706564
148	visits	52	overridden	2026-12-31 06:23:43.454142+00	ana	baseline	1	1	1	{t.whole,t.filtered,t.grouped}	{}	a new source	waived t.whole, t.filtered, t.grouped in audit 1, and reset the baseline: a new source	\\x18062a03616e613a08626173656c696e654001480150015a0a0a0174120577686f6c655a0d0a0174120866696c74657265645a0c0a0174120767726f75706564620c61206e657720736f757263657005
149	visits	52	published	2026-12-31 06:23:43.454242+00	ana	baseline	1	1	1	{t.whole,t.filtered,t.grouped}	{}	a new source	generation 5, on audit 1, by override	\\x18072a03616e613a08626173656c696e654001480150015a0a0a0174120577686f6c655a0d0a0174120866696c74657265645a0c0a0174120767726f75706564620c61206e657720736f757263657005
150	visits	53	opened	2026-12-31 06:23:43.469034+00	ana	day-6	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056461792d364001
151	visits	53	passed	2026-12-31 06:23:43.510097+00	ana	day-6	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056461792d36400148015001
152	visits	53	published	2026-12-31 06:23:43.549903+00	ana	day-6	1	1	1	{}	{}		generation 6, on audit 1	\\x18072a03616e613a056461792d364001480150017006
153	visits	54	opened	2026-12-31 06:23:43.567383+00	ana	day-7	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056461792d374001
154	visits	54	passed	2026-12-31 06:23:43.623962+00	ana	day-7	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056461792d37400148015001
155	visits	54	published	2026-12-31 06:23:43.644731+00	ana	day-7	1	1	1	{}	{}		generation 7, on audit 1	\\x18072a03616e613a056461792d374001480150017007
156	visits	55	opened	2026-12-31 06:23:43.661149+00	ana	rejected	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0872656a65637465644001
157	visits	55	rejected	2026-12-31 06:23:43.715312+00	ana	rejected	1	1	1	{t.grouped}	{}		audit 1, by contract version 1, failed t.grouped	\\x18052a03616e613a0872656a65637465644001480150015a0c0a0174120767726f75706564
158	visits	56	opened	2026-12-31 06:23:43.734446+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
159	visits	56	passed	2026-12-31 06:23:43.784524+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
160	regions	0	applied	2026-12-31 06:23:43.875509+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
161	regions	57	opened	2026-12-31 06:23:43.896158+00	ana	overtaken	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a096f76657274616b656e4001
162	regions	57	passed	2026-12-31 06:23:43.964253+00	ana	overtaken	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a096f76657274616b656e400148015001
163	regions	58	opened	2026-12-31 06:23:43.980951+00	ana	beside	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066265736964654001
164	regions	58	passed	2026-12-31 06:23:44.05102+00	ana	beside	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06626573696465400148015001
165	regions	59	opened	2026-12-31 06:23:44.06777+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
166	regions	59	passed	2026-12-31 06:23:44.134508+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
167	regions	59	published	2026-12-31 06:23:44.174617+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
168	regions	60	opened	2026-12-31 06:23:44.189603+00	ana	rejected	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0872656a65637465644001
169	regions	60	rejected	2026-12-31 06:23:44.253009+00	ana	rejected	1	1	1	{t.row_count,t.null_rate_amount,t.aggregate_sum_id,t.reconcile,t.shrink}	{}		audit 1, by contract version 1, failed t.row_count, t.null_rate_amount, t.aggregate_sum_id, t.reconcile, t.shrink	\\x18052a03616e613a0872656a65637465644001480150015a0e0a01741209726f775f636f756e745a150a017412106e756c6c5f726174655f616d6f756e745a150a017412106167677265676174655f73756d5f69645a0e0a017412097265636f6e63696c655a0b0a01741206736872696e6b
170	payments	0	applied	2026-12-31 06:23:44.359686+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
171	payments	61	opened	2026-12-31 06:23:44.37617+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
172	payments	61	passed	2026-12-31 06:23:44.442726+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
173	payments	61	published	2026-12-31 06:23:44.47459+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
190	events	0	applied	2026-12-31 06:23:45.286695+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
191	events	69	opened	2026-12-31 06:23:45.298857+00	ana	signalled	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097369676e616c6c65644001
192	events	69	passed	2026-12-31 06:23:45.332375+00	ana	signalled	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097369676e616c6c6564400148015001
193	events	69	published	2026-12-31 06:23:45.334068+00	ana	signalled	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097369676e616c6c65644001480150017001
194	events	70	opened	2026-12-31 06:23:45.358159+00	ana	held	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0468656c644001
195	events	70	rejected	2026-12-31 06:23:45.384615+00	ana	held	1	1	1	{t.range_id}	{}		audit 1, by contract version 1, failed t.range_id; its rows are served, with no signal	\\x18052a03616e613a0468656c644001480150015a0d0a0174120872616e67655f6964800101
196	events	71	opened	2026-12-31 06:23:45.404625+00	ana	behind	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a06626568696e644001
197	events	71	passed	2026-12-31 06:23:45.448585+00	ana	behind	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06626568696e64400148015001
198	events	71	published	2026-12-31 06:23:45.453124+00	ana	behind	1	1	1	{}	{}		generation 3, on audit 1; an earlier rejected batch holds its signal back	\\x18072a03616e613a06626568696e644001480150017003880101
199	ticks	0	applied	2026-12-31 06:23:45.517795+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
200	ticks	72	opened	2026-12-31 06:23:45.538529+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
201	ticks	72	passed	2026-12-31 06:23:45.570229+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
202	ticks	72	published	2026-12-31 06:23:45.572135+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
203	ticks	73	opened	2026-12-31 06:23:45.590935+00	ana	rejected	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0872656a65637465644001
204	ticks	73	rejected	2026-12-31 06:23:45.612827+00	ana	rejected	1	1	1	{t.range_id}	{}		audit 1, by contract version 1, failed t.range_id	\\x18052a03616e613a0872656a65637465644001480150015a0d0a0174120872616e67655f6964
205	marts	0	applied	2026-12-31 06:23:45.691724+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
206	marts	74	opened	2026-12-31 06:23:45.709158+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
207	marts	75	opened	2026-12-31 06:23:45.735386+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
208	marts	76	opened	2026-12-31 06:23:45.776671+00	ana	staging	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0773746167696e674001
209	marts	77	opened	2026-12-31 06:23:45.810317+00	ana	rejected	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0872656a65637465644001
210	marts	74	passed	2026-12-31 06:23:45.859225+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
211	marts	74	published	2026-12-31 06:23:45.879514+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
212	marts	75	passed	2026-12-31 06:23:45.901775+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
213	marts	77	rejected	2026-12-31 06:23:45.923394+00	ana	rejected	1	1	1	{t.range_id}	{}		audit 1, by contract version 1, failed t.range_id	\\x18052a03616e613a0872656a65637465644001480150015a0d0a0174120872616e67655f6964
214	outdated	0	applied	2026-12-31 06:23:45.971531+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
215	outdated	78	opened	2026-12-31 06:23:45.995583+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
216	outdated	78	passed	2026-12-31 06:23:46.023522+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
217	feed	0	applied	2026-12-31 06:23:46.100862+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
218	feed	79	opened	2026-12-31 06:23:46.126753+00	ana	older	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a056f6c6465724001
219	feed	79	passed	2026-12-31 06:23:46.201376+00	ana	older	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056f6c646572400148015001
220	feed	79	published	2026-12-31 06:23:46.247741+00	ana	older	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a056f6c6465724001480150017001
221	feed	80	opened	2026-12-31 06:23:46.265302+00	ana	latest	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a066c61746573744001
222	feed	80	passed	2026-12-31 06:23:46.351605+00	ana	latest	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a066c6174657374400148015001
223	feed	80	published	2026-12-31 06:23:46.39594+00	ana	latest	1	1	1	{}	{}		generation 2, on audit 1	\\x18072a03616e613a066c61746573744001480150017002
224	feed	81	opened	2026-12-31 06:23:46.415269+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
225	feed	81	passed	2026-12-31 06:23:46.508291+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
250	snapshots	0	applied	2026-12-31 06:23:47.393166+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
251	snapshots	91	opened	2026-12-31 06:23:47.416543+00	ana	tenth	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0574656e74684001
252	snapshots	91	passed	2026-12-31 06:23:47.463695+00	ana	tenth	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a0574656e7468400148015001
253	snapshots	91	published	2026-12-31 06:23:47.490319+00	ana	tenth	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a0574656e74684001480150017001
254	announced	0	applied	2026-12-31 06:23:47.549333+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
255	announced	92	opened	2026-12-31 06:23:47.59217+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
256	announced	92	passed	2026-12-31 06:23:47.636723+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
257	announced	92	published	2026-12-31 06:23:47.659931+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
258	announced	93	opened	2026-12-31 06:23:47.67601+00	ana	rejected	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0872656a65637465644001
259	announced	93	rejected	2026-12-31 06:23:47.719005+00	ana	rejected	1	1	1	{t.range_id}	{}		audit 1, by contract version 1, failed t.range_id	\\x18052a03616e613a0872656a65637465644001480150015a0d0a0174120872616e67655f6964
260	days_by_copy	0	applied	2026-12-31 06:23:47.7758+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
261	days_by_copy	94	opened	2026-12-31 06:23:47.797929+00	ana	first	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0566697273744001
262	days_by_copy	94	passed	2026-12-31 06:23:47.842282+00	ana	first	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a056669727374400148015001
263	days_by_copy	94	published	2026-12-31 06:23:47.874131+00	ana	first	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a0566697273744001480150017001
264	days_by_copy	95	opened	2026-12-31 06:23:47.884474+00	ana	overtaken	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a096f76657274616b656e4001
265	days_by_copy	95	passed	2026-12-31 06:23:47.929219+00	ana	overtaken	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a096f76657274616b656e400148015001
266	days_by_copy	96	opened	2026-12-31 06:23:47.942679+00	ana	first-again	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a0b66697273742d616761696e4001
267	days_by_copy	96	passed	2026-12-31 06:23:47.990982+00	ana	first-again	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a0b66697273742d616761696e400148015001
286	days_by_swap	103	opened	2026-12-31 06:23:48.907917+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
287	days_by_swap	103	passed	2026-12-31 06:23:48.973758+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
292	ended	0	applied	2026-12-31 06:23:49.19129+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
293	ended	105	opened	2026-12-31 06:23:49.213985+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
294	ended	105	passed	2026-12-31 06:23:49.265681+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
295	ended	105	published	2026-12-31 06:23:49.288812+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
288	renamed	0	applied	2026-12-31 06:23:49.05582+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
289	renamed	104	opened	2026-12-31 06:23:49.075153+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
290	renamed	104	passed	2026-12-31 06:23:49.105379+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
291	renamed	104	published	2026-12-31 06:23:49.133204+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
298	expiring	0	applied	2026-12-31 06:23:54.422038+00	ana		0	1	0	{}	{}		contract version 1	\\x18012a03616e614801
299	expiring	106	opened	2026-12-31 06:23:54.441333+00	ana	published	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a097075626c69736865644001
300	expiring	106	passed	2026-12-31 06:23:54.497971+00	ana	published	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a097075626c6973686564400148015001
301	expiring	106	published	2026-12-31 06:23:54.521305+00	ana	published	1	1	1	{}	{}		generation 1, on audit 1	\\x18072a03616e613a097075626c69736865644001480150017001
302	expiring	107	opened	2026-12-31 06:23:54.53284+00	ana	passed	1	0	0	{}	{}		attempt 1	\\x18032a03616e613a067061737365644001
303	expiring	107	passed	2026-12-31 06:23:54.588322+00	ana	passed	1	1	1	{}	{}		audit 1, by contract version 1	\\x18042a03616e613a06706173736564400148015001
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
1	2026-12-31 06:23:35.091179+00
2	2026-12-31 06:23:35.091179+00
3	2026-12-31 06:23:35.091179+00
\.


--
-- Data for Name: parts; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.parts (batch, table_name, name, record) FROM stdin;
1	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
1	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
2	t	half-0	\\x0ad7010a0174120668616c662d301802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124062663535653964383864343836613966653530343435656461393464386463613861626536306263666130396237343736646466636265363138393065323762
2	t	half-1	\\x0ad7010a0174120668616c662d311802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124061393465306536636431363861653866363034373431626635336565376465653633313434666631353364336565663736636536643137633631323930666539
3	t	half-0	\\x0ad7010a0174120668616c662d301802200338e20342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124066353465356234363630363832653039336431363837666631636430373932643235663435356436306565623465636662323435336339623166396437386135
3	t	half-1	\\x0ad7010a0174120668616c662d311802200338d30742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033313338396435396664346564643232383961363463396136653832333361373566393862643965663838346633303636356261656463393036363632326361
4	t	half-0	\\x0ad7010a0174120668616c662d301802200338e30742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033363064663735376262636266353565636465396464653830333261373138623039356534383735656330623634366234323661323063396364663566356536
4	t	half-1	\\x0ad7010a0174120668616c662d311802200338e40342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033623633646539383936383834366231393865656261363562393762326635656237633334343661346438306164633266373236343033363432663634663038
5	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
5	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
6	t	half-0	\\x0ad7010a0174120668616c662d301802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124062663535653964383864343836613966653530343435656461393464386463613861626536306263666130396237343736646466636265363138393065323762
6	t	half-1	\\x0ad7010a0174120668616c662d311802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124061393465306536636431363861653866363034373431626635336565376465653633313434666631353364336565663736636536643137633631323930666539
7	t	half-0	\\x0ad7010a0174120668616c662d301802200338e20342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124066353465356234363630363832653039336431363837666631636430373932643235663435356436306565623465636662323435336339623166396437386135
7	t	half-1	\\x0ad7010a0174120668616c662d311802200338d30742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033313338396435396664346564643232383961363463396136653832333361373566393862643965663838346633303636356261656463393036363632326361
8	t	half-0	\\x0ad7010a0174120668616c662d301802200338e30742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033363064663735376262636266353565636465396464653830333261373138623039356534383735656330623634366234323661323063396364663566356536
8	t	half-1	\\x0ad7010a0174120668616c662d311802200338e40342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124033623633646539383936383834366231393865656261363562393762326635656237633334343661346438306164633266373236343033363432663634663038
9	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
9	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
10	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124064643438313766623931326561376531336139363132323834316464393235393731656435616332613938303837363834656466663730313765613564393263
10	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
11	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063316435643366623463383933633263306136343435396364386163393464353963303537393534663332386531333336363930343464333431636232613036
11	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
12	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373764373239313062636138346630666235346639643436666430376563626330333233633838333436336136303534623439333636623033376135656636
38	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124064386431396334633930323632353039323764393265613463386566316537363432333836613232376531323662363965393565663537656165653864363233
12	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
13	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
13	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
14	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124064643438313766623931326561376531336139363132323834316464393235393731656435616332613938303837363834656466663730313765613564393263
14	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
15	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063316435643366623463383933633263306136343435396364386163393464353963303537393534663332386531333336363930343464333431636232613036
15	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
16	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373764373239313062636138346630666235346639643436666430376563626330333233633838333436336136303534623439333636623033376135656636
16	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
17	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
17	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
21	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
22	t	half-0	\\x0ad7010a0174120668616c662d301802200238840442026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124066353866333338633934643532393364623339323761323766646537356462353066353035653635623030393635353937316265353730393930636534316332
22	t	half-1	\\x0ad7010a0174120668616c662d311802200238a00342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124036333862306438643035666631306539373333663063626565316663363862623838336134623662353863653937393734663634353838373336306435663933
25	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e6112403539353734356236613362646531326638636665336361373737356264626237623036333130613964653264613965626335616162656361393262613864393820cf8801
25	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
26	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e6112406464343831376662393132656137653133613936313232383431646439323539373165643561633261393830383736383465646666373031376561356439326320e58801
26	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
27	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e6112406331643564336662346338393363326330613634343539636438616339346435396330353739353466333238653133333636393034346433343163623261303620fb8801
27	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
47	t	1	\\x0a250a017412013118022001381e420269644206726567696f6e4206616d6f756e746203616e61124031666433343762663662333264363761616234376165356335303664653432363232383237626230326535623732376566643937363137366563643033366235
48	t	1	\\x0a2b0a01741201311802201e38e6054206726567696f6e4206736561736f6e42077365636f6e64736203616e61124038373039626339613931646462303061343562386163303836343232383066376631393035316437383963326432663964636263386431366663336338663161
49	t	1	\\x0a2b0a01741201311802201e38e6054206726567696f6e4206736561736f6e42077365636f6e64736203616e61124038373039626339613931646462303061343562386163303836343232383066376631393035316437383963326432663964636263386431366663336338663161
50	t	1	\\x0a2b0a01741201311802201e38e6054206726567696f6e4206736561736f6e42077365636f6e64736203616e61124038373039626339613931646462303061343562386163303836343232383066376631393035316437383963326432663964636263386431366663336338663161
51	t	1	\\x0a2b0a01741201311802201e38e6054206726567696f6e4206736561736f6e42077365636f6e64736203616e61124038373039626339613931646462303061343562386163303836343232383066376631393035316437383963326432663964636263386431366663336338663161
62	t	1	\\x0a1c0a017412013118022004381d42026964420563656e74736203616e61124064643737643534333638303935323037346534383035336463333263393632303163303838343764303864396564376663636464613033336530306362356436
63	t	1	\\x0a1c0a017412013118022002381542026964420563656e74736203616e61124035383531613831643166353831623635326364663534656339643337613132366131646230316131396563653436663261323932333437616433336262613065
64	t	1	\\x0a1c0a017412013118022001380c42026964420563656e74736203616e61124061666236386539343936383139626265373765616364383431323931303233313337663339396132373863356162613232616266353336316136353266623932
18	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124064643438313766623931326561376531336139363132323834316464393235393731656435616332613938303837363834656466663730313765613564393263
18	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
19	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063316435643366623463383933633263306136343435396364386163393464353963303537393534663332386531333336363930343464333431636232613036
19	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
20	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373764373239313062636138346630666235346639643436666430376563626330333233633838333436336136303534623439333636623033376135656636
20	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
21	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124035393537343562366133626465313266386366653363613737373562646262376230363331306139646532646139656263356161626563613932626138643938
23	t	half-0	\\x0ad7010a0174120668616c662d301802200238a10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039623063366664323137336531333432363663326637383533633662653534643036623563313131393631623561356634653964383336306264383163633237
23	t	half-1	\\x0ad7010a0174120668616c662d3118022002388c0542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124036343839653339363036383061653261343263373134633763646566373834643965646465373736363437653734626463373734343838623761633564363931
24	t	half-0	\\x0ad7010a0174120668616c662d301802200238a40442026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124037663139613537656436393662623961303532666430643235363861343061336437366363333864313766343633643066326565623435636133346539373636
24	t	half-1	\\x0ad7010a0174120668616c662d311802200238890542026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039303939333761613365646134306562376532636262306566333130613663653561313131386439383162616436336466303364333439326437663839306639
28	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e6112403937376437323931306263613834663066623534663964343666643037656362633033323363383833343633613630353462343933363662303337613565663620918901
28	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
29	t	half-0	\\x0ad7010a0174120668616c662d301802200338e10342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e6112403539353734356236613362646531326638636665336361373737356264626237623036333130613964653264613965626335616162656361393262613864393820bb8901
29	t	half-1	\\x0ad7010a0174120668616c662d311802200338e00742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039373030636436633130633961663733613835346436396630336236396438643835383735326638323938373666626330636164646565376433386533356335
30	t	half-0	\\x0ad7010a0174120668616c662d301802200338ce0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e6112406464343831376662393132656137653133613936313232383431646439323539373165643561633261393830383736383465646666373031376561356439326320d18901
30	t	half-1	\\x0ad7010a0174120668616c662d311802200338d60342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124063643662643532396366383261656138396433653134653733656465613432323164383132343932346636313963383530396434623937356534363536356335
31	t	half-0	\\x0ad7010a0174120668616c662d301802200338e50342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e6112406331643564336662346338393363326330613634343539636438616339346435396330353739353466333238653133333636393034346433343163623261303620e78901
31	t	half-1	\\x0ad7010a0174120668616c662d311802200338c80742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124039313430633566373932393537616635333662653639626662633163653733383639356134333232326635396261353861396437326266343431323838363139
32	t	half-0	\\x0ad7010a0174120668616c662d301802200338db0742026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e6112403937376437323931306263613834663066623534663964343666643037656362633033323363383833343633613630353462343933363662303337613565663620fd8901
32	t	half-1	\\x0ad7010a0174120668616c662d311802200338ec0342026964420573686172644205726f756e644205736d616c6c4206616d6f756e74420565786163744205726174696f4205726f7567684204666c616742046e6f74654206736f7274656442067061646465644204636f646542046d6f6f6442036461794207696e7374616e74420477616c6c4205636c6f636b42047370616e42037569644204626c6f624203646f6342037261774204746167734206636f756e74734207616464726573734205736c6f7473420570726963654205706c6163656203616e61124030333665363337316531396261343863386433393039333435353965313738346665343134666136303561313561633063303434336132633336393164333931
33	t	1	\\x0a270a0174120131180220042801383a420269644206726567696f6e4206616d6f756e746203616e61124037623465316537313938656665383233666631663138643335613833383137333837303435333934343061653061393735633765313666653831666436636362
34	t	1	\\x0a250a017412013118022001381d420269644206726567696f6e4206616d6f756e746203616e61124061333831303039356661643063376136316133333764376464633863616562643033323332313130333362646562396261303236383066383633623736363261
35	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124035386539306130656263343762623335356330346338613033383831666436323031643265646235623834643330623762636362393232376565633231333161
36	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124039663837633632316564393639633466356138313437646432373332356331323534623062663665356531363938373933326434326564313361313035323234
37	t	1	\\x0a250a017412013118022001381d420269644206726567696f6e4206616d6f756e746203616e61124037333630346463323133626434666266343837323664613338356636316336396432323562633832356637323734343061343565366564383439393839386361
39	t	a	\\x0a2e0a01741201611802200228013829420269644206726567696f6e4206616d6f756e745a05612e6373766203616e61124030663433343332646331353131323831346138316139333364343765616365313838336463343935383666366636663533663838646631386333356235613934
40	t	a	\\x0a250a017412016118022001381c420269644206726567696f6e4206616d6f756e746203616e61124035333438623633376362646634383634326432363561313734386230343131656431383161623863623365313931356362333964666338346330333061343638
40	t	b	\\x0a0d0a017412016218016203616e61
41	t	1	\\x0a270a0174120131180220032801382f420269644206726567696f6e4206616d6f756e746203616e61124061333934343964356266376432373862333638303231393466326330323063326361326237636130376161623736653335373362343731306436623161313031
42	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124035626333303530313363326539343835353235653863663639653136643963376566393961363263353863353165356532653932386235356337386431656132
43	t	1	\\x0a250a017412013118022002382b420269644206726567696f6e4206616d6f756e746203616e61124064313534336639386636333631303463646337316237393466366339393665346539326233636435383864663837336165333932633762656534653530313038
44	t	1	\\x0a87020a01741201311803381052f5016c696e6520313a207468652068656164657220646f6573206e6f742066697420746865207461626c653a206d697373696e6720636f6c756d6e732022726567696f6e222c2022616d6f756e74222028737570706c792c206f72206d61726b206173206f7074696f6e616c20696e2074686520636f6e7472616374293b20756e6b6e6f776e20636f6c756d6e20224c656d7572696122202861646420746f2074686520636f6e74726163742c206c69737420696e206120636f6c756d6e2773206066726f6d602c206f722073657420666f726d61742e65787472615f636f6c756d6e7320746f207761726e206f722069676e6f7265296203616e61124037356666346530363836323636336566616537316239366231313163353261333131386262353732636432643430353334393032633934313735376432333838
45	t	1	\\x0a87020a01741201311803381052f5016c696e6520313a207468652068656164657220646f6573206e6f742066697420746865207461626c653a206d697373696e6720636f6c756d6e732022726567696f6e222c2022616d6f756e74222028737570706c792c206f72206d61726b206173206f7074696f6e616c20696e2074686520636f6e7472616374293b20756e6b6e6f776e20636f6c756d6e20224c656d7572696122202861646420746f2074686520636f6e74726163742c206c69737420696e206120636f6c756d6e2773206066726f6d602c206f722073657420666f726d61742e65787472615f636f6c756d6e7320746f207761726e206f722069676e6f7265296203616e61124037356666346530363836323636336566616537316239366231313163353261333131386262353732636432643430353334393032633934313735376432333838
46	t	1	\\x0a250a017412013118022001381c420269644206726567696f6e4206616d6f756e746203616e61124065356539653430336461396363326134333139666463663564326130626563323135663862323862386565393732616561303432626566306432343339353932
52	t	1	\\x0a2b0a01741201311802200c38d2024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124064323363653765646531343361313730646262393362363761623039653832623435626662373731616166653232333335633639306135353032306532633732
53	t	1	\\x0a2b0a01741201311802200c38d2024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124064323363653765646531343361313730646262393362363761623039653832623435626662373731616166653232333335633639306135353032306532633732
54	t	1	\\x0a2b0a01741201311802200c38d2024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124064323363653765646531343361313730646262393362363761623039653832623435626662373731616166653232333335633639306135353032306532633732
55	t	1	\\x0a2b0a01741201311802200b38ba024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124066396464366337353534303461313861396163633862396662313966646331373433373438323866343031666636623563306231346464363533373337613864
56	t	1	\\x0a2b0a01741201311802200c38d2024206726567696f6e4206736561736f6e42077365636f6e64736203616e61124064323363653765646531343361313730646262393362363761623039653832623435626662373731616166653232333335633639306135353032306532633732
57	t	1	\\x0a250a017412013118022002382b420269644206726567696f6e4206616d6f756e746203616e61124064353030663861643535663566633364373039333631613064396234303939613761393662646561353065643432333333353066633866623038623835303630
58	t	1	\\x0a250a0174120131180220023829420269644206726567696f6e4206616d6f756e746203616e61124036323662333431383331336236313335336261323564376439393731653865393138663436656537326263383635343536306463646535336539346534393365
59	t	1	\\x0a250a017412013118022002382b420269644206726567696f6e4206616d6f756e746203616e61124036363165353737303662613137373361643762373230313133383766623039343233366362313437326235643239376231346234633836373333353134313837
60	t	1	\\x0a250a017412013118022001381f420269644206726567696f6e4206616d6f756e746203616e61124035306136313366653263323532643066623035656532303661623261326532333463313135653934313833613539346137353738393337623164373632393962
61	t	1	\\x0a1c0a017412013118022003381742026964420563656e74736203616e61124062656137323062613666303330393835623062336566316362656532663065336562663861343932323737383531646534393265363630653161613134663661
65	t	1	\\x0a1c0a017412013118022001380f42026964420563656e74736203616e61124033353937666236393034666435323731343337373134316136363634623562613736313036393962386566616166323564396565303734633535333431663463
66	parents	1	\\x0a1b0a07706172656e7473120131180220023807420269646203616e6112403164316339316431356163653665323165613566353531653136653731376633323639393262646638303066363639363632383835396265323962393036626620d38c01
66	children	1	\\x0a240a086368696c6472656e12013118022001380f420269644206706172656e746203616e6112403665656165663736376632306663636430363234383435326338386163383331636433313566356338653438666235616330323634376334303438333934633920d78c01
67	parents	1	\\x0a1b0a07706172656e7473120131180220023807420269646203616e6112406335303264343535333061623563313862346438346465343564323339346631646432376437653832376266396439646262306366383530393834656436313420e88c01
67	children	1	\\x0a240a086368696c6472656e12013118022001380f420269644206706172656e746203616e6112406561343565616534343262363239303366373632633731323064353762633932313062383035373361383761613764316337643165613562646436396564313520ec8c01
68	parents	1	\\x0a1b0a07706172656e7473120131180220023807420269646203616e6112403635623135646565373266356366373565326136373339613635353161353262613562333865336139393466643137336264306231333461353034386430336220fd8c01
68	children	1	\\x0a240a086368696c6472656e12013118022001380f420269644206706172656e746203616e6112403232333535363063383261373461373636333332663863633064373638303838633139373135653037353063343165643563306362656361626234666561343620818d01
69	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
70	t	1	\\x0a150a0174120131180220013806420269646203616e61124035643137613961333834653266346631333530646437616264613137626234393437353464626465303931343963633434316238653133313061303462386565
71	t	1	\\x0a150a0174120131180220013805420269646203616e61124064373834376530316232396334313366303939343239636230343962653764383632343036623263343566363132353330333238633735643162373330396538
72	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
73	t	1	\\x0a150a0174120131180220013806420269646203616e61124035643137613961333834653266346631333530646437616264613137626234393437353464626465303931343963633434316238653133313061303462386565
74	t	1	\\x0a2a0a0174120131180220013809420269645a13776170676174655f7772697465725f37342e746203616e61124062623366396534613962646366643436363533393362663532616465396536333563306533653338613138313762316533313438326464323431656261653836
75	t	1	\\x0a2a0a0174120131180220013809420269645a13776170676174655f7772697465725f37352e746203616e61124063613037626534393835343832643066613037306131323332326330373933663931646261666436396366343934343635663238656364653862313463383037
77	t	1	\\x0a2a0a017412013118022001380a420269645a13776170676174655f7772697465725f37372e746203616e61124066333535653133336138666432393134386262313739313734323866653932383035366262303766313966633234303237653036643736383735323235376639
78	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
79	t	1	\\x0a230a017412013118022003382b420269644202617442046e616d6542026f706203616e61124033616564333564313233636234343938643530643562623663643633336536396162643930653364646466333330396363326136323839353065373831373139
80	t	1	\\x0a230a0174120131180220033828420269644202617442046e616d6542026f706203616e61124038316365313031373932383731353532313063363731393231633338653638353662323735633137386464303636333431316463343038383634393665656163
81	t	1	\\x0a230a017412013118022002381e420269644202617442046e616d6542026f706203616e61124061626431303566373739646462326634653762383930636166323333336566663937313939313938343739613436653438653438396432616164356439663366
91	t	1	\\x0a150a0174120131180220013806420269646203616e6112403038343830396131323334306235393839663936643338363239396661623734393633613133613839376133353861653735636639353766643737633562393920fc8e01
92	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
93	t	1	\\x0a150a0174120131180220013806420269646203616e61124033646131396566353665396262623762633536653665363065313862346538363039663631343231623439323461326162353334356138326363303037343463
94	t	1	\\x0a1a0a01741201311802200238214202696442036461796203616e61124035333331383433333334326131323532653032393166346334616236323963623835336638393333376131646235656138653334613135366539303661653734
95	t	1	\\x0a1a0a01741201311802200238214202696442036461796203616e61124035613535343531613331303533663933363865656362666532306532643964633262333736633166343862343235396161633538336535366332636663356535
96	t	1	\\x0a1a0a01741201311802200238214202696442036461796203616e61124036376130616332343838323966353637636265336661393036396562323831613164346238353230373736393237623439303066373230663661626335323832
103	t	1	\\x0a1a0a01741201311802200138144202696442036461796203616e6112403465613838613362323866653631613130396533646233633439356639633036393634623638333537353964613835386132333666336234376635633930633620899001
104	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
105	t	1	\\x0a150a0174120131180220013805420269646203616e61124037636465376662363466643832626431353237313063663233386530313762396162343663303539323438336564633036376261346636633735666163313038
82	t	1	\\x0a230a017412013118022002381e420269644202617442046e616d6542026f706203616e61124037656166303930306530383464616334653566623732623039353639363336613330366432653066356339393565353134353764353665386265393434326131
83	t	1	\\x0a150a0174120131180220023807420269646203616e61124031643163393164313561636536653231656135663535316531366537313766333236393932626466383030663636393636323838353962653239623930366266
84	t	1	\\x0a150a0174120131180220013805420269646203616e61124064373834376530316232396334313366303939343239636230343962653764383632343036623263343566363132353330333238633735643162373330396538
85	t	1	\\x0a150a0174120131180220013805420269646203616e61124036623334633437366231376231336265376234353730626135336164303961626431363865306336336335353937376262386231316438386332326637613963
86	t	1	\\x0a150a0174120131180220013805420269646203616e61124064373834376530316232396334313366303939343239636230343962653764383632343036623263343566363132353330333238633735643162373330396538
87	t	1	\\x0a1c0a017412013118022001380e420269644205636f756e746203616e61124031303038316663346635666635333864336531666161363230643837336639373436316265626661316633643565623434316330303037623161613663663163
88	t	1	\\x0a1c0a017412013118022001380f420269644205636f756e746203616e61124034343566393938643237626565626139303561313836386662313539666436313934396561613933643866626564663038633763313533356666323535613765
89	t	1	\\x0a1c0a017412013118022001380e420269644205636f756e746203616e61124065343365383466393561313534353739646163646664356633323463666237306131623631336365303735623134383031346539633330663565303835626363
90	t	1	\\x0a1c0a0174120131180220023813420269644205636f756e746203616e61124065613738643031323034356233663865323265313839303233366337376664373337336431353435363036326462623037666262646537663261666138343261
97	t	1	\\x0a1a0a01741201311802200138144202696442036461796203616e61124066323739303137313838643864616235336639313763353333353166313438363838303366623133396537623638623432613135393232316433366331366539
98	t	1	\\x0a1a0a01741201311802200138144202696442036461796203616e61124034656138386133623238666536316131303965336462336334393566396330363936346236383335373539646138353861323336663362343766356339306336
99	t	1	\\x0a1a0a01741201311802200238214202696442036461796203616e6112403533333138343333333432613132353265303239316634633461623632396362383533663839333337613164623565613865333461313536653930366165373420de8f01
100	t	1	\\x0a1a0a01741201311802200238214202696442036461796203616e6112403561353534353161333130353366393336386565636266653230653264396463326233373663316634386234323539616163353833653536633263666335653520e98f01
101	t	1	\\x0a1a0a01741201311802200238214202696442036461796203616e6112403637613061633234383832396635363763626533666139303639656232383161316434623835323037373639323762343930306637323066366162633532383220f38f01
102	t	1	\\x0a1a0a01741201311802200138144202696442036461796203616e6112406632373930313731383864386461623533663931376335333335316631343836383830336662313339653762363862343261313539323231643336633136653920fe8f01
106	t	1	\\x0a250a0174120131180220023820420269644206726567696f6e4206616d6f756e746203616e61124066376238643333343766316635636234386466376137373564653131326536346137363963383835353634613833396431396162633664656130363237353032
107	t	1	\\x0a250a017412013118022001381b420269644206726567696f6e4206616d6f756e746203616e61124062383963623539633666393533633830313062623432333235643562626238346665333334653066623235396338306630636463376135303030626666653037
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
2	append	2	2026-12-31 06:23:35.977234+00	t	f	t	\N	\N	\N	\\x0a3c08021802221a74686520636f6e74726163742061736b7320666f7220636f70792a130a01741208617070656e642e7418012006380030016a03616e6112640a0174120c22617070656e64222e22742218012240643834633463376239376237656435666363363830363166356538646366653862656530376337656561376430343735383264653937323562353837386639352a0d776170676174655f62325f7431
3	append	3	2026-12-31 06:23:36.123753+00	t	f	t	\N	\N	\N	\\x0a3c08031802221a74686520636f6e74726163742061736b7320666f7220636f70792a130a01741208617070656e642e7418012006380030016a03616e6112640a0174120c22617070656e64222e22742218012240643834633463376239376237656435666363363830363166356538646366653862656530376337656561376430343735383264653937323562353837386639352a0d776170676174655f62335f7431
1	append	1	2026-12-31 06:23:35.796615+00	t	f	f	\N	\N	\N	\\x0a3c08011802221a74686520636f6e74726163742061736b7320666f7220636f70792a130a01741208617070656e642e7418012006380030016a03616e6112640a0174120c22617070656e64222e22742218012240643834633463376239376237656435666363363830363166356538646366653862656530376337656561376430343735383264653937323562353837386639352a0d776170676174655f62315f7431
6	append_with_trigger	2	2026-12-31 06:23:36.635712+00	t	f	t	\N	\N	\N	\\x0a4908021802221a74686520636f6e74726163742061736b7320666f7220636f70792a200a01741215617070656e645f776974685f747269676765722e7418012006380030016a03616e6112770a0174121922617070656e645f776974685f74726967676572222e22742218012240616464643861333365613034633566353965356134653332643836633864666562376466656662643136336433373262303262386662396335333062363565312a13776170676174655f62365f74315f6164646564
7	append_with_trigger	3	2026-12-31 06:23:36.80324+00	t	f	t	\N	\N	\N	\\x0a4908031802221a74686520636f6e74726163742061736b7320666f7220636f70792a200a01741215617070656e645f776974685f747269676765722e7418012006380030016a03616e6112770a0174121922617070656e645f776974685f74726967676572222e22742218012240616464643861333365613034633566353965356134653332643836633864666562376466656662643136336433373262303262386662396335333062363565312a13776170676174655f62375f74315f6164646564
5	append_with_trigger	1	2026-12-31 06:23:36.479872+00	t	f	f	\N	\N	\N	\\x0a4908011802221a74686520636f6e74726163742061736b7320666f7220636f70792a200a01741215617070656e645f776974685f747269676765722e7418012006380030016a03616e6112770a0174121922617070656e645f776974685f74726967676572222e22742218012240616464643861333365613034633566353965356134653332643836633864666562376466656662643136336433373262303262386662396335333062363565312a13776170676174655f62355f74315f6164646564
10	upsert	2	2026-12-31 06:23:37.36018+00	f	f	t	\N	\N	\N	\\x0a3e08021802221a74686520636f6e74726163742061736b7320666f7220636f70792a150a017412087570736572742e74180420062804380030016a03616e611287010a0174120c22757073657274222e22742218042240646561623261333130383430373165383532356338383966316663623763393631353763353933303861386465363830306235643866666337396332656664622a14776170676174655f6231305f74315f61646465643216776170676174655f6231305f74315f72656d6f76656442026964
11	upsert	3	2026-12-31 06:23:37.520838+00	f	f	t	\N	\N	\N	\\x0a3e08031802221a74686520636f6e74726163742061736b7320666f7220636f70792a150a017412087570736572742e74180420062804380030016a03616e611287010a0174120c22757073657274222e22742218042240646561623261333130383430373165383532356338383966316663623763393631353763353933303861386465363830306235643866666337396332656664622a14776170676174655f6231315f74315f61646465643216776170676174655f6231315f74315f72656d6f76656442026964
9	upsert	1	2026-12-31 06:23:37.169701+00	f	f	f	\N	\N	\N	\\x0a3c08011802221a74686520636f6e74726163742061736b7320666f7220636f70792a130a017412087570736572742e7418042006380030016a03616e611285010a0174120c22757073657274222e22742218042240646561623261333130383430373165383532356338383966316663623763393631353763353933303861386465363830306235643866666337396332656664622a13776170676174655f62395f74315f61646465643215776170676174655f62395f74315f72656d6f76656442026964
14	replace_by_copy	2	2026-12-31 06:23:37.992854+00	f	f	t	\N	\N	\N	\\x0a4508021802221a74686520636f6e74726163742061736b7320666f7220636f70792a1c0a017412117265706c6163655f62795f636f70792e7418022006380630016a03616e6112a6010a01741215227265706c6163655f62795f636f7079222e22742218022240653665323362376537646637306565366534383638313737333039336638353631343735313762313161653662386236356562636166326437363333613963633216776170676174655f6231345f74315f72656d6f7665645216363a2d323738313837323433343237303935383937336216363a2d33373935343136323437333537363633303539
15	replace_by_copy	3	2026-12-31 06:23:38.133516+00	f	f	t	\N	\N	\N	\\x0a4508031802221a74686520636f6e74726163742061736b7320666f7220636f70792a1c0a017412117265706c6163655f62795f636f70792e7418022006380630016a03616e6112a7010a01741215227265706c6163655f62795f636f7079222e22742218022240653665323362376537646637306565366534383638313737333039336638353631343735313762313161653662386236356562636166326437363333613963633216776170676174655f6231355f74315f72656d6f7665645217363a2d31363232353732343838393233303437313433336216363a3233373536353939343035303935363937313030
13	replace_by_copy	1	2026-12-31 06:23:37.856225+00	f	f	f	\N	\N	\N	\\x0a4508011802221a74686520636f6e74726163742061736b7320666f7220636f70792a1c0a017412117265706c6163655f62795f636f70792e7418022006380030016a03616e6112a6010a01741215227265706c6163655f62795f636f7079222e22742218022240653665323362376537646637306565366534383638313737333039336638353631343735313762313161653662386236356562636166326437363333613963633216776170676174655f6231335f74315f72656d6f7665645216363a2d383733343631343538393339323039353537376216363a3135303731333231303535333737323230323338
18	replace_with_trigger	2	2026-12-31 06:23:38.623619+00	f	f	t	\N	\N	\N	\\x0a4a08021802221a74686520636f6e74726163742061736b7320666f7220636f70792a210a017412167265706c6163655f776974685f747269676765722e7418022006380630016a03616e6112aa010a0174121a227265706c6163655f776974685f74726967676572222e22742218022240383437653865333362356436653166646633643334643535613335646433613065373733343562393861313933653031636564353766373061313335663139653216776170676174655f6231385f74315f72656d6f7665645215363a383432393036333833333232303537343635386216363a2d36343533343733363139363536363531393830
19	replace_with_trigger	3	2026-12-31 06:23:38.782559+00	f	f	t	\N	\N	\N	\\x0a4a08031802221a74686520636f6e74726163742061736b7320666f7220636f70792a210a017412167265706c6163655f776974685f747269676765722e7418022006380630016a03616e6112ac010a0174121a227265706c6163655f776974685f74726967676572222e22742218022240383437653865333362356436653166646633643334643535613335646433613065373733343562393861313933653031636564353766373061313335663139653216776170676174655f6231395f74315f72656d6f7665645216363a2d363534343831363335323135303537353931336217363a2d3131363533343934363534303632333732393538
17	replace_with_trigger	1	2026-12-31 06:23:38.489707+00	f	f	f	\N	\N	\N	\\x0a4a08011802221a74686520636f6e74726163742061736b7320666f7220636f70792a210a017412167265706c6163655f776974685f747269676765722e7418022006380030016a03616e6112ab010a0174121a227265706c6163655f776974685f74726967676572222e22742218022240383437653865333362356436653166646633643334643535613335646433613065373733343562393861313933653031636564353766373061313335663139653216776170676174655f6231375f74315f72656d6f7665645216363a31333230373036343931313237383334383035306216363a3134333331343839313536353931373331333637
22	replace_partitions	2	2026-12-31 06:23:39.40845+00	f	f	t	\N	\N	\N	\\x0a6308021802221a74686520636f6e74726163742061736b7320666f7220636f70792a3a0a017412147265706c6163655f706172746974696f6e732e7418032004380442080a02282910021802420f0a09286368616e676564291002180230016a03616e6112f2010a01741218227265706c6163655f706172746974696f6e73222e22742218032240616461353834636562623232303462653532353061656664303335613336383939373263613332323433623930623063633965383839363137613838636335643216776170676174655f6232325f74315f72656d6f7665643a14776170676174655f6232325f74315f74616c6c794205736861726448015214343a3334343330373533343335303837353434356216343a2d34373732333634393931373232393636353235722a0a057368617264121f494e2028276368616e676564273a3a70675f636174616c6f672e74657874291801
23	replace_partitions	3	2026-12-31 06:23:39.592816+00	f	f	t	\N	\N	\N	\\x0a6308031802221a74686520636f6e74726163742061736b7320666f7220636f70792a3a0a017412147265706c6163655f706172746974696f6e732e7418032004380442080a02282910021802420f0a09286368616e676564291002180230016a03616e6112f4010a01741218227265706c6163655f706172746974696f6e73222e22742218032240616461353834636562623232303462653532353061656664303335613336383939373263613332323433623930623063633965383839363137613838636335643216776170676174655f6232335f74315f72656d6f7665643a14776170676174655f6232335f74315f74616c6c794205736861726448015216343a2d333035383530343439353932383337353635346216343a3132333138363833393732353431343439363632722a0a057368617264121f494e2028276368616e676564273a3a70675f636174616c6f672e74657874291801
21	replace_partitions	1	2026-12-31 06:23:39.220053+00	f	f	f	\N	\N	\N	\\x0a6b08011802221a74686520636f6e74726163742061736b7320666f7220636f70792a420a017412147265706c6163655f706172746974696f6e732e7418032006380042060a0228291802420d0a09286368616e676564291802420a0a06286b65707429180230016a03616e61128d020a01741218227265706c6163655f706172746974696f6e73222e22742218032240616461353834636562623232303462653532353061656664303335613336383939373263613332323433623930623063633965383839363137613838636335643216776170676174655f6232315f74315f72656d6f7665643a14776170676174655f6232315f74315f74616c6c794205736861726448015216363a2d383733343631343538393339323039353537376216363a313530373133323130353533373732323032333872430a0573686172641238494e2028276b657074273a3a70675f636174616c6f672e746578742c20276368616e676564273a3a70675f636174616c6f672e74657874291801
26	swap_by_hash	2	2026-12-31 06:23:40.325467+00	f	f	t	\N	\N	\N	\\x0a4208021803221a74686520636f6e74726163742061736b7320666f7220737761702a190a0174120e737761705f62795f686173682e7418022006380630016a03616e6112a3010a0174121222737761705f62795f68617368222e22742218022240633832623436373165303836393834383265613837363731386533386361363938626135303161373934623636336365623666303630643938613164396535313216776170676174655f6232365f74315f72656d6f7665645216363a2d323738313837323433343237303935383937336216363a2d33373935343136323437333537363633303539
27	swap_by_hash	3	2026-12-31 06:23:40.547687+00	f	f	t	\N	\N	\N	\\x0a4208031803221a74686520636f6e74726163742061736b7320666f7220737761702a190a0174120e737761705f62795f686173682e7418022006380630016a03616e6112a4010a0174121222737761705f62795f68617368222e22742218022240633832623436373165303836393834383265613837363731386533386361363938626135303161373934623636336365623666303630643938613164396535313216776170676174655f6232375f74315f72656d6f7665645217363a2d31363232353732343838393233303437313433336216363a3233373536353939343035303935363937313030
25	swap_by_hash	1	2026-12-31 06:23:40.058085+00	f	f	f	\N	\N	\N	\\x0a4208011803221a74686520636f6e74726163742061736b7320666f7220737761702a190a0174120e737761705f62795f686173682e7418022006380030016a03616e6112a3010a0174121222737761705f62795f68617368222e22742218022240633832623436373165303836393834383265613837363731386533386361363938626135303161373934623636336365623666303630643938613164396535313216776170676174655f6232355f74315f72656d6f7665645216363a2d383733343631343538393339323039353537376216363a3135303731333231303535333737323230323338
30	swap_by_authorship	2	2026-12-31 06:23:41.299934+00	f	f	f	\N	\N	\N	\\x0a4808021803221a74686520636f6e74726163742061736b7320666f7220737761702a1f0a01741214737761705f62795f617574686f72736869702e7418022006380630016a03616e6112bd010a0174121822737761705f62795f617574686f7273686970222e22742218022240303861323265636436623431343735633938306561323338346333356134613333336637626531313863343831656165353066653836333764623734383135393216776170676174655f6233305f74315f72656d6f7665645240613662326164356131626239653834653630383339393935613831303832393835326139303332633638326230303961376330643134346130646534386639355801
49	visits	2	2026-12-31 06:23:43.152833+00	t	f	f	\N	\N	\N	\\x0a39080218022217746865206d6f6465206f66207420697320617070656e642a130a017412087669736974732e741801201e380030016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6234395f7431
29	swap_by_authorship	1	2026-12-31 06:23:41.068602+00	f	f	f	\N	\N	\N	\\x0a4808011803221a74686520636f6e74726163742061736b7320666f7220737761702a1f0a01741214737761705f62795f617574686f72736869702e7418022006380030016a03616e6112bd010a0174121822737761705f62795f617574686f7273686970222e22742218022240303861323265636436623431343735633938306561323338346333356134613333336637626531313863343831656165353066653836333764623734383135393216776170676174655f6232395f74315f72656d6f7665645240613732393938393862663438396165333537646233363737613337626237613438313937643065396339636563663832666162663134333665393462313139325801
31	swap_by_authorship	3	2026-12-31 06:23:41.553654+00	f	f	t	\N	\N	\N	\\x0a4808031803221a74686520636f6e74726163742061736b7320666f7220737761702a1f0a01741214737761705f62795f617574686f72736869702e7418022006380630016a03616e6112bd010a0174121822737761705f62795f617574686f7273686970222e22742218022240303861323265636436623431343735633938306561323338346333356134613333336637626531313863343831656165353066653836333764623734383135393216776170676174655f6233315f74315f72656d6f7665645240666366313134333231396162623833386166626539613534353732303530353961393364633038343139656538393362313435366363646561643136643032375801
33	orders	1	2026-12-31 06:23:41.937554+00	t	f	t	\N	\N	\N	\\x0a39080118022217746865206d6f6465206f66207420697320617070656e642a130a017412086f72646572732e7418012002380030016a03616e61126b0a0174120c226f7264657273222e22742218012240316630306436666464643963383935306237633765326134393133626532653531653039373164613933646439633261346262366136663966613333363864372a14776170676174655f6233335f74315f736f756e64
34	orders	2	2026-12-31 06:23:42.032965+00	t	f	t	\N	\N	\N	\\x0a43080218022217746865206d6f6465206f66207420697320617070656e642a130a017412086f72646572732e7418012001380030013a086120726566756e646a03616e6112650a0174120c226f7264657273222e22742218012240316630306436666464643963383935306237633765326134393133626532653531653039373164613933646439633261346262366136663966613333363864372a0e776170676174655f6233345f7431
35	orders	3	2026-12-31 06:23:42.103553+00	t	f	f	2026-12-31 06:23:42.130518+00	ana	4	\\x0a39080318022217746865206d6f6465206f66207420697320617070656e642a130a017412086f72646572732e7418012001380030016a03616e6112650a0174120c226f7264657273222e22742218012240316630306436666464643963383935306237633765326134393133626532653531653039373164613933646439633261346262366136663966613333363864372a0e776170676174655f6233355f7431
38	orders	5	2026-12-31 06:23:42.364391+00	t	f	t	\N	\N	\N	\\x0a39080518022217746865206d6f6465206f66207420697320617070656e642a130a017412086f72646572732e7418012001380030016a03616e6112650a0174120c226f7264657273222e22742218012240316630306436666464643963383935306237633765326134393133626532653531653039373164613933646439633261346262366136663966613333363864372a0e776170676174655f6233385f7431
52	visits	5	2026-12-31 06:23:43.452955+00	t	f	f	\N	\N	\N	\\x0a49080518022217746865206d6f6465206f66207420697320617070656e642a130a017412087669736974732e741801200c380030013a0c61206e657720736f7572636540016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6235325f7431
54	visits	7	2026-12-31 06:23:43.643513+00	t	f	t	\N	\N	\N	\\x0a39080718022217746865206d6f6465206f66207420697320617070656e642a130a017412087669736974732e741801200c380030016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6235345f7431
53	visits	6	2026-12-31 06:23:43.548762+00	t	f	f	\N	\N	\N	\\x0a39080618022217746865206d6f6465206f66207420697320617070656e642a130a017412087669736974732e741801200c380030016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6235335f7431
59	regions	1	2026-12-31 06:23:44.173688+00	f	f	t	\N	\N	\N	\\x0a56080118022223746865206d6f6465206f662074206973207265706c6163655f706172746974696f6e732a240a01741209726567696f6e732e74180320023800420e0a0a2841746c616e74697329180230016a03616e6112e7010a0174120d22726567696f6e73222e22742218032240666331666130346137386136343431373034613339393465353163623735616134303765333464646665353465313533636265613833383333663838373335353216776170676174655f6235395f74315f72656d6f7665643a14776170676174655f6235395f74315f74616c6c794206726567696f6e5216323a2d383535373435363031343634303936303732356215323a31343935393435333131323132363432323535722a0a06726567696f6e1220494e20282741746c616e746973273a3a70675f636174616c6f672e7465787429
61	payments	1	2026-12-31 06:23:44.470651+00	t	f	t	\N	\N	\N	\\x0a3b080118022217746865206d6f6465206f66207420697320617070656e642a150a0174120a7061796d656e74732e7418012001380030016a03616e61126d0a0174120e227061796d656e7473222e22742218012240336535366662396662333637653032313931646662666566313266643736663832363734623930656236336237326435616563653763613132626364663037662a14776170676174655f6236315f74315f736f756e64
48	visits	1	2026-12-31 06:23:43.060307+00	t	f	f	\N	\N	\N	\\x0a39080118022217746865206d6f6465206f66207420697320617070656e642a130a017412087669736974732e741801201e380030016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6234385f7431
50	visits	3	2026-12-31 06:23:43.248039+00	t	f	f	\N	\N	\N	\\x0a39080318022217746865206d6f6465206f66207420697320617070656e642a130a017412087669736974732e741801201e380030016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6235305f7431
51	visits	4	2026-12-31 06:23:43.33774+00	t	f	f	\N	\N	\N	\\x0a39080418022217746865206d6f6465206f66207420697320617070656e642a130a017412087669736974732e741801201e380030016a03616e6112650a0174120c22766973697473222e22742218012240383034376231343138333238346230313933616561666630346134396139383130323431633434656363386630643363616466373135363566353739383838652a0e776170676174655f6235315f7431
66	shop	1	2026-12-31 06:23:44.983026+00	f	f	t	\N	\N	\N	\\x0a7c08011802222f74686520626174636820697320736d616c6c3a2061207377617020706179732066726f6d20353030303020726f77732a1d0a07706172656e7473120c73686f702e706172656e74731802200238002a1f0a086368696c6472656e120d73686f702e6368696c6472656e18022001380030016a03616e6112a6010a07706172656e747312102273686f70222e22706172656e74732218022240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336383216776170676174655f6236365f74325f72656d6f7665645216323a31313031303433383030393434303936363038326215323a3531303538383630303433303434303137353812a8010a086368696c6472656e12112273686f70222e226368696c6472656e2218022240396364326232623436626433376633393338326531366537653831613164376563363833366639303732386234346335343162343231633565303330373933303216776170676174655f6236365f74315f72656d6f7665645216313a2d343035353836313239303430363834333538386215313a34313731313637333638363536393535373032
67	shop	2	2026-12-31 06:23:45.114077+00	f	f	t	\N	\N	\N	\\x0a7c08021802222f74686520626174636820697320736d616c6c3a2061207377617020706179732066726f6d20353030303020726f77732a1d0a07706172656e7473120c73686f702e706172656e74731802200238022a1f0a086368696c6472656e120d73686f702e6368696c6472656e18022001380130016a03616e6112a7010a07706172656e747312102273686f70222e22706172656e74732218022240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336383216776170676174655f6236375f74325f72656d6f7665645216323a31343131373036373334383239373230303032326216323a2d3135393632303039393331303333313039383312a8010a086368696c6472656e12112273686f70222e226368696c6472656e2218022240396364326232623436626433376633393338326531366537653831613164376563363833366639303732386234346335343162343231633565303330373933303216776170676174655f6236375f74315f72656d6f7665645216313a2d353931393938333836303538313036323737366215313a32343936313035323738383433383832353334
70	events	2	2026-12-31 06:23:45.382596+00	t	t	t	\N	\N	\N	\\x0a35080218022215746865207061747465726e206973207369676e616c2a130a017412086576656e74732e741801200138006a03616e6112650a0174120c226576656e7473222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6237305f7431
71	events	3	2026-12-31 06:23:45.446288+00	t	f	t	\N	\N	\N	\\x0a37080318022215746865207061747465726e206973207369676e616c2a130a017412086576656e74732e7418012001380030016a03616e6112650a0174120c226576656e7473222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6237315f7431
69	events	1	2026-12-31 06:23:45.330149+00	t	f	f	\N	\N	\N	\\x0a37080118022215746865207061747465726e206973207369676e616c2a130a017412086576656e74732e7418012001380030016a03616e6112650a0174120c226576656e7473222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6236395f7431
72	ticks	1	2026-12-31 06:23:45.569489+00	t	f	t	\N	\N	\N	\\x0a33080118022212746865207061747465726e206973207461702a120a017412077469636b732e7418012001380030016a03616e611281010a0174120b227469636b73222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6237325f74317a0e776170676174655f6237325f743182010a08998d0110d3a1011801
74	marts	1	2026-12-31 06:23:45.876186+00	t	f	t	\N	\N	\N	\\x0a38080118022217746865206d6f6465206f66207420697320617070656e642a120a017412076d617274732e7418012001380030016a03616e6112640a0174120b226d61727473222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6237345f7431
79	feed	1	2026-12-31 06:23:46.244775+00	f	f	t	\N	\N	\N	\\x0a37080118022217746865206d6f6465206f662074206973207570736572742a110a01741206666565642e7418042003380030016a03616e611285010a0174120a2266656564222e22742218042240623631636334656139303239336361353932623966343930633831303135643166636236663834353961653565306132336534303034313363376361386538632a14776170676174655f6237395f74315f61646465643216776170676174655f6237395f74315f72656d6f76656442026964
80	feed	2	2026-12-31 06:23:46.394266+00	f	f	t	\N	\N	\N	\\x0a39080218022217746865206d6f6465206f662074206973207570736572742a130a01741206666565642e74180420012801380130016a03616e611288010a0174120a2266656564222e22742218042240623631636334656139303239336361353932623966343930633831303135643166636236663834353961653565306132336534303034313363376361386538632a14776170676174655f6238305f74315f61646465643216776170676174655f6238305f74315f72656d6f76656442026964880101
83	deliveries	1	2026-12-31 06:23:46.695981+00	t	f	f	\N	\N	\N	\\x0a3d080118022217746865206d6f6465206f66207420697320617070656e642a170a0174120c64656c697665726965732e7418012002380030016a03616e6112690a017412102264656c69766572696573222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6238335f7431
84	deliveries	2	2026-12-31 06:23:46.765279+00	t	f	f	\N	\N	\N	\\x0a3d080218022217746865206d6f6465206f66207420697320617070656e642a170a0174120c64656c697665726965732e7418012001380030016a03616e6112690a017412102264656c69766572696573222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6238345f7431
85	deliveries	3	2026-12-31 06:23:46.875939+00	t	f	f	2026-12-31 06:23:46.915606+00	ana	4	\\x0a3d080318022217746865206d6f6465206f66207420697320617070656e642a170a0174120c64656c697665726965732e7418012001380030016a03616e6112690a017412102264656c69766572696573222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6238355f7431
90	stock	1	2026-12-31 06:23:47.313167+00	f	f	t	\N	\N	\N	\\x0a38080118022217746865206d6f6465206f662074206973207570736572742a120a0174120773746f636b2e7418042002380030016a03616e611286010a0174120b2273746f636b222e22742218042240613636653533633063396666666136633764346439333865303935313538363863323062363330636466666538623063306463646434613239373538353936652a14776170676174655f6239305f74315f61646465643216776170676174655f6239305f74315f72656d6f76656442026964
91	snapshots	1	2026-12-31 06:23:47.489254+00	f	f	t	\N	\N	\N	\\x0a5408011802222f74686520626174636820697320736d616c6c3a2061207377617020706179732066726f6d20353030303020726f77732a160a0174120b736e617073686f74732e7418022001380030016a03616e61129e010a0174120f22736e617073686f7473222e22742218022240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336383216776170676174655f6239315f74315f72656d6f7665645215313a2d3434373738313135383331323533353533366215313a35303639393930303238343037373838353435
92	announced	1	2026-12-31 06:23:47.658842+00	t	f	t	\N	\N	\N	\\x0a3c080118022217746865206d6f6465206f66207420697320617070656e642a160a0174120b616e6e6f756e6365642e7418012001380030016a03616e6112680a0174120f22616e6e6f756e636564222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0e776170676174655f6239325f7431
94	days_by_copy	1	2026-12-31 06:23:47.872831+00	f	f	t	\N	\N	\N	\\x0a5408011802221a74686520636f6e74726163742061736b7320666f7220636f70792a2b0a0174120e646179735f62795f636f70792e7418032002380042100a0c28323032342d30312d303129180230016a03616e6112e7010a0174121222646179735f62795f636f7079222e22742218032240386530343334646532363235626533623566623033373230303934613639336639663766363863316466343238313064303736306138626538363439313134623216776170676174655f6239345f74315f72656d6f7665643a14776170676174655f6239345f74315f74616c6c7942036461795215323a2d3735383231353836333837373631383530356215323a3132373937363035343636303939383732383872290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e6461746529
96	days_by_copy	2	2026-12-31 06:23:48.03933+00	f	f	t	\N	\N	\N	\\x0a5608021802221a74686520636f6e74726163742061736b7320666f7220636f70792a2d0a0174120e646179735f62795f636f70792e7418032002380242120a0c28323032342d30312d3031291002180230016a03616e6112e8010a0174121222646179735f62795f636f7079222e22742218032240386530343334646532363235626533623566623033373230303934613639336639663766363863316466343238313064303736306138626538363439313134623216776170676174655f6239365f74315f72656d6f7665643a14776170676174655f6239365f74315f74616c6c7942036461795216323a2d393333393231313431393037343530303634306215323a3636353535383434333933303332393834383272290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e6461746529
97	days_by_copy	3	2026-12-31 06:23:48.139851+00	f	f	t	\N	\N	\N	\\x0a5408031802221a74686520636f6e74726163742061736b7320666f7220636f70792a2b0a0174120e646179735f62795f636f70792e7418032001380042100a0c28323032342d30312d303229180130016a03616e6112e4010a0174121222646179735f62795f636f7079222e22742218032240386530343334646532363235626533623566623033373230303934613639336639663766363863316466343238313064303736306138626538363439313134623216776170676174655f6239375f74315f72656d6f7665643a14776170676174655f6239375f74315f74616c6c7942036461795213313a2d313636353230323930353738393638356214313a37373939343930313839343333323033333072290a036461791222494e202827323032342d30312d3032273a3a70675f636174616c6f672e6461746529
99	days_by_swap	1	2026-12-31 06:23:48.42527+00	f	f	t	\N	\N	\N	\\x0a5408011803221a74686520636f6e74726163742061736b7320666f7220737761702a2b0a0174120e646179735f62795f737761702e7418032002380042100a0c28323032342d30312d303129180230016a03616e6112cf010a0174121222646179735f62795f73776170222e22742218032240386530343334646532363235626533623566623033373230303934613639336639663766363863316466343238313064303736306138626538363439313134623a14776170676174655f6239395f74315f74616c6c7942036461795215323a2d3735383231353836333837373631383530356215323a3132373937363035343636303939383732383872290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e6461746529
101	days_by_swap	2	2026-12-31 06:23:48.698748+00	f	f	t	\N	\N	\N	\\x0a5608021803221a74686520636f6e74726163742061736b7320666f7220737761702a2d0a0174120e646179735f62795f737761702e7418032002380242120a0c28323032342d30312d3031291002180230016a03616e6112ea010a0174121222646179735f62795f73776170222e22742218032240386530343334646532363235626533623566623033373230303934613639336639663766363863316466343238313064303736306138626538363439313134623217776170676174655f623130315f74315f72656d6f7665643a15776170676174655f623130315f74315f74616c6c7942036461795216323a2d393333393231313431393037343530303634306215323a3636353535383434333933303332393834383272290a036461791222494e202827323032342d30312d3031273a3a70675f636174616c6f672e6461746529
102	days_by_swap	3	2026-12-31 06:23:48.875388+00	f	f	t	\N	\N	\N	\\x0a5408031803221a74686520636f6e74726163742061736b7320666f7220737761702a2b0a0174120e646179735f62795f737761702e7418032001380042100a0c28323032342d30312d303229180130016a03616e6112cd010a0174121222646179735f62795f73776170222e22742218032240386530343334646532363235626533623566623033373230303934613639336639663766363863316466343238313064303736306138626538363439313134623a15776170676174655f623130325f74315f74616c6c7942036461795213313a2d313636353230323930353738393638356214313a37373939343930313839343333323033333072290a036461791222494e202827323032342d30312d3032273a3a70675f636174616c6f672e6461746529
105	ended	1	2026-12-31 06:23:49.287423+00	t	f	f	\N	\N	\N	\\x0a38080118022217746865206d6f6465206f66207420697320617070656e642a120a01741207656e6465642e7418012001380030016a03616e6112650a0174120b22656e646564222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0f776170676174655f623130355f7431
104	renamed	1	2026-12-31 06:23:49.129515+00	t	f	t	\N	\N	\N	\\x0a3e080118022217746865206d6f6465206f66207420697320617070656e642a180a0174120d666f726d65725f6e616d652e7418012001380030016a03616e61126b0a0174121122666f726d65725f6e616d65222e22742218012240303366363231346163646430626561646137326438306136653763636435346631303163376638373835363965343565323738633365366463313063373336382a0f776170676174655f623130345f7431
106	expiring	1	2026-12-31 06:23:54.518359+00	t	f	t	\N	\N	\N	\\x0a3b080118022217746865206d6f6465206f66207420697320617070656e642a150a0174120a6578706972696e672e7418012001380030016a03616e61126e0a0174120e226578706972696e67222e22742218012240666331666130346137386136343431373034613339393465353163623735616134303765333464646665353465313533636265613833383333663838373335352a15776170676174655f623130365f74315f736f756e64
\.


--
-- Data for Name: quarantined; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.quarantined (batch, id, table_name, is_input, checks, part, line, reason, cells) FROM stdin;
33	1	t	f	{bad_rows}	1	4	line 4, column "amount" (numeric(8,2)): "three" is not a number; if it means NULL, list it in format.null_values	{3,north,three}
33	2	t	f	{not_null_region}	\N	\N	\N	{2,NULL,2.00}
39	3	t	f	{bad_rows}	a	3	line 3, column "amount" (numeric(8,2)): "one" is not a number; if it means NULL, list it in format.null_values	{51,north,one}
41	4	t	f	{bad_rows}	1	4	line 4, column "amount" (numeric(8,2)): "one" is not a number; if it means NULL, list it in format.null_values	{72,north,one}
41	5	t	f	{not_null_region}	\N	\N	\N	{71,NULL,1.00}
61	6	t	t	{not_null_cents}	\N	\N	\N	{2,NULL}
61	7	t	f	{range_amount}	\N	\N	\N	{3,-0.05}
62	8	t	t	{not_null_cents}	\N	\N	\N	{5,NULL}
62	9	t	f	{range_amount}	\N	\N	\N	{6,-0.05}
106	10	t	f	{not_null_region}	\N	\N	\N	{2,NULL,1}
\.


--
-- Data for Name: renamed; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.renamed (old_name, dataset) FROM stdin;
former_name	renamed
\.


--
-- Data for Name: signal_log; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.signal_log (dataset, generation, kind, batch_id, as_of, signalled_at) FROM stdin;
append	1	published	oldest	2026-12-31 06:23:35.658307+00	2026-12-31 06:23:35.809258+00
append	2	published	older	2026-12-31 06:23:35.828443+00	2026-12-31 06:23:35.996824+00
append	3	published	latest	2026-12-31 06:23:36.020369+00	2026-12-31 06:23:36.125649+00
append_with_trigger	1	published	oldest	2026-12-31 06:23:36.334079+00	2026-12-31 06:23:36.48258+00
append_with_trigger	2	published	older	2026-12-31 06:23:36.509105+00	2026-12-31 06:23:36.638049+00
append_with_trigger	3	published	latest	2026-12-31 06:23:36.661834+00	2026-12-31 06:23:36.809948+00
upsert	1	published	oldest	2026-12-31 06:23:37.046808+00	2026-12-31 06:23:37.17213+00
upsert	2	published	older	2026-12-31 06:23:37.195783+00	2026-12-31 06:23:37.362417+00
upsert	3	published	latest	2026-12-31 06:23:37.388402+00	2026-12-31 06:23:37.522857+00
replace_by_copy	1	published	oldest	2026-12-31 06:23:37.728257+00	2026-12-31 06:23:37.857857+00
replace_by_copy	2	published	older	2026-12-31 06:23:37.88275+00	2026-12-31 06:23:37.994515+00
replace_by_copy	3	published	latest	2026-12-31 06:23:38.006365+00	2026-12-31 06:23:38.139269+00
replace_with_trigger	1	published	oldest	2026-12-31 06:23:38.337181+00	2026-12-31 06:23:38.492084+00
replace_with_trigger	2	published	older	2026-12-31 06:23:38.505556+00	2026-12-31 06:23:38.627558+00
replace_with_trigger	3	published	latest	2026-12-31 06:23:38.652722+00	2026-12-31 06:23:38.785704+00
replace_partitions	1	published	oldest	2026-12-31 06:23:39.028902+00	2026-12-31 06:23:39.224327+00
replace_partitions	2	published	older	2026-12-31 06:23:39.248653+00	2026-12-31 06:23:39.410497+00
replace_partitions	3	published	latest	2026-12-31 06:23:39.436817+00	2026-12-31 06:23:39.598821+00
swap_by_hash	1	published	oldest	2026-12-31 06:23:39.826082+00	2026-12-31 06:23:40.060611+00
swap_by_hash	2	published	older	2026-12-31 06:23:40.084158+00	2026-12-31 06:23:40.328265+00
swap_by_hash	3	published	latest	2026-12-31 06:23:40.349853+00	2026-12-31 06:23:40.550313+00
swap_by_authorship	1	published	oldest	2026-12-31 06:23:40.804096+00	2026-12-31 06:23:41.075112+00
swap_by_authorship	2	published	older	2026-12-31 06:23:41.098237+00	2026-12-31 06:23:41.302581+00
swap_by_authorship	3	published	latest	2026-12-31 06:23:41.329741+00	2026-12-31 06:23:41.555519+00
orders	1	published	published	2026-12-31 06:23:41.845962+00	2026-12-31 06:23:41.939184+00
orders	2	published	overridden	2026-12-31 06:23:41.954933+00	2026-12-31 06:23:42.035301+00
orders	3	published	rolled-back	2026-12-31 06:23:42.046634+00	2026-12-31 06:23:42.104954+00
orders	4	rolled_back	rolled-back	2026-12-31 06:23:42.046634+00	2026-12-31 06:23:42.13092+00
orders	5	published	retried	2026-12-31 06:23:42.218949+00	2026-12-31 06:23:42.36593+00
visits	1	published	day-1	2024-01-01 00:00:00+00	2026-12-31 06:23:43.064267+00
visits	2	published	day-2	2024-01-02 00:00:00+00	2026-12-31 06:23:43.156657+00
visits	3	published	day-3	2024-01-03 00:00:00+00	2026-12-31 06:23:43.250481+00
visits	4	published	day-4	2024-01-04 00:00:00+00	2026-12-31 06:23:43.342326+00
visits	5	published	baseline	2024-01-05 00:00:00+00	2026-12-31 06:23:43.454765+00
visits	6	published	day-6	2024-01-06 00:00:00+00	2026-12-31 06:23:43.554422+00
visits	7	published	day-7	2024-01-07 00:00:00+00	2026-12-31 06:23:43.645393+00
regions	1	published	published	2026-12-31 06:23:44.06777+00	2026-12-31 06:23:44.175551+00
payments	1	published	published	2026-12-31 06:23:44.37617+00	2026-12-31 06:23:44.478419+00
shop	1	published	older	2026-12-31 06:23:44.844759+00	2026-12-31 06:23:44.988671+00
shop	2	published	latest	2026-12-31 06:23:45.001982+00	2026-12-31 06:23:45.116378+00
events	1	published	signalled	2026-12-31 06:23:45.298857+00	2026-12-31 06:23:45.334699+00
events	2	published	held	2026-12-31 06:23:45.358159+00	\N
events	3	published	behind	2026-12-31 06:23:45.404625+00	\N
ticks	1	published	published	2026-12-31 06:23:45.538529+00	2026-12-31 06:23:45.57613+00
marts	1	published	published	2026-12-31 06:23:45.709157+00	2026-12-31 06:23:45.880388+00
feed	1	published	older	2026-12-31 06:23:46.126753+00	2026-12-31 06:23:46.249084+00
feed	2	published	latest	2026-12-31 06:23:46.265302+00	2026-12-31 06:23:46.397042+00
deliveries	1	published	monday	2026-12-31 06:23:46.632357+00	2026-12-31 06:23:46.699651+00
deliveries	2	published	tuesday	2026-12-31 06:23:46.711265+00	2026-12-31 06:23:46.769627+00
deliveries	3	published	rolled-back	2026-12-31 06:23:46.786888+00	2026-12-31 06:23:46.880549+00
deliveries	4	rolled_back	rolled-back	2026-12-31 06:23:46.786888+00	2026-12-31 06:23:46.916578+00
stock	1	published	published	2026-12-31 06:23:47.232866+00	2026-12-31 06:23:47.315529+00
snapshots	1	published	tenth	2024-01-10 00:00:00+00	2026-12-31 06:23:47.491838+00
announced	1	published	published	2026-12-31 06:23:47.59217+00	2026-12-31 06:23:47.661002+00
days_by_copy	1	published	first	2026-12-31 06:23:47.797929+00	2026-12-31 06:23:47.874916+00
days_by_copy	2	published	first-again	2026-12-31 06:23:47.942679+00	2026-12-31 06:23:48.04272+00
days_by_copy	3	published	second	2026-12-31 06:23:48.060116+00	2026-12-31 06:23:48.143771+00
days_by_swap	1	published	first	2026-12-31 06:23:48.290873+00	2026-12-31 06:23:48.431168+00
days_by_swap	2	published	first-again	2026-12-31 06:23:48.553326+00	2026-12-31 06:23:48.700762+00
days_by_swap	3	published	second	2026-12-31 06:23:48.719082+00	2026-12-31 06:23:48.879114+00
ended	1	published	published	2026-12-31 06:23:49.213985+00	2026-12-31 06:23:49.290197+00
renamed	1	published	published	2026-12-31 06:23:49.075153+00	2026-12-31 06:23:49.13459+00
expiring	1	published	published	2026-12-31 06:23:54.441333+00	2026-12-31 06:23:54.522855+00
\.


--
-- Data for Name: sweeps; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.sweeps (id, batch, due_at, quarantine) FROM stdin;
32	33	2126-12-07 06:23:41.920238+00	t
45	61	2126-12-07 06:23:44.449678+00	t
65	106	2026-12-31 06:23:54.503654+00	f
66	106	2026-12-31 06:24:04.503654+00	t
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
"feed"."t"	feed
"deliveries"."t"	deliveries
"stock"."t"	stock
"snapshots"."t"	snapshots
"announced"."t"	announced
"days_by_copy"."t"	days_by_copy
"days_by_swap"."t"	days_by_swap
"former_name"."t"	renamed
"expiring"."t"	expiring
\.


--
-- Data for Name: volumes; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.volumes (batch, dataset, table_name, measure, as_of, row_count, groups, group_rows, starts_baseline) FROM stdin;
1	append	t		2026-12-31 06:23:35.658307+00	6	{}	{}	f
2	append	t		2026-12-31 06:23:35.828443+00	6	{}	{}	f
3	append	t		2026-12-31 06:23:36.020369+00	6	{}	{}	f
5	append_with_trigger	t		2026-12-31 06:23:36.334079+00	6	{}	{}	f
6	append_with_trigger	t		2026-12-31 06:23:36.509105+00	6	{}	{}	f
7	append_with_trigger	t		2026-12-31 06:23:36.661834+00	6	{}	{}	f
9	upsert	t		2026-12-31 06:23:37.046808+00	6	{}	{}	f
10	upsert	t		2026-12-31 06:23:37.195783+00	6	{}	{}	f
11	upsert	t		2026-12-31 06:23:37.388402+00	6	{}	{}	f
13	replace_by_copy	t		2026-12-31 06:23:37.728257+00	6	{}	{}	f
14	replace_by_copy	t		2026-12-31 06:23:37.88275+00	6	{}	{}	f
15	replace_by_copy	t		2026-12-31 06:23:38.006365+00	6	{}	{}	f
17	replace_with_trigger	t		2026-12-31 06:23:38.337181+00	6	{}	{}	f
18	replace_with_trigger	t		2026-12-31 06:23:38.505556+00	6	{}	{}	f
19	replace_with_trigger	t		2026-12-31 06:23:38.652722+00	6	{}	{}	f
21	replace_partitions	t		2026-12-31 06:23:39.028902+00	6	{}	{}	f
22	replace_partitions	t		2026-12-31 06:23:39.248653+00	4	{}	{}	f
23	replace_partitions	t		2026-12-31 06:23:39.436817+00	4	{}	{}	f
25	swap_by_hash	t		2026-12-31 06:23:39.826082+00	6	{}	{}	f
26	swap_by_hash	t		2026-12-31 06:23:40.084158+00	6	{}	{}	f
27	swap_by_hash	t		2026-12-31 06:23:40.349853+00	6	{}	{}	f
29	swap_by_authorship	t		2026-12-31 06:23:40.804096+00	6	{}	{}	f
30	swap_by_authorship	t		2026-12-31 06:23:41.098237+00	6	{}	{}	f
31	swap_by_authorship	t		2026-12-31 06:23:41.329741+00	6	{}	{}	f
33	orders	t		2026-12-31 06:23:41.845962+00	2	{}	{}	f
34	orders	t		2026-12-31 06:23:41.954933+00	1	{}	{}	f
38	orders	t		2026-12-31 06:23:42.218949+00	1	{}	{}	f
48	visits	t		2024-01-01 00:00:00+00	30	{}	{}	f
48	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-01 00:00:00+00	30	{}	{}	f
48	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-01 00:00:00+00	30	{"(Atlantis,2024-01-01)"}	{30}	f
49	visits	t		2024-01-02 00:00:00+00	30	{}	{}	f
49	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-02 00:00:00+00	30	{}	{}	f
49	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-02 00:00:00+00	30	{"(Atlantis,2024-01-01)"}	{30}	f
50	visits	t		2024-01-03 00:00:00+00	30	{}	{}	f
50	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-03 00:00:00+00	30	{}	{}	f
50	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-03 00:00:00+00	30	{"(Atlantis,2024-01-01)"}	{30}	f
51	visits	t		2024-01-04 00:00:00+00	30	{}	{}	f
51	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-04 00:00:00+00	30	{}	{}	f
51	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-04 00:00:00+00	30	{"(Atlantis,2024-01-01)"}	{30}	f
52	visits	t		2024-01-05 00:00:00+00	12	{}	{}	t
52	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-05 00:00:00+00	10	{}	{}	t
52	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-05 00:00:00+00	12	{"(,2024-01-01)","(\\"Mu, \\"\\"the lost\\"\\"\\",2024-01-01)","(Atlantis,2024-01-01)"}	{2,6,4}	t
53	visits	t		2024-01-06 00:00:00+00	12	{}	{}	f
53	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-06 00:00:00+00	10	{}	{}	f
53	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-06 00:00:00+00	12	{"(\\"Mu, \\"\\"the lost\\"\\"\\",2024-01-01)","(Atlantis,2024-01-01)","(,2024-01-01)"}	{6,4,2}	f
54	visits	t		2024-01-07 00:00:00+00	12	{}	{}	f
54	visits	t	f5c2f48311f1bba72a505482d41e4e87ab806a81ffdfea441155b33e177f5a1f	2024-01-07 00:00:00+00	10	{}	{}	f
54	visits	t	64eb8b5f5f71043dc54cc22e3ad8c1dfd4150dd889e17ed269b3cf109674841c	2024-01-07 00:00:00+00	12	{"(,2024-01-01)","(\\"Mu, \\"\\"the lost\\"\\"\\",2024-01-01)","(Atlantis,2024-01-01)"}	{2,6,4}	f
59	regions	t		2026-12-31 06:23:44.06777+00	2	{}	{}	f
61	payments	t		2026-12-31 06:23:44.37617+00	1	{}	{}	f
66	shop	parents		2026-12-31 06:23:44.844759+00	2	{}	{}	f
66	shop	children		2026-12-31 06:23:44.844759+00	1	{}	{}	f
67	shop	parents		2026-12-31 06:23:45.001982+00	2	{}	{}	f
67	shop	children		2026-12-31 06:23:45.001982+00	1	{}	{}	f
69	events	t		2026-12-31 06:23:45.298857+00	1	{}	{}	f
71	events	t		2026-12-31 06:23:45.404625+00	1	{}	{}	f
72	ticks	t		2026-12-31 06:23:45.538529+00	1	{}	{}	f
74	marts	t		2026-12-31 06:23:45.709157+00	1	{}	{}	f
79	feed	t		2026-12-31 06:23:46.126753+00	3	{}	{}	f
80	feed	t		2026-12-31 06:23:46.265302+00	1	{}	{}	f
83	deliveries	t		2026-12-31 06:23:46.632357+00	2	{}	{}	f
84	deliveries	t		2026-12-31 06:23:46.711265+00	1	{}	{}	f
90	stock	t		2026-12-31 06:23:47.232866+00	2	{}	{}	f
91	snapshots	t		2024-01-10 00:00:00+00	1	{}	{}	f
92	announced	t		2026-12-31 06:23:47.59217+00	1	{}	{}	f
94	days_by_copy	t		2026-12-31 06:23:47.797929+00	2	{}	{}	f
105	ended	t		2026-12-31 06:23:49.213985+00	1	{}	{}	f
104	renamed	t		2026-12-31 06:23:49.075153+00	1	{}	{}	f
96	days_by_copy	t		2026-12-31 06:23:47.942679+00	2	{}	{}	f
97	days_by_copy	t		2026-12-31 06:23:48.060116+00	1	{}	{}	f
99	days_by_swap	t		2026-12-31 06:23:48.290873+00	2	{}	{}	f
101	days_by_swap	t		2026-12-31 06:23:48.553326+00	2	{}	{}	f
102	days_by_swap	t		2026-12-31 06:23:48.719082+00	1	{}	{}	f
106	expiring	t		2026-12-31 06:23:54.441333+00	1	{}	{}	f
\.


--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: wapgate; Owner: gate
--

COPY wapgate.webhooks (name, kinds, datasets, seen_at, paused_until, failures) FROM stdin;
scheduler	{rejected,published,overridden,rolled_back}	^(?:announced)$	2026-12-31 06:23:54.568134+00	2026-12-31 06:23:55.154678+00	3
\.


--
-- Data for Name: wapgate_b10_t1_added; Type: TABLE DATA; Schema: wapgate_batch_10; Owner: gate
--

COPY wapgate_batch_10.wapgate_b10_t1_added (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b10_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_10; Owner: gate
--

COPY wapgate_batch_10.wapgate_b10_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
5	kept	0	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	10
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b100_t1; Type: TABLE DATA; Schema: wapgate_batch_100; Owner: gate
--

COPY wapgate_batch_100.wapgate_b100_t1 (id, day) FROM stdin;
5	2024-01-01
6	2024-01-01
\.


--
-- Data for Name: wapgate_b100_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_100; Owner: gate
--

COPY wapgate_batch_100.wapgate_b100_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-01	2
\.


--
-- Data for Name: wapgate_b101_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_101; Owner: gate
--

COPY wapgate_batch_101.wapgate_b101_t1_removed (id, day) FROM stdin;
1	2024-01-01
2	2024-01-01
\.


--
-- Data for Name: wapgate_b101_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_101; Owner: gate
--

COPY wapgate_batch_101.wapgate_b101_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-01	2
\.


--
-- Data for Name: wapgate_b102_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_102; Owner: gate
--

COPY wapgate_batch_102.wapgate_b102_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-02	1
\.


--
-- Data for Name: wapgate_b103_t1; Type: TABLE DATA; Schema: wapgate_batch_103; Owner: gate
--

COPY wapgate_batch_103.wapgate_b103_t1 (id, day) FROM stdin;
8	2024-01-03
\.


--
-- Data for Name: wapgate_b103_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_103; Owner: gate
--

COPY wapgate_batch_103.wapgate_b103_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-03	1
\.


--
-- Data for Name: wapgate_b104_t1; Type: TABLE DATA; Schema: wapgate_batch_104; Owner: gate
--

COPY wapgate_batch_104.wapgate_b104_t1 (id) FROM stdin;
1
\.


--
-- Data for Name: wapgate_b106_t1; Type: TABLE DATA; Schema: wapgate_batch_106; Owner: gate
--

COPY wapgate_batch_106.wapgate_b106_t1 (id, region, amount) FROM stdin;
1	north	1
2	\N	1
\.


--
-- Data for Name: wapgate_b106_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_106; Owner: gate
--

COPY wapgate_batch_106.wapgate_b106_t1_sound (id, region, amount) FROM stdin;
1	north	1
\.


--
-- Data for Name: wapgate_b107_t1; Type: TABLE DATA; Schema: wapgate_batch_107; Owner: gate
--

COPY wapgate_batch_107.wapgate_b107_t1 (id, region, amount) FROM stdin;
3	north	1
\.


--
-- Data for Name: wapgate_b11_t1_added; Type: TABLE DATA; Schema: wapgate_batch_11; Owner: gate
--

COPY wapgate_batch_11.wapgate_b11_t1_added (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
5	kept	2	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	10
7	changed	2	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	14
6	\N	2	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	12
8	kept	2	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	16
9	\N	2	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	18
10	changed	2	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	20
\.


--
-- Data for Name: wapgate_b11_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_11; Owner: gate
--

COPY wapgate_batch_11.wapgate_b11_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b12_t1; Type: TABLE DATA; Schema: wapgate_batch_12; Owner: gate
--

COPY wapgate_batch_12.wapgate_b12_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
11	kept	3	\N	\N	-12345678901234567890.123456789	0	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	3	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b14_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_14; Owner: gate
--

COPY wapgate_batch_14.wapgate_b14_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	2
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
5	kept	0	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	10
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	4
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b15_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_15; Owner: gate
--

COPY wapgate_batch_15.wapgate_b15_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b16_t1; Type: TABLE DATA; Schema: wapgate_batch_16; Owner: gate
--

COPY wapgate_batch_16.wapgate_b16_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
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
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	2
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
5	kept	0	\N	0.00	NaN	0.1	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	10
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	4
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b19_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_19; Owner: gate
--

COPY wapgate_batch_19.wapgate_b19_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
4	changed	1	\N	0.00	NaN	0.1	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b2_t1; Type: TABLE DATA; Schema: wapgate_batch_2; Owner: gate
--

COPY wapgate_batch_2.wapgate_b2_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
9	\N	1	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
11	kept	1	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
10	changed	1	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
12	\N	1	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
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
-- Data for Name: wapgate_b22_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_22; Owner: gate
--

COPY wapgate_batch_22.wapgate_b22_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	2
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b22_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_22; Owner: gate
--

COPY wapgate_batch_22.wapgate_b22_t1_tally (shard, _wapgate_rows) FROM stdin;
\N	2
changed	2
\.


--
-- Data for Name: wapgate_b23_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_23; Owner: gate
--

COPY wapgate_batch_23.wapgate_b23_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
\.


--
-- Data for Name: wapgate_b23_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_23; Owner: gate
--

COPY wapgate_batch_23.wapgate_b23_t1_tally (shard, _wapgate_rows) FROM stdin;
\N	2
changed	2
\.


--
-- Data for Name: wapgate_b24_t1; Type: TABLE DATA; Schema: wapgate_batch_24; Owner: gate
--

COPY wapgate_batch_24.wapgate_b24_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b24_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_24; Owner: gate
--

COPY wapgate_batch_24.wapgate_b24_t1_tally (shard, _wapgate_rows) FROM stdin;
\N	2
changed	2
\.


--
-- Data for Name: wapgate_b26_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_26; Owner: gate
--

COPY wapgate_batch_26.wapgate_b26_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
1	changed	0	0	0.00	NaN	-Infinity	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	2
3	\N	0	-32768	9999999999.99	\N	NaN	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	6
5	kept	0	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	10
2	kept	0	\N	\N	-12345678901234567890.123456789	\N	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	4
4	changed	0	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	8
6	\N	0	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	12
\.


--
-- Data for Name: wapgate_b27_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_27; Owner: gate
--

COPY wapgate_batch_27.wapgate_b27_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b28_t1; Type: TABLE DATA; Schema: wapgate_batch_28; Owner: gate
--

COPY wapgate_batch_28.wapgate_b28_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
11	kept	3	\N	\N	-12345678901234567890.123456789	0	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	3	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b3_t1; Type: TABLE DATA; Schema: wapgate_batch_3; Owner: gate
--

COPY wapgate_batch_3.wapgate_b3_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
13	changed	2	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
15	\N	2	\N	0.00	NaN	\N	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
17	kept	2	0	9999999999.99	\N	0	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
14	kept	2	0	-0.01	1.500	-Infinity	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
16	changed	2	-32768	\N	-12345678901234567890.123456789	NaN	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
18	\N	2	\N	-0.01	1.500	0.1	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
\.


--
-- Data for Name: wapgate_b31_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_31; Owner: gate
--

COPY wapgate_batch_31.wapgate_b31_t1_removed (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
3	\N	1	0	-0.01	1.500	0	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	6
5	kept	1	-32768	\N	-12345678901234567890.123456789	-Infinity	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	10
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
4	changed	1	\N	0.00	NaN	0.1	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	8
6	\N	1	0	9999999999.99	\N	\N	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	12
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
\.


--
-- Data for Name: wapgate_b32_t1; Type: TABLE DATA; Schema: wapgate_batch_32; Owner: gate
--

COPY wapgate_batch_32.wapgate_b32_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
7	changed	3	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
9	\N	3	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
11	kept	3	\N	\N	-12345678901234567890.123456789	0	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
8	kept	3	\N	9999999999.99	\N	-Infinity	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
10	changed	3	0	0.00	NaN	NaN	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
12	\N	3	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b33_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_33; Owner: gate
--

COPY wapgate_batch_33.wapgate_b33_t1_sound (id, region, amount) FROM stdin;
1	north	1.00
4	Lemuria	4.00
\.


--
-- Data for Name: wapgate_b34_t1; Type: TABLE DATA; Schema: wapgate_batch_34; Owner: gate
--

COPY wapgate_batch_34.wapgate_b34_t1 (id, region, amount) FROM stdin;
10	north	-1.00
\.


--
-- Data for Name: wapgate_b38_t1; Type: TABLE DATA; Schema: wapgate_batch_38; Owner: gate
--

COPY wapgate_batch_38.wapgate_b38_t1 (id, region, amount) FROM stdin;
40	north	1.00
\.


--
-- Data for Name: wapgate_b39_t1; Type: TABLE DATA; Schema: wapgate_batch_39; Owner: gate
--

COPY wapgate_batch_39.wapgate_b39_t1 (id, region, amount) FROM stdin;
50	north	1.00
\.


--
-- Data for Name: wapgate_b4_t1; Type: TABLE DATA; Schema: wapgate_batch_4; Owner: gate
--

COPY wapgate_batch_4.wapgate_b4_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
19	changed	3	0	\N	-12345678901234567890.123456789	\N	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
21	\N	3	-32768	-0.01	1.500	0	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
23	kept	3	\N	\N	-12345678901234567890.123456789	-Infinity	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
20	kept	3	\N	9999999999.99	\N	NaN	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
22	changed	3	0	0.00	NaN	0.1	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
24	\N	3	-32768	9999999999.99	\N	\N	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b40_t1; Type: TABLE DATA; Schema: wapgate_batch_40; Owner: gate
--

COPY wapgate_batch_40.wapgate_b40_t1 (id, region, amount) FROM stdin;
60	north	1.00
\.


--
-- Data for Name: wapgate_b41_t1; Type: TABLE DATA; Schema: wapgate_batch_41; Owner: gate
--

COPY wapgate_batch_41.wapgate_b41_t1 (id, region, amount) FROM stdin;
70	north	1.00
71	\N	1.00
\.


--
-- Data for Name: wapgate_b41_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_41; Owner: gate
--

COPY wapgate_batch_41.wapgate_b41_t1_sound (id, region, amount) FROM stdin;
70	north	1.00
\.


--
-- Data for Name: wapgate_b42_t1; Type: TABLE DATA; Schema: wapgate_batch_42; Owner: gate
--

COPY wapgate_batch_42.wapgate_b42_t1 (id, region, amount) FROM stdin;
70	south	1.00
\.


--
-- Data for Name: wapgate_b43_t1; Type: TABLE DATA; Schema: wapgate_batch_43; Owner: gate
--

COPY wapgate_batch_43.wapgate_b43_t1 (id, region, amount) FROM stdin;
80	Atlantis	-1.00
81	north	1.00
\.


--
-- Data for Name: wapgate_b44_t1; Type: TABLE DATA; Schema: wapgate_batch_44; Owner: gate
--

COPY wapgate_batch_44.wapgate_b44_t1 (id, region, amount) FROM stdin;
\.


--
-- Data for Name: wapgate_b46_t1; Type: TABLE DATA; Schema: wapgate_batch_46; Owner: gate
--

COPY wapgate_batch_46.wapgate_b46_t1 (id, region, amount) FROM stdin;
95	north	1.00
\.


--
-- Data for Name: wapgate_b47_t1; Type: TABLE DATA; Schema: wapgate_batch_47; Owner: gate
--

COPY wapgate_batch_47.wapgate_b47_t1 (id, region, amount) FROM stdin;
100	north	13.00
\.


--
-- Data for Name: wapgate_b54_t1; Type: TABLE DATA; Schema: wapgate_batch_54; Owner: gate
--

COPY wapgate_batch_54.wapgate_b54_t1 (region, season, seconds) FROM stdin;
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
-- Data for Name: wapgate_b55_t1; Type: TABLE DATA; Schema: wapgate_batch_55; Owner: gate
--

COPY wapgate_batch_55.wapgate_b55_t1 (region, season, seconds) FROM stdin;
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
-- Data for Name: wapgate_b56_t1; Type: TABLE DATA; Schema: wapgate_batch_56; Owner: gate
--

COPY wapgate_batch_56.wapgate_b56_t1 (region, season, seconds) FROM stdin;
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
-- Data for Name: wapgate_b57_t1; Type: TABLE DATA; Schema: wapgate_batch_57; Owner: gate
--

COPY wapgate_batch_57.wapgate_b57_t1 (id, region, amount) FROM stdin;
1	Atlantis	1
2	Atlantis	1
\.


--
-- Data for Name: wapgate_b57_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_57; Owner: gate
--

COPY wapgate_batch_57.wapgate_b57_t1_tally (region, _wapgate_rows) FROM stdin;
Atlantis	2
\.


--
-- Data for Name: wapgate_b58_t1; Type: TABLE DATA; Schema: wapgate_batch_58; Owner: gate
--

COPY wapgate_batch_58.wapgate_b58_t1 (id, region, amount) FROM stdin;
3	Lemuria	1
4	Lemuria	1
\.


--
-- Data for Name: wapgate_b58_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_58; Owner: gate
--

COPY wapgate_batch_58.wapgate_b58_t1_tally (region, _wapgate_rows) FROM stdin;
Lemuria	2
\.


--
-- Data for Name: wapgate_b59_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_59; Owner: gate
--

COPY wapgate_batch_59.wapgate_b59_t1_removed (id, region, amount) FROM stdin;
\.


--
-- Data for Name: wapgate_b59_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_59; Owner: gate
--

COPY wapgate_batch_59.wapgate_b59_t1_tally (region, _wapgate_rows) FROM stdin;
Atlantis	2
\.


--
-- Data for Name: wapgate_b6_t1_added; Type: TABLE DATA; Schema: wapgate_batch_6; Owner: gate
--

COPY wapgate_batch_6.wapgate_b6_t1_added (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
7	changed	1	\N	-0.01	1.500	NaN	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	14
9	\N	1	0	\N	-12345678901234567890.123456789	0.1	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	18
11	kept	1	-32768	-0.01	1.500	\N	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	22
8	kept	1	-32768	0.00	NaN	0	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	16
10	changed	1	\N	9999999999.99	\N	-Infinity	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	20
12	\N	1	0	0.00	NaN	NaN	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	24
\.


--
-- Data for Name: wapgate_b60_t1; Type: TABLE DATA; Schema: wapgate_batch_60; Owner: gate
--

COPY wapgate_batch_60.wapgate_b60_t1 (id, region, amount) FROM stdin;
700	Atlantis	\N
\.


--
-- Data for Name: wapgate_b60_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_60; Owner: gate
--

COPY wapgate_batch_60.wapgate_b60_t1_tally (region, _wapgate_rows) FROM stdin;
Atlantis	1
\.


--
-- Data for Name: wapgate_b61_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_61; Owner: gate
--

COPY wapgate_batch_61.wapgate_b61_t1_sound (id, amount) FROM stdin;
1	1.50
\.


--
-- Data for Name: wapgate_b62_t1; Type: TABLE DATA; Schema: wapgate_batch_62; Owner: gate
--

COPY wapgate_batch_62.wapgate_b62_t1 (id, cents) FROM stdin;
1	999
4	250
5	\N
6	-5
\.


--
-- Data for Name: wapgate_b62_t1_made; Type: TABLE DATA; Schema: wapgate_batch_62; Owner: gate
--

COPY wapgate_batch_62.wapgate_b62_t1_made (id, amount) FROM stdin;
4	2.50
6	-0.05
\.


--
-- Data for Name: wapgate_b62_t1_sound; Type: TABLE DATA; Schema: wapgate_batch_62; Owner: gate
--

COPY wapgate_batch_62.wapgate_b62_t1_sound (id, amount) FROM stdin;
4	2.50
\.


--
-- Data for Name: wapgate_b62_t1_sound_input; Type: TABLE DATA; Schema: wapgate_batch_62; Owner: gate
--

COPY wapgate_batch_62.wapgate_b62_t1_sound_input (id, cents) FROM stdin;
1	999
4	250
6	-5
\.


--
-- Data for Name: wapgate_b63_t1; Type: TABLE DATA; Schema: wapgate_batch_63; Owner: gate
--

COPY wapgate_batch_63.wapgate_b63_t1 (id, cents) FROM stdin;
4	999
7	350
\.


--
-- Data for Name: wapgate_b63_t1_made; Type: TABLE DATA; Schema: wapgate_batch_63; Owner: gate
--

COPY wapgate_batch_63.wapgate_b63_t1_made (id, amount) FROM stdin;
4	9.99
7	3.50
\.


--
-- Data for Name: wapgate_b64_t1; Type: TABLE DATA; Schema: wapgate_batch_64; Owner: gate
--

COPY wapgate_batch_64.wapgate_b64_t1 (id, cents) FROM stdin;
\N	1
\.


--
-- Data for Name: wapgate_b65_t1; Type: TABLE DATA; Schema: wapgate_batch_65; Owner: gate
--

COPY wapgate_batch_65.wapgate_b65_t1 (id, cents) FROM stdin;
8	450
\.


--
-- Data for Name: wapgate_b66_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_66; Owner: gate
--

COPY wapgate_batch_66.wapgate_b66_t1_removed (id, parent) FROM stdin;
\.


--
-- Data for Name: wapgate_b66_t2_removed; Type: TABLE DATA; Schema: wapgate_batch_66; Owner: gate
--

COPY wapgate_batch_66.wapgate_b66_t2_removed (id) FROM stdin;
\.


--
-- Data for Name: wapgate_b67_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_67; Owner: gate
--

COPY wapgate_batch_67.wapgate_b67_t1_removed (id, parent) FROM stdin;
10	1
\.


--
-- Data for Name: wapgate_b67_t2_removed; Type: TABLE DATA; Schema: wapgate_batch_67; Owner: gate
--

COPY wapgate_batch_67.wapgate_b67_t2_removed (id) FROM stdin;
1
2
\.


--
-- Data for Name: wapgate_b68_t1; Type: TABLE DATA; Schema: wapgate_batch_68; Owner: gate
--

COPY wapgate_batch_68.wapgate_b68_t1 (id, parent) FROM stdin;
30	3
\.


--
-- Data for Name: wapgate_b68_t2; Type: TABLE DATA; Schema: wapgate_batch_68; Owner: gate
--

COPY wapgate_batch_68.wapgate_b68_t2 (id) FROM stdin;
3
4
\.


--
-- Data for Name: wapgate_b7_t1_added; Type: TABLE DATA; Schema: wapgate_batch_7; Owner: gate
--

COPY wapgate_batch_7.wapgate_b7_t1_added (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place, twice) FROM stdin;
13	changed	2	-32768	9999999999.99	\N	0.1	\N	t	a,"b"\n\\N\t (stamped)	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N	26
15	\N	2	\N	0.00	NaN	\N	\N	\N	 (stamped)	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	30
17	kept	2	0	9999999999.99	\N	0	\N	f	é🙂 (stamped)	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N	34
14	kept	2	0	-0.01	1.500	-Infinity	1.125	f	é🙂 (stamped)	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)	28
16	changed	2	-32768	\N	-12345678901234567890.123456789	NaN	1.125	t	a,"b"\n\\N\t (stamped)	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)	32
18	\N	2	\N	-0.01	1.500	0.1	1.125	\N	 (stamped)	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)	36
\.


--
-- Data for Name: wapgate_b70_t1; Type: TABLE DATA; Schema: wapgate_batch_70; Owner: gate
--

COPY wapgate_batch_70.wapgate_b70_t1 (id) FROM stdin;
-2
\.


--
-- Data for Name: wapgate_b71_t1; Type: TABLE DATA; Schema: wapgate_batch_71; Owner: gate
--

COPY wapgate_batch_71.wapgate_b71_t1 (id) FROM stdin;
3
\.


--
-- Data for Name: wapgate_b72_t1; Type: TABLE DATA; Schema: wapgate_batch_72; Owner: gate
--

COPY wapgate_batch_72.wapgate_b72_t1 (id) FROM stdin;
1
\.


--
-- Data for Name: wapgate_b74_t1; Type: TABLE DATA; Schema: wapgate_batch_74; Owner: gate
--

COPY wapgate_batch_74.wapgate_b74_t1 (id) FROM stdin;
1
\.


--
-- Data for Name: wapgate_b75_t1; Type: TABLE DATA; Schema: wapgate_batch_75; Owner: gate
--

COPY wapgate_batch_75.wapgate_b75_t1 (id) FROM stdin;
2
\.


--
-- Data for Name: wapgate_b76_t1; Type: TABLE DATA; Schema: wapgate_batch_76; Owner: gate
--

COPY wapgate_batch_76.wapgate_b76_t1 (id) FROM stdin;
\.


--
-- Data for Name: wapgate_b77_t1; Type: TABLE DATA; Schema: wapgate_batch_77; Owner: gate
--

COPY wapgate_batch_77.wapgate_b77_t1 (id) FROM stdin;
-4
\.


--
-- Data for Name: wapgate_b78_t1; Type: TABLE DATA; Schema: wapgate_batch_78; Owner: gate
--

COPY wapgate_batch_78.wapgate_b78_t1 (id) FROM stdin;
1
\.


--
-- Data for Name: wapgate_b79_t1_added; Type: TABLE DATA; Schema: wapgate_batch_79; Owner: gate
--

COPY wapgate_batch_79.wapgate_b79_t1_added (id, at, name) FROM stdin;
1	1	ann
2	1	bob
3	1	cy
\.


--
-- Data for Name: wapgate_b79_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_79; Owner: gate
--

COPY wapgate_batch_79.wapgate_b79_t1_removed (id, at, name) FROM stdin;
\.


--
-- Data for Name: wapgate_b8_t1; Type: TABLE DATA; Schema: wapgate_batch_8; Owner: gate
--

COPY wapgate_batch_8.wapgate_b8_t1 (id, shard, round, small, amount, exact, ratio, rough, flag, note, sorted, padded, code, mood, day, instant, wall, clock, span, uid, blob, doc, raw, tags, counts, address, slots, price, place) FROM stdin;
19	changed	3	0	\N	-12345678901234567890.123456789	\N	1.125	f	é🙂	Z	ab 	A-1	high	infinity	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	-24:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	null	{"b":1,  "a":2}	{}	{1,2}	2001:db8::1	empty	$12.50	(1.5,2)
21	\N	3	-32768	-0.01	1.500	0	1.125	t	a,"b"\n\\N\t	Z	ab 	A-1	low	2024-02-29	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	1 mon 2 days 03:00:00	123e4567-e89b-12d3-a456-426614174000	\\x00ff	{"a": [1, 2.50, null]}	{"b":1,  "a":2}	{a,"b c",NULL}	{1,2}	192.0.2.1/24	[1,5)	$12.50	(1.5,2)
23	kept	3	\N	\N	-12345678901234567890.123456789	-Infinity	1.125	\N	\N	Z	ab 	A-1	\N	\N	2024-10-27 00:30:00.000001+00	1999-12-31 23:59:59	23:59:59.5	\N	123e4567-e89b-12d3-a456-426614174000	\\x00ff	\N	{"b":1,  "a":2}	\N	{1,2}	\N	\N	$12.50	(1.5,2)
20	kept	3	\N	9999999999.99	\N	NaN	\N	\N	\N	a	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N	\N
22	changed	3	0	0.00	NaN	0.1	\N	f	é🙂	a	\N	\N	high	infinity	\N	\N	\N	-24:00:00	\N	\N	null	\N	{}	\N	2001:db8::1	empty	\N	\N
24	\N	3	-32768	9999999999.99	\N	\N	\N	t	a,"b"\n\\N\t	a	\N	\N	low	2024-02-29	\N	\N	\N	1 mon 2 days 03:00:00	\N	\N	{"a": [1, 2.50, null]}	\N	{a,"b c",NULL}	\N	192.0.2.1/24	[1,5)	\N	\N
\.


--
-- Data for Name: wapgate_b80_t1_added; Type: TABLE DATA; Schema: wapgate_batch_80; Owner: gate
--

COPY wapgate_batch_80.wapgate_b80_t1_added (id, at, name) FROM stdin;
2	3	rob
\.


--
-- Data for Name: wapgate_b80_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_80; Owner: gate
--

COPY wapgate_batch_80.wapgate_b80_t1_removed (id, at, name) FROM stdin;
1	1	ann
2	1	bob
\.


--
-- Data for Name: wapgate_b81_t1; Type: TABLE DATA; Schema: wapgate_batch_81; Owner: gate
--

COPY wapgate_batch_81.wapgate_b81_t1 (id, at, name, op) FROM stdin;
3	4	\N	d
4	4	di	c
\.


--
-- Data for Name: wapgate_b81_t1_deletes; Type: TABLE DATA; Schema: wapgate_batch_81; Owner: gate
--

COPY wapgate_batch_81.wapgate_b81_t1_deletes (id, at) FROM stdin;
3	4
\.


--
-- Data for Name: wapgate_b81_t1_newest; Type: TABLE DATA; Schema: wapgate_batch_81; Owner: gate
--

COPY wapgate_batch_81.wapgate_b81_t1_newest (id, at, name) FROM stdin;
4	4	di
\.


--
-- Data for Name: wapgate_b82_t1; Type: TABLE DATA; Schema: wapgate_batch_82; Owner: gate
--

COPY wapgate_batch_82.wapgate_b82_t1 (id, at, name, op) FROM stdin;
2	5	\N	d
5	5	ed	c
\.


--
-- Data for Name: wapgate_b86_t1; Type: TABLE DATA; Schema: wapgate_batch_86; Owner: gate
--

COPY wapgate_batch_86.wapgate_b86_t1 (id) FROM stdin;
3
\.


--
-- Data for Name: wapgate_b87_t1; Type: TABLE DATA; Schema: wapgate_batch_87; Owner: gate
--

COPY wapgate_batch_87.wapgate_b87_t1 (id, count) FROM stdin;
1	10
\.


--
-- Data for Name: wapgate_b88_t1; Type: TABLE DATA; Schema: wapgate_batch_88; Owner: gate
--

COPY wapgate_batch_88.wapgate_b88_t1 (id, count) FROM stdin;
1	-10
\.


--
-- Data for Name: wapgate_b89_t1; Type: TABLE DATA; Schema: wapgate_batch_89; Owner: gate
--

COPY wapgate_batch_89.wapgate_b89_t1 (id, count) FROM stdin;
3	10
\.


--
-- Data for Name: wapgate_b90_t1_added; Type: TABLE DATA; Schema: wapgate_batch_90; Owner: gate
--

COPY wapgate_batch_90.wapgate_b90_t1_added (id, count) FROM stdin;
1	20
2	20
\.


--
-- Data for Name: wapgate_b90_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_90; Owner: gate
--

COPY wapgate_batch_90.wapgate_b90_t1_removed (id, count) FROM stdin;
\.


--
-- Data for Name: wapgate_b91_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_91; Owner: gate
--

COPY wapgate_batch_91.wapgate_b91_t1_removed (id) FROM stdin;
\.


--
-- Data for Name: wapgate_b92_t1; Type: TABLE DATA; Schema: wapgate_batch_92; Owner: gate
--

COPY wapgate_batch_92.wapgate_b92_t1 (id) FROM stdin;
1
\.


--
-- Data for Name: wapgate_b93_t1; Type: TABLE DATA; Schema: wapgate_batch_93; Owner: gate
--

COPY wapgate_batch_93.wapgate_b93_t1 (id) FROM stdin;
-1
\.


--
-- Data for Name: wapgate_b94_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_94; Owner: gate
--

COPY wapgate_batch_94.wapgate_b94_t1_removed (id, day) FROM stdin;
\.


--
-- Data for Name: wapgate_b94_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_94; Owner: gate
--

COPY wapgate_batch_94.wapgate_b94_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-01	2
\.


--
-- Data for Name: wapgate_b95_t1; Type: TABLE DATA; Schema: wapgate_batch_95; Owner: gate
--

COPY wapgate_batch_95.wapgate_b95_t1 (id, day) FROM stdin;
5	2024-01-01
6	2024-01-01
\.


--
-- Data for Name: wapgate_b95_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_95; Owner: gate
--

COPY wapgate_batch_95.wapgate_b95_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-01	2
\.


--
-- Data for Name: wapgate_b96_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_96; Owner: gate
--

COPY wapgate_batch_96.wapgate_b96_t1_removed (id, day) FROM stdin;
1	2024-01-01
2	2024-01-01
\.


--
-- Data for Name: wapgate_b96_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_96; Owner: gate
--

COPY wapgate_batch_96.wapgate_b96_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-01	2
\.


--
-- Data for Name: wapgate_b97_t1_removed; Type: TABLE DATA; Schema: wapgate_batch_97; Owner: gate
--

COPY wapgate_batch_97.wapgate_b97_t1_removed (id, day) FROM stdin;
\.


--
-- Data for Name: wapgate_b97_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_97; Owner: gate
--

COPY wapgate_batch_97.wapgate_b97_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-02	1
\.


--
-- Data for Name: wapgate_b98_t1; Type: TABLE DATA; Schema: wapgate_batch_98; Owner: gate
--

COPY wapgate_batch_98.wapgate_b98_t1 (id, day) FROM stdin;
8	2024-01-03
\.


--
-- Data for Name: wapgate_b98_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_98; Owner: gate
--

COPY wapgate_batch_98.wapgate_b98_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-03	1
\.


--
-- Data for Name: wapgate_b99_t1_tally; Type: TABLE DATA; Schema: wapgate_batch_99; Owner: gate
--

COPY wapgate_batch_99.wapgate_b99_t1_tally (day, _wapgate_rows) FROM stdin;
2024-01-01	2
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: wapgate_writer_75; Owner: transformer
--

COPY wapgate_writer_75.t (id) FROM stdin;
2
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: wapgate_writer_76; Owner: transformer
--

COPY wapgate_writer_76.t (id) FROM stdin;
3
\.


--
-- Data for Name: t; Type: TABLE DATA; Schema: wapgate_writer_77; Owner: transformer
--

COPY wapgate_writer_77.t (id) FROM stdin;
-4
\.


--
-- Name: parents_id_seq; Type: SEQUENCE SET; Schema: shop; Owner: gate
--

SELECT pg_catalog.setval('shop.parents_id_seq', 3, true);


--
-- Name: batches_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.batches_id_seq', 107, true);


--
-- Name: event_log_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.event_log_id_seq', 303, true);


--
-- Name: quarantined_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.quarantined_id_seq', 10, true);


--
-- Name: sweeps_id_seq; Type: SEQUENCE SET; Schema: wapgate; Owner: gate
--

SELECT pg_catalog.setval('wapgate.sweeps_id_seq', 66, true);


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
-- Name: t t_pkey; Type: CONSTRAINT; Schema: feed; Owner: gate
--

ALTER TABLE ONLY feed.t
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
-- Name: t t_pkey; Type: CONSTRAINT; Schema: stock; Owner: gate
--

ALTER TABLE ONLY stock.t
    ADD CONSTRAINT t_pkey PRIMARY KEY (id);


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
-- Name: SCHEMA wapgate_writer_75; Type: ACL; Schema: -; Owner: gate
--

GRANT ALL ON SCHEMA wapgate_writer_75 TO transformer;


--
-- Name: SCHEMA wapgate_writer_76; Type: ACL; Schema: -; Owner: gate
--

GRANT ALL ON SCHEMA wapgate_writer_76 TO transformer;


--
-- Name: SCHEMA wapgate_writer_77; Type: ACL; Schema: -; Owner: gate
--

GRANT ALL ON SCHEMA wapgate_writer_77 TO transformer;


--
-- Name: TABLE t; Type: ACL; Schema: wapgate_writer_75; Owner: transformer
--

GRANT SELECT ON TABLE wapgate_writer_75.t TO gate;


--
-- Name: TABLE t; Type: ACL; Schema: wapgate_writer_76; Owner: transformer
--

GRANT SELECT ON TABLE wapgate_writer_76.t TO gate;


--
-- Name: TABLE t; Type: ACL; Schema: wapgate_writer_77; Owner: transformer
--

GRANT SELECT ON TABLE wapgate_writer_77.t TO gate;


--
-- Name: DEFAULT PRIVILEGES FOR TABLES; Type: DEFAULT ACL; Schema: -; Owner: transformer
--

ALTER DEFAULT PRIVILEGES FOR ROLE transformer GRANT SELECT ON TABLES  TO gate;


--
-- PostgreSQL database dump complete
--


