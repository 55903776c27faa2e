// `wapgate exec`: another program writes the batch.
#include <algorithm>

#include <absl/time/clock.h>
#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "client/cli/commands.h"
#include "client/cli/commands/decision.h"
#include "client/cli/dbt/batch.h"
#include "client/cli/files/arguments.h"
#include "client/cli/process/child.h"
#include "client/cpp/outside_writer.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/terminal/style.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/unpublished.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

absl::StatusOr<Exit> ReportWritten(Invocation& call, const client::Outcome& outcome, Exit exit) {
  const reports::ReportContext context{.repeated = outcome.repeated,
                                       .upload = TypedUpload(call.options)};
  call.RecordVerdict(outcome.batch);
  if (call.options.json) {  // Otherwise the report says it.
    for (const std::string& warning : reports::StaleViewWarnings(outcome.batch.audit())) {
      call.terminal.Note(fmt::format("warning: {}\n", warning));
    }
  }
  return call.Answer(outcome.batch,
                     reports::DescribeBatch(outcome.batch, call.terminal.style(), context), exit);
}

// Discards what a failed program has written, and says so.
absl::StatusOr<Exit> Abandon(Invocation& call, const v1::Batch& batch, const absl::Status& cause) {
  const absl::StatusOr<v1::Batch> discarded = client::AbandonWriting(call.client(), batch);
  const std::string fate =
      discarded.ok() ? "The batch is discarded."
                     : "The batch could not be discarded: " + MessageOf(discarded.status());
  const std::string failure =
      fmt::format("{} {}. Nothing was published.",
                  reports::ShellQuote(call.options.upload.program[0]), MessageOf(cause));
  call.terminal.Note(fmt::format("{} {}\n  {}\n",
                                 call.terminal.error_style().Paint(reports::Colour::kRed, "error:"),
                                 failure, reports::Printable(fate)));
  call.RecordFailure(failure + "\n" + fate);
  if (!discarded.ok()) return Exit::kCommandFailed;
  const reports::Style& style = call.terminal.error_style();
  const reports::Steps steps = reports::StartOver("to use its id again", *discarded, style,
                                                  {.upload = TypedUpload(call.options)});
  call.terminal.Note(reports::DescribeSteps(steps, style));
  return call.Answer(*discarded, "", Exit::kCommandFailed);
}

// The tables that --only does not name.
absl::StatusOr<client::WriterTables> KeepOthers(Invocation& call) {
  const Options& options = call.options;
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), options.dataset));
  for (const std::string& name : options.upload.only) {
    if (checks::FindTable(stored.contract(), name) != nullptr) continue;
    return absl::InvalidArgumentError(
        fmt::format("--only: dataset {} has no table '{}'", options.dataset, name));
  }
  client::WriterTables tables;
  for (const v1::Table& table : stored.contract().tables()) {
    if (std::ranges::count(options.upload.only, table.name()) == 0)
      tables.keep.push_back(table.name());
  }
  return tables;
}

absl::StatusOr<Exit> ExecCommand(Invocation& call, const DecisionFlags& flags) {
  ASSIGN_OR_RETURN(const absl::Duration patience, PatienceOf(flags));
  ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(call.options));
  if (delivery.batch_id.empty()) {
    call.options.batch = delivery.batch_id = client::NewBatchId(absl::Now());
    call.terminal.Note(fmt::format("batch {}\n", delivery.batch_id));
  }
  delivery.on_step = [&call](const std::string& step) { call.terminal.Step(step); };

  const absl::StatusOr<std::optional<DbtBatch>> dbt =
      call.options.upload.only.empty() ? DbtBatch::Plan(call) : std::optional<DbtBatch>();
  if (absl::IsCancelled(dbt.status())) {
    call.terminal.Note(DescribeFailure(dbt.status(), call.terminal.error_style()));
    call.RecordFailure(MessageOf(dbt.status()));
    return Exit::kCommandFailed;
  }
  RETURN_IF_ERROR(dbt.status());
  client::WriterTables tables = *dbt ? (*dbt)->tables() : client::WriterTables();
  if (!call.options.upload.only.empty()) {
    ASSIGN_OR_RETURN(tables, KeepOthers(call));
  }

  ASSIGN_OR_RETURN(const client::Outcome opened,
                   client::BeginWriting(call.client(), delivery, tables));
  if (opened.rejected()) return ReportWritten(call, opened, Exit::kRejected);
  if (opened.batch.state() == v1::BATCH_STATE_STAGING) {
    call.terminal.ClearStatus();
    const Child child{.command = call.options.upload.program,
                      .variables = {{"WAPGATE_SCHEMA", opened.batch.writer_schema()},
                                    {"WAPGATE_BRANCH", opened.batch.branch()},
                                    {"WAPGATE_BATCH", delivery.batch_id}},
                      .output_to_stderr = call.options.json};
    const absl::Status ran = *dbt ? (*dbt)->Run(child) : RunChild(child);
    if (!ran.ok()) return Abandon(call, opened.batch, ran);
  }
  ASSIGN_OR_RETURN(const client::Outcome written,
                   client::FinishWriting(call.client(), delivery, opened.batch));
  ASSIGN_OR_RETURN(const client::Outcome outcome, AwaitDecision(call, written, patience));
  return ReportWritten(call, outcome, ExitAfterPublishing(outcome.batch));
}

}  // namespace

void DeclareExec(CommandLine& line) {
  Command& exec =
      line.Add("exec",
               "Let a command write a batch, then audit it and publish it if it passes\n"
               "The command follows `--`, and finds the schema to write to in $WAPGATE_SCHEMA,\n"
               "or for a dataset in a lake, the branch in $WAPGATE_BRANCH.",
               {"wapgate exec shop -- dbt build", "wapgate exec shop -- dbt build -s orders",
                "wapgate exec shop --batch 2026-03-10 -- ./build-marts --full"});
  DecisionFlags& flags = exec.Runs(ExecCommand);
  exec.Dataset().Required();
  exec.NewBatch();
  exec.List("--only", "TABLES", line.options.upload.only,
            "The tables that it writes, with commas. The others stay as served")
      .OneWord(',');
  exec.Rebase(line.options.upload.rebase);
  DeclareDecision(exec, flags);
  exec.Junit();
  exec.program = &line.options.upload.program;
  exec.misuse = [&exec] { return exec.program->empty() ? "`-- COMMAND` is required" : ""; };
}

}  // namespace wapgate::cli
