#include "checks/compile.h"

#include "checks/contract/settings.h"
#include "checks/groups.h"
#include "checks/kinds/kinds.h"
#include "checks/kinds/traits.h"
#include "checks/nested_columns.h"
#include "checks/newer_by_order.h"
#include "checks/number_words.h"
#include "checks/rules.h"

namespace wapgate::checks {
namespace {

absl::StatusOr<Definition> Define(Builder& builder) {
  const std::string kind = KindOf(builder.check);
#define KIND(key, function, ...) \
  if (kind == #key) return function(builder);
#include "checks/kinds/table.inc"
#undef KIND
  return Invalid("", "the check has no kind");
}

absl::Status ValidateOptions(const v1::Check& check, const Subject& subject) {
  const std::string kind = KindOf(check);
  const Traits traits = TraitsOf(kind);
  const bool quarantines = check.on_fail() == v1::ON_FAIL_QUARANTINE;
  if (!Allowance::Parse(check.tolerate())) {
    return Invalid("tolerate", "'{}' is not a number of rows or a percentage, such as 1%",
                   check.tolerate());
  }
  if (traits.is_measure() && !check.tolerate().empty()) {
    return Invalid("tolerate", "{} is a measure and counts no rows; widen its bounds instead",
                   kind);
  }
  if (!traits.is_measure() && !check.group_by().empty()) {
    return Invalid("group_by", "{} judges each row by itself; group_by is for measures", kind);
  }
  if (traits.is_measure() && quarantines) {
    return Invalid("on_fail", "{} is a measure and has no rows to quarantine", kind);
  }
  if (quarantines && !check.tolerate().empty()) {
    return Invalid("tolerate", "quarantine takes every offending row; max_quarantined limits it");
  }
  if (check.scope() == v1::SCOPE_RESULT && subject.stage == v1::STAGE_INPUT) {
    return Invalid("scope", "an input check reads the input alone");
  }
  if (check.scope() == v1::SCOPE_RESULT && quarantines &&
      traits.judges != Judges::kBatchInAnyScope) {
    return Invalid("scope", "served rows cannot be quarantined; use scope: batch");
  }
  return absl::OkStatus();
}

// Its reading has the offenders, and then perhaps the rows that were unknown.
JudgeFunction JudgeOffenders(const Allowance& allowance) {
  return [allowance](const Reading& reading, v1::CheckResult& result) {
    const int64_t failures = reading.values.empty() ? 0 : std::stoll(*reading.values[0]);
    const ExactNumber most = allowance.Of(reading.rows);
    result.set_failures(failures);
    result.set_observed(std::to_string(failures));
    result.set_max(most.Text());
    // A query may return more rows than it was given.
    std::string message = fmt::format(
        "{} offend{}",
        failures > reading.rows ? RowsText(failures) : RowsAmong(failures, reading.rows),
        failures == 1 ? "s" : "");
    if (const int64_t unknown = reading.values.size() > 1 ? std::stoll(*reading.values[1]) : 0) {
      result.set_rows_unknown(unknown);
      message += fmt::format("; {} {} unknown because of a NULL, which passes", unknown,
                             unknown == 1 ? "row is" : "rows are");
    }
    result.set_message(message);
    return ExactNumber(failures) <= most;
  };
}

// Gives a probe that has its rows the measurement, the judge and the offenders of a test.
struct Assembler {
  Probe& probe;
  const Dialect& dialect;
  Allowance allowance;
  Names group_by;

  // The planner reorders the arms of an AND, and `where` may be what guards a division.
  std::string Guarded(const std::string& condition) const {
    if (condition.empty() || probe.rows.where == "true") return condition;
    return fmt::format("CASE WHEN {} THEN {} END", probe.rows.where, condition);
  }

  void operator()(const RowCondition& test) const {
    probe.offenders.condition = Guarded(test.offends);
    Names counts;
    for (const std::string& condition : {test.offends, test.unknown}) {
      if (!condition.empty())
        counts.push_back(fmt::format("count(*) FILTER (WHERE {})", Guarded(condition)));
    }
    probe.measurement = WholeMeasurement{counts};
    probe.judge = JudgeOffenders(allowance);
  }

  void operator()(const JoinCondition& test) const {
    const std::string& where = probe.rows.where;
    probe.offenders.condition = where == "true" ? test.offends : where + " AND " + test.offends;
    probe.measurement = WholeMeasurement{.query = "SELECT count(*) FROM " +
                                                  probe.rows.Where(probe.offenders.condition)};
    probe.judge = JudgeOffenders(allowance);
    probe.reads.other_rows = true;
    if (where == "true") probe.if_distinct = test.if_distinct;
  }

  void operator()(const OffenderQuery& test) const {
    probe.offenders.condition = test.picks_rows;
    probe.offenders.query = test.query;
    probe.measurement =
        WholeMeasurement{.query = fmt::format("SELECT count(*) FROM {} offenders", test.query)};
    probe.judge = JudgeOffenders(allowance);
    probe.reads.other_rows = true;
  }

  void operator()(const Measure& test) const {
    probe.offenders.condition = Guarded(test.evidence);
    probe.judge = test.judge;
    if (group_by.empty()) {
      probe.measurement = WholeMeasurement{test.aggregates, test.query};
    } else {
      probe.measurement = MeasureByGroup(dialect, test, probe.rows, group_by);
    }
  }

  void operator()(const RankedMeasure& test) const {
    probe.measurement = WholeMeasurement{.query = WorstGroupsQuery(test)};
    probe.offenders.groups = fmt::format("(SELECT * FROM ({}) ranked WHERE fails)", test.query);
    probe.judge = JudgeWorstGroups(test);
  }
};

void SkipWithoutRows(Probe& probe) {
  if (auto* groups = std::get_if<GroupMeasurement>(&probe.measurement))
    groups->may_have_none = true;
  probe.judge = [judge = probe.judge](const Reading& reading, v1::CheckResult& result) {
    if (reading.rows > 0) return judge(reading, result);
    result = Skipped(result, kEmptyIsAllowed);
    return true;
  };
}

std::string WithOptions(std::string expected, const v1::Check& check) {
  if (!check.tolerate().empty()) expected += fmt::format(" (tolerating {})", check.tolerate());
  if (!check.group_by().empty()) expected += ", for each " + Join(ToNames(check.group_by()), ", ");
  if (!check.where().empty()) expected += ", where " + check.where();
  return expected;
}

}  // namespace

absl::StatusOr<Probe> Compile(const v1::Check& check, const Subject& subject,
                              const CheckContext& context, const HistoryReader& history) {
  const std::optional<Subject> wide = WithNestedColumns(check, subject);
  Builder builder(check, wide ? *wide : subject, context, history);
  const Names group_by = ToNames(check.group_by());
  for (const std::string& name : group_by) RETURN_IF_ERROR(builder.Use("group_by", name).status());
  const absl::StatusOr<Definition> definition = Define(builder);
  RETURN_IF_ERROR(At(KindOf(check), definition.status()));
  RETURN_IF_ERROR(ValidateOptions(check, subject));

  Probe probe{.blank = BlankResult(check, *subject.table, subject.stage),
              .rows = builder.rows,
              .offenders = {builder.columns},
              .reads = builder.reads};
  probe.blank.set_expected(WithOptions(definition->expected, check));
  *probe.blank.mutable_group_by() = check.group_by();
  probe.blank.mutable_columns()->Add(builder.columns.begin(), builder.columns.end());
  std::visit(Assembler{probe, *subject.dialect, *Allowance::Parse(check.tolerate()), group_by},
             definition->test);
  const Traits traits = TraitsOf(KindOf(check));
  if (traits.is_measure() && subject.allowed_empty && traits.when_empty == WhenEmpty::kNeedsRows) {
    SkipWithoutRows(probe);
  }
  return probe;
}

Probe CompileRule(const char* name, const Definition& definition, const Names& columns,
                  const Subject& subject) {
  Probe probe{.blank = BlankResult({}, *subject.table, subject.stage),
              .rows = {subject.rows + " AS " + QuoteName(subject.table->name())},
              .offenders = {columns}};
  probe.blank.set_name(name);
  probe.blank.set_kind(name);
  probe.blank.set_expected(definition.expected);
  probe.blank.mutable_columns()->Add(columns.begin(), columns.end());
  std::visit(Assembler{probe, *subject.dialect}, definition.test);
  return probe;
}

Probe CompileUpsertKey(const Subject& subject) {
  const Names key = ToNames(subject.table->key());
  std::string offends = fmt::format(
      "{0}.{1} IN (SELECT row_id FROM (SELECT {1}, {2} OR count(*) OVER (PARTITION BY {3}) > 1 "
      "FROM {4}) k (row_id, offends) WHERE offends)",
      QuoteName(subject.table->name()), subject.dialect->RowId(),
      EachName(key, "{0} IS NULL", " OR "), NameList(key), subject.rows);
  std::string expected = fmt::format("no NULL or repeated key ({})", Join(key, ", "));
  RequireSureOrder(subject, offends, expected);
  return CompileRule(rule::kUpsertKey, {expected, JoinCondition{offends}}, key, subject);
}

v1::CheckResult BlankResult(const v1::Check& check, const v1::Table& table, v1::Stage stage) {
  v1::CheckResult result;
  result.set_name(check.name());
  result.set_kind(KindOf(check));
  result.set_table(table.name());
  result.set_stage(stage);
  result.set_on_fail(check.on_fail() == v1::ON_FAIL_UNSPECIFIED ? v1::ON_FAIL_BLOCK
                                                                : check.on_fail());
  return result;
}

bool IsExemptAsEmpty(const v1::Check& check, const Subject& subject) {
  const Traits traits = TraitsOf(KindOf(check));
  return traits.is_measure() && subject.allowed_empty && check.scope() != v1::SCOPE_RESULT &&
         traits.when_empty != WhenEmpty::kJudges;
}

}  // namespace wapgate::checks
