#include "server/access/oidc/jwt.h"

#include <algorithm>
#include <map>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_split.h>
#include <cjose/cjose.h>
#include <openssl/err.h>

#include "common/error.h"

namespace wapgate::access {
namespace {

using nlohmann::json;

constexpr size_t kMaxJwtBytes = 16 << 10;
constexpr size_t kLeastRsaBits = 2048;

// The algorithms that are taken, each with the kind of key that it needs.
const std::map<std::string, std::string>& KeyKinds() {
  static const std::map<std::string, std::string> kKinds = {
      {"RS256", "RSA"}, {"RS384", "RSA"},   {"RS512", "RSA"},   {"PS256", "RSA"},  {"PS384", "RSA"},
      {"PS512", "RSA"}, {"ES256", "P-256"}, {"ES384", "P-384"}, {"ES512", "P-521"}};
  return kKinds;
}

bool IsBase64Url(const std::string& part) {
  return !part.empty() && std::ranges::all_of(part, [](char c) {
    return absl::ascii_isalnum(c) || c == '-' || c == '_';
  });
}

// Not an object, unless the part holds one.
json DecodePart(const std::string& part) {
  std::string text;
  if (!absl::WebSafeBase64Unescape(part, &text)) return nullptr;
  return json::parse(text, nullptr, /*allow_exceptions=*/false);
}

// A provider signs other things with the same keys, such as notices of a logout.
bool IsBearerType(const json& header) {
  if (!header.contains("typ")) return true;
  std::string type = absl::AsciiStrToLower(TextOf(header, "typ"));
  constexpr std::string_view kPrefix = "application/";
  if (type.starts_with(kPrefix)) type.erase(0, kPrefix.size());
  return type == "jwt" || type == "at+jwt";
}

bool IsForVerifying(const json& jwk) {
  if (jwk.contains("use") && TextOf(jwk, "use") != "sig") return false;
  const auto operations = jwk.find("key_ops");
  return operations == jwk.end() || std::any_of(operations->begin(), operations->end(),
                                                [](const json& each) { return each == "verify"; });
}

using Jwk = std::unique_ptr<cjose_jwk_t, decltype(&cjose_jwk_release)>;

// Null unless it is a sound RSA or EC key.
Jwk ImportPublicKey(const json& jwk) {
  const std::string type = TextOf(jwk, "kty");
  Jwk key(nullptr, cjose_jwk_release);
  if (type != "RSA" && type != "EC") return key;
  json members = {{"kty", type}};
  using Names = std::vector<const char*>;
  for (const char* name : type == "RSA" ? Names{"n", "e"} : Names{"crv", "x", "y"}) {
    if (!IsBase64Url(TextOf(jwk, name))) return key;
    members[name] = TextOf(jwk, name);
  }
  const std::string text = members.dump();
  cjose_err error{};
  key.reset(cjose_jwk_import(text.data(), text.size(), &error));
  ERR_clear_error();
  if (key && type == "RSA" && cjose_jwk_get_keysize(key.get(), &error) < kLeastRsaBits) key.reset();
  return key;
}

bool IsSignedBy(const Jwt& jwt, const cjose_jwk_t* key) {
  cjose_err error{};
  const std::unique_ptr<cjose_jws_t, decltype(&cjose_jws_release)> jws(
      cjose_jws_import(jwt.text.data(), jwt.text.size(), &error), cjose_jws_release);
  const bool verified = jws && cjose_jws_verify(jws.get(), key, &error);
  ERR_clear_error();  // Or this thread's next use of TLS would find it.
  return verified;
}

}  // namespace

absl::Status BadToken(std::string_view why) {
  return Error(v1::ERROR_REASON_UNAUTHENTICATED, "the token is refused: {}", why);
}

std::string TextOf(const json& object, const char* name) {
  const auto found = object.find(name);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

bool Jwt::HasShape(std::string_view token) { return std::ranges::count(token, '.') == 2; }

absl::StatusOr<Jwt> Jwt::Parse(std::string_view token) {
  if (token.size() > kMaxJwtBytes) return BadToken("it is larger than 16 KB");
  Jwt jwt{.text = std::string(token)};
  const std::vector<std::string> parts = absl::StrSplit(jwt.text, '.');
  if (parts.size() != 3 || !std::ranges::all_of(parts, IsBase64Url))
    return BadToken("it is not a signed JWT");
  const json header = DecodePart(parts[0]);
  jwt.claims = DecodePart(parts[1]);
  if (!header.is_object() || !jwt.claims.is_object()) return BadToken("it is not a signed JWT");
  jwt.algorithm = TextOf(header, "alg");
  jwt.key_id = TextOf(header, "kid");
  if (!KeyKinds().contains(jwt.algorithm))
    return BadToken("its algorithm must be RS, PS or ES, with 256, 384 or 512");
  if (header.contains("crit"))
    return BadToken("its header has `crit`, and this server knows no extension");
  if (!IsBearerType(header) || jwt.claims.contains("events"))
    return BadToken("it is neither an ID token nor an access token");
  if (jwt.claims.contains("cnf"))
    return BadToken("it is bound to a key (`cnf`), and this server takes only bearer tokens");
  return jwt;
}

struct KeySet::Key {
  std::string id;
  std::string kind;
  std::string algorithm;  // empty for any that fits its kind
  Jwk jwk;
};

absl::StatusOr<KeySet> KeySet::Parse(const std::string& text) {
  const json document = json::parse(text, nullptr, /*allow_exceptions=*/false);
  const auto keys = document.find("keys");
  if (keys == document.end() || !keys->is_array())
    return absl::InvalidArgumentError("the answer is not a set of keys (JWKS)");
  KeySet set;
  for (const json& each : *keys) {
    Jwk jwk = ImportPublicKey(each);
    if (!jwk || !IsForVerifying(each)) continue;
    const std::string kind = TextOf(each, "kty") == "RSA" ? "RSA" : TextOf(each, "crv");
    set.keys_.push_back(
        std::make_shared<Key>(Key{TextOf(each, "kid"), kind, TextOf(each, "alg"), std::move(jwk)}));
  }
  return set;
}

KeySet::Verdict KeySet::Verify(const Jwt& jwt) const {
  bool named = false;
  for (const std::shared_ptr<const Key>& key : keys_) {
    if (!jwt.key_id.empty() && jwt.key_id != key->id) continue;
    named = !jwt.key_id.empty();
    const bool fits = key->kind == KeyKinds().at(jwt.algorithm) &&
                      (key->algorithm.empty() || key->algorithm == jwt.algorithm);
    if (fits && IsSignedBy(jwt, key->jwk.get())) return Verdict::kSigned;
  }
  return named ? Verdict::kForged : Verdict::kUnknownKey;
}

}  // namespace wapgate::access
