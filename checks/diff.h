// The SQL that compares rows before and after a change, for the diff and for `churn`.
#pragma once

#include "checks/subject.h"

namespace wapgate::checks {

// The rows of one table that a change has to do with.
struct Comparison {
  const Dialect* dialect = nullptr;
  Columns columns;
  Names key;  // If empty, whole rows are compared.
  // Relations with those columns, or empty for no rows.
  std::string before;
  std::string after;
};

// The contract's `key`, or else the primary key if `columns` has all of it.
Names MatchingKey(const v1::Table& table, const Names& primary_key, const Columns& columns);

// What publishing a delivered subject would change.
Comparison Compare(const Subject& subject);

// In the order in which they are listed.
enum class RowChange { kChanged, kRemoved, kAdded };

// A relation of the rows that differ. Equal rows cancel out first, copy by copy, and the rest are
// paired by key. Its columns are `kind`, a RowChange; `was` and `becomes`, arrays of text that are
// NULL for no row; and `k0`, `k1` and so on, the key.
std::string DifferingRows(const Comparison& comparison);

// Expressions over a row of DifferingRows.
std::string IsKind(RowChange kind);
// The value of a column, by its place, in the form of Dialect::Sortable.
std::string ValueBefore(const Comparison& comparison, size_t column);
// Whether it is a changed row that differs in this column.
std::string ChangesIn(const Comparison& comparison, size_t column);

}  // namespace wapgate::checks
