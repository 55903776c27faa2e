// The fields of structs, which a check names as `route.origin`.
#pragma once

#include <optional>

#include "checks/subject.h"

namespace wapgate::checks {

// If `check` names such a field: `subject` with one more column, of that very name, for each field
// that the table's checks name. They all get the same relations, and so can share a scan.
// Otherwise nothing. A real column of that name comes first.
std::optional<Subject> WithNestedColumns(const v1::Check& check, const Subject& subject);

}  // namespace wapgate::checks
