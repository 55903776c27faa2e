// Foresees which rows a served table's NOT NULL, CHECK and foreign key constraints would refuse.
#pragma once

#include <map>

#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/catalog.h"

namespace wapgate::postgres {

// By table: a probe for each constraint that is sure to refuse its offenders. One that a trigger
// might satisfy, or whose parent the gate may not read, is left to Publish.
using ConstraintProbes = std::map<std::string, std::vector<checks::Probe>>;
absl::StatusOr<ConstraintProbes> CompileConstraints(Connection& db,
                                                    const checks::CheckContext& context);

// Replaces the results of those probes with at most one for each table, that of the rule
// `constraints`.
absl::Status FoldConstraints(ProbeRunner& runner, const ConstraintProbes& probes,
                             std::vector<v1::CheckResult>& results);

// A unique index of the served table that the subject's rows would violate, or else empty. The
// audit leaves these indexes to the table, so this is asked only of a batch that an override might
// publish.
absl::StatusOr<std::string> FindRefusingIndex(Connection& db, ProbeRunner& runner,
                                              const checks::Subject& subject,
                                              const checks::CheckContext& context);

}  // namespace wapgate::postgres
