// What an outside writer's batch does not publish, in words.
#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "client/reports/terminal/style.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// The served views whose definitions differ from the writer's.
int64_t CountStaleViews(const v1::Audit& audit);

// A sentence for each of them.
std::vector<std::string> StaleViewWarnings(const v1::Audit& audit);

// Labelled lines for the kept tables, the other relations, and those warnings.
std::vector<std::pair<std::string, std::string>> DescribeLeftOut(const v1::Audit& audit,
                                                                 const Style& style);

}  // namespace wapgate::reports
