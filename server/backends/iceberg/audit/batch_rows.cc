#include "server/backends/iceberg/audit/batch_rows.h"

#include <absl/strings/numbers.h>

#include "checks/dialects/trino.h"
#include "checks/partition_terms.h"
#include "server/backends/iceberg/audit/deliveries.h"
#include "server/backends/iceberg/audit/mode_proofs.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

constexpr size_t kMaxPartitions = 10'000;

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
    own_.clear_rows_unchanged();
    if (declared_.mode() == v1::MODE_REPLACE) return Count();
    ASSIGN_OR_RETURN(const FileChanges changes,
                     CompareFiles(trino_, rows_, own_.base(), own_.head()));
    const bool exact = KeepsDeleteFiles(table_, own_.base(), chain);
    *own_.mutable_changed() = exact ? changes.changed : Files();
    own_.set_only_adds(exact && changes.only_adds);
    if (own_.only_adds()) {
      own_.mutable_rows()->set_kind(BatchRows::KIND_DELIVERED);
      *own_.mutable_rows()->add_delivered() = changes.added;
      own_.set_row_count(changes.added_rows);
      return declared_.partition_by().empty() ? absl::OkStatus() : Count();
    }
    own_.mutable_rows()->set_kind(BatchRows::KIND_DIFFERENCE);
    if (declared_.mode() != v1::MODE_APPEND) RETURN_IF_ERROR(AddDeliveries(chain, changes));
    if (declared_.mode() == v1::MODE_UPSERT) RETURN_IF_ERROR(CountUpdates());
    return Count();
  }

 private:
  // A difference misses the rows that were delivered again unchanged. If the delivered files hold
  // every new row as well, they alone are the batch, which is much faster to read.
  absl::Status AddDeliveries(const std::vector<int64_t>& chain, const FileChanges& changes) {
    ASSIGN_OR_RETURN(const std::vector<NewFiles> delivered,
                     FindDeliveries(trino_, table_, declared_.mode(), chain, changes));
    BatchRows& rows = *own_.mutable_rows();
    rows.mutable_delivered()->Assign(delivered.begin(), delivered.end());
    if (delivered.size() != 1 || delivered[0].at() != own_.head()) return absl::OkStatus();
    rows.set_kind(BatchRows::KIND_DELIVERED);
    ASSIGN_OR_RETURN(const bool whole, LeavesNoNewRowOut());
    if (!whole) rows.set_kind(BatchRows::KIND_DIFFERENCE);
    return absl::OkStatus();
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
    const auto count_served = [&](const std::string& rows) {
      return fmt::format(
          "(SELECT count(*) FROM ({}) _wapgate_new WHERE EXISTS "
          "(SELECT 1 FROM ({}) _wapgate_old WHERE {}))",
          rows, base, same);
    };
    ASSIGN_OR_RETURN(
        const records::Rows counted,
        trino_.Query(fmt::format("SELECT {}, {}", count_served(batch),
                                 count_served(Without(batch, base, rows_.ColumnNames())))));
    own_.set_rows_updated(counted[0].Int(1));
    own_.set_rows_unchanged(counted[0].Int(0) - counted[0].Int(1));
    return absl::OkStatus();
  }

  // Counts the batch's rows, and lists their partitions.
  absl::Status Count() {
    ASSIGN_OR_RETURN(const checks::Columns columns, ColumnsOf(table_.name, table_.schema()));
    const bool is_whole = declared_.partition_by().empty();
    ASSIGN_OR_RETURN(const std::string batch, rows_.OfBatch(own_));
    ASSIGN_OR_RETURN(
        const records::Rows counted,
        trino_.Query(
            is_whole
                ? fmt::format("SELECT count(*) FROM ({})", batch)
                : fmt::format("SELECT sum(count(*)) OVER (), {} FROM ({}) GROUP BY {} LIMIT {}",
                              PartitionLabel(declared_, columns), batch,
                              checks::Join(checks::PartitionValues(declared_, columns), ", "),
                              kMaxPartitions + 1)));
    own_.set_row_count(counted.empty() ? 0 : counted[0].Int(0));
    own_.clear_partitions();
    if (is_whole || counted.rows.size() > kMaxPartitions) return absl::OkStatus();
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
