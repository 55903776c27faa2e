#include "ingest/rows/column_matcher.h"

#include <algorithm>

#include "common/masking.h"
#include "ingest/csv/export_marks.h"
#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

// From the strictest spelling to the loosest.
std::string Spell(std::string_view name, int looseness) {
  if (looseness == 0) return std::string(name);
  return looseness == 1 ? std::string(Trim(name)) : FoldCase(Trim(name));
}

void AddClause(const std::string& clause, std::string* text) {
  if (!clause.empty()) *text += (text->empty() ? "" : "; ") + clause;
}

const char* Plural(const std::vector<std::string>& names) { return names.size() == 1 ? "" : "s"; }

}  // namespace

std::string PlaceName(size_t index) { return fmt::format("(column {})", index + 1); }

ColumnMatcher::ColumnMatcher(const PartSpec& spec) : spec_(spec) {
  for (int i = 0; i < std::ssize(spec.columns); ++i) {
    std::vector<std::string> names = spec.columns[i].from;
    names.push_back(spec.columns[i].name);
    for (const std::string& name : names) {
      for (int looseness = 0; looseness < kSpellings; ++looseness) {
        int& column = by_spelling_[looseness].emplace(Spell(name, looseness), i).first->second;
        if (column != i) column = kExtra;
      }
    }
  }
}

Match ColumnMatcher::Find(const std::vector<std::string_view>& names) const {
  Match match;
  match.targets.assign(names.size(), kExtra);
  std::vector<int> claimed_at(spec_.columns.size(), kSpellings);
  for (int looseness = 0; looseness < kSpellings; ++looseness) {
    for (size_t i = 0; i < names.size(); ++i) {
      if (match.targets[i] != kExtra) continue;
      const auto& known = by_spelling_[looseness];
      auto entry = known.find(Spell(names[i], looseness));
      if (entry == known.end() && Trim(names[i]).empty()) entry = known.find(PlaceName(i));
      if (entry == known.end() || entry->second == kExtra) continue;
      const int column = entry->second;
      if (claimed_at[column] < looseness) continue;
      if (claimed_at[column] == looseness) {
        match.repeated.push_back(spec_.columns[column].name);
      } else if (!spec_.columns[column].generated) {
        match.columns.push_back(column);
      }
      claimed_at[column] = looseness;
      match.targets[i] = column;
    }
  }
  std::sort(match.columns.begin(), match.columns.end());

  for (size_t i = 0; i < names.size(); ++i) {
    int& target = match.targets[i];
    if (target >= 0 && !spec_.columns[target].generated) continue;
    const std::string name = Sanitize(Trim(names[i]));
    if (name == kSpreadsheetColumn) match.spreadsheet_column = static_cast<int>(i);
    match.offenders_only = match.offenders_only || name == kOffendersColumn;
    if (target >= 0) match.generated.push_back(name);
    target = name.empty() ? kUnnamed : name.starts_with(kIgnoredPrefix) ? kIgnored : kExtra;
    if (target != kExtra) continue;
    match.extra.push_back(name);
    match.unclean = match.unclean || !IsClean(names[i]);
  }
  return match;
}

bool ColumnMatcher::allows_extra() const {
  const v1::ExtraColumns policy = spec_.format.extra_columns();
  return policy == v1::EXTRA_COLUMNS_WARN || policy == v1::EXTRA_COLUMNS_IGNORE;
}

std::vector<std::string> ColumnMatcher::Missing(const std::vector<int>& columns) const {
  std::vector<std::string> missing;
  for (size_t i = 0; i < spec_.columns.size(); ++i) {
    const checks::Column& column = spec_.columns[i];
    if (column.optional || column.has_default || column.generated || column.deletes_omit) continue;
    if (!std::binary_search(columns.begin(), columns.end(), static_cast<int>(i))) {
      missing.push_back(column.name);
    }
  }
  return missing;
}

std::string ColumnMatcher::Misfit(const Match& match) const {
  std::string text;
  if (const std::vector<std::string> missing = Missing(match.columns); !missing.empty()) {
    text = fmt::format("missing column{} {} (supply, or mark as optional in the contract)",
                       Plural(missing), ShowAll(missing));
  } else if (match.columns.empty()) {
    text = "none of the table's columns is named";
  }
  if (!match.repeated.empty()) {
    AddClause(fmt::format("duplicate column{} {}, named more than once (keep one)",
                          Plural(match.repeated), ShowAll(match.repeated)),
              &text);
  }
  AddClause(Unknown(match), &text);
  return text;
}

std::string ColumnMatcher::Unknown(const Match& match) const {
  if (match.offenders_only) {
    return fmt::format(
        "the file holds only a batch's offending rows, so its other rows would be lost (correct "
        "the whole batch, from the console or `wapgate rows --all --csv`; or, to send just these "
        "rows, remove the column {})",
        kOffendersColumn);
  }
  std::string text;
  if (allows_extra()) return text;
  std::vector<std::string> unknown = match.extra;
  for (const std::string& name : match.generated) std::erase(unknown, name);
  // A line that lacks columns may be no header at all, but a row.
  if (Masking::IsOn() && !unknown.empty() &&
      (match.columns.empty() || !Missing(match.columns).empty()))
    unknown = {std::string(kMask)};
  if (!unknown.empty()) {
    text = fmt::format(
        "unknown column{} {} (add to the contract, list in a column's `from`, or set "
        "format.extra_columns to warn or ignore)",
        Plural(unknown), ShowAll(unknown));
  }
  if (!match.generated.empty()) {
    AddClause(fmt::format("generated column{} {}, which the database computes (leave out, or set "
                          "format.extra_columns to warn or ignore)",
                          Plural(match.generated), ShowAll(match.generated)),
              &text);
  }
  return text;
}

}  // namespace wapgate::ingest
