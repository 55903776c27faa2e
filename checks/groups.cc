#include "checks/groups.h"
#include "checks/offender_digest.h"
#include "checks/rules.h"
#include "common/digest.h"

#include <fmt/core.h>

namespace wapgate::checks {
namespace {

constexpr int kGroupsShown = 5;

void AddToSample(const std::string& group, const std::string& found, v1::RowBlock& sample) {
  if (sample.columns().empty()) {
    sample.add_columns("group");
    sample.add_columns("found");
  }
  v1::Row& row = *sample.add_rows();
  row.add_values()->set_text_value(group);
  row.add_values()->set_text_value(found);
}

}  // namespace

std::string ErasedLabel(const std::string& label) {
  return kErasedLabel + Digest::Of(label).substr(0, 16);
}

std::string InGroup(const std::string& label, const std::string& finding) {
  return label.empty() ? finding : fmt::format("in group {}: {}", label, finding);
}

GroupMeasurement MeasureByGroup(const Dialect& dialect, const Measure& measure,
                                const CheckedRows& rows, const Names& columns) {
  Names select = {dialect.Label(Qualified(columns)), "count(*)"};
  select.insert(select.end(), measure.aggregates.begin(), measure.aggregates.end());
  if (!measure.query.empty()) select.push_back("(" + measure.query + ")");
  return {fmt::format("SELECT {} FROM {} GROUP BY {} ORDER BY 1 LIMIT {}", Join(select, ", "),
                      rows.Where(rows.where), NameList(columns), kMaxGroups + 1),
          measure.expected_groups};
}

v1::CheckResult JudgeGroups(const Probe& probe, const std::vector<Answer>& answers) {
  const auto& measurement = std::get<GroupMeasurement>(probe.measurement);
  if (answers.size() > kMaxGroups) {
    return Errored(probe.blank,
                   fmt::format("there are more than {} groups; use a sql check", kMaxGroups));
  }
  std::map<std::string, Reading> readings;
  for (const std::string& group : measurement.expected_groups) readings[group] = {.group = group};
  int64_t rows = 0;
  for (const Answer& answer : answers) {
    const Reading& reading = readings[*answer[0]] = {
        std::stoll(*answer[1]), {answer.begin() + 2, answer.end()}, *answer[0]};
    rows += reading.rows;
    if (!measurement.expected_groups.empty()) readings.erase(ErasedLabel(reading.group));
  }

  // The first group that fails speaks for the check, or else the first that could be judged.
  v1::CheckResult result = Skipped(probe.blank, "there are no rows to measure");
  v1::RowBlock sample;
  Names offenders;
  int64_t failures = 0;
  int64_t judged = 0;
  for (const auto& [group, reading] : readings) {
    v1::CheckResult own = Judge(probe, reading);
    const bool skipped = own.status() == v1::CHECK_STATUS_SKIPPED;
    const bool fails = !skipped && own.status() != v1::CHECK_STATUS_PASSED;
    if (fails && sample.rows_size() < kGroupsShown) AddToSample(group, own.message(), sample);
    own.set_message(InGroup(group, own.message()));
    if (fails) offenders.push_back(own.message());
    if (fails ? failures == 0 : judged == 0) result = std::move(own);
    failures += fails;
    judged += !skipped;
  }
  result.set_rows_checked(rows);
  result.set_failures(failures);
  if (readings.empty()) {
    if (measurement.may_have_none) return Skipped(probe.blank, kEmptyIsAllowed);
    result.set_status(FailingStatus(result));
  } else if (failures > 0) {
    *result.mutable_sample() = sample;
    if (HoldsBack(result)) result.set_offenders_digest(DigestOfOffenders(offenders));
    result.set_message(fmt::format("{} of {} groups fail; {}", failures, judged, result.message()));
  } else if (judged > 0) {
    result.set_message(fmt::format("all {} groups pass; {}", judged, result.message()));
  }
  return result;
}

std::string WorstGroupsQuery(const RankedMeasure& measure) {
  return fmt::format(
      "SELECT count(CASE WHEN fails THEN 1 END) OVER (), * FROM ({}) ranked "
      "ORDER BY fails DESC, badness DESC, label LIMIT {}",
      measure.query, kGroupsShown);
}

JudgeFunction JudgeWorstGroups(const RankedMeasure& measure) {
  return [judge = measure.judge](const Reading& reading, v1::CheckResult& result) {
    if (reading.own_rows.empty()) return judge({reading.rows}, result);
    const auto reading_of = [&](const Answer& row) {
      return Reading{reading.rows, {row.begin() + 4, row.end()}, *row[3]};
    };
    const bool holds = judge(reading_of(reading.own_rows[0]), result);
    const int64_t failures = std::stoll(*reading.own_rows[0][0]);
    if (holds || reading.own_rows[0][3]->empty()) return holds;

    Names findings;
    for (int64_t i = 0; i < std::min<int64_t>(failures, kGroupsShown); ++i) {
      const Reading group = reading_of(reading.own_rows[i]);
      v1::CheckResult own;
      judge(group, own);
      findings.push_back(own.message());
      AddToSample(group.group, own.message(), *result.mutable_sample());
    }
    result.set_failures(failures);
    if (failures > 1) {
      result.set_message(fmt::format("{} groups fail; {}", failures, Join(findings, "; ")));
    }
    return false;
  };
}

}  // namespace wapgate::checks
