// The simplest PL/pgSQL, such as a trigger that sets `updated_at`, as plain queries.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace wapgate::checks {

// Each expression of a function's body as a SELECT, which is how PL/pgSQL runs it. std::nullopt
// unless the body is one block of assignments, IF, RETURN, RAISE and NULL. The caller must still
// parse each of them.
std::optional<std::vector<std::string>> QueriesOfPlpgsql(const std::string& body);

}  // namespace wapgate::checks
