#include "server/backends/postgres/staging/collect.h"

#include "server/backends/postgres/staging/writer_schema.h"

namespace wapgate::postgres {
namespace {

// Offers a table as typed rows, so that the rules for input hold for it too.
absl::StatusOr<bool> OfferTable(Connection& source, const WriterSchema& schema,
                                const std::string& table,
                                const backends::WriterSchemas::Taker& take) {
  ASSIGN_OR_RETURN(const WriterSchema::Reader read, schema.Read(source, table));
  absl::StatusOr<bool> more = true;
  const backends::Feed feed = [&](const backends::Consumer& consume) {
    while (more.ok() && *more) {
      v1::LoadRequest message;
      more = read(*message.mutable_rows());
      if (more.ok()) RETURN_IF_ERROR(consume(message));
    }
    return more.status();
  };
  absl::StatusOr<bool> go_on = take(table, schema.name() + "." + table, feed);
  // The source's own error is not the part's fault.
  RETURN_IF_ERROR(more.status());
  RETURN_IF_ERROR(go_on.status());
  // After a refusal, the source is still in the middle of its COPY.
  RETURN_IF_ERROR(feed([](const v1::LoadRequest&) { return absl::OkStatus(); }));
  return go_on;
}

// A dump may hold the tables, or be about to.
absl::Status EmptyStagedTables(const BoundBatch& work) {
  const Staging staging = work.staging();
  ASSIGN_OR_RETURN(const bool dropped, DropIfUnused(work, {}));
  if (dropped) return staging.Create(work.db, work.layout);
  for (const TableLayout& table : work.layout.tables)
    RETURN_IF_ERROR(work.db.Run("DELETE FROM " + staging.Sql(staging.Name(table.number))));
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Names> CollectFromWriter(const BoundBatch& work, const records::Cancelled& cancelled,
                                        const backends::WriterSchemas::Taker& take) {
  const WriterSchema schema(work.batch.id);
  ASSIGN_OR_RETURN(Names others, schema.Relations(work.db));
  ASSIGN_OR_RETURN(const Names kept, schema.Kept(work.db));
  RETURN_IF_ERROR(schema.RequireUnwritten(work.db, kept));
  Names tables;
  Names missing;
  for (const v1::Table& table : work.contract().tables()) {
    const bool present = std::erase(others, table.name()) > 0;
    if (checks::Contains(kept, table.name())) continue;
    if (present) {
      tables.push_back(table.name());
    } else if (!table.optional()) {
      missing.push_back(table.name());
    }
  }
  if (tables.empty() || !missing.empty()) {
    return Error(v1::ERROR_REASON_BATCH_INCOMPLETE,
                 "schema {} of {} has no table {}; create it there, and audit again", schema.name(),
                 work.batch.Label(),
                 missing.empty() ? "of the contract's" : checks::Join(missing, ", "));
  }

  if (work.batch.audit) RETURN_IF_ERROR(EmptyStagedTables(work));
  RETURN_IF_ERROR(work.pool.TransactSnapshot(cancelled, [&](Connection& source) {
    RETURN_IF_ERROR(schema.Lock(source, tables));
    for (const std::string& table : tables) {
      ASSIGN_OR_RETURN(const bool go_on, OfferTable(source, schema, table, take));
      if (!go_on) break;
    }
    return absl::OkStatus();
  }));
  return others;
}

}  // namespace wapgate::postgres
