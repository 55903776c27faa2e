#include "checks/contract/secrecy.h"

#include <algorithm>

#include <absl/strings/match.h>
#include <fmt/core.h>

#include "checks/change_feed.h"
#include "checks/contract/own_sql.h"
#include "checks/contract/settings.h"
#include "checks/dialects/postgres.h"

namespace wapgate::checks {
namespace {

std::vector<const v1::Column*> BothColumnLists(const v1::Table& table) {
  std::vector<const v1::Column*> all;
  for (const auto* list : {&table.columns(), &table.input().columns()}) {
    for (const v1::Column& column : *list) all.push_back(&column);
  }
  return all;
}

// A lake's engine ignores the case of names.
bool Overlap(const std::string& a, const std::string& b) {
  return absl::StartsWithIgnoreCase(a + ".", b + ".") ||
         absl::StartsWithIgnoreCase(b + ".", a + ".");
}

}  // namespace

NameSet ColumnsMarked(const v1::Table& table, bool value) {
  NameSet names;
  for (const v1::Column* column : BothColumnLists(table)) {
    if (column->has_sensitive() && column->sensitive() == value) names.insert(column->name());
  }
  return names;
}

NameSet ColumnsListed(const v1::Table& table) {
  NameSet names;
  for (const v1::Column* column : BothColumnLists(table)) names.insert(column->name());
  return names;
}

void AddMarks(const v1::Table& table, NameSet& marked) {
  marked.merge(ColumnsMarked(table, true));
  const auto is_marked = [&](const std::string& name) { return marked.contains(name); };
  for (const v1::Column* column : BothColumnLists(table)) {
    if (!is_marked(column->name()) && std::ranges::none_of(column->from(), is_marked)) continue;
    marked.insert(column->name());
    marked.insert(column->from().begin(), column->from().end());
  }
}

Names OwnStatements(const v1::Contract& contract) {
  const auto stand_in = [](const std::string& name) -> absl::StatusOr<std::string> {
    return std::string(name == kAsOf ? "(NULL)" : "_wapgate_own");
  };
  Names statements;
  const auto add = [&](const std::string& sql, const char* before) {
    if (sql.empty()) return;
    statements.push_back(
        fmt::format("WITH _wapgate_own AS (SELECT) SELECT {} {}", before,
                    Enclose(Substitute(PostgresDialect(), sql, stand_in).value_or(sql))));
  };
  for (const v1::Table& table : contract.tables()) {
    add(table.input().transform(), "EXISTS");
    for (const auto* list : {&table.checks(), &table.input().checks()}) {
      for (const v1::Check& check : *list) {
        for (const std::string& condition : {check.where(), check.expression().sql()})
          add(condition, "WHERE");
        for (const std::string& query :
             {check.sql().query(), check.volume().baseline_query(), check.reconcile().query(),
              check.reconcile().other_query()})
          add(query, "EXISTS");
      }
    }
  }
  return statements;
}

bool Secrecy::Hides(const std::string& table, const std::string& column) const {
  if (!on || column == kAbsent) return false;
  const auto found = tables.find(table);
  if (found == tables.end()) return true;
  const Table& own = found->second;
  const size_t open = column.find('(');
  if (open != std::string::npos && column.ends_with(')') &&
      Hides(table, column.substr(open + 1, column.size() - open - 2)))
    return true;
  return (own.transformed && !own.cleared.contains(column)) ||
         std::ranges::any_of(own.marked,
                             [&](const std::string& name) { return Overlap(name, column); });
}

bool Secrecy::HidesPartitions(const std::string& table) const {
  const v1::Table* declared = FindTable(contract, table);
  return declared == nullptr ? on : HidesAny(table, declared->partition_by());
}

}  // namespace wapgate::checks
