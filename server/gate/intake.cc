#include "server/gate/intake.h"

#include "checks/contract/settings.h"
#include "checks/rules.h"
#include "common/masking.h"
#include "server/gate/walls.h"
#include "server/records/parts.h"
#include "server/records/retries.h"

namespace wapgate::gate {
namespace {

constexpr int64_t kMaxParts = 10'000;

bool CanRetry(const BatchRecord& batch) {
  return !batch.served() && batch.state() != v1::BATCH_STATE_STAGING &&
         batch.state() != v1::BATCH_STATE_PASSED && batch.state() != v1::BATCH_STATE_WAITING &&
         batch.state() != v1::BATCH_STATE_PUBLISHING;
}

}  // namespace

absl::StatusOr<OpenedBatch> OpenBatch(const Call& call, Connection& db,
                                      const v1::PartHeader& header,
                                      const v1::StoredContract& contract) {
  RETURN_IF_ERROR(RequireNameIfAny("request_id", header.request_id()));
  const std::string request_id = header.retry() ? header.request_id() : "";
  // A second turn finds the batch that another call was creating at the same time.
  while (true) {
    absl::StatusOr<BatchRecord> found =
        records::LockBatch(db, header.dataset(), header.batch_id(), records::Parts::kWithout);
    if (!absl::IsNotFound(found.status())) RETURN_IF_ERROR(found.status());
    if (found.ok()) {
      if (!header.retry() || !CanRetry(*found)) return OpenedBatch{*std::move(found)};
      ASSIGN_OR_RETURN(const bool repeated, records::WasOpenedBy(db, found->id, request_id));
      if (repeated) return OpenedBatch{*std::move(found)};
    }

    RETURN_IF_ERROR(ProveStored(call, db, contract, nullptr));
    const backends::Backend& backend = call.registry.For(contract.contract());
    ASSIGN_OR_RETURN(auto workspace, backend.Bind(call.In(db), contract));
    ASSIGN_OR_RETURN(
        std::optional<records::CreatedBatch> created,
        records::CreateBatch(db, header, contract, std::string(backend.traits().name),
                             workspace->layout(), found.ok() ? &*found : nullptr, call.actor));
    if (!created) continue;
    RETURN_IF_ERROR(records::NoteOpeningRequest(db, created->record.id, request_id));
    if (created->open_batches > call.options.max_open_batches) {
      return Error(v1::ERROR_REASON_LIMIT_EXCEEDED,
                   "'{}' has {} open batches, which is the limit (--max-open-batches); publish or "
                   "discard some",
                   header.dataset(), call.options.max_open_batches);
    }
    RETURN_IF_ERROR(workspace->Open(created->record));
    return OpenedBatch{std::move(created->record), std::move(workspace)};
  }
}

absl::StatusOr<records::Part> NamePart(const Call& call, const v1::PartHeader& header,
                                       const v1::Contract& contract) {
  const v1::Table* table = header.table().empty() && contract.tables_size() == 1
                               ? &contract.tables(0)
                               : checks::FindTable(contract, header.table());
  if (table == nullptr) {
    checks::Names names;
    for (const v1::Table& known : contract.tables()) names.push_back(known.name());
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "{}; the tables of '{}' are {}",
                 header.table().empty() ? "name the part's table"
                                        : fmt::format("there is no table '{}'", header.table()),
                 contract.dataset(), checks::Join(names, ", "));
  }
  records::Part record;
  v1::Part& part = *record.mutable_part();
  part.set_table(table->name());
  part.set_name(header.part());
  part.set_source(header.source());
  *part.mutable_folder_values() = header.folder_values();
  part.set_staged_by(call.actor);
  part.set_state(v1::PART_STATE_OPEN);
  return record;
}

absl::Status AnnounceParts(const Call& call, Connection& db, const v1::PartHeader& header,
                           const v1::Contract& contract, const BatchRecord& batch) {
  if (header.expected_parts().empty()) return absl::OkStatus();
  std::vector<records::Part> parts;
  for (const v1::PartName& name : header.expected_parts()) {
    RETURN_IF_ERROR(RequireName("a part in expected_parts", name.part()));
    v1::PartHeader other;
    other.set_table(name.table());
    other.set_part(name.part());
    ASSIGN_OR_RETURN(parts.emplace_back(), NamePart(call, other, contract));
  }
  RETURN_IF_ERROR(records::AnnounceParts(db, batch.id, parts));
  ASSIGN_OR_RETURN(const int64_t count, records::CountParts(db, batch.id));
  return RequireRoomForPart(batch, count - 1);
}

absl::Status ReceivePart(backends::Workspace& workspace, const BatchRecord& batch,
                         v1::DataFormat format, const backends::Feed& feed, records::Part& part) {
  Content content(part.part().folder_values());
  bool read_to_end = false;
  const backends::Feed digested = [&](const backends::Consumer& consume) {
    absl::Status status = feed([&](const v1::LoadRequest& message) {
      content.Add(message);
      return consume(message);
    });
    read_to_end = status.ok();
    return status;
  };
  ASSIGN_OR_RETURN(auto* uploads, backends::Require<backends::Uploads>(workspace));
  RETURN_IF_ERROR(uploads->Receive(batch, format, digested, part));
  part.mutable_part()->set_masked(Masking::IsOn());
  if (Masking::IsOn() && !part.part().folder_values().empty()) {  // A folder's name may be a value.
    part.mutable_part()->clear_source();
    part.mutable_part()->clear_folder_values();
  }
  part.mutable_part()->set_bytes(content.bytes());
  part.set_digest(content.digest());
  part.set_digest_is_prefix(!read_to_end);
  return absl::OkStatus();
}

absl::Status ReceivePart(backends::Workspace& workspace, const BatchRecord& batch, Upload& upload,
                         records::Part& part) {
  return ReceivePart(workspace, batch, upload.header().format(),
                     std::bind_front(&Upload::Read, &upload), part);
}

absl::Status RecordPart(Connection& db, const v1::StoredContract& contract, BatchRecord& batch,
                        const records::Part& part) {
  RETURN_IF_ERROR(records::StorePart(db, batch.id, part));
  batch.parts.push_back(part);
  if (part.part().state() == v1::PART_STATE_STAGED) {
    batch.batch.set_rows(batch.batch.rows() + part.part().rows());
    return records::NoteRowsWritten(db, batch.id, part.part().rows());
  }
  records::Audit record;
  record.set_revision(records::kAuditRevision);
  v1::Audit& audit = *record.mutable_audit();
  *audit.add_results() = checks::RefusedPart(part.part());
  audit.set_contract_version(contract.version());
  audit.set_generation(contract.generation());
  audit.set_masked(part.part().masked());
  checks::Conclude(audit);
  return records::RecordAudit(db, batch, record, checks::KeepUnpublished(contract.contract()),
                              part.part().staged_by());
}

absl::Status RequireRoomForPart(const BatchRecord& batch, int64_t parts) {
  if (parts < kMaxParts) return absl::OkStatus();
  return Error(v1::ERROR_REASON_LIMIT_EXCEEDED,
               "{} has {} parts, which is the limit; send larger parts", batch.Label(), kMaxParts);
}

absl::Status OtherContent(const BatchRecord& batch, const v1::Part& part) {
  if (batch.state() != v1::BATCH_STATE_STAGING) {
    return MakeError(v1::ERROR_REASON_PART_CONFLICT,
                     MessageOf(WrongState(batch, "send other content under this id")));
  }
  return Error(v1::ERROR_REASON_PART_CONFLICT,
               "{} already holds other content as part '{}' of {}; to add to it, give this part "
               "another name; to start over, discard the batch and stage it with retry",
               batch.Label(), part.name(), part.table());
}

}  // namespace wapgate::gate
