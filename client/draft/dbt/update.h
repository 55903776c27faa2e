// Brings a contract's file up to a new import, and keeps what its owner has edited.
#pragma once

#include <string>
#include <vector>

#include "client/draft/dbt/import.h"

namespace wapgate::draft {

struct DbtUpdate {
  std::string yaml;
  std::vector<std::string> changes;    // what it does to the contract
  std::vector<std::string> warnings;   // where the contract differs from dbt, and stays so
  std::vector<std::string> conflicts;  // what was changed both by hand and in dbt; the edit stays
};

// `options`, completed for an import that is to update the contract `yaml`. InvalidArgument if that
// is no contract, or names another dataset or writer than the options do.
absl::StatusOr<DbtOptions> OptionsToUpdate(std::string yaml, DbtOptions options);

// A column or a check follows dbt for as long as it is as the last import left it. Tables are
// added, and never changed or removed. InvalidArgument if the text is laid out so that it cannot be
// edited.
absl::StatusOr<DbtUpdate> UpdateContract(std::string yaml, const DbtImport& import);

}  // namespace wapgate::draft
