// SQL for a table's rows at a snapshot, and for a batch's rows.
#pragma once

#include "server/backends/iceberg/lake_call.h"

namespace wapgate::iceberg {

// The rows of `query` without those of `others`, as EXCEPT ALL would give them. Trino sorts for
// that, so it fails on a map. Both queries give `columns`, in that order.
std::string Without(const std::string& query, const std::string& others, const Names& columns);

// The rows that are in one of the two more often than in the other.
std::string Differing(const std::string& query, const std::string& other, const Names& columns);

// Queries for the rows of one table, in its present columns. ROWS_GONE if a snapshot has expired.
class TableRows {
 public:
  TableRows(const Trino& trino, const Table& table) : trino_(trino), table_(table) {}

  // If `files` are listed, only the rows in those.
  absl::StatusOr<std::string> At(int64_t snapshot, const Files& files = {}) const;
  // The same, with one more column: `_wapgate_path`, the row's file.
  absl::StatusOr<std::string> WithPaths(int64_t snapshot, const Files& files) const;
  absl::StatusOr<std::string> OfBatch(const BranchTable& own) const;
  // The table as it will be served once the batch is published on top of `onto`.
  absl::StatusOr<std::string> ToBeServed(const v1::Table& declared, const BranchTable& own,
                                         int64_t onto) const;
  Names ColumnNames() const;
  // To follow FROM.
  std::string Pinned(int64_t snapshot) const;

 private:
  absl::StatusOr<std::string> In(const NewFiles& added) const;
  absl::StatusOr<std::string> Where(int64_t snapshot, const std::string& condition,
                                    const char* more = "") const;

  const Trino& trino_;
  const Table& table_;
};

// Names for queries, so that each can stand where a table does, and its long text is sent once.
class NamedQueries {
 public:
  // Returns the name.
  std::string Add(std::string query);
  // `select`, which starts with SELECT, after the definitions of the names that it uses.
  std::string Before(const std::string& select) const;

 private:
  Names queries_;
};

}  // namespace wapgate::iceberg
