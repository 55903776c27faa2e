// Spells a contract's values for PostgreSQL.
#pragma once

#include <string>
#include <string_view>

#include "client/draft/odcs/schema.h"

namespace wapgate::draft::odcs {

// A string literal.
std::string SqlText(std::string_view text);

// Text that PostgreSQL reads as the value that `node` means in the property's column.
// Untranslatable if it could read another, or none.
absl::StatusOr<std::string> ValueFor(const Property& property, const Node& node);

}  // namespace wapgate::draft::odcs
