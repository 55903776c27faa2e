// Matches the names that a part uses with the table's columns.
#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "ingest/part_reader.h"

namespace wapgate::ingest {

// A name is matched to the index of a column, or else to one of these.
inline constexpr int kExtra = -1;
inline constexpr int kUnnamed = -2;
inline constexpr int kIgnored = -3;  // a column that the gate's own exports add

inline constexpr std::string_view kIgnoredPrefix = "_wapgate_";

// What `from` calls a column that has no header, by its index.
std::string PlaceName(size_t index);

struct Match {
  std::vector<int> targets;  // one for each name
  std::vector<int> columns;  // those that are named, in the table's order
  std::vector<std::string> extra;
  std::vector<std::string> generated;  // those of `extra` that the table computes
  std::vector<std::string> repeated;
  int spreadsheet_column = -1;  // where the names have the marks of exports.h
  bool offenders_only = false;
  bool unclean = false;  // One of `extra` holds a NUL, or bytes that are not UTF-8.
};

// Looks for a column with exactly the name, then for one that matches without the name's spaces,
// and then in any letter case. A loose match counts only if one column alone has it. A column's
// `from` names count as its own. `spec` must outlive the matcher.
class ColumnMatcher {
 public:
  explicit ColumnMatcher(const PartSpec& spec);

  Match Find(const std::vector<std::string_view>& names) const;

  bool allows_extra() const;

  // The names of the columns that a part must supply and that are not among the sorted `columns`.
  std::vector<std::string> Missing(const std::vector<int>& columns) const;

  // What keeps `match` from fitting, in words; empty if it fits.
  std::string Misfit(const Match& match) const;
  // As Misfit, but only about names that match no column.
  std::string Unknown(const Match& match) const;

 private:
  static constexpr int kSpellings = 3;

  const PartSpec& spec_;
  std::unordered_map<std::string, int> by_spelling_[kSpellings];  // kExtra where columns share one
};

}  // namespace wapgate::ingest
