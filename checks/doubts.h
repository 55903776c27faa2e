// The rules that warn of values which were loaded as they are spelt, but may not be what was meant.
#pragma once

#include <vector>

#include "wapgate/v1/batch.pb.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::checks {

// One warning for each kind of doubt in these parts of the table.
std::vector<v1::CheckResult> JudgeDoubts(const v1::Table& table,
                                         const std::vector<const v1::Part*>& parts);

}  // namespace wapgate::checks
