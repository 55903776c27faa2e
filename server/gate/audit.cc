#include "checks/contract/settings.h"
#include "server/gate/approval.h"
#include "server/gate/branches.h"
#include "server/gate/outside_writer.h"
#include "server/gate/outside_writes.h"
#include "server/gate/sensitive.h"
#include "server/gate/serving.h"

namespace wapgate::gate {
namespace {

absl::Status RequireExpected(const v1::AuditRequest& request, const BatchRecord& batch) {
  if (request.has_expect_parts() && request.expect_parts() != batch.parts.size()) {
    return Error(v1::ERROR_REASON_BATCH_INCOMPLETE, "{} has {} parts, not the expected {}",
                 batch.Label(), batch.parts.size(), request.expect_parts());
  }
  if (request.has_expect_rows() && request.expect_rows() != batch.batch.rows()) {
    return Error(v1::ERROR_REASON_BATCH_INCOMPLETE, "{} has {} rows, not the expected {}",
                 batch.Label(), batch.batch.rows(), request.expect_rows());
  }
  return absl::OkStatus();
}

// A retry starts empty. Whoever sends only the part that was wrong would lose the others.
absl::Status RequireResent(Connection& db, const v1::AuditRequest& request,
                           const v1::Contract& contract, const BatchRecord& batch) {
  if (batch.audit || request.has_expect_parts() || request.has_expect_rows()) {
    return absl::OkStatus();
  }
  std::set<std::pair<std::string, std::string>> missing;
  for (uint32_t attempt = batch.batch.attempt() - 1; attempt > 0; --attempt) {
    ASSIGN_OR_RETURN(const BatchRecord before,
                     records::ReadBatch(db, request.dataset(), request.batch_id(),
                                        records::Parts::kWith, attempt));
    const bool refused = HasRefusedPart(before);
    const bool started_over = before.state() == v1::BATCH_STATE_DISCARDED && !refused;
    if (started_over || !before.batch.writer_schema().empty()) break;
    for (const records::Part& record : before.parts) {
      const v1::Part& part = record.part();
      if (checks::FindTable(contract, part.table())) missing.emplace(part.table(), part.name());
    }
    if (!refused) break;  // Its own audit has asked this of the attempts before it.
  }
  const size_t had = missing.size();
  for (const records::Part& part : batch.parts)
    missing.erase({part.part().table(), part.part().name()});
  if (missing.empty()) return absl::OkStatus();
  checks::Names names;
  for (const auto& [table, name] : missing) names.push_back(fmt::format("'{}' of {}", name, table));
  return Error(v1::ERROR_REASON_BATCH_INCOMPLETE,
               "{} had {} part{} before its retry, which starts empty; say how many parts to "
               "expect, or send these again: {}",
               batch.Label(), had, had == 1 ? "" : "s", checks::Join(names, ", "));
}

// Returns whether it recorded an audit. The batch's lock keeps other audits and parts waiting.
absl::StatusOr<bool> AuditLocked(const Call& call, Connection& db, const v1::AuditRequest& request,
                                 BatchRecord& batch, absl::StatusOr<v1::StoredContract> current) {
  if (batch.state() == v1::BATCH_STATE_ROLLED_BACK || batch.state() == v1::BATCH_STATE_DISCARDED) {
    return WrongState(batch, "audit");
  }
  if (batch.state() == v1::BATCH_STATE_PUBLISHING) return false;
  // Published, rejected by TAP, or with a part that did not fit: no audit could say anything new.
  const bool from_writer = !batch.batch.writer_schema().empty();
  if (!batch.rows_kept || (HasRefusedPart(batch) && !from_writer)) return false;

  ASSIGN_OR_RETURN(const v1::StoredContract contract, std::move(current));
  ASSIGN_OR_RETURN(const auto workspace, WorkspaceOf(call, db, contract, batch));
  checks::Names others;
  if (from_writer) {
    ASSIGN_OR_RETURN(others, CopyFromWriter(call, db, contract, *workspace, batch));
    if (HasRefusedPart(batch)) return true;
  }
  auto* const branches = backends::Find<backends::Branches>(*workspace);
  if (branches != nullptr) RETURN_IF_ERROR(SealBranch(call, db, contract, *branches, batch));
  // The copy has refused a schema that lacks a table, and knows which ones the batch keeps.
  if (!from_writer) RETURN_IF_ERROR(RequireComplete(contract.contract(), batch));
  RETURN_IF_ERROR(RequireExpected(request, batch));
  if (!from_writer && branches == nullptr)
    RETURN_IF_ERROR(RequireResent(db, request, contract.contract(), batch));
  const auto parts =
      from_writer ? backends::Visibility::kThisTransaction : backends::Visibility::kCommitted;
  ASSIGN_OR_RETURN(records::Audit audit, batch.served()
                                             ? AuditServed(*workspace, batch, *batch.audit)
                                             : workspace->Audit(batch, {.parts = parts}));
  audit.mutable_audit()->mutable_other_relations()->Assign(others.begin(), others.end());
  RETURN_IF_ERROR(NoteApproval(call, db, contract, batch, audit));
  RETURN_IF_ERROR(MaskForRecord(call, db, request.dataset(), audit));
  RETURN_IF_ERROR(records::RecordAudit(db, batch, std::move(audit),
                                       checks::KeepUnpublished(contract.contract()), call.actor));
  return true;
}

}  // namespace

absl::StatusOr<v1::AuditResponse> Audit(const Call& call, const v1::AuditRequest& request) {
  RETURN_IF_ERROR(RequireBatchName(request));
  RETURN_IF_ERROR(NoticeOutsideWrites(call, request.dataset()));
  v1::AuditResponse response;
  BatchRecord batch;
  bool recorded = false;
  RETURN_IF_ERROR(call.Transact(request.dataset(), [&](Connection& db) -> absl::Status {
    absl::StatusOr<v1::StoredContract> contract;
    ASSIGN_OR_RETURN(batch, LockAttempt(db, request, &contract));
    ASSIGN_OR_RETURN(recorded, AuditLocked(call, db, request, batch, std::move(contract)));
    *response.mutable_batch() = batch.ToMessage();
    return absl::OkStatus();
  }));
  RETURN_IF_ERROR(RequireStillServed(call, batch));
  if (recorded) call.events.audited(response.batch());
  return response;
}

}  // namespace wapgate::gate
