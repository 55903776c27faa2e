// Proves which served rows a publication wrote, and that nobody has changed them since. Each
// function fails with ROLLBACK_REFUSED where it cannot. In conditions, `s` is the served row.
#pragma once

#include <string>

#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/staging/schema.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

absl::Status ChangedFromOutside(const TableName& target);
// For rows that are known only by the transaction that wrote them.
absl::Status RewrittenSince(const TableName& target);

// Notes what will prove an append's rows to be its own. Call it in the savepoint that wrote them.
absl::Status NoteAuthor(Connection& db, int64_t batch, const Change& change, records::Undo& undo);

// The condition for an append's rows, which is found whatever has become of the table's columns.
absl::StatusOr<std::string> FindAppended(Connection& db, const Staging& staging,
                                         const records::Undo& undo, const Change& change);

// Each row that an upsert wrote must still be served, as it was written in the change's columns.
absl::Status RequireUpserted(Connection& db, const Staging& staging, const records::Undo& undo,
                             const Change& change);

// The rows in the change's scope must hold nothing but the default in columns that were added
// since.
absl::Status RequireUnfilled(Connection& db, const Change& change, const Columns& added_since);

// A transaction that is later than all that this one has written so far.
absl::StatusOr<records::Author> LastAuthor(Connection& db, int64_t batch, const Change& change);

}  // namespace wapgate::postgres
