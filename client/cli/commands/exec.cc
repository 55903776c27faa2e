// `wapgate exec`: another program writes the batch.
#include <algorithm>

#include <absl/time/clock.h>
#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "client/cli/commands.h"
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

absl::StatusOr<Exit> Report(Invocation& call, const client::Outcome& outcome, Exit exit) {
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
      fmt::format("{} {}. Nothing was published.", reports::ShellQuote(call.options.program[0]),
                  MessageOf(cause));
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
  for (const std::string& name : options.only) {
    if (checks::FindTable(stored.contract(), name) != nullptr) continue;
    return absl::InvalidArgumentError(
        fmt::format("--only: dataset {} has no table '{}'", options.dataset, name));
  }
  client::WriterTables tables;
  for (const v1::Table& table : stored.contract().tables()) {
    if (std::ranges::count(options.only, table.name()) == 0) tables.keep.push_back(table.name());
  }
  return tables;
}

}  // namespace

absl::StatusOr<Exit> ExecCommand(Invocation& call) {
  ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(call.options));
  if (delivery.batch_id.empty()) {
    call.options.batch = delivery.batch_id = client::NewBatchId(absl::Now());
    call.terminal.Note(fmt::format("batch {}\n", delivery.batch_id));
  }
  delivery.on_step = [&call](const std::string& step) { call.terminal.Step(step); };

  const absl::StatusOr<std::optional<DbtBatch>> dbt =
      call.options.only.empty() ? DbtBatch::Plan(call) : std::optional<DbtBatch>();
  if (absl::IsCancelled(dbt.status())) {
    call.terminal.Note(DescribeFailure(dbt.status(), call.terminal.error_style()));
    call.RecordFailure(MessageOf(dbt.status()));
    return Exit::kCommandFailed;
  }
  RETURN_IF_ERROR(dbt.status());
  client::WriterTables tables = *dbt ? (*dbt)->tables() : client::WriterTables();
  if (!call.options.only.empty()) {
    ASSIGN_OR_RETURN(tables, KeepOthers(call));
  }

  ASSIGN_OR_RETURN(const client::Outcome opened,
                   client::BeginWriting(call.client(), delivery, tables));
  if (opened.rejected()) return Report(call, opened, Exit::kRejected);
  if (opened.batch.state() == v1::BATCH_STATE_STAGING) {
    call.terminal.ClearStatus();
    const Child child{.command = call.options.program,
                      .variables = {{"WAPGATE_SCHEMA", opened.batch.writer_schema()},
                                    {"WAPGATE_BRANCH", opened.batch.branch()},
                                    {"WAPGATE_BATCH", delivery.batch_id}},
                      .output_to_stderr = call.options.json};
    const absl::Status ran = *dbt ? (*dbt)->Run(child) : RunChild(child);
    if (!ran.ok()) return Abandon(call, opened.batch, ran);
  }
  ASSIGN_OR_RETURN(const client::Outcome outcome,
                   client::FinishWriting(call.client(), delivery, opened.batch));
  return Report(call, outcome, outcome.rejected() ? Exit::kRejected : Exit::kDone);
}

}  // namespace wapgate::cli
