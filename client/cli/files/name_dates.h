// Dates in the names of files and folders.
#pragma once

#include <optional>
#include <string>

#include <absl/time/time.h>

namespace wapgate::cli {

// The last date in `text`: 2026-03-10, 2026_03_10, 2026.03.10 or 20260310. It is at midnight UTC,
// unless a time follows it, as in 20260310061500, 20260310T0615 or 2026-03-10_06-15-00.
std::optional<absl::Time> DateIn(const std::string& text);

// What a date means if its day comes first, and if its month does. A month's name makes them agree.
struct DateReadings {
  std::optional<absl::Time> day_first;
  std::optional<absl::Time> month_first;
};

// Of 31-12-2025, 12312025, 31Dec2025, Dec_31_2025 or 2025-Dec-31, with any time as for DateIn.
// Neither reading, if the name has a date for DateIn instead.
DateReadings OtherDateIn(const std::string& name);

// The name for NameOrder and SeriesOf, in which Jan_2026, 01-2026 and 2026-01 are all 202601.
std::string SortName(const std::string& name);

// What looks like a date in a SortName, but has no sure place in time: Jan, 31-12-25 or 122025.
struct VagueDate {
  std::string date;
  std::string series;  // the name without its months and numbers
};
std::optional<VagueDate> VagueDateIn(const std::string& sort_name);

// `words` without any moment, day, week, month, quarter or year, or range of those. It is in lower
// case, with spaces for its marks. Unlike DateIn, this asks only what looks like a date.
std::string WithoutDates(const std::string& words);

// Whether the folder COLUMN=VALUE names a date, a time or a part of one, and nothing else.
bool NamesOnlyTime(const std::string& column, const std::string& value);

}  // namespace wapgate::cli
