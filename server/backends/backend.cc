#include "server/backends/backend.h"

namespace wapgate::backends {

absl::Status RequireLayout(const std::string& layout, const BatchRecord& batch) {
  if (layout == batch.layout) return absl::OkStatus();
  return Error(v1::ERROR_REASON_COLUMNS_CHANGED,
               "the tables, their columns, mode or format have changed since {} was staged; {}",
               batch.Label(),
               batch.served() ? "roll it back, or publish it with an override"
                              : "discard it, and stage it again with retry");
}

}  // namespace wapgate::backends
