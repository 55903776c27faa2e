// A batch that another program writes: in a schema, as the contract's `writer_role`, or on a lake's
// branch. Its delivery has no parts.
#pragma once

#include "client/cpp/flows.h"

namespace wapgate::client {

// What a writer with a schema does otherwise than the contract says. See PartHeader in gate.proto.
struct WriterTables {
  std::vector<std::string> keep;             // It leaves these as they are served.
  std::vector<std::string> create_if_empty;  // It wants these prefilled only if rows are served.
};

// Opens the batch. If it is STAGING, its `writer_schema` or its `branch` is ready for the writer,
// and holds nothing of an earlier one's. In any other state, it was written before.
absl::StatusOr<Outcome> BeginWriting(Client& client, const Delivery& delivery,
                                     const WriterTables& tables = {});

// Audits and publishes the batch that BeginWriting gave.
absl::StatusOr<Outcome> FinishWriting(Client& client, const Delivery& delivery,
                                      const v1::Batch& opened);

// Discards it instead. Both refuse if another writer has begun under the same id since.
absl::StatusOr<v1::Batch> AbandonWriting(Client& client, const v1::Batch& opened);

}  // namespace wapgate::client
