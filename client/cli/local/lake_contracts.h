// Validates contracts for a lake, as far as that can be done without one.
#pragma once

#include <map>

#include "client/cli/local/judgeable.h"

namespace wapgate::cli {

// The contracts must be complete, and outlive it.
class LakeContracts {
 public:
  // Makes its tables known to the others.
  void Add(const v1::Contract& contract);

  // For one that was added. Returns what could not be validated. Errors are for checks::Locate.
  absl::StatusOr<Unjudged> Validate(const v1::Contract& contract) const;

 private:
  struct Owned {
    const v1::Contract* contract;
    const v1::Table* table;
  };
  std::map<std::string, std::map<checks::TableName, Owned>> lakes_;
};

}  // namespace wapgate::cli
