// One call's way to a lake, and the records of its branches.
#pragma once

#include "server/backends/abilities.h"
#include "server/backends/iceberg/branches.pb.h"
#include "server/backends/iceberg/lake/catalog.h"
#include "server/backends/iceberg/lake/trino.h"
#include "server/backends/iceberg/storage/storage.h"

namespace wapgate::iceberg {

using records::BatchRecord;

// A dataset's tables, by their names in the contract.
using Tables = std::map<std::string, Table>;

struct Replay;

struct LakeCall {
  std::string lake;
  records::Connection& db;
  Catalog catalog;
  Trino trino;
  Storage storage;
  // The latest that was proven for each table, by its name in the contract.
  std::map<std::string, std::shared_ptr<const Replay>> replays;

  absl::StatusOr<Tables> Load(const v1::Contract& contract);
  // What records::ClaimTargets calls a table of this lake.
  std::string KeyOf(const TableName& table) const {
    return checks::QuoteName(lake) + ":" + table.Sql();
  }
  // By those keys: the tables of this lake that belong to a dataset, with its name.
  absl::StatusOr<std::map<std::string, std::string>> Owners();
};

inline TableName NameIn(const Identifier& identifier) {
  return {identifier.namespace_(), identifier.table()};
}

// The snapshots of `main` before and after the batch's publication.
inline int64_t ServedBefore(const BranchTable& own) {
  return own.onto() == 0 ? own.base() : own.onto();
}
inline int64_t PublishedSnapshot(const BranchTable& own) {
  return own.replayed() == 0 ? own.head() : own.replayed();
}

// Changes when one of the tables is replaced, or its columns or its mode change. Optional columns
// that a table has gained since `branch` was opened do not count.
std::string LayoutOf(const v1::Contract& contract, const Tables& tables, const Branch& branch = {});

absl::StatusOr<Branch> ReadBranch(records::Connection& db, const BatchRecord& batch);
absl::Status StoreBranch(records::Connection& db, const BatchRecord& batch, const Branch& branch);

}  // namespace wapgate::iceberg
