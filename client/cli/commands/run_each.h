// `wapgate run --each`: one batch of each file.
#pragma once

#include <absl/time/time.h>

#include "client/cli/invocation.h"

namespace wapgate::cli {

// It waits that long for the approval of each batch, before it sends the next.
absl::StatusOr<Exit> RunEach(Invocation& call, absl::Duration patience);

}  // namespace wapgate::cli
