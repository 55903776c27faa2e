// `wapgate ui`: the web console.
#include <mutex>

#include <absl/time/clock.h>
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/companion.h"
#include "client/console/site.h"
#include "client/console/web_server.h"
#include "client/reports/text.h"

namespace wapgate::cli {

absl::StatusOr<Exit> UiCommand(Invocation& call) {
  ASSIGN_OR_RETURN(const client::ClientOptions gate, call.ConnectionSettings());
  if (!gate.security.token.empty()) {
    call.console.Note(
        "The console does not use your token: each person signs in with their own.\n");
  }
  std::mutex logging;
  const auto log = [&](const std::string& line) {
    const std::lock_guard lock(logging);
    call.console.Note(fmt::format("{} error: {}\n",
                                  absl::FormatTime("%FT%TZ", absl::Now(), absl::UTCTimeZone()),
                                  reports::Printable(line)));
  };
  const auto announce = [&](const std::string& url) {
    return call.console.Print(fmt::format("listening: {}\n", url));
  };
  RETURN_IF_ERROR(console::RunConsole(CompanionPath(console::kWebModule), call.options.exposure,
                                      gate, log, announce));
  return Exit::kDone;
}

}  // namespace wapgate::cli
