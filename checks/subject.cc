#include "checks/subject.h"

#include <fmt/core.h>

#include "checks/contract/settings.h"

namespace wapgate::checks {

std::string MayOverwrite(const v1::Table& table, std::string_view fresh, std::string_view old) {
  if (table.newer_by().empty()) return "true";
  return fmt::format("({1}.{2} IS NULL OR coalesce({0}.{2} >= {1}.{2}, false))", fresh, old,
                     QuoteName(table.newer_by()));
}

std::string Subject::Incoming() const {
  const std::string all =
      fmt::format("SELECT {} AS {}, * FROM {} b", dialect->RowId(), kRowId, rows);
  if (table->newer_by().empty() || stage != v1::STAGE_OUTPUT) return "(" + all + ")";
  return fmt::format("({} WHERE NOT EXISTS (SELECT 1 FROM {} s WHERE {} AND NOT {}))", all, served,
                     SameKey(ToNames(table->key()), "s", "b"), MayOverwrite(*table, "b", "s"));
}

std::string Subject::Kept() const {
  if (!delivered() || table->mode() == v1::MODE_APPEND) return served;
  if (replaces_all()) return fmt::format("(SELECT * FROM {} WHERE false)", served);
  const std::string displaces =
      table->mode() == v1::MODE_UPSERT
          ? SameKey(ToNames(table->key()), "s", "b") + " AND " + MayOverwrite(*table, "b", "s")
          : dialect->SameKeyOrNull(Pick(columns, ToNames(table->partition_by())), "s", "b");
  return fmt::format("(SELECT * FROM {} s WHERE NOT EXISTS (SELECT 1 FROM {} b WHERE {}))", served,
                     rows, displaces);
}

std::string Subject::Result() const {
  if (!result.empty()) return result;
  if (!delivered() || already_served) return served;
  if (replaces_all()) return rows;
  return fmt::format("(SELECT {0} FROM {1} i UNION ALL SELECT {0} FROM {2} k)",
                     NameList(NamesOf(columns)), Incoming(), Kept());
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
