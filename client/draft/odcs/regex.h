// From the standard's regular expressions, which are ECMA-262's, to PostgreSQL's.
#pragma once

#include <string>
#include <string_view>

#include "common/status.h"

namespace wapgate::draft::odcs {

// One that finds a match in the same texts, whatever the database's locale. A character is a code
// point. `pattern` must be UTF-8. Untranslatable for syntax that is invalid or has no counterpart.
absl::StatusOr<std::string> PostgresRegex(std::string_view pattern);

}  // namespace wapgate::draft::odcs
