#include "server/backends/postgres/describe.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "server/backends/postgres/catalog.h"
#include "server/backends/postgres/describe/constraints.h"
#include "server/backends/postgres/describe/partitioning.h"
#include "server/backends/postgres/describe/values.h"

namespace wapgate::postgres {
namespace describe {
namespace {

constexpr char kRelationSql[] = R"(
    SELECT c.oid,
           CASE WHEN c.relkind IN ('r', 'p') THEN NULL WHEN c.relkind = 'v' THEN 'a view'
                WHEN c.relkind = 'm' THEN 'a materialized view' WHEN c.relkind = 'f' THEN 'a foreign table'
                ELSE 'not a table' END,
           CASE WHEN NOT has_schema_privilege(n.oid, 'USAGE') THEN format('GRANT USAGE ON SCHEMA %I TO %I', n.nspname, current_user)
                WHEN NOT has_table_privilege(c.oid, 'SELECT') THEN format('GRANT SELECT ON %I.%I TO %I', n.nspname, c.relname, current_user) END,
           c.relkind = 'r' AND EXISTS (SELECT FROM pg_inherits WHERE inhparent = c.oid) AND NOT wapgate.is_hypertable(c.oid),
           row_security_active(c.oid),
           ARRAY(SELECT r FROM unnest(ARRAY['INSERT', 'UPDATE', 'DELETE']) r WHERE NOT has_table_privilege(c.oid, r))
    FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace WHERE n.nspname = $1 AND c.relname = $2)";

constexpr char kOwningDatasetSql[] = R"(
    SELECT min(t.dataset)
    FROM (SELECT $1::oid::regclass UNION SELECT relid FROM pg_partition_tree($1::oid::regclass)
          UNION SELECT relid FROM pg_partition_ancestors($1::oid::regclass)) kin (rel)
      JOIN pg_class c ON c.oid = kin.rel JOIN pg_namespace n ON n.oid = c.relnamespace
      JOIN wapgate.targets t ON t.target = format('"%s"."%s"', replace(n.nspname, '"', '""'), replace(c.relname, '"', '""')))";

constexpr char kNotNullColumnsSql[] = R"(
    SELECT ARRAY(SELECT attname FROM pg_attribute a WHERE attrelid = $1 AND attnum > 0 AND attnotnull AND NOT EXISTS (
      SELECT FROM pg_constraint WHERE conrelid = $1 AND contype = 'n' AND NOT convalidated AND conkey = ARRAY[a.attnum])))";

constexpr char kTablesOfSchemaSql[] = R"(
    SELECT ARRAY(SELECT c.relname FROM pg_class c
                 WHERE c.relnamespace = n.oid AND c.relkind IN ('r', 'p') AND NOT c.relispartition AND NOT EXISTS (
                   SELECT FROM pg_depend WHERE classid = 'pg_class'::regclass AND objid = c.oid AND deptype = 'e')
                 ORDER BY 1)
    FROM pg_namespace n WHERE n.nspname = $1::text)";

absl::Status RequireServedSchema(const std::string& schema) {
  if (!checks::IsPrivateSchema(schema)) return absl::OkStatus();
  return Error(v1::ERROR_REASON_INVALID_REQUEST,
               "schema {} is not for served tables, and its rows are private", schema);
}

absl::Status NoSuchTable(Connection& db, const TableName& name) {
  ASSIGN_OR_RETURN(const Rows alike, db.Query(R"(
      SELECT n.nspname, c.relname FROM pg_class c JOIN pg_namespace n ON n.oid = c.relnamespace
      WHERE c.relkind IN ('r', 'p') AND lower(c.relname) = lower($2 COLLATE "C") AND has_schema_privilege(n.oid, 'USAGE')
      ORDER BY lower(n.nspname) <> lower($1 COLLATE "C"), 1, 2)",
                                              {name.schema, name.table}));
  std::string hint;
  for (const Row& row : alike) {
    if (hint.empty() && !checks::IsPrivateSchema(row.Text(0)))
      hint = fmt::format("; did you mean {}?", TargetText({row.Text(0), row.Text(1)}));
  }
  return Error(v1::ERROR_REASON_DATABASE_REFUSED, "table {} does not exist{}", TargetText(name),
               hint);
}

// Also notes what the gate may do with it.
absl::StatusOr<Table> OpenTable(Connection& db, const TableName& name, v1::TableFacts& facts) {
  constexpr v1::ErrorReason kRefused = v1::ERROR_REASON_DATABASE_REFUSED;
  const std::string target = TargetText(name);
  ASSIGN_OR_RETURN(const Rows found, db.Query(kRelationSql, {name.schema, name.table}));
  if (found.empty()) return NoSuchTable(db, name);
  const Row& row = found[0];
  if (!row.IsNull(1)) {
    return Error(kRefused, "{} is {}; the gate publishes only to ordinary and partitioned tables",
                 target, row.Text(1));
  }
  if (!row.IsNull(2))
    return Error(kRefused, "the gate may not read {}; run {}", target, row.Text(2));
  // As any reader does, this keeps the table from being altered or replaced meanwhile.
  RETURN_IF_ERROR(db.Run(fmt::format("LOCK TABLE ONLY {} IN ACCESS SHARE MODE", name.Sql())));
  ASSIGN_OR_RETURN(const Rows locked, db.Query("SELECT $1::regclass::oid", {name.Sql()}));
  ASSIGN_OR_RETURN(Columns columns, ReadColumns(db, name));
  if (columns.empty()) return Error(kRefused, "{} has no columns", target);

  const Table table{name, locked[0].Int(0), std::move(columns), row.Bool(3)};
  facts.set_target(target);
  facts.set_row_security(row.Bool(4));
  for (const std::string& right : row.Texts(5)) facts.add_missing_rights(right);
  ASSIGN_OR_RETURN(const Rows owner, db.Query(kOwningDatasetSql, {table.oid}));
  facts.set_dataset(owner[0].Text(0));
  return table;
}

v1::TypeFamily FamilyOfType(const checks::ColumnType& type) {
  using checks::TypeKind;
  if (type.IsInteger()) return v1::TYPE_FAMILY_INTEGER;
  if (type.Is(TypeKind::kUuid)) return v1::TYPE_FAMILY_UUID;
  if (type.Is(TypeKind::kText)) return v1::TYPE_FAMILY_TEXT;
  if (type.Is(TypeKind::kDate)) return v1::TYPE_FAMILY_DATE;
  if (type.Is(TypeKind::kTimestamp) || type.Is(TypeKind::kTimestampTz))
    return v1::TYPE_FAMILY_TIMESTAMP;
  return v1::TYPE_FAMILY_UNSPECIFIED;
}

absl::Status AddColumnFacts(Connection& db, const Table& table, v1::TableFacts& facts) {
  ASSIGN_OR_RETURN(const Rows found, db.Query(kNotNullColumnsSql, {table.oid}));
  const Names not_null = found[0].Texts(0);
  for (const Column& column : table.columns) {
    v1::ColumnFacts& each = *facts.add_columns();
    each.set_name(column.name);
    each.set_type(column.type.sql);
    each.set_family(FamilyOfType(column.type));
    each.set_not_null(checks::Contains(not_null, column.name));
    if (column.generated) {
      each.set_generated_sql(column.expression);
    } else if (!column.expression.empty()) {
      each.set_default_sql(column.expression);
    } else if (column.has_default) {
      each.set_identity(true);
    }
  }
  return absl::OkStatus();
}

absl::Status ReadTableFacts(Connection& db, const TableName& name, v1::TableFacts& facts) {
  ASSIGN_OR_RETURN(const Table table, OpenTable(db, name, facts));
  RETURN_IF_ERROR(AddColumnFacts(db, table, facts));
  RETURN_IF_ERROR(AddConstraints(db, table, facts));
  RETURN_IF_ERROR(AddPartitioning(db, table, facts));
  return AddValues(db, table, facts);
}

}  // namespace
}  // namespace describe

absl::StatusOr<v1::TableFacts> DescribeTable(Connection& db, const std::string& table,
                                             absl::Duration timeout) {
  const absl::StatusOr<TableName> name = TableName::ParseFlat(table);
  if (!name.ok()) return MakeError(v1::ERROR_REASON_INVALID_REQUEST, MessageOf(name.status()));
  RETURN_IF_ERROR(describe::RequireServedSchema(name->schema));
  v1::TableFacts facts;
  const absl::Status read = records::Rehearse(db, [&] {
    RETURN_IF_ERROR(db.Script(
        fmt::format("SET TRANSACTION READ ONLY; SET LOCAL statement_timeout = {}",
                    std::clamp<int64_t>(absl::ToInt64Milliseconds(timeout), 1, INT32_MAX))));
    return describe::ReadTableFacts(db, *name, facts);
  });
  if (SqlState(read) == "57014" && !db.cancelled()) {
    return Error(v1::ERROR_REASON_BUSY,
                 "reading the definition of {} took longer than --check-timeout; if another "
                 "transaction has locked the table, repeat the call once that has ended",
                 table);
  }
  RETURN_IF_ERROR(read);
  return facts;
}

absl::StatusOr<Names> ListTables(Connection& db, const std::string& schema) {
  RETURN_IF_ERROR(describe::RequireServedSchema(schema));
  ASSIGN_OR_RETURN(const Rows found, db.Query(describe::kTablesOfSchemaSql, {schema}));
  if (found.empty())
    return Error(v1::ERROR_REASON_DATABASE_REFUSED, "schema {} does not exist", schema);
  Names targets = found[0].Texts(0);
  for (std::string& name : targets) name = describe::TargetText({schema, name});
  return targets;
}

}  // namespace wapgate::postgres
