// Trino's dialect. A column's `type.sql` must be its type as Trino spells it.
#pragma once

#include "checks/dialects/dialect.h"

namespace wapgate::checks {

const Dialect& TrinoDialect();

}  // namespace wapgate::checks
