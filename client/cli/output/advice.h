// What to do after a command has failed.
#pragma once

#include <optional>
#include <string>

#include "client/cli/command_line/options.h"
#include "client/reports/terminal/style.h"
#include "common/status.h"
#include "wapgate/v1/batch.pb.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::cli {

// What the gate holds after it has refused a call. Which commands can help depends on it.
struct Standing {
  v1::Contract contract;
  std::optional<v1::Batch> batch;  // None if the refused call would have created it.
};

// Whether it is worth fetching the standing, to give better advice for this failure.
bool DependsOnStanding(const absl::Status& status);

// Whole lines, ready to print. Empty if there is no advice. Without `standing`, it does not guess
// at a command that would change the batch.
std::string Advice(const absl::Status& status, const Options& options,
                   const std::optional<Standing>& standing, const reports::Style& style);

}  // namespace wapgate::cli
