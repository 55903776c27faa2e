// Finds and replaces the relations in a compiled query.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checks/sql.h"
#include "common/status.h"

namespace wapgate::draft::dbt {

using checks::QuoteName;

// An unquoted name, as PostgreSQL takes it.
std::string FoldName(std::string_view name);

// The parts of a name such as db."My Schema".Orders, unquoted. Empty if `sql` is anything else.
std::vector<std::string> NameParts(std::string_view sql);

// What to read in place of a relation, or std::nullopt to leave it. `database` may be empty.
using Replacer = std::function<std::optional<std::string>(
    const std::string& database, const std::string& schema, const std::string& identifier)>;

// Replaces schema-qualified relations, which stay known to the query by their own last name.
// Drops comments and empty lines, and leaves literals as they are. InvalidArgument if PostgreSQL
// cannot split `sql` into tokens, as with a literal that is not closed.
absl::StatusOr<std::string> ReplaceRelations(std::string_view sql, const Replacer& replacer);

// Indents the lines of a query, except those that continue a literal or a quoted name. Like
// ReplaceRelations, it drops comments and empty lines, and fails on SQL that cannot be split into
// tokens.
absl::StatusOr<std::string> Indent(std::string_view sql, int levels = 1);

}  // namespace wapgate::draft::dbt
