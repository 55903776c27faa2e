// Text that Trino reads otherwise than PostgreSQL does: SQL, and regular expressions.
#pragma once

#include "checks/syntax/tokens.h"

namespace wapgate::checks {

// As Tokenize, by Trino's rules. Each character outside a word, literal or comment is a token.
absl::StatusOr<std::vector<Token>> TokenizeTrino(std::string_view sql);

// Whether the value of a condition follows from its row alone. By Trino's grammar, an expression
// reads a table only through one of two reserved words, and a catalog's function has a dotted name.
bool ReadsOnlyItsRow(const std::vector<Token>& condition);

// A regular expression that matches in Trino what `regex` matches in PostgreSQL.
std::string TrinoRegex(std::string_view regex);

}  // namespace wapgate::checks
