// Signing in and out. The browser holds the person's token in a cookie, and the console holds
// nothing, so any replica can answer and a restart signs nobody out.
#pragma once

#include <string>

#include "client/console/exposure.h"
#include "client/console/http.h"
#include "client/console/visit.h"

namespace wapgate::console {

// Empty if the request has no such cookie, or a damaged one.
std::string TokenOf(const Request& request, const Exposure& exposure);

// Sends the person to the form, and from there back to the page of this visit.
Response AskToSignIn(const Visit& visit);

// Shows the form, or takes it. `visit.caller` is not read.
absl::StatusOr<Response> SignIn(const Visit& visit, const Exposure& exposure);

Response SignOut(const Request& request, const Exposure& exposure);

}  // namespace wapgate::console
