// The entries of `partition_by`: columns, or in a lake also periods of a column, such as day(ts).
#pragma once

#include <optional>

#include "checks/subject.h"

namespace wapgate::checks {

struct Period {
  std::string unit;  // year, month, day or hour
  std::string column;
};

// Nothing unless `term` is spelt as a period. The name of one of `columns` is never one.
std::optional<Period> PeriodOf(const std::string& term, const Columns& columns);

// One for each term, with the term as its name. A period is text, such as 2026-03-10.
Columns PartitionColumns(const v1::Table& table, const Columns& columns);
// The SQL for their values in the row `alias`.
Names PartitionValues(const v1::Table& table, const Columns& columns, std::string_view alias = "");
// A relation with the subject's columns, extended by those of PartitionColumns that it lacks.
std::string WithPeriods(const Subject& subject, const std::string& relation);

// Whether the rows with these two aliases are in the same partition. NULL equals NULL.
std::string SamePartition(const Subject& subject, std::string_view left, std::string_view right);

}  // namespace wapgate::checks
