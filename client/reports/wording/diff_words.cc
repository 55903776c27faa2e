#include "client/reports/wording/diff_words.h"

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {

bool Differs(const v1::TableDiff& table) {
  return table.added() + table.changed() + table.removed() > 0;
}

const char* ChangeWord(const v1::RowDiff& row) {
  if (row.before().empty()) return "added";
  return row.after().empty() ? "removed" : "changed";
}

std::string CountsInWords(const v1::TableDiff& table) {
  return fmt::format("{} added, {} changed, {} unchanged, {} removed", Number(table.added()),
                     Number(table.changed()), Number(table.unchanged()), Number(table.removed()));
}

std::string MatchedBy(const v1::TableDiff& table) {
  if (table.key().empty()) return "whole rows compared";
  return "matched by " + Printable(absl::StrJoin(table.key(), ", "));
}

}  // namespace wapgate::reports
