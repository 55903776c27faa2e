// Asks Trino about the served rows that a batch stands in for: those of its partitions, those with
// its keys, or under `replace` all.
#pragma once

#include "server/backends/iceberg/audit/relations.h"

namespace wapgate::iceberg {

class ReplacedRows {
 public:
  // Only `files` are read, if they are listed.
  static absl::StatusOr<ReplacedRows> Of(const Trino& trino, const v1::Table& declared,
                                         const Table& table, const BranchTable& own, Files files);

  struct Difference {
    int64_t count = 0;  // of partitions or keys; under `replace`, 1
    Names partitions;   // the labels of the first few
  };
  absl::StatusOr<Difference> Compare(int64_t old, int64_t fresh) const;

  // The files that hold any, and for each whether it holds no other live row.
  absl::StatusOr<std::map<std::string, bool>> FilesAt(int64_t snapshot) const;

 private:
  ReplacedRows(const Trino& trino, const Table& table, Files files)
      : trino_(trino), rows_(trino, table), files_(std::move(files)) {}

  const Trino& trino_;
  TableRows rows_;
  Files files_;
  NamedQueries names_;
  checks::Subject subject_;
};

}  // namespace wapgate::iceberg
