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
namespace {

struct UiFlags {
  console::Exposure exposure;
  console::ProviderSettings provider;
};

absl::StatusOr<Exit> UiCommand(Invocation& call, const UiFlags& flags) {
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
  RETURN_IF_ERROR(console::RunConsole(InstalledPath(console::kWebModule), flags.exposure,
                                      flags.provider, gate, log, announce));
  return Exit::kDone;
}

}  // namespace

void DeclareUi(CommandLine& line) {
  Command& ui = line.Add(
      "ui",
      "Serve the web console, in which people review batches\n"
      "Each person signs in through your OpenID Connect provider, or with their own token.",
      {"wapgate ui", "wapgate ui --oidc-issuer https://login.example.com --oidc-client-id wapgate",
       "wapgate ui --listen 0.0.0.0:8470 --https-cert console.crt --https-key console.key"});
  auto& [exposure, provider] = ui.Runs(UiCommand, Connect::kNo);
  ui.Text("--listen", "HOST:PORT", exposure.listen, "Default: 127.0.0.1:8470");
  ui.Text("--https-cert", "FILE", exposure.certificate, "The certificate chain for browsers")
      .Needs("--https-key");
  ui.Text("--https-key", "FILE", exposure.key, "Its key").Needs("--https-cert");
  ui.Text("--url", "URL", exposure.url, "Where browsers reach it, if that is through a proxy");
  ui.Switch("--allow-http", exposure.allow_http, "Serve beyond loopback without TLS");
  ui.Switch("--allow-anonymous", exposure.allow_anonymous,
            "Serve a gate without tokens beyond loopback, where everyone is an admin");
  ui.Text("--oidc-issuer", "URL", provider.issuer, "The provider through which people sign in")
      .Needs("--oidc-client-id");
  ui.Text("--oidc-client-id", "ID", provider.client_id, "The console's id at the provider")
      .Needs("--oidc-issuer");
  ui.Text("--oidc-client-secret-file", "FILE", provider.client_secret_file,
          "Its secret, if it has one")
      .Needs("--oidc-issuer");
  ui.List("--oidc-scopes", "SCOPE,...", provider.scopes,
          "Default: those of profile, email and groups that the provider offers")
      .OneWord(',')
      .Needs("--oidc-issuer");
  ui.Text("--oidc-ca", "FILE", provider.ca_file, "The authority of the provider's certificate")
      .Needs("--oidc-issuer");
}

}  // namespace wapgate::cli
