#include "client/console/provider.h"

#include <algorithm>
#include <fstream>
#include <sstream>
#include <utility>

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <absl/strings/strip.h>
#include <absl/time/clock.h>
#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "common/address.h"
#include "common/digest.h"

namespace wapgate::console {
namespace {

using Json = nlohmann::json;

constexpr absl::Duration kMetadataLife = absl::Hours(1);

// Each of these takes any JSON, and what is missing or of another type counts as empty.
std::string TextIn(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

// Whether the member is `value`, or a list with it.
bool Lists(const Json& object, const char* key, const Json& value) {
  const auto found = object.find(key);
  return found != object.end() && !found->is_object() &&
         std::find(found->begin(), found->end(), value) != found->end();
}

Json ParseLeniently(const std::string& text) { return Json::parse(text, nullptr, false); }

std::string Sha256InUrl(const std::string& text) {
  return absl::WebSafeBase64Escape(absl::HexStringToBytes(Digest::Of(text)));
}

std::string NonceOf(const SignInAttempt& attempt) { return Sha256InUrl("nonce " + attempt.secret); }

std::string VerifierOf(const SignInAttempt& attempt) {
  return Sha256InUrl("verifier " + attempt.secret);
}

std::string FormEncoded(const Parameters& parameters) { return Link("", parameters).substr(1); }

std::string AuthorityOf(const std::string& url) {
  const size_t start = url.find("://") + 3;
  return url.substr(start, url.find_first_of("/?", start) - start);
}

// Secrets may be sent there, and it is safe in a header.
bool IsProtectedUrl(const std::string& url) {
  return std::ranges::all_of(url, absl::ascii_isgraph) && url.find('#') == std::string::npos &&
         (url.starts_with("https://") ||
          (url.starts_with("http://") && IsLoopback(AuthorityOf(url)))) &&
         !AuthorityOf(url).empty();
}

// Empty for a public client. The error leaves out the path, which may be the secret itself.
absl::StatusOr<std::string> ClientSecret(const ProviderSettings& settings) {
  if (settings.client_secret_file.empty()) return "";
  std::ostringstream text;
  text << std::ifstream(settings.client_secret_file).rdbuf();
  std::string secret(absl::StripAsciiWhitespace(absl::StripPrefix(text.str(), "\xEF\xBB\xBF")));
  if (!secret.empty()) return secret;
  return absl::UnavailableError(
      "the file that --oidc-client-secret-file names is missing, unreadable or empty");
}

std::string ProvidersWords(const std::string& error, const std::string& description) {
  return description.empty() ? error : fmt::format("{} ({})", description, error);
}

// OpenID Connect Core 3.1.3.7.
absl::StatusOr<Grant> ReadIdToken(const std::string& token, const ProviderSettings& settings,
                                  const std::string& nonce) {
  const std::vector<std::string> parts = absl::StrSplit(token, '.');
  std::string payload;
  if (parts.size() != 3 || !std::ranges::all_of(token, absl::ascii_isgraph) ||
      !absl::WebSafeBase64Unescape(parts[1], &payload)) {
    return absl::UnavailableError("the provider sent no signed ID token");
  }
  const Json claims = ParseLeniently(payload);
  const auto unfit = [](const char* why) {
    return absl::UnavailableError(fmt::format("the provider's ID token {}", why));
  };
  if (TextIn(claims, "iss") != settings.issuer) return unfit("names another issuer");
  if (!Lists(claims, "aud", settings.client_id) ||
      (claims.contains("azp") && TextIn(claims, "azp") != settings.client_id)) {
    return unfit("is for another client");
  }
  if (!nonce.empty() && TextIn(claims, "nonce") != nonce) {
    return absl::PermissionDeniedError("the provider's ID token belongs to another sign-in");
  }
  Grant grant{.token = token, .subject = TextIn(claims, "sub")};
  if (grant.subject.empty() || !claims.contains("exp") || !claims["exp"].is_number()) {
    return unfit("lacks its subject or its expiry");
  }
  const absl::Time now = absl::Now();
  grant.expiry = absl::UnixEpoch() + absl::Seconds(claims["exp"].get<double>());
  if (grant.expiry <= now) return unfit("has already expired. Is the console's clock right?");
  // Early, so that a long download does not begin with a token that is about to expire.
  grant.renewal = now + (grant.expiry - now) / 2;
  for (const char* claim : {"email", "preferred_username", "sub"}) {
    if (grant.account.empty()) grant.account = TextIn(claims, claim);
  }
  return grant;
}

}  // namespace

absl::Status CheckProvider(const ProviderSettings& settings) {
  if (settings.issuer.empty()) return absl::OkStatus();
  if (!IsProtectedUrl(settings.issuer) ||
      settings.issuer.find_first_of("?@") != std::string::npos) {
    return absl::InvalidArgumentError(
        "--oidc-issuer must be an https URL with no query or user. Only on loopback may it be "
        "http");
  }
  if (!settings.ca_file.empty() && !std::ifstream(settings.ca_file)) {
    return absl::InvalidArgumentError("the file that --oidc-ca names is missing or unreadable");
  }
  const absl::Status secret = ClientSecret(settings).status();
  return secret.ok() ? secret : absl::InvalidArgumentError(secret.message());
}

std::string SignInAttempt::state() const { return Sha256InUrl("state " + secret); }

struct Provider::Metadata {
  Json document;
  absl::Time read;
};

Provider::Provider(ProviderSettings settings, const WebModule& web)
    : settings_(std::move(settings)), web_(web) {}

std::string Provider::host() const { return AuthorityOf(settings_.issuer); }

absl::StatusOr<std::string> Provider::AuthorizationLink(const SignInAttempt& attempt, bool afresh) {
  ASSIGN_OR_RETURN(const auto metadata, Discover());
  std::vector<std::string> scopes = settings_.scopes;
  for (const char* scope : {"profile", "email", "groups"}) {
    if (settings_.scopes.empty() && Lists(metadata->document, "scopes_supported", scope)) {
      scopes.emplace_back(scope);
    }
  }
  std::erase(scopes, "openid");
  scopes.insert(scopes.begin(), "openid");
  const std::string endpoint = TextIn(metadata->document, "authorization_endpoint");
  return endpoint + (endpoint.find('?') == std::string::npos ? '?' : '&') +
         FormEncoded({{"response_type", "code"},
                      {"client_id", settings_.client_id},
                      {"redirect_uri", attempt.redirect_uri},
                      {"scope", absl::StrJoin(scopes, " ")},
                      {"state", attempt.state()},
                      {"nonce", NonceOf(attempt)},
                      {"code_challenge", Sha256InUrl(VerifierOf(attempt))},
                      {"code_challenge_method", "S256"},
                      {"prompt", afresh ? "login" : ""}});
}

absl::StatusOr<Grant> Provider::Redeem(const SignInAttempt& attempt, const Request& callback) {
  ASSIGN_OR_RETURN(const auto metadata, Discover());
  // RFC 9207.
  if ((callback.query.contains("iss") ||
       Lists(metadata->document, "authorization_response_iss_parameter_supported", true)) &&
      callback.Query("iss") != settings_.issuer) {
    return absl::PermissionDeniedError("that answer does not come from the console's provider");
  }
  if (const std::string error = callback.Query("error"); !error.empty()) {
    return absl::PermissionDeniedError("the provider did not sign you in: " +
                                       ProvidersWords(error, callback.Query("error_description")));
  }
  if (callback.Query("code").empty()) {
    return absl::PermissionDeniedError("the provider sent you back without a code");
  }
  return AskForTokens({{"grant_type", "authorization_code"},
                       {"code", callback.Query("code")},
                       {"redirect_uri", attempt.redirect_uri},
                       {"code_verifier", VerifierOf(attempt)}},
                      NonceOf(attempt));
}

absl::StatusOr<Grant> Provider::Renew(const Grant& grant) {
  ASSIGN_OR_RETURN(
      Grant renewed,
      AskForTokens({{"grant_type", "refresh_token"}, {"refresh_token", grant.refresh_token}}, ""));
  if (renewed.subject != grant.subject) {
    return absl::PermissionDeniedError("the provider's new ID token is someone else's");
  }
  if (renewed.refresh_token.empty()) renewed.refresh_token = grant.refresh_token;
  return renewed;
}

absl::StatusOr<std::shared_ptr<const Provider::Metadata>> Provider::Discover() {
  {
    const std::lock_guard lock(mutex_);
    if (metadata_ && absl::Now() < metadata_->read + kMetadataLife) return metadata_;
  }
  const std::string url =
      std::string(absl::StripSuffix(settings_.issuer, "/")) + "/.well-known/openid-configuration";
  ASSIGN_OR_RETURN(
      const Response answer,
      web_.fetch({.url = url, .ca_file = settings_.ca_file, .direct = IsLoopback(host())}));
  if (answer.status != 200) {
    return absl::UnavailableError(
        fmt::format("{} answered {}. Is --oidc-issuer right?", url, answer.status));
  }
  Json document = ParseLeniently(answer.body);
  if (TextIn(document, "issuer") != settings_.issuer) {
    return absl::UnavailableError(
        fmt::format(R"(the provider calls itself "{}", but --oidc-issuer is "{}")",
                    TextIn(document, "issuer"), settings_.issuer));
  }
  for (const char* endpoint : {"authorization_endpoint", "token_endpoint"}) {
    const std::string address = TextIn(document, endpoint);
    if (!IsProtectedUrl(address) ||
        (settings_.issuer.starts_with("https:") && !address.starts_with("https:"))) {
      return absl::UnavailableError(fmt::format("the provider has no {} with https", endpoint));
    }
  }
  const std::lock_guard lock(mutex_);
  metadata_ = std::make_shared<const Metadata>(Metadata{std::move(document), absl::Now()});
  return metadata_;
}

absl::StatusOr<Grant> Provider::AskForTokens(Parameters form, const std::string& nonce) {
  ASSIGN_OR_RETURN(const auto metadata, Discover());
  ASSIGN_OR_RETURN(const std::string secret, ClientSecret(settings_));
  const auto takes = [&](const char* method) {
    return Lists(metadata->document, "token_endpoint_auth_methods_supported", method);
  };
  Fetch fetch{.url = TextIn(metadata->document, "token_endpoint"), .ca_file = settings_.ca_file};
  fetch.direct = IsLoopback(AuthorityOf(fetch.url));
  if (secret.empty() || (takes("client_secret_post") && !takes("client_secret_basic"))) {
    form.insert(form.end(), {{"client_id", settings_.client_id}, {"client_secret", secret}});
  } else {
    fetch.authorization = "Basic " + absl::Base64Escape(PercentEncode(settings_.client_id) + ":" +
                                                        PercentEncode(secret));
  }
  fetch.form = FormEncoded(form);
  ASSIGN_OR_RETURN(const Response answer, web_.fetch(fetch));
  const Json tokens = ParseLeniently(answer.body);
  if (const std::string error = TextIn(tokens, "error"); !error.empty()) {
    const std::string words = ProvidersWords(error, TextIn(tokens, "error_description"));
    return error == "invalid_grant"
               ? absl::PermissionDeniedError("the provider did not sign you in: " + words)
               : absl::UnavailableError("the provider refused the console: " + words);
  }
  if (answer.status != 200) {
    return absl::UnavailableError(fmt::format("{} answered {}", fetch.url, answer.status));
  }
  ASSIGN_OR_RETURN(Grant grant, ReadIdToken(TextIn(tokens, "id_token"), settings_, nonce));
  grant.refresh_token = TextIn(tokens, "refresh_token");
  return grant;
}

}  // namespace wapgate::console
