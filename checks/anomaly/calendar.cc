#include "checks/anomaly/calendar.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

namespace wapgate::checks::anomaly {
namespace {

using absl::CivilDay;
using absl::CivilMonth;

// As strftime has them. # is the quarter.
constexpr const char* kLabelForms[] = {
    "%Y",    "%Y-%m", "%Y/%m",  "%Y%m",  "%m/%Y", "%m-%Y", "%m",    "%B",   "%b",
    "%B %Y", "%b %Y", "%b-%Y",  "%b-%y", "%Y-%b", "Q#",    "%Y-Q#", "%YQ#", "%Y Q#",
    "Q# %Y", "Q#-%Y", "%G-W%V", "%GW%V", "%G-%V", "W%V",   "%A",    "%a"};

// A batch may be labelled by a day that lies so far before its own.
constexpr int kLabelLag = 3;

CivilDay DateBehind(double as_of, const Figure& age) {
  return CivilDay() + std::llround(as_of - age.value());
}

// The days that the batch may be of, going by its `as_of` and its columns other than `column`.
std::set<CivilDay> DaysOfBatch(const Dated& now, const std::string& column,
                               const absl::TimeZone& zone) {
  std::set<CivilDay> days;
  const auto add = [&](CivilDay day) {
    for (int lag = -1; lag <= kLabelLag; ++lag) days.insert(day - lag);
  };
  add(CivilDay(CivilTimeOf(now.as_of, zone)));
  for (const ColumnProfile& other : now.profile.columns()) {
    const Figure* age = FindFigure(other.figures(), v1::STATISTIC_AGE);
    if (age != nullptr && other.name() != column) add(DateBehind(now.as_of, *age));
  }
  return days;
}

std::string LabelOfDay(const char* form, CivilDay day) {
  const absl::TimeZone utc = absl::UTCTimeZone();
  return absl::StrReplaceAll(absl::FormatTime(form, absl::FromCivil(day, utc), utc),
                             {{"#", std::to_string((day.month() + 2) / 3)}});
}

template <int kMonths>
CivilDay FirstOfMonths(CivilDay day) {
  return CivilMonth(day) - (day.month() - 1) % kMonths;
}
template <int kMonths>
CivilDay LastOfMonths(CivilDay day) {
  return CivilDay(CivilMonth(FirstOfMonths<kMonths>(day)) + kMonths) - 1;
}
template <absl::Weekday kDay>
CivilDay FirstOfWeek(CivilDay day) {
  return absl::PrevWeekday(day + 1, kDay);
}
template <absl::Weekday kDay>
CivilDay LastOfWeek(CivilDay day) {
  return absl::NextWeekday(day - 1, kDay);
}

using PeriodMark = CivilDay (*)(CivilDay);
constexpr PeriodMark kPeriodMarks[] = {FirstOfWeek<absl::Weekday::monday>,
                                       FirstOfWeek<absl::Weekday::sunday>,
                                       LastOfWeek<absl::Weekday::saturday>,
                                       LastOfWeek<absl::Weekday::sunday>,
                                       FirstOfMonths<1>,
                                       LastOfMonths<1>,
                                       FirstOfMonths<3>,
                                       LastOfMonths<3>,
                                       FirstOfMonths<12>,
                                       LastOfMonths<12>};

}  // namespace

bool LabelTurns(const Dated& now, const ColumnProfile& column, const ColumnProfile& last,
                const absl::TimeZone& zone) {
  const auto is_label = [](const ColumnProfile& each) {
    return each.shape() == SHAPE_TEXT && !each.values().empty() && each.values_size() <= 2;
  };
  if (!is_label(column) || !is_label(last) || std::ranges::equal(column.values(), last.values()))
    return false;
  const std::set<CivilDay> days = DaysOfBatch(now, column.name(), zone);
  std::set<CivilDay> earlier = days;
  for (const CivilDay day : days) earlier.insert({day - 5, day - 10, day - 28});
  using Spelling = std::string (*)(const std::string&);
  const Spelling spellings[] = {
      [](const std::string& text) { return text; },
      [](const std::string& text) { return absl::AsciiStrToUpper(text); },
      [](const std::string& text) { return absl::AsciiStrToLower(text); }};
  for (const char* form : kLabelForms) {
    for (const Spelling spell : spellings) {
      const auto labels = [&](const std::set<CivilDay>& when, const ColumnProfile& each) {
        std::set<uint64_t> hashes;
        for (const CivilDay day : when) hashes.insert(HashOfAscii(spell(LabelOfDay(form, day))));
        return std::ranges::includes(hashes, each.values());
      };
      if (labels(days, column) && labels(earlier, last)) return true;
    }
  }
  return false;
}

bool DateMarksPeriod(const Dated& now, const std::string& column, const Figure& age,
                     const Series& past, const absl::TimeZone& zone) {
  std::set<CivilDay> dates;
  for (const Point& point : past) dates.insert(DateBehind(point.as_of, point.figure));
  const CivilDay date = DateBehind(now.as_of, age);
  // A date that moves with each batch is judged as any other.
  if (dates.empty() || 2 * dates.size() > past.size() || date < *dates.rbegin()) return false;
  const std::set<CivilDay> days = DaysOfBatch(now, column, zone);
  return std::ranges::any_of(kPeriodMarks, [&](PeriodMark mark) {
    return std::ranges::all_of(dates, [&](CivilDay day) { return mark(day) == day; }) &&
           std::ranges::any_of(days, [&](CivilDay day) { return mark(day) == date; });
  });
}

}  // namespace wapgate::checks::anomaly
