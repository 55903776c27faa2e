#include "checks/contract/settings.h"
#include "common/duration.h"
#include "server/backends/postgres/served/changes.h"
#include "server/gate/auditor.h"
#include "server/gate/publisher.h"
#include "server/records/contracts.h"

namespace wapgate::gate {
namespace {

// Each extra turn follows a new audit, which another writer can outdate again.
constexpr int kMaxTurns = 8;
constexpr size_t kMaxReasonBytes = 2000;

absl::Status RequireValid(const v1::PublishRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  const std::string& reason = request.override_reason();
  if (reason.size() > kMaxReasonBytes || reason.find('\0') != std::string::npos ||
      (!reason.empty() && reason.find_first_not_of(" \t\r\n") == std::string::npos)) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "override_reason must be text of up to {} bytes",
                 kMaxReasonBytes);
  }
  if (request.reset_baseline() && reason.empty()) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "reset_baseline needs an override_reason");
  }
  return absl::OkStatus();
}

class PublishCall {
 public:
  PublishCall(const Call& call, const v1::PublishRequest& request)
      : call_(call), request_(request) {}

  absl::StatusOr<v1::PublishResponse> Run() {
    for (int turn = 0; turn < kMaxTurns; ++turn) {
      RETURN_IF_ERROR(call_.Transact([&](Connection& db) { return Turn(db); }));
      v1::PublishResponse response;
      *response.mutable_batch() = batch_.ToMessage();
      if (outcome_ == Outcome::kAudited) {
        call_.events.audited(response.batch());
        RETURN_IF_ERROR(RequireUnblocked());
        continue;
      }
      response.set_repeated(outcome_ == Outcome::kRepeated);
      if (!response.repeated()) call_.events.published(response.batch());
      return response;
    }
    return Error(v1::ERROR_REASON_BUSY,
                 "other batches keep outdating the audit of {}; repeat the call", batch_.Label());
  }

 private:
  enum class Outcome { kRepeated, kPublished, kAudited };

  absl::Status Turn(Connection& db) {
    ASSIGN_OR_RETURN(batch_, LockBatch(db, request_.dataset(), request_.batch_id()));
    outcome_ = Outcome::kRepeated;
    if (batch_.state() == v1::BATCH_STATE_PUBLISHED) return absl::OkStatus();
    ASSIGN_OR_RETURN(contract_, records::ReadContract(db, request_.dataset()));
    RETURN_IF_ERROR(Admit());
    outcome_ = Outcome::kPublished;
    if (batch_.served()) {
      RETURN_IF_ERROR(LockDataset(db));
      return Finish(db, *batch_.publication);
    }
    ASSIGN_OR_RETURN(layout_, LayoutOf(db, contract_.contract(), batch_));
    RETURN_IF_ERROR(RequireCurrentAudit());
    ASSIGN_OR_RETURN(survey_, SurveyContract(db, contract_.contract(), layout_, batch_));
    // An override of input checks leaves the later stages still to be audited.
    if (!batch_.audit->complete() || batch_.audit->revision() < records::kAuditRevision) {
      return AuditAgain(db);
    }
    const absl::Status status = Attempt(db, /*fresh=*/false);
    if (!absl::IsOutOfRange(status)) return status;

    // The locks are held from the new audit on, so no other writer can outdate that too. But rows
    // that an audit wrote must be committed before a swap, which `auto` tries for once.
    const bool first = !audited_in_;
    RETURN_IF_ERROR(AuditAgain(db));
    if (!RequireUnblocked().ok() || contract_.contract().strategy() == v1::STRATEGY_SWAP ||
        (first && Publisher(call_, db, contract_.contract(), layout_, batch_, *batch_.audit)
                      .WhyNotSwap()
                      .empty())) {
      return absl::OkStatus();
    }
    outcome_ = Outcome::kPublished;
    return Attempt(db, /*fresh=*/true);
  }

  // OutOfRange if the served rows have overtaken the audit. A `fresh` one is this transaction's.
  absl::Status Attempt(Connection& db, bool fresh) {
    Publisher publisher(call_, db, contract_.contract(), layout_, batch_, *batch_.audit);
    RETURN_IF_ERROR(publisher.RequireFastForward(contract_.generation(), request_.rebase()));
    std::string why_not_swap = publisher.WhyNotSwap();
    if (why_not_swap.empty() && fresh) why_not_swap = "it had to be audited again under the lock";
    absl::Status status =
        records::WithSavepoint(db, [&] { return Write(db, publisher, why_not_swap, fresh); });
    if (ReasonOf(status) == v1::ERROR_REASON_SWAP_REFUSED) {
      const std::string why = "no swap, since " + MessageOf(status);
      if (contract_.contract().strategy() == v1::STRATEGY_SWAP) {
        return Error(v1::ERROR_REASON_SWAP_REFUSED,
                     "{}; repeat the call once that has changed, or set strategy: auto", why);
      }
      status = records::WithSavepoint(db, [&] { return Write(db, publisher, why, fresh); });
    }
    if (postgres::RefusingTable(status).empty()) return status;
    outcome_ = Outcome::kAudited;
    return RecordRefusal(call_, db, contract_, layout_, batch_, *batch_.audit, status);
  }

  // The state table, and what the override waives: the checks that blocked when the call began.
  absl::Status Admit() {
    const bool overrides = !request_.override_reason().empty();
    if (batch_.state() != v1::BATCH_STATE_PASSED &&
        !(overrides && batch_.state() == v1::BATCH_STATE_REJECTED)) {
      return WrongState(batch_, "publish");
    }
    const v1::Audit& audit = batch_.audit->audit();
    if (admitted_) return RequireUnblocked();
    if (request_.audit_number() != 0 && request_.audit_number() != audit.number()) {
      return Error(v1::ERROR_REASON_AUDIT_OUTDATED, "the latest audit of {} is number {}, not {}",
                   batch_.Label(), audit.number(), request_.audit_number());
    }
    for (const v1::CheckResult& result : audit.results()) {
      if (!checks::Blocks(result)) continue;
      if (!checks::CanBeWaived(result)) {
        return Error(v1::ERROR_REASON_WRONG_STATE,
                     "an override waives checks, but {} was rejected by the rule {} ({}); {}send "
                     "corrected data with retry",
                     batch_.Label(), result.name(), result.message(),
                     result.kind() == checks::rule::kConstraints
                         ? "mend the table and audit again, or "
                         : "");
      }
      waiver_.emplace(result.table(), result.name());
    }
    admitted_ = true;
    return RequireRowsKept(batch_);
  }

  absl::Status RequireUnblocked() const {
    const v1::CheckResult* blocker = FirstBlocker(batch_.audit->audit(), waiver_);
    if (blocker == nullptr) return absl::OkStatus();
    return Error(v1::ERROR_REASON_BATCH_REJECTED,
                 "{} was rejected as it was being published: {}.{}: {}", batch_.Label(),
                 blocker->table(), blocker->name(), blocker->message());
  }

  absl::Status RequireCurrentAudit() const {
    const v1::Audit& audit = batch_.audit->audit();
    if (audit.contract_version() != contract_.version()) {
      return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
                   "the contract has changed since {} was audited; audit it again", batch_.Label());
    }
    const absl::Duration ttl = checks::AuditTtl(contract_.contract());
    if (batch_.now - records::ToTime(audit.audited_at()) <= ttl) return absl::OkStatus();
    return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
                 "the audit of {} is older than the audit_ttl of {}; audit it again",
                 batch_.Label(), wapgate::FormatDuration(ttl));
  }

  absl::Status LockDataset(Connection& db) {
    ASSIGN_OR_RETURN(locked_,
                     records::LockDatasets(db, request_.dataset(), survey_.total.datasets));
    contract_.set_generation(locked_.generation);
    contract_.set_version(locked_.version);
    return RequireCurrentAudit();
  }

  // Swaps if there is no reason not to.
  absl::Status Write(Connection& db, Publisher& publisher, const std::string& why_not_swap,
                     bool fresh) {
    if (why_not_swap.empty()) RETURN_IF_ERROR(publisher.PrepareSwap());
    RETURN_IF_ERROR(LockDataset(db));
    RETURN_IF_ERROR(publisher.RequireFastForward(contract_.generation(), request_.rebase()));
    if (!fresh) {
      ASSIGN_OR_RETURN(const bool holds, StillHolds(db));
      if (!holds) return absl::OutOfRangeError("the audit no longer holds");
    }
    ASSIGN_OR_RETURN(const records::Publication publication,
                     why_not_swap.empty() ? publisher.Swap() : publisher.Copy(why_not_swap));
    return Finish(db, publication);
  }

  absl::StatusOr<bool> StillHolds(Connection& db) {
    Auditor auditor(call_, db, contract_, layout_, batch_, waiver_);
    // A transform that reads both tables and the clock never gives the same rows twice. It has run
    // within this call, and none of the datasets that it reads has changed since.
    if (audited_in_ != locked_ || audit_number_ != batch_.audit->audit().number()) {
      ASSIGN_OR_RETURN(const bool same, auditor.RowsStillHold(survey_));
      if (!same) return false;
    }
    ASSIGN_OR_RETURN(const bool holds, auditor.VerdictsStillHold(survey_));
    if (holds) auditor.UpdateVolumes(*batch_.audit);
    return holds;
  }

  absl::Status AuditAgain(Connection& db) {
    outcome_ = Outcome::kAudited;
    RETURN_IF_ERROR(LockDataset(db));
    audited_in_ = locked_;
    audit_number_ = batch_.audit->audit().number() + 1;
    ASSIGN_OR_RETURN(
        records::Audit audit,
        Auditor(call_, db, contract_, layout_, batch_, waiver_).Run(/*committed=*/false));
    return records::RecordAudit(db, batch_, std::move(audit),
                                checks::KeepUnpublished(contract_.contract()), call_.actor);
  }

  absl::Status Finish(Connection& db, records::Publication publication) {
    publication.mutable_publication()->set_override_reason(request_.override_reason());
    publication.mutable_publication()->set_reset_baseline(request_.reset_baseline());
    return Accept(call_, db, contract_.contract(), batch_, std::move(publication));
  }

  const Call& call_;
  const v1::PublishRequest& request_;
  bool admitted_ = false;
  Waiver waiver_;
  // Of the latest audit that this call made.
  std::optional<records::DatasetState> audited_in_;
  uint32_t audit_number_ = 0;

  // Of the current turn.
  BatchRecord batch_;
  v1::StoredContract contract_;
  postgres::Layout layout_;
  Survey survey_;
  records::DatasetState locked_;
  Outcome outcome_ = Outcome::kRepeated;
};

}  // namespace

absl::StatusOr<v1::PublishResponse> Publish(const Call& call, const v1::PublishRequest& request) {
  RETURN_IF_ERROR(RequireValid(request));
  return PublishCall(call, request).Run();
}

}  // namespace wapgate::gate
