#include "client/cli/commands/check_each.h"

#include <algorithm>

#include <absl/strings/str_join.h>
#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "checks/contract/validate.h"
#include "checks/rules.h"
#include "client/cli/files/arguments.h"
#include "client/cli/files/file_batches.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"
#include "common/error.h"

namespace wapgate::cli {
namespace {

// As many as the server takes, and well within what a message may hold.
constexpr int kMostRemembered = 1000;
constexpr size_t kMostRememberedBytes = 8 << 20;

void Remember(const std::string& memory, v1::Replay& replay) {
  replay.add_earlier(memory);
  while (replay.earlier_size() > kMostRemembered || replay.ByteSizeLong() > kMostRememberedBytes)
    replay.mutable_earlier()->DeleteSubrange(0, 1);
}

absl::StatusOr<v1::CheckContractResponse> TryFileBatch(Invocation& call,
                                                       const v1::Contract& contract,
                                                       const v1::Trial& trial,
                                                       const FileBatch& entry) {
  client::Delivery delivery{.dataset = contract.dataset(), .as_of = entry.as_of};
  if (!entry.as_of && !call.options.upload.as_of.empty()) {
    ASSIGN_OR_RETURN(delivery.as_of, ParseAsOf(call.options.upload.as_of));
  }
  ASSIGN_OR_RETURN(delivery.parts, OpenFileBatch(entry, ParseFormat(call.options.upload.format)));
  if (!contract.tables().empty()) RETURN_IF_ERROR(AssignTables(contract, delivery));
  delivery.on_progress = [&](size_t, client::Position position) {
    call.terminal.Progress(LabelOf(entry.path), position);
  };
  return call.client().CheckContract(trial, delivery);
}

// The checks that stopped it, or else those that warned.
std::string Objections(const v1::Audit& audit) {
  std::vector<std::string> names;
  for (const v1::CheckResult& result : audit.results()) {
    if (audit.passed() ? result.status() != v1::CHECK_STATUS_WARNED : !checks::Blocks(result))
      continue;
    names.push_back((audit.tables_size() > 1 ? result.table() + "." : "") + result.name());
  }
  if (names.empty()) return "";
  return (audit.passed() ? "warned by " : "by ") + reports::Printable(absl::StrJoin(names, ", "));
}

bool NeedsServedRows(const v1::Check& check, const v1::Table& table, const v1::Contract& contract) {
  if (check.has_drift() || check.has_shrink() || check.has_churn()) return true;
  if (check.has_unique()) return checks::ComparesWithServedKeys(check, table);
  if (check.has_relationships()) {
    return std::ranges::any_of(contract.tables(), [&](const v1::Table& parent) {
      const std::string& to = check.relationships().to();
      return (to == parent.name() || to == parent.target()) && parent.mode() != v1::MODE_REPLACE;
    });
  }
  return check.scope() == v1::SCOPE_RESULT && table.mode() != v1::MODE_REPLACE;
}

// A sentence that names the checks whose verdict `run` may not share. Empty if there are none.
absl::StatusOr<std::string> NotReplayed(v1::Contract contract) {
  RETURN_IF_ERROR(checks::CompleteContract(contract));
  std::vector<std::string> names;
  for (const v1::Table& table : contract.tables()) {
    for (const v1::Check& check : table.checks()) {
      if (NeedsServedRows(check, table, contract))
        names.push_back((contract.tables_size() > 1 ? table.name() + "." : "") + check.name());
    }
  }
  if (names.empty()) return "";
  return fmt::format(" A replay has no served rows, so it could not judge these in full: {}.",
                     reports::Printable(absl::StrJoin(names, ", ")));
}

}  // namespace

absl::StatusOr<Exit> CheckEach(Invocation& call, const v1::Contract& contract, v1::Trial trial,
                               const Unjudged& unjudged) {
  if (!call.options.upload.as_of.empty())
    RETURN_IF_ERROR(ParseAsOf(call.options.upload.as_of).status());
  ASSIGN_OR_RETURN(const std::vector<FileBatch> entries,
                   ListFileBatches(call.options.files, &contract));
  const reports::Style& style = call.terminal.style();
  std::vector<reports::TableRow> rows = {{"FILE", "OUTCOME"}};
  Exit exit = Exit::kDone;
  int64_t tried = 0;
  int64_t stopped = 0;
  for (const FileBatch& entry : entries) {
    const std::string label = LabelOf(entry.path);
    if (!entry.left_out.empty()) {
      call.terminal.Note(fmt::format("{} is not tried: {}\n", label, entry.left_out));
      continue;
    }
    ++tried;
    trial.mutable_replay()->set_name(entry.batch_id);
    absl::StatusOr<v1::CheckContractResponse> response = TryFileBatch(call, contract, trial, entry);
    if (!response.ok()) {
      const absl::Status& status = response.status();
      if (ReasonOf(status) == v1::ERROR_REASON_INVALID_CONTRACT || EndsTheRun(status))
        return status;
      call.terminal.Note(label + ": " + DescribeFailure(status, call.terminal.error_style()));
      rows.push_back({label, style.Paint(reports::Colour::kRed, "FAILED"),
                      reports::Shorten(reports::Printable(MessageOf(status)), 60)});
      exit = std::max(exit, ExitOf(status));
      ++stopped;
      continue;
    }
    v1::Batch& batch = *response->mutable_batch();
    batch.set_batch_id(entry.batch_id);
    unjudged.AddTo(batch);
    const bool passed = batch.audit().passed();
    if (passed) {
      Remember(response->memory(), *trial.mutable_replay());
    } else {
      exit = std::max(exit, Exit::kRejected);
      ++stopped;
    }
    rows.push_back({label, reports::StateLabel(batch.state(), style), Objections(batch.audit())});
    const bool told = !passed || style.verbose;
    RETURN_IF_ERROR(
        call.Answer(batch, told ? reports::DescribeBatch(batch, style) + "\n" : "").status());
  }
  if (tried == 0) return absl::InvalidArgumentError("there is no data file to replay");
  if (call.options.json) return exit;
  ASSIGN_OR_RETURN(const std::string not_replayed, NotReplayed(contract));
  v1::Batch skipped;
  unjudged.AddTo(skipped);
  RETURN_IF_ERROR(call.terminal.Print(
      fmt::format("{}\n{} of {} would have been stopped. Nothing is kept.{}\n{}",
                  reports::AlignTable(rows), stopped, reports::Count(tried, "file"), not_replayed,
                  reports::DescribeChecks(skipped.audit(), style))));
  return exit;
}

}  // namespace wapgate::cli
