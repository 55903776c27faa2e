// AWS's Signature Version 4. HttpClient signs a request that has it.
#pragma once

#include <string>
#include <vector>

#include <absl/time/time.h>

namespace wapgate::outbound {

struct AwsCredentials {
  std::string access_key_id;
  std::string secret_access_key;
  std::string session_token;  // of temporary credentials
};

struct Signing {
  AwsCredentials credentials;
  std::string region;
  std::string service;
};

struct Request;

// The headers to add to a request, whose path and query must be percent-encoded. libcurl can sign
// too, but its older versions get an encoded path wrong, such as that of S3 Tables.
std::vector<std::string> SignatureHeaders(const Request& request, const Signing& signing,
                                          absl::Time now);

}  // namespace wapgate::outbound
