// The publish step, which Publish and Load share: having rows served, and recording what came of
// it.
#pragma once

#include "server/gate/guards.h"

namespace wapgate::gate {

// What a batch may replace or overwrite: only the rows of older batches, or any.
enum class Replace { kOnlyOlder, kEvenNewer };

// For one locked batch, within the caller's transaction.
struct Serving {
  const Call& call;
  Connection& db;
  const v1::StoredContract& contract;  // `PublishOrder::hold` keeps its generation current
  backends::Workspace& workspace;
  BatchRecord& batch;

  // Has the back end serve the rows of a complete audit. If it does, that starts the next
  // generation, and `batch.publication` is set. If a table refuses them, that is recorded as the
  // batch's next audit, which rejects it. An intent is left for the caller to record.
  absl::StatusOr<backends::PublishOutcome> Serve(records::Audit& audit, Replace replace,
                                                 backends::PublishOrder order) const;

  // What to record once the back end has carried out what it intends.
  records::Intent IntentOf(const backends::Intended& intended) const;
};

// Makes a served batch PUBLISHED, and brings `batch` up to date.
absl::Status Accept(const Call& call, Connection& db, const v1::Contract& contract,
                    BatchRecord& batch);

}  // namespace wapgate::gate
