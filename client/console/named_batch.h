// The batch that a link names, and what has become of it since the link was made.
#pragma once

#include <string>

#include "client/console/visit.h"
#include "common/status.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::console {

struct NamedBatch {
  v1::Batch batch;  // The attempt that the link names, or else the latest.
  uint32_t latest_attempt = 0;
  bool own_work = false;  // It needs approval, and the visitor has staged some attempt of it.

  bool superseded() const { return batch.attempt() != latest_attempt; }
};

absl::StatusOr<NamedBatch> FetchNamedBatch(const Visit& visit);

// FAILED_PRECONDITION unless the batch is at its latest attempt, and at the link's `audit` if it
// names one. Only then do its rows, and an action on it, go with the report that the person read.
absl::Status RequireAsSeen(const Visit& visit, const NamedBatch& named);

// The gate lists the rows of the latest attempt and audit. Ask this after it has, to know that
// those are still `batch`'s.
absl::Status RequireUnchanged(client::Client& gate, const v1::Batch& batch);

}  // namespace wapgate::console
