#include "checks/probe.h"

#include "checks/contract/settings.h"
#include "checks/groups.h"
#include "checks/kinds/kinds.h"
#include "checks/rules.h"

namespace wapgate::checks {
namespace {

// The planner reorders the arms of an AND, and `where` may be what guards a division.
std::string Guarded(const std::string& where, const std::string& condition) {
  return where == "true" ? condition : fmt::format("CASE WHEN {} THEN {} END", where, condition);
}

std::string CountCulprits(const Probe& probe) {
  return fmt::format("SELECT count(*) FROM {} WHERE {}", probe.from, probe.Culprits());
}

// Gives a row check its measurement and its verdict.
void FinishRowCheck(Probe& probe, const std::string& tolerate) {
  if (probe.offends.empty()) {
    probe.query = fmt::format("SELECT count(*) FROM {} offenders", probe.offenders);
  } else if (probe.joins) {
    probe.query = CountCulprits(probe);
  } else {
    probe.aggregates = {fmt::format("count(*) FILTER (WHERE {})", probe.Culprits())};
    if (!probe.unknown.empty()) {
      probe.aggregates.push_back(
          fmt::format("count(*) FILTER (WHERE {})", Guarded(probe.where, probe.unknown)));
    }
  }
  if (!tolerate.empty()) probe.expected += fmt::format(" (tolerating {})", tolerate);
  probe.judge = [allowance = *Allowance::Parse(tolerate)](const Reading& reading,
                                                          v1::CheckResult& result) {
    const int64_t failures = reading.values.empty() ? 0 : std::stoll(*reading.values[0]);
    const ExactNumber most = allowance.Of(reading.rows);
    result.set_failures(failures);
    result.set_observed(std::to_string(failures));
    result.set_max(most.Text());
    std::string message =
        fmt::format("{} of {} rows offend{}", failures, reading.rows, failures == 1 ? "s" : "");
    if (const int64_t unknown = reading.values.size() > 1 ? std::stoll(*reading.values[1]) : 0) {
      result.set_rows_unknown(unknown);
      message += fmt::format("; {} {} unknown because of a NULL, which passes", unknown,
                             unknown == 1 ? "row is" : "rows are");
    }
    result.set_message(message);
    return ExactNumber(failures) <= most;
  };
}

absl::Status ValidateOptions(const v1::Check& check, const Probe& probe, const Subject& subject) {
  const bool quarantines = check.on_fail() == v1::ON_FAIL_QUARANTINE;
  if (!Allowance::Parse(check.tolerate())) {
    return Invalid("tolerate", "'{}' is not a number of rows or a percentage, such as 1%",
                   check.tolerate());
  }
  if (probe.is_measure && !check.tolerate().empty()) {
    return Invalid("tolerate", "{} is a measure and counts no rows; widen its bounds instead",
                   KindOf(check));
  }
  if (!probe.is_measure && !check.group_by().empty()) {
    return Invalid("group_by", "{} judges each row by itself; group_by is for measures",
                   KindOf(check));
  }
  if (probe.is_measure && quarantines) {
    return Invalid("on_fail", "{} is a measure and has no rows to quarantine", KindOf(check));
  }
  if (quarantines && !check.tolerate().empty()) {
    return Invalid("tolerate", "quarantine takes every offending row; max_quarantined limits it");
  }
  if (check.scope() == v1::SCOPE_RESULT && subject.stage == v1::STAGE_INPUT) {
    return Invalid("scope", "an input check reads the input alone");
  }
  if (check.scope() == v1::SCOPE_RESULT && quarantines && !check.has_unique()) {
    return Invalid("scope", "served rows cannot be quarantined; use scope: batch");
  }
  return absl::OkStatus();
}

v1::CheckResult Blank(const std::string& name, const std::string& kind, const Subject& subject,
                      v1::OnFail on_fail) {
  v1::CheckResult result;
  result.set_name(name);
  result.set_kind(kind);
  result.set_table(subject.table->name());
  result.set_stage(subject.stage);
  result.set_on_fail(on_fail == v1::ON_FAIL_UNSPECIFIED ? v1::ON_FAIL_BLOCK : on_fail);
  return result;
}

v1::CheckResult Unmeasured(const Probe& probe, v1::CheckStatus status, const std::string& why) {
  v1::CheckResult result = probe.blank;
  result.set_expected(probe.expected);
  result.set_status(status);
  result.set_message(why);
  return result;
}

}  // namespace

std::string Probe::Culprits() const {
  if (!offenders.empty()) return quarantines;
  const std::string& condition = offends.empty() ? evidence : offends;
  if (condition.empty() || where == "true") return condition;
  return joins ? fmt::format("{} AND {}", where, condition) : Guarded(where, condition);
}

void Probe::AssumeDistinct() {
  offends = offends_if_distinct.empty() ? "false" : offends_if_distinct;
  query = offends_if_distinct.empty() ? "" : CountCulprits(*this);
}

absl::StatusOr<Probe> Compile(const v1::Check& check, const Subject& subject,
                              const CheckContext& context, const History& history) {
  Builder builder(check, subject, context, history);
  const Names group_by = ToNames(check.group_by());
  for (const std::string& name : group_by) RETURN_IF_ERROR(builder.Use("group_by", name).status());
  RETURN_IF_ERROR(At(KindOf(check), CompileKind(builder)));
  Probe probe = std::move(builder.probe);
  probe.is_measure = static_cast<bool>(probe.judge);
  RETURN_IF_ERROR(ValidateOptions(check, probe, subject));
  if (!probe.is_measure) FinishRowCheck(probe, check.tolerate());
  if (!group_by.empty()) probe.expected += ", for each " + Join(group_by, ", ");
  if (!group_by.empty() && !builder.groups_itself) SplitByGroup(probe, group_by);
  if (!check.where().empty()) probe.expected += ", where " + check.where();
  probe.blank = Blank(check.name(), KindOf(check), subject, check.on_fail());
  *probe.blank.mutable_group_by() = check.group_by();
  probe.skips_without_rows =
      probe.is_measure && subject.allowed_empty && probe.when_empty == WhenEmpty::kNeedsRows;
  return probe;
}

Probe CompileRule(const RowRule& rule, const Subject& subject) {
  Probe probe;
  probe.columns = rule.columns;
  probe.from = subject.rows + " AS " + QuoteName(subject.table->name());
  probe.where = "true";
  probe.joins = rule.joins;
  probe.offends = rule.offends;
  probe.expected = rule.expected;
  FinishRowCheck(probe, "");
  probe.blank = Blank(rule.name, rule.name, subject, v1::ON_FAIL_BLOCK);
  return probe;
}

Probe CompileUpsertKey(const Subject& subject) {
  const Names key = ToNames(subject.table->key());
  const std::string offends = fmt::format(
      "{}.ctid IN (SELECT row_id FROM (SELECT ctid, {} OR count(*) OVER (PARTITION BY {}) > 1 "
      "FROM {}) k (row_id, offends) WHERE offends)",
      QuoteName(subject.table->name()), EachName(key, "{0} IS NULL", " OR "), NameList(key),
      subject.rows);
  return CompileRule({.name = rule::kUpsertKey,
                      .expected = fmt::format("no NULL or repeated key ({})", Join(key, ", ")),
                      .columns = key,
                      .offends = offends,
                      .joins = true},
                     subject);
}

Probe Placeholder(const v1::Check& check, const Subject& subject) {
  return {.blank = Blank(check.name(), KindOf(check), subject, check.on_fail())};
}

v1::CheckResult Judge(const Probe& probe, const Reading& reading) {
  if (probe.skips_without_rows && reading.rows == 0) return SkippedAsEmpty(probe);
  v1::CheckResult result = Unmeasured(probe, v1::CHECK_STATUS_PASSED, "");
  result.set_rows_checked(reading.rows);
  if (!probe.judge(reading, result)) {
    result.set_status(result.on_fail() == v1::ON_FAIL_WARN ? v1::CHECK_STATUS_WARNED
                                                           : v1::CHECK_STATUS_FAILED);
  }
  return result;
}

v1::CheckResult Errored(const Probe& probe, const std::string& error) {
  return Unmeasured(probe, v1::CHECK_STATUS_ERRORED, error);
}

v1::CheckResult Skipped(const Probe& probe, const std::string& why) {
  return Unmeasured(probe, v1::CHECK_STATUS_SKIPPED, why);
}

v1::CheckResult SkippedAsEmpty(const Probe& probe) {
  return Skipped(probe, "the batch is empty, which the contract allows");
}

}  // namespace wapgate::checks
