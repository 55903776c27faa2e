#include "server/backends/iceberg/audit/file_changes.h"

namespace wapgate::iceberg {
namespace {

// A list of paths is several times faster than a subquery. Trino takes a million characters of
// SQL, and a query may hold a few lists.
constexpr size_t kMaxListedFiles = 2000;
constexpr size_t kMaxListedBytes = 150'000;

}  // namespace

bool CanList(size_t files, size_t bytes) {
  return files <= kMaxListedFiles && bytes <= kMaxListedBytes;
}

absl::StatusOr<FileChanges> CompareFiles(const Trino& trino, const TableRows& rows, int64_t old,
                                         int64_t fresh) {
  ASSIGN_OR_RETURN(
      const records::Rows files,
      trino.Query(fmt::format(R"(
      SELECT path, old, sum(if(old = 0, fresh, 0)) OVER (), count_if(old > 0) OVER (), sum(fresh - old) OVER ()
      FROM (SELECT path, sum(old) AS old, sum(fresh) AS fresh
            FROM (SELECT "$path" AS path, count(*) AS old, 0 AS fresh FROM {} GROUP BY 1
                  UNION ALL SELECT "$path", 0, count(*) FROM {} GROUP BY 1) GROUP BY 1)
      WHERE old <> fresh LIMIT {})",
                              rows.Pinned(old), rows.Pinned(fresh), kMaxListedFiles + 1)));
  FileChanges changes;
  changes.added.set_at(fresh);
  changes.added.set_since(old);
  size_t bytes = 0;
  for (const records::Row& file : files) {
    bytes += file.Text(0).size();
    changes.changed.add_paths(file.Text(0));
    if (file.Int(1) == 0) changes.added.mutable_files()->add_paths(file.Text(0));
    changes.added_rows = file.Int(2);
    changes.only_adds = file.Int(3) == 0;
    changes.growth = file.Int(4);
  }
  const bool fits = CanList(files.rows.size(), bytes);
  for (Files* list : {changes.added.mutable_files(), &changes.changed}) {
    if (!fits) list->clear_paths();
    list->set_listed(fits);
  }
  return changes;
}

}  // namespace wapgate::iceberg
