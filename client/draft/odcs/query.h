// Points the query of a SQL rule at the tables that the gate audits.
#pragma once

#include <string>
#include <string_view>

#include "client/draft/odcs/schema.h"

namespace wapgate::draft::odcs {

// A query for the gate whose one row has the rule's value in the column `observed`. `property` is
// null for a rule of the object itself. Untranslatable unless `query` is one SELECT that PostgreSQL
// parses, and reads only the schema's objects.
absl::StatusOr<std::string> ObservingQuery(std::string_view query, const Schema& schema,
                                           const Object& object, const Property* property);

}  // namespace wapgate::draft::odcs
