// Turns a comparison into a check's result.
#pragma once

#include "checks/anomaly/compare.h"

namespace wapgate::checks::anomaly {

// Whether no measure moved. `history` is what the batch was compared with, such as "60 batches".
bool Report(Comparison comparison, const std::string& history, double as_of, const Sample& sample,
            const Settings& settings, v1::CheckResult& result);

}  // namespace wapgate::checks::anomaly
