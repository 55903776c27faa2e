// The charts of a dataset's measures, over any span of days.
#include <algorithm>

#include <absl/time/clock.h>

#include "client/console/links.h"
#include "client/console/pages.h"
#include "client/console/search.h"
#include "client/cpp/flows.h"
#include "client/reports/html/check_sections.h"
#include "client/reports/html/earlier_batches.h"
#include "client/reports/wording/words.h"

namespace wapgate::console {
namespace {

constexpr int kAuditsAtFirst = 60;
constexpr int kMostAudits = 2000;

std::string MeasuresLink(const std::string& dataset, const Days& days) {
  return Link("/measures", days.After({{"dataset", dataset}}));
}

// Spans that end where this one does, and those before and after it.
Markup OtherSpans(const std::string& dataset, const Days& days) {
  std::vector<Place> spans;
  for (const auto& [label, length] :
       {std::pair("week", 7), {"month", 31}, {"quarter", 92}, {"year", 366}})
    spans.push_back({label, MeasuresLink(dataset, {days.last - (length - 1), days.last})});
  const int64_t length = days.last - days.first + 1;
  spans.push_back({"← earlier", MeasuresLink(dataset, {days.first - length, days.first - 1})});
  spans.push_back({"later →", MeasuresLink(dataset, {days.last + 1, days.last + length})});
  return Choices("Span of the charts", spans, MeasuresLink(dataset, days));
}

// The years, months or weeks in which there are batches. A finger finds one point in two steps.
Markup Zoom(const std::string& dataset, const std::vector<v1::Batch>& batches) {
  const int64_t length = DayOf(batches.back().as_of()) - DayOf(batches.front().as_of());
  if (length < 14) return {};
  std::vector<Place> parts;
  for (const v1::Batch& batch : batches) {
    const absl::CivilDay day = DayOf(batch.as_of());
    const absl::CivilDay monday = absl::PrevWeekday(day + 1, absl::Weekday::monday);
    const auto whole = [](auto unit) {
      return Days{absl::CivilDay(unit), absl::CivilDay(unit + 1) - 1};
    };
    const auto [part, spelling] = length > 731 ? std::pair(whole(absl::CivilYear(day)), "%Y")
                                  : length > 45
                                      ? std::pair(whole(absl::CivilMonth(day)), "%b %Y")
                                      : std::pair(Days{monday, monday + 6}, "week of %e %b");
    const std::string link = MeasuresLink(dataset, part);
    if (parts.empty() || parts.back().link != link)
      parts.push_back({absl::FormatTime(spelling, absl::FromCivil(part.first, absl::UTCTimeZone()),
                                        absl::UTCTimeZone()),
                       link});
  }
  Markup links;
  for (const Place& part : parts) links += Anchor(part.link, part.label);
  return Markup::Of(
      "<nav class=\"zoom\" aria-label=\"Parts of the span\"><span class=\"dim\">Zoom "
      "in:</span>{}</nav>\n",
      links);
}

Markup Charts(const std::string& dataset, const Days& days, const std::vector<v1::Batch>& batches,
              const Markup& note) {
  Markup out = SearchForm("/measures", {{"dataset", dataset}},
                          DayFields(DayText(days.first), DayText(days.last)), "Show");
  out += OtherSpans(dataset, days);
  const Markup cards = reports::MeasureCards(
      reports::History(batches, nullptr, std::bind_front(PointLink, dataset)));
  if (cards.empty()) {
    out += Nothing(
        "No batch of these days has a measure: a check, such as volume or null_rate, that yields a "
        "number.");
    return out;
  }
  out.Add(
      "{}{}{}<p class=\"pager\">{}</p>\n", Zoom(dataset, batches), note, cards,
      Anchor(Link("/batches", days.After({{"dataset", dataset}})), "The batches of these days"));
  return out;
}

}  // namespace

absl::StatusOr<Markup> LatestMeasures(const Visit& visit, const std::string& dataset) {
  ASSIGN_OR_RETURN(reports::MeasuredBatches measured,
                   reports::FetchMeasures(*visit.gate, dataset, {}, kAuditsAtFirst));
  std::vector<v1::Batch>& batches = measured.batches;
  // One mistaken `as_of` far ahead would leave no room for the real days.
  while (batches.size() > 1 && batches.back().state() == v1::BATCH_STATE_DISCARDED &&
         absl::FromUnixSeconds(batches.back().as_of().seconds()) > absl::Now()) {
    batches.pop_back();
  }
  if (batches.empty()) return Nothing("No batch has been audited yet.");
  return Charts(dataset, {DayOf(batches.front().as_of()), DayOf(batches.back().as_of())}, batches,
                {});
}

absl::StatusOr<Response> MeasuresPage(const Visit& visit) {
  ASSIGN_OR_RETURN(const std::string dataset, visit.request.Required("dataset"));
  ASSIGN_OR_RETURN(const std::optional<Days> days, DaysOf(visit.request));
  Markup charts;
  if (days) {
    RETURN_IF_ERROR(client::FetchContract(*visit.gate, dataset).status());
    ASSIGN_OR_RETURN(const reports::MeasuredBatches measured,
                     reports::FetchMeasures(*visit.patient, dataset, days->ToSpan(), kMostAudits));
    const Markup note =
        !measured.has_earlier
            ? Markup()
            : Notice("warned", Markup::Of("These days have more audits than fit a chart. These are "
                                          "the latest {}, from {}. Choose fewer days.",
                                          reports::Number(kMostAudits),
                                          reports::Moment(measured.batches.front().as_of())));
    charts = Charts(dataset, *days, measured.batches, note);
  } else {
    ASSIGN_OR_RETURN(charts, LatestMeasures(visit, dataset));
  }
  return Render(PageOfOneSection("measures", "Measures of " + dataset, TrailTo(dataset), charts),
                &visit);
}

}  // namespace wapgate::console
