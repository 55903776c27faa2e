#include "client/cli/invocation.h"

#include <cstdlib>
#include <utility>

#include <fmt/core.h>

#include "client/cli/output/json.h"
#include "client/reports/formats/junit.h"
#include "client/reports/terminal/style.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {

Invocation::Invocation(Options parsed) : options(std::move(parsed)), terminal(options) {}

absl::StatusOr<client::ClientOptions> Invocation::ConnectionSettings() const {
  client::ClientOptions settings;
  const char* variable = std::getenv("WAPGATE_SERVER");
  if (variable != nullptr && *variable != '\0') settings.server = variable;
  if (!options.server.empty()) settings.server = options.server;
  ASSIGN_OR_RETURN(settings.security, client::LoadSecurity(options.security));
  return settings;
}

absl::Status Invocation::Connect() {
  ASSIGN_OR_RETURN(client::ClientOptions settings, ConnectionSettings());
  RETURN_IF_ERROR(client::CheckSecurity(settings.security, settings.server));
  settings.on_retry = [this](const absl::Status& status) {
    terminal.Step("Trying again: " + reports::Printable(MessageOf(status)));
  };
  client_.emplace(std::move(settings));
  return absl::OkStatus();
}

absl::StatusOr<Exit> Invocation::Answer(const google::protobuf::Message& message,
                                        const std::string& text, Exit exit) {
  ASSIGN_OR_RETURN(const std::string output, options.json ? JsonLine(message) : text);
  RETURN_IF_ERROR(terminal.Print(output));
  return exit;
}

void Invocation::RecordVerdict(const v1::Batch& batch) {
  if (junit.owed()) WarnIfFailed(junit.Write(reports::JunitReport(batch)));
}

void Invocation::RecordFailure(const std::string& cause) {
  WarnIfFailed(junit.WriteFailure(cause));
  WarnIfFailed(html.WriteFailure(cause));
}

void Invocation::WarnIfFailed(const absl::Status& status) {
  if (status.ok()) return;
  terminal.Note(fmt::format("{} {}\n",
                            terminal.error_style().Paint(reports::Colour::kYellow, "warning:"),
                            reports::Printable(MessageOf(status))));
}

}  // namespace wapgate::cli
