// Dates in names that do not start with the year, and so do not sort by themselves.
#pragma once

#include <optional>
#include <string>

#include <absl/time/time.h>

namespace wapgate::cli {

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

// Whether the folder COLUMN=VALUE names a date, a time or a part of one, and nothing else.
bool NamesOnlyTime(const std::string& column, const std::string& value);

}  // namespace wapgate::cli
