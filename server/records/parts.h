// The record of each part.
#pragma once

#include <optional>

#include "server/records/db/connection.h"
#include "server/records/records.pb.h"

namespace wapgate::records {

absl::StatusOr<std::optional<Part>> ReadPart(Connection& db, int64_t batch, const v1::Part& part);

// Reads a registered part, and keeps other uploads of it out to the end of the transaction. BUSY if
// one holds it for more than a few seconds.
absl::StatusOr<Part> LockPart(Connection& db, int64_t batch, const v1::Part& part);

absl::StatusOr<int64_t> CountParts(Connection& db, int64_t batch);
// Parts that are only announced count too.
absl::StatusOr<bool> IsOnlyPartOfTable(Connection& db, int64_t batch, const v1::Part& part);

// Registers those of these open parts that the batch does not have.
absl::Status AnnounceParts(Connection& db, int64_t batch, const std::vector<Part>& parts);

// Registers the part, or overwrites its record.
absl::Status StorePart(Connection& db, int64_t batch, const Part& part);

}  // namespace wapgate::records
