#include "server/backends/iceberg/erase.h"

namespace wapgate::iceberg {

absl::Status RequireColumn(const Tables& tables, const v1::EraseRequest& request) {
  for (const auto& [name, table] : tables) {
    for (const Field& field : table.schemas.at(table.schema_id)) {
      if (field.name == request.column() || name + "." + field.name == request.column())
        return absl::OkStatus();
    }
  }
  return Error(v1::ERROR_REASON_INVALID_REQUEST, "no table of '{}' has a column '{}'",
               request.dataset(), request.column());
}

absl::Status EraseLabels(records::Connection& db, const std::string& dataset,
                         v1::EraseResponse& response) {
  ASSIGN_OR_RETURN(const records::Rows rows, db.Query(R"(
      SELECT b.id, r.record, b.rows_kept, b.batch_id FROM wapgate.batches b
      JOIN wapgate.branches r ON r.batch = b.id WHERE b.dataset = $1 AND r.record IS NOT NULL ORDER BY b.id)",
                                                      {dataset}));
  for (const records::Row& row : rows) {
    if (row.Bool(2)) {
      response.add_out_of_reach(
          fmt::format("The rows on the branch of batch '{}'. Discard it, or delete them there and "
                      "audit it again.",
                      row.Text(3)));
      continue;
    }
    Branch branch;
    RETURN_IF_ERROR(row.Parse(1, branch));
    const size_t before = branch.ByteSizeLong();
    for (BranchTable& table : *branch.mutable_tables()) table.clear_partitions();
    if (branch.ByteSizeLong() != before)
      RETURN_IF_ERROR(StoreBranch(db, {.id = row.Int(0)}, branch));
  }
  response.add_out_of_reach(
      "The lake's tables, with their snapshots, branches and tags. A rollback restores an earlier "
      "snapshot, and so brings the rows back until that has expired.");
  response.add_out_of_reach(
      "The paths of the lake's files, which the gate keeps for rollbacks. They name partitions.");
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
