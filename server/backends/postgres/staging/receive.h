// Parses one part into its staged table.
#pragma once

#include "ingest/part_reader.h"
#include "server/backends/abilities.h"
#include "server/backends/postgres/bound_batch.h"

namespace wapgate::postgres {

// Gets the rows too, as they are encoded for COPY.
using RowMirror = std::function<void(const ingest::CopyShape&, std::string_view rows)>;

// As backends::Uploads::Receive.
absl::Status ReceivePart(const BoundBatch& work, v1::DataFormat format, const backends::Feed& feed,
                         records::Part& part, const RowMirror& mirror = nullptr);

}  // namespace wapgate::postgres
