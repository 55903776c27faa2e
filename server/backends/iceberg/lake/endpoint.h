// The address of a catalog or a Trino, and what the gate sends along with each request to it.
#pragma once

#include <string>

#include "checks/sql.h"

namespace wapgate::iceberg {

struct Endpoint {
  std::string url;  // without a slash at its end
  std::string ca_file;
  std::string token;
  std::string token_file;
  checks::Names headers;  // each as "Name: value"

  bool has_token() const { return !token.empty() || !token_file.empty(); }

  // The bearer token, or nothing. It reads the file each time, since a token there may be renewed.
  absl::StatusOr<std::string> Token() const;
};

}  // namespace wapgate::iceberg
