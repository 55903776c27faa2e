#include "server/backends/postgres/provenance.h"

#include "server/backends/postgres/audit/sql_reads.h"
#include "server/records/marks.h"

namespace wapgate::postgres {

absl::StatusOr<bool> CatalogProvenance::MayReadMarked(Connection& db,
                                                      const Names& statements) const {
  ASSIGN_OR_RETURN(const std::vector<SqlReads> each, FindSqlReads(db, Staging(0), statements));
  SqlReads reads;
  for (const SqlReads& more : each) reads.Add(more);
  if (!reads.tables) return false;
  // A table that no dataset has any more, or not by that name, could be any of those that are read.
  ASSIGN_OR_RETURN(const Rows marked,
                   db.Query(R"(
      SELECT FROM (
        SELECT m.* FROM (SELECT DISTINCT schema_name, table_name FROM wapgate.marks WHERE lake = '') m
        LEFT JOIN wapgate.targets t
          ON t.target = format('"%s"."%s"', replace(m.schema_name, '"', '""'), replace(m.table_name, '"', '""'))
        WHERE t.dataset IS NULL OR $1 OR t.dataset = ANY ($2) OFFSET 0) near
      WHERE wapgate.relation_named(schema_name::name, table_name::name) IS NOT NULL
      UNION ALL SELECT FROM wapgate.marks m JOIN wapgate.renamed_tables r
        ON (r.schema_name, r.table_name) = (m.schema_name::name, m.table_name::name) WHERE m.lake = '' LIMIT 1)",
                            {reads.datasets.all, checks::ToNames(reads.datasets.names)}));
  return !marked.empty();
}

absl::StatusOr<checks::NameSet> CatalogProvenance::ComputedFrom(
    Connection& db, const checks::TableName& table, const checks::NameSet& marked) const {
  ASSIGN_OR_RETURN(checks::NameSet computed, records::ReadNewNamesOfMarks(db, table));
  computed.insert(marked.begin(), marked.end());
  // Before PostgreSQL 15 the column depends on its sources, and since then its expression does.
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(R"(
      SELECT a.attname FROM pg_attribute a
      JOIN pg_attrdef e ON (e.adrelid, e.adnum) = (a.attrelid, a.attnum)
      JOIN pg_depend d ON (d.classid, d.objid, d.objsubid) IN
        (('pg_attrdef'::regclass::oid, e.oid, 0), ('pg_class'::regclass::oid, a.attrelid, a.attnum::integer))
      JOIN pg_attribute s ON (d.refclassid, d.refobjid, d.refobjsubid) = ('pg_class'::regclass::oid, s.attrelid, s.attnum)
      WHERE a.attrelid = (SELECT wapgate.relation_named($1, $2)) AND a.attgenerated <> ''
        AND s.attrelid = a.attrelid AND s.attname::text = ANY ($3::text[]))",
                            {table.schema, table.table, checks::ToNames(computed)}));
  for (const Row& row : rows) computed.insert(row.Text(0));
  return computed;
}

}  // namespace wapgate::postgres
