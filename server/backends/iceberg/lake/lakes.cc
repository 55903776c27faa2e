#include "server/backends/iceberg/lake/lakes.h"

#include <algorithm>
#include <fstream>
#include <set>

#include <absl/strings/ascii.h>
#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "checks/sql.h"
#include "common/address.h"
#include "common/error.h"
#include "server/backends/iceberg/lake/http.h"

namespace wapgate::iceberg {
namespace {

using Fields = std::map<std::string, std::string*>;

absl::Status Fault(const YAML::Node& node, const std::string& what) {
  return absl::InvalidArgumentError(
      fmt::format("line {}: {}", std::max(node.Mark().line, 0) + 1, what));
}

absl::Status RequireMapping(const YAML::Node& node, const std::string& what) {
  if (!node.IsMap()) return Fault(node, what + " must be a mapping");
  std::set<std::string> keys;
  for (const auto& entry : node) {
    if (!entry.first.IsScalar() || !keys.insert(entry.first.Scalar()).second)
      return Fault(entry.first, "this key is repeated, or is not text");
  }
  return absl::OkStatus();
}

absl::Status ReadFields(const YAML::Node& node, const std::string& what, Endpoint& endpoint,
                        Fields fields) {
  fields.insert(
      {{"url", &endpoint.url}, {"ca_file", &endpoint.ca_file}, {"token", &endpoint.token}});
  RETURN_IF_ERROR(RequireMapping(node, what));
  for (const auto& entry : node) {
    const auto field = fields.find(entry.first.Scalar());
    if (field == fields.end()) {
      checks::Names known;
      for (const auto& [name, value] : fields) known.push_back(name);
      return Fault(entry.first, fmt::format("{} has no such key; its keys are {}", what,
                                            checks::Join(known, ", ")));
    }
    std::string& value = *field->second = entry.second.Scalar();
    while (value.ends_with('\n')) value.pop_back();  // as a block scalar has it
    if (value.empty() || std::ranges::any_of(value, absl::ascii_iscntrl))
      return Fault(entry.first, field->first + " must be one line of text");
    if (&value == &endpoint.ca_file && std::ifstream(value).peek() == EOF)
      return Fault(entry.first, "ca_file names a file that is empty or cannot be read");
  }
  while (endpoint.url.ends_with('/')) endpoint.url.pop_back();
  return absl::OkStatus();
}

enum class Sends { kNoSecret, kSecret };

absl::Status RequireUrl(const YAML::Node& node, const char* key, const std::string& text,
                        Sends sends) {
  const std::optional<Url> url = Url::Parse(text);
  if (!url)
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

absl::StatusOr<Lakes> ReadAll(const YAML::Node& root) {
  RETURN_IF_ERROR(RequireMapping(root, "the file, with a key for each lake,"));
  Lakes lakes;
  for (const auto& entry : root) {
    const YAML::Node& node = entry.second;
    if (!node.IsMap() || node.size() != 2 || !node["catalog"] || !node["trino"])
      return Fault(entry.first, "a lake needs the keys catalog and trino, and no other");
    LakeSettings& lake = lakes[entry.first.Scalar()];
    RETURN_IF_ERROR(ReadCatalog(node["catalog"], lake.catalog));
    RETURN_IF_ERROR(ReadTrino(node["trino"], lake.trino));
  }
  return lakes;
}

}  // namespace

absl::StatusOr<Lakes> ReadLakes(const std::string& path) {
  std::string why;
  try {
    absl::StatusOr<Lakes> lakes = ReadAll(YAML::LoadFile(path));
    if (lakes.ok()) return lakes;
    why = MessageOf(lakes.status());
  } catch (const YAML::ParserException& error) {
    why = fmt::format("line {}: this is not valid YAML", error.mark.line + 1);
  } catch (const std::exception&) {
    why = "it cannot be read";
  }
  return absl::InvalidArgumentError(fmt::format("--lakes-file {}: {}", path, why));
}

}  // namespace wapgate::iceberg
