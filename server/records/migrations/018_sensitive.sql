-- The columns that are sensitive. A mark belongs to the served table, and outlives its contract.
CREATE TABLE wapgate.marks (
  lake text,                              -- empty for PostgreSQL
  schema_name text,
  table_name text,
  column_name text,
  PRIMARY KEY (lake, schema_name, table_name, column_name)
);
