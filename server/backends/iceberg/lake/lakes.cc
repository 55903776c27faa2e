#include "server/backends/iceberg/lake/lakes.h"

#include <algorithm>
#include <set>

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "common/address.h"
#include "common/error.h"
#include "server/outbound/settings_file.h"
#include "server/outbound/url.h"

namespace wapgate::iceberg {
namespace {

using outbound::Fault;
using Fields = std::map<std::string, std::string*>;

bool IsHeaderName(const std::string& name) {
  return !name.empty() && std::ranges::all_of(name, [](char each) {
    return absl::ascii_isalnum(each) || each == '-' || each == '_' || each == '.';
  });
}

absl::Status ReadHeaders(const YAML::Node& node, checks::Names& headers) {
  RETURN_IF_ERROR(outbound::RequireMapping(node, "headers"));
  std::set<std::string> taken = {"authorization",
                                 "host",
                                 "connection",
                                 "expect",
                                 "transfer-encoding",
                                 "content-length",
                                 "content-type",
                                 "x-amz-content-sha256",
                                 "x-amz-date",
                                 "x-amz-security-token",
                                 "x-iceberg-access-delegation",
                                 "x-trino-catalog",
                                 "x-trino-client-capabilities",
                                 "x-trino-language",
                                 "x-trino-source",
                                 "x-trino-time-zone",
                                 "x-trino-user"};
  for (const auto& entry : node) {
    const std::string& name = entry.first.Scalar();
    if (!IsHeaderName(name)) return Fault(entry.first, "this is not the name of a header");
    if (!taken.insert(absl::AsciiStrToLower(name)).second)
      return Fault(entry.first, "this header is repeated, or the gate sets it itself");
    std::string value;
    RETURN_IF_ERROR(outbound::LineInto(value)(entry.first, entry.second));
    headers.push_back(fmt::format("{}: {}", name, value));
  }
  return absl::OkStatus();
}

absl::Status ReadSigV4(const YAML::Node& node, SigV4Settings& sigv4) {
  std::string profile;
  RETURN_IF_ERROR(outbound::ReadKeys(node, "sigv4",
                                     {{"service", outbound::LineInto(sigv4.service)},
                                      {"region", outbound::LineInto(sigv4.region)},
                                      {"profile", outbound::LineInto(profile)}}));
  if (sigv4.service.empty()) return Fault(node, "sigv4 needs a service, such as glue or s3tables");
  sigv4.identity = std::make_shared<aws::Identity>(profile);
  if (!sigv4.region.empty()) return absl::OkStatus();
  const absl::StatusOr<aws::Profile> settings = sigv4.identity->Settings();
  if (!settings.ok()) return Fault(node, MessageOf(settings.status()));
  sigv4.region = settings->Region();
  return sigv4.region.empty() ? Fault(node, "sigv4 needs a region, here or in AWS_REGION")
                              : absl::OkStatus();
}

absl::Status ReadFields(const YAML::Node& node, const std::string& what, Endpoint& endpoint,
                        Fields fields, outbound::KeyReaders readers = {}) {
  fields.insert({{"url", &endpoint.url}, {"token", &endpoint.token}});
  for (const auto& [key, value] : fields) readers[key] = outbound::LineInto(*value);
  readers["ca_file"] = outbound::PathInto(endpoint.ca_file);
  readers["token_file"] = outbound::PathInto(endpoint.token_file);
  readers["headers"] = [&](const YAML::Node&, const YAML::Node& value) {
    return ReadHeaders(value, endpoint.headers);
  };
  RETURN_IF_ERROR(outbound::ReadKeys(node, what, readers));
  if (!endpoint.token.empty() && !endpoint.token_file.empty())
    return Fault(node, "give a token or a token_file, not both");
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
    return Fault(node,
                 fmt::format("{} must be https, since credentials or headers are sent to it", key));
  return absl::OkStatus();
}

absl::Status ReadCatalog(const YAML::Node& node, CatalogSettings& catalog) {
  RETURN_IF_ERROR(ReadFields(node, "catalog", catalog.endpoint,
                             {{"warehouse", &catalog.warehouse},
                              {"client_id", &catalog.client_id},
                              {"client_secret", &catalog.client_secret},
                              {"token_url", &catalog.token_url},
                              {"scope", &catalog.scope}},
                             {{"sigv4", [&](const YAML::Node&, const YAML::Node& value) {
                                 return ReadSigV4(value, catalog.sigv4);
                               }}}));
  const bool oauth = !catalog.client_id.empty();
  if (oauth == catalog.client_secret.empty())
    return Fault(node, "give client_id and client_secret together");
  const int ways = oauth + catalog.endpoint.has_token() + (catalog.sigv4.identity != nullptr);
  if (ways > 1) return Fault(node, "give only one of a token, client credentials and sigv4");
  if (!oauth && !catalog.token_url.empty())
    return Fault(node, "token_url needs client_id and client_secret");
  RETURN_IF_ERROR(RequireUrl(
      node, "url", catalog.endpoint.url,
      ways > 0 || !catalog.endpoint.headers.empty() ? Sends::kSecret : Sends::kNoSecret));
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
  const int secrets = !trino.password.empty() + trino.endpoint.has_token();
  if (secrets > 1) return Fault(node, "give a password or a token, not both");
  return RequireUrl(
      node, "url", trino.endpoint.url,
      secrets > 0 || !trino.endpoint.headers.empty() ? Sends::kSecret : Sends::kNoSecret);
}

absl::Status ReadStorage(const YAML::Node& node, StorageSettings& storage) {
  outbound::AwsCredentials& keys = storage.credentials;
  const auto read_source = [&](const YAML::Node& key, const YAML::Node& value) {
    if (value.Scalar() != "aws" || node["access_key_id"])
      return Fault(key, "credentials can only be aws, in place of access_key_id");
    if (!storage.identity) storage.identity = std::make_shared<aws::Identity>("");
    return absl::OkStatus();
  };
  RETURN_IF_ERROR(
      outbound::ReadKeys(node, "storage",
                         {{"url", outbound::LineInto(storage.url)},
                          {"ca_file", outbound::PathInto(storage.ca_file)},
                          {"region", outbound::LineInto(storage.region)},
                          {"credentials", read_source},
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
    lake.storage.identity = lake.catalog.sigv4.identity;
    if (node["storage"]) RETURN_IF_ERROR(ReadStorage(node["storage"], lake.storage));
    if (lake.storage.region.empty()) lake.storage.region = lake.catalog.sigv4.region;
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
