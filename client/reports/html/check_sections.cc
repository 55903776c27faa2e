#include "client/reports/html/check_sections.h"

#include <algorithm>

#include "client/reports/html/anomaly_charts.h"
#include "client/reports/html/chart.h"
#include "client/reports/html/measure.h"
#include "client/reports/html/status_mark.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/terminal/style.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

constexpr v1::CheckStatus kWorstFirst[] = {v1::CHECK_STATUS_FAILED, v1::CHECK_STATUS_ERRORED,
                                           v1::CHECK_STATUS_WARNED, v1::CHECK_STATUS_SKIPPED,
                                           v1::CHECK_STATUS_PASSED};

bool NeedsAttention(const v1::CheckResult& result) {
  return result.status() != v1::CHECK_STATUS_PASSED && result.status() != v1::CHECK_STATUS_SKIPPED;
}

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
    if (result.failures() == 0 || !NeedsAttention(result)) return {};
    return Markup::Of(R"(<p class="dim">No rows to show: only writers' tokens see them.</p>)");
  }
  Markup rows = Markup::Of("<tr>");
  for (const std::string& column : sample.columns()) rows.Add("<th>{}</th>", column);
  for (const v1::Row& row : sample.rows()) {
    rows.Add("</tr>\n<tr>");
    // The gate has cut long values already.
    for (const v1::Value& value : row.values()) rows += ValueCell(value, SIZE_MAX);
  }
  const std::string all =
      Count(result.failures(), JudgesGroups(result) ? "failing group" : "offending row");
  const std::string caption = result.failures() == 0 ? "Some of the offending rows"
                              : result.failures() > sample.rows_size()
                                  ? fmt::format("{} of {}", sample.rows_size(), all)
                                  : all;
  return Markup::Of(
      R"(<div class="sample"><p class="dim">{}</p><div class="scroll" tabindex="0"><table>{}</tr></table></div></div>)",
      caption, rows);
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
  const std::vector<Point>& points = history.Of(result);
  const Markup moved = AnomalyCharts(result, *points.back().batch);
  return moved.empty() ? Chart(points, UnitOf(result)) : moved;
}

Markup Card(const v1::CheckResult& result, Qualifiers with, const History& history) {
  const std::string word = StatusWord(result.status());
  return Markup::Of(
      "<article class=\"check card {}\"><div class=\"top\"><h3>{} {}</h3>{}</div>\n"
      "<dl>{}</dl>\n{}{}</article>\n",
      word, Badge(result.status(), word), Name(result, with), Headline(result), Findings(result),
      ChartsOf(result, history), OffendingRows(result));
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
      word, Badge(result.status(), word), Name(result, with), observed,
      Markup::Lines(result.expected()));
}

}  // namespace

Markup ValueCell(const v1::Value& value, size_t width) {
  if (!value.has_text_value()) return Markup::Of(R"(<td><i class="dim">NULL</i></td>)");
  return Markup::Of("<td>{}</td>", Cell(value, Style(), width));
}

Markup MeasureCards(const v1::Audit& audit, const History& history) {
  const Qualifiers with = QualifiersOf(audit);
  Markup cards;
  for (const v1::CheckResult& result : audit.results()) {
    if (IsMeasure(result)) cards += Card(result, with, history);
  }
  if (cards.empty()) return cards;
  return Markup::Of(R"({}<div class="cards">{}</div>)", ChartLegend(), cards);
}

Markup CheckTally(const v1::Audit& audit) {
  Markup badges;
  for (const v1::CheckStatus status : kWorstFirst) {
    const int64_t count =
        std::count_if(audit.results().begin(), audit.results().end(),
                      [&](const v1::CheckResult& result) { return result.status() == status; });
    if (count > 0) badges += Badge(status, Number(count) + " " + StatusWord(status));
  }
  return badges.empty() ? badges : Markup::Of(R"(<p class="tally">{}</p>)", badges);
}

Markup CheckSections(const v1::Audit& audit, const History& history, const Markup& after_problems) {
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
    if (NeedsAttention(*result)) {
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
    section("problems", "Needs attention", problem_charts ? ChartLegend() : Markup(),
            Markup::Of(R"(<div class="cards">{}</div>)", problems));
  }
  out += after_problems;
  if (!measures.empty()) {
    section("measures", problem_charts ? "Other measures" : "Measures",
            problem_charts ? Markup() : ChartLegend(),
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
