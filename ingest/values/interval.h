// PostgreSQL parses intervals itself. This refuses those that it would accept but alter.
#pragma once

#include <cstdint>
#include <string_view>

#include "common/status.h"

namespace wapgate::ingest {

// Refuses a number with no unit, and whatever is finer than the type modifier lets a column hold.
absl::Status GuardInterval(std::string_view text, int32_t typmod);

}  // namespace wapgate::ingest
