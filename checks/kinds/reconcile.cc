#include "checks/kinds/kinds.h"
#include "checks/number_words.h"

namespace wapgate::checks {
namespace {

// The label and both numbers of each group. A group that one side lacks is 0 there.
std::string Pairs(const Builder& b, const std::string& here, const std::string& there) {
  // The sum of an empty delivery is 0, not unknown.
  const auto number = [&](const std::string& sql) {
    return fmt::format("coalesce({}, {})", b.dialect.AsExactNumber(sql),
                       b.subject.allowed_empty ? "0" : "NULL");
  };
  const Names by = ToNames(b.check.group_by());
  if (by.empty()) return fmt::format("SELECT '', {}, {}", number(here), number(there));

  // The other side's columns may be of any type.
  Names keys;
  for (const std::string& name : by) {
    keys.push_back(b.dialect.AsValueOf(*FindColumn(b.subject.columns, name), QuoteName(name)) +
                   " AS " + QuoteName(name));
  }
  const auto side = [&](const std::string& numbers, const std::string& sql) {
    return fmt::format("SELECT {}, {} FROM {} q ({}, _wapgate_number)", numbers, Join(keys, ", "),
                       sql, NameList(by));
  };
  return fmt::format(R"(
      SELECT {3}, CASE count(*) WHEN count(_wapgate_here) THEN sum(_wapgate_here) END,
             CASE count(*) WHEN count(_wapgate_there) THEN sum(_wapgate_there) END
      FROM ({1} UNION ALL {2}) sides (_wapgate_here, _wapgate_there, {0}) GROUP BY {0})",
                     NameList(by), side(number("_wapgate_number") + ", 0", here),
                     side("0, " + number("_wapgate_number"), there),
                     b.dialect.Label(Qualified(by)));
}

}  // namespace

absl::StatusOr<Definition> Reconcile(Builder& b) {
  const v1::Reconcile& reconcile = b.check.reconcile();
  if (!b.check.where().empty())
    return Invalid("", "reconcile takes no where; put the condition in its queries");
  ASSIGN_OR_RETURN(const std::string query, b.Query("query", reconcile.query()));
  ASSIGN_OR_RETURN(const std::string other, b.Query("other_query", reconcile.other_query()));
  const std::string tolerance = reconcile.tolerance().empty() ? "0" : reconcile.tolerance();
  const bool is_share = tolerance.ends_with('%');
  const std::optional<ExactNumber> amount =
      ExactNumber::Parse(tolerance.substr(0, tolerance.size() - is_share));
  if (!amount || amount->IsNegative()) {
    return Invalid("tolerance", "'{}' is not a number or a percentage, such as 0.1%", tolerance);
  }

  const std::string gaps = fmt::format(
      R"(
      WITH {}
      SELECT NOT coalesce(gap <= most AND {}, false) AS fails, gap - most AS badness, g AS label,
             gap, most, here, there
      FROM (SELECT abs(here - there) AS gap, {} AS most, g, here, there FROM pairs) gaps)",
      b.dialect.NamedQuery("pairs (g, here, there)", Pairs(b, query, other), Evaluate::kOnce),
      b.dialect.IsFinite("gap"), amount->Text() + (is_share ? " * 0.01 * abs(there)" : ""));
  const auto judge = [empty = b.subject.allowed_empty](const Reading& reading,
                                                       v1::CheckResult& result) {
    const auto& values = reading.values;
    if (values.empty() && empty) {
      result.set_message("neither query has a group");
      return true;
    }
    if (values.empty() || !values[0]) {
      result.set_message(InGroup(reading.group, "a query has no number to compare"));
      return false;
    }
    // Rounded, two numbers that differ must not read the same.
    const auto spell = [](const std::string& number) {
      return Rounded(number, [](const ExactNumber&) { return true; });
    };
    const bool clear = spell(*values[2]) != spell(*values[3]) || values[2] == values[3];
    result.set_message(
        InGroup(reading.group, fmt::format("{} against {}", clear ? spell(*values[2]) : *values[2],
                                           clear ? spell(*values[3]) : *values[3])));
    return Bounds{.max = ExactNumber::Parse(*values[1])}.Judge(*values[0], result);
  };
  return Definition{"the two numbers differ by at most " + tolerance, RankedMeasure{gaps, judge}};
}

}  // namespace wapgate::checks
