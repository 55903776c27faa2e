// Runs one stage's checks on a batch's subjects, and sets rows aside for those that quarantine.
#pragma once

#include "server/backends/postgres/staging/probe_runner.h"
#include "server/gate/subjects.h"
#include "server/gate/survey.h"

namespace wapgate::gate {

// With fewer rows than this, even a plan that compares each with each is quick.
inline constexpr int64_t kRowsWorthAnalyzing = 100;

// A delivered table's rows, as the audit goes on.
struct StagedRows {
  const postgres::TableLayout* layout;
  std::string name;  // of the table in the staging schema that holds them now
  int64_t rows = 0;
  int64_t quarantined = 0;  // in all, at every stage so far
};

using Results = std::vector<v1::CheckResult>;

// The audit's result for the same check; null if it has none.
const v1::CheckResult* FindResult(const v1::Audit& audit, const v1::CheckResult& like);

class StageChecks {
 public:
  // `context` and `staged` are read at each call, and follow the rows that are set aside.
  StageChecks(Connection& db, postgres::ProbeRunner& runner, const BatchRecord& batch,
              checks::CheckContext& context, std::map<std::string, StagedRows>& staged)
      : db_(db), runner_(runner), batch_(batch), context_(context), staged_(staged) {}

  // Runs the checks that quarantine, again and again until no row goes: one that goes can make
  // others offend. The verdicts are those of the last round, on the rows that remain.
  absl::StatusOr<Results> Quarantine(v1::Stage stage);

  // Runs all the others; on rows that are served already, those too. With a pool, all that they
  // read must be committed.
  absl::StatusOr<Results> Judge(v1::Stage stage, records::Pool* pool);

  // Runs the served tables' own constraints alone. Judge includes them for the output.
  absl::StatusOr<Results> Foresee();

  // Runs the checks whose verdict is not proven to be what it was in the audit `earlier`.
  absl::StatusOr<Results> Recheck(v1::Stage stage, const Survey& survey, const v1::Audit& earlier,
                                  int64_t generation);

  // Reports the output checks as skipped.
  Results SkipOutput(const std::string& why) const;

  // What the `volume` checks have counted, for the history.
  std::vector<records::Volume> volumes() const;

 private:
  using Jobs = std::vector<postgres::ProbeRunner::Job>;
  using Wanted = std::function<bool(const v1::Check&, const checks::Subject&)>;

  // Compiles the wanted checks into jobs. Those that cannot or need not run become `results`.
  absl::StatusOr<Jobs> Compile(v1::Stage stage, const Wanted& wanted, Results& results);
  absl::StatusOr<Results> Run(Jobs jobs, Results results, records::Pool* pool = nullptr);
  absl::StatusOr<Results> RunWithConstraints(Jobs jobs, Results results, records::Pool* pool);
  // A check whose rows cannot be moved gets that error as its result in `round`.
  absl::StatusOr<int64_t> SetAside(checks::Subject& subject, Results& round,
                                   std::map<std::string, v1::CheckResult>& totals);

  Connection& db_;
  postgres::ProbeRunner& runner_;
  const BatchRecord& batch_;
  checks::CheckContext& context_;
  std::map<std::string, StagedRows>& staged_;
  std::map<std::pair<std::string, std::string>, records::Volume> volumes_;  // by table and check
};

}  // namespace wapgate::gate
