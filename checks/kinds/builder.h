// Gives a kind of check its columns and the contract's own SQL, and notes what it uses.
#pragma once

#include "checks/contract/place.h"
#include "checks/definition.h"

namespace wapgate::checks {

class Builder {
 public:
  Builder(const v1::Check& check, const Subject& subject, const CheckContext& context,
          const HistoryReader& history);

  // Looks up a column that the check is about. `key` is the argument that names it.
  absl::StatusOr<const Column*> Use(const std::string& key, const std::string& name);
  absl::StatusOr<Names> UseAll(const std::string& key,
                               const google::protobuf::RepeatedPtrField<std::string>& names);

  // The column of the row being checked.
  std::string Ref(const Column& column) const { return row + "." + QuoteName(column.name); }
  // The FILTER clause for an aggregate over the rows being checked, with a leading space.
  std::string Filter(const std::string& also = "") const;
  // The rows of another relation that the check's `where` selects, ready to follow FROM.
  std::string RowsOf(const std::string& other) const;
  // The row's group. As text it is the group's label, which is empty without `group_by`.
  std::string Group() const;

  // A contract's value as SQL that compares with the column exactly.
  std::string Literal(const Column& column, const std::string& text);
  // The contract's own SQL, in parentheses. Take it in no other way: these two make sure that it is
  // parsed by itself, and that the check runs again at Publish if it can read beyond the batch.
  std::string Condition(const std::string& path, const std::string& sql);
  absl::StatusOr<std::string> Query(const std::string& key, const std::string& sql);

  // A check that calls this has its own rows counted for later batches.
  History EarlierBatches(const HistoryWindow& window) const;

  const v1::Check& check;
  const Subject& subject;
  const CheckContext& context;
  const Dialect& dialect;
  const std::string row;  // the alias of the row being checked
  std::string relation;   // what it is a row of
  CheckedRows rows;
  Names columns;
  Reads reads;  // A kind that names a served table by itself must say so here.

 private:
  const HistoryReader& history_;
  bool names_changed_sibling_ = false;
};

}  // namespace wapgate::checks
