// The file that --oidc-file names: whose tokens the server takes, and what they may do.
#pragma once

#include <string>
#include <vector>

#include <absl/time/time.h>

#include "server/access/tokens.h"

namespace wapgate::access {

// Met if the claim is one of the values, or is a list that holds one.
struct ClaimCondition {
  std::string claim;  // a name, or a JSON pointer if it begins with a slash
  std::vector<std::string> values;
};

struct AccessRule {
  std::vector<ClaimCondition> conditions;  // never empty, and all must be met
  Caller grant;                            // without a name
};

struct Issuer {
  std::string name;
  std::string url;
  std::vector<std::string> audiences;
  std::string name_claim = "email";
  std::vector<AccessRule> rules;

  std::string discovery_url;
  std::string keys_url;  // if set, there is no discovery
  std::string ca_file;
  std::string token_file;
  absl::Duration refresh_keys = absl::Minutes(5);
};

absl::StatusOr<std::vector<Issuer>> ReadIssuers(const std::string& path);

}  // namespace wapgate::access
