#include "server/webhooks/signature.h"

#include <absl/strings/escaping.h>
#include <absl/strings/strip.h>
#include <fmt/core.h>
#include <openssl/hmac.h>

namespace wapgate::webhooks {
namespace {

std::string HmacSha256(const std::string& key, const std::string& content) {
  unsigned char bytes[EVP_MAX_MD_SIZE];
  unsigned int size = 0;
  HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()),
       reinterpret_cast<const unsigned char*>(content.data()), content.size(), bytes, &size);
  return {reinterpret_cast<const char*>(bytes), size};
}

}  // namespace

std::optional<std::string> KeyOfSecret(const std::string& secret) {
  std::string key;
  if (!absl::Base64Unescape(absl::StripPrefix(secret, "whsec_"), &key) ||
      key.size() < kShortestKeyBytes) {
    return std::nullopt;
  }
  return key;
}

std::vector<std::string> SignedHeaders(const std::string& id, absl::Time now,
                                       const std::string& body,
                                       const std::vector<std::string>& keys) {
  const std::string timestamp = std::to_string(absl::ToUnixSeconds(now));
  std::vector<std::string> headers = {"webhook-id: " + id, "webhook-timestamp: " + timestamp};
  if (keys.empty()) return headers;
  const std::string content = fmt::format("{}.{}.{}", id, timestamp, body);
  std::string& signatures = headers.emplace_back("webhook-signature:");
  for (const std::string& key : keys)
    signatures += " v1," + absl::Base64Escape(HmacSha256(key, content));
  return headers;
}

}  // namespace wapgate::webhooks
