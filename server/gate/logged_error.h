// What the log may say of an error. Its message can quote a row, and so goes only to the caller.
#pragma once

#include "common/status.h"
#include "server/log.h"

namespace wapgate::gate {

// Adds `reason`, any `sqlstate`, and last `error`: the message, if its kind holds no value.
LogFields WithError(LogFields fields, const absl::Status& status);

}  // namespace wapgate::gate
