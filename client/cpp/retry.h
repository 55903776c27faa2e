// When to repeat a failed call.
#pragma once

#include <optional>

#include <absl/time/time.h>

#include "common/status.h"

namespace wapgate::client {

// Every call of the API may be repeated, so the limits are the only policy.
struct RetryPolicy {
  int max_attempts = 8;
  absl::Duration first_pause = absl::Milliseconds(50);  // Doubles with each attempt.
  absl::Duration longest_pause = absl::Seconds(2);
  // How long to keep trying a server that has never answered.
  absl::Duration connect_patience = absl::Seconds(1);
};

// What is known after a failed attempt.
struct Attempts {
  int count = 1;
  absl::Duration elapsed;
  bool ever_answered = false;  // The server has answered any call of this client's.
};

// Whether the call got no answer from a gate. The gate's own errors all carry a reason.
bool IsUnreachable(const absl::Status& status);

// The longest pause before the next attempt. std::nullopt if the call should not be repeated.
std::optional<absl::Duration> PauseBeforeRetry(const RetryPolicy& policy,
                                               const absl::Status& status,
                                               const Attempts& attempts);

}  // namespace wapgate::client
