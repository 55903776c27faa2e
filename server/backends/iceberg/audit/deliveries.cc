#include "server/backends/iceberg/audit/deliveries.h"

#include <algorithm>
#include <set>

namespace wapgate::iceberg {
namespace {

// Each is a scan of its own, and Trino allows a query 150 stages.
constexpr size_t kMaxDeliveries = 20;

bool Reports(const Snapshot& commit, const std::string& counter) {
  return !commit.Says(counter).empty() && commit.Says(counter) != "0";
}

// Whether every row in the commit's new files was in a file that it has removed, and some are gone.
absl::StatusOr<bool> OnlyDeletes(const Trino& trino, const TableRows& rows,
                                 const FileChanges& commit) {
  if (commit.growth >= 0) return false;
  ASSIGN_OR_RETURN(const std::string after, rows.At(commit.added.at(), commit.changed));
  ASSIGN_OR_RETURN(const std::string before, rows.At(commit.added.since(), commit.changed));
  ASSIGN_OR_RETURN(const records::Rows fresh,
                   trino.Query(fmt::format("SELECT 1 FROM ({}) LIMIT 1",
                                           Without(after, before, rows.ColumnNames()))));
  return fresh.empty();
}

std::vector<NewFiles> JoinSurvivors(std::vector<NewFiles> deliveries, const NewFiles& at_end) {
  const std::set<std::string> there(at_end.files().paths().begin(), at_end.files().paths().end());
  std::vector<NewFiles> joined;
  NewFiles survivors = at_end;
  survivors.mutable_files()->clear_paths();
  size_t files = 0;
  size_t bytes = 0;
  for (NewFiles& delivery : deliveries) {
    const auto& paths = delivery.files().paths();
    if (delivery.files().listed() &&
        std::ranges::all_of(paths, [&](const std::string& path) { return there.contains(path); })) {
      survivors.mutable_files()->mutable_paths()->MergeFrom(paths);
      continue;
    }
    files += paths.size();
    bytes += delivery.ByteSizeLong();
    if (!CanList(files, bytes)) delivery.clear_files();
    joined.push_back(std::move(delivery));
  }
  if (!survivors.files().paths().empty()) joined.push_back(std::move(survivors));
  return joined.size() > kMaxDeliveries ? std::vector<NewFiles>() : joined;
}

}  // namespace

absl::StatusOr<std::vector<NewFiles>> FindDeliveries(const Trino& trino, const Table& table,
                                                     v1::Mode mode,
                                                     const std::vector<int64_t>& chain,
                                                     const FileChanges& whole) {
  const TableRows rows(trino, table);
  const auto operation = [&](size_t i) { return table.snapshots.at(chain[i]).Says("operation"); };
  std::vector<NewFiles> deliveries;
  for (size_t i = 0; i < chain.size(); ++i) {
    const int64_t id = chain[i];
    const Snapshot& commit = table.snapshots.at(id);
    // An overwrite that removes a file may have copied some of its rows into the new ones.
    const bool rewrites = operation(i) == "overwrite" && Reports(commit, "deleted-data-files");
    if (operation(i) != "append" && operation(i) != "overwrite") continue;
    if (rewrites && mode == v1::MODE_UPSERT) continue;
    // Nothing tells a branch's only commit from a delivery of fewer rows than before.
    if (chain.size() == 1) return std::vector<NewFiles>{whole.added};
    while (operation(i) == "append" && i + 1 < chain.size() && operation(i + 1) == "append") ++i;
    ASSIGN_OR_RETURN(const FileChanges changes,
                     CompareFiles(trino, rows, table.snapshots.at(chain[i]).parent, id));
    if (changes.added_rows == 0) continue;
    if (!changes.only_adds && commit.Says("replace-partitions") != "true") {
      ASSIGN_OR_RETURN(const bool only_deletes, OnlyDeletes(trino, rows, changes));
      if (only_deletes) continue;
    }
    deliveries.push_back(changes.added);
  }
  return JoinSurvivors(std::move(deliveries), whole.added);
}

}  // namespace wapgate::iceberg
