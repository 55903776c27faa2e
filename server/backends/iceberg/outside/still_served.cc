#include "server/backends/iceberg/outside/still_served.h"

#include <algorithm>
#include <set>

#include "server/backends/iceberg/audit/relations.h"
#include "server/backends/iceberg/lineage.h"
#include "server/records/changes.h"

namespace wapgate::iceberg {
namespace {

// Of the publications that made one of `snapshots`.
absl::Status SetServed(LakeCall& call, const Table& table, const std::set<int64_t>& snapshots,
                       bool served) {
  if (snapshots.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(const records::Rows rows,
                   call.db.Query(R"(
      SELECT c.place, b.record FROM wapgate.changes c JOIN wapgate.publications p USING (batch)
      JOIN wapgate.branches b USING (batch) WHERE c.target = $1 AND c.served <> $2 AND p.rolled_back_at IS NULL)",
                                 {records::TargetKey(call.lake, table.name.Text()), served}));
  Names places;
  for (const records::Row& row : rows) {
    Branch branch;
    RETURN_IF_ERROR(row.Parse(1, branch));
    for (const BranchTable& own : branch.tables()) {
      if (own.uuid() == table.uuid && snapshots.contains(PublishedSnapshot(own)))
        places.push_back(row.Text(0));
    }
  }
  return call.db.Run("UPDATE wapgate.changes SET served = $2 WHERE place = ANY ($1)",
                     {places, served});
}

absl::StatusOr<int64_t> CountRowsOf(const Trino& trino, const std::string& query) {
  ASSIGN_OR_RETURN(const records::Rows rows,
                   trino.Query(fmt::format("SELECT count(*) FROM ({})", query)));
  return rows[0].Int(0);
}

// What has become of the batch's rows; empty if all are served.
absl::StatusOr<std::string> FateOfRows(const Trino& trino, const Table& table,
                                       const BranchTable& own) {
  const TableRows rows(trino, table);
  const int64_t main = table.At(kMain);
  if (main == 0) return "main has been removed";
  if (own.rows().kind() == BatchRows::KIND_DELIVERED && own.rows().delivered(0).files().listed()) {
    ASSIGN_OR_RETURN(const std::string in_files, rows.At(main, own.rows().delivered(0).files()));
    ASSIGN_OR_RETURN(const int64_t left, CountRowsOf(trino, in_files));
    if (left == own.row_count()) return "";
  }
  const absl::StatusOr<std::string> written = rows.OfBatch(own);
  if (ReasonOf(written.status()) == v1::ERROR_REASON_ROWS_GONE)
    return "the snapshots that could prove that its rows are still served have expired";
  RETURN_IF_ERROR(written.status());
  ASSIGN_OR_RETURN(const std::string served, rows.At(main));
  ASSIGN_OR_RETURN(const int64_t gone,
                   CountRowsOf(trino, Without(*written, served, rows.ColumnNames())));
  if (gone == 0) return "";
  return fmt::format("main lacks {} of its {} rows", gone, own.row_count());
}

}  // namespace

absl::Status DoubtPublications(LakeCall& call, const TableName& table) {
  return call.db.Run(R"(
      UPDATE wapgate.watched_tables SET doubted_place = (SELECT coalesce(max(place), 0) FROM wapgate.changes)
      WHERE target = $1)",
                     {call.KeyOf(table)});
}

absl::Status FollowRollback(LakeCall& call, const Table& table, int64_t from, int64_t to) {
  const std::vector<int64_t> before = Ancestry(table, from);
  const std::vector<int64_t> after = Ancestry(table, to);
  const std::set<int64_t> kept(after.begin(), after.end());
  const auto fork = std::ranges::find_if(before, [&](int64_t id) { return kept.contains(id); });
  if (fork == before.end()) return absl::OkStatus();  // Only the rows can tell.
  RETURN_IF_ERROR(SetServed(call, table, {before.begin(), fork}, false));
  return SetServed(call, table, {after.begin(), std::ranges::find(after, *fork)}, true);
}

absl::Status RequireStillServed(LakeCall& call, const BatchRecord& batch, const Branch& branch) {
  for (const BranchTable& own : branch.tables()) {
    if (own.head() == 0) continue;
    const TableName name = NameIn(own.target());
    ASSIGN_OR_RETURN(
        const records::Rows doubted,
        call.db.Query(R"(
        SELECT c.served FROM wapgate.watched_tables w
        LEFT JOIN wapgate.changes c ON (c.batch, c.target) = ($1, $2)
        WHERE w.target = $3 AND coalesce(c.place, 1) <= w.doubted_place)",
                      {batch.id, records::TargetKey(call.lake, name.Text()), call.KeyOf(name)}));
    if (doubted.empty()) continue;
    ASSIGN_OR_RETURN(const std::optional<Table> table, call.catalog.Find(name));
    std::string fate = "the table has been dropped or replaced";
    if (table && table->uuid == own.uuid()) {
      fate = "main has been rolled back past it";
      if (doubted[0].IsNull(0) || doubted[0].Bool(0)) {
        ASSIGN_OR_RETURN(fate, FateOfRows(call.trino, *table, own));
      }
    }
    if (fate.empty()) continue;
    return Error(
        v1::ERROR_REASON_ROWS_GONE,
        "{} was published, but since then someone has changed {} without the gate, and "
        "{}; see `wapgate log {}`, and send any rows that are missing under a new batch id",
        batch.Label(), name.Text(), fate, batch.batch.dataset());
  }
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
