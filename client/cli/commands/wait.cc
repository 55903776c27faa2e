// `wapgate wait`: blocks until a dataset signals.
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/output/listing.h"
#include "client/cpp/flows.h"
#include "client/reports/wording/text.h"
#include "common/duration.h"

namespace wapgate::cli {

absl::StatusOr<Exit> WaitCommand(Invocation& call) {
  const Options& options = call.options;
  const std::optional<absl::Duration> timeout =
      options.timeout.empty() ? absl::InfiniteDuration() : ParseDuration(options.timeout);
  if (!timeout) {
    return absl::InvalidArgumentError(fmt::format(
        "--timeout: \"{}\" is not a duration. Write 90s, 15m, 2h or 1d.", options.timeout));
  }
  call.terminal.Step("Waiting for " + reports::Printable(options.dataset));
  ASSIGN_OR_RETURN(const v1::WaitForSignalResponse response,
                   client::Wait(call.client(), options.dataset, options.after, *timeout));
  if (response.has_signal()) {
    return call.Answer(response, DescribeSignal(response.signal(), call.terminal.style()));
  }
  call.terminal.Note(fmt::format(
      "No signal within {}. To go on without missing one: {}\n", wapgate::FormatDuration(*timeout),
      call.terminal.style().Command("wait", {options.dataset},
                                    fmt::format("--after {}", response.cursor()))));
  return call.Answer(response, "", Exit::kTemporary);
}

}  // namespace wapgate::cli
