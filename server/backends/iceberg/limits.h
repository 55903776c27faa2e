// What the gate cannot judge in a lake. A table can come to be so at any time, so each call asks.
#pragma once

#include "server/backends/iceberg/lake/table.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::iceberg {

inline constexpr int kFormatVersion = 2;

// LAKE_REFUSED for a later format version, whose deletion vectors and defaults it would misread.
absl::Status RequireKnownFormat(const Table& table);

// LAKE_REFUSED unless each term of `partition_by` names partitions of a table with these columns.
// `existing` is null for a table that is still to be made.
absl::Status RequirePartitionTerms(const v1::Table& declared, const checks::Columns& columns,
                                   const Table* existing);

}  // namespace wapgate::iceberg
