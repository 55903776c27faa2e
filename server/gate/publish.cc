// Publish and Approve. This is where it is decided whether a batch is served: read
// PublishCall::Turn.

#include <algorithm>

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "common/digest.h"
#include "common/masking.h"
#include "server/gate/approval.h"
#include "server/gate/intents.h"
#include "server/gate/outside_writes.h"
#include "server/gate/sensitive.h"
#include "server/gate/serving.h"
#include "server/records/intents.h"
#include "server/records/past_audits.h"

namespace wapgate::gate {
namespace {

using backends::Postponed;
using backends::Removals;
using backends::Stale;
using backends::Visibility;

// Each extra turn follows a new audit, which another writer can outdate again.
constexpr int kMaxTurns = 8;
constexpr int kMaxReasonLength = 2000;

absl::Status RequireReason(const char* field, const std::string& reason) {
  const auto starts_character = [](char byte) { return (byte & 0xC0) != 0x80; };
  if (std::ranges::count_if(reason, starts_character) > kMaxReasonLength ||
      reason.find('\0') != std::string::npos ||
      (!reason.empty() && reason.find_first_not_of(" \t\r\n") == std::string::npos)) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "{} must be text of up to {} characters", field,
                 kMaxReasonLength);
  }
  return absl::OkStatus();
}

absl::Status RequireValid(const v1::PublishRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  RETURN_IF_ERROR(RequireReason("override_reason", request.override_reason()));
  RETURN_IF_ERROR(RequireNameIfAny("diff_digest", request.diff_digest()));
  if (request.reset_baseline() && request.override_reason().empty()) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "reset_baseline needs an override_reason");
  }
  return absl::OkStatus();
}

// Whether two audits would publish and set aside as many rows in each table, and remove what they
// may.
bool CountsAgree(const v1::Audit& seen, const v1::Audit& now, Removals removals) {
  return std::ranges::equal(seen.tables(), now.tables(), [&](const auto& a, const auto& b) {
    return a.table() == b.table() && a.rows() == b.rows() && a.deletes() == b.deletes() &&
           a.rows_quarantined() == b.rows_quarantined() &&
           (!a.has_rows_removed() || Allows(removals, a.rows_removed(), b.rows_removed()));
  });
}

// How a turn ends. Each turn is one transaction.
struct TurnEnd {
  enum {
    kWasPublished,  // by an earlier call
    kPublished,
    kAudited,    // A new audit is recorded. Unless it rejects the batch, the next turn starts from
                 // it.
    kIntended,   // The batch is PUBLISHING. Its intent is settled next.
    kPostponed,  // The intent of the batch `behind` is settled next.
  } how;
  int64_t behind = 0;
};

class PublishCall {
 public:
  // With `approval`, the call is Approve.
  PublishCall(const Call& call, const v1::PublishRequest& request,
              const v1::ApproveRequest* approval = nullptr)
      : call_(call), request_(request), approval_(approval) {}

  absl::StatusOr<v1::PublishResponse> Run() {
    RETURN_IF_ERROR(NoticeOutsideWrites(call_, request_.dataset()));
    for (int turn = 0; turn < kMaxTurns; ++turn) {
      TurnEnd end{};
      RETURN_IF_ERROR(call_.Transact(request_.dataset(), [&](Connection& db) -> absl::Status {
        ASSIGN_OR_RETURN(end, Turn(db));
        return absl::OkStatus();
      }));
      if (end.how == TurnEnd::kPostponed) {
        RETURN_IF_ERROR(SettleStrayIntent(call_, end.behind));
        --turn;  // Another batch has had its turn, and any number of them may be waiting.
        continue;
      }
      if (end.how == TurnEnd::kIntended) {
        RETURN_IF_ERROR(SettleOwnIntent());
        continue;
      }
      v1::PublishResponse response;
      *response.mutable_batch() = batch_.ToMessage();
      response.set_repeated(end.how == TurnEnd::kWasPublished && !intended_);
      if (response.repeated()) RETURN_IF_ERROR(RequireStillServed(call_, batch_));
      if (end.how == TurnEnd::kPublished) call_.events.published(response.batch());
      if (end.how != TurnEnd::kAudited) return response;
      call_.events.audited(response.batch());
      RETURN_IF_ERROR(RequireUnblocked());
    }
    return Error(v1::ERROR_REASON_BUSY,
                 "other batches keep outdating the audit of {}; repeat the call", batch_.Label());
  }

 private:
  absl::StatusOr<TurnEnd> Turn(Connection& db) {
    absl::StatusOr<v1::StoredContract> stored;
    ASSIGN_OR_RETURN(batch_, LockAttempt(db, request_, &stored));
    if (batch_.state() == v1::BATCH_STATE_PUBLISHED) return TurnEnd{TurnEnd::kWasPublished};
    if (batch_.state() == v1::BATCH_STATE_PUBLISHING) return TurnEnd{TurnEnd::kIntended};
    ASSIGN_OR_RETURN(contract_, std::move(stored));
    RETURN_IF_ERROR(Admit(db));
    if (batch_.served()) {  // The signal pattern has served it, and held its signal back.
      ASSIGN_OR_RETURN(const Locked locked, LockToPublish(call_, db, batch_, {}, contract_));
      if (const auto* other = std::get_if<Postponed>(&locked))
        return TurnEnd{TurnEnd::kPostponed, other->behind};
      return Finish(db);
    }

    ASSIGN_OR_RETURN(const auto workspace, WorkspaceOf(call_, db, contract_, batch_));
    // A reviewer may not call Audit, so an approval renews an outdated audit by itself.
    const absl::Status current = RequireCurrentAudit(contract_, batch_);
    if (approval_ == nullptr) RETURN_IF_ERROR(current);
    if (!current.ok() && batch_.batch.writer_schema().empty())
      RETURN_IF_ERROR(RequireComplete(contract_.contract(), batch_));
    ASSIGN_OR_RETURN(others_, workspace->DatasetsRead(batch_));
    if (!current.ok() || !IsAuditUsable()) return AuditAgain(db, *workspace);

    ASSIGN_OR_RETURN(const auto outcome, Serve(db, *workspace, Visibility::kCommitted));
    if (const auto* stale = std::get_if<Stale>(&outcome)) return CatchUp(db, *workspace, *stale);
    return Conclude(db, *workspace, outcome);
  }

  // Audits again, and keeps the locks from then on, so that no other writer can outdate that too.
  absl::StatusOr<TurnEnd> CatchUp(Connection& db, backends::Workspace& workspace,
                                  const Stale& stale) {
    const bool commit_first = stale.new_audit == Stale::Commit::kRequired ||
                              (stale.new_audit == Stale::Commit::kPreferred && !own_audit_);
    ASSIGN_OR_RETURN(const TurnEnd end, AuditAgain(db, workspace));
    if (end.how != TurnEnd::kAudited || commit_first || !RequireUnblocked().ok()) return end;
    ASSIGN_OR_RETURN(const auto outcome, Serve(db, workspace, Visibility::kThisTransaction));
    return Conclude(db, workspace, outcome);
  }

  absl::StatusOr<backends::PublishOutcome> Serve(Connection& db, backends::Workspace& workspace,
                                                 Visibility audit) {
    Serving serving{call_, db, contract_, workspace, batch_, others_};
    if (own_audit_ && own_audit_->number == batch_.audit->audit().number())
      serving.audited_under = own_audit_->under;
    serving.approved_diff = approved_diff_;
    return serving.Serve(*batch_.audit,
                         request_.rebase() ? Replace::kEvenNewer : Replace::kOnlyOlder,
                         {audit, waiver_, AllowedRemovals()});
  }

  // A refusal has been recorded as an audit.
  absl::StatusOr<TurnEnd> Conclude(Connection& db, backends::Workspace& workspace,
                                   const backends::PublishOutcome& outcome) {
    if (std::holds_alternative<backends::Served>(outcome)) return Finish(db);
    if (const auto* other = std::get_if<Postponed>(&outcome))
      return TurnEnd{TurnEnd::kPostponed, other->behind};
    const auto* intended = std::get_if<backends::Intended>(&outcome);
    if (intended == nullptr) return TurnEnd{TurnEnd::kAudited};
    const Serving serving{call_, db, contract_, workspace, batch_, others_};
    records::Intent intent = serving.IntentOf(*intended);
    NoteDecision(*intent.mutable_publication());
    RETURN_IF_ERROR(records::RecordIntent(db, batch_, others_, intent));
    intended_ = true;
    return TurnEnd{TurnEnd::kIntended};
  }

  // Unless this fails, the next turn finds how it ended.
  absl::Status SettleOwnIntent() {
    ASSIGN_OR_RETURN(const auto settlement, SettleIntent(call_, batch_.id));
    return WhyAbandoned(settlement);
  }

  void NoteDecision(records::Publication& publication) const {
    publication.mutable_publication()->set_override_reason(request_.override_reason());
    publication.mutable_publication()->set_reset_baseline(request_.reset_baseline());
    publication.mutable_publication()->set_approved(approved_diff_.has_value());
    if (approval_ != nullptr)
      publication.mutable_publication()->set_approval_comment(approval_->comment());
  }

  absl::StatusOr<TurnEnd> Finish(Connection& db) {
    NoteDecision(*batch_.publication);
    RETURN_IF_ERROR(Accept(call_, db, contract_.contract(), batch_));
    return TurnEnd{TurnEnd::kPublished};
  }

  absl::StatusOr<TurnEnd> AuditAgain(Connection& db, backends::Workspace& workspace) {
    ASSIGN_OR_RETURN(const Locked locked, LockDatasetsOf(call_, db, batch_, others_));
    if (const auto* other = std::get_if<Postponed>(&locked))
      return TurnEnd{TurnEnd::kPostponed, other->behind};
    const auto& state = std::get<records::DatasetState>(locked);
    if (state.version != contract_.version()) {
      return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
                   "the contract has changed since {} was audited; audit it again", batch_.Label());
    }
    contract_.set_generation(state.generation);
    ASSIGN_OR_RETURN(records::Audit audit, workspace.Audit(batch_, {.waiver = waiver_}));
    RETURN_IF_ERROR(NoteApproval(call_, db, contract_, batch_, audit));
    if (approved_diff_ && !checks::NeedsApproval(audit.audit())) {
      ASSIGN_OR_RETURN(const std::string diff, DigestOfDiff(call_, db, contract_, batch_, audit));
      audit.mutable_audit()->set_diff_digest(diff);
    }
    if (override_) *audit.mutable_made_for() = *override_;
    RETURN_IF_ERROR(MaskForRecord(call_, db, request_.dataset(), audit));
    RETURN_IF_ERROR(records::RecordAudit(
        db, batch_, std::move(audit), checks::KeepUnpublished(contract_.contract()), call_.actor));
    own_audit_ = {batch_.audit->audit().number(), state};
    return TurnEnd{TurnEnd::kAudited};
  }

  // The audit that the caller has seen. An override or an approval that led to a new audit, and is
  // repeated because its answer was lost, is still about the one before.
  absl::StatusOr<records::Audit> SeenAudit(Connection& db) const {
    const uint32_t latest = batch_.audit->audit().number();
    const uint32_t named = request_.audit_number();
    if (Decides() && named != latest) {
      ASSIGN_OR_RETURN(const std::vector<records::Audit> audits,
                       records::ReadAudits(db, batch_.id));
      // If it names no audit, that holds also once someone else has audited again.
      for (size_t i = audits.size(); i-- > (named == 0 ? 0 : latest - 1);) {
        const records::Override& earlier = audits[i].made_for();
        if (earlier.reason_digest() == Digest::Of(request_.override_reason()) &&
            (named == 0 || named == earlier.audit_number())) {
          return audits.at(earlier.audit_number() - 1);
        }
      }
    }
    if (named == 0 || named == latest) return *batch_.audit;
    return Error(v1::ERROR_REASON_AUDIT_OUTDATED, "the latest audit of {} is number {}, not {}",
                 batch_.Label(), latest, named);
  }

  // Whether the caller decides that the batch is published in spite of its audit.
  bool Decides() const { return approval_ != nullptr || !request_.override_reason().empty(); }

  absl::Status RequireFittingState() const {
    const v1::BatchState state = batch_.state();
    if (approval_ != nullptr) {
      const bool renewed = admitted_ && state == v1::BATCH_STATE_PASSED;
      return state == v1::BATCH_STATE_WAITING || renewed ? absl::OkStatus()
                                                         : WrongState(batch_, "approve");
    }
    const bool fits = state == v1::BATCH_STATE_PASSED || state == v1::BATCH_STATE_WAITING ||
                      (Decides() && state == v1::BATCH_STATE_REJECTED);
    return fits ? absl::OkStatus() : WrongState(batch_, "publish");
  }

  // Only a passed batch goes on, a waiting one with an approval, or a rejected one with an
  // override. Each of the two covers the failures of the audit that its author has seen. If that
  // audit needs approval, an override is one too.
  absl::Status Admit(Connection& db) {
    const bool overrides = !request_.override_reason().empty();
    RETURN_IF_ERROR(RequireFittingState());
    if (!admitted_) {
      ASSIGN_OR_RETURN(const records::Audit seen, SeenAudit(db));
      if (Decides()) RETURN_IF_ERROR(Waive(seen.audit()));
      if (Decides() && checks::NeedsApproval(seen.audit())) {
        ASSIGN_OR_RETURN(approved_diff_, AdmitApproval(call_, db, batch_, seen.audit(), request_));
      }
      if (seen.complete() && (overrides || request_.as_audited())) seen_ = seen.audit();
      if (Decides()) {
        override_.emplace().set_audit_number(seen.audit().number());
        override_->set_reason_digest(Digest::Of(request_.override_reason()));
      }
      admitted_ = true;
      RETURN_IF_ERROR(RequireRowsKept(batch_));
    }
    // A table's refusal is recorded as a copy of this audit.
    if (override_) *batch_.audit->mutable_made_for() = *override_;
    return RequireUnblocked();
  }

  // The audit may be older than a column's mark.
  std::string MessageFor(const v1::CheckResult& result) const {
    return batch_.audit->audit().masked() ? result.message() : OrMask(result.message());
  }

  absl::Status Waive(const v1::Audit& audit) {
    for (const v1::CheckResult& result : audit.results()) {
      if (!checks::HoldsBack(result)) continue;
      if (!checks::CanBeWaived(result)) {
        return Error(v1::ERROR_REASON_WRONG_STATE,
                     "an override waives checks, but {} was rejected by the rule {} ({}); {}send "
                     "corrected data with retry",
                     batch_.Label(), result.name(), MessageFor(result),
                     result.kind() == checks::rule::kConstraints
                         ? "mend the table and audit again, or "
                         : "");
      }
      waiver_.Add(result);
    }
    return absl::OkStatus();
  }

  absl::Status RequireUnblocked() const {
    const v1::CheckResult* blocker = checks::FirstBlocker(batch_.audit->audit(), waiver_);
    if (blocker == nullptr) {
      RETURN_IF_ERROR(RequireApproved());
      return RequireSeenCounts();
    }
    return Error(v1::ERROR_REASON_BATCH_REJECTED,
                 "{} was rejected as it was being published: {}.{}: {}{}", batch_.Label(),
                 blocker->table(), blocker->name(), MessageFor(*blocker),
                 !request_.override_reason().empty() && checks::CanBeWaived(*blocker)
                     ? "; " + AdviceForOverride()
                     : "");
  }

  // The diff is compared once more under the lock, where it counts.
  absl::Status RequireApproved() const {
    const v1::Audit& audit = batch_.audit->audit();
    if (!checks::NeedsApproval(audit) && !approved_diff_) return absl::OkStatus();
    if (!Decides()) {
      return Error(v1::ERROR_REASON_APPROVAL_REQUIRED,
                   "{} waits for approval by a reviewer or an admin who did not stage it",
                   batch_.Label());
    }
    const bool same_diff =
        approved_diff_ && (!own_audit_ || audit.diff_digest() == *approved_diff_);
    if (same_diff && std::ranges::all_of(audit.results(), [&](const v1::CheckResult& result) {
          return !checks::AsksForReview(result) || waiver_.Covers(result);
        })) {
      return absl::OkStatus();
    }
    if (same_diff) return NotAsReviewed(batch_, "a check fails in a way that was not reviewed");
    return NotAsReviewed(batch_, approved_diff_ ? kOtherDiff : "it has come to need approval");
  }

  std::string AdviceForOverride() const {
    return fmt::format("read its new report, and name audit {} to publish it all the same",
                       batch_.audit->audit().number());
  }

  // A rebase means to remove rows that came after the audit.
  Removals AllowedRemovals() const {
    if (seen_ && request_.as_audited()) return Removals::kAsMany;
    return seen_ && !request_.rebase() ? Removals::kNoMore : Removals::kAny;
  }

  absl::Status RequireSeenCounts() const {
    if (!seen_ || CountsAgree(*seen_, batch_.audit->audit(), AllowedRemovals()))
      return absl::OkStatus();
    return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
                 "{} had to be audited again, and would now publish or remove other rows than in "
                 "audit {}; {}",
                 batch_.Label(), seen_->number(), AdviceForOverride());
  }

  // An override of input checks leaves the later stages still to be audited.
  bool IsAuditUsable() const {
    return batch_.audit->complete() && batch_.audit->revision() >= records::kAuditRevision;
  }

  struct OwnAudit {
    uint32_t number;
    records::DatasetState under;
  };

  const Call& call_;
  const v1::PublishRequest& request_;
  const v1::ApproveRequest* const approval_;
  bool admitted_ = false;
  bool intended_ = false;  // This call has recorded the batch's intent.
  checks::Waiver waiver_;
  std::optional<records::Override> override_;  // An approval is recorded as one with no reason.
  std::optional<std::string> approved_diff_;   // its digest
  std::optional<v1::Audit> seen_;              // if the publication must keep to its counts
  std::optional<OwnAudit> own_audit_;          // the latest that this call made

  // Of the current turn.
  BatchRecord batch_;
  v1::StoredContract contract_;
  records::OtherDatasets others_;  // those that the contract reads
};

}  // namespace

absl::StatusOr<v1::PublishResponse> Publish(const Call& call, const v1::PublishRequest& request) {
  RETURN_IF_ERROR(RequireValid(request));
  return PublishCall(call, request).Run();
}

absl::StatusOr<v1::ApproveResponse> Approve(const Call& call, const v1::ApproveRequest& request) {
  v1::PublishRequest publish;
  publish.set_dataset(request.dataset());
  publish.set_batch_id(request.batch_id());
  publish.set_attempt(request.attempt());
  publish.set_audit_number(request.audit_number());
  publish.set_diff_digest(request.diff_digest());
  publish.set_rebase(request.rebase());
  RETURN_IF_ERROR(RequireValid(publish));
  RETURN_IF_ERROR(RequireReason("comment", request.comment()));
  ASSIGN_OR_RETURN(v1::PublishResponse published, PublishCall(call, publish, &request).Run());
  v1::ApproveResponse response;
  response.mutable_batch()->Swap(published.mutable_batch());
  response.set_repeated(published.repeated());
  return response;
}

}  // namespace wapgate::gate
