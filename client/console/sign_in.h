// Signing in and out: through an OpenID Connect provider, or with a token of the gate's.
#pragma once

#include <memory>
#include <string>

#include "client/console/exposure.h"
#include "client/console/http.h"
#include "client/console/provider.h"
#include "client/console/sessions.h"
#include "client/console/visit.h"

namespace wapgate::console {

// Sends the person to the form, and from there back to the page of this visit.
Response AskToSignIn(const Visit& visit);

// Thread-safe.
class SignIn {
 public:
  // `provider` may be null.
  SignIn(Exposure exposure, std::unique_ptr<Provider> provider);

  // The token of the request's session, renewed if that is due. Empty if it has none that is valid.
  std::string TokenOf(const Visit& visit);

  // Whether the request is for `Answer`.
  bool Takes(const Request& request) const;
  // `visit.caller` is not read.
  absl::StatusOr<Response> Answer(const Visit& visit);

  Response SignOut(const Request& request);

 private:
  absl::StatusOr<Response> ShowForm(const Visit& visit) const;
  absl::StatusOr<Response> TakeToken(const Visit& visit);
  Response GoToProvider(const Visit& visit);
  absl::StatusOr<Response> ComeBack(const Visit& visit);
  absl::StatusOr<Response> Admit(const Visit& visit, absl::StatusOr<Grant> grant,
                                 const std::string& next);

  Response Form(const std::string& next, int status, const std::string& problem) const;
  Response ProviderFailed(const Visit& visit, const absl::Status& status,
                          const std::string& next) const;
  Response BeginSession(const Request& request, const v1::GetCallerResponse& caller, Grant grant,
                        const std::string& next);
  SignInAttempt AttemptWith(std::string secret, const Request& request) const;

  const Exposure exposure_;
  const std::unique_ptr<Provider> provider_;
  Sessions sessions_;
};

}  // namespace wapgate::console
