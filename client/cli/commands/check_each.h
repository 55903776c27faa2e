// `wapgate check --each`: a trial of each file, with the earlier ones as its history.
#pragma once

#include "client/cli/invocation.h"
#include "client/cli/local/judgeable.h"

namespace wapgate::cli {

// `trial` has the text of `contract`. The client must be connected.
absl::StatusOr<Exit> CheckEach(Invocation& call, const v1::Contract& contract, v1::Trial trial,
                               const Unjudged& unjudged);

}  // namespace wapgate::cli
