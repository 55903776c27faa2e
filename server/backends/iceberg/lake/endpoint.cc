#include "server/backends/iceberg/lake/endpoint.h"

#include "server/outbound/settings_file.h"

namespace wapgate::iceberg {

absl::StatusOr<std::string> Endpoint::Token() const {
  return token_file.empty() ? token : outbound::ReadTokenFile(token_file);
}

}  // namespace wapgate::iceberg
