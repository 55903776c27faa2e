// The back end for Iceberg tables: a batch is a branch, Trino audits it, and `main` moves to it.
#pragma once

#include "server/backends/backend.h"
#include "server/backends/iceberg/lake/lakes.h"

namespace wapgate::iceberg {

// `check_timeout` limits each of Trino's queries.
std::unique_ptr<backends::Backend> MakeBackend(Lakes lakes, absl::Duration check_timeout);

}  // namespace wapgate::iceberg
