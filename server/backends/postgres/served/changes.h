// Changes served tables by DML, which blocks no reader. Publishing by copy and every rollback are
// both expressed as a list of changes.
#pragma once

#include "server/backends/postgres/catalog.h"

namespace wapgate::postgres {

// A served table, with a condition for the rows `s` that DML may touch. Partitions that can hold no
// such row are neither locked nor looked at.
struct Touched {
  TableName table;
  std::string rows = "true";
};

// What DML into a table must reckon with.
struct Traits {
  bool has_triggers = false;
  bool row_security = false;
  int64_t estimated_rows = -1;  // negative without statistics
  bool has_rules = false;
  bool has_children = false;       // by inheritance, not as partitions or a hypertable's chunks
  std::vector<Names> unique_keys;  // An index refuses any inserted row that repeats one of these.
};
absl::StatusOr<Traits> ReadTraits(Connection& db, const Touched& touched);

// A foreign key that refers to a table, and is enforced. A hypertable's stands for its chunks' too.
struct Reference {
  std::string name;
  TableName from;
  TableName from_root;  // the partitioned table, if `from` is a partition
  std::string refers;   // the condition between served row `s` and referring row `r`
  Names to_columns;
  bool resets_on_update = false;  // ON UPDATE SET NULL, or SET DEFAULT
  bool by_period = false;         // Other rows may come to cover the period, and it never cascades.
};
// Those to the primary key come first.
absl::StatusOr<std::vector<Reference>> ReadReferences(Connection& db, const Touched& touched);

// In conditions, `s` is the served row and `b` the source's.
struct Change {
  std::string name;  // the contract's, for errors
  TableName target;
  std::string touched = "true";  // as Touched::rows
  Columns columns;
  Traits traits;

  std::string source;  // the rows to write; empty for none
  int64_t source_rows = 0;
  Names supplied;  // the source's columns that were not left to their defaults

  // The served rows that the source stands in for: those that it does not match are deleted.
  std::string scope;
  // Rows that match by this key are updated, in the supplied columns, where `overwrite_if` holds.
  Names key;
  std::string overwrite_if = "true";
  std::string near = "true";  // holds for every served row that matches

  std::string deleted;  // with a key and no scope: holds for the served rows to delete, if any

  // If named: a table to create of the rows as written, and one that gets those that an update
  // overwrote.
  std::string written_into;
  std::string overwritten_into;

  bool is_rehearsal = false;  // Sequences and statistics stay as they are.

  // Set by ApplyChanges.
  int64_t rows_updated = 0;
  int64_t rows_unchanged = 0;
  int64_t rows_outdated = 0;
};

enum class OtherWriters { kWait, kMayGoOn };

// Longer than deadlock_timeout, after which autovacuum gives way to a lock that waits for it.
inline constexpr absl::Duration kUntilAutovacuumYields = absl::Seconds(3);

// Keeps DDL out, and blocks no reader. It locks the tables in a fixed order. If other writers are
// to wait, call it within InShortTries.
absl::Status LockForDml(Connection& db, std::vector<Touched> tables, OtherWriters writers);

// Locks the contract's tables in the same way, and then reads their layout and the traits of each.
struct LockedTables {
  std::string layout;  // its digest
  std::vector<Traits> traits;
};
absl::StatusOr<LockedTables> LockAndRead(Connection& db, const v1::Contract& contract,
                                         const std::vector<Touched>& tables, OtherWriters writers);

// The tables must be locked. Rows that the served tables refuse are a Refusal.
absl::Status ApplyChanges(Connection& db, std::vector<Change>& changes);

// An explicit value does not advance its column's sequence, and the next default would collide.
absl::Status AdvanceSequences(Connection& db, const Columns& columns, const Names& supplied,
                              const std::string& source);

// A BATCH_REJECTED status that names the contract's table.
absl::Status Refusal(const std::string& table, const std::string& message);
// `status` as a Refusal if PostgreSQL refused the rows themselves; else as it is.
absl::Status AsRefusal(const std::string& table, absl::Status status);
// Empty if `status` is no Refusal.
std::string RefusingTable(const absl::Status& status);

}  // namespace wapgate::postgres
