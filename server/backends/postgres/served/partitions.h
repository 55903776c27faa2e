// A served table's own partitions: which of them a batch's rows belong in, and which are missing.
#pragma once

#include "server/backends/postgres/served/outgoing_table.h"

namespace wapgate::postgres {

struct Partition {
  std::string condition;  // for its rows
  TableName name;         // empty if it is missing
  bool is_default = false;
  // For one that is missing: the end of its name, and what follows ATTACH PARTITION.
  std::string suffix;
  std::string bound;
  int64_t rows = 0;  // of the batch; set by RouteRows

  bool missing() const { return !bound.empty(); }
};

// Those that the contract's `partitions` asks for and the rows need. Rows stay in a default
// partition that has their like already. More than one batch may create is a Refusal.
absl::StatusOr<std::vector<Partition>> MissingPartitions(Connection& db,
                                                         const OutgoingTable& outgoing);

absl::Status CreatePartitions(Connection& db, const Staging& staging, const OutgoingTable& outgoing,
                              const std::vector<Partition>& missing);

// Each partition that gets rows, missing or not; under `replace`, also each that gets none. Rows
// that belong in no partition are not counted.
absl::StatusOr<std::vector<Partition>> RouteRows(Connection& db, const OutgoingTable& outgoing);

// What follows a new table's columns, for a contract's table that has `partitions`.
std::string PartitionClause(const v1::Partitions& partitions);

// Refuses `partitions` that do not fit the target, or that the gate could not create. Errors are
// for Locate, with paths below the table.
absl::Status RequirePartitioning(Connection& db, const v1::Table& table, const Columns& columns);

}  // namespace wapgate::postgres
