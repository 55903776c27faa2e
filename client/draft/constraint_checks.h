// The checks that give the verdicts of a table's constraints.
#pragma once

#include <string>

#include "wapgate/v1/table_facts.pb.h"

namespace wapgate::draft {

// Items of `checks`, for NOT NULL and each of the `constraints`. `table` is the contract's name for
// the table. A constraint that served rows may break only warns.
std::string ConstraintChecks(const v1::TableFacts& facts, const std::string& table);

}  // namespace wapgate::draft
