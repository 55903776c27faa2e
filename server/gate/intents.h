// The second half of a publication or a rollback that has been committed as an intent.
#pragma once

#include "server/gate/guards.h"

namespace wapgate::gate {

// Has the back end settle the batch's intent, and records the outcome, in a transaction of its own.
// Nothing if another call has done that already.
absl::StatusOr<std::optional<backends::Settlement>> SettleIntent(const Call& call, int64_t number);

// OK unless it was abandoned.
absl::Status WhyAbandoned(const std::optional<backends::Settlement>& settlement);

// SettleIntent for an intent that no caller is waiting for, so it logs why one is abandoned.
absl::Status SettleStrayIntent(const Call& call, int64_t batch);

// The batch whose intent must be settled before `batch` may change its dataset, which reads
// `others`. They must all be locked.
absl::StatusOr<std::optional<int64_t>> FindIntentInTheWay(const Call& call, Connection& db,
                                                          const BatchRecord& batch,
                                                          const records::OtherDatasets& others);

}  // namespace wapgate::gate
