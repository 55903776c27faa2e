#include "server/backends/iceberg/audit/evolution.h"

#include <algorithm>

#include "common/error.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

// A field stays the same by its id, at any depth. Trino's CAST would match a struct's by position.
absl::StatusOr<std::string> Evolve(const std::string& value, const Field& old, const Field& now) {
  if (old.type == now.type && old.parts == now.parts) return value;
  ASSIGN_OR_RETURN(const Type type, ParseType(now.type));
  if (now.parts.empty()) return fmt::format("CAST({} AS {})", value, type.column.sql);
  const bool is_struct = now.type.starts_with("struct<");
  const std::string item = fmt::format("_wapgate_item_{}", now.id);
  Names parts;
  for (const Field& part : now.parts) {
    const auto was = std::ranges::find(old.parts, part.id, &Field::id);
    std::string& evolved = parts.emplace_back("NULL");
    if (was == old.parts.end()) continue;
    ASSIGN_OR_RETURN(
        evolved,
        Evolve(is_struct ? fmt::format("{}[{}]", value, was - old.parts.begin() + 1) : item, *was,
               part));
  }
  if (is_struct) {
    return fmt::format("if({} IS NOT NULL, CAST(ROW({}) AS {}))", value, checks::Join(parts, ", "),
                       type.column.sql);
  }
  if (now.type.starts_with("list<"))
    return fmt::format("transform({}, {} -> {})", value, item, parts[0]);
  return fmt::format(
      "transform_values(transform_keys({0}, ({1}, {1}_other) -> {2}), ({1}_other, {1}) -> {3})",
      value, item, parts[0], parts[1]);
}

bool OnlyGains(const Schema& then, const Schema& now) {
  auto old = then.begin();
  for (const Field& field : now) {
    if (old == then.end() || old->id != field.id) {
      if (field.required) return false;
      continue;
    }
    if (old->name != field.name ||
        !(old->parts.empty() ? old->type == field.type : OnlyGains(old->parts, field.parts)))
      return false;
    ++old;
  }
  return old == then.end();
}

}  // namespace

absl::StatusOr<Names> InPresentColumns(const Table& table, const Schema& then) {
  ASSIGN_OR_RETURN(const checks::Columns columns, ColumnsOf(table.name, table.schema()));
  Names values;
  for (size_t i = 0; i < columns.size(); ++i) {
    const Field& now = table.schema()[i];
    std::string value = fmt::format("CAST(NULL AS {})", columns[i].type.sql);
    if (const auto old = std::ranges::find(then, now.id, &Field::id); old != then.end()) {
      ASSIGN_OR_RETURN(value, Evolve(checks::QuoteName(old->name), *old, now));
    }
    const std::string name = checks::QuoteName(now.name);
    values.push_back(value == name ? name : value + " AS " + name);
  }
  return values;
}

bool HasOnlyGainedColumns(const Table& table, int schema_id) {
  return table.schemas.contains(schema_id) &&
         OnlyGains(table.schemas.at(schema_id), table.schema());
}

}  // namespace wapgate::iceberg
