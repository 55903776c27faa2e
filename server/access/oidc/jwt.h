// Signed JSON Web Tokens (RFC 7519) and sets of keys (RFC 7517), within the rules of RFC 8725. The
// cryptography is cjose's.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/status.h"

namespace wapgate::access {

// UNAUTHENTICATED. `why` is logged, so it must quote nothing of the token.
absl::Status BadToken(std::string_view why);

// A member's text. Empty if there is no such member, or it is not text.
std::string TextOf(const nlohmann::json& object, const char* name);

struct Jwt {
  // Whether it has three parts.
  static bool HasShape(std::string_view token);

  // Checks the size, the form and the header, but not the signature.
  static absl::StatusOr<Jwt> Parse(std::string_view token);

  std::string text;
  std::string algorithm;
  std::string key_id;  // may be empty
  nlohmann::json claims;
};

// A provider's public keys. Thread-safe.
class KeySet {
 public:
  enum class Verdict { kSigned, kForged, kUnknownKey };

  // Leaves out each key that is not for signatures, is weak, or is of a kind that is not taken.
  static absl::StatusOr<KeySet> Parse(const std::string& text);

  Verdict Verify(const Jwt& jwt) const;

  size_t size() const { return keys_.size(); }

 private:
  struct Key;

  std::vector<std::shared_ptr<const Key>> keys_;
};

}  // namespace wapgate::access
