#include "server/backends/measure.h"

#include <algorithm>

#include "checks/groups.h"
#include "checks/offender_digest.h"
#include "checks/rules.h"
#include "common/error.h"
#include "common/utf8.h"

namespace wapgate::backends {
namespace {

using checks::Answer;

constexpr size_t kSampleCellBytes = 200;
constexpr size_t kSampleColumns = 32;

std::vector<Answer> AnswersIn(const records::Rows& rows) {
  std::vector<Answer> answers;
  for (const records::Row& row : rows) answers.push_back(row.cells);
  return answers;
}

v1::CheckResult JudgeByGroup(const Job& job, const absl::StatusOr<records::Rows>& reply) {
  if (!reply.ok()) return checks::Errored(job.probe.blank, MessageOf(reply.status()));
  for (const records::Row& row : *reply) {
    if (job.count_group) job.count_group(row.Text(0), row.Int(1));
  }
  return checks::JudgeGroups(job.probe, AnswersIn(*reply));
}

absl::StatusOr<checks::Results> JudgeAll(const Ask& ask, const std::vector<const Job*>& jobs) {
  std::vector<const checks::Probe*> whole;
  checks::Names queries;
  for (const Job* job : jobs) {
    const auto* groups = std::get_if<checks::GroupMeasurement>(&job->probe.measurement);
    groups == nullptr ? whole.push_back(&job->probe) : queries.push_back(groups->query);
  }
  const checks::Plan plan(whole);
  queries.insert(queries.begin(), plan.queries().begin(), plan.queries().end());
  ASSIGN_OR_RETURN(const Replies replies, ask(queries));
  std::vector<std::vector<Answer>> values;
  for (size_t i = 0; i < plan.queries().size(); ++i)
    values.push_back(replies[i].ok() ? AnswersIn(*replies[i]) : std::vector<Answer>());

  checks::Results results;
  size_t next_whole = 0;
  size_t next_grouped = values.size();
  for (const Job* job : jobs) {
    if (std::holds_alternative<checks::GroupMeasurement>(job->probe.measurement)) {
      results.push_back(JudgeByGroup(*job, replies[next_grouped++]));
      continue;
    }
    const size_t place = next_whole++;
    const std::vector<size_t> needed = plan.QueriesOf(place);
    if (plan.IsInScan(place) && !replies[needed.front()].ok() && whole.size() > 1) {
      // Any of the checks in the shared scan may be the one that raised: ask this one alone.
      ASSIGN_OR_RETURN(const checks::Results alone, JudgeAll(ask, {job}));
      results.push_back(alone[0]);
      continue;
    }
    absl::Status status;
    for (size_t i = needed.size(); i > 0; --i) status.Update(replies[needed[i - 1]].status());
    results.push_back(status.ok() ? checks::Judge(job->probe, plan.Read(place, values))
                                  : checks::Errored(job->probe.blank, MessageOf(status)));
  }
  return results;
}

void AttachSample(const absl::StatusOr<records::Rows>& rows, v1::CheckResult& result) {
  if (rows.ok() && rows->empty()) return;
  v1::RowBlock& sample = *result.mutable_sample();
  if (!rows.ok()) {
    result.set_message(result.message() + "; a sample of them could not be read");
    sample.add_columns("error");  // It may quote a value, which only a sample may show.
    *sample.add_rows() = ToSampleRow({MessageOf(rows.status())});
    return;
  }
  for (size_t i = 0; i < std::min(rows->columns.size(), kSampleColumns); ++i) {
    sample.add_columns(rows->columns[i]);
  }
  for (const records::Row& row : *rows) *sample.add_rows() = ToSampleRow(row.cells);
}

absl::Status DigestOffenders(const Ask& ask, const std::vector<const Job*>& jobs,
                             checks::Results& results) {
  checks::Names queries;
  std::vector<v1::CheckResult*> failed;
  for (size_t i = 0; i < jobs.size(); ++i) {
    v1::CheckResult& result = results[i];
    const bool waivable =
        result.status() == v1::CHECK_STATUS_FAILED || checks::AsksForReview(result);
    if (!waivable || !result.offenders_digest().empty()) continue;
    std::string query = checks::OffendersQuery(jobs[i]->probe, *jobs[i]->subject, result);
    if (query.empty()) continue;
    queries.push_back(std::move(query));
    failed.push_back(&result);
  }
  ASSIGN_OR_RETURN(const Replies replies, ask(queries));
  for (size_t i = 0; i < replies.size(); ++i) {
    checks::Names hashes;
    for (const records::Row& row : replies[i].value_or(records::Rows()))
      hashes.push_back(row.Text(0));
    failed[i]->set_offenders_digest(replies[i].ok() ? checks::DigestOfOffenders(hashes)
                                                    : checks::kUnknownOffenders);
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<checks::Results> Measure(const Ask& ask, const std::vector<const Job*>& jobs,
                                        size_t samples_at_once) {
  ASSIGN_OR_RETURN(checks::Results results, JudgeAll(ask, jobs));
  checks::Names queries;
  std::vector<v1::CheckResult*> sampled;
  const auto take_samples = [&]() -> absl::Status {
    ASSIGN_OR_RETURN(const Replies samples, ask(queries));
    for (size_t i = 0; i < samples.size(); ++i) AttachSample(samples[i], *sampled[i]);
    queries.clear();
    sampled.clear();
    return absl::OkStatus();
  };
  for (size_t i = 0; i < jobs.size(); ++i) {
    const v1::CheckStatus status = results[i].status();
    if ((status != v1::CHECK_STATUS_FAILED && status != v1::CHECK_STATUS_WARNED) ||
        std::holds_alternative<checks::GroupMeasurement>(jobs[i]->probe.measurement)) {
      continue;
    }
    std::string query = checks::SampleQuery(jobs[i]->probe, *jobs[i]->subject);
    if (query.empty()) continue;
    queries.push_back(std::move(query));
    sampled.push_back(&results[i]);
    if (queries.size() == samples_at_once) RETURN_IF_ERROR(take_samples());
  }
  RETURN_IF_ERROR(take_samples());
  RETURN_IF_ERROR(DigestOffenders(ask, jobs, results));
  return results;
}

v1::Row ToSampleRow(const std::vector<records::Cell>& cells) {
  v1::Row row;
  for (size_t i = 0; i < std::min(cells.size(), kSampleColumns); ++i) {
    v1::Value& value = *row.add_values();
    if (!cells[i]) continue;
    value.set_text_value(Truncate(*cells[i], kSampleCellBytes));
  }
  return row;
}

}  // namespace wapgate::backends
