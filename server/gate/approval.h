// Approval: which audits ask for it, who may give it, and what it covers.
#pragma once

#include "server/gate/guards.h"

namespace wapgate::gate {

// The digest of what publishing the audited rows would change now. Empty if there are none to
// publish.
absl::StatusOr<std::string> DigestOfDiff(const Call& call, Connection& db,
                                         const v1::StoredContract& contract,
                                         const BatchRecord& batch, const records::Audit& audit);

// Says in the batch's next audit whether it needs approval, and if so of which diff.
absl::Status NoteApproval(const Call& call, Connection& db, const v1::StoredContract& contract,
                          const BatchRecord& batch, records::Audit& audit);

// The digest of the diff that the caller approves, with the failures of the audit `seen`. Refuses a
// caller who has staged any of the batch, and a request that leaves open what its caller has seen.
absl::StatusOr<std::string> AdmitApproval(const Call& call, Connection& db,
                                          const BatchRecord& batch, const v1::Audit& seen,
                                          const v1::PublishRequest& request);

// The refusal of an approval that does not cover the batch's latest audit.
inline constexpr char kOtherDiff[] = "its diff is not the one that was approved";
absl::Status NotAsReviewed(const BatchRecord& batch, const char* why);

}  // namespace wapgate::gate
