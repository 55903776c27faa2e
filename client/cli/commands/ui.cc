// `wapgate ui`: the web console.
#include <mutex>

#include <absl/time/clock.h>
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/process/installed_files.h"
#include "client/console/site.h"
#include "client/console/web_server.h"
#include "client/reports/wording/text.h"

namespace wapgate::cli {

absl::StatusOr<Exit> UiCommand(Invocation& call) {
  ASSIGN_OR_RETURN(const client::ClientOptions gate, call.ConnectionSettings());
  if (!gate.security.token.empty()) {
    call.terminal.Note(
        "The console does not use your token: each person signs in with their own.\n");
  }
  std::mutex logging;
  const auto log = [&](const std::string& line) {
    const std::lock_guard lock(logging);
    call.terminal.Note(fmt::format("{} error: {}\n",
                                   absl::FormatTime("%FT%TZ", absl::Now(), absl::UTCTimeZone()),
                                   reports::Printable(line)));
  };
  const auto announce = [&](const std::string& url) {
    return call.terminal.Print(fmt::format("listening: {}\n", url));
  };
  RETURN_IF_ERROR(console::RunConsole(InstalledPath(console::kWebModule), call.options.exposure,
                                      gate, log, announce));
  return Exit::kDone;
}

}  // namespace wapgate::cli
