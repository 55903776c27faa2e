#include <algorithm>

#include "checks/diff.h"
#include "checks/kinds/kinds.h"
#include "checks/number_words.h"

namespace wapgate::checks {
namespace {

// A larger table is counted only as far as it takes to show that the share is a tenth of the limit.
constexpr int64_t kServedRowsCounted = 1'000'000;

// The label, the served rows, those that are churned, and whether there may be more served rows: of
// the table, or of each group.
std::string ChurnCounts(const Builder& b, const Comparison& comparison, const ExactNumber& max) {
  const Names names = NamesOf(comparison.columns);
  const auto place_of = [&](const std::string& name) {
    return static_cast<size_t>(std::ranges::find(names, name) - names.begin());
  };
  const std::string& column = b.check.churn().column();
  const std::string churned = fmt::format(
      "{} differing WHERE {} OR {}", DifferingRows(comparison), IsKind(RowChange::kRemoved),
      column.empty() ? IsKind(RowChange::kChanged) : ChangesIn(comparison, place_of(column)));
  const std::string served = b.RowsOf(b.subject.served);
  if (b.check.group_by().empty()) {
    const std::string enough = fmt::format(
        "greatest({}, least(floor(10 * _wapgate_churned / nullif({}, 0)), CASE WHEN "
        "_wapgate_churned > 0 THEN 1e18 ELSE 0 END))",
        kServedRowsCounted, max.Text());
    return fmt::format(
        "SELECT '', n, _wapgate_churned, n = {} FROM (SELECT count(*) AS _wapgate_churned FROM {}) "
        "l, {}",
        enough, churned, b.dialect.CountAtLeast(served, enough));
  }
  Names groups;
  Names of_churned;
  Names of_served;
  for (const Column& by : Pick(comparison.columns, ToNames(b.check.group_by()))) {
    groups.push_back(fmt::format("g{}", groups.size()));
    of_churned.push_back(ValueBefore(comparison, place_of(by.name)));
    of_served.push_back(b.dialect.Sortable(by, b.Ref(by)));
  }
  return fmt::format(R"(
      SELECT {0}, count(*) - sum(churned), sum(churned), false
      FROM (SELECT 1, {1} FROM {2} UNION ALL SELECT 0, {3} FROM {4}) r (churned, {5}) GROUP BY {5})",
                     b.dialect.Label(groups), Join(of_churned, ", "), churned,
                     Join(of_served, ", "), served, Join(groups, ", "));
}

absl::StatusOr<Comparison> ChurnComparison(Builder& b) {
  Comparison comparison = Compare(b.subject);
  if (!b.check.where().empty())
    comparison.before = "(SELECT * FROM " + b.RowsOf(comparison.before) + ")";
  const std::string& column = b.check.churn().column();
  if (column.empty()) return comparison;
  RETURN_IF_ERROR(b.Use("column", column).status());
  if (comparison.key.empty()) {
    return Invalid("column",
                   "to see a column change, rows must be matched; give the table a key, or its "
                   "target a primary key");
  }
  std::erase_if(comparison.columns, [&](const Column& each) {
    return !Contains(b.columns, each.name) && !Contains(comparison.key, each.name);
  });
  return comparison;
}

}  // namespace

absl::StatusOr<Definition> Churn(Builder& b) {
  if (b.subject.table->mode() == v1::MODE_APPEND || b.subject.stage == v1::STAGE_INPUT)
    return Invalid("", "churn is for the output of mode: replace, replace_partitions or upsert");
  ASSIGN_OR_RETURN(const ExactNumber max, ParseShare(b.check.churn().max()));
  ASSIGN_OR_RETURN(const Comparison comparison, ChurnComparison(b));
  const std::string query = fmt::format(
      "SELECT churned > {} * served AS fails, {} AS badness, label, served, churned, CASE WHEN "
      "has_more THEN 'at least ' ELSE '' END AS qualifier "
      "FROM ({}) counts (label, served, churned, has_more) WHERE served > 0",
      max.Text(), b.dialect.Quotient("churned", "served"), ChurnCounts(b, comparison, max));
  b.reads.served = true;
  const std::string& column = b.check.churn().column();
  const std::string fate =
      column.empty() ? "changed or removed" : "changed in " + column + " or removed";
  const auto judge = [max, fate](const Reading& reading, v1::CheckResult& result) {
    result.set_max(max.Text());
    if (reading.values.empty()) {
      result.set_status(v1::CHECK_STATUS_SKIPPED);
      result.set_message("no row is served yet");
      return true;
    }
    const int64_t served = std::stoll(*reading.values[0]);
    const int64_t churned = std::stoll(*reading.values[1]);
    result.set_observed(RatioText(churned, served));
    result.set_message(fmt::format("{} of {}{} would be {}{}", churned, *reading.values[2],
                                   RowsText(served), fate,
                                   reading.group.empty() ? "" : " in group " + reading.group));
    return ExactNumber(churned) <= max * ExactNumber(served);
  };
  return Definition{
      fmt::format("at most {}% of served rows {}", (max * ExactNumber(100)).Text(), fate),
      RankedMeasure{query, judge}};
}

}  // namespace wapgate::checks
