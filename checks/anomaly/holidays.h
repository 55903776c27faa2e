// The days on which much of the Americas or Europe does not work.
#pragma once

#include <absl/time/civil_time.h>

namespace wapgate::checks::anomaly {

// docs/anomalies.md lists them.
bool IsHoliday(absl::CivilDay day);

}  // namespace wapgate::checks::anomaly
