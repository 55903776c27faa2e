// Keeps a publication or a rollback from orphaning rows in the lake.
#pragma once

#include "server/backends/iceberg/audit/auditor.h"
#include "server/backends/iceberg/audit/check_inputs.h"

namespace wapgate::iceberg {

// The results of the rule `orphans` that do not pass, for the batch that `inputs` are of.
absl::StatusOr<checks::Results> JudgeOrphans(const BoundBranch& work, CheckInputs inputs);

// ROLLBACK_REFUSED if a blocking `relationships` would gain offenders once the tables that `undone`
// wrote are at their bases. If it `is_latest` on all of them, a parent and a child that go back
// together are not checked. `unstaged` has, by table, a query for rows that stand in for its base.
absl::Status RequireNoNewOrphans(LakeCall& call, const Branch& undone, bool is_latest,
                                 const std::map<std::string, std::string>& unstaged = {});

}  // namespace wapgate::iceberg
