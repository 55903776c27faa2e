// Sets aside the rows that offend the checks with `on_fail: quarantine`.
#pragma once

#include <functional>

#include "server/backends/postgres/audit/stage_checks.h"

namespace wapgate::postgres {

// Runs a stage's quarantining checks again and again until no row goes, since one that goes can
// make others offend. The verdicts are those of the last round, on the rows that remain. `dataset`,
// which `stage_checks` reads, follows the rows. `after_moves` ends each round in which some went.
absl::StatusOr<checks::Results> QuarantineInRounds(
    const BoundBatch& work, ProbeRunner& runner, StageChecks& stage_checks, AuditedDataset& dataset,
    v1::Stage stage, const std::function<absl::Status()>& after_moves = {});

}  // namespace wapgate::postgres
