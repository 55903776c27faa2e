// The console as a client of an OpenID Connect provider: the code flow with PKCE, and renewal.
#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include <absl/time/time.h>

#include "client/console/links.h"
#include "client/console/web_server.h"
#include "common/status.h"

namespace wapgate::console {

struct ProviderSettings {
  std::string issuer;  // Empty if there is no provider.
  std::string client_id;
  std::string client_secret_file;   // Empty for a public client. Read at each use.
  std::vector<std::string> scopes;  // If empty: those of profile, email and groups that it offers.
  std::string ca_file;
};

// INVALID_ARGUMENT, with the flag's name. The provider is not asked, so it need not be up.
absl::Status CheckProvider(const ProviderSettings& settings);

// What a person calls the gate with. For a pasted token, only `token` is set.
struct Grant {
  std::string token;
  std::string refresh_token;
  std::string subject;
  std::string account;  // What the person knows the account as, such as an email address.
  absl::Time renewal = absl::InfiniteFuture();
  absl::Time expiry = absl::InfiniteFuture();
};

// One try at signing in. Its state, nonce and code verifier all follow from the secret, which only
// the browser keeps. So the console stores nothing for someone who has not signed in.
struct SignInAttempt {
  std::string secret;
  std::string redirect_uri;

  std::string state() const;
};

// Thread-safe. An error is PERMISSION_DENIED if the provider refused the person, or its answer is
// not for this attempt. Any other is UNAVAILABLE, and is for the operator too. None quotes a token.
//
// The ID token's signature is left to the gate, which must accept the token before it counts.
class Provider {
 public:
  Provider(ProviderSettings settings, const WebModule& web);

  std::string host() const;

  // Where to send the browser. With `afresh`, the provider asks who it is even if it remembers.
  absl::StatusOr<std::string> AuthorizationLink(const SignInAttempt& attempt, bool afresh);

  // Redeems the code with which the provider has sent the browser back.
  absl::StatusOr<Grant> Redeem(const SignInAttempt& attempt, const Request& callback);

  absl::StatusOr<Grant> Renew(const Grant& grant);

 private:
  struct Metadata;

  absl::StatusOr<std::shared_ptr<const Metadata>> Discover();
  // An empty `nonce` is not compared.
  absl::StatusOr<Grant> AskForTokens(Parameters form, const std::string& nonce);

  const ProviderSettings settings_;
  const WebModule& web_;
  std::mutex mutex_;
  std::shared_ptr<const Metadata> metadata_;
};

}  // namespace wapgate::console
