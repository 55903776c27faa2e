// A diff, for people.
#pragma once

#include <string>

#include "client/reports/terminal/style.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::reports {

// The answer to `request`: for each table its counts, the columns that change, and the examples.
std::string DescribeDiff(const v1::DiffRequest& request, const v1::DiffResponse& diff,
                         const Style& style);

}  // namespace wapgate::reports
