// What AWS's Signature Version 4 needs. HttpClient signs a request that has it.
#pragma once

#include <string>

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

}  // namespace wapgate::outbound
