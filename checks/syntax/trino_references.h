// What a query refers to by name, according to Trino's grammar.
#pragma once

#include <set>
#include <string_view>

#include "checks/sql.h"

namespace wapgate::checks {

// Each name that stands where the grammar has a table, as its one or more parts in lower case.
// Names that WITH defines are among them. InvalidArgument, which completes "it ...", if the query
// could read more than that: through a table function, a catalog's function, or text that Trino
// might split into other tokens. It does not tell whether the query is valid.
absl::StatusOr<std::set<Names>> TrinoRelationsOf(std::string_view query);

}  // namespace wapgate::checks
