// What to do after a command has failed.
#pragma once

#include <optional>
#include <string>

#include "client/cli/options.h"
#include "client/reports/style.h"
#include "common/status.h"
#include "wapgate/v1/batch.pb.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::cli {

// What the gate holds after it has refused a call. Which commands can help depends on it.
struct Standing {
  v1::Contract contract;
  std::optional<v1::Batch> batch;  // None if the refused call would have created it.
};

// Whether the advice for this failure is better for knowing the standing.
bool DependsOnStanding(const absl::Status& status);

// Whole lines, ready to print, or nothing. Without `standing`, no command that changes anything is
// suggested on a guess.
std::string Advice(const absl::Status& status, const Options& options,
                   const std::optional<Standing>& standing, const reports::Style& style);

}  // namespace wapgate::cli
