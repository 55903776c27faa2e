// A served table as a publication left it, whatever has become of its columns since.
#pragma once

#include "server/backends/postgres/staging/schema.h"
#include "server/records/batches.h"

namespace wapgate::postgres {

// The tables with the rows that a publication deleted or overwrote.
Names RemovedTables(const Staging& staging, const records::Undo& undo);

class AsPublished {
 public:
  // For any mode but append. ROLLBACK_REFUSED unless columns have only been added or widened. It
  // refers to `db` and `undo`.
  static absl::StatusOr<AsPublished> Of(Connection& db, const records::Undo& undo);

  // Those that it had then, in their present types.
  const Columns& columns() const { return columns_; }
  const Columns& added_since() const { return added_since_; }
  bool widened() const { return !narrowed_.empty(); }

  // A query for those columns of `relation`, whose types may be older.
  std::string InPresentTypes(const std::string& relation) const;
  // The rows that the publication removed, as such a query; empty if it kept no table of them.
  std::string Removed(const Staging& staging, const records::Undo& undo) const;

  // ROLLBACK_REFUSED unless the present types can hold the removed rows exactly.
  absl::Status RequireRemovedFit(const Staging& staging) const;
  // ROLLBACK_REFUSED unless the rows `s` of `relation` in `scope` are those that a replacement
  // left, apart from those that were erased.
  absl::Status RequireSame(const std::string& relation, const std::string& scope) const;
  absl::StatusOr<bool> IsSame(const std::string& relation, const std::string& scope) const;

  // A relation with the rows that the batch's replacement wrote. They are served still, or in the
  // undo data of later batches.
  absl::StatusOr<std::string> LeftBy(const records::BatchRecord& batch) const;
  // The rows `s` of `relation` in `scope`, as a relation with the types that they had then.
  std::string AsThen(const std::string& relation, const std::string& scope) const;

 private:
  AsPublished(Connection& db, const records::Undo& undo)
      : db_(db), undo_(undo), target_(*TableName::Parse(undo.target())) {}

  absl::Status ColumnsChanged() const;
  absl::Status RequireImplicitCasts() const;
  // Whether a widened column has a value that would not survive a cast to the other type and back.
  absl::StatusOr<bool> LosesValues(const std::string& rows, bool has_present_types) const;

  Connection& db_;
  const records::Undo& undo_;
  const TableName target_;
  Columns columns_;
  Columns added_since_;
  std::map<std::string, std::string> narrowed_;  // the earlier type of each widened column
};

}  // namespace wapgate::postgres
