// The state of every dataset, for monitoring and ListDatasets.
#pragma once

#include <map>

#include "server/records/db/connection.h"
#include "server/records/only.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

struct DatasetSummary {
  v1::Contract contract;
  int64_t generation = 0;
  absl::Time now;  // the database's clock
  absl::Time first_apply;
  std::optional<absl::Time> last_publish;  // of a publication that is accepted and not undone
  std::optional<v1::Audit> last_audit;
  std::optional<v1::Contract> earlier_contract;  // that of `last_audit`, if it is not `contract`
  v1::Batch latest_batch;                        // only its id, state and time of creation
  std::map<std::string, int64_t> batches;        // latest attempts, by state in lower case
  int64_t served_rejected = 0;                   // under the signal pattern
  // The longest waits of a staging batch since it was opened, and of a passed one since its latest
  // audit. Zero if there is no such batch.
  absl::Duration oldest_staging;
  absl::Duration oldest_passed;
  absl::Duration oldest_waiting;  // for approval, since the attempt first asked for it
  int64_t outside_writes = 0;
  std::optional<absl::Time> last_outside_write;

  const v1::Contract& audited_contract() const {
    return earlier_contract ? *earlier_contract : contract;
  }
};

// What a summary has besides its counts and times.
enum class Latest { kAudit, kBatch };

// By name, from the one after `after`. The work does not grow with the datasets' histories.
absl::StatusOr<std::vector<DatasetSummary>> ReadDatasetSummaries(Connection& db, Latest latest,
                                                                 const std::string& after = "",
                                                                 int limit = INT32_MAX,
                                                                 const Only& only = std::nullopt);

}  // namespace wapgate::records
