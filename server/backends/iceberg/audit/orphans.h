// Keeps a rollback from orphaning rows in the lake.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// ROLLBACK_REFUSED if a blocking `relationships` would gain offenders once `parent` is at the
// snapshot `restored`. The tables that `undone` wrote go back with it, and are not checked.
absl::Status RequireNoNewOrphans(LakeCall& call, const Branch& undone, const Table& parent,
                                 int64_t restored);

}  // namespace wapgate::iceberg
