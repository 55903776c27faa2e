// How a table's snapshots follow from each other, and who made them.
#pragma once

#include "server/backends/iceberg/lake/table.h"

namespace wapgate::iceberg {

// Table properties that the gate's commit sets: where it left `main`, and what it did, in words.
inline constexpr char kSnapshotProperty[] = "wapgate.snapshot";
inline constexpr char kChangeProperty[] = "wapgate.change";

// By Iceberg's specification, its operation changes files and no row.
bool IsCompaction(const Snapshot& snapshot);
// Its id, operation, engine and time, in words.
std::string DescribeSnapshot(int64_t id, const Snapshot& snapshot);

// The snapshots after `base` up to `head`, newest first. Nothing unless `head` descends from `base`
// by snapshots that all still exist.
std::optional<std::vector<int64_t>> Descent(const Table& table, int64_t base, int64_t head);

struct Mover {
  enum class Kind { kGate, kCompaction, kWriter };
  Kind kind;
  std::string words;  // a clause that names the table
};

// Who has moved `main` away from `base`.
Mover WhoMoved(const Table& table, int64_t base);

// NOT_FAST_FORWARD unless `main` is at `base`.
absl::Status RequireUnmoved(const Table& table, int64_t base);

// The same, but only if a writer that bypassed its branch has moved it.
absl::Status RequireNoBypass(const Table& table, int64_t base);

// The key under which a snapshot's summary names the one whose files it has taken over.
inline constexpr char kSourceSnapshot[] = "source-snapshot-id";

// `snapshot` and its ancestors, newest first, as far as they still exist.
std::vector<int64_t> Ancestry(const Table& table, int64_t snapshot);

// Whether one of the commits after `base` up to `head` is seen among those of `main`, itself or
// replayed.
bool IsOnMain(const Table& table, int64_t base, int64_t head);

// Whether `main` has the rows of `snapshot`: it is there, or only compactions have followed.
bool ServesRowsOf(const Table& table, int64_t snapshot);

}  // namespace wapgate::iceberg
