#include "server/access/authenticator.h"

#include <absl/strings/ascii.h>
#include <absl/time/clock.h>

#include "common/error.h"
#include "server/access/oidc/claims.h"
#include "server/access/oidc/discovery.h"
#include "server/access/oidc/issuers_file.h"
#include "server/access/oidc/jwt.h"
#include "server/access/oidc/key_cache.h"

namespace wapgate::access {

struct Authenticator::Trusted {
  explicit Trusted(Issuer given)
      : issuer(std::move(given)),
        keys(issuer.name, {.refresh = issuer.refresh_keys},
             [this](const std::function<bool()>& cancelled) {
               return FetchKeys(issuer, cancelled);
             }) {}

  const Issuer issuer;
  KeyCache keys;
};

Authenticator::Authenticator() = default;
Authenticator::~Authenticator() = default;

absl::StatusOr<std::unique_ptr<Authenticator>> Authenticator::Open(const std::string& tokens_file,
                                                                   const std::string& oidc_file) {
  if (tokens_file.empty() && oidc_file.empty()) return std::unique_ptr<Authenticator>();
  std::unique_ptr<Authenticator> made(new Authenticator());
  if (!tokens_file.empty()) {
    ASSIGN_OR_RETURN(made->file_, TokenFile::Open(tokens_file));
  }
  if (!oidc_file.empty()) {
    ASSIGN_OR_RETURN(std::vector<Issuer> issuers, ReadIssuers(oidc_file));
    for (Issuer& issuer : issuers)
      made->issuers_.push_back(std::make_unique<Trusted>(std::move(issuer)));
  }
  return made;
}

absl::StatusOr<Grants> Authenticator::Authenticate(std::string_view header) {
  constexpr std::string_view kScheme = "bearer ";
  if (absl::AsciiStrToLower(std::string(header.substr(0, kScheme.size()))) != kScheme) {
    return Error(v1::ERROR_REASON_UNAUTHENTICATED,
                 "this server needs a token; send it as `authorization: Bearer TOKEN`");
  }
  const std::string_view token = header.substr(kScheme.size());
  if (std::optional<Caller> caller = file_ ? file_->Find(token) : std::nullopt)
    return Grants{*std::move(caller)};
  if (!issuers_.empty() && Jwt::HasShape(token)) return AskIssuers(token);
  return Error(v1::ERROR_REASON_UNAUTHENTICATED, "{}",
               file_ ? "this server does not know the token; it may have been revoked"
                     : "this server takes only signed tokens (JWTs) from its OpenID providers");
}

absl::StatusOr<Grants> Authenticator::AskIssuers(std::string_view token) {
  ASSIGN_OR_RETURN(const Jwt jwt, Jwt::Parse(token));
  const std::string named = TextOf(jwt.claims, "iss");
  std::string why = "its issuer is not in this server's --oidc-file";
  for (const std::unique_ptr<Trusted>& trusted : issuers_) {
    const std::string& url = trusted->issuer.url;
    if (named + "/" == url || named == url + "/")
      why +=
          fmt::format("; the url of '{}' differs from it by a final slash", trusted->issuer.name);
    if (named != url) continue;
    // First, so that a token which is of no use anyway sends nobody to the provider.
    RETURN_IF_ERROR(CheckValidity(trusted->issuer, jwt.claims, absl::Now()));
    RETURN_IF_ERROR(trusted->keys.Verify(jwt));
    return GrantsOf(trusted->issuer, jwt.claims);
  }
  return BadToken(why);
}

}  // namespace wapgate::access
