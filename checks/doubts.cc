#include "checks/doubts.h"

#include <fmt/core.h>

#include "checks/compile.h"
#include "checks/rules.h"

namespace wapgate::checks {
namespace {

constexpr size_t kPlacesNamed = 5;

struct DoubtRule {
  const char* name;
  const char* expected;
  const char* finding;
  const char* remedy;
};

constexpr DoubtRule kDoubtRules[] = {
    {rule::kSpaces, "text with no spaces around it", "text starts or ends with a space",
     "set format.trim: true to drop such spaces, or false to keep them without this warning"},
    {rule::kExponents, "whole numbers with all their digits",
     "a long whole number has an exponent, and its last digits were taken for zeros",
     "a spreadsheet cuts long ids in this way, so export that column as text"},
    {rule::kQuotes, "quoted cells that hold no rows",
     "a quoted cell spans lines that each look like a row",
     "set format.quote: none if the file never quotes, or double if it does"},
};

std::string PlaceOf(const v1::Part& part, const v1::Doubt& doubt, size_t parts) {
  std::string place = fmt::format("line {}", doubt.first_line());
  if (parts > 1) place += " of " + (part.source().empty() ? "part " + part.name() : part.source());
  if (!doubt.column().empty()) place += ", column " + doubt.column();
  return doubt.rows() > 1 ? fmt::format("{}, and {} more", place, doubt.rows() - 1) : place;
}

}  // namespace

std::vector<v1::CheckResult> JudgeDoubts(const v1::Table& table,
                                         const std::vector<const v1::Part*>& parts) {
  std::vector<v1::CheckResult> results;
  for (const DoubtRule& rule : kDoubtRules) {
    Names places;
    int64_t values = 0;
    for (const v1::Part* part : parts) {
      for (const v1::Doubt& doubt : part->doubts()) {
        if (doubt.rule() != rule.name) continue;
        values += doubt.rows();
        if (places.size() < kPlacesNamed) places.push_back(PlaceOf(*part, doubt, parts.size()));
      }
    }
    if (values == 0) continue;
    v1::CheckResult& result = results.emplace_back(BlankResult({}, table, v1::STAGE_INPUT));
    result.set_name(RuleName(rule.name, table));
    result.set_kind(rule.name);
    result.set_status(v1::CHECK_STATUS_WARNED);
    result.set_on_fail(v1::ON_FAIL_WARN);
    result.set_expected(rule.expected);
    result.set_observed(std::to_string(values));
    result.set_message(fmt::format("{} ({}); {}", rule.finding, Join(places, "; "), rule.remedy));
  }
  return results;
}

}  // namespace wapgate::checks
