#include "checks/kinds/kinds.h"

#include "checks/groups.h"

namespace wapgate::checks {
namespace {

// The label and both numbers of each group. A group that one side lacks is 0 there.
std::string Pairs(const Builder& b, const std::string& here, const std::string& there) {
  // By way of text, a float keeps all its digits. The sum of an empty delivery is 0, not unknown.
  const auto number = [&](const std::string& sql) {
    return fmt::format("coalesce({}::text::numeric, {})", sql,
                       b.subject.allowed_empty ? "0" : "NULL");
  };
  const Names by = ToNames(b.check.group_by());
  if (by.empty()) return fmt::format("SELECT '', {}, {}", number(here), number(there));

  // The other side's columns may be of any type. Where equal values can be spelt differently, the
  // table's own type compares them.
  Names keys;
  for (const std::string& name : by) {
    const Column& column = *FindColumn(b.subject.columns, name);
    const std::string text = QuoteName(name) + "::text";
    keys.push_back(fmt::format(
        R"({} AS {})",
        column.type.is_sortable && !SpellsValuesOneWay(column)
            ? fmt::format("{}::{}{}", text, column.type.base_sql,
                          column.collation.empty() ? "" : " COLLATE " + column.collation)
            : text + R"( COLLATE "default")",
        QuoteName(name)));
  }
  const auto side = [&](const std::string& numbers, const std::string& sql) {
    return fmt::format("SELECT {}, {} FROM {} q ({}, _wapgate_number)", numbers, Join(keys, ", "),
                       sql, NameList(by));
  };
  return fmt::format(R"(
      SELECT ROW({0})::text, CASE count(*) WHEN count(_wapgate_here) THEN sum(_wapgate_here) END,
             CASE count(*) WHEN count(_wapgate_there) THEN sum(_wapgate_there) END
      FROM ({1} UNION ALL {2}) sides (_wapgate_here, _wapgate_there) GROUP BY {0})",
                     NameList(by), side(number("_wapgate_number") + ", 0", here),
                     side("0, " + number("_wapgate_number"), there));
}

}  // namespace

absl::Status Reconcile(Builder& b) {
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

  b.probe.query = fmt::format(R"(
      WITH pairs (g, here, there) AS MATERIALIZED ({0})
      SELECT (gap <= most AND gap < 'Infinity') IS NOT TRUE, gap - most, g, gap, most, here, there
      FROM pairs, LATERAL (SELECT abs(here - there), {1}) d (gap, most))",
                              Pairs(b, query, other),
                              amount->Text() + (is_share ? " * 0.01 * abs(there)" : ""));
  b.groups_itself = true;
  b.probe.when_empty = WhenEmpty::kJudges;
  b.probe.follows_siblings = b.names_changed_sibling && !b.names_served;
  b.probe.expected = "the two numbers differ by at most " + tolerance;
  b.probe.judge = [empty = b.subject.allowed_empty](const Reading& reading,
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
    result.set_message(
        InGroup(reading.group, fmt::format("{} against {}", *values[2], *values[3])));
    return Bounds{.max = ExactNumber::Parse(*values[1])}.Judge(*values[0], result);
  };
  RankGroups(b.probe);
  return absl::OkStatus();
}

}  // namespace wapgate::checks
