// The lakes file: each lake's addresses and credentials.
#pragma once

#include <map>
#include <string>

#include "common/status.h"

namespace wapgate::iceberg {

struct Endpoint {
  std::string url;  // without a slash at its end
  std::string ca_file;
  std::string token;
};

struct CatalogSettings {
  Endpoint endpoint;
  std::string warehouse;
  std::string client_id;
  std::string client_secret;
  std::string token_url;
  std::string scope = "catalog";
};

struct TrinoSettings {
  Endpoint endpoint;
  std::string catalog;
  std::string user = "wapgate";
  std::string password;
};

struct LakeSettings {
  CatalogSettings catalog;
  TrinoSettings trino;
};

using Lakes = std::map<std::string, LakeSettings>;

// An error names the line, and never quotes a value.
absl::StatusOr<Lakes> ReadLakes(const std::string& path);

}  // namespace wapgate::iceberg
