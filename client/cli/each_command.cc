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

// A file, or a folder that is one delivery.
struct Drop {
  std::string table;
  std::string path;
  std::vector<DataFile> files;

  std::string name() const { return path.substr(path.rfind('/') + 1); }
  std::string batch_id() const { return BatchIdOf(path); }
};

absl::StatusOr<std::vector<Drop>> ListDrops(const Options& options) {
  std::vector<Drop> drops;
  for (const std::string& argument : options.files) {
    FileArgument named = ParseFileArgument(argument);
    if (named.path == "-")
      return absl::InvalidArgumentError("--each needs files, whose names are the batches' ids");
    ASSIGN_OR_RETURN(const std::vector<DataFile> files, ListDataFiles(named.path));
    if (IsOneDelivery(named.path, files)) {
      while (named.path.ends_with('/')) named.path.pop_back();
      drops.push_back({named.table, named.path, files});
      continue;
    }
    for (const DataFile& file : files) drops.push_back({named.table, file.path, {file}});
  }
  std::ranges::stable_sort(drops, {}, &Drop::name);
  std::map<std::string, std::string> paths;  // by batch id
  for (const Drop& drop : drops) {
    if (const auto [other, added] = paths.emplace(drop.batch_id(), drop.path); !added) {
      return absl::InvalidArgumentError(fmt::format("{} and {} would both be batch {}. Rename one.",
                                                    LabelOf(other->second), LabelOf(drop.path),
                                                    drop.batch_id()));
    }
  }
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
    const bool unfinished = std::ranges::any_of(drop.files, &DataFile::unfinished);
    if (ended_ || unfinished) {
      Record(drop, "NOT TRIED", unfinished ? "its name says that it is still being written" : "");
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
    const std::optional<absl::Time> dated = DateIn(drop.batch_id());
    client::Delivery delivery{.dataset = call_.options.dataset,
                              .batch_id = drop.batch_id(),
                              .as_of = dated ? dated : as_of_,
                              .retry = call_.options.retry,
                              .rebase = call_.options.rebase};
    const std::string label = LabelOf(drop.path);
    for (const DataFile& file : drop.files) {
      delivery.parts.push_back({.table = drop.table, .label = LabelOf(file.path)});
      ASSIGN_OR_RETURN(delivery.parts.back().data,
                       OpenDataFile(file, ParseFormat(call_.options.format)));
    }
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
    context.upload->files = {(drop.table.empty() ? "" : drop.table + "=") + drop.path};
    context.upload->batch = drop.batch_id();
    if (DateIn(drop.batch_id())) context.upload->as_of = reports::Moment(batch.as_of());
    return context;
  }

  void RecordFailure(const Drop& drop, const absl::Status& status) {
    call_.console.Note(LabelOf(drop.path) + ": " +
                       DescribeFailure(status, call_.console.error_style()));
    const bool changed = ReasonOf(status) == v1::ERROR_REASON_PART_CONFLICT;
    Record(drop, call_.console.style().Paint(reports::Colour::kRed, "FAILED"),
           changed ? "the file has changed since its batch was sent"
                   : reports::Shorten(reports::Printable(MessageOf(status)), 60));
    exit_ = std::max(exit_, ExitOf(status));
    ended_ = EndsTheRun(status);
  }

  void Record(const Drop& drop, const std::string& outcome, const std::string& detail) {
    rows_.push_back({LabelOf(drop.path), drop.batch_id(), outcome, detail});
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
