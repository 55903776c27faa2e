// How the files of two snapshots differ, going by the number of live rows in each.
#pragma once

#include "server/backends/iceberg/audit/relations.h"

namespace wapgate::iceberg {

struct FileChanges {
  NewFiles added;
  Files changed;
  int64_t added_rows = 0;  // in the added files
  int64_t growth = 0;      // of the whole table, in rows
  bool only_adds = true;
};

absl::StatusOr<FileChanges> CompareFiles(const Trino& trino, const TableRows& rows, int64_t old,
                                         int64_t fresh);

// Whether a query can list so many files, with so many bytes of paths.
bool CanList(size_t files, size_t bytes);

}  // namespace wapgate::iceberg
