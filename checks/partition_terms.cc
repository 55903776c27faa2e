#include "checks/partition_terms.h"

#include <map>

#include <fmt/core.h>

namespace wapgate::checks {
namespace {

// As Iceberg names such a partition.
const std::map<std::string, const char*>& PeriodFormats() {
  static const std::map<std::string, const char*> kFormats = {
      {"year", "%Y"}, {"month", "%Y-%m"}, {"day", "%Y-%m-%d"}, {"hour", "%Y-%m-%d-%H"}};
  return kFormats;
}

// In Trino's SQL, which reads a lake's instants in UTC. The cast alone would round up.
std::string PeriodValue(const Period& period, std::string_view alias) {
  return fmt::format("date_format(CAST(date_trunc('{}', {}) AS timestamp), '{}')", period.unit,
                     NameList({period.column}, alias), PeriodFormats().at(period.unit));
}

}  // namespace

std::optional<Period> PeriodOf(const std::string& term, const Columns& columns) {
  const size_t open = term.find('(');
  if (open == std::string::npos || !term.ends_with(')') ||
      !PeriodFormats().contains(term.substr(0, open)) || FindColumn(columns, term) != nullptr)
    return std::nullopt;
  return Period{term.substr(0, open), term.substr(open + 1, term.size() - open - 2)};
}

Columns PartitionColumns(const v1::Table& table, const Columns& columns) {
  Columns picked;
  for (const std::string& term : table.partition_by()) {
    picked.push_back(PeriodOf(term, columns)
                         ? Column{.name = term, .type = {.sql = "varchar", .kind = TypeKind::kText}}
                         : *FindColumn(columns, term));
  }
  return picked;
}

Names PartitionValues(const v1::Table& table, const Columns& columns, std::string_view alias) {
  Names values;
  for (const std::string& term : table.partition_by()) {
    const std::optional<Period> period = PeriodOf(term, columns);
    values.push_back(period ? PeriodValue(*period, alias) : NameList({term}, alias));
  }
  return values;
}

std::string WithPeriods(const Subject& subject, const std::string& relation) {
  std::string more;
  for (const std::string& term : subject.table->partition_by()) {
    if (const std::optional<Period> period = PeriodOf(term, subject.columns))
      more += fmt::format(", {} AS {}", PeriodValue(*period, ""), QuoteName(term));
  }
  return more.empty() ? relation : fmt::format("(SELECT *{} FROM {})", more, relation);
}

std::string SamePartition(const Subject& subject, std::string_view left, std::string_view right) {
  Columns plain;
  Names equalities;
  for (const std::string& term : subject.table->partition_by()) {
    if (const std::optional<Period> period = PeriodOf(term, subject.columns)) {
      equalities.push_back(fmt::format("coalesce({}, '') = coalesce({}, '')",
                                       PeriodValue(*period, left), PeriodValue(*period, right)));
    } else {
      plain.push_back(*FindColumn(subject.columns, term));
    }
  }
  if (!plain.empty()) equalities.push_back(subject.dialect->SameKeyOrNull(plain, left, right));
  return Join(equalities, " AND ");
}

}  // namespace wapgate::checks
