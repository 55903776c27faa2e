// Every name by which a contract reaches into the database, according to PostgreSQL's own parser.
#pragma once

#include <vector>

#include "checks/syntax/references.h"
#include "common/status.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::postgres {

struct ContractName {
  std::string path;  // where the contract has it
  checks::Reference reference;
  bool written = false;
};

struct ContractNames {
  std::vector<ContractName> names;  // The targets come first.
  // SQL that could reach more than it names.
  struct Unparsed {
    std::string path;
    std::string error;  // empty if its syntax is right
  };
  std::vector<Unparsed> unparsed;
};

// With `only_staging`, leaves out what only checks, transforms and publications use.
ContractNames NamesInContract(const v1::Contract& contract, bool only_staging = false);

}  // namespace wapgate::postgres
