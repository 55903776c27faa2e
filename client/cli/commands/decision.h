// `--wait`, for the commands whose batch may come to wait for approval.
#pragma once

#include <string>

#include "client/cli/command_line/command.h"
#include "client/cli/invocation.h"
#include "client/cpp/flows.h"

namespace wapgate::cli {

struct DecisionFlags {
  bool wait = false;
  std::string timeout;
};

void DeclareDecision(Command& command, DecisionFlags& flags);

// How long the flags say to wait: zero without --wait.
absl::StatusOr<absl::Duration> PatienceOf(const DecisionFlags& flags);

// If the batch waits, says so and waits that long for the decision.
absl::StatusOr<client::Outcome> AwaitDecision(Invocation& call, client::Outcome outcome,
                                              absl::Duration patience);

// For a command that set out to publish the batch.
Exit ExitAfterPublishing(const v1::Batch& batch);

}  // namespace wapgate::cli
