// Marks of served rows, by which a rollback tells whether they are still as they were published.
#pragma once

#include "server/backends/postgres/database.h"
#include "server/records/records.pb.h"

namespace wapgate::postgres {

// Tells whether rows have changed, whatever their order.
struct Fingerprint {
  int64_t rows = 0;
  std::string of_text;

  void StoreIn(records::Undo& undo) const { undo.set_text_fingerprint(of_text); }
  static int64_t RowsIn(const records::Undo& undo) { return std::stoll(undo.text_fingerprint()); }
  bool operator==(const Fingerprint&) const = default;
};

// SQL for the hash of the row `s`, and for whether that is one of `undo.erased`.
std::string RowHash(const Columns& columns);
std::string IsErased(const records::Undo& undo, const Columns& columns);

// Of the rows `s` of `relation` that are in `scope`.
absl::StatusOr<Fingerprint> FingerprintOf(Connection& db, const std::string& relation,
                                          const Columns& columns, const std::string& scope);

// The same as the first release stored it. Some unequal values have the same one.
absl::StatusOr<std::string> CoarseFingerprintOf(Connection& db, const std::string& relation,
                                                const Columns& columns, const std::string& scope);

// A far cheaper mark: which transactions wrote how many of the rows. It changes with any write,
// even one that restores the values, so it cannot survive a later publication's rollback.
absl::StatusOr<std::string> Authorship(Connection& db, const std::string& relation,
                                       const std::string& scope);
// What that will be for rows that one transaction wrote.
std::string SoleAuthorship(const records::Author& author);

// The transaction that wrote the first row of `relation`, as the author of `rows` rows of `target`.
absl::StatusOr<records::Author> AuthorOf(Connection& db, const std::string& relation,
                                         const TableName& target, int64_t rows);

}  // namespace wapgate::postgres
