// `wapgate check FOLDER --local`: validates contracts together, and tries each on its sample.
#pragma once

#include <string>

#include "client/cli/invocation.h"

namespace wapgate::cli {

// `path` may also be one contract. The samples are the options' files.
absl::StatusOr<Exit> CheckFolder(Invocation& call, const std::string& path,
                                 const std::string& setup);

}  // namespace wapgate::cli
