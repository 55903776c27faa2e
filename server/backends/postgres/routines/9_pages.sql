-- Reading a batch's rows for people. Each query returns the three columns place, cells and notes.

-- A query's rows, until they have passed `most_bytes`. The row that did so has `fills` set. Later
-- rows are not computed.
--
-- With `by_place`, the query must have an index, or a range of ctids, that yields its rows in order.
-- The planner has no good statistics of these tables, and might otherwise read all remaining rows for
-- each page. The caller rolls the settings back.
CREATE FUNCTION wapgate.page_of(query text, most_bytes bigint, by_place boolean)
RETURNS TABLE (place bigint, cells text, notes text[], fills boolean) LANGUAGE plpgsql AS $$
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

-- A query's rows, for a statement that writes them. The query itself may only read, and the settings
-- that it changes are undone: the block is rolled back, but the rows that it returned remain.
CREATE FUNCTION wapgate.read_only_rows(query text)
RETURNS TABLE (place bigint, cells text, notes text[]) LANGUAGE plpgsql AS $$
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
