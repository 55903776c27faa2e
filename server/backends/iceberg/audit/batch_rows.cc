#include "server/backends/iceberg/audit/batch_rows.h"

#include <algorithm>

#include <absl/strings/numbers.h>

#include "checks/dialects/trino.h"
#include "server/backends/iceberg/audit/relations.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

// A list of paths is several times faster than a subquery. Trino takes a million characters of
// SQL, and a query may hold a few lists.
constexpr size_t kMaxListedFiles = 2000;
constexpr size_t kMaxListedBytes = 150'000;
constexpr size_t kMaxPartitions = 10'000;

// How the files of two snapshots differ, going by the number of live rows in each.
struct FileChanges {
  Files added;
  Files changed;
  int64_t added_rows = 0;
  bool only_adds = true;
  bool drops_files = false;
};

absl::StatusOr<FileChanges> CompareFiles(const Trino& trino, const TableRows& rows, int64_t old,
                                         int64_t fresh) {
  ASSIGN_OR_RETURN(
      const records::Rows files,
      trino.Query(fmt::format(R"(
      SELECT path, old, sum(if(old = 0, fresh, 0)) OVER (), count_if(old > 0) OVER (), count_if(fresh = 0) OVER ()
      FROM (SELECT path, sum(old) AS old, sum(fresh) AS fresh
            FROM (SELECT "$path" AS path, count(*) AS old, 0 AS fresh FROM {} GROUP BY 1
                  UNION ALL SELECT "$path", 0, count(*) FROM {} GROUP BY 1) GROUP BY 1)
      WHERE old <> fresh LIMIT {})",
                              rows.Pinned(old), rows.Pinned(fresh), kMaxListedFiles + 1)));
  FileChanges changes;
  size_t bytes = 0;
  for (const records::Row& file : files) {
    bytes += file.Text(0).size();
    changes.changed.add_paths(file.Text(0));
    if (file.Int(1) == 0) changes.added.add_paths(file.Text(0));
    changes.added_rows = file.Int(2);
    changes.only_adds = file.Int(3) == 0;
    changes.drops_files = file.Int(4) > 0;
  }
  const bool fits = files.rows.size() <= kMaxListedFiles && bytes <= kMaxListedBytes;
  for (Files* list : {&changes.added, &changes.changed}) {
    if (!fits) list->clear_paths();
    list->set_listed(fits);
  }
  return changes;
}

// Whether a file with as many live rows as before has the same ones. It does unless a delete file
// has been removed.
bool KeepsDeleteFiles(const Table& table, int64_t base, const std::vector<int64_t>& chain) {
  int64_t expected = 0;
  if (!absl::SimpleAtoi(table.snapshots.at(base).Says("total-delete-files"), &expected))
    return false;
  if (expected == 0) return true;
  for (const int64_t id : chain) {
    int64_t added = 0;
    if (absl::SimpleAtoi(table.snapshots.at(id).Says("added-delete-files"), &added))
      expected += added;
  }
  return table.snapshots.at(chain.front()).Says("total-delete-files") == std::to_string(expected);
}

class RowFinder {
 public:
  RowFinder(const Trino& trino, const v1::Table& declared, const Table& table, BranchTable& own)
      : trino_(trino), declared_(declared), table_(table), rows_(trino, table), own_(own) {}

  absl::Status Find(const std::vector<int64_t>& chain) {
    own_.clear_rows();
    own_.clear_rows_updated();
    if (declared_.mode() == v1::MODE_REPLACE) return Count();
    ASSIGN_OR_RETURN(const FileChanges changes,
                     CompareFiles(trino_, rows_, own_.base(), own_.head()));
    const bool exact = KeepsDeleteFiles(table_, own_.base(), chain);
    *own_.mutable_changed() = exact ? changes.changed : Files();
    own_.set_only_adds(exact && changes.only_adds);
    if (own_.only_adds()) {
      TakeNewFiles(own_.base(), changes);
      own_.set_row_count(changes.added_rows);
      return declared_.partition_by().empty() ? absl::OkStatus() : Count();
    }
    ASSIGN_OR_RETURN(const bool found, TryNewFiles(chain, changes));
    if (!found) own_.mutable_rows()->set_kind(BatchRows::KIND_DIFFERENCE);
    if (declared_.mode() == v1::MODE_UPSERT) RETURN_IF_ERROR(CountUpdates());
    return Count();
  }

 private:
  void TakeNewFiles(int64_t since, const FileChanges& changes) {
    BatchRows& rows = *own_.mutable_rows();
    rows.set_kind(BatchRows::KIND_NEW_FILES);
    rows.set_since(since);
    *rows.mutable_new_files() = changes.added;
  }

  // New files also hold the rows that were delivered again unchanged, which a difference misses.
  // But a delete rewrites a file with the rows that it spares, so the appends after it are tried
  // first.
  absl::StatusOr<bool> TryNewFiles(const std::vector<int64_t>& chain,
                                   const FileChanges& since_base) {
    if (declared_.mode() == v1::MODE_APPEND) return false;
    const auto before_appends = std::ranges::find_if(
        chain, [&](int64_t id) { return table_.snapshots.at(id).Says("operation") != "append"; });
    if (before_appends != chain.begin() && before_appends != chain.end()) {
      ASSIGN_OR_RETURN(const FileChanges appended,
                       CompareFiles(trino_, rows_, *before_appends, own_.head()));
      TakeNewFiles(*before_appends, appended);
      ASSIGN_OR_RETURN(const bool whole, LeavesNoNewRowOut());
      if (whole) return true;
    }
    if (declared_.mode() == v1::MODE_UPSERT && since_base.drops_files) return false;
    TakeNewFiles(own_.base(), since_base);
    return LeavesNoNewRowOut();
  }

  absl::StatusOr<bool> LeavesNoNewRowOut() const {
    ASSIGN_OR_RETURN(const std::string head, rows_.At(own_.head(), own_.changed()));
    ASSIGN_OR_RETURN(const std::string base, rows_.At(own_.base(), own_.changed()));
    ASSIGN_OR_RETURN(const std::string batch, rows_.OfBatch(own_));
    ASSIGN_OR_RETURN(const records::Rows left,
                     trino_.Query(fmt::format(
                         "SELECT 1 FROM ({}) LIMIT 1",
                         Without(head, batch + " UNION ALL " + base, rows_.ColumnNames()))));
    return left.empty();
  }

  // A row that was overwritten is in a file that has changed.
  absl::Status CountUpdates() {
    ASSIGN_OR_RETURN(const checks::Columns columns, ColumnsOf(table_.name, table_.schema()));
    ASSIGN_OR_RETURN(const std::string batch, rows_.OfBatch(own_));
    ASSIGN_OR_RETURN(const std::string base, rows_.At(own_.base(), own_.changed()));
    const std::string same = checks::TrinoDialect().SameKey(
        checks::Pick(columns, checks::ToNames(declared_.key())), "_wapgate_old", "_wapgate_new");
    ASSIGN_OR_RETURN(const records::Rows counted,
                     trino_.Query(fmt::format("SELECT count(*) FROM ({}) _wapgate_new WHERE EXISTS "
                                              "(SELECT 1 FROM ({}) _wapgate_old WHERE {})",
                                              batch, base, same)));
    own_.set_rows_updated(counted[0].Int(0));
    return absl::OkStatus();
  }

  // Counts the batch's rows, and lists their partitions.
  absl::Status Count() {
    const checks::Dialect& dialect = checks::TrinoDialect();
    ASSIGN_OR_RETURN(const checks::Columns columns, ColumnsOf(table_.name, table_.schema()));
    Names values;
    for (const checks::Column& column :
         checks::Pick(columns, checks::ToNames(declared_.partition_by())))
      values.push_back(dialect.Comparable(column, checks::QuoteName(column.name)));
    ASSIGN_OR_RETURN(const std::string batch, rows_.OfBatch(own_));
    ASSIGN_OR_RETURN(
        const records::Rows counted,
        trino_.Query(
            values.empty()
                ? fmt::format("SELECT count(*) FROM ({})", batch)
                : fmt::format("SELECT sum(count(*)) OVER (), {} FROM ({}) GROUP BY {} LIMIT {}",
                              dialect.Label(values), batch,
                              checks::NameList(checks::ToNames(declared_.partition_by())),
                              kMaxPartitions + 1)));
    own_.set_row_count(counted.empty() ? 0 : counted[0].Int(0));
    own_.clear_partitions();
    if (values.empty() || counted.rows.size() > kMaxPartitions) return absl::OkStatus();
    for (const records::Row& row : counted) own_.add_partitions(row.Text(1));
    return absl::OkStatus();
  }

  const Trino& trino_;
  const v1::Table& declared_;
  const Table& table_;
  const TableRows rows_;
  BranchTable& own_;
};

}  // namespace

absl::Status FindBatchRows(const Trino& trino, const v1::Table& declared, const Table& table,
                           const std::vector<int64_t>& chain, BranchTable& own) {
  return RowFinder(trino, declared, table, own).Find(chain);
}

}  // namespace wapgate::iceberg
