#include "server/backends/postgres/describe.h"

namespace wapgate::postgres {

absl::StatusOr<v1::TableFacts> DescribeTable(Connection&, const std::string&, absl::Duration) {
  return absl::UnimplementedError("");
}

}  // namespace wapgate::postgres
