// What consumers are told.
#pragma once

#include "server/records/db/connection.h"
#include "server/records/records.pb.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

// Sends, in order, every held signal that no unaccepted batch precedes. The dataset must be locked.
absl::Status ReleaseSignals(Connection& db, const std::string& dataset);

// The generation of the latest signal; 0 if there is none.
absl::StatusOr<int64_t> LatestSignal(Connection& db, const std::string& dataset);

absl::StatusOr<std::optional<v1::Signal>> SignalAfter(Connection& db, const std::string& dataset,
                                                      int64_t generation);

// The `tables` of a publication's signal.
std::string ChangedTablesJson(const v1::Publication& publication,
                              const std::vector<Touched>& touched);

}  // namespace wapgate::records
