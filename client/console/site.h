// The web console: pages made from the gate's API, for whoever signs in.
#pragma once

#include <functional>
#include <string>

#include "client/console/exposure.h"
#include "client/console/provider.h"
#include "client/console/visit.h"
#include "client/cpp/client.h"
#include "common/status.h"

namespace wapgate::console {

// Serves until SIGINT or SIGTERM. Call it before the process starts any thread. A token in `gate`
// is never sent: each call carries that of the person for whom it is made.
// `module_path` is where `kWebModule` is installed.
absl::Status RunConsole(const std::string& module_path, const Exposure& exposure,
                        const ProviderSettings& provider, client::ClientOptions gate,
                        const Log& log,
                        const std::function<absl::Status(const std::string& url)>& listening);

}  // namespace wapgate::console
