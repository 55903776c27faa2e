#include "checks/rules.h"

#include <fmt/core.h>
#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/number_words.h"

namespace wapgate::checks {
namespace {

v1::CheckResult Failure(const char* rule, const std::string& table, v1::Stage stage,
                        const std::string& expected, const std::string& message) {
  v1::CheckResult result;
  result.set_name(rule);
  result.set_kind(rule);
  result.set_table(table);
  result.set_stage(stage);
  result.set_status(v1::CHECK_STATUS_FAILED);
  result.set_on_fail(v1::ON_FAIL_BLOCK);
  result.set_expected(expected);
  result.set_message(message);
  return result;
}

void CountRows(v1::CheckResult& result, int64_t failures, int64_t checked) {
  result.set_failures(failures);
  result.set_observed(std::to_string(failures));
  result.set_rows_checked(checked);
}

void AddNew(Names& names, const google::protobuf::RepeatedPtrField<std::string>& more) {
  for (const std::string& name : more) {
    if (!Contains(names, name)) names.push_back(name);
  }
}

}  // namespace

std::string RuleName(const char* rule, const v1::Table& table) {
  std::string name = rule;
  const auto has_it = [&](const v1::Check& check) { return check.name() == name; };
  while (std::ranges::any_of(table.checks(), has_it) ||
         std::ranges::any_of(table.input().checks(), has_it)) {
    name += "_rule";
  }
  return name;
}

void PartTotals::Add(const v1::Part& part) {
  rows += part.rows();
  bad_rows += part.bad_rows();
  empty_rows += part.empty_rows();
  bytes += part.bytes();
  if (part.rows() > 0 && !part.only_deletes()) AddNew(columns, part.columns());
  AddNew(extra_columns, part.extra_columns());
}

v1::CheckResult RefusedPart(const v1::Part& part) {
  return Failure(
      rule::kInput, part.table(), v1::STAGE_INPUT, "data that fits the contract",
      fmt::format("{}: {}", part.source().empty() ? "part " + part.name() : part.source(),
                  part.refusal()));
}

v1::CheckResult LostRows(const std::string& table, int64_t found, int64_t staged) {
  return Failure(rule::kInput, table, v1::STAGE_INPUT, "all the rows that were staged",
                 fmt::format("{} of the {} staged rows are left: a crash or a failover has emptied "
                             "their unlogged table; send the batch again with retry",
                             found, staged));
}

v1::CheckResult BrokenTransform(const v1::Table& table, const std::string& error) {
  v1::CheckResult result =
      Failure(rule::kTransform, table.name(), v1::STAGE_TRANSFORM, "the table's rows", error);
  result.set_status(v1::CHECK_STATUS_ERRORED);
  return result;
}

v1::CheckResult RefusedByServedTable(const std::string& table, const std::string& error) {
  return Failure(rule::kConstraints, table, v1::STAGE_PUBLISH, "rows that the served table accepts",
                 error);
}

Finding JudgeBadRows(const v1::Table& table, const PartTotals& delivery) {
  if (delivery.bad_rows == 0) return std::nullopt;
  v1::CheckResult result =
      Failure(rule::kBadRows, table.name(), v1::STAGE_INPUT, "rows that can be parsed",
              RowsAmong(delivery.bad_rows, delivery.rows) + " cannot be parsed; quarantined");
  result.set_status(v1::CHECK_STATUS_WARNED);
  result.set_on_fail(v1::ON_FAIL_QUARANTINE);
  CountRows(result, delivery.bad_rows, delivery.rows);
  return result;
}

Finding JudgeExtraColumns(const v1::Table& table, const PartTotals& delivery) {
  if (delivery.extra_columns.empty() || table.format().extra_columns() != v1::EXTRA_COLUMNS_WARN) {
    return std::nullopt;
  }
  v1::CheckResult result =
      Failure(rule::kExtraColumns, table.name(), v1::STAGE_INPUT, "only the table's columns",
              "these columns were dropped: " + Join(delivery.extra_columns, ", "));
  result.set_status(v1::CHECK_STATUS_WARNED);
  result.set_on_fail(v1::ON_FAIL_WARN);
  result.set_observed(std::to_string(delivery.extra_columns.size()));
  return result;
}

Finding JudgeBytes(const v1::Table& table, const PartTotals& delivery) {
  const v1::Input& input = table.input();
  const auto bytes = static_cast<uint64_t>(delivery.bytes);
  const bool small = bytes < input.min_bytes();
  if (!small && !(input.has_max_bytes() && bytes > input.max_bytes())) return std::nullopt;
  v1::CheckResult result = Failure(rule::kBytes, table.name(), v1::STAGE_INPUT,
                                   small ? fmt::format("at least {} bytes", input.min_bytes())
                                         : fmt::format("at most {} bytes", input.max_bytes()),
                                   fmt::format("the input has {} bytes", bytes));
  result.set_observed(std::to_string(bytes));
  if (input.has_min_bytes()) result.set_min(std::to_string(input.min_bytes()));
  if (input.has_max_bytes()) result.set_max(std::to_string(input.max_bytes()));
  return result;
}

Finding JudgeEmptiness(const v1::Table& table, Emptiness emptiness) {
  const bool all_set_aside = emptiness == Emptiness::kAllSetAside;
  // A delivery of nothing but bad rows is no reason to empty the table.
  const bool wipes = all_set_aside && table.mode() == v1::MODE_REPLACE;
  if (table.allow_empty() && !wipes) return std::nullopt;
  v1::CheckResult result = Failure(
      rule::kNotEmpty, table.name(), v1::STAGE_OUTPUT, "at least 1 row",
      all_set_aside
          ? "there are no rows to publish: all of them were quarantined"
          : "there are no rows to publish; if that is valid, set allow_empty in the contract");
  result.set_observed("0");
  result.set_min("1");
  return result;
}

Finding JudgeQuarantine(const v1::Table& table, v1::Stage stage, int64_t quarantined, int64_t of) {
  const ExactNumber most = Allowance::Parse(MaxQuarantined(table))->Of(of);
  if (ExactNumber(quarantined) <= most) return std::nullopt;
  v1::CheckResult result =
      Failure(rule::kMaxQuarantined, table.name(), stage,
              fmt::format("at most {} of the rows quarantined", MaxQuarantined(table)),
              fmt::format("{} {} quarantined", RowsAmong(quarantined, of),
                          quarantined == 1 ? "was" : "were"));
  CountRows(result, quarantined, of);
  result.set_max(most.Text());
  return result;
}

v1::CheckResult BrokenRule(const char* rule, const v1::Table& table, const std::string& expected,
                           const std::string& message) {
  v1::CheckResult result = Failure(rule, table.name(), v1::STAGE_OUTPUT, expected, message);
  result.set_name(RuleName(rule, table));
  return result;
}

v1::CheckResult Repeated(const v1::Table& table, const std::vector<RepeatedPart>& parts,
                         int64_t delivered) {
  const RepeatedPart& first = parts.front();
  const std::string what = first.name.empty() || first.rows == delivered
                               ? "these rows"
                               : fmt::format("the rows of part '{}'", first.name);
  const std::string fault =
      first.batch_id.empty()
          ? fmt::format("part '{}' is a copy of another part of this batch", first.name)
          : fmt::format("batch '{}' has appended {} already", first.batch_id, what);
  v1::CheckResult result = BrokenRule(
      rule::kRepeat, table, kNoRepeat,
      fmt::format("{}{}; if repeats are valid, set allow_repeats", fault,
                  parts.size() == 1 ? "" : fmt::format(" ({} parts repeat)", parts.size())));
  int64_t rows = 0;
  for (const RepeatedPart& part : parts) rows += part.rows;
  CountRows(result, rows, delivered);
  return result;
}

bool IsRule(const v1::CheckResult& result) {
  return Contains({rule::kMode, rule::kChanges, rule::kTies, rule::kLoss, rule::kPartitionLoss,
                   rule::kRepeat, rule::kOrphans, rule::kSpaces, rule::kExponents, rule::kQuotes},
                  result.kind()) ||
         Contains(Names(std::begin(rule::kAll), std::end(rule::kAll)), result.kind());
}

bool Blocks(const v1::CheckResult& result) {
  return result.status() == v1::CHECK_STATUS_FAILED ||
         (result.status() == v1::CHECK_STATUS_ERRORED && result.on_fail() != v1::ON_FAIL_WARN);
}

bool AsksForReview(const v1::CheckResult& result) {
  return result.status() == v1::CHECK_STATUS_WARNED && result.on_fail() == v1::ON_FAIL_REVIEW;
}

bool HoldsBack(const v1::CheckResult& result) { return Blocks(result) || AsksForReview(result); }

bool NeedsApproval(const v1::Audit& audit) {
  return audit.approval_cause() != v1::APPROVAL_CAUSE_UNSPECIFIED;
}

v1::BatchState StateAfter(const v1::Audit& audit) {
  if (!audit.passed()) return v1::BATCH_STATE_REJECTED;
  return NeedsApproval(audit) ? v1::BATCH_STATE_WAITING : v1::BATCH_STATE_PASSED;
}

bool CanBeWaived(const v1::CheckResult& result) {
  return !Contains({rule::kInput, rule::kTransform, rule::kUpsertKey, rule::kConstraints,
                    rule::kMode, rule::kChanges},
                   result.kind());
}

void Conclude(v1::Audit& audit) {
  audit.clear_failed_stage();
  for (const v1::CheckResult& result : audit.results()) {
    if (Blocks(result) &&
        (audit.failed_stage() == v1::STAGE_UNSPECIFIED || result.stage() < audit.failed_stage())) {
      audit.set_failed_stage(result.stage());
    }
  }
  audit.set_passed(audit.failed_stage() == v1::STAGE_UNSPECIFIED);
}

}  // namespace wapgate::checks
