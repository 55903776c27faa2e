#include "server/backends/postgres/audit/transform_fit.h"

#include "common/masking.h"
#include "server/backends/postgres/staging/part_writer.h"

namespace wapgate::postgres {
namespace {

using checks::NameList;
using checks::QuoteName;
using checks::TypeKind;

std::string Numbered(const TransformRows& yield) {
  return fmt::format("(SELECT row_number() OVER () AS _wapgate_row, * FROM {}) numbered",
                     yield.source);
}

// SQL for the words that name a row of Numbered.
std::string RowWords(const TransformRows& yield) {
  return fmt::format(
      "format('row %s of the transform''s output, %s', _wapgate_row, left(ROW({})::text, 200))",
      NameList(yield.names));
}

// A float takes the nearest value for a fraction, but a whole number, such as an id, must stay
// itself. A cast to numeric would round the float, so it goes through bigint or its shortest text.
std::string ChangesWholeNumber(const Column& column, const std::string& from) {
  static const Names kExact = {"pg_catalog.int4", "pg_catalog.int8", R"(pg_catalog."numeric")"};
  if (!checks::Contains(kExact, from.substr(0, from.find('[')))) return "";
  const auto changes = [&](const std::string& value) {
    return fmt::format(
        "CASE WHEN {0}::numeric <> trunc({0}::numeric) OR {0}::{1}::text::numeric = {0} THEN false "
        "WHEN abs({0}::numeric) < 9e18 THEN {0}::{1}::bigint <> {0} ELSE {0} IS NOT NULL END",
        value, column.type.scalar_name);
  };
  if (!column.type.is_array) return changes(QuoteName(column.name));
  return fmt::format("EXISTS (SELECT FROM unnest({}) _wapgate_item WHERE {})",
                     QuoteName(column.name), changes("_wapgate_item"));
}

// The condition on which a column would change the value `name` of type `from`; empty if it cannot.
std::string Changes(const Column& column, const std::string& from) {
  const checks::ColumnType& type = column.type;
  const std::string value = QuoteName(column.name);
  if (from != type.base_sql && type.scalar_name == "cidr")
    return fmt::format("{0}::{1}::{2} <> {0}::{2}", value, type.sql, from);
  if ((type.kind == TypeKind::kTime || type.kind == TypeKind::kTimeTz) &&
      (from.starts_with(R"(pg_catalog."timestamp")") ||
       from.starts_with("pg_catalog.timestamptz"))) {
    return value + " IS NOT NULL";  // The date is lost.
  }
  // A varchar cuts blanks at the end, and the other two cut whatever is too long.
  if ((type.kind == TypeKind::kText && type.scalar_typmod >= 0) || type.scalar_name == "name" ||
      type.scalar_name == "char") {
    return fmt::format(R"({0}::{1}::text <> {0}::{2}::text COLLATE "C")", value, type.sql,
                       type.is_array ? "text[]" : "text");
  }
  if (type.kind == TypeKind::kReal || type.kind == TypeKind::kDouble)
    return ChangesWholeNumber(column, from);
  const bool rounds = std::string_view("DNT").find(type.scalar_category) != std::string_view::npos;
  if (!rounds || (type.scalar_typmod < 0 && from == type.base_sql)) return "";
  return fmt::format("{0}::{1}::{2} <> {0}::{2}", value, type.sql, from);
}

}  // namespace

absl::Status RequireExact(ProbeRunner& runner, const TransformRows& yield) {
  ASSIGN_OR_RETURN(const Rows types,
                   runner.Read(OwnSql(
                       R"(
          SELECT (SELECT format('%s.%I%s', t.typnamespace::regnamespace, t.typname, CASE WHEN s.is_array THEN '[]' END)
                  FROM wapgate.scalar_of(_wapgate_types.given, -1) s, pg_type t WHERE t.oid = s.type_id), _wapgate_types.place
          FROM (SELECT * FROM {} LIMIT 0) shape RIGHT JOIN (SELECT) one ON true,
               unnest(ARRAY[{}]::oid[]) WITH ORDINALITY _wapgate_types (given, place) ORDER BY 2)",
                       yield.source, checks::EachName(yield.names, "pg_typeof(shape.{0})", ", "))));
  Names conditions;
  std::string first_changed;
  for (size_t i = 0; i < yield.names.size(); ++i) {
    const Column& column = *checks::FindColumn(yield.table.columns, yield.names[i]);
    const std::string changes = Changes(column, types[i].Text(0));
    if (changes.empty()) continue;
    conditions.push_back(changes);
    first_changed +=
        fmt::format(" WHEN {} THEN format('%s into column %s, which is %s', {}, {}, {})", changes,
                    Masking::IsOn() ? QuoteText(std::string(kMask)) : QuoteName(column.name),
                    QuoteText(column.name), QuoteText(column.type.sql));
  }
  if (conditions.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(
      const Rows changed,
      runner.Read(fmt::format("SELECT CASE {} END, {} FROM {} WHERE {} LIMIT 1", first_changed,
                              RowWords(yield), Numbered(yield), checks::Join(conditions, " OR "))));
  if (changed.empty()) return absl::OkStatus();
  return TransformError("putting {}, would change it; round or cast it in the transform (in {})",
                        changed[0].Text(0), OrMask(changed[0].Text(1)));
}

absl::Status LocateRefusal(Connection& db, ProbeRunner& runner, const Staging& staging,
                           const TransformRows& yield, const absl::Status& refusal) {
  const std::string rows = staging.Sql(yield.into + "_rows");
  const std::string cell = staging.Sql(yield.into + "_cell");
  const auto refuses = [&](const std::string& insert) -> absl::StatusOr<bool> {
    const absl::Status status = WithSavepoint(db, [&] { return db.Run(insert); });
    if (!IsRefusedData(status)) RETURN_IF_ERROR(status);
    return !status.ok();
  };
  return runner.Limited([&]() -> absl::Status {
    // If the query fails by itself, that is the error.
    ASSIGN_OR_RETURN(const Rows made, db.Query(fmt::format("CREATE TABLE {} AS SELECT * FROM {}",
                                                           rows, Numbered(yield))));
    int64_t first = 1;
    for (int64_t last = made.affected + 1; first < last;) {
      const int64_t middle = (first + last) / 2;
      ASSIGN_OR_RETURN(
          const bool refused,
          refuses(fmt::format(
              "INSERT INTO {0} ({1}) SELECT {1} FROM {2} WHERE _wapgate_row BETWEEN {3} AND {4}",
              staging.Sql(yield.into), NameList(yield.names), rows, first, middle)));
      if (refused) {
        last = middle;
      } else {
        first = middle + 1;
      }
    }
    if (first > made.affected) return refusal;  // The query gave other rows this time.
    RETURN_IF_ERROR(db.Run(fmt::format("DELETE FROM {} WHERE _wapgate_row <> {}", rows, first)));
    ASSIGN_OR_RETURN(const Rows row,
                     db.Query(fmt::format("SELECT {} FROM {}", RowWords(yield), rows)));
    for (const std::string& name : yield.names) {
      RETURN_IF_ERROR(
          db.Script(fmt::format("DROP TABLE IF EXISTS {0}; CREATE TABLE {0} (value {1})", cell,
                                checks::FindColumn(yield.table.columns, name)->type.sql)));
      ASSIGN_OR_RETURN(const bool refused, refuses(fmt::format("INSERT INTO {} SELECT {} FROM {}",
                                                               cell, QuoteName(name), rows)));
      if (refused)
        return TransformError("column '{}': {} (in {})", name, MessageOf(refusal),
                              OrMask(row[0].Text(0)));
    }
    return TransformError("{} (in {})", MessageOf(refusal), OrMask(row[0].Text(0)));
  });
}

}  // namespace wapgate::postgres
