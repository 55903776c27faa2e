-- The text as a value of the type of `model`; NULL if it is none. No error quotes it.
CREATE FUNCTION wapgate.read_as(cell text, model anyelement) RETURNS anyelement LANGUAGE plpgsql STABLE AS $$
BEGIN
  model := cell;
  RETURN model;
EXCEPTION WHEN data_exception THEN
  RETURN NULL;
END $$;
