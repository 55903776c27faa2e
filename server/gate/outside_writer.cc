#include "server/gate/outside_writer.h"

#include "server/backends/postgres/staging/quarantine.h"
#include "server/backends/postgres/staging/writer_schema.h"
#include "server/gate/intake.h"
#include "server/records/contracts.h"

namespace wapgate::gate {
namespace {

using postgres::WriterSchema;

// Takes a table in as typed rows, so that the rules for input hold for it too.
absl::StatusOr<records::Part> CopyTable(const Call& call, Connection& db, Connection& source,
                                        const v1::Contract& contract, const BatchRecord& batch,
                                        const postgres::TableLayout& table) {
  const WriterSchema schema(batch.id);
  v1::PartHeader header;
  header.set_dataset(batch.batch.dataset());
  header.set_batch_id(batch.batch.batch_id());
  header.set_table(table.table->name());
  header.set_source(schema.name() + "." + header.table());
  ASSIGN_OR_RETURN(const WriterSchema::Reader read, schema.Read(source, header.table()));
  absl::StatusOr<bool> more;
  bool first = true;
  const Messages messages = [&](v1::LoadRequest& message) {
    message.Clear();
    if (std::exchange(first, false)) *message.mutable_header() = header;
    more = read(*message.mutable_rows());
    message.set_last(more.ok() && !*more);
    return more.ok();
  };
  absl::StatusOr<Upload> upload = Upload::Open(messages, /*many_parts=*/false);
  RETURN_IF_ERROR(more.status());
  RETURN_IF_ERROR(upload.status());
  ASSIGN_OR_RETURN(records::Part part, NamePart(call, upload->header(), contract));
  const absl::Status received = ReceivePart(db, batch.id, table, *upload, part);
  // After a refusal, the source is still in the middle of its COPY.
  for (v1::LoadRequest rest; received.ok() && more.ok() && *more;) messages(rest);
  RETURN_IF_ERROR(more.status());
  RETURN_IF_ERROR(received);
  return part;
}

}  // namespace

absl::StatusOr<v1::StageBatchResponse> OpenSchema(const Call& call, const v1::PartHeader& header) {
  v1::StageBatchResponse response;
  RETURN_IF_ERROR(call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(const v1::StoredContract contract,
                     records::ReadContract(db, header.dataset()));
    if (contract.contract().writer_role().empty()) {
      return Error(v1::ERROR_REASON_WRONG_PATTERN,
                   "the contract of '{}' has no writer_role to open a schema for",
                   header.dataset());
    }
    ASSIGN_OR_RETURN(OpenedBatch opened, OpenBatch(call, db, header, contract));
    BatchRecord& batch = opened.record;
    response.set_repeated(!opened.layout);
    if (opened.layout) {
      const WriterSchema schema(batch.id);
      RETURN_IF_ERROR(schema.Open(db, contract.contract(), *opened.layout));
      RETURN_IF_ERROR(records::NoteWriterSchema(db, batch, schema.name()));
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
                                             const postgres::Layout& layout, BatchRecord& batch) {
  const WriterSchema schema(batch.id);
  ASSIGN_OR_RETURN(checks::Names others, schema.Relations(db));
  checks::Names tables;
  checks::Names missing;
  for (const v1::Table& table : contract.contract().tables()) {
    if (std::erase(others, table.name()) > 0) {
      tables.push_back(table.name());
    } else if (!table.optional()) {
      missing.push_back(table.name());
    }
  }
  if (tables.empty() || !missing.empty()) {
    return Error(v1::ERROR_REASON_BATCH_INCOMPLETE,
                 "schema {} of {} has no table {}; create it there, and audit again", schema.name(),
                 batch.Label(),
                 missing.empty() ? "of the contract's" : checks::Join(missing, ", "));
  }

  const postgres::Staging staging(batch.id);
  RETURN_IF_ERROR(staging.DropAllBut(db, {}));
  RETURN_IF_ERROR(staging.Create(db, layout));
  RETURN_IF_ERROR(postgres::ForgetQuarantine(db, batch.id));
  RETURN_IF_ERROR(records::ForgetParts(db, batch));
  RETURN_IF_ERROR(call.pool.TransactSnapshot(call.cancelled, [&](Connection& source) {
    RETURN_IF_ERROR(schema.Lock(source, tables));
    for (const std::string& table : tables) {
      ASSIGN_OR_RETURN(const records::Part part, CopyTable(call, db, source, contract.contract(),
                                                           batch, *layout.Find(table)));
      RETURN_IF_ERROR(RecordPart(db, contract, batch, part));
      if (part.part().state() == v1::PART_STATE_REFUSED) break;
    }
    return absl::OkStatus();
  }));
  return others;
}

}  // namespace wapgate::gate
