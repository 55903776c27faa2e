// Whether a move of `main` has changed the table's rows.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Whether each commit after `from` up to `to` calls itself a compaction, and there is no other way
// from the one to the other.
bool ClaimsToCompact(const Table& table, int64_t from, int64_t to);

// Nothing if the two snapshots have the same rows; 0 stands for no snapshot. Trino decides. Where
// it cannot, as after one has expired, the commits' own summaries do, or where those have expired
// too, the rows as the gate last left them.
absl::StatusOr<std::optional<v1::OutsideWrite>> FindRowChange(const Trino& trino,
                                                              const Table& table, int64_t from,
                                                              int64_t to);

}  // namespace wapgate::iceberg
