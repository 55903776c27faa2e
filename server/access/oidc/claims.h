// What a token's claims say: whether it is for this server and this moment, and what it may do.
#pragma once

#include <string>

#include <absl/time/time.h>
#include <nlohmann/json.hpp>

#include "server/access/grants.h"
#include "server/access/oidc/issuers_file.h"

namespace wapgate::access {

// Whether it is a claim's name, or a sound JSON pointer (RFC 6901).
bool IsClaimPath(const std::string& path);

// Checks the audience and the times.
absl::Status CheckValidity(const Issuer& issuer, const nlohmann::json& claims, absl::Time now);

// One grant for each rule that matches, or NOT_PERMITTED. The signature must have been verified.
absl::StatusOr<Grants> GrantsOf(const Issuer& issuer, const nlohmann::json& claims);

}  // namespace wapgate::access
