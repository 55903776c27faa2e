#include "client/reports/html/time_axis.h"

#include <algorithm>

#include <absl/time/civil_time.h>

namespace wapgate::reports {
namespace {

constexpr int kMostTicks = 5;
constexpr double kLastTick = 94;  // A label further right would leave the card.

}  // namespace

TimeAxis::TimeAxis(absl::Time first, absl::Time last, size_t count) {
  const absl::Duration room =
      first == last ? absl::Hours(12)
                    : (last - first) / std::clamp(2.0 * static_cast<double>(count - 1), 8.0, 60.0);
  start_ = first - room;
  end_ = last + room;
}

double TimeAxis::X(absl::Time time) const {
  return 100 * absl::FDivDuration(time - start_, end_ - start_);
}

std::vector<TimeAxis::Tick> TimeAxis::Ticks() const {
  const absl::TimeZone utc = absl::UTCTimeZone();
  const absl::Duration least_step = (end_ - start_) / kMostTicks;
  std::vector<Tick> ticks;
  // Each `step` units from `at`.
  const auto walk = [&](auto at, int step, const char* spelling) {
    for (absl::Time time; (time = absl::FromCivil(at, utc)) < end_; at += step) {
      if (time >= start_ && X(time) <= kLastTick)
        ticks.push_back({X(time), absl::FormatTime(spelling, time, utc)});
    }
    return ticks;
  };
  const absl::CivilSecond start = absl::ToCivilSecond(start_, utc);
  const absl::CivilDay day(start);
  for (const int seconds : {1, 5, 15, 30}) {
    if (absl::Seconds(seconds) >= least_step)
      return walk(absl::CivilSecond(absl::CivilMinute(start)), seconds, "%H:%M:%S");
  }
  for (const int minutes : {1, 2, 5, 15, 30, 60, 120, 180, 360}) {
    if (absl::Minutes(minutes) >= least_step) return walk(absl::CivilMinute(day), minutes, "%H:%M");
  }
  for (const int days : {1, 2, 3, 7, 14}) {
    if (absl::Hours(24 * days) >= least_step)
      return walk(days < 7 ? day : absl::PrevWeekday(day, absl::Weekday::monday), days, "%e %b");
  }
  for (const int months : {1, 2, 3, 6}) {
    if (absl::Hours(24 * 31 * months) >= least_step)
      return walk(absl::CivilMonth(day.year()), months, "%b %Y");
  }
  return walk(absl::CivilYear(day), static_cast<int>(least_step / absl::Hours(24 * 366)) + 1, "%Y");
}

}  // namespace wapgate::reports
