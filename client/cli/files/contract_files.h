// The contracts that a path stands for.
#pragma once

#include <string>
#include <vector>

#include "checks/contract/place.h"
#include "common/status.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::cli {

// A contract, and where it is written.
struct ContractFile {
  std::string path;
  std::string yaml;
  v1::Contract contract;
  checks::Lines lines;

  // Fills in the rest from `path`. An error names the file.
  absl::Status Read();

  // Adds the file and the line to a complaint about the contract: one that is for checks::Locate,
  // or a server's.
  absl::Status Blame(const absl::Status& status) const;
};

bool IsFolder(const std::string& path);

// A folder's YAML files at any depth, in name order, without hidden files and folders. Any other
// path stands for itself.
absl::StatusOr<std::vector<std::string>> ContractsIn(const std::string& folder);

}  // namespace wapgate::cli
