#include "checks/subject.h"

#include <fmt/core.h>
#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/partition_terms.h"

namespace wapgate::checks {

ColumnBounds BoundsOn(const ColumnBounds& bounds, const Names& columns) {
  ColumnBounds picked = bounds;
  std::erase_if(picked, [&](const Bound& bound) { return !Contains(columns, bound.column); });
  return picked;
}

std::string Within(const ColumnBounds& bounds, std::string_view alias) {
  Names conditions;
  for (const Bound& bound : bounds) {
    const std::string value = NameList({bound.column}, alias);
    Names arms;
    if (!bound.test.empty()) arms.push_back(value + " " + bound.test);
    if (bound.or_null) arms.push_back(value + " IS NULL");
    conditions.push_back(arms.empty() ? "false" : "(" + Join(arms, " OR ") + ")");
  }
  return conditions.empty() ? "true" : Join(conditions, " AND ");
}

std::string MayOverwrite(const v1::Table& table, std::string_view fresh, std::string_view old) {
  if (table.newer_by().empty()) return "true";
  return fmt::format("({1}.{2} IS NULL OR coalesce({0}.{2} >= {1}.{2}, false))", fresh, old,
                     QuoteName(table.newer_by()));
}

std::string Subject::Incoming() const {
  const std::string all =
      fmt::format("SELECT {} AS {}, * FROM {} b", dialect->RowId(), kRowId, rows);
  if (table->newer_by().empty() || stage != v1::STAGE_OUTPUT) return "(" + all + ")";
  return fmt::format("({} WHERE NOT EXISTS (SELECT 1 FROM {} s WHERE {} AND NOT {}))", all,
                     ServedNear(ToNames(table->key())), SameKey(ToNames(table->key()), "s", "b"),
                     MayOverwrite(*table, "b", "s"));
}

std::string Subject::ServedNear(const Names& matched) const {
  ColumnBounds near = BoundsOn(bounds, matched);
  for (const Bound& range : BoundsOn(key_ranges, matched)) near.push_back(range);
  if (near.empty()) return served;
  return fmt::format("(SELECT * FROM {} s WHERE {})", served, Within(near, "s"));
}

std::string Subject::Kept(const Names& matched) const {
  if (!delivered() || table->mode() == v1::MODE_APPEND) return ServedNear(matched);
  if (replaces_all()) return fmt::format("(SELECT * FROM {} WHERE false)", served);
  const std::string displaces =
      table->mode() == v1::MODE_UPSERT
          ? SameKey(ToNames(table->key()), "s", "b") + " AND " + MayOverwrite(*table, "b", "s")
          : SamePartition(*this, "s", "b");
  return fmt::format("(SELECT * FROM {} s WHERE NOT EXISTS (SELECT 1 FROM {} b WHERE {}){})",
                     ServedNear(matched), rows, displaces,
                     deletes.empty() ? "" : " AND NOT " + Deleted());
}

std::string Subject::Deleted() const {
  if (deletes.empty()) return "false";
  return fmt::format("EXISTS (SELECT 1 FROM {} d WHERE {} AND {})", deletes,
                     SameKey(ToNames(table->key()), "s", "d"), MayOverwrite(*table, "d", "s"));
}

std::string Subject::Result() const {
  if (!result.empty()) return result;
  if (!delivered() || already_served) return served;
  if (replaces_all()) return rows;
  return fmt::format("(SELECT {0} FROM {1} i UNION ALL SELECT {0} FROM {2} k)",
                     NameList(NamesOf(columns)), Incoming(), Kept());
}

Names Subject::ResultParts(const Names& wanted) const {
  if (!result.empty() || !delivered() || already_served || replaces_all()) return {Result()};
  // A row that an upsert overwrites keeps its key.
  const bool keeps = table->mode() == v1::MODE_UPSERT &&
                     std::ranges::all_of(wanted, [&](const std::string& column) {
                       return Contains(ToNames(table->key()), column);
                     });
  if (!keeps) return {Incoming(), Kept()};
  if (deletes.empty()) return {rows, served};
  return {rows, fmt::format("(SELECT * FROM {} s WHERE NOT {})", served, Deleted())};
}

const Subject* CheckContext::Find(const std::string& to) const {
  if (tables.contains(to)) return &tables.at(to);
  const absl::StatusOr<TableName> target = TableName::Parse(to);
  for (const auto& [name, subject] : tables) {
    if (target.ok() && TargetOf(*subject.table) == *target) return &subject;
  }
  return nullptr;
}

}  // namespace wapgate::checks
