// Says in SQL which rows an erasure is about. The value is in a setting of the transaction, so no
// statement's text has it.
#pragma once

#include <optional>

#include "server/backends/postgres/catalog.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::postgres {

// Conditions are on a row `s` with the columns `stored`, whose types may be older, or text. `table`
// is a name in the contract that the row was kept under.
class Matcher {
 public:
  // The column may be TABLE.COLUMN. Refuses one that no table has, and a value that is not of its
  // type. With an empty layout, no row can be compared. It refers to `db` and `layout`.
  static absl::StatusOr<Matcher> For(Connection& db, const Layout& layout,
                                     const v1::EraseRequest& request);

  const std::string& column() const { return column_; }
  // The present name of the table that was called so under the contract `then`.
  std::string NameNow(const v1::Contract& then, const std::string& table) const;
  // Whether the request names another table than the one that has this target now.
  bool Spares(const TableName& target) const;
  bool Has(const Columns& stored) const;
  // Whether rows of the table may match although they lack the column.
  bool Concerns(const std::string& table) const;

  // It has the value. Never NULL.
  std::string Equal(const std::string& table, const Columns& stored) const;
  // It may have the value: the column is missing, or holds what its present type cannot.
  std::string Unreadable(const std::string& table, const Columns& stored) const;
  // For the text of a transform's input: it has the value but for case and spaces, which transforms
  // often tidy.
  std::string Resembles(const std::string& table, const Columns& stored) const;

  // An upsert's row or a feed's memory may have a key without the column. So this notes the keys of
  // the rows of `relation` that have the value, and `Matches` finds those too.
  absl::Status NoteKeys(const std::string& table, const std::string& relation,
                        const Columns& stored) const;
  std::string Matches(const std::string& table, const Columns& stored) const;

 private:
  Matcher(Connection& db, const Layout& layout, const TableLayout* only, std::string column)
      : db_(db), layout_(layout), only_(only), column_(std::move(column)) {}

  // The column as the table has it now, or else as another does. Null if none does, or it is
  // spared.
  const Column* Model(const std::string& table) const;
  // Null unless it is an upsert whose key is among the columns.
  const TableLayout* Keyed(const std::string& table, const Columns& stored) const;

  Connection& db_;
  const Layout& layout_;
  const TableLayout* only_;  // null unless the request names a table
  const std::string column_;
};

}  // namespace wapgate::postgres
