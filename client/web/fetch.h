// The console's own requests. This is the only code of the command line's that knows libcurl.
#pragma once

#include "client/console/web_server.h"

namespace wapgate::console {

absl::StatusOr<Response> FetchWithCurl(const Fetch& fetch);

}  // namespace wapgate::console
