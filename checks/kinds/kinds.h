// All that a kind of check is written with. Each kind is one function, which table.inc declares.
#pragma once

#include "checks/groups.h"
#include "checks/kinds/bounds.h"
#include "checks/kinds/builder.h"

namespace wapgate::checks {

// The paths of its errors start below the kind's key.
#define KIND(key, function, ...) absl::StatusOr<Definition> function(Builder& b);
#include "checks/kinds/table.inc"
#undef KIND

}  // namespace wapgate::checks
