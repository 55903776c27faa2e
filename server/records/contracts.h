// Datasets and the versions of their contracts.
#pragma once

#include <set>

#include "server/records/db/connection.h"
#include "server/records/only.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::records {

enum class Yaml { kWithout, kWith };

// Version 0 means the current one, which a dropped dataset does not have.
absl::StatusOr<v1::StoredContract> ReadContract(Connection& db, const std::string& dataset,
                                                uint32_t version = 0);
// The same for reading history: a dropped dataset's last version counts as current.
absl::StatusOr<v1::StoredContract> ReadPastContract(Connection& db, const std::string& dataset,
                                                    uint32_t version = 0,
                                                    Yaml yaml = Yaml::kWithout);

// The two halves of ReadContract, for a caller that sends it along with a lock.
Request ContractRequest(const std::string& dataset, uint32_t version = 0,
                        Yaml yaml = Yaml::kWithout);
absl::StatusOr<v1::StoredContract> CurrentContractIn(Connection& db, const Rows& rows,
                                                     const std::string& dataset);

// Those of dropped datasets are left out.
absl::StatusOr<std::vector<v1::StoredContract>> ListContracts(Connection& db,
                                                              const std::string& after, int limit,
                                                              const Only& only = std::nullopt);

struct DatasetState {
  uint32_t version = 0;
  int64_t generation = 0;
  int64_t other_generations = 0;  // the sum of those of the other datasets that were locked

  bool operator==(const DatasetState&) const = default;
};

// Whoever changes a dataset's served tables, generation or contract holds this lock to the end of
// the transaction. Take it after a batch's lock, and before any on a served table.
absl::StatusOr<DatasetState> LockDataset(Connection& db, const std::string& dataset);

struct OtherDatasets {
  bool all = false;
  std::set<std::string> names;
};

// The same, and keeps the others from publishing or rolling back until the transaction ends.
absl::StatusOr<DatasetState> LockDatasets(Connection& db, const std::string& dataset,
                                          const OtherDatasets& others);

// A table belongs to one dataset. Makes these all that the dataset has, in the order of its
// contract's tables. Errors are for checks::Locate.
struct Target {
  std::string key;   // the same for each spelling of the table's name
  std::string text;  // for messages
};
absl::Status ClaimTargets(Connection& db, const std::string& dataset,
                          const std::vector<Target>& targets);

// The same refusal, without a claim. The tables may also belong to the contract's earlier name.
absl::Status RequireUnclaimed(Connection& db, const v1::Contract& contract,
                              const std::vector<Target>& targets);
absl::Status ReleaseTargets(Connection& db, const std::string& dataset);

// Does nothing if it exists. A new dataset is at version 0 until a contract is stored.
absl::Status CreateDataset(Connection& db, const std::string& dataset);

// Puts a stored version into the log, unless it is there. Version 0 means the latest.
absl::Status LogContract(Connection& db, const std::string& dataset, uint32_t version = 0);

// Stores the next version, for the caller to log. The dataset must be locked.
absl::Status StoreContract(Connection& db, const v1::Contract& contract, const std::string& yaml,
                           const std::string& actor, const v1::Wall* wall = nullptr);

}  // namespace wapgate::records
