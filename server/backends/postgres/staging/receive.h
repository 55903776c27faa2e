// Parses one part into its staged table.
#pragma once

#include "server/backends/abilities.h"
#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// As backends::Workspace::Receive.
absl::Status ReceivePart(const BoundBatch& work, v1::DataFormat format, const backends::Feed& feed,
                         records::Part& part);

}  // namespace wapgate::postgres
