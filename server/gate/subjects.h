// What a batch's checks read, and compiling them against it.
#pragma once

#include "checks/probe.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/gate/guards.h"

namespace wapgate::gate {

// With no table delivered yet. Points into the contract.
absl::StatusOr<checks::CheckContext> ReadCheckContext(Connection& db, const v1::Contract& contract,
                                                      const postgres::Layout& layout,
                                                      const google::protobuf::Timestamp& as_of);

// Points each delivered table's subject at the rows that an audit judged at `stage`.
absl::Status RestoreSubjects(Connection& db, const postgres::Staging& staging,
                             const records::Audit& audit, v1::Stage stage,
                             checks::CheckContext& context);

// The checks of the stage that the subject is at.
const google::protobuf::RepeatedPtrField<v1::Check>& ChecksOf(const checks::Subject& subject);

}  // namespace wapgate::gate
