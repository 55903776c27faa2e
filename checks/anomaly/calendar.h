// Knows the columns that say which week, month or quarter a batch is of.
#pragma once

#include <string>

#include "checks/anomaly/band.h"
#include "checks/anomaly/profile.h"

namespace wapgate::checks::anomaly {

// Whether the column's text has changed from one label of the calendar to the batch's own, in the
// same spelling: from '2026-09' to '2026-10', say.
bool LabelTurns(const Dated& now, const ColumnProfile& column, const ColumnProfile& last,
                const absl::TimeZone& zone);

// Whether the date behind an age has always been the first or last day of a period, and is now that
// of the batch's own period.
bool DateMarksPeriod(const Dated& now, const std::string& column, const Figure& age,
                     const Series& past, const absl::TimeZone& zone);

}  // namespace wapgate::checks::anomaly
