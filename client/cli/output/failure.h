// Exit codes, and the cause of a failure in words.
#pragma once

#include <string>

#include "client/reports/terminal/style.h"
#include "common/status.h"

namespace wapgate::cli {

enum class Exit {
  kDone = 0,
  kRejected = 1,
  kUsage = 2,
  kRefused = 3,
  kTemporary = 4,
  kInternal = 5,
  kCommandFailed = 6,  // The program that `exec` ran has failed.
  kWaiting = 7,        // The batch waits for approval.
};

Exit ExitOf(const absl::Status& status);

// Under --each: whether the next file would fare no better.
bool EndsTheRun(const absl::Status& status);

// The lines for standard error. `advice.h` has those that follow them.
std::string DescribeFailure(const absl::Status& status, const reports::Style& style);

}  // namespace wapgate::cli
