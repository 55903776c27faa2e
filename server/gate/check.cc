// CheckContract: an audit of a batch that is not on record, in a transaction that is undone.

#include "checks/approval.h"
#include "server/access/masking.h"
#include "server/gate/drop_and_rename.h"
#include "server/gate/intake.h"
#include "server/gate/sensitive.h"
#include "server/gate/sent_contract.h"
#include "server/gate/trial_history.h"
#include "server/gate/walls.h"

namespace wapgate::gate {
namespace {

class TrialCall {
 public:
  TrialCall(const Call& call, const v1::Trial& trial, const v1::Contract& contract, Upload* upload)
      : call_(call), trial_(trial), upload_(upload) {
    *stored_.mutable_contract() = contract;
  }

  absl::StatusOr<v1::CheckContractResponse> Run(Connection& db) {
    ASSIGN_OR_RETURN(const auto wall, WallOfCaller(call_, db, contract().lake()));
    if (wall) RETURN_IF_ERROR(ProveSent(call_, db, {contract(), *wall}));
    ASSIGN_OR_RETURN(const checks::Secrecy secrecy, DecideMaskingForTrial(call_, db, contract()));
    ASSIGN_OR_RETURN(batch_, records::TrialBatch(db));
    // Until it is applied, the history is under the earlier name.
    ASSIGN_OR_RETURN(const std::string old_name, PendingRename(db, contract()));
    batch_.batch.set_dataset(old_name.empty() ? contract().dataset() : old_name);
    backends::TrialOrder order;
    if (trial_.has_batch_id()) RETURN_IF_ERROR(TakeOriginal(db, order));
    if (upload_ != nullptr) order.stage = std::bind_front(&TrialCall::Stage, this);
    if (trial_.has_as_of()) *batch_.batch.mutable_as_of() = trial_.as_of();
    std::optional<TrialHistory> replay;
    if (trial_.has_replay()) {
      ASSIGN_OR_RETURN(replay, TrialHistory::Begin(db, trial_.replay(), batch_));
      order.hides_served = true;
    }
    ASSIGN_OR_RETURN(const auto* trials,
                     backends::Require<const backends::Trials>(call_.registry.For(contract())));
    ASSIGN_OR_RETURN(batch_.audit, trials->Try(call_.In(db), stored_, order, batch_));
    v1::CheckContractResponse response;
    if (replay) {
      replay->JudgeRules(contract(), batch_);
      response.set_memory(replay->MemoryOf(batch_));
    }
    *response.mutable_batch() = Report();
    access::Mask(secrecy, *response.mutable_batch());
    return response;
  }

 private:
  const v1::Contract& contract() const { return stored_.contract(); }

  absl::Status TakeOriginal(Connection& db, backends::TrialOrder& order) {
    const std::string& dataset = batch_.batch.dataset();
    ASSIGN_OR_RETURN(current_, records::ReadContract(db, dataset));
    ASSIGN_OR_RETURN(original_,
                     records::ReadBatch(db, dataset, trial_.batch_id(), records::Parts::kWith));
    if (original_.served() || original_.state() == v1::BATCH_STATE_PUBLISHING) {
      return Error(v1::ERROR_REASON_WRONG_STATE,
                   "the rows of {} are served by now; check the served rows, or its files",
                   original_.Label());
    }
    RETURN_IF_ERROR(RequireRowsKept(original_));
    if (!records::InSameStore(current_.contract(), contract()))
      return checks::Invalid("lake", "{} was staged elsewhere", original_.Label());
    RETURN_IF_ERROR(WorkspaceOf(call_, db, current_, original_, /*only_staging=*/true).status());
    if (original_.batch.writer_schema().empty() && call_.TakesRows(contract()) &&
        !HasRefusedPart(original_))
      RETURN_IF_ERROR(RequireComplete(contract(), original_));
    batch_.batch.set_batch_id(original_.batch.batch_id());
    *batch_.batch.mutable_as_of() = original_.batch.as_of();
    order.original = &original_;
    order.staged_under = &current_.contract();
    order.take = [this](backends::Workspace& workspace, const std::string& table,
                        const std::string& source,
                        const backends::Feed& feed) -> absl::StatusOr<bool> {
      v1::PartHeader header;
      header.set_table(table);
      header.set_part("1");
      header.set_source(source);
      header.set_format(v1::DATA_FORMAT_ROWS);
      RETURN_IF_ERROR(Receive(workspace, header, feed));
      return !HasRefusedPart(batch_);
    };
    return absl::OkStatus();
  }

  absl::Status Receive(backends::Workspace& workspace, const v1::PartHeader& header,
                       const backends::Feed& feed) {
    ASSIGN_OR_RETURN(records::Part part, NamePart(call_, header, contract()));
    RETURN_IF_ERROR(RequireRoomForPart(batch_, std::ssize(batch_.parts)));
    RETURN_IF_ERROR(ReceivePart(workspace, batch_, header.format(), feed, part));
    batch_.parts.push_back(std::move(part));
    return absl::OkStatus();
  }

  absl::Status Stage(backends::Workspace& workspace) {
    for (bool more = true; more;) {
      RETURN_IF_ERROR(
          Receive(workspace, upload_->header(), std::bind_front(&Upload::Read, upload_)));
      if (HasRefusedPart(batch_)) return absl::OkStatus();
      ASSIGN_OR_RETURN(more, upload_->NextPart());
    }
    return RequireComplete(contract(), batch_);
  }

  v1::Batch Report() const {
    v1::Batch batch = batch_.ToMessage();
    batch.set_dataset(contract().dataset());
    batch.set_state(batch.audit().passed() ? v1::BATCH_STATE_PASSED : v1::BATCH_STATE_REJECTED);
    for (const v1::Part& part : batch.parts()) batch.set_rows(batch.rows() + part.rows());
    v1::Audit& audit = *batch.mutable_audit();
    *audit.mutable_audited_at() = batch.created_at();
    audit.set_audited_by(call_.actor);
    audit.set_approval_cause(checks::ApprovalCauseOf(contract(), audit));
    for (v1::AuditedTable& table : *audit.mutable_tables()) table.clear_relation();
    return batch;
  }

  const Call& call_;
  const v1::Trial& trial_;
  Upload* const upload_;  // null unless the rows come in the stream
  v1::StoredContract stored_;
  BatchRecord batch_;
  v1::StoredContract current_;
  BatchRecord original_;
};

}  // namespace

absl::StatusOr<v1::CheckContractResponse> CheckContract(const Call& call, const v1::Trial& trial,
                                                        const Messages& messages) {
  ASSIGN_OR_RETURN(const SentContract sent, SentContract::From(trial));
  RETURN_IF_ERROR(RequireTime(trial.as_of()));
  if (trial.has_batch_id()) RETURN_IF_ERROR(RequireName("batch_id", trial.batch_id()));
  const bool has_parts = !trial.has_batch_id() && !trial.served();
  if (trial.has_replay() && !has_parts)
    return Error(v1::ERROR_REASON_INVALID_REQUEST,
                 "a replay is of parts, not of a batch or of the served rows");
  if (has_parts && !call.TakesRows(sent.contract)) {
    return Error(
        v1::ERROR_REASON_WRONG_PATTERN,
        "'{}' is in a lake, and no rows pass through the gate; check a batch, or the served rows",
        sent.contract.dataset());
  }
  const Messages named = [&](v1::LoadRequest& message) {
    if (!messages(message)) return false;
    if (message.has_header()) {
      message.mutable_header()->set_dataset(sent.contract.dataset());
      message.mutable_header()->set_batch_id("trial");
    }
    return true;
  };
  std::optional<Upload> upload;
  if (has_parts) {
    ASSIGN_OR_RETURN(Upload opened, Upload::Open(named, Upload::Parts::kMany));
    upload.emplace(std::move(opened));
  } else if (v1::LoadRequest first;
             messages(first) && (first.has_header() || first.has_data() || first.has_rows())) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST,
                 "a trial of a batch, or of the served rows, carries no parts");
  }
  v1::CheckContractResponse response;
  RETURN_IF_ERROR(sent.Locate(call.TransactUpload(sent.contract.dataset(), [&](Connection& db) {
    return records::Rehearse(db, [&]() -> absl::Status {
      ASSIGN_OR_RETURN(response,
                       TrialCall(call, trial, sent.contract, upload ? &*upload : nullptr).Run(db));
      return absl::OkStatus();
    });
  })));
  return response;
}

}  // namespace wapgate::gate
