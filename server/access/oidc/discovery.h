// Asks a provider for its keys, as OpenID Connect Discovery 1.0 describes.
#pragma once

#include <functional>
#include <string>

#include "server/access/oidc/issuers_file.h"
#include "server/access/oidc/jwt.h"

namespace wapgate::access {

// Whether it is https, or http on loopback, and names no user.
bool IsProtectedUrl(const std::string& url);

// Where the keys are, according to a discovery document that must be this issuer's own.
absl::StatusOr<std::string> KeysUrlIn(const std::string& document, const Issuer& issuer);

// An error is for the operator, and holds no secret.
absl::StatusOr<KeySet> FetchKeys(const Issuer& issuer, const std::function<bool()>& cancelled);

}  // namespace wapgate::access
