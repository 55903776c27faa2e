#include "client/cli/commands/decision.h"

#include <fmt/core.h>

#include "client/reports/terminal/batch_report.h"
#include "common/duration.h"

namespace wapgate::cli {

void DeclareDecision(Command& command, DecisionFlags& flags) {
  command.Switch("--wait", flags.wait, "If the batch needs approval, wait for the decision");
  command.Text("--timeout", "D", flags.timeout, "Wait no longer than this, such as 15m or 2h")
      .Needs("--wait");
}

absl::StatusOr<absl::Duration> PatienceOf(const DecisionFlags& flags) {
  if (!flags.wait) return absl::ZeroDuration();
  if (flags.timeout.empty()) return absl::InfiniteDuration();
  if (const auto timeout = ParseDuration(flags.timeout)) return *timeout;
  return absl::InvalidArgumentError(
      fmt::format("--timeout: \"{}\" is not a duration. Write 90s, 15m, 2h or 1d.", flags.timeout));
}

absl::StatusOr<client::Outcome> AwaitDecision(Invocation& call, client::Outcome outcome,
                                              absl::Duration patience) {
  if (!outcome.waiting() || patience == absl::ZeroDuration()) return outcome;
  call.terminal.Note(reports::DescribeBatch(outcome.batch, call.terminal.error_style(), {}) + "\n");
  call.terminal.Step("Waiting for approval");
  return client::AwaitDecision(call.client(), outcome.batch, patience);
}

Exit ExitAfterPublishing(const v1::Batch& batch) {
  if (batch.state() == v1::BATCH_STATE_PUBLISHED) return Exit::kDone;
  return batch.state() == v1::BATCH_STATE_WAITING ? Exit::kWaiting : Exit::kRejected;
}

}  // namespace wapgate::cli
