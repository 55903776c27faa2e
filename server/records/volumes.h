// The counts of rows that `volume` compares with.
#pragma once

#include "checks/definition.h"
#include "server/records/batches.h"

namespace wapgate::records {

// The published batches that precede `as_of`, newest first: those of the window, and as many more
// with rows as would fill it. Weekdays go by `time_zone`, which is empty for UTC.
absl::StatusOr<checks::History> ReadVolumes(Connection& db, const v1::Batch& batch,
                                            const Volume& volume,
                                            const checks::HistoryWindow& window,
                                            const std::string& time_zone);

}  // namespace wapgate::records
