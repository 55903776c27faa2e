#include "client/cli/commands.h"

#include <cstdlib>
#include <string_view>
#include <utility>

#include <fmt/core.h>

#include "client/cli/advice.h"
#include "client/cli/json.h"
#include "client/cpp/flows.h"
#include "client/reports/junit.h"
#include "client/reports/style.h"
#include "client/reports/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

enum class Needs { kServer, kNothing };

struct Entry {
  std::string_view name;
  absl::StatusOr<Exit> (*run)(Invocation&);
  Needs needs = Needs::kServer;
};

constexpr Entry kCommands[] = {
    {"apply", ApplyCommand},
    {"run", RunCommand},
    {"stage", StageCommand},
    {"exec", ExecCommand},
    {"audit", AuditCommand},
    {"publish", PublishCommand},
    {"rollback", RollbackCommand},
    {"discard", DiscardCommand},
    {"show", ShowCommand},
    {"list", ListCommand},
    {"rows", RowsCommand},
    {"wait", WaitCommand},
    {"init", InitCommand, Needs::kNothing},
    {"import avro", ImportAvroCommand, Needs::kNothing},
    {"import dbt", ImportDbtCommand, Needs::kNothing},
    {"token", TokenCommand, Needs::kNothing},
};

absl::Status ClaimReports(Invocation& call) {
  RETURN_IF_ERROR(call.junit.Claim(call.options));
  return call.html.Claim(call.options);
}

absl::StatusOr<Exit> Dispatch(Invocation& call) {
  for (const Entry& command : kCommands) {
    if (command.name != call.options.command) continue;
    if (command.needs == Needs::kServer) RETURN_IF_ERROR(call.Connect());
    return command.run(call);
  }
  RETURN_IF_ERROR(call.console.Print(call.options.help));
  return Exit::kDone;
}

absl::StatusOr<Standing> FetchStanding(Invocation& call) {
  const Options& options = call.options;
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), options.dataset));
  absl::StatusOr<v1::Batch> batch =
      client::FetchBatch(call.client(), options.dataset, options.batch);
  if (ReasonOf(batch.status()) == v1::ERROR_REASON_BATCH_NOT_FOUND) {
    return Standing{stored.contract(), std::nullopt};
  }
  RETURN_IF_ERROR(batch.status());
  return Standing{stored.contract(), *std::move(batch)};
}

void ExplainFailure(Invocation& call, const absl::Status& status) {
  const reports::Style& style = call.console.error_style();
  call.console.Note(DescribeFailure(status, style));
  std::optional<Standing> standing;
  if (DependsOnStanding(status) && !call.options.batch.empty()) {
    absl::StatusOr<Standing> fetched = FetchStanding(call);
    call.console.ClearStatus();
    call.WarnIfFailed(fetched.status());
    if (fetched.ok()) standing = *std::move(fetched);
  }
  call.console.Note(Advice(status, call.options, standing, style));
}

}  // namespace

Invocation::Invocation(Options parsed) : options(std::move(parsed)), console(options) {}

absl::Status Invocation::Connect() {
  client::ClientOptions settings;
  const char* variable = std::getenv("WAPGATE_SERVER");
  if (variable != nullptr && *variable != '\0') settings.server = variable;
  if (!options.server.empty()) settings.server = options.server;
  ASSIGN_OR_RETURN(settings.security, client::LoadSecurity(options.security));
  RETURN_IF_ERROR(client::CheckSecurity(settings.security, settings.server));
  settings.on_retry = [this](const absl::Status& status) {
    console.Step("Trying again: " + reports::Printable(MessageOf(status)));
  };
  client_.emplace(std::move(settings));
  return absl::OkStatus();
}

absl::StatusOr<Exit> Invocation::Answer(const google::protobuf::Message& message,
                                        const std::string& text, Exit exit) {
  ASSIGN_OR_RETURN(const std::string output, options.json ? JsonLine(message) : text);
  RETURN_IF_ERROR(console.Print(output));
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
  console.Note(fmt::format("{} {}\n",
                           console.error_style().Paint(reports::Colour::kYellow, "warning:"),
                           reports::Printable(MessageOf(status))));
}

Exit Main(const std::vector<std::string>& arguments) {
  const absl::StatusOr<Options> options = ParseCommandLine(arguments);
  Invocation call(options.value_or(Options()));
  const absl::Status ready = options.ok() ? ClaimReports(call) : options.status();
  const absl::StatusOr<Exit> exit = ready.ok() ? Dispatch(call) : ready;
  call.console.ClearStatus();
  if (exit.ok()) return *exit;
  ExplainFailure(call, exit.status());

  const std::string cause = MessageOf(exit.status());
  call.RecordFailure(cause);
  if (!ready.ok()) {
    call.WarnIfFailed(call.junit.RetractEarlier(arguments, cause));
    call.WarnIfFailed(call.html.RetractEarlier(arguments, cause));
  }
  return ExitOf(exit.status());
}

}  // namespace wapgate::cli
