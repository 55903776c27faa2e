#include "client/cli/commands.h"

#include <string_view>
#include <utility>

#include "client/cli/output/advice.h"
#include "client/cpp/flows.h"
#include "client/reports/terminal/style.h"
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
    {"check", CheckCommand, Needs::kNothing},
    {"apply", ApplyCommand},
    {"contract", ContractCommand},
    {"drop", DropCommand},
    {"run", RunCommand},
    {"stage", StageCommand},
    {"exec", ExecCommand},
    {"audit", AuditCommand},
    {"publish", PublishCommand},
    {"rollback", RollbackCommand},
    {"discard", DiscardCommand},
    {"show", ShowCommand},
    {"list", ListCommand},
    {"log", LogCommand},
    {"rows", RowsCommand},
    {"wait", WaitCommand},
    {"init", InitCommand, Needs::kNothing},
    {"import avro", ImportAvroCommand, Needs::kNothing},
    {"import dbt", ImportDbtCommand, Needs::kNothing},
    {"import odcs", ImportOdcsCommand, Needs::kNothing},
    {"token", TokenCommand, Needs::kNothing},
    {"ui", UiCommand, Needs::kNothing},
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
  RETURN_IF_ERROR(call.terminal.Print(call.options.help));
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

Exit Main(const std::vector<std::string>& arguments) {
  const absl::StatusOr<Options> options = ParseCommandLine(arguments);
  Invocation call(options.value_or(Options()));
  const absl::Status ready = options.ok() ? ClaimReports(call) : options.status();
  const absl::StatusOr<Exit> exit = ready.ok() ? Dispatch(call) : ready;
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
