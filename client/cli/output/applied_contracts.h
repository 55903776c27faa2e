// What `apply` did, or in a dry run would do, for people.
#pragma once

#include <string>

#include "client/reports/terminal/style.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::cli {

enum class Applied { kForReal, kDryRun };

std::string DescribeApplied(const v1::ApplyContractsResponse& response, Applied applied,
                            const reports::Style& style);

}  // namespace wapgate::cli
