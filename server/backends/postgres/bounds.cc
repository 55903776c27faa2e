#include "server/backends/postgres/bounds.h"

#include "checks/contract/settings.h"

namespace wapgate::postgres {
namespace {

// Beyond these, a list gives way to a range, and a value is not worth spelling.
constexpr size_t kMostListed = 1000;
constexpr size_t kLongestValue = 200;

absl::StatusOr<std::optional<checks::Bound>> MeasureBound(Connection& db,
                                                          const std::string& relation,
                                                          const Column& column) {
  const std::string name = checks::QuoteName(column.name);
  const std::string text = fmt::format("left({}::text, {})", name, kLongestValue);
  ASSIGN_OR_RETURN(Rows values,
                   db.Query(fmt::format("SELECT {} FROM (SELECT DISTINCT {} FROM {} LIMIT {}) d",
                                        text, name, relation, kMostListed + 1)));
  const bool listed = values.rows.size() <= kMostListed;
  if (!listed) {
    ASSIGN_OR_RETURN(values, db.Query(fmt::format(R"(
        SELECT {0} FROM (
          (SELECT 1, {1} FROM {2} ORDER BY 2 LIMIT 1) UNION ALL
          (SELECT 2, {1} FROM {2} ORDER BY 2 DESC NULLS LAST LIMIT 1) UNION ALL
          (SELECT 3, {1} FROM {2} WHERE {1} IS NULL LIMIT 1)) ends (_wapgate_place) ORDER BY _wapgate_place)",
                                                  text, name, relation)));
  }
  checks::Bound bound{.column = column.name, .is_range = !listed};
  Names literals;
  for (const Row& row : values) {
    if (row.Text(0).size() >= kLongestValue) return std::nullopt;
    bound.or_null |= row.IsNull(0);
    if (!row.IsNull(0)) literals.push_back(QuoteText(row.Text(0)) + "::" + column.type.base_sql);
  }
  if (!listed) {
    bound.test = "BETWEEN " + checks::Join(literals, " AND ");
  } else if (!literals.empty()) {
    bound.test = "IN (" + checks::Join(literals, ", ") + ")";
  }
  return bound;
}

}  // namespace

absl::StatusOr<checks::ColumnBounds> MeasureBounds(Connection& db, const std::string& relation,
                                                   const Columns& columns) {
  checks::ColumnBounds bounds;
  for (const Column& column : columns) {
    // The text of another type need not keep all of its value.
    const checks::ColumnType& type = column.type;
    if (type.is_array || !type.is_sortable || type.kind == checks::TypeKind::kOther ||
        (type.kind == checks::TypeKind::kEnum && type.has_domain)) {
      continue;
    }
    ASSIGN_OR_RETURN(const std::optional<checks::Bound> bound, MeasureBound(db, relation, column));
    if (bound) bounds.push_back(*bound);
  }
  return bounds;
}

absl::StatusOr<checks::ColumnBounds> MeasureRanges(Connection& db, const std::string& relation,
                                                   const Names& columns) {
  checks::ColumnBounds ranges;
  if (columns.empty()) return ranges;
  ASSIGN_OR_RETURN(
      const Rows rows,
      db.Query(fmt::format(
          "SELECT {} FROM {}",
          checks::EachName(columns,
                           "'BETWEEN ' || min({0}) || ' AND ' || max({0}), count({0}) < count(*)",
                           ", "),
          relation)));
  for (size_t i = 0; i < columns.size(); ++i) {
    ranges.push_back({.column = columns[i],
                      .test = rows[0].Text(2 * i),
                      .or_null = rows[0].Bool(2 * i + 1),
                      .is_range = true});
  }
  return ranges;
}

std::string TouchedPartitions(const checks::Subject& subject) {
  const v1::Table& table = *subject.table;
  // A row that is replaced or overwritten need have only these columns in common with the batch.
  const Names shared =
      checks::ToNames(table.mode() == v1::MODE_UPSERT ? table.key() : table.partition_by());
  Names key;
  for (const Column& column : subject.columns) {
    if (column.is_partition_key &&
        (table.mode() == v1::MODE_APPEND || checks::Contains(shared, column.name)))
      key.push_back(column.name);
  }
  return checks::Within(checks::BoundsOn(subject.bounds, key), "s");
}

StoredBounds ToStored(const checks::ColumnBounds& bounds) {
  StoredBounds stored;
  for (const checks::Bound& bound : bounds) {
    records::Bound& each = *stored.Add();
    each.set_column(bound.column);
    each.set_test(bound.test);
    each.set_or_null(bound.or_null);
    each.set_is_range(bound.is_range);
  }
  return stored;
}

checks::ColumnBounds FromStored(const StoredBounds& stored) {
  checks::ColumnBounds bounds;
  for (const records::Bound& each : stored)
    bounds.push_back({each.column(), each.test(), each.or_null(), each.is_range()});
  return bounds;
}

}  // namespace wapgate::postgres
