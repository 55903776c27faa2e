// Whole jobs, composed of a client's calls. A rejection is an outcome here, never an error.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include <absl/time/time.h>

#include "client/cpp/client.h"
#include "client/cpp/delivery.h"

namespace wapgate::client {

struct Outcome {
  v1::Batch batch;        // After the last step that was taken.
  bool repeated = false;  // An earlier call had done it all, so this one changed nothing.

  bool rejected() const { return batch.state() == v1::BATCH_STATE_REJECTED; }
  bool waiting() const { return batch.state() == v1::BATCH_STATE_WAITING; }  // for approval
};

// Stages, audits and publishes a delivery, as the dataset's pattern demands. The batch ends up
// PUBLISHED, WAITING or REJECTED. After an error, the same delivery may be run again.
absl::StatusOr<Outcome> Run(Client& client, Delivery& delivery);

// As above with one call fewer, for a caller that knows the pattern.
absl::StatusOr<Outcome> Run(Client& client, Delivery& delivery, v1::Pattern pattern);

// Uploads each part in turn, and stops at the first rejection. The batch's `parts` are those sent.
absl::StatusOr<Outcome> Stage(Client& client, Delivery& delivery);

// The rest of Run, for a delivery that is staged. Unless `attempt` is 0, it refuses any other.
absl::StatusOr<Outcome> AuditAndPublish(Client& client, const Delivery& delivery,
                                        uint32_t attempt = 0);

// Publishes a batch. If that rejects it, or it waits for approval, fetches the report.
absl::StatusOr<Outcome> Publish(Client& client, const v1::PublishRequest& request);

// Approves a batch that waits. If that rejects it, fetches the report.
absl::StatusOr<Outcome> Approve(Client& client, const v1::ApproveRequest& request);

// Waits until a WAITING batch is PUBLISHED, DISCARDED or REJECTED. It is still WAITING if the time
// runs out. If a new audit finds that it needs no approval after all, this publishes it.
absl::StatusOr<Outcome> AwaitDecision(Client& client, const v1::Batch& batch,
                                      absl::Duration timeout = absl::InfiniteDuration());

// A dataset's current contract.
absl::StatusOr<v1::StoredContract> FetchContract(Client& client, const std::string& dataset);

// A batch's attempt: by default, its latest.
absl::StatusOr<v1::Batch> FetchBatch(Client& client, const std::string& dataset,
                                     const std::string& batch_id, uint32_t attempt = 0);

// Waits, for any length of time, for the first signal after a generation or else the next signal.
// The response has no signal if the time ran out.
absl::StatusOr<v1::WaitForSignalResponse> Wait(Client& client, const std::string& dataset,
                                               std::optional<int64_t> after_generation,
                                               absl::Duration timeout = absl::InfiniteDuration());

}  // namespace wapgate::client
