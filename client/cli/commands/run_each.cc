#include "client/cli/commands/run_each.h"

#include <algorithm>
#include <set>
#include <span>

#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "client/cli/commands/decision.h"
#include "client/cli/files/arguments.h"
#include "client/cli/files/file_batches.h"
#include "client/cli/files/file_names.h"
#include "client/cpp/flows.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/wording/words.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

class EachRun {
 public:
  EachRun(Invocation& call, const v1::Contract& contract, std::optional<absl::Time> as_of,
          absl::Duration patience)
      : call_(call), contract_(contract), as_of_(as_of), patience_(patience) {}

  absl::Status Take(const FileBatch& entry, std::span<const FileBatch> later) {
    if (ended_ || !entry.left_out.empty()) {
      Record(entry, "NOT TRIED", entry.left_out);
      if (call_.options.json && !entry.left_out.empty())
        call_.terminal.Note(
            fmt::format("{} is not tried: {}\n", LabelOf(entry.path), entry.left_out));
      return absl::OkStatus();
    }
    const absl::StatusOr<client::Outcome> outcome = Send(entry, later);
    if (!outcome.ok()) {
      RecordFailure(entry, outcome.status());
      return absl::OkStatus();
    }
    const v1::Batch& batch = outcome->batch;
    const reports::Style& style = call_.terminal.style();
    const bool skipped = outcome->repeated && batch.state() == v1::BATCH_STATE_PUBLISHED;
    Record(entry, skipped ? "SKIPPED" : reports::StateLabel(batch.state(), style),
           skipped ? "published already" : reports::Verdict(batch));
    NoteExit(ExitAfterPublishing(batch));
    // The table has no room for why a batch failed or warned, or for the lines that it skipped.
    const bool remarkable =
        std::ranges::any_of(batch.parts(),
                            [](const v1::Part& part) { return !part.skipped_lines().empty(); }) ||
        std::ranges::any_of(batch.audit().results(), [](const v1::CheckResult& result) {
          return result.status() != v1::CHECK_STATUS_PASSED &&
                 result.status() != v1::CHECK_STATUS_SKIPPED;
        });
    const bool told = !skipped && (remarkable || outcome->waiting() || style.verbose);
    return call_
        .Answer(batch,
                told ? reports::DescribeBatch(batch, style, ContextOf(entry, batch)) + "\n" : "")
        .status();
  }

  absl::StatusOr<Exit> Finish() {
    if (!call_.options.json)
      RETURN_IF_ERROR(
          call_.terminal.Print(rows_.size() == 1 ? "No files.\n" : reports::AlignTable(rows_)));
    return exit_ == Exit::kDone && any_waits_ ? Exit::kWaiting : exit_;
  }

 private:
  // A batch that waits must not hide one that has failed.
  void NoteExit(Exit exit) {
    any_waits_ = any_waits_ || exit == Exit::kWaiting;
    if (exit != Exit::kWaiting) exit_ = std::max(exit_, exit);
  }

  // A published file is sent too: only its content can prove that it is the same one.
  absl::StatusOr<client::Outcome> Send(const FileBatch& entry, std::span<const FileBatch> later) {
    client::Delivery delivery{.dataset = call_.options.dataset,
                              .batch_id = entry.batch_id,
                              .as_of = entry.as_of ? entry.as_of : as_of_,
                              .retry = call_.options.upload.retry,
                              .rebase = call_.options.upload.rebase};
    const std::string label = LabelOf(entry.path);
    ASSIGN_OR_RETURN(delivery.parts,
                     OpenFileBatch(entry, ParseFormat(call_.options.upload.format)));
    RETURN_IF_ERROR(AssignTables(contract_, delivery));
    if (!delivery.as_of && !delivery.rebase && ReplacesTable(delivery.parts[0].table))
      RETURN_IF_ERROR(RequireInTurn(entry, later));
    delivery.on_progress = [&](size_t, client::Position position) {
      call_.terminal.Progress(label, position);
    };
    delivery.on_step = [&](const std::string& step) { call_.terminal.Step(label + ": " + step); };
    ASSIGN_OR_RETURN(const client::Outcome sent,
                     client::Run(call_.client(), delivery, contract_.pattern()));
    return AwaitDecision(call_, sent, patience_);
  }

  bool ReplacesTable(const std::string& name) const {
    const v1::Table& table =
        name.empty() ? contract_.tables(0) : *checks::FindTable(contract_, name);
    return table.mode() == v1::MODE_REPLACE;
  }

  // With no date to go by, the gate would take a late export_9 for newer than export_10.
  absl::Status RequireInTurn(const FileBatch& entry, std::span<const FileBatch> later) {
    ASSIGN_OR_RETURN(const bool done, IsPublished(entry));
    if (done) return absl::OkStatus();
    const std::string series = SeriesOf(entry.sort_name);
    for (const FileBatch& other : later) {
      if (unpublished_.contains(other.batch_id) || SeriesOf(other.sort_name) != series) continue;
      ASSIGN_OR_RETURN(const bool published, IsPublished(other));
      if (published) {
        return Error(v1::ERROR_REASON_NOT_FAST_FORWARD,
                     "it would replace the rows of {}, whose number is higher", other.name);
      }
      unpublished_.insert(other.batch_id);
    }
    return absl::OkStatus();
  }

  absl::StatusOr<bool> IsPublished(const FileBatch& entry) {
    v1::GetBatchRequest request;
    request.set_dataset(call_.options.dataset);
    request.set_batch_id(entry.batch_id);
    const absl::StatusOr<v1::GetBatchResponse> found = call_.client().GetBatch(request);
    if (ReasonOf(found.status()) == v1::ERROR_REASON_BATCH_NOT_FOUND) return false;
    RETURN_IF_ERROR(found.status());
    return found->batch().state() == v1::BATCH_STATE_PUBLISHED;
  }

  reports::ReportContext ContextOf(const FileBatch& entry, const v1::Batch& batch) const {
    reports::ReportContext context{.upload = TypedUpload(call_.options)};
    context.contract = contract_;
    context.upload->files = {entry.argument()};
    context.upload->batch = entry.batch_id;
    if (entry.as_of) context.upload->as_of = reports::Moment(batch.as_of());
    return context;
  }

  void RecordFailure(const FileBatch& entry, const absl::Status& status) {
    const reports::Style& style = call_.terminal.error_style();
    std::string note = LabelOf(entry.path) + ": " + DescribeFailure(status, style);
    std::string detail = reports::Shorten(reports::Printable(MessageOf(status)), 60);
    if (ReasonOf(status) == v1::ERROR_REASON_PART_CONFLICT) {
      detail = "the file has changed since its batch was sent";
    } else if (ReasonOf(status) == v1::ERROR_REASON_NOT_FAST_FORWARD) {
      detail = "newer data is served, and stays";
      const std::string format = call_.options.upload.format;
      note += fmt::format(
          "  Move it away, or every run reports it again. To serve it all the same:\n    {}\n",
          style.Command("run", {call_.options.dataset, entry.argument()},
                        "--each --rebase" + (format.empty() ? "" : " --format " + format)));
    }
    call_.terminal.Note(note);
    Record(entry, call_.terminal.style().Paint(reports::Colour::kRed, "FAILED"), detail);
    NoteExit(ExitOf(status));
    ended_ = EndsTheRun(status);
  }

  void Record(const FileBatch& entry, const std::string& outcome, const std::string& detail) {
    rows_.push_back(
        {LabelOf(entry.path), entry.left_out.empty() ? entry.batch_id : "-", outcome, detail});
  }

  Invocation& call_;
  const v1::Contract& contract_;
  const std::optional<absl::Time> as_of_;  // for a file with no date in its name
  const absl::Duration patience_;
  std::vector<reports::TableRow> rows_ = {{"FILE", "BATCH", "OUTCOME"}};
  std::set<std::string> unpublished_;  // ids of later batches, so that each is asked about once
  Exit exit_ = Exit::kDone;
  bool any_waits_ = false;
  bool ended_ = false;
};

}  // namespace

absl::StatusOr<Exit> RunEach(Invocation& call, absl::Duration patience) {
  std::optional<absl::Time> as_of;
  if (!call.options.upload.as_of.empty()) {
    ASSIGN_OR_RETURN(as_of, ParseAsOf(call.options.upload.as_of));
  }
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), call.options.dataset));
  ASSIGN_OR_RETURN(const std::vector<FileBatch> entries,
                   ListFileBatches(call.options.files, &stored.contract()));
  EachRun run(call, stored.contract(), as_of, patience);
  for (size_t i = 0; i < entries.size(); ++i)
    RETURN_IF_ERROR(run.Take(entries[i], std::span(entries).subspan(i + 1)));
  return run.Finish();
}

}  // namespace wapgate::cli
