// The symmetric signatures of the Standard Webhooks specification.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/time/time.h>

namespace wapgate::webhooks {

inline constexpr size_t kShortestKeyBytes = 24;

// The key in a secret, which is base64 after an optional `whsec_`. Nothing if it is malformed or
// too short.
std::optional<std::string> KeyOfSecret(const std::string& secret);

// The headers that identify one attempt, and sign it with each of `keys`, if there are any.
std::vector<std::string> SignedHeaders(const std::string& id, absl::Time now,
                                       const std::string& body,
                                       const std::vector<std::string>& keys);

}  // namespace wapgate::webhooks
