-- A json value in a form that can be compared. Some have no jsonb form, such as those with \u0000,
-- half a surrogate pair or a huge number. These are equal only if their text is.
CREATE FUNCTION wapgate.comparable(value json) RETURNS jsonb LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
  RETURN value::jsonb;
EXCEPTION WHEN data_exception THEN
  RETURN jsonb_build_object('wapgate.comparable', value::text);
END $$;

CREATE FUNCTION wapgate.comparable(value json[]) RETURNS jsonb[] LANGUAGE plpgsql IMMUTABLE STRICT AS $$
BEGIN
  RETURN value::jsonb[];
EXCEPTION WHEN data_exception THEN
  RETURN ARRAY[jsonb_build_object('wapgate.comparable', value::text)];
END $$;
