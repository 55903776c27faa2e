// Gives a table that has no snapshot an empty one, since a branch needs one to start from.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Leaves the table as it is if a writer gets there first.
absl::Status GiveFirstSnapshot(LakeCall& call, Table& table);

}  // namespace wapgate::iceberg
