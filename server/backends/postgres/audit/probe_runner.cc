#include "server/backends/postgres/audit/probe_runner.h"

#include <algorithm>

#include "checks/contract/place.h"
#include "checks/groups.h"
#include "common/digest.h"

namespace wapgate::postgres {
namespace {

constexpr size_t kSampleCellBytes = 200;
constexpr size_t kSampleColumns = 32;

// Rolling back restores whatever settings a query changed, but not its advisory locks.
constexpr char kEnd[] = "ROLLBACK TO probe; RELEASE probe; SELECT pg_advisory_unlock_all()";

// Null for a probe that is measured as a whole.
const checks::GroupMeasurement* GroupsOf(const checks::Probe& probe) {
  return std::get_if<checks::GroupMeasurement>(&probe.measurement);
}

bool Builds(const ProbeRunner::Job& job) { return job.rows >= kManyRows && job.probe.if_distinct; }

}  // namespace

v1::Row ToSampleRow(const std::vector<Cell>& cells) {
  v1::Row row;
  for (size_t i = 0; i < std::min(cells.size(), kSampleColumns); ++i) {
    v1::Value& value = *row.add_values();
    if (!cells[i]) continue;
    const std::string& text = *cells[i];
    size_t end = std::min(text.size(), kSampleCellBytes);
    while (end < text.size() && (text[end] & 0xC0) == 0x80) --end;  // not inside a character
    value.set_text_value(end == text.size() ? text : text.substr(0, end) + "...");
  }
  return row;
}

bool ProbeRunner::IsCheckError(const absl::Status& status) const {
  const std::string state = SqlState(status);
  return absl::IsFailedPrecondition(status) || state == "25006" ||
         (state == "57014" && !db_.cancelled());
}

std::string ProbeRunner::TimeLimit() const {
  return fmt::format("SET LOCAL statement_timeout = {};",
                     std::clamp<int64_t>(absl::ToInt64Milliseconds(timeout_), 1, INT32_MAX));
}

absl::Status ProbeRunner::Limited(const std::function<absl::Status()>& body) {
  return WithSavepoint(db_, [&] {
    RETURN_IF_ERROR(db_.Script(TimeLimit()));
    RETURN_IF_ERROR(body());
    return db_.Script("SET LOCAL statement_timeout = 0");
  });
}

absl::StatusOr<Rows> ProbeRunner::Read(const std::string& sql, const std::vector<Param>& params) {
  db_.Defer("SAVEPOINT probe; SET TRANSACTION READ ONLY;" + TimeLimit());
  absl::StatusOr<Rows> rows = db_.Query(sql, params);
  db_.Defer(kEnd);
  if (SqlState(rows.status()) == "25006") {
    return Error(v1::ERROR_REASON_DATABASE_REFUSED, "a check may only read, and this one writes");
  }
  return rows;
}

absl::Status ProbeRunner::Try(const checks::Probe& probe) {
  // Alone first: inside parentheses, "a > 1) and (false" would parse, and never fail.
  for (const checks::Fragment& fragment : probe.reads.fragments) {
    RETURN_IF_ERROR(
        checks::At(fragment.path, Read("EXPLAIN (COSTS OFF) " + fragment.statement).status()));
  }
  Names queries =
      GroupsOf(probe) ? Names{GroupsOf(probe)->query} : checks::Plan({&probe}).queries();
  if (!probe.offenders.query.empty() && !probe.offenders.condition.empty()) {
    queries.push_back("SELECT FROM " + probe.rows.Where(probe.offenders.condition));
  }
  for (const std::string& query : queries) RETURN_IF_ERROR(Read("EXPLAIN " + query).status());
  return absl::OkStatus();
}

absl::Status ProbeRunner::TryMode(const checks::Subject& subject) {
  const checks::Names by = checks::ToNames(subject.table->partition_by());
  return Read(fmt::format("EXPLAIN SELECT FROM {} r GROUP BY {}", subject.Result(),
                          by.empty() ? "()" : checks::NameList(by)))
      .status();
}

absl::StatusOr<ProbeRunner::Answers> ProbeRunner::Ask(const std::vector<std::string>& queries) {
  Answers answers;
  for (const std::string& query : queries) {
    absl::StatusOr<Rows> rows = Read(query);
    if (rows.ok()) {
      std::vector<checks::Answer> cells;
      for (Row& row : rows->rows) cells.push_back(std::move(row.cells));
      answers.emplace_back(std::move(cells));
    } else if (IsCheckError(rows.status())) {
      answers.emplace_back(rows.status());
    } else {
      return rows.status();
    }
  }
  return answers;
}

absl::StatusOr<checks::Results> ProbeRunner::Measure(const std::vector<Job*>& jobs) {
  std::vector<const checks::Probe*> probes;
  probes.reserve(jobs.size());
  for (const Job* job : jobs) probes.push_back(&job->probe);
  const checks::Plan plan(probes);
  ASSIGN_OR_RETURN(const Answers answers, Ask(plan.queries()));
  std::vector<std::vector<checks::Answer>> values;
  for (const auto& answer : answers)
    values.push_back(answer.value_or(std::vector<checks::Answer>()));

  checks::Results results;
  for (size_t i = 0; i < jobs.size(); ++i) {
    const std::vector<size_t> queries = plan.QueriesOf(i);
    absl::Status status = answers[queries.back()].status();
    if (!answers[queries.front()].ok() && jobs.size() > 1) {
      // Any of the checks in the shared scan may be the one that raised: ask this one alone.
      ASSIGN_OR_RETURN(const auto alone, Measure({jobs[i]}));
      results.push_back(alone[0]);
      continue;
    }
    status.Update(answers[queries.front()].status());
    v1::CheckResult& result =
        results.emplace_back(status.ok() ? checks::Judge(*probes[i], plan.Read(i, values))
                                         : checks::Errored(probes[i]->blank, MessageOf(status)));
    if (result.status() == v1::CHECK_STATUS_FAILED || result.status() == v1::CHECK_STATUS_WARNED) {
      RETURN_IF_ERROR(Sample(*jobs[i], result));
    }
  }
  return results;
}

absl::StatusOr<v1::CheckResult> ProbeRunner::MeasureGroups(const Job& job) {
  absl::StatusOr<Rows> rows = Read(GroupsOf(job.probe)->query);
  if (IsCheckError(rows.status()))
    return checks::Errored(job.probe.blank, MessageOf(rows.status()));
  RETURN_IF_ERROR(rows.status());
  std::vector<checks::Answer> answers;
  for (Row& row : rows->rows) {
    if (job.count_group) job.count_group(row.Text(0), row.Int(1));
    answers.push_back(std::move(row.cells));
  }
  return checks::JudgeGroups(job.probe, answers);
}

absl::Status ProbeRunner::Sample(const Job& job, v1::CheckResult& result) {
  const std::string query = checks::SampleQuery(job.probe, *job.subject);
  if (query.empty()) return absl::OkStatus();
  const absl::StatusOr<Rows> rows = Read(query);
  if (IsCheckError(rows.status())) {
    result.set_message(result.message() + "; a sample of them could not be read");
    v1::RowBlock& sample = *result.mutable_sample();
    sample.add_columns("error");  // It may quote a value, which only a sample may show.
    *sample.add_rows() = ToSampleRow({MessageOf(rows.status())});
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(rows.status());
  if (rows->empty()) return absl::OkStatus();
  v1::RowBlock& sample = *result.mutable_sample();
  for (size_t i = 0; i < std::min(rows->columns.size(), kSampleColumns); ++i) {
    sample.add_columns(rows->columns[i]);
  }
  for (const Row& row : *rows) *sample.add_rows() = ToSampleRow(row.cells);
  return absl::OkStatus();
}

// The index stays, for a swap to take over. If it cannot be built, the check's query finds out why.
absl::Status ProbeRunner::ProveDistinct(Job& job) {
  const std::string definition =
      fmt::format("{} ({})", job.subject->rows, checks::NameList(job.probe.if_distinct->key));
  const absl::Status built = Limited([&] {
    return db_.Run(fmt::format("CREATE UNIQUE INDEX IF NOT EXISTS wapgate_{:.16} ON {}",
                               Digest::Of(definition), definition));
  });
  if (built.ok()) job.probe.AssumeDistinct();
  return IsCheckError(built) ? absl::OkStatus() : built;
}

absl::StatusOr<checks::Results> ProbeRunner::Run(std::vector<Job> jobs, Pool* pool) {
  std::vector<Job*> builders;
  std::vector<Job*> readers;
  std::vector<Job*> grouped;
  for (Job& job : jobs)
    (Builds(job) ? builders : GroupsOf(job.probe) ? grouped : readers).push_back(&job);

  checks::Results results(jobs.size());
  const auto scan = [&](Connection& db) -> absl::Status {
    ProbeRunner runner(db, timeout_);
    ASSIGN_OR_RETURN(const checks::Results read, runner.Measure(readers));
    for (size_t i = 0; i < readers.size(); ++i) results[readers[i] - jobs.data()] = read[i];
    for (const Job* job : grouped) {
      ASSIGN_OR_RETURN(results[job - jobs.data()], runner.MeasureGroups(*job));
    }
    return absl::OkStatus();
  };
  std::function<absl::Status()> scanned;
  if (pool != nullptr && !builders.empty() && builders.size() < jobs.size()) {
    ASSIGN_OR_RETURN(const Rows path, db_.Query("SHOW search_path"));  // It may have been extended.
    scanned = pool->StartBeside(db_, [&scan, path](Connection& db) {
      RETURN_IF_ERROR(db.Run("SELECT set_config('search_path', $1, true)", {path[0].Text(0)}));
      return scan(db);
    });
  }
  absl::Status status;
  for (Job* job : builders) status.Update(ProveDistinct(*job));
  status.Update(scanned ? scanned() : scan(db_));
  RETURN_IF_ERROR(status);

  for (Job* job : builders) {
    if (std::get<checks::WholeMeasurement>(job->probe.measurement).query.empty()) {
      results[job - jobs.data()] = checks::Judge(job->probe, {job->rows});
    } else {
      ASSIGN_OR_RETURN(const auto alone, Measure({job}));
      results[job - jobs.data()] = alone[0];
    }
  }
  return results;
}

}  // namespace wapgate::postgres
