// PostgreSQL's dialect.
#pragma once

#include "checks/dialects/dialect.h"

namespace wapgate::checks {

const Dialect& PostgresDialect();

}  // namespace wapgate::checks
