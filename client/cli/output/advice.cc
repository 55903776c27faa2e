#include "client/cli/output/advice.h"

#include <algorithm>

#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "client/cli/files/arguments.h"
#include "client/cli/output/failure.h"
#include "client/cpp/retry.h"
#include "client/reports/terminal/next_steps.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/text.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

using reports::StartOver;
using reports::Steps;
using reports::Style;
using reports::UploadLine;

void Append(Steps& steps, const Steps& more) {
  steps.insert(steps.end(), more.begin(), more.end());
}

// The steps that follow a refusal, for one command line and one standing.
class Adviser {
 public:
  Adviser(const Options& options, const Standing& standing, const Style& style)
      : options_(options),
        batch_(standing.batch),
        context_{.contract = standing.contract, .upload = TypedUpload(options)},
        style_(style) {}

  Steps After(v1::ErrorReason reason) const {
    if (!context_.contract.lake().empty()) return InLake(reason);
    if (reason == v1::ERROR_REASON_WRONG_PATTERN) return WrongPattern();
    if (reason == v1::ERROR_REASON_NOT_FAST_FORWARD) return NotFastForward();
    if (reason == v1::ERROR_REASON_BATCH_INCOMPLETE) return Incomplete();
    if (!batch_) return {};
    if (reason == v1::ERROR_REASON_COLUMNS_CHANGED) {
      return StartOver("to stage it again", *batch_, style_, context_);
    }
    return context_.upload ? IdInUse(reason) : WrongState();
  }

 private:
  std::string OnBatch(std::string_view verb, std::string_view flags = "") const {
    return style_.Command(verb, {options_.dataset, options_.batch}, flags);
  }

  // Under TAP and the signal pattern, a call that is refused stores nothing.
  bool Loads() const { return context_.upload && checks::IsLoaded(context_.contract); }

  // What was typed, with a file for each of the contract's tables.
  std::string RunWithEveryTable() const {
    UploadLine line = reports::FirstUpload(context_.contract);
    line.batch = options_.batch;
    line.retry = options_.upload.retry;
    line.as_of = options_.upload.as_of;
    return line.Text(style_);
  }

  Steps InLake(v1::ErrorReason reason) const {
    if (reason == v1::ERROR_REASON_WRONG_PATTERN)
      return {{"to have a program write it", RunWithEveryTable()}};
    if (!batch_) return {};
    if (reason == v1::ERROR_REASON_BATCH_INCOMPLETE)
      return {{"once it is written", OnBatch("audit")}};
    if (reason != v1::ERROR_REASON_NOT_FAST_FORWARD && reason != v1::ERROR_REASON_COLUMNS_CHANGED)
      return context_.upload ? IdInUse(reason) : WrongState();
    // Under its old id, the batch would still count as older than what has been published since.
    UploadLine line =
        context_.upload.value_or(reports::WholeUpload(*batch_, context_.contract)).Retried();
    line.batch = "NEW_ID";
    line.retry = false;
    return {{"drop it", OnBatch("discard")}, {"then write it anew", line.Text(style_)}};
  }

  Steps WrongPattern() const {
    if (options_.command == "exec") return {{"to send files instead", RunWithEveryTable()}};
    if (!context_.upload) return {};
    UploadLine line = *context_.upload;
    line.verb = "run";
    return {{"to follow the contract's pattern", line.Text(style_)}};
  }

  Steps NotFastForward() const {
    const std::string purpose = "to replace the newer data all the same";
    if (Loads()) {
      UploadLine line = *context_.upload;
      line.rebase = true;
      return {{purpose, line.Text(style_)}};
    }
    if (options_.command == "approve") return {{purpose, OnBatch("approve", "--rebase")}};
    return {{purpose, OnBatch("publish", "--rebase" + options_.waiver)}};
  }

  Steps Incomplete() const {
    if (Loads()) return {{"with every table", RunWithEveryTable()}};
    if (!batch_) return {};
    if (reports::HasOpenSchema(*batch_))
      return {{"once its schema has the tables", OnBatch("audit")}};
    if (batch_->state() != v1::BATCH_STATE_STAGING) return {};
    if (reports::CountParts(*batch_, v1::PART_STATE_OPEN) > 0) {
      Steps steps = reports::NextSteps(*batch_, style_, context_);
      Append(steps, StartOver("or to start over", *batch_, style_, context_));
      return steps;
    }

    Steps steps;
    const auto& parts = batch_->parts();
    for (const v1::Table& table : context_.contract.tables()) {
      const auto is_of_table = [&](const v1::Part& part) { return part.table() == table.name(); };
      if (table.optional() || std::any_of(parts.begin(), parts.end(), is_of_table)) continue;
      steps.push_back({"send " + reports::Printable(table.name()),
                       reports::PartUpload(*batch_, table.name(), "").Text(style_)});
    }
    if (!steps.empty()) {
      steps.push_back({"then", OnBatch("audit")});
      return steps;
    }

    // A count was not met, or a retry lacks parts of an earlier attempt.
    const std::string table = context_.contract.tables_size() > 1 ? "TABLE" : "";
    return {{"to add a missing part", reports::PartUpload(*batch_, table, "NAME").Text(style_)},
            {"if it is whole as it is",
             OnBatch("audit", fmt::format("--expect-parts {}", parts.size()))}};
  }

  // The batch id of an upload belongs to a batch that cannot take this data.
  Steps IdInUse(v1::ErrorReason reason) const {
    const bool staging = batch_->state() == v1::BATCH_STATE_STAGING;
    // The batch is another run's by now, or was rejected by another worker's part.
    if (options_.command == "exec" && staging && reports::HasOpenSchema(*batch_)) return {};
    if (options_.upload.retry && !reports::IsServed(*batch_) &&
        batch_->state() == v1::BATCH_STATE_REJECTED) {
      return {};
    }

    Steps steps;
    if (staging && options_.command == "stage" && reason == v1::ERROR_REASON_PART_CONFLICT) {
      UploadLine line = *context_.upload;
      line.part = "NEW_NAME";
      line.as_of.clear();  // The batch has its own.
      steps.push_back({"to add it as another part", line.Text(style_)});
    }
    UploadLine line = *context_.upload;
    line.batch = "NEW_ID";
    line.retry = false;
    steps.push_back({"if it is new data", line.Text(style_)});
    if (batch_->state() != v1::BATCH_STATE_PUBLISHED) {
      Append(steps, StartOver("if it replaces this batch", *batch_, style_, context_));
    }
    return steps;
  }

  // `audit`, `publish`, `rollback` or `discard` came at the wrong time.
  Steps WrongState() const {
    if (options_.command == "discard" && reports::IsServed(*batch_)) {
      return {{"take it out", OnBatch("rollback")}};
    }
    if (options_.command != "audit" && options_.command != "publish" &&
        options_.command != "approve")
      return {};
    if (reports::IsPending(*batch_) || batch_->state() == v1::BATCH_STATE_PUBLISHING)
      return reports::NextSteps(*batch_, style_, context_);
    if (batch_->state() == v1::BATCH_STATE_PUBLISHED) return {};
    return StartOver("to send it again", *batch_, style_, context_);
  }

  const Options& options_;
  const std::optional<v1::Batch>& batch_;
  const reports::ReportContext context_;
  const Style& style_;
};

Steps StepsAfterRefusal(const absl::Status& status, const Options& options,
                        const std::optional<Standing>& standing, const Style& style) {
  const std::vector<std::string> id = {options.dataset, options.batch};
  const reports::Step show = {"see the batch", style.Command("show", id)};
  const v1::ErrorReason reason = ReasonOf(status);
  switch (reason) {
    case v1::ERROR_REASON_DATASET_NOT_FOUND:
      return {{"see the datasets", style.Command("list", {})},
              {"add one", style.Command("apply", {"CONTRACT"})}};
    case v1::ERROR_REASON_BATCH_NOT_FOUND:
      return {{"see the batches", style.Command("list", {options.dataset})}};
    case v1::ERROR_REASON_CHECK_NOT_FOUND:
      return {{"see the checks", show.command}};
    case v1::ERROR_REASON_BATCH_REJECTED:
      return {show};
    case v1::ERROR_REASON_AUDIT_OUTDATED:
      if (options.command == "approve")
        return {{"see what it changes now", style.Command("diff", id)}, show};
      // Whoever overrides may have no right to audit, and mostly the gate has just done it.
      if (!options.waiver.empty())
        return {{"see what it changes now", style.Command("diff", id)},
                show,
                {"if its audit is out of date", style.Command("audit", id)}};
      return {{"check it again", style.Command("audit", id)}};
    default:
      break;
  }
  if (!standing || !DependsOnStanding(status)) return {};
  Steps steps = Adviser(options, *standing, style).After(reason);
  if (standing->batch) steps.push_back(show);
  return steps;
}

// An upload is safe to repeat only under the same batch id. The program may have made that id up,
// so the advice spells it out.
std::string RepeatAdvice(const std::string& purpose, const Options& options, const Style& style) {
  const std::optional<UploadLine> upload = TypedUpload(options);
  if (!upload || upload->batch.empty()) return "";
  return reports::DescribeSteps({{purpose, upload->Text(style)}}, style);
}

}  // namespace

bool DependsOnStanding(const absl::Status& status) {
  switch (ReasonOf(status)) {
    case v1::ERROR_REASON_WRONG_STATE:
    case v1::ERROR_REASON_WRONG_PATTERN:
    case v1::ERROR_REASON_PART_CONFLICT:
    case v1::ERROR_REASON_BATCH_INCOMPLETE:
    case v1::ERROR_REASON_COLUMNS_CHANGED:
    case v1::ERROR_REASON_NOT_FAST_FORWARD:
      return true;
    default:
      return false;
  }
}

std::string Advice(const absl::Status& status, const Options& options,
                   const std::optional<Standing>& standing, const Style& style) {
  if (client::IsUnreachable(status)) {
    return "  Start one with `wapgate-server`, or name another with --server or WAPGATE_SERVER.\n"
           "  If it is running, check that --tls, --tls-ca and --tls-cert match its TLS.\n" +
           RepeatAdvice("repeat it safely", options, style);
  }
  if (absl::IsDataLoss(status)) {
    return "  None of it was taken. Get a whole copy, and repeat.\n" +
           RepeatAdvice("with a whole copy", options, style);
  }
  if (absl::IsUnimplemented(status)) {
    return "  Is that a wapgate server, and as new as this program?\n";
  }
  if (ExitOf(status) == Exit::kTemporary) {
    return "  It is safe to repeat the command.\n" +
           RepeatAdvice("with the same id", options, style);
  }
  if (ExitOf(status) == Exit::kInternal) return "  The server's log may say more.\n";
  if (ReasonOf(status) == v1::ERROR_REASON_UNAUTHENTICATED) {
    return "  Put your token in WAPGATE_TOKEN, or name its file with --token-file.\n";
  }
  return reports::DescribeSteps(StepsAfterRefusal(status, options, standing, style), style);
}

}  // namespace wapgate::cli
