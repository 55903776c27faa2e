// How two versions of a contract differ, in the terms of its YAML.
#pragma once

#include <vector>

#include "wapgate/v1/gate.pb.h"

namespace wapgate::checks {

// Tables, columns and checks are matched by name. For a new dataset, `before` is empty.
std::vector<v1::Difference> Differences(const v1::Contract& before, const v1::Contract& after);

// What differs, with its table if it is in one: "orders.not_null_id".
std::string FullName(const v1::Difference& difference);

}  // namespace wapgate::checks
