// Drafts a contract from one in the Open Data Contract Standard (ODCS), version 3.
#pragma once

#include <string>

#include "client/draft/draft.h"

namespace wapgate::draft {

// `text` is YAML or JSON. An empty `dataset` is derived from the contract's name. Text that is no
// such contract, or describes no table, is an InvalidArgument that starts with the line.
absl::StatusOr<Import> ContractFromOdcs(const std::string& text, const std::string& file_name,
                                        const std::string& dataset);

}  // namespace wapgate::draft
