// Undo data: what it is, and how a rollback uses it.
#pragma once

#include "server/backends/postgres/staging/schema.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

records::Undo BlankUndo(const TableLayout& table);

// The tables in the staging schema that a rollback needs.
Names UndoTables(const records::Publication& publication);

// The condition on served row `s` for the table or partitions that a publication replaces.
std::string ReplacedScope(const Staging& staging, const records::Undo& undo);

// Tells whether rows have changed, whatever their order.
struct Fingerprint {
  int64_t rows = 0;
  std::string of_text;
  std::string of_hashes;  // Coarser. Version 0.1.0 stores and compares this one alone.

  void StoreIn(records::Undo& undo) const;
  bool operator==(const Fingerprint&) const = default;
};

// Of the rows `s` of `relation` that are in `scope`.
absl::StatusOr<Fingerprint> FingerprintOf(Connection& db, const std::string& relation,
                                          const Columns& columns, const std::string& scope);

// A far cheaper mark of a whole table: which transactions wrote how many of its rows. It changes
// with any write, even one that restores the values, so it cannot survive a later publication's
// rollback.
absl::StatusOr<std::string> Authorship(Connection& db, const std::string& relation);

// Locks the served tables and restores their previous rows by DML. ROLLBACK_REFUSED if the rows
// that it would undo are not as the publication left them. The dataset must be locked.
absl::Status Undo(Connection& db, const Staging& staging, const records::Publication& publication);

}  // namespace wapgate::postgres
