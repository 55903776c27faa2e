// The lakes file: each lake's addresses and credentials.
#pragma once

#include <map>
#include <memory>
#include <string>

#include "common/status.h"
#include "server/backends/iceberg/aws/identity.h"
#include "server/backends/iceberg/lake/endpoint.h"
#include "server/outbound/sigv4.h"

namespace wapgate::iceberg {

// How to sign a catalog's requests.
struct SigV4Settings {
  std::string service;
  std::string region;
  std::shared_ptr<aws::Identity> identity;  // null if they are not signed
};

struct CatalogSettings {
  Endpoint endpoint;
  std::string warehouse;
  std::string client_id;
  std::string client_secret;
  std::string token_url;
  std::string scope = "catalog";
  SigV4Settings sigv4;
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
  // For when there are no keys, here or vended. Null unless the lakes file asks for AWS's.
  std::shared_ptr<aws::Identity> identity;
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
