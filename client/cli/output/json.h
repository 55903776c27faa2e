// Messages as `--json` prints them.
#pragma once

#include <string>

#include <google/protobuf/message.h>

#include "common/status.h"

namespace wapgate::cli {

// One line, with proto field names and with zero values shown.
absl::StatusOr<std::string> JsonLine(const google::protobuf::Message& message);

}  // namespace wapgate::cli
