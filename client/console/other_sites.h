// Keeps the pages of other sites from using the console through a visitor's browser. None of this
// needs a token, so it also holds for a gate that has none.
#pragma once

#include "client/console/exposure.h"
#include "client/console/http.h"
#include "common/status.h"

namespace wapgate::console {

// PERMISSION_DENIED for a host name that is not the console's, and for all that another site can
// ask for, except a plain link that is followed in a window of its own.
absl::Status RefuseOtherSites(const Request& request, const Exposure& exposure);

// Whether the browser says that another site's page led to the request.
bool ComesFromElsewhere(const Request& request);

// Adds the headers that keep an answer out of frames, caches and other sites' pages.
void Protect(Response& response);

}  // namespace wapgate::console
