#include "server/records/db/masked_error.h"

#include <map>
#include <set>
#include <string_view>

#include <fmt/core.h>

#include "common/own_schema.h"

namespace wapgate::records {
namespace {

std::string_view MeaningOf(std::string_view state) {
  static const std::map<std::string_view, std::string_view> kMeanings = {
      {"21000", "a subquery returned several rows"},
      {"22", "a value cannot be used"},
      {"22001", "a value is too long"},
      {"22003", "a number is out of range"},
      {"22007", "a value is no date or time"},
      {"22012", "division by zero"},
      {"22P02", "a value does not fit its type"},
      {"23", "a row breaks a constraint"},
      {"23502", "a NULL breaks a not-null constraint"},
      {"23503", "a row breaks a foreign key"},
      {"23505", "a duplicate key breaks a unique constraint"},
      {"23514", "a row breaks a check constraint, or fits no partition"},
      {"55000", "a partition or another object is not ready for the rows"},
      {"P0", "a trigger or a function raised an error"}};
  for (const std::string_view key : {state, state.substr(0, 2)}) {
    if (kMeanings.contains(key)) return kMeanings.at(key);
  }
  return "a statement failed";
}

}  // namespace

std::optional<std::string> MaskedError(const PGresult* error) {
  const auto field = [&](int code) {
    const char* text = PQresultErrorField(error, code);
    return std::string_view(text == nullptr ? "" : text);
  };
  // The parts of PostgreSQL that see statements, rights, locks and files, but no rows.
  static const std::set<std::string_view> kSeeNoRows = {
      "aclchk.c", "deadlock.c", "dependency.c", "fd.c", "md.c", "postgres.c", "utility.c"};
  const std::string_view state = field(PG_DIAG_SQLSTATE);
  const bool is_about_statement =
      state.starts_with("42") && !field(PG_DIAG_STATEMENT_POSITION).empty();
  // What the gate's own routines say of rights and views.
  const bool is_own = (state == "42501" || state == "WG001") &&
                      field(PG_DIAG_CONTEXT).starts_with("PL/pgSQL function " + OwnSchema() + ".");
  if (state.empty() || is_about_statement || is_own ||
      kSeeNoRows.contains(field(PG_DIAG_SOURCE_FILE)))
    return std::nullopt;

  std::string names;
  // A function can put anything into these.
  if (field(PG_DIAG_CONTEXT).empty()) {
    for (const auto& [what, code] : {std::pair("constraint", PG_DIAG_CONSTRAINT_NAME),
                                     std::pair("column", PG_DIAG_COLUMN_NAME)}) {
      if (!field(code).empty()) names += fmt::format("{} \"{}\", ", what, field(code));
    }
  }
  return fmt::format("{} ({}SQLSTATE {}); PostgreSQL's own words are masked", MeaningOf(state),
                     names, state);
}

}  // namespace wapgate::records
