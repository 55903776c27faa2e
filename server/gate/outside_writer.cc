#include "server/gate/outside_writer.h"

#include "checks/contract/settings.h"
#include "server/gate/intake.h"
#include "server/records/drop_and_rename.h"
#include "server/records/sweeps.h"

namespace wapgate::gate {

absl::Status RequireWriterTables(const Call& call, const v1::Contract& contract,
                                 const v1::PartHeader& header) {
  for (const auto* names : {&header.keep_tables(), &header.create_if_empty()}) {
    for (const std::string& name : *names) {
      if (!call.TakesRows(contract)) {
        return Error(v1::ERROR_REASON_INVALID_REQUEST,
                     "'{}' is in a lake, where a batch can leave out only an optional table",
                     contract.dataset());
      }
      if (checks::FindTable(contract, name) != nullptr) continue;
      return Error(v1::ERROR_REASON_INVALID_REQUEST, "'{}' has no table '{}'", contract.dataset(),
                   name);
    }
  }
  return absl::OkStatus();
}

absl::StatusOr<v1::StageBatchResponse> OpenSchema(const Call& call, const v1::PartHeader& header) {
  v1::StageBatchResponse response;
  RETURN_IF_ERROR(call.Transact(header.dataset(), [&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(const v1::StoredContract contract,
                     records::ReadContractForBatch(db, header.dataset()));
    if (contract.contract().writer_role().empty()) {
      return Error(v1::ERROR_REASON_WRONG_PATTERN,
                   "the contract of '{}' has no writer_role to open a schema for",
                   header.dataset());
    }
    ASSIGN_OR_RETURN(OpenedBatch opened, OpenBatch(call, db, header, contract));
    BatchRecord& batch = opened.record;
    response.set_repeated(opened.workspace == nullptr);
    if (!response.repeated()) {
      ASSIGN_OR_RETURN(auto* schemas,
                       backends::Require<backends::WriterSchemas>(*opened.workspace));
      ASSIGN_OR_RETURN(const std::string schema, schemas->OpenSchema(batch, header));
      RETURN_IF_ERROR(records::NoteWriterSchema(db, batch, schema));
    } else if (batch.batch.writer_schema().empty()) {
      return Error(v1::ERROR_REASON_WRONG_STATE,
                   "{} is made of uploaded parts; open a schema under a new batch id",
                   batch.Label());
    }
    *response.mutable_batch() = batch.ToMessage();
    return absl::OkStatus();
  }));
  if (header.retry()) call.events.sweep_due();
  return response;
}

absl::StatusOr<checks::Names> CopyFromWriter(const Call& call, Connection& db,
                                             const v1::StoredContract& contract,
                                             backends::Workspace& workspace, BatchRecord& batch) {
  RETURN_IF_ERROR(records::ForgetQuarantine(db, batch.id));
  RETURN_IF_ERROR(records::ForgetParts(db, batch));
  const auto take = [&](const std::string& table, const std::string& source,
                        const backends::Feed& feed) -> absl::StatusOr<bool> {
    v1::PartHeader header;
    header.set_table(table);
    header.set_part("1");
    header.set_source(source);
    ASSIGN_OR_RETURN(records::Part part, NamePart(call, header, contract.contract()));
    RETURN_IF_ERROR(ReceivePart(workspace, batch, v1::DATA_FORMAT_ROWS, feed, part));
    RETURN_IF_ERROR(RecordPart(db, contract, batch, part));
    return part.part().state() != v1::PART_STATE_REFUSED;
  };
  ASSIGN_OR_RETURN(auto* schemas, backends::Require<backends::WriterSchemas>(workspace));
  return schemas->CollectFromWriter(batch, take);
}

}  // namespace wapgate::gate
