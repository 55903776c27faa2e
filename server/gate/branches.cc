#include "server/gate/branches.h"

#include "server/gate/intake.h"
#include "server/gate/outside_writes.h"
#include "server/records/drop_and_rename.h"

namespace wapgate::gate {
namespace {

// Returns whether the batch was there already.
absl::StatusOr<bool> RegisterBranch(const Call& call, Connection& db,
                                    const v1::PartHeader& header) {
  ASSIGN_OR_RETURN(const v1::StoredContract contract,
                   records::ReadContractForBatch(db, header.dataset()));
  if (call.TakesRows(contract.contract()))
    return Error(v1::ERROR_REASON_BUSY, "the contract has just changed; repeat the call");
  ASSIGN_OR_RETURN(OpenedBatch opened, OpenBatch(call, db, header, contract));
  BatchRecord& batch = opened.record;
  if (opened.workspace != nullptr) {
    RETURN_IF_ERROR(records::NameBranch(db, batch, header.wap_id()));
    return false;
  }
  if (batch.backend != call.registry.For(contract.contract()).traits().name)
    return WrongState(batch, "open a branch for a batch that has none");
  if (header.wap_id() == batch.batch.wap_id()) return true;
  return Error(
      v1::ERROR_REASON_PART_CONFLICT, "{} was opened with {}; use a new batch id", batch.Label(),
      batch.batch.wap_id().empty() ? "no wap id" : "the wap id '" + batch.batch.wap_id() + "'");
}

}  // namespace

absl::Status RefuseRows(const std::string& dataset) {
  return Error(v1::ERROR_REASON_WRONG_PATTERN,
               "'{0}' is in a lake, and no rows pass through the gate; write to the batch's branch "
               "with the Python client's run and its iceberg extra, or with Spark "
               "(spark.wap.branch) or PyIceberg (branch=) under `wapgate exec {0} -- COMMAND`; or "
               "gate a snapshot staged with spark.wap.id by `wapgate run {0} --wap-id ID`",
               dataset);
}

absl::StatusOr<v1::StageBatchResponse> OpenBranch(const Call& call, Upload& upload) {
  const v1::PartHeader& header = upload.first();
  if (header.format() != v1::DATA_FORMAT_UNSPECIFIED) return RefuseRows(header.dataset());
  RETURN_IF_ERROR(
      upload.Read([&](const v1::LoadRequest&) { return RefuseRows(header.dataset()); }));
  RETURN_IF_ERROR(RequireNameIfAny("wap_id", header.wap_id()));
  RETURN_IF_ERROR(NoticeOutsideWrites(call, header.dataset()));

  // The name is on record before the branch exists, so that a sweep finds it after any crash.
  v1::StageBatchResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(const bool repeated, RegisterBranch(call, db, header));
    response.set_repeated(repeated);
    return absl::OkStatus();
  }));
  if (header.retry()) call.events.sweep_due();
  BatchRecord batch;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(batch, LockBatch(db, header.dataset(), header.batch_id()));
    *response.mutable_batch() = batch.ToMessage();
    if (batch.state() != v1::BATCH_STATE_STAGING) return absl::OkStatus();
    ASSIGN_OR_RETURN(const v1::StoredContract contract,
                     records::ReadContract(db, header.dataset()));
    ASSIGN_OR_RETURN(const auto workspace, WorkspaceOf(call, db, contract, batch));
    ASSIGN_OR_RETURN(auto* branches, backends::Require<backends::Branches>(*workspace));
    return branches->OpenBranch(batch);
  }));
  RETURN_IF_ERROR(RequireStillServed(call, batch));
  return response;
}

absl::Status SealBranch(const Call& call, Connection& db, const v1::StoredContract& contract,
                        backends::Branches& branches, BatchRecord& batch) {
  ASSIGN_OR_RETURN(const std::vector<v1::Part> parts, branches.SealBranch(batch));
  RETURN_IF_ERROR(records::ForgetParts(db, batch));
  for (const v1::Part& sealed : parts) {
    records::Part part;
    *part.mutable_part() = sealed;
    part.mutable_part()->set_staged_by(call.actor);
    RETURN_IF_ERROR(RecordPart(db, contract, batch, part));
  }
  return absl::OkStatus();
}

}  // namespace wapgate::gate
