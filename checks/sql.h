// Names, and lists of them, as standard SQL.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "checks/column.h"
#include "common/status.h"

namespace wapgate::checks {

using Names = std::vector<std::string>;

// PostgreSQL cuts a longer name, with only a notice.
inline constexpr size_t kMaxNameBytes = 63;

std::string QuoteName(std::string_view name);

struct TableName {
  std::string schema;
  std::string table;

  // "schema.table", or "table" in `public`. Letter case is kept, and a part may be in quotes.
  // In "a.b.table", the schema is a lake's nested namespace "a.b", as Trino spells it.
  static absl::StatusOr<TableName> Parse(std::string_view text);
  // The same, for PostgreSQL, whose schemas do not nest.
  static absl::StatusOr<TableName> ParseFlat(std::string_view text);

  std::string Sql() const { return QuoteName(schema) + "." + QuoteName(table); }
  std::string Text() const { return schema + "." + table; }
  auto operator<=>(const TableName&) const = default;
};

template <typename Range>
Names ToNames(const Range& range) {
  return Names(range.begin(), range.end());
}
Names NamesOf(const Columns& columns);
// Those that are not generated.
Names WritableNames(const Columns& columns);
// Those that hold numbers with a decimal mark.
Names FractionNames(const Columns& columns);
// Whether equal values of the column always have the same text, unlike 1.0 and 1.00.
bool SpellsValuesOneWay(const Column& column);
bool Contains(const Names& names, std::string_view name);
// Null if there is no such column.
const Column* FindColumn(const Columns& columns, std::string_view name);
// The columns with these names, which must be there.
Columns Pick(const Columns& columns, const Names& names);

std::string Join(const Names& parts, std::string_view separator);
// Joins `format` of each quoted name; "{0}" stands for it.
std::string EachName(const Names& names, std::string_view format, std::string_view separator);
// "a", "b", or with an alias t."a", t."b".
std::string NameList(const Names& names, std::string_view alias = "");
// The same, one by one.
Names Qualified(const Names& names, std::string_view alias = "");

// left.a = right.a AND ...
std::string SameKey(const Names& key, std::string_view left, std::string_view right);

}  // namespace wapgate::checks
