// The stage step, which StageBatch and Load share: opening a batch, and taking one part into it.
#pragma once

#include "server/gate/guards.h"
#include "server/gate/upload.h"

namespace wapgate::gate {

struct OpenedBatch {
  BatchRecord record;  // without its parts
  // Set if, and only if, this attempt has just been created.
  std::unique_ptr<backends::Workspace> workspace;
};

// Locks the batch that `header` names, creating it or a new attempt of it as needed.
absl::StatusOr<OpenedBatch> OpenBatch(const Call& call, Connection& db,
                                      const v1::PartHeader& header,
                                      const v1::StoredContract& contract);

// The open part that `header` names.
absl::StatusOr<records::Part> NamePart(const Call& call, const v1::PartHeader& header,
                                       const v1::Contract& contract);

// Registers the header's `expected_parts` as open, so that the locked batch waits for them.
absl::Status AnnounceParts(const Call& call, Connection& db, const v1::PartHeader& header,
                           const v1::Contract& contract, const BatchRecord& batch);

// Stages what `feed` gives, and makes `part` STAGED; or stages nothing, and makes it REFUSED.
// Records nothing.
absl::Status ReceivePart(backends::Workspace& workspace, const BatchRecord& batch,
                         v1::DataFormat format, const backends::Feed& feed, records::Part& part);
// The same for the upload's current part.
absl::Status ReceivePart(backends::Workspace& workspace, const BatchRecord& batch, Upload& upload,
                         records::Part& part);

// Records a received part. A refused one rejects the batch, which must be locked and staging.
absl::Status RecordPart(Connection& db, const v1::StoredContract& contract, BatchRecord& batch,
                        const records::Part& part);

// Refuses one more part for a batch that has `parts`.
absl::Status RequireRoomForPart(const BatchRecord& batch, int64_t parts);

// The refusal of a part whose name the batch holds with other content.
absl::Status OtherContent(const BatchRecord& batch, const v1::Part& part);

}  // namespace wapgate::gate
