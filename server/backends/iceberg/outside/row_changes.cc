#include "server/backends/iceberg/outside/row_changes.h"

#include <algorithm>

#include "server/backends/iceberg/audit/file_changes.h"
#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/served/refs.h"
#include "server/log.h"

namespace wapgate::iceberg {
namespace {

enum class RowChange { kNone, kOnlyAdds, kAny };

bool IsKnownEmpty(const Table& table, int64_t id) {
  return id == 0 ||
         (table.snapshots.contains(id) && table.snapshots.at(id).Says("total-records") == "0");
}

absl::StatusOr<RowChange> ProveRowChange(const Trino& trino, const Table& table, int64_t from,
                                         int64_t to) {
  const TableRows rows(trino, table);
  for (const int64_t id : {from, to}) RETURN_IF_ERROR(rows.At(id).status());
  ASSIGN_OR_RETURN(const FileChanges files, CompareFiles(trino, rows, from, to));
  // Otherwise a file can keep its number of live rows, and yet have others.
  const bool exact = table.snapshots.at(from).Says("total-delete-files") == "0";
  if (files.growth != 0) return exact && files.only_adds ? RowChange::kOnlyAdds : RowChange::kAny;
  const Files changed = exact || ClaimsToCompact(table, from, to) ? files.changed : Files();
  if (changed.listed() && changed.paths().empty()) return RowChange::kNone;
  ASSIGN_OR_RETURN(const std::string before, rows.At(from, changed));
  ASSIGN_OR_RETURN(const std::string after, rows.At(to, changed));
  ASSIGN_OR_RETURN(const records::Rows differing,
                   trino.Query(fmt::format("SELECT 1 FROM ({}) LIMIT 1",
                                           Differing(before, after, rows.ColumnNames()))));
  return differing.empty() ? RowChange::kNone : RowChange::kAny;
}

// The latest commit of `to` that came after `from`, and does not call itself a compaction; or 0.
int64_t LatestWrite(const Table& table, int64_t from, int64_t to) {
  for (const int64_t id : Ancestry(table, to)) {
    if (id == from) break;
    if (!IsCompaction(table.snapshots.at(id))) return id;
  }
  return 0;
}

absl::StatusOr<RowChange> DecideRowChange(const Trino& trino, const Table& table, int64_t from,
                                          int64_t to) {
  if (from == to || (IsKnownEmpty(table, from) && IsKnownEmpty(table, to))) return RowChange::kNone;
  if (from == 0) return RowChange::kOnlyAdds;
  if (to == 0) return RowChange::kAny;
  const absl::StatusOr<RowChange> proven = ProveRowChange(trino, table, from, to);
  const v1::ErrorReason reason = ReasonOf(proven.status());
  if (reason != v1::ERROR_REASON_ROWS_GONE && reason != v1::ERROR_REASON_LAKE_REFUSED)
    return proven;
  Log(LogLevel::kWarn, "cannot compare the rows of two snapshots, and goes by their summaries",
      {{"table", table.name.Text()}, {"reason", ReasonName(proven.status())}});
  if (LatestWrite(table, from, to) != 0) return RowChange::kAny;
  // Commits that have expired may have been writes. Where the gate left `main` cannot expire.
  const int64_t left_at = table.At(kLatestTag);
  if (Descent(table, from, to) || to != table.At(kMain) || left_at == 0 || left_at == from)
    return RowChange::kNone;
  ASSIGN_OR_RETURN(const RowChange since, DecideRowChange(trino, table, left_at, to));
  return since == RowChange::kNone ? since : RowChange::kAny;
}

std::string DescribeMove(const Table& table, int64_t from, int64_t to) {
  if (to == 0) return "main was removed";
  const auto words = [&](int64_t id) { return DescribeSnapshot(id, table.snapshots.at(id)); };
  if (Descent(table, to, from) && table.snapshots.contains(to))
    return "main was rolled back to " + words(to);
  if (const int64_t write = LatestWrite(table, from, to))
    return "main was written: " + words(write);
  if (!Descent(table, from, to))
    return "main was written by a commit that has since expired, and is now at " + words(to);
  return "a commit that calls itself a compaction has changed rows: " + words(to);
}

}  // namespace

bool ClaimsToCompact(const Table& table, int64_t from, int64_t to) {
  return Descent(table, from, to) && LatestWrite(table, from, to) == 0;
}

absl::StatusOr<std::optional<v1::OutsideWrite>> FindRowChange(const Trino& trino,
                                                              const Table& table, int64_t from,
                                                              int64_t to) {
  if (to != 0 && !table.snapshots.contains(to)) return std::nullopt;  // No trace of it is left.
  ASSIGN_OR_RETURN(const RowChange change, DecideRowChange(trino, table, from, to));
  if (change == RowChange::kNone) return std::nullopt;
  v1::OutsideWrite write;
  write.set_target(table.name.Text());
  write.set_snapshot_id(to);
  write.set_description(DescribeMove(table, from, to));
  write.set_only_adds(change == RowChange::kOnlyAdds);
  return write;
}

}  // namespace wapgate::iceberg
