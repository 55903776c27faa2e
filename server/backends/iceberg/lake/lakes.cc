#include "server/backends/iceberg/lake/lakes.h"

#include <fmt/core.h>

#include "common/address.h"
#include "server/outbound/settings_file.h"
#include "server/outbound/url.h"

namespace wapgate::iceberg {
namespace {

using outbound::Fault;
using Fields = std::map<std::string, std::string*>;

absl::Status ReadFields(const YAML::Node& node, const std::string& what, Endpoint& endpoint,
                        Fields fields) {
  fields.insert({{"url", &endpoint.url}, {"token", &endpoint.token}});
  outbound::KeyReaders readers;
  for (const auto& [key, value] : fields) readers[key] = outbound::LineInto(*value);
  readers["ca_file"] = outbound::PathInto(endpoint.ca_file);
  RETURN_IF_ERROR(outbound::ReadKeys(node, what, readers));
  while (endpoint.url.ends_with('/')) endpoint.url.pop_back();
  return absl::OkStatus();
}

enum class Sends { kNoSecret, kSecret };

absl::Status RequireUrl(const YAML::Node& node, const char* key, const std::string& text,
                        Sends sends) {
  const auto url = outbound::Url::Parse(text);
  if (!url || url->has_credentials || url->has_query)
    return Fault(
        node,
        fmt::format("{} must be an http or https address with no user, password or query", key));
  if (sends == Sends::kSecret && !url->is_https && !IsLoopback(url->host))
    return Fault(node, fmt::format("{} must be https, since credentials are sent to it", key));
  return absl::OkStatus();
}

absl::Status ReadCatalog(const YAML::Node& node, CatalogSettings& catalog) {
  RETURN_IF_ERROR(ReadFields(node, "catalog", catalog.endpoint,
                             {{"warehouse", &catalog.warehouse},
                              {"client_id", &catalog.client_id},
                              {"client_secret", &catalog.client_secret},
                              {"token_url", &catalog.token_url},
                              {"scope", &catalog.scope}}));
  const bool oauth = !catalog.client_id.empty();
  if (oauth == catalog.client_secret.empty())
    return Fault(node, "give client_id and client_secret together");
  if (oauth && !catalog.endpoint.token.empty())
    return Fault(node, "give a token or client credentials, not both");
  if (!oauth && !catalog.token_url.empty())
    return Fault(node, "token_url needs client_id and client_secret");
  RETURN_IF_ERROR(
      RequireUrl(node, "url", catalog.endpoint.url,
                 oauth || !catalog.endpoint.token.empty() ? Sends::kSecret : Sends::kNoSecret));
  if (!oauth) return absl::OkStatus();
  if (catalog.token_url.empty()) catalog.token_url = catalog.endpoint.url + "/v1/oauth/tokens";
  return RequireUrl(node, "token_url", catalog.token_url, Sends::kSecret);
}

absl::Status ReadTrino(const YAML::Node& node, TrinoSettings& trino) {
  RETURN_IF_ERROR(ReadFields(
      node, "trino", trino.endpoint,
      {{"catalog", &trino.catalog}, {"user", &trino.user}, {"password", &trino.password}}));
  if (trino.catalog.empty())
    return Fault(node, "trino needs a catalog: its name for the Iceberg catalog");
  const int secrets = !trino.password.empty() + !trino.endpoint.token.empty();
  if (secrets > 1) return Fault(node, "give a password or a token, not both");
  return RequireUrl(node, "url", trino.endpoint.url,
                    secrets > 0 ? Sends::kSecret : Sends::kNoSecret);
}

absl::Status ReadStorage(const YAML::Node& node, StorageSettings& storage) {
  outbound::AwsCredentials& keys = storage.credentials;
  RETURN_IF_ERROR(
      outbound::ReadKeys(node, "storage",
                         {{"url", outbound::LineInto(storage.url)},
                          {"ca_file", outbound::PathInto(storage.ca_file)},
                          {"region", outbound::LineInto(storage.region)},
                          {"access_key_id", outbound::LineInto(keys.access_key_id)},
                          {"secret_access_key", outbound::LineInto(keys.secret_access_key)},
                          {"session_token", outbound::LineInto(keys.session_token)}}));
  const bool has_keys = !keys.access_key_id.empty();
  if (has_keys == keys.secret_access_key.empty() || (!has_keys && !keys.session_token.empty()))
    return Fault(node, "give access_key_id and secret_access_key together");
  if (!storage.url.empty()) return RequireUrl(node, "url", storage.url, Sends::kSecret);
  if (has_keys && storage.region.empty()) return Fault(node, "storage needs a region or a url");
  return absl::OkStatus();
}

absl::Status ReadAll(const YAML::Node& root, Lakes& lakes) {
  RETURN_IF_ERROR(outbound::RequireMapping(root, "the file, with a key for each lake,"));
  for (const auto& entry : root) {
    const YAML::Node& node = entry.second;
    if (!node.IsMap() || node.size() != (node["storage"] ? 3U : 2U) || !node["catalog"] ||
        !node["trino"])
      return Fault(entry.first,
                   "a lake needs the keys catalog and trino, may have storage, and no other");
    LakeSettings& lake = lakes[entry.first.Scalar()];
    RETURN_IF_ERROR(ReadCatalog(node["catalog"], lake.catalog));
    RETURN_IF_ERROR(ReadTrino(node["trino"], lake.trino));
    if (node["storage"]) RETURN_IF_ERROR(ReadStorage(node["storage"], lake.storage));
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Lakes> ReadLakes(const std::string& path) {
  Lakes lakes;
  RETURN_IF_ERROR(outbound::ReadSettingsFile(
      path, "--lakes-file " + path, [&](const YAML::Node& root) { return ReadAll(root, lakes); }));
  return lakes;
}

}  // namespace wapgate::iceberg
