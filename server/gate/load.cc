// The TAP and signal patterns: the same three steps as WAP, in one transaction.

#include "checks/contract/settings.h"
#include "server/backends/direct_appends.h"
#include "server/gate/branches.h"
#include "server/gate/intake.h"
#include "server/gate/logged_error.h"
#include "server/gate/sensitive.h"
#include "server/gate/serving.h"
#include "server/records/drop_and_rename.h"
#include "server/records/sweeps.h"

namespace wapgate::gate {
namespace {

// A direct append pays from this size on. It holds locks during the upload, so that must be fast.
constexpr size_t kDirectBytes = 4 << 20;
constexpr absl::Duration kDirectWithin = absl::Milliseconds(250);

const records::Part* FindPart(const BatchRecord& batch, const v1::Part& wanted) {
  for (const records::Part& held : batch.parts) {
    if (held.part().table() == wanted.table() && held.part().name() == wanted.name()) return &held;
  }
  return nullptr;
}

class LoadCall {
 public:
  LoadCall(const Call& call, Upload& upload) : call_(call), upload_(upload) {}

  absl::StatusOr<v1::LoadResponse> Run() {
    const absl::Status loaded =
        call_.TransactUpload(upload_.first().dataset(), [&](Connection& db) { return Load(db); });
    KeepUndoData();
    RETURN_IF_ERROR(loaded);
    if (repeated_) RETURN_IF_ERROR(RequireSameContent());
    v1::LoadResponse response;
    response.set_repeated(repeated_);
    *response.mutable_batch() = batch_.ToMessage();
    if (repeated_) return response;
    call_.events.audited(response.batch());
    if (batch_.state() == v1::BATCH_STATE_PUBLISHED) call_.events.published(response.batch());
    return response;
  }

 private:
  const v1::Contract& contract() const { return stored_.contract(); }

  absl::Status Load(Connection& db) {
    ASSIGN_OR_RETURN(stored_, records::ReadContractForBatch(db, upload_.first().dataset()));
    if (!call_.TakesRows(contract())) return RefuseRows(contract().dataset());
    if (!checks::IsLoaded(contract())) {
      return Error(
          v1::ERROR_REASON_WRONG_PATTERN,
          "Load is for pattern: tap and pattern: signal; '{}' takes StageBatch, Audit and Publish",
          contract().dataset());
    }
    ASSIGN_OR_RETURN(OpenedBatch opened, OpenBatch(call_, db, upload_.first(), stored_));
    batch_ = std::move(opened.record);
    repeated_ = opened.workspace == nullptr;
    if (repeated_) {
      ASSIGN_OR_RETURN(batch_, records::ReadBatch(db, batch_.id, records::Parts::kWith));
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(std::optional<records::Audit> audit, Stage(db, *opened.workspace));
    if (!batch_.audit) RETURN_IF_ERROR(AuditAndPublish(db, *opened.workspace, std::move(audit)));
    if (batch_.served()) return absl::OkStatus();

    // A rejection leaves only its report.
    RETURN_IF_ERROR(call_.registry.For(contract())
                        .Drop(call_.In(db), batch_, backends::Visibility::kThisTransaction));
    RETURN_IF_ERROR(records::ForgetQuarantine(db, batch_.id));
    return records::ForgetRows(db, batch_.id);
  }

  bool IsWorthAppendingDirectly() {
    const std::string& which = call_.options.direct_appends;
    return which == "auto" ? upload_.ComesQuickly(kDirectBytes, kDirectWithin) : which == "always";
  }

  // Returns the audit, if the back end has made it beside a direct append.
  absl::StatusOr<std::optional<records::Audit>> Stage(Connection& db,
                                                      backends::Workspace& workspace) {
    auto* direct = backends::Find<backends::DirectAppends>(workspace);
    if (direct != nullptr && direct->MayAppendDirectly() && IsWorthAppendingDirectly())
      RETURN_IF_ERROR(direct->BeginAppend(batch_, [&] { return Lock(db, workspace).status(); }));
    ASSIGN_OR_RETURN(const BatchRecord received, ReceiveParts(workspace));
    std::optional<records::Audit> audit;
    if (direct != nullptr) {
      ASSIGN_OR_RETURN(audit, direct->EndAppend(received));
      keep_undo_data_ = direct->TakeUndoKeeper(batch_);
    }
    for (const records::Part& part : received.parts)
      RETURN_IF_ERROR(RecordPart(db, stored_, batch_, part));
    if (!batch_.audit) RETURN_IF_ERROR(RequireComplete(contract(), batch_));
    return audit;
  }

  // The batch with its parts, up to the first that is refused. They are not recorded yet.
  absl::StatusOr<BatchRecord> ReceiveParts(backends::Workspace& workspace) {
    BatchRecord received = batch_;
    for (bool more = true; more;) {
      ASSIGN_OR_RETURN(records::Part part, NamePart(call_, upload_.header(), contract()));
      if (FindPart(received, part.part()) != nullptr) {
        return Error(v1::ERROR_REASON_INVALID_REQUEST, "two parts of {} are named '{}'",
                     part.part().table(), part.part().name());
      }
      RETURN_IF_ERROR(RequireRoomForPart(received, std::ssize(received.parts)));
      RETURN_IF_ERROR(ReceivePart(workspace, received, upload_, part));
      received.parts.push_back(part);
      if (part.part().state() == v1::PART_STATE_REFUSED) break;
      ASSIGN_OR_RETURN(more, upload_.NextPart());
    }
    return received;
  }

  // Locks the dataset, and returns the others that it reads, which it has locked too.
  absl::StatusOr<records::OtherDatasets> Lock(Connection& db, backends::Workspace& workspace) {
    ASSIGN_OR_RETURN(records::OtherDatasets others, workspace.DatasetsRead(batch_));
    ASSIGN_OR_RETURN(const records::DatasetState now,
                     records::LockDatasets(db, contract().dataset(), others));
    if (now.version != stored_.version()) {
      return Error(v1::ERROR_REASON_BUSY,
                   "the contract changed during the upload; repeat the call");
    }
    stored_.set_generation(now.generation);
    return others;
  }

  // All under those locks, so that no check has to be repeated.
  absl::Status AuditAndPublish(Connection& db, backends::Workspace& workspace,
                               std::optional<records::Audit> made) {
    ASSIGN_OR_RETURN(const records::OtherDatasets others, Lock(db, workspace));
    const bool signal = contract().pattern() == v1::PATTERN_SIGNAL;
    const absl::Duration keep = checks::KeepUnpublished(contract());

    using Extent = backends::AuditOrder::Extent;
    if (!made) {
      ASSIGN_OR_RETURN(made, workspace.Audit(batch_, {.extent = signal ? Extent::kUntilServed
                                                                       : Extent::kWhole}));
    }
    records::Audit audit = *std::move(made);
    const auto record = [&] {
      RETURN_IF_ERROR(MaskForRecord(call_, db, contract().dataset(), audit));
      return records::RecordAudit(db, batch_, std::move(audit), keep, call_.actor);
    };
    if (!audit.audit().passed()) return record();

    const Serving serving{call_, db, stored_, workspace, batch_, others};
    ASSIGN_OR_RETURN(
        const backends::PublishOutcome outcome,
        serving.Serve(audit, upload_.rebase() ? Replace::kEvenNewer : Replace::kOnlyOlder,
                      {.audit = backends::Visibility::kThisTransaction}));
    if (std::holds_alternative<backends::Refused>(outcome)) return absl::OkStatus();
    if (signal) {
      ASSIGN_OR_RETURN(audit, AuditServed(workspace, batch_, audit));
    }
    RETURN_IF_ERROR(record());
    if (batch_.state() == v1::BATCH_STATE_REJECTED) return records::Refresh(db, batch_);
    return Accept(call_, db, contract(), batch_);
  }

  // The batch is published whatever comes of this. A rollback can do without, as after a crash.
  void KeepUndoData() {
    if (!keep_undo_data_) return;
    const absl::Status kept = std::exchange(keep_undo_data_, nullptr)();
    if (kept.ok()) return;
    Log(LogLevel::kWarn, "cannot keep the copy of appended rows",
        WithError({{"dataset", contract().dataset()}, {"batch_id", batch_.batch.batch_id()}},
                  kept));
  }

  absl::Status RequireSameContent() {
    const absl::Status refusal = WrongState(batch_, "load it again");
    if (batch_.state() != v1::BATCH_STATE_PUBLISHED && batch_.state() != v1::BATCH_STATE_REJECTED) {
      return refusal;
    }
    size_t parts = 0;
    for (bool more = true; more; ++parts) {
      ASSIGN_OR_RETURN(const records::Part part, NamePart(call_, upload_.header(), contract()));
      const records::Part* held = FindPart(batch_, part.part());
      if (held == nullptr) return OtherContent(batch_, part.part());
      ASSIGN_OR_RETURN(const bool same, upload_.Matches(*held));
      if (!same) return OtherContent(batch_, part.part());
      if (held->part().state() == v1::PART_STATE_REFUSED) return absl::OkStatus();
      ASSIGN_OR_RETURN(more, upload_.NextPart());
    }
    return parts == batch_.parts.size() ? absl::OkStatus() : refusal;
  }

  const Call& call_;
  Upload& upload_;
  v1::StoredContract stored_;
  BatchRecord batch_;
  bool repeated_ = false;
  std::function<absl::Status()> keep_undo_data_;
};

}  // namespace

absl::StatusOr<v1::LoadResponse> Load(const Call& call, const Messages& messages) {
  ASSIGN_OR_RETURN(Upload upload, Upload::Open(messages, Upload::Parts::kMany));
  return LoadCall(call, upload).Run();
}

}  // namespace wapgate::gate
