// The lakes file: each lake's addresses and credentials.
#pragma once

#include <map>
#include <string>

#include "common/status.h"
#include "server/outbound/sigv4.h"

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

// All is optional: the catalog may vend it.
struct StorageSettings {
  std::string url;  // Without one, it is Amazon S3.
  std::string ca_file;
  std::string region;
  outbound::AwsCredentials credentials;
};

struct LakeSettings {
  CatalogSettings catalog;
  TrinoSettings trino;
  StorageSettings storage;
};

using Lakes = std::map<std::string, LakeSettings>;

// An error names the line, and never quotes a value.
absl::StatusOr<Lakes> ReadLakes(const std::string& path);

}  // namespace wapgate::iceberg
