// The state of every dataset, for monitoring and ListDatasets.
#pragma once

#include <map>

#include "server/records/db/connection.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

struct DatasetSummary {
  v1::Contract contract;
  int64_t generation = 0;
  absl::Time now;  // the database's clock
  absl::Time first_apply;
  std::optional<absl::Time> last_publish;  // of a publication that is accepted and not undone
  std::optional<v1::Audit> last_audit;     // only if asked for, since it can be large
  std::map<std::string, int64_t> batches;  // latest attempts, by state in lower case
  int64_t served_rejected = 0;             // under the signal pattern
  // The longest waits of a staging batch since it was opened, and of a passed one since its latest
  // audit. Zero if there is no such batch.
  absl::Duration oldest_staging;
  absl::Duration oldest_passed;
  absl::Duration oldest_waiting;  // for approval, since the attempt first asked for it
  int64_t outside_writes = 0;
  std::optional<absl::Time> last_outside_write;
};

// By name, from the one after `after`.
absl::StatusOr<std::vector<DatasetSummary>> ReadDatasetSummaries(Connection& db,
                                                                 const std::string& after,
                                                                 int limit,
                                                                 bool with_audits = false);

}  // namespace wapgate::records
