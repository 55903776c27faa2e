#include "client/cli/commands.h"

#include <utility>

#include "client/cli/output/advice.h"
#include "client/cpp/flows.h"
#include "client/reports/terminal/style.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

absl::Status ClaimReports(Invocation& call) {
  RETURN_IF_ERROR(call.junit.Claim(call.options));
  return call.html.Claim(call.options);
}

absl::StatusOr<Exit> Dispatch(Invocation& call, const Command* command, const std::string& help) {
  if (command == nullptr) {
    RETURN_IF_ERROR(call.terminal.Print(help));
    return Exit::kDone;
  }
  if (command->connect == Connect::kFirst) RETURN_IF_ERROR(call.Connect());
  return command->run(call);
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
  const reports::Style& style = call.terminal.error_style();
  call.terminal.Note(DescribeFailure(status, style));
  std::optional<Standing> standing;
  if (DependsOnStanding(status) && !call.options.batch.empty() && call.options.command != "check") {
    absl::StatusOr<Standing> fetched = FetchStanding(call);
    call.terminal.ClearStatus();
    call.WarnIfFailed(fetched.status());
    if (fetched.ok()) standing = *std::move(fetched);
  }
  call.terminal.Note(Advice(status, call.options, standing, style));
}

}  // namespace

void DeclareCommands(CommandLine& line) {
  DeclareCheck(line);
  DeclareDatasetCommands(line);
  DeclareUploads(line);
  DeclareExec(line);
  DeclareBatchCommands(line);
  DeclareShow(line);
  DeclareList(line);
  DeclareLog(line);
  DeclareRows(line);
  DeclareDiff(line);
  DeclareErase(line);
  DeclareWait(line);
  DeclareUi(line);
  DeclareInit(line);
  DeclareImport(line);
  DeclareImportDbt(line);
  DeclareToken(line);
}

Exit Main(const std::vector<std::string>& arguments) {
  CommandLine line;
  DeclareCommands(line);
  const absl::StatusOr<const Command*> command = line.Parse(arguments);
  Invocation call(command.value_or(nullptr) != nullptr ? line.options : Options());
  const absl::Status ready = command.ok() ? ClaimReports(call) : command.status();
  const absl::StatusOr<Exit> exit = ready.ok() ? Dispatch(call, *command, line.help) : ready;
  call.terminal.ClearStatus();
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
