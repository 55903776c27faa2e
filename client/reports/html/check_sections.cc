#include "client/reports/html/check_sections.h"

#include <algorithm>
#include <map>

#include "checks/rules.h"
#include "client/reports/html/anomaly_charts.h"
#include "client/reports/html/chart.h"
#include "client/reports/html/measure.h"
#include "client/reports/html/row_table.h"
#include "client/reports/html/status_mark.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

constexpr v1::CheckStatus kWorstFirst[] = {v1::CHECK_STATUS_FAILED, v1::CHECK_STATUS_ERRORED,
                                           v1::CHECK_STATUS_WARNED, v1::CHECK_STATUS_SKIPPED,
                                           v1::CHECK_STATUS_PASSED};

Markup Badge(v1::CheckStatus status, const std::string& text) {
  return Markup::Of(R"(<span class="badge {}">{}{}</span>)", StatusWord(status), StatusIcon(status),
                    text);
}

Markup Name(const v1::CheckResult& result, Qualifiers with) {
  const std::string place = PlaceOf(result, with);
  Markup out = Markup::Of(R"(<span class="name">{}</span>)", result.name());
  if (!place.empty()) out.Add(R"( <span class="dim">{}</span>)", place);
  return out;
}

Markup OffendingRows(const v1::CheckResult& result) {
  const v1::RowBlock& sample = result.sample();
  if (sample.rows_size() == 0) {
    if (result.failures() == 0 || !IsBreach(result) || checks::IsRule(result)) return {};
    return Markup::Of(R"(<p class="dim">No rows to show: a reader's token does not see them.</p>)");
  }
  std::vector<OffendingRow> rows;
  for (const v1::Row& row : sample.rows())
    rows.push_back({&row.values(), {result.columns().begin(), result.columns().end()}});
  const std::string all =
      Count(result.failures(), JudgesGroups(result) ? "failing group" : "offending row");
  const std::string caption = result.failures() == 0 ? "Some of the offending rows"
                              : result.failures() > sample.rows_size()
                                  ? fmt::format("{} of {}", sample.rows_size(), all)
                                  : all;
  return RowTable(caption, sample.columns(), rows);
}

// The number to see first.
Markup Headline(const v1::CheckResult& result) {
  const std::optional<double> value = Plottable(result.observed());
  if (!value) return {};
  return Markup::Of(R"(<data value="{}">{}</data>)", result.observed(),
                    Figure(*value, UnitOf(result)));
}

Markup Findings(const v1::CheckResult& result) {
  Markup out;
  const auto add = [&](const char* label, const std::string& text) {
    if (!text.empty())
      out.Add(R"(<dt>{0}</dt><dd class="{0}">{1}</dd>)", label, Markup::Lines(text));
  };
  add(result.status() == v1::CHECK_STATUS_ERRORED ? "error" : "observed", Found(result));
  add("moved", UnexplainedMeasures(result));
  add("expected", result.expected());
  add("unknown", UnknownRows(result));
  return out;
}

Markup ChartsOf(const v1::CheckResult& result, const History& history) {
  if (!IsMeasure(result)) return {};
  const Markup moved = AnomalyCharts(result, history);
  return moved.empty() ? Chart(history.Of(result), UnitOf(result), history.link()) : moved;
}

// `findings` are terms and their descriptions, to go before the result's own.
Markup Card(const v1::CheckResult& result, Qualifiers with, const History& history,
            const Markup& findings = {}) {
  const std::string word = StatusWord(result.status());
  return Markup::Of(
      "<article class=\"check card {}\"><div class=\"top\"><h3>{} {}</h3>{}</div>\n"
      "<dl>{}{}</dl>\n{}{}</article>\n",
      word, Badge(result.status(), StatusWord(result)), Name(result, with), Headline(result),
      findings, Findings(result), ChartsOf(result, history), OffendingRows(result));
}

Markup ListRow(const v1::CheckResult& result, Qualifiers with) {
  const std::string word = StatusWord(result.status());
  Markup observed = Markup::Lines(Found(result));
  if (result.rows_unknown() > 0) {
    observed.Add(R"(<br><b class="unknown">unknown: {}</b>)", UnknownRows(result));
  }
  return Markup::Of(
      "<tr class=\"check {}\"><td>{}</td><th scope=\"row\">{}</th>"
      "<td class=\"observed\">{}</td><td class=\"expected\">{}</td></tr>\n",
      word, Badge(result.status(), StatusWord(result)), Name(result, with), observed,
      Markup::Lines(result.expected()));
}

}  // namespace

Markup MeasureCards(const History& history) {
  const std::vector<Point> latest = history.Latest();
  v1::Audit all;
  for (const Point& point : latest) *all.add_results() = *point.result;
  const Qualifiers with = QualifiersOf(all);
  Markup cards;
  for (const Point& point : latest) {
    cards += Card(*point.result, with, history,
                  Markup::Of(R"(<dt>batch</dt><dd><a href="{}">{}</a></dd>)",
                             history.link()(*point.batch), point.batch->batch_id()));
  }
  if (cards.empty()) return cards;
  return Markup::Of(R"({}<div class="cards wide">{}</div>)", ChartLegend(false), cards);
}

Markup CheckTally(const v1::Audit& audit) {
  Markup badges;
  for (const v1::CheckStatus status : kWorstFirst) {
    std::map<std::string, int64_t> counts;  // A warning may ask for a review.
    for (const v1::CheckResult& result : audit.results()) {
      if (result.status() == status) ++counts[StatusWord(result)];
    }
    for (const auto& [word, count] : counts) badges += Badge(status, Number(count) + " " + word);
  }
  return badges.empty() ? badges : Markup::Of(R"(<p class="tally">{}</p>)", badges);
}

Markup CheckSections(const v1::Batch& batch, const History& history, const Markup& after_problems,
                     bool superseded) {
  const v1::Audit& audit = batch.audit();
  std::vector<const v1::CheckResult*> results;
  for (const v1::CheckResult& result : audit.results()) results.push_back(&result);
  const auto rank = [](const v1::CheckResult* result) {
    return std::find(std::begin(kWorstFirst), std::end(kWorstFirst), result->status());
  };
  std::stable_sort(results.begin(), results.end(),
                   [&](const auto* a, const auto* b) { return rank(a) < rank(b); });

  const Qualifiers with = QualifiersOf(audit);
  Markup problems;
  Markup measures;
  Markup rest;
  bool problem_charts = false;
  for (const v1::CheckResult* result : results) {
    if (IsBreach(*result)) {
      problems += Card(*result, with, history);
      problem_charts = problem_charts || IsMeasure(*result);
    } else if (IsMeasure(*result)) {
      measures += Card(*result, with, history);
    } else {
      rest += ListRow(*result, with);
    }
  }

  Markup out;
  const auto section = [&](const char* id, const char* title, const Markup& legend,
                           const Markup& body) {
    out.Add("<section id=\"{}\"><div class=\"top\"><h2>{}</h2>{}</div>\n{}</section>\n", id, title,
            legend, body);
  };
  if (!problems.empty()) {
    section("problems",
            IsPending(batch) && !superseded ? "Needs attention" : "Checks that did not pass",
            problem_charts ? ChartLegend(true) : Markup(),
            Markup::Of(R"(<div class="cards">{}</div>)", problems));
  }
  out += after_problems;
  if (!measures.empty()) {
    section("measures", problem_charts ? "Other measures" : "Measures",
            problem_charts ? Markup() : ChartLegend(true),
            Markup::Of(R"(<div class="cards">{}</div>)", measures));
  }
  if (!rest.empty()) {
    section("checks", out.empty() ? "Checks" : "Other checks", Markup(),
            Markup::Of(R"(<div class="card"><table class="list"><thead><tr><th>status</th>)"
                       "<th>check</th><th>observed</th><th>expected</th></tr></thead>\n"
                       "<tbody>{}</tbody></table></div>",
                       rest));
  }
  return out;
}

}  // namespace wapgate::reports
