// What the catalog says of a contract's tables.
#pragma once

#include <map>
#include "checks/sql.h"
#include "server/backends/postgres/database.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::postgres {

// Empty if there is no such table or view.
absl::StatusOr<Columns> ReadColumns(Connection& db, const TableName& table);

// Empty if it has none.
absl::StatusOr<Names> PrimaryKeyOf(Connection& db, const TableName& target);

// Has this transaction read and compare the columns' values as their types mean them: an
// extension's schema joins the search path. Refuses a type for which that cannot be done.
absl::Status FollowTypesOf(Connection& db, const Columns& columns);

// Sets `optional`, `from` and `listed_at` as the contract's list says.
void AdoptDeclared(const google::protobuf::RepeatedPtrField<v1::Column>& declared,
                   Columns& columns);

// Changes when a value of one of the columns could come to mean something else.
std::string DigestOf(const Columns& columns);

// One of a contract's tables, with its target's columns.
struct TableLayout {
  const v1::Table* table = nullptr;
  int number = 0;  // from 1, in the order of the tables' names
  TableName target;
  Columns columns;

  std::string served;  // what checks read as the target: its SQL name, except in a trial

  // The columns of its rows before a change feed is sorted out. Without one, they are `columns`.
  Columns FeedColumns() const;
  Columns PartitionKey() const;
  bool is_partitioned() const;
  // Whether its mode could ever be served by a swap, of the table or of partitions.
  bool CanBeSwapped() const;
};

// Points into the contract that it was read for.
struct Layout {
  std::vector<TableLayout> tables;  // in the contract's order
  std::string digest;

  // Null if there is no such table.
  const TableLayout* Find(std::string_view name) const;
};

// Also follows the types of the columns. `added` are columns to take as if they were there, by
// table.
absl::StatusOr<Layout> ReadLayout(Connection& db, const v1::Contract& contract,
                                  const std::map<std::string, Columns>& added = {});
// The same in two halves, so that other questions can share the round trip. Their answers follow.
std::vector<records::Request> AskForLayout(const v1::Contract& contract);
absl::StatusOr<Layout> ToLayout(Connection& db, const v1::Contract& contract,
                                const std::vector<Rows>& answers,
                                const std::map<std::string, Columns>& added = {});

}  // namespace wapgate::postgres
