// The flags of `init` that stand for the keys of a contract's `format`.
#pragma once

#include "client/cli/options.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::cli {

v1::Format FormatFrom(const Options& options);

}  // namespace wapgate::cli
