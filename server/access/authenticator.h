// Finds out who sent a bearer token: from the tokens file, or else from an OpenID provider.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/access/grants.h"
#include "server/access/tokens.h"

namespace wapgate::access {

// Thread-safe.
class Authenticator {
 public:
  // Either path may be empty. Null if both are. It does not wait for any provider.
  static absl::StatusOr<std::unique_ptr<Authenticator>> Open(const std::string& tokens_file,
                                                             const std::string& oidc_file);
  ~Authenticator();

  // `header` is the value of `authorization`; empty if there is none.
  absl::StatusOr<Grants> Authenticate(std::string_view header);

 private:
  struct Trusted;

  Authenticator();

  absl::StatusOr<Grants> AskIssuers(std::string_view token);

  std::unique_ptr<TokenFile> file_;
  std::vector<std::unique_ptr<Trusted>> issuers_;
};

}  // namespace wapgate::access
