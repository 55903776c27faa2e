#include "server/backends/postgres/audit/probe_runner.h"

#include <algorithm>
#include <set>

#include "checks/contract/place.h"
#include "common/digest.h"

namespace wapgate::postgres {
namespace {

// Rolling back restores whatever settings a query changed, but not its advisory locks.
constexpr char kEnd[] = "ROLLBACK TO probe; RELEASE probe; SELECT pg_advisory_unlock_all()";

// From here on, EXPLAIN spends longer on naming a table's columns than on planning: that takes
// time in the square of their number.
constexpr size_t kManyColumns = 200;

// Null for a probe that is measured as a whole.
const checks::GroupMeasurement* GroupsOf(const checks::Probe& probe) {
  return std::get_if<checks::GroupMeasurement>(&probe.measurement);
}

// Staged rows are sealed, so they are as many as were written.
void NoteKnownCount(ProbeRunner::Job& job) {
  checks::CheckedRows& rows = job.probe.rows;
  const checks::Subject& subject = *job.subject;
  if (job.rows > 0 && !subject.already_served && rows.where == "true" &&
      rows.from == subject.rows + " AS " + checks::QuoteName(subject.table->name())) {
    rows.count = job.rows;
  }
}

bool Builds(const ProbeRunner::Job& job) { return job.rows >= kManyRows && job.probe.if_distinct; }

// The query of `unique` yields one number, and holds none of the contract's SQL. For few rows it is
// not worth a statement of its own, so it becomes a column of a scan that is made anyway.
void JoinScans(std::vector<ProbeRunner::Job>& jobs) {
  std::set<std::string> scanned;
  for (const ProbeRunner::Job& job : jobs) {
    const auto* whole = std::get_if<checks::WholeMeasurement>(&job.probe.measurement);
    if (whole != nullptr && !whole->aggregates.empty()) scanned.insert(job.probe.rows.from);
  }
  for (ProbeRunner::Job& job : jobs) {
    checks::Probe& probe = job.probe;
    if (!probe.if_distinct || Builds(job) || !scanned.contains(probe.rows.from)) continue;
    const std::string query = std::get<checks::WholeMeasurement>(probe.measurement).query;
    probe.measurement = checks::WholeMeasurement{{"(" + query + ")"}};
  }
}

}  // namespace

bool ImpliesUnique(const std::vector<Names>& keys, const Names& columns) {
  return std::ranges::any_of(keys, [&](const Names& key) {
    return std::ranges::all_of(key, std::bind_front(checks::Contains, columns));
  });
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
  RETURN_IF_ERROR(BlameWrite(rows.status()));
  return rows;
}

absl::Status ProbeRunner::BlameWrite(const absl::Status& status) {
  if (SqlState(status) != "25006") return status;
  return Error(v1::ERROR_REASON_DATABASE_REFUSED, "a check may only read, and this one writes");
}

absl::Status ProbeRunner::TryQuery(const std::string& query, const checks::Subject& subject) {
  if (subject.columns.size() >= kManyColumns) {
    // A cursor is planned too, and runs nothing until it is read. It accepts less than EXPLAIN,
    // which therefore judges what it refuses.
    absl::Status declared = Read("DECLARE trial NO SCROLL CURSOR FOR " + query).status();
    if (!IsCheckError(declared)) return declared;
  }
  return Read("EXPLAIN (COSTS OFF) " + query).status();
}

absl::Status ProbeRunner::Try(const checks::Probe& probe, const checks::Subject& subject) {
  // Alone first: inside parentheses, "a > 1) and (false" would parse, and never fail.
  for (const checks::Fragment& fragment : probe.reads.fragments) {
    RETURN_IF_ERROR(checks::At(fragment.path, TryQuery(fragment.statement, subject)));
  }
  Names queries =
      GroupsOf(probe) ? Names{GroupsOf(probe)->query} : checks::Plan({&probe}).queries();
  if (!probe.offenders.query.empty() && !probe.offenders.condition.empty()) {
    queries.push_back("SELECT FROM " + probe.rows.Where(probe.offenders.condition));
  }
  for (const std::string& query : queries) RETURN_IF_ERROR(TryQuery(query, subject));
  return absl::OkStatus();
}

absl::Status ProbeRunner::TryMode(const checks::Subject& subject) {
  const checks::Names by = checks::ToNames(subject.table->partition_by());
  return Read(fmt::format("EXPLAIN SELECT FROM {} r GROUP BY {}", subject.Result(),
                          by.empty() ? "()" : checks::NameList(by)))
      .status();
}

backends::Ask ProbeRunner::Asker() {
  return [this](const Names& queries) -> absl::StatusOr<backends::Replies> {
    backends::Replies replies;
    for (const std::string& query : queries) {
      const absl::Status& status = replies.emplace_back(Read(query)).status();
      if (!IsCheckError(status)) RETURN_IF_ERROR(status);
    }
    return replies;
  };
}

absl::StatusOr<checks::Results> ProbeRunner::Measure(const std::vector<Job*>& jobs) {
  return backends::Measure(Asker(), {jobs.begin(), jobs.end()}, /*samples_at_once=*/1);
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
  std::vector<Job*> stayers;
  for (Job& job : jobs) {
    std::optional<checks::IfDistinct>& rest = job.probe.if_distinct;
    if (!rest || !ImpliesUnique(unique_keys_, rest->key)) continue;
    rest->offends.clear();
    job.probe.AssumeDistinct();
  }
  const bool builds = pool != nullptr && std::ranges::any_of(jobs, Builds);
  JoinScans(jobs);
  for (Job& job : jobs) {
    NoteKnownCount(job);
    (Builds(job) ? builders : builds && job.reads_own_writes ? stayers : readers).push_back(&job);
  }

  checks::Results results(jobs.size());
  const auto measure = [&](Connection& db, const std::vector<Job*>& some) -> absl::Status {
    ASSIGN_OR_RETURN(const checks::Results read, ProbeRunner(db, timeout_).Measure(some));
    for (size_t i = 0; i < some.size(); ++i) results[some[i] - jobs.data()] = read[i];
    return absl::OkStatus();
  };
  std::function<absl::Status()> scanned;
  if (builds && !readers.empty()) {
    ASSIGN_OR_RETURN(const Rows path, db_.Query("SHOW search_path"));  // It may have been extended.
    scanned = pool->StartBeside(db_, [&measure, &readers, path](Connection& db) {
      RETURN_IF_ERROR(db.Run("SELECT set_config('search_path', $1, true)", {path[0].Text(0)}));
      return measure(db, readers);
    });
  }
  absl::Status status;
  for (Job* job : builders) status.Update(ProveDistinct(*job));
  stayers.insert(stayers.end(), builders.begin(), builders.end());
  if (status.ok()) status = measure(db_, stayers);
  status.Update(scanned ? scanned() : measure(db_, readers));
  RETURN_IF_ERROR(status);
  return results;
}

}  // namespace wapgate::postgres
