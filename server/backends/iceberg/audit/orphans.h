// Keeps a rollback from orphaning the rows of another dataset in the lake.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// ROLLBACK_REFUSED if a blocking `relationships` would gain offenders once `parent`, a table of
// `dataset`, is at the snapshot `restored`.
absl::Status RequireNoNewOrphans(LakeCall& call, const std::string& dataset, const Table& parent,
                                 int64_t restored);

}  // namespace wapgate::iceberg
