// Compiles and runs the checks of one stage of an audit: the input's, or the output's.
#pragma once

#include "server/backends/check_compiler.h"
#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/audit/subjects.h"

namespace wapgate::postgres {

class StageChecks {
 public:
  using Wanted = std::function<bool(const v1::Check&, const checks::Subject&)>;
  using Adjust = std::function<void(checks::Probe&)>;

  // `dataset` is read at each call.
  StageChecks(const BoundBatch& work, ProbeRunner& runner, const AuditedDataset& dataset)
      : work_(work), runner_(runner), dataset_(dataset), compiler_(work.db, work.batch.batch) {}

  // Whether a check sets rows aside, instead of only judging them.
  static bool Quarantines(const v1::Check& check, const checks::Subject& subject);

  // Runs the wanted checks, each after `adjust` has seen its probe.
  absl::StatusOr<checks::Results> Run(v1::Stage stage, const Wanted& wanted, const Adjust& adjust);

  // Runs all that do not quarantine. For the output, that includes the rules for an upsert's key
  // and the served table's constraints. It runs the `more` jobs too. With a pool, all that they
  // read must be committed.
  absl::StatusOr<checks::Results> Judge(v1::Stage stage, Pool* pool,
                                        std::vector<backends::Job> more = {});

  // Runs the served tables' constraints alone.
  absl::StatusOr<checks::Results> JudgeConstraints();

  // Reports the output checks as skipped.
  checks::Results SkipOutput(const std::string& why) const;

  // What the checks that keep a history of their own have counted.
  std::vector<records::Volume> volumes() const { return compiler_.volumes(); }

 private:
  using Compiled = backends::Compiled;

  absl::StatusOr<Compiled> Compile(v1::Stage stage, const Wanted& wanted);
  absl::StatusOr<checks::Results> Measure(Compiled compiled, Pool* pool);
  absl::StatusOr<checks::Results> MeasureWithConstraints(Compiled compiled, Pool* pool);

  const BoundBatch& work_;
  ProbeRunner& runner_;
  const AuditedDataset& dataset_;
  backends::CheckCompiler compiler_;
};

}  // namespace wapgate::postgres
