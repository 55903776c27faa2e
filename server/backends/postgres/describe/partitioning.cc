#include "server/backends/postgres/describe/partitioning.h"

#include "checks/contract/settings.h"

namespace wapgate::postgres::describe {
namespace {

// The rights are those that RequirePartitioning asks for.
constexpr char kPartitionKeySql[] = R"(
    SELECT pg_get_partkeydef(c.oid), p.partstrat = 'l',
           (SELECT attname FROM pg_attribute WHERE attrelid = c.oid AND attnum = p.partattrs[0]
              AND p.partnatts = 1 AND p.partstrat IN ('l', 'r')),
           pg_has_role(c.relowner, 'USAGE') AND has_schema_privilege(c.relnamespace, 'CREATE')
             AND has_schema_privilege(c.relowner, c.relnamespace, 'CREATE'),
           (wapgate.manager_of(c.oid)).extension
    FROM pg_class c JOIN pg_partitioned_table p ON p.partrelid = c.oid WHERE c.oid = $1)";

// The catalog gives a partition's bounds only as text. The default partition has none.
constexpr char kPartitionBoundsSql[] = R"(
    WITH bounds AS (
      SELECT pg_get_expr(c.relpartbound, 0) AS bound, c.relkind = 'p' AS is_divided
      FROM pg_inherits i JOIN pg_class c ON c.oid = i.inhrelid
      WHERE i.inhparent = $1 AND c.oid <> (SELECT partdefid FROM pg_partitioned_table WHERE partrelid = $1)))";

constexpr char kEachHasOneValueSql[] = R"sql(
    SELECT NOT EXISTS (SELECT FROM bounds WHERE is_divided OR bound !~ '^FOR VALUES IN \((''([^'']|'''')*''|[^'',]*)\)$'))sql";

// The session is in UTC, where the gate's periods begin.
constexpr char kEachHasOnePeriodSql[] = R"sql(
    SELECT bool_and(coalesce(NOT is_divided AND isfinite(ends[1]) AND ends[1] = date_trunc($2, ends[1])
                             AND ends[2] = ends[1] + ('1 ' || $2)::interval, false))
    FROM bounds, LATERAL (
      SELECT regexp_match(bound, '^FOR VALUES FROM \(''([^'']*)''\) TO \(''([^'']*)''\)$')::timestamptz[]) b (ends))sql";

absl::StatusOr<v1::Every> PeriodOfPartitions(Connection& db, const Table& table) {
  for (const v1::Every every : {v1::EVERY_DAY, v1::EVERY_MONTH, v1::EVERY_YEAR}) {
    ASSIGN_OR_RETURN(const Rows fits,
                     db.Query(std::string(kPartitionBoundsSql) + kEachHasOnePeriodSql,
                              {table.oid, checks::YamlName(every)}));
    if (fits[0].Bool(0)) return every;
  }
  return v1::EVERY_UNSPECIFIED;
}

}  // namespace

absl::Status AddPartitioning(Connection& db, const Table& table, v1::TableFacts& facts) {
  using checks::TypeKind;
  ASSIGN_OR_RETURN(const Rows key, db.Query(kPartitionKeySql, {table.oid}));
  if (key.empty()) return absl::OkStatus();
  v1::PartitionFacts& partitioning = *facts.mutable_partitioning();
  partitioning.set_definition(key[0].Text(0));
  partitioning.set_column(key[0].Text(2));
  partitioning.set_may_create(key[0].Bool(3));
  partitioning.set_managed_by(key[0].Text(4));
  const Column* column = checks::FindColumn(table.columns, partitioning.column());
  if (column == nullptr) return absl::OkStatus();
  if (key[0].Bool(1)) {
    ASSIGN_OR_RETURN(const Rows fits,
                     db.Query(std::string(kPartitionBoundsSql) + kEachHasOneValueSql, {table.oid}));
    if (fits[0].Bool(0)) partitioning.set_every(v1::EVERY_VALUE);
  } else if (column->type.Is(TypeKind::kDate) || column->type.Is(TypeKind::kTimestamp) ||
             column->type.Is(TypeKind::kTimestampTz)) {
    ASSIGN_OR_RETURN(const v1::Every every, PeriodOfPartitions(db, table));
    partitioning.set_every(every);
  }
  return absl::OkStatus();
}

}  // namespace wapgate::postgres::describe
