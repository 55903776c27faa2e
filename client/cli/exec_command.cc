// `wapgate exec`: another program writes the batch.
#include <absl/time/clock.h>
#include <fmt/core.h>

#include "client/cli/arguments.h"
#include "client/cli/child.h"
#include "client/cli/commands.h"
#include "client/cpp/outside_writer.h"
#include "client/reports/batch_report.h"
#include "client/reports/style.h"
#include "client/reports/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

absl::StatusOr<Exit> Report(Invocation& call, const client::Outcome& outcome, Exit exit) {
  const reports::ReportContext context{.repeated = outcome.repeated,
                                       .upload = TypedUpload(call.options)};
  call.RecordVerdict(outcome.batch);
  return call.Answer(outcome.batch,
                     reports::DescribeBatch(outcome.batch, call.console.style(), context), exit);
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
  call.console.Note(fmt::format("{} {}\n  {}\n",
                                call.console.error_style().Paint(reports::Colour::kRed, "error:"),
                                failure, reports::Printable(fate)));
  call.RecordFailure(failure + "\n" + fate);
  if (!discarded.ok()) return Exit::kCommandFailed;
  const reports::Style& style = call.console.error_style();
  const reports::Steps steps = reports::StartOver("to use its id again", *discarded, style,
                                                  {.upload = TypedUpload(call.options)});
  call.console.Note(reports::DescribeSteps(steps, style));
  return call.Answer(*discarded, "", Exit::kCommandFailed);
}

}  // namespace

absl::StatusOr<Exit> ExecCommand(Invocation& call) {
  ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(call.options));
  if (delivery.batch_id.empty()) {
    call.options.batch = delivery.batch_id = client::NewBatchId(absl::Now());
    call.console.Note(fmt::format("batch {}\n", delivery.batch_id));
  }
  delivery.on_step = [&call](const std::string& step) { call.console.Step(step); };

  ASSIGN_OR_RETURN(const client::Outcome opened, client::BeginWriting(call.client(), delivery));
  if (opened.rejected()) return Report(call, opened, Exit::kRejected);
  if (opened.batch.state() == v1::BATCH_STATE_STAGING) {
    call.console.ClearStatus();
    const absl::Status ran =
        RunChild({.command = call.options.program,
                  .variables = {{"WAPGATE_SCHEMA", opened.batch.writer_schema()},
                                {"WAPGATE_BRANCH", opened.batch.branch()},
                                {"WAPGATE_BATCH", delivery.batch_id}},
                  .output_to_stderr = call.options.json});
    if (!ran.ok()) return Abandon(call, opened.batch, ran);
  }
  ASSIGN_OR_RETURN(const client::Outcome outcome,
                   client::FinishWriting(call.client(), delivery, opened.batch));
  return Report(call, outcome, outcome.rejected() ? Exit::kRejected : Exit::kDone);
}

}  // namespace wapgate::cli
