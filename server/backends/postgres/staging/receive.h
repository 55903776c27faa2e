// Parses one part into its staged table.
#pragma once

#include "server/backends/backend.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

// As backends::Workspace::Receive.
absl::Status ReceivePart(Connection& db, const Staging& staging, const TableLayout& table,
                         v1::DataFormat format, const backends::Feed& feed, v1::Part& part);

}  // namespace wapgate::postgres
