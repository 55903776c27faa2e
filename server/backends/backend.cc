#include "server/backends/backend.h"

namespace wapgate::backends {

absl::Status RequireLayout(const std::string& layout, const BatchRecord& batch) {
  if (layout == batch.layout) return absl::OkStatus();
  return Error(v1::ERROR_REASON_COLUMNS_CHANGED,
               "the tables, their columns, mode or format have changed since {} was staged; "
               "discard it, and stage it again with retry",
               batch.Label());
}

}  // namespace wapgate::backends
