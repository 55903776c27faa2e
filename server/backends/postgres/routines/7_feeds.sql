-- What change feeds remember, and updates that pass unique values from row to row.

CREATE FUNCTION wapgate.with_keys_renamed(object jsonb, renames jsonb) RETURNS jsonb LANGUAGE sql IMMUTABLE AS $$
  SELECT jsonb_object_agg(coalesce(renames ->> key, key), value) FROM jsonb_each(object)
$$;

-- Gives the table its row in wapgate.feeds, with the present names of its columns. A table
-- that was made anew under the same name, as in a restored dump, keeps the row too.
CREATE FUNCTION wapgate.follow_feed(target_name text) RETURNS void LANGUAGE plpgsql AS $$
DECLARE
  rel oid := target_name::regclass;
  names jsonb := (SELECT jsonb_object_agg(attnum, attname) FROM pg_attribute
                  WHERE attrelid = rel AND attnum > 0 AND NOT attisdropped);
  known wapgate.feeds;
  renames jsonb;
BEGIN
  SELECT * INTO known FROM wapgate.feeds WHERE target = target_name;
  IF NOT FOUND THEN
    INSERT INTO wapgate.feeds (target, relation, columns) VALUES (target_name, rel, names);
  ELSIF (known.relation, known.columns) <> (rel, names) THEN
    SELECT jsonb_object_agg(old.value, names ->> old.key) INTO renames FROM jsonb_each_text(known.columns) old
    WHERE known.relation = rel AND names ? old.key AND old.value NOT IN (SELECT value FROM jsonb_each_text(names));
    UPDATE wapgate.feed_keys SET key = wapgate.with_keys_renamed(key, renames),
      older = wapgate.with_keys_renamed(older, renames), newer_by = coalesce(renames ->> newer_by, newer_by)
    WHERE feed = known.id AND renames IS NOT NULL;
    UPDATE wapgate.feeds SET (relation, columns) = (rel, names) WHERE id = known.id;
  END IF;
END $$;

-- Runs `statement`, which returns a count, for each of `row_ids` as $1, and returns the sum. A row
-- whose value is still another's waits for the next pass. Passes go back and forth, so that values
-- which each move one row on take at most two.
CREATE FUNCTION wapgate.update_in_turn(statement text, row_ids tid[]) RETURNS bigint LANGUAGE plpgsql AS $$
DECLARE
  waiting tid[];
  row_id tid;
  one bigint;
  total bigint := 0;
BEGIN
  WHILE cardinality(row_ids) > 0 LOOP
    waiting := '{}';
    FOR place IN REVERSE cardinality(row_ids)..1 LOOP
      row_id := row_ids[place];
      BEGIN
        EXECUTE statement INTO one USING row_id;
        total := total + one;
      EXCEPTION WHEN unique_violation OR exclusion_violation THEN
        waiting := waiting || row_id;
        IF cardinality(waiting) = cardinality(row_ids) THEN RAISE; END IF;
      END;
    END LOOP;
    row_ids := waiting;
  END LOOP;
  RETURN total;
END $$;
