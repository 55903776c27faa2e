#include "server/backends/iceberg/lineage.h"

#include <algorithm>
#include <set>

#include <absl/time/time.h>

#include "common/error.h"

namespace wapgate::iceberg {

bool IsCompaction(const Snapshot& snapshot) { return snapshot.Says("operation") == "replace"; }

std::string DescribeSnapshot(int64_t id, const Snapshot& snapshot) {
  const std::string engine = snapshot.Says("engine-name");
  return fmt::format(
      "snapshot {}, {}{} at {}", id, snapshot.Says("operation"),
      engine.empty() ? "" : " by " + engine,
      absl::FormatTime("%Y-%m-%d %H:%M:%S UTC", absl::FromUnixMillis(snapshot.timestamp_ms),
                       absl::UTCTimeZone()));
}

std::optional<std::vector<int64_t>> Descent(const Table& table, int64_t base, int64_t head) {
  std::vector<int64_t> chain;
  for (int64_t id = head; id != base; id = table.snapshots.at(id).parent) {
    if (!table.snapshots.contains(id) || chain.size() > table.snapshots.size()) return std::nullopt;
    chain.push_back(id);
  }
  return chain;
}

Mover WhoMoved(const Table& table, int64_t base) {
  const std::string name = table.name.Text();
  const int64_t main = table.At(kMain);
  if (!table.snapshots.contains(main)) {
    return {Mover::Kind::kWriter, fmt::format("a writer that bypassed its branch has removed main "
                                              "of {}, as CREATE OR REPLACE TABLE does",
                                              name)};
  }
  size_t seen = 0;
  for (int64_t id = main;
       id != base && table.snapshots.contains(id) && seen++ < table.snapshots.size();
       id = table.snapshots.at(id).parent) {
    if (table.Property(kSnapshotProperty) == std::to_string(id))
      return {Mover::Kind::kGate, fmt::format("main of {} has moved, because {}", name,
                                              table.Property(kChangeProperty))};
    if (IsCompaction(table.snapshots.at(id))) continue;
    return {Mover::Kind::kWriter,
            fmt::format("a writer that bypassed its branch has moved main of {} ({})", name,
                        DescribeSnapshot(id, table.snapshots.at(id)))};
  }
  const char* who = Descent(table, base, main)
                        ? "a compaction has"
                        : "commits that have since expired, and then a compaction, have";
  return {Mover::Kind::kCompaction, fmt::format("{} moved main of {} ({})", who, name,
                                                DescribeSnapshot(main, table.snapshots.at(main)))};
}

absl::Status RequireUnmoved(const Table& table, int64_t base) {
  if (table.At(kMain) == base) return absl::OkStatus();
  return Error(v1::ERROR_REASON_NOT_FAST_FORWARD,
               "since this batch's branch began, {}; discard the batch, and write it again",
               WhoMoved(table, base).words);
}

absl::Status RequireNoBypass(const Table& table, int64_t base) {
  return WhoMoved(table, base).kind == Mover::Kind::kWriter ? RequireUnmoved(table, base)
                                                            : absl::OkStatus();
}

std::vector<int64_t> Ancestry(const Table& table, int64_t snapshot) {
  std::vector<int64_t> chain;
  for (int64_t id = snapshot; table.snapshots.contains(id) && chain.size() < table.snapshots.size();
       id = table.snapshots.at(id).parent)
    chain.push_back(id);
  return chain;
}

bool IsOnMain(const Table& table, int64_t base, int64_t head) {
  std::set<std::string> own;
  for (const int64_t id : Ancestry(table, head)) {
    if (id == base) break;
    own.insert(std::to_string(id));
  }
  return std::ranges::any_of(Ancestry(table, table.At(kMain)), [&](int64_t id) {
    return own.contains(std::to_string(id)) ||
           own.contains(table.snapshots.at(id).Says(kSourceSnapshot));
  });
}

bool ServesRowsOf(const Table& table, int64_t snapshot) {
  const auto since = Descent(table, snapshot, table.At(kMain));
  return since && std::ranges::all_of(
                      *since, [&](int64_t id) { return IsCompaction(table.snapshots.at(id)); });
}

}  // namespace wapgate::iceberg
