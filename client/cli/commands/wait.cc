// `wapgate wait`: blocks until a dataset signals.
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/output/listing.h"
#include "client/cpp/flows.h"
#include "client/reports/wording/text.h"
#include "common/duration.h"

namespace wapgate::cli {
namespace {

struct WaitFlags {
  std::optional<int64_t> after;
  std::string timeout;
};

absl::StatusOr<Exit> WaitCommand(Invocation& call, const WaitFlags& flags) {
  const Options& options = call.options;
  const std::optional<absl::Duration> timeout =
      flags.timeout.empty() ? absl::InfiniteDuration() : ParseDuration(flags.timeout);
  if (!timeout) {
    return absl::InvalidArgumentError(fmt::format(
        "--timeout: \"{}\" is not a duration. Write 90s, 15m, 2h or 1d.", flags.timeout));
  }
  call.terminal.Step("Waiting for " + reports::Printable(options.dataset));
  ASSIGN_OR_RETURN(const v1::WaitForSignalResponse response,
                   client::Wait(call.client(), options.dataset, flags.after, *timeout));
  if (response.has_signal()) {
    return call.Answer(response, DescribeSignal(response.signal(), call.terminal.style()));
  }
  call.terminal.Note(fmt::format(
      "No signal within {}. To go on without missing one: {}\n", wapgate::FormatDuration(*timeout),
      call.terminal.style().Command("wait", {options.dataset},
                                    fmt::format("--after {}", response.cursor()))));
  return call.Answer(response, "", Exit::kTemporary);
}

}  // namespace

void DeclareWait(CommandLine& line) {
  Command& wait =
      line.Add("wait",
               "Wait until a dataset signals a publication or a rollback\n"
               "Each of those raises the dataset's generation, a counter that starts at 0, by one.",
               {"wapgate wait orders --timeout 2h && refresh-dashboards",
                "wapgate wait orders --after 41 --json"});
  WaitFlags& flags = wait.Runs(WaitCommand);
  wait.Dataset().Required();
  wait.Whole("--after", flags.after, int64_t{0},
             "Wait for a generation above N. Default: the next signal");
  wait.Text("--timeout", "D", flags.timeout, "Such as 90s, 15m or 2h. Default: no limit");
}

}  // namespace wapgate::cli
