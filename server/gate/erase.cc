// Erase: takes the rows with one value out of all that the gate keeps of a dataset.

#include "checks/contract/settings.h"
#include "server/backends/erasures.h"
#include "server/gate/approval.h"
#include "server/gate/drop_and_rename.h"
#include "server/gate/walls.h"
#include "server/records/drop_and_rename.h"
#include "server/records/erasure.h"
#include "server/records/events.h"
#include "server/records/sweeps.h"

namespace wapgate::gate {
namespace {

constexpr size_t kMaxErasedValueBytes = 10'000;

// One transaction, which keeps all other calls on the dataset waiting.
class EraseCall {
 public:
  EraseCall(const Call& call, Connection& db, const v1::EraseRequest& request)
      : call_(call), db_(db), request_(request) {}

  absl::StatusOr<v1::EraseResponse> Run() {
    const std::string& dataset = request_.dataset();
    RETURN_IF_ERROR(records::ReadPastContract(db_, dataset).status());
    RETURN_IF_ERROR(records::LockBatches(db_, dataset, records::Uploads::kAwait));
    RETURN_IF_ERROR(records::LockDataset(db_, dataset).status());
    RETURN_IF_ERROR(RequireSettled(db_, dataset));
    ASSIGN_OR_RETURN(contract_, records::ReadPastContract(db_, dataset));
    if (!contract_.dropped()) RETURN_IF_ERROR(ProveStored(call_, db_, contract_, nullptr));
    ASSIGN_OR_RETURN(const auto batches, records::ListBatchesWithRows(db_, dataset));
    for (const backends::Backend* backend : call_.registry.all()) {
      std::vector<BatchRecord> own = batches;
      std::erase_if(own,
                    [&](const auto& batch) { return batch.backend != backend->traits().name; });
      if (!own.empty() || backend->Hosts(contract_.contract()))
        RETURN_IF_ERROR(EraseIn(*backend, own));
    }
    // Last, since a new audit may have sampled the served rows.
    ASSIGN_OR_RETURN(const int64_t reports, records::ForgetValuesOfDataset(db_, dataset));
    response_.set_reports(reports);
    response_.add_out_of_reach(
        "The database's backups and write-ahead log, other datasets, and the webhooks, reports and "
        "files that have left the gate.");
    RETURN_IF_ERROR(records::RecordEvent(db_, records::kNoBatch, Event()));
    return response_;
  }

 private:
  absl::Status EraseIn(const backends::Backend& backend, std::vector<BatchRecord>& batches) {
    const auto* erasures = backends::Find<const backends::Erasures>(backend);
    if (erasures == nullptr) return absl::OkStatus();
    ASSIGN_OR_RETURN(backends::Erased erased,
                     erasures->Erase(call_.In(db_), contract_, request_, batches, response_));
    std::vector<BatchRecord> audited;
    for (const BatchRecord& batch : batches) {
      if (!erased.changed.contains(batch.id) || !batch.audit || HasRefusedPart(batch)) continue;
      ASSIGN_OR_RETURN(audited.emplace_back(), AuditAgain(batch.id));
    }
    if (!audited.empty()) {  // A transform may have made the rows again, out of others.
      v1::EraseResponse unused;
      ASSIGN_OR_RETURN(backends::Erased again,
                       erasures->Erase(call_.In(db_), contract_, request_, audited, unused));
      erased.unclear.merge(again.unclear);
      erased.unclear.merge(again.changed);
    }
    for (const BatchRecord& batch : audited) {
      if (!erased.unclear.contains(batch.id)) response_.add_audited_batches(batch.batch.batch_id());
    }
    for (BatchRecord& batch : batches) {
      if (erased.unclear.contains(batch.id)) RETURN_IF_ERROR(GiveUp(batch));
      // What the next sweep would drop.
      if (!batch.rows_kept && backend.traits().takes_rows)
        RETURN_IF_ERROR(backend.Drop(call_.In(db_), batch, backends::Visibility::kCommitted));
    }
    return absl::OkStatus();
  }

  // So that no verdict stands which was of other rows.
  absl::StatusOr<BatchRecord> AuditAgain(int64_t id) {
    ASSIGN_OR_RETURN(BatchRecord batch, records::ReadBatch(db_, id, records::Parts::kWith));
    ASSIGN_OR_RETURN(const auto workspace, WorkspaceOf(call_, db_, contract_, batch));
    ASSIGN_OR_RETURN(records::Audit audit, workspace->Audit(batch, {}));
    *audit.mutable_audit()->mutable_other_relations() = batch.audit->audit().other_relations();
    RETURN_IF_ERROR(NoteApproval(call_, db_, contract_, batch, audit));
    RETURN_IF_ERROR(records::RecordAudit(
        db_, batch, std::move(audit), checks::KeepUnpublished(contract_.contract()), call_.actor));
    return batch;
  }

  absl::Status GiveUp(BatchRecord& batch) {
    if (!batch.served()) {
      RETURN_IF_ERROR(
          records::MarkDiscarded(db_, batch, records::DiscardCause::kCall, call_.actor));
      RETURN_IF_ERROR(records::ForgetQuarantine(db_, batch.id));
      response_.add_discarded_batches(batch.batch.batch_id());
    } else if (batch.state() == v1::BATCH_STATE_PUBLISHED) {
      RETURN_IF_ERROR(records::GiveUpUndo(db_, batch.id));
      response_.add_final_batches(batch.batch.batch_id());
    } else {
      return WrongState(batch, "tell which rows to erase");
    }
    return records::Refresh(db_, batch);
  }

  v1::Event Event() const {
    v1::Event event;
    event.set_dataset(request_.dataset());
    event.set_kind(v1::EVENT_KIND_ERASED);
    event.set_actor(call_.actor);
    event.set_contract_version(contract_.version());
    event.set_erased_by_column(request_.column());
    event.set_summary(fmt::format(
        "by column {}: {} staged, {} quarantined and {} undo rows{}{}", request_.column(),
        response_.staged_rows(), response_.quarantined_rows() + response_.unreadable_rows(),
        response_.undo_rows(), response_.final_batches().empty() ? "" : "; all undo data of ",
        checks::Join(checks::ToNames(response_.final_batches()), ", ")));
    return event;
  }

  const Call& call_;
  Connection& db_;
  const v1::EraseRequest& request_;
  v1::StoredContract contract_;
  v1::EraseResponse response_;
};

}  // namespace

absl::StatusOr<v1::EraseResponse> Erase(const Call& call, const v1::EraseRequest& request) {
  RETURN_IF_ERROR(RequireName("dataset", request.dataset()));
  RETURN_IF_ERROR(RequireName("column", request.column()));
  // Empty text is what an unset shell variable yields, and names nobody.
  if (request.value().empty() || request.value().size() > kMaxErasedValueBytes ||
      request.value().find('\0') != std::string::npos) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "value must be text of 1 to {} bytes",
                 kMaxErasedValueBytes);
  }
  v1::EraseResponse response;
  RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(response, EraseCall(call, db, request).Run());
    return absl::OkStatus();
  }));
  call.events.sweep_due();
  return response;
}

}  // namespace wapgate::gate
