// A batch's verdict as JUnit XML, for CI systems.
#pragma once

#include <string>
#include <vector>

#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

// How every report of ours starts.
inline constexpr char kJunitOpening[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"wapgate\"";

// One suite, with a case for each check, and never with none. It holds a failure or an error only
// for what blocks the batch: not for a warning, and not for what an override has waived.
std::string JunitReport(const v1::Batch& batch);
// A suite for each.
std::string JunitReport(const std::vector<v1::Batch>& batches);

// For a command that has no verdict: one case with an error. `dataset` may be empty.
std::string JunitFailure(const std::string& dataset, const std::string& cause);

}  // namespace wapgate::reports
