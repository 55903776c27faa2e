#include "server/gate/approval.h"

#include <algorithm>

#include "checks/approval.h"
#include "checks/rules.h"
#include "checks/verdict.h"
#include "common/actor.h"
#include "server/gate/diff.h"
#include "server/records/past_audits.h"

namespace wapgate::gate {
namespace {

bool HasStaged(const std::string& actor, const BatchRecord& attempt,
               const std::vector<records::Audit>& audits) {
  const auto sent = [&](const records::Part& part) {
    return MayBeSameActor(part.part().staged_by(), actor);
  };
  if (MayBeSameActor(attempt.batch.created_by(), actor) || std::ranges::any_of(attempt.parts, sent))
    return true;
  if (attempt.batch.writer_schema().empty() && attempt.batch.branch().empty()) return false;
  // Each Audit call takes in what an outside writer has written, and replaces the parts.
  return std::ranges::any_of(audits, [&](const records::Audit& audit) {
    return MayBeSameActor(audit.audit().audited_by(), actor) && !audit.has_made_for();
  });
}

// Whether the request would mean something else to a caller who had last looked at `other`.
bool IsAmbiguous(const v1::PublishRequest& request, const v1::Audit& seen, const v1::Audit& other) {
  // Nobody was asked to approve a rejected batch.
  if (!checks::NeedsApproval(other) || (!other.passed() && request.override_reason().empty()))
    return false;
  return (request.diff_digest().empty() && other.diff_digest() != seen.diff_digest()) ||
         !checks::FailsNoWorse(seen, other);
}

}  // namespace

absl::StatusOr<std::string> DigestOfDiff(const Call& call, Connection& db,
                                         const v1::StoredContract& contract,
                                         const BatchRecord& batch, const records::Audit& audit) {
  if (!audit.complete() || batch.served()) return "";
  return DiffDigest(call, db, contract, batch, audit);
}

absl::Status NoteApproval(const Call& call, Connection& db, const v1::StoredContract& contract,
                          const BatchRecord& batch, records::Audit& audit) {
  v1::Audit& report = *audit.mutable_audit();
  report.set_approval_cause(checks::ApprovalCauseOf(contract.contract(), report));
  report.clear_diff_digest();
  if (!checks::NeedsApproval(report) && batch.audit && contract.version() > 1) {
    // Otherwise an admin could release a batch of their own by changing the contract.
    ASSIGN_OR_RETURN(const std::vector<records::Audit> audits, records::ReadAudits(db, batch.id));
    if (std::ranges::any_of(audits, [&](const records::Audit& past) {
          return checks::NeedsApproval(past.audit()) &&
                 past.audit().contract_version() != contract.version();
        })) {
      report.set_approval_cause(v1::APPROVAL_CAUSE_EARLIER_CONTRACT);
    }
  }
  if (!checks::NeedsApproval(report)) return absl::OkStatus();
  ASSIGN_OR_RETURN(const std::string digest, DigestOfDiff(call, db, contract, batch, audit));
  report.set_diff_digest(digest);
  return absl::OkStatus();
}

absl::StatusOr<std::string> AdmitApproval(const Call& call, Connection& db,
                                          const BatchRecord& batch, const v1::Audit& seen,
                                          const v1::PublishRequest& request) {
  const uint32_t latest = batch.batch.attempt();
  bool ambiguous = false;
  for (uint32_t number = 1; number <= latest; ++number) {
    ASSIGN_OR_RETURN(const BatchRecord attempt,
                     records::ReadBatch(db, batch.batch.dataset(), batch.batch.batch_id(),
                                        records::Parts::kWith, number));
    ASSIGN_OR_RETURN(const std::vector<records::Audit> audits, records::ReadAudits(db, attempt.id));
    // A server without tokens cannot tell its callers apart.
    if (!call.actor.empty() && HasStaged(call.actor, attempt, audits)) {
      return Error(v1::ERROR_REASON_NOT_PERMITTED,
                   "{} needs the approval of someone who did not stage it, and the token '{}' "
                   "staged {}",
                   batch.Label(), call.actor,
                   latest == 1 ? "it" : fmt::format("its attempt {}", number));
    }
    for (const records::Audit& other : audits) {
      // An attempt alone proves nothing: clients fill it in, so that a repeat reaches no later one.
      const bool may_be_meant =
          request.audit_number() == 0 || (request.audit_number() == other.audit().number() &&
                                          (request.attempt() == 0 || request.attempt() == number));
      ambiguous = ambiguous || (may_be_meant && IsAmbiguous(request, seen, other.audit()));
    }
  }
  if (!ambiguous) return request.diff_digest().empty() ? seen.diff_digest() : request.diff_digest();
  return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
               "the diff or the failures of {} have changed since it first needed approval; read "
               "them again, and name attempt {} and audit {}",
               batch.Label(), latest, batch.audit->audit().number());
}

absl::Status NotAsReviewed(const BatchRecord& batch, const char* why) {
  return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
               "{} is not published, since {}; read its report and its diff again, and name "
               "attempt {} and audit {}",
               batch.Label(), why, batch.batch.attempt(), batch.audit->audit().number());
}

}  // namespace wapgate::gate
