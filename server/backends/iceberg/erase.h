// A lake holds its own rows, so an erasure finds only the labels of partitions here.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Refuses a column that none of the tables has.
absl::Status RequireColumn(const Tables& tables, const v1::EraseRequest& request);

// Forgets the labels of the batches that can no longer be published, and says what stays.
absl::Status EraseLabels(records::Connection& db, const std::string& dataset,
                         v1::EraseResponse& response);

}  // namespace wapgate::iceberg
