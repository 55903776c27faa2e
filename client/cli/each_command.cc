// `wapgate run --each`: one batch of each file.
#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "client/cli/arguments.h"
#include "client/cli/commands.h"
#include "client/cli/data_files.h"
#include "client/cli/file_names.h"
#include "client/cpp/flows.h"
#include "client/reports/batch_report.h"
#include "client/reports/words.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

struct Drop {
  std::string table;
  DataFile file;
  std::string batch_id;
};

absl::StatusOr<std::vector<Drop>> ListDrops(const Options& options) {
  std::vector<Drop> drops;
  std::map<std::string, std::string> paths;  // by batch id
  for (const std::string& argument : options.files) {
    const FileArgument named = ParseFileArgument(argument);
    if (named.path == "-")
      return absl::InvalidArgumentError("--each needs files, whose names are the batches' ids");
    ASSIGN_OR_RETURN(const std::vector<DataFile> files, ListDataFiles(named.path));
    for (const DataFile& file : files) {
      const Drop& drop = drops.emplace_back(Drop{named.table, file, BatchIdOf(file.path)});
      if (const auto [other, added] = paths.emplace(drop.batch_id, file.path); !added) {
        return absl::InvalidArgumentError(
            fmt::format("{} and {} would both be batch {}. Rename one.", LabelOf(other->second),
                        LabelOf(file.path), drop.batch_id));
      }
    }
  }
  std::ranges::sort(drops, {}, [](const Drop& drop) {
    return drop.file.path.substr(drop.file.path.rfind('/') + 1);
  });
  return drops;
}

// The next file would fare no better.
bool EndsTheRun(const absl::Status& status) {
  return ExitOf(status) >= Exit::kTemporary || absl::IsUnauthenticated(status) ||
         absl::IsPermissionDenied(status);
}

class EachRun {
 public:
  EachRun(Invocation& call, const v1::Contract& contract, std::optional<absl::Time> as_of)
      : call_(call), contract_(contract), as_of_(as_of) {}

  absl::Status Take(const Drop& drop) {
    if (ended_) {
      Record(drop, "NOT TRIED", "");
      return absl::OkStatus();
    }
    const absl::StatusOr<client::Outcome> outcome = Send(drop);
    if (!outcome.ok()) {
      RecordFailure(drop, outcome.status());
      return absl::OkStatus();
    }
    const v1::Batch& batch = outcome->batch;
    const reports::Style& style = call_.console.style();
    const bool skipped = outcome->repeated && batch.state() == v1::BATCH_STATE_PUBLISHED;
    Record(drop, skipped ? "SKIPPED" : reports::StateLabel(batch.state(), style),
           skipped ? "published already" : reports::Verdict(batch));
    if (outcome->rejected()) exit_ = std::max(exit_, Exit::kRejected);
    // The table has no room for why a batch failed or warned, or for the lines that it skipped.
    const bool remarkable =
        std::ranges::any_of(batch.parts(),
                            [](const v1::Part& part) { return !part.skipped_lines().empty(); }) ||
        std::ranges::any_of(batch.audit().results(), [](const v1::CheckResult& result) {
          return result.status() != v1::CHECK_STATUS_PASSED &&
                 result.status() != v1::CHECK_STATUS_SKIPPED;
        });
    const bool told = !skipped && (remarkable || style.verbose);
    return call_
        .Answer(batch,
                told ? reports::DescribeBatch(batch, style, ContextOf(drop, batch)) + "\n" : "")
        .status();
  }

  absl::StatusOr<Exit> Finish() {
    if (!call_.options.json)
      RETURN_IF_ERROR(
          call_.console.Print(rows_.size() == 1 ? "No files.\n" : reports::AlignTable(rows_)));
    return exit_;
  }

 private:
  // A published file is sent too: only its content can prove that it is the same one.
  absl::StatusOr<client::Outcome> Send(const Drop& drop) {
    const std::optional<absl::Time> dated = DateIn(drop.batch_id);
    client::Delivery delivery{.dataset = call_.options.dataset,
                              .batch_id = drop.batch_id,
                              .as_of = dated ? dated : as_of_,
                              .retry = call_.options.retry,
                              .rebase = call_.options.rebase};
    const std::string label = LabelOf(drop.file.path);
    delivery.parts.push_back({.table = drop.table, .label = label});
    ASSIGN_OR_RETURN(delivery.parts[0].data,
                     OpenDataFile(drop.file, ParseFormat(call_.options.format)));
    RETURN_IF_ERROR(AssignTables(contract_, delivery));
    delivery.on_progress = [&](size_t, client::Position position) {
      call_.console.Progress(label, position);
    };
    delivery.on_step = [&](const std::string& step) { call_.console.Step(label + ": " + step); };
    return client::Run(call_.client(), delivery, contract_.pattern());
  }

  reports::ReportContext ContextOf(const Drop& drop, const v1::Batch& batch) const {
    reports::ReportContext context{.upload = TypedUpload(call_.options)};
    context.contract = contract_;
    context.upload->files = {(drop.table.empty() ? "" : drop.table + "=") + drop.file.path};
    context.upload->batch = drop.batch_id;
    if (DateIn(drop.batch_id)) context.upload->as_of = reports::Moment(batch.as_of());
    return context;
  }

  void RecordFailure(const Drop& drop, const absl::Status& status) {
    call_.console.Note(LabelOf(drop.file.path) + ": " +
                       DescribeFailure(status, call_.console.error_style()));
    const bool changed = ReasonOf(status) == v1::ERROR_REASON_PART_CONFLICT;
    Record(drop, call_.console.style().Paint(reports::Colour::kRed, "FAILED"),
           changed ? "the file has changed since its batch was sent"
                   : reports::Shorten(reports::Printable(MessageOf(status)), 60));
    exit_ = std::max(exit_, ExitOf(status));
    ended_ = EndsTheRun(status);
  }

  void Record(const Drop& drop, const std::string& outcome, const std::string& detail) {
    rows_.push_back({LabelOf(drop.file.path), drop.batch_id, outcome, detail});
  }

  Invocation& call_;
  const v1::Contract& contract_;
  const std::optional<absl::Time> as_of_;  // for a file with no date in its name
  std::vector<reports::TableRow> rows_ = {{"FILE", "BATCH", "OUTCOME"}};
  Exit exit_ = Exit::kDone;
  bool ended_ = false;
};

}  // namespace

absl::StatusOr<Exit> RunEachCommand(Invocation& call) {
  std::optional<absl::Time> as_of;
  if (!call.options.as_of.empty()) {
    ASSIGN_OR_RETURN(as_of, ParseAsOf(call.options.as_of));
  }
  ASSIGN_OR_RETURN(const std::vector<Drop> drops, ListDrops(call.options));
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), call.options.dataset));
  EachRun run(call, stored.contract(), as_of);
  for (const Drop& drop : drops) RETURN_IF_ERROR(run.Take(drop));
  return run.Finish();
}

}  // namespace wapgate::cli
