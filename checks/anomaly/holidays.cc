#include "checks/anomaly/holidays.h"

namespace wapgate::checks::anomaly {
namespace {

// The Sunday after the church's first full moon of spring.
absl::CivilDay EasterOf(absl::civil_year_t year) {
  const auto golden = year % 19;
  const auto century = year / 100;
  auto moon = (century - century / 4 - (8 * century + 13) / 25 + 19 * golden + 15) % 30;
  if (moon == 29 || (moon == 28 && golden > 10)) --moon;
  return absl::NextWeekday(absl::CivilDay(year, 3, 21) + moon, absl::Weekday::sunday);
}

}  // namespace

bool IsHoliday(absl::CivilDay day) {
  const auto within = [&](absl::CivilDay first, int days) {
    return day >= first && day < first + days;
  };
  const auto on = [&](int month, int date) { return absl::CivilDay(day.year(), month, date); };
  return within(on(1, 1), 2) || within(EasterOf(day.year()) - 2, 4) || day == on(5, 1) ||
         day == absl::PrevWeekday(on(6, 1), absl::Weekday::monday) || within(on(7, 3), 3) ||
         day == absl::NextWeekday(on(8, 31), absl::Weekday::monday) ||
         within(absl::NextWeekday(on(11, 21), absl::Weekday::thursday), 2) || within(on(12, 24), 8);
}

}  // namespace wapgate::checks::anomaly
