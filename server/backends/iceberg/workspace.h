// A dataset's Iceberg tables, for the length of one transaction.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Reads the tables. It refers to `contract`.
absl::StatusOr<std::unique_ptr<backends::Workspace>> MakeWorkspace(
    std::unique_ptr<LakeCall> call, const v1::StoredContract& contract);

}  // namespace wapgate::iceberg
