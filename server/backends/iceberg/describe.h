// What `wapgate init` drafts a contract for an Iceberg table from.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Reads a bounded number of the rows on `main`, and changes nothing.
absl::StatusOr<v1::TableFacts> DescribeTable(LakeCall& call, const std::string& target);

}  // namespace wapgate::iceberg
