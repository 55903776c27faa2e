// One request and its answer, in HTTP/1.1.
#pragma once

#include "client/console/web_server.h"
#include "client/web/browser.h"

namespace wapgate::console {

// Reads a request, within limits on its size and time, and answers it. A page needs no second
// request, so the caller then closes the connection.
void Exchange(Browser& browser, const Handlers& handlers);

}  // namespace wapgate::console
