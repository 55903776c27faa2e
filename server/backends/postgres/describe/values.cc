#include "server/backends/postgres/describe/values.h"

#include <algorithm>

namespace wapgate::postgres::describe {
namespace {

constexpr int64_t kScannedBytes = 16 << 20;
// More than those bytes can hold. It bounds a foreign partition, which has no size.
constexpr int64_t kScannedRows = 1'000'000;
// These three are promised by ValueFacts.
constexpr int kLongestKeyBytes = 200;
constexpr size_t kFewValues = 12;
constexpr int kFewValueBytes = 40;

constexpr char kSizeOfTreeSql[] = R"(
    WITH RECURSIVE tree (rel) AS (SELECT $1::oid UNION SELECT inhrelid FROM pg_inherits JOIN tree ON inhparent = rel)
    SELECT sum(pg_relation_size(rel)) FROM tree)";

// An array of aggregates with the fields of ValueFacts, in their order. A long text is measured
// but not fetched.
std::string ValueAggregates(const Column& column, v1::TypeFamily family) {
  const std::string name = checks::QuoteName(column.name);
  Names fields(5, "NULL");
  fields[0] = fmt::format("count({})", name);
  if (family == v1::TYPE_FAMILY_INTEGER || family == v1::TYPE_FAMILY_UUID) {
    fields[1] = fmt::format("count(DISTINCT {0}) = count({0})", name);
  } else if (family == v1::TYPE_FAMILY_TEXT) {
    const std::string value = name + (checks::SpellsValuesOneWay(column) ? R"( COLLATE "C")" : "");
    fields[1] =
        fmt::format("count(DISTINCT {0}) FILTER (WHERE octet_length({1}) <= {2}) = count({1})",
                    value, name, kLongestKeyBytes);
    fields[2] = fmt::format(
        R"(CASE WHEN max(octet_length({0})) <= {1} THEN
             (array_agg(DISTINCT {0}::text COLLATE "C") FILTER (WHERE octet_length({0}) <= {1}))[:{2}] END)",
        name, kFewValueBytes, kFewValues + 1);
  } else if (family != v1::TYPE_FAMILY_UNSPECIFIED) {
    fields[3] = fmt::format(
        "floor(extract(epoch FROM max({0}) FILTER (WHERE isfinite({0}) AND {0} <= now())))::bigint",
        name);
    fields[4] = fmt::format("max({}) > now() + interval '1 day'", name);
  }
  for (std::string& field : fields) field = fmt::format(R"(({})::text COLLATE "C")", field);
  return "ARRAY[" + checks::Join(fields, ", ") + "]";
}

void ReadValueAggregates(const Row& fields, v1::ValueFacts& values) {
  values.set_count(fields.Int(0));
  values.set_all_different(fields.Text(1) == "true");
  if (const Names few = fields.IsNull(2) ? Names() : fields.Texts(2); few.size() <= kFewValues)
    values.mutable_few()->Add(few.begin(), few.end());
  if (!fields.IsNull(3)) values.set_newest(fields.Int(3));
  values.set_has_future(fields.Text(4) == "true");
}

// Yields the number of rows, the names of the CHECKs that one breaks, and then an array for each
// column. PostgreSQL tests a CHECK only when a row is written, so one that reads the clock, say,
// need not hold now. The columns and these two are fewer than a query may return.
std::string ScanOfValues(const Table& table, const v1::TableFacts& facts, double percent) {
  Names broken;
  for (const v1::ConstraintFacts& constraint : facts.constraints()) {
    if (!constraint.has_check_sql() || !constraint.doubt().empty()) continue;
    broken.push_back(fmt::format("CASE WHEN bool_or(({}) IS FALSE) THEN {} END",
                                 constraint.check_sql(), QuoteText(constraint.name())));
  }
  Names outputs = {
      "count(*)", fmt::format("array_remove(ARRAY[{}]::text[], NULL)", checks::Join(broken, ", "))};
  for (int i = 0; i < facts.columns_size(); ++i)
    outputs.push_back(ValueAggregates(table.columns[i], facts.columns(i).family()));
  return fmt::format(
      "SELECT {} FROM (SELECT * FROM {} {} LIMIT {}) _wapgate_row", checks::Join(outputs, ", "),
      table.name.Sql(),
      percent < 100 ? fmt::format("TABLESAMPLE SYSTEM ({}) REPEATABLE (0)", percent) : "",
      kScannedRows);
}

}  // namespace

absl::Status AddValues(Connection& db, const Table& table, v1::TableFacts& facts) {
  v1::RowFacts& rows = *facts.mutable_rows();
  if (facts.row_security()) {
    rows.set_unread_because("row security hides them from the gate");
    return absl::OkStatus();
  }
  ASSIGN_OR_RETURN(const Rows size, db.Query(kSizeOfTreeSql, {table.oid}));
  const double percent =
      100.0 * kScannedBytes / static_cast<double>(std::max(size[0].Int(0), kScannedBytes));

  Rows found;
  const absl::Status scanned = WithSavepoint(db, [&]() -> absl::Status {
    ASSIGN_OR_RETURN(found, db.Query(ScanOfValues(table, facts, percent)));
    return absl::OkStatus();
  });
  if (SqlState(scanned) == "57014" && !db.cancelled()) {
    rows.set_unread_because("that takes longer than the server's --check-timeout");
    return absl::OkStatus();
  }
  if (ReasonOf(scanned) == v1::ERROR_REASON_DATABASE_REFUSED || SqlState(scanned) == "25006") {
    rows.set_unread_because(MessageOf(scanned));
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(scanned);

  const Row& row = found[0];
  rows.set_count(row.Int(0));
  rows.set_sampled(percent < 100 || rows.count() == kScannedRows);
  const Names broken = row.Texts(1);
  for (v1::ConstraintFacts& constraint : *facts.mutable_constraints()) {
    if (constraint.has_check_sql() && checks::Contains(broken, constraint.name()))
      constraint.set_doubt("rows that are in the table break it by now");
  }
  for (int i = 0; i < facts.columns_size(); ++i)
    ReadValueAggregates(Row{row.Array(i + 2)}, *facts.mutable_columns(i)->mutable_values());
  return absl::OkStatus();
}

}  // namespace wapgate::postgres::describe
