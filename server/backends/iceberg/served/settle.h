// Carries out a plan, or takes it back.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// Begins a plan with no moves, under a name that no other has.
Plan NewPlan(const LakeCall& call, const BatchRecord& batch, const char* what_happens);

// Adds a move of `main`, and sets the plan's fence on the table.
absl::StatusOr<Move*> AddMove(Catalog& catalog, Table& table, int64_t from, int64_t to, Plan& plan);

// Goes by what the tables show, so any replica can take over at any point.
absl::StatusOr<backends::Settlement> Settle(Catalog& catalog, const Plan& plan);

}  // namespace wapgate::iceberg
