// Changes to served tables that bypass the gate. All do nothing for a back end that cannot see
// them.
#pragma once

#include "server/gate/guards.h"

namespace wapgate::gate {

// The quick look with which a call begins. It passes over a dataset that is not there.
absl::Status NoticeOutsideWrites(const Call& call, const std::string& dataset);

// The thorough look at every dataset. It logs its errors.
void SweepForOutsideWrites(const Call& call);

// For a repeat that is about to answer with this batch: ROWS_GONE if it is PUBLISHED, and such a
// change may have taken its rows away.
absl::Status RequireStillServed(const Call& call, const BatchRecord& batch);

}  // namespace wapgate::gate
