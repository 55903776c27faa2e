#include "checks/contract/settings.h"
#include "server/gate/branches.h"
#include "server/gate/intake.h"
#include "server/gate/outside_writer.h"
#include "server/records/contracts.h"
#include "server/records/drop_and_rename.h"
#include "server/records/parts.h"

namespace wapgate::gate {
namespace {

absl::Status NotInALake(const std::string& dataset) {
  return Error(v1::ERROR_REASON_INVALID_REQUEST,
               "a wap id is for a dataset in a lake, which '{}' is not", dataset);
}

class Stager {
 public:
  Stager(const Call& call, Upload& upload) : call_(call), upload_(upload) {}

  absl::StatusOr<v1::StageBatchResponse> Run() {
    RETURN_IF_ERROR(
        call_.Transact(upload_.first().dataset(), [&](Connection& db) { return Register(db); }));
    if (!call_.TakesRows(contract_.contract())) return OpenBranch(call_, upload_);
    if (part_.part().state() == v1::PART_STATE_OPEN) {
      RETURN_IF_ERROR(call_.TransactUpload(upload_.first().dataset(),
                                           [&](Connection& db) { return Stream(db); }));
    }
    v1::StageBatchResponse response;
    response.set_repeated(!received_);
    if (!received_) {
      ASSIGN_OR_RETURN(const bool same, upload_.Matches(part_));
      if (!same) return OtherContent(batch_, part_.part());
      // Only now is it known that the other parts belong with what the batch holds.
      if (!upload_.header().expected_parts().empty()) {
        RETURN_IF_ERROR(call_.Transact(upload_.first().dataset(),
                                       [&](Connection& db) { return AnnounceLate(db); }));
      }
    }
    batch_.parts = {part_};
    *response.mutable_batch() = batch_.ToMessage();
    if (received_ && batch_.audit) call_.events.audited(response.batch());
    if (upload_.first().retry()) call_.events.sweep_due();
    return response;
  }

 private:
  // Commits the part's name before its data flows, so that no audit can miss it. A part that has
  // arrived whole is simply taken.
  absl::Status Register(Connection& db) {
    const v1::PartHeader& header = upload_.header();
    received_ = false;
    ASSIGN_OR_RETURN(contract_, records::ReadContractForBatch(db, header.dataset()));
    if (!call_.TakesRows(contract_.contract())) return absl::OkStatus();
    if (!header.wap_id().empty()) return NotInALake(header.dataset());
    if (checks::IsLoaded(contract_.contract())) {
      return Error(v1::ERROR_REASON_WRONG_PATTERN,
                   "'{}' has pattern: {}, which stages nothing; call Load, or `wapgate run`",
                   header.dataset(), checks::YamlName(contract_.contract().pattern()));
    }
    ASSIGN_OR_RETURN(part_, NamePart(call_, header, contract_.contract()));
    ASSIGN_OR_RETURN(OpenedBatch opened, OpenBatch(call_, db, header, contract_));
    batch_ = std::move(opened.record);
    std::unique_ptr<backends::Workspace> workspace = std::move(opened.workspace);
    if (!batch_.batch.writer_schema().empty()) {
      return Error(v1::ERROR_REASON_WRONG_STATE, "{} is written in schema {}, and takes no uploads",
                   batch_.Label(), batch_.batch.writer_schema());
    }
    if (workspace == nullptr) {  // The batch was there already.
      ASSIGN_OR_RETURN(const auto held, records::ReadPart(db, batch_.id, part_.part()));
      if (held && held->part().state() != v1::PART_STATE_OPEN) {
        part_ = *held;
        return absl::OkStatus();
      }
      RETURN_IF_ERROR(RequireOpen());
      ASSIGN_OR_RETURN(workspace, WorkspaceOf(call_, db, contract_, batch_));
      if (held) return Announce(db);
      ASSIGN_OR_RETURN(const int64_t parts, records::CountParts(db, batch_.id));
      RETURN_IF_ERROR(RequireRoomForPart(batch_, parts));
    }
    RETURN_IF_ERROR(Announce(db));
    if (!upload_.is_one_message()) return records::StorePart(db, batch_.id, part_);
    RETURN_IF_ERROR(Receive(*workspace));
    return RecordPart(db, contract_, batch_, part_);
  }

  absl::Status Announce(Connection& db) const {
    return AnnounceParts(call_, db, upload_.header(), contract_.contract(), batch_);
  }

  // The batch's latest attempt, unless the dataset has been renamed since the part was registered.
  absl::StatusOr<BatchRecord> LockAgain(Connection& db) const {
    const v1::PartHeader& header = upload_.first();
    auto now =
        records::LockBatch(db, header.dataset(), header.batch_id(), records::Parts::kWithout);
    RETURN_IF_ERROR(BlameDataset(db, header.dataset(), now.status()));
    return now;
  }

  absl::Status AnnounceLate(Connection& db) const {
    ASSIGN_OR_RETURN(const BatchRecord now, LockAgain(db));
    return now.id == batch_.id && now.state() == v1::BATCH_STATE_STAGING ? Announce(db)
                                                                         : absl::OkStatus();
  }

  absl::Status RequireOpen() const {
    if (batch_.state() != v1::BATCH_STATE_STAGING) return WrongState(batch_, "add a part");
    const v1::PartHeader& header = upload_.header();
    if (!header.has_as_of() ||
        records::ToTime(header.as_of()) == records::ToTime(batch_.batch.as_of())) {
      return absl::OkStatus();
    }
    return Error(v1::ERROR_REASON_PART_CONFLICT,
                 "the as_of of {} was fixed at {} when it was created; give the same, or none",
                 batch_.Label(), *records::Param(batch_.batch.as_of()).text);
  }

  absl::Status Stream(Connection& db) {
    ASSIGN_OR_RETURN(const records::Part held, records::LockPart(db, batch_.id, part_.part()));
    if (held.part().state() != v1::PART_STATE_OPEN) {
      part_ = held;
      ASSIGN_OR_RETURN(batch_, records::ReadBatch(db, batch_.id, records::Parts::kWithout));
      return absl::OkStatus();
    }
    ASSIGN_OR_RETURN(const auto workspace,
                     WorkspaceOf(call_, db, contract_, batch_, /*only_staging=*/true));
    RETURN_IF_ERROR(Receive(*workspace));
    // Meanwhile another part may have been refused, or the batch discarded.
    ASSIGN_OR_RETURN(BatchRecord now, LockAgain(db));
    if (now.id != batch_.id) {
      return Error(v1::ERROR_REASON_WRONG_STATE,
                   "a new attempt of {} was opened during this upload; send the part again",
                   batch_.Label());
    }
    if (now.state() != v1::BATCH_STATE_STAGING) return WrongState(now, "add a part");
    batch_ = std::move(now);
    return RecordPart(db, contract_, batch_, part_);
  }

  absl::Status Receive(backends::Workspace& workspace) {
    received_ = true;
    return ReceivePart(workspace, batch_, upload_, part_);
  }

  const Call& call_;
  Upload& upload_;
  v1::StoredContract contract_;
  BatchRecord batch_;
  records::Part part_;
  bool received_ = false;  // by this call
};

}  // namespace

absl::StatusOr<v1::StageBatchResponse> StageBatch(const Call& call, const Messages& messages) {
  ASSIGN_OR_RETURN(Upload upload, Upload::Open(messages, Upload::Parts::kOne));
  if (!upload.first().open_schema()) return Stager(call, upload).Run();
  v1::StoredContract stored;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(stored, records::ReadContract(db, upload.first().dataset()));
    return absl::OkStatus();
  }));
  RETURN_IF_ERROR(RequireWriterTables(call, stored.contract(), upload.first()));
  if (!call.TakesRows(stored.contract())) return OpenBranch(call, upload);
  if (!upload.first().wap_id().empty()) return NotInALake(upload.first().dataset());
  RETURN_IF_ERROR(upload.Read([](const v1::LoadRequest&) {
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "a call that opens a schema carries no data");
  }));
  return OpenSchema(call, upload.first());
}

}  // namespace wapgate::gate
