// `wapgate run --each`: one batch of each file.
#pragma once

#include "client/cli/invocation.h"

namespace wapgate::cli {

absl::StatusOr<Exit> RunEach(Invocation& call);

}  // namespace wapgate::cli
