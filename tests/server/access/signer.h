// Makes keys and signed tokens, as a provider does.
#pragma once

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include <cjose/cjose.h>
#include <nlohmann/json.hpp>

namespace wapgate::access {

class Signer {
 public:
  static Signer Rsa(const std::string& id, size_t bits = 2048) {
    return {id, "RS256", cjose_jwk_create_RSA_random(bits, nullptr, 0, nullptr)};
  }
  static Signer Ec(const std::string& id) {
    return {id, "ES256", cjose_jwk_create_EC_random(CJOSE_JWK_EC_P_256, nullptr)};
  }

  nlohmann::json PublicKey(const nlohmann::json& more = nlohmann::json::object()) const {
    const std::unique_ptr<char, decltype(&std::free)> text(
        cjose_jwk_to_json(key_.get(), false, nullptr), std::free);
    nlohmann::json jwk = nlohmann::json::parse(text.get());
    jwk["kid"] = id_;
    jwk.merge_patch(more);
    return jwk;
  }

  // `more` is merged into the header, which may have only text.
  std::string Sign(const nlohmann::json& claims,
                   const nlohmann::json& more = nlohmann::json::object()) const {
    nlohmann::json fields = {{"alg", algorithm_}, {"kid", id_}};
    fields.merge_patch(more);
    const std::unique_ptr<cjose_header_t, decltype(&cjose_header_release)> header(
        cjose_header_new(nullptr), cjose_header_release);
    for (const auto& field : fields.items()) {
      cjose_header_set(header.get(), field.key().c_str(), field.value().get<std::string>().c_str(),
                       nullptr);
    }
    const std::string text = claims.dump();
    const std::vector<uint8_t> bytes(text.begin(), text.end());
    const std::unique_ptr<cjose_jws_t, decltype(&cjose_jws_release)> jws(
        cjose_jws_sign(key_.get(), header.get(), bytes.data(), bytes.size(), nullptr),
        cjose_jws_release);
    const char* token = "";
    cjose_jws_export(jws.get(), &token, nullptr);
    return token;
  }

 private:
  Signer(std::string id, std::string algorithm, cjose_jwk_t* key)
      : id_(std::move(id)), algorithm_(std::move(algorithm)), key_(key, cjose_jwk_release) {}

  std::string id_;
  std::string algorithm_;
  std::shared_ptr<cjose_jwk_t> key_;
};

inline std::string KeysOf(const std::vector<nlohmann::json>& keys) {
  return nlohmann::json{{"keys", keys}}.dump();
}

}  // namespace wapgate::access
