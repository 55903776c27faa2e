#include "server/backends/iceberg/replay/replaced_rows.h"

#include "checks/dialects/trino.h"
#include "server/backends/iceberg/audit/mode_proofs.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

constexpr int kPartitionsNamed = 5;

}  // namespace

absl::StatusOr<ReplacedRows> ReplacedRows::Of(const Trino& trino, const v1::Table& declared,
                                              const Table& table, const BranchTable& own,
                                              Files files) {
  ReplacedRows replaced(trino, table, std::move(files));
  ASSIGN_OR_RETURN(const std::string batch, replaced.rows_.OfBatch(own));
  replaced.subject_ = {
      .dialect = &checks::TrinoDialect(), .table = &declared, .rows = replaced.names_.Add(batch)};
  ASSIGN_OR_RETURN(replaced.subject_.columns, ColumnsOf(table.name, table.schema()));
  return replaced;
}

absl::StatusOr<ReplacedRows::Difference> ReplacedRows::Compare(int64_t old, int64_t fresh) const {
  const v1::Table& declared = *subject_.table;
  Names sides;
  for (const int64_t snapshot : {old, fresh}) {
    ASSIGN_OR_RETURN(const std::string rows, rows_.At(snapshot, files_));
    sides.push_back(
        fmt::format("SELECT * FROM ({}) _wapgate_old WHERE {}", rows, Displaced(subject_)));
  }
  const bool by_partition = declared.mode() == v1::MODE_REPLACE_PARTITIONS;
  const std::string groups = by_partition ? PartitionLabel(declared, subject_.columns)
                             : declared.mode() == v1::MODE_UPSERT
                                 ? checks::NameList(checks::ToNames(declared.key()))
                                 : "1";
  ASSIGN_OR_RETURN(
      const records::Rows found,
      trino_.Query(names_.Before(fmt::format(
          "SELECT count(*) OVER (){} FROM (SELECT DISTINCT {} FROM ({})){} LIMIT {}",
          by_partition ? ", label" : "", groups, Differing(sides[0], sides[1], rows_.ColumnNames()),
          by_partition ? " p (label) ORDER BY label" : "", kPartitionsNamed))));
  Difference difference;
  for (const records::Row& row : found) {
    difference.count = row.Int(0);
    if (by_partition) difference.partitions.push_back(row.Text(1));
  }
  return difference;
}

absl::StatusOr<std::map<std::string, bool>> ReplacedRows::FilesAt(int64_t snapshot) const {
  ASSIGN_OR_RETURN(const std::string rows, rows_.WithPaths(snapshot, files_));
  ASSIGN_OR_RETURN(const records::Rows found,
                   trino_.Query(names_.Before(fmt::format(R"(
      SELECT path, count_if(NOT replaced) FROM (SELECT _wapgate_path, {} FROM ({}) _wapgate_old) r (path, replaced)
      GROUP BY path HAVING bool_or(replaced))",
                                                          Displaced(subject_), rows))));
  std::map<std::string, bool> files;
  for (const records::Row& file : found) files[file.Text(0)] = file.Int(1) == 0;
  return files;
}

}  // namespace wapgate::iceberg
