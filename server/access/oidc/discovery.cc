#include "server/access/oidc/discovery.h"

#include "common/address.h"
#include "common/error.h"
#include "common/utf8.h"
#include "server/outbound/http_client.h"
#include "server/outbound/settings_file.h"
#include "server/outbound/url.h"

namespace wapgate::access {
namespace {

constexpr size_t kMaxDocumentBytes = 1 << 20;
constexpr absl::Duration kProviderTimeout = absl::Seconds(10);

bool IsLoopbackUrl(const std::string& url) {
  const std::optional<outbound::Url> parsed = outbound::Url::Parse(url);
  return parsed && IsLoopback(parsed->host);
}

std::string DiscoveryUrlOf(const Issuer& issuer) {
  if (!issuer.discovery_url.empty()) return issuer.discovery_url;
  return issuer.url + (issuer.url.ends_with('/') ? "" : "/") + ".well-known/openid-configuration";
}

absl::StatusOr<std::string> GetDocument(const Issuer& issuer, const std::string& url,
                                        const std::function<bool()>& cancelled) {
  outbound::Request request{.url = url,
                            .headers = {"Accept: application/json, application/jwk-set+json"},
                            .skips_proxy = IsLoopbackUrl(url)};
  if (!issuer.token_file.empty()) {
    ASSIGN_OR_RETURN(const std::string token, outbound::ReadTokenFile(issuer.token_file));
    request.headers.push_back("Authorization: Bearer " + token);
  }
  outbound::Exchange exchange = outbound::HttpClient(issuer.ca_file, kMaxDocumentBytes)
                                    .Send(request, kProviderTimeout, cancelled);
  using End = outbound::Exchange::End;
  const long status = exchange.response.status;
  if (exchange.end == End::kComplete && status == 200) return std::move(exchange.response.body);
  std::string why = exchange.cause;
  if (exchange.end == End::kTooLarge) why = "the answer is larger than 1 MB";
  if (exchange.end == End::kUntrusted) why += "; give the issuer a ca_file that vouches for it";
  if (exchange.end == End::kComplete) {
    why = fmt::format("HTTP {}{}", status,
                      status == 401 || status == 403 ? "; give the issuer a token_file" : "");
  }
  return absl::UnavailableError(fmt::format("{}: {}", url.substr(0, url.find('?')), why));
}

}  // namespace

bool IsProtectedUrl(const std::string& url) {
  const std::optional<outbound::Url> parsed = outbound::Url::Parse(url);
  return parsed && !parsed->has_credentials && (parsed->is_https || IsLoopback(parsed->host));
}

absl::StatusOr<std::string> KeysUrlIn(const std::string& document, const Issuer& issuer) {
  const auto metadata = nlohmann::json::parse(document, nullptr, /*allow_exceptions=*/false);
  if (const std::string named = TextOf(metadata, "issuer"); named != issuer.url) {
    return absl::UnavailableError(
        fmt::format("the discovery document names the issuer '{}', and the url must equal that",
                    Truncate(named, 200)));
  }
  std::string url = TextOf(metadata, "jwks_uri");
  const bool local = IsLoopbackUrl(DiscoveryUrlOf(issuer));
  if (IsProtectedUrl(url) && (local || url.starts_with("https:"))) return url;
  return absl::UnavailableError("the discovery document's jwks_uri is not an https URL");
}

absl::StatusOr<KeySet> FetchKeys(const Issuer& issuer, const std::function<bool()>& cancelled) {
  std::string url = issuer.keys_url;
  if (url.empty()) {
    ASSIGN_OR_RETURN(const std::string document,
                     GetDocument(issuer, DiscoveryUrlOf(issuer), cancelled));
    ASSIGN_OR_RETURN(url, KeysUrlIn(document, issuer));
  }
  ASSIGN_OR_RETURN(const std::string keys, GetDocument(issuer, url, cancelled));
  return KeySet::Parse(keys);
}

}  // namespace wapgate::access
