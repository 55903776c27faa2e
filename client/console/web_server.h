// Serves HTTP or HTTPS, by way of the module that client/web builds.
#pragma once

#include <csignal>
#include <functional>
#include <string>

#include "client/console/exposure.h"
#include "client/console/http.h"
#include "common/status.h"

namespace wapgate::console {

struct Handlers {
  std::function<absl::Status(const std::string& url)> listening;
  std::function<Response(const Request&)> answer;  // Called from many threads.
  // For a request that was not fit to reach `answer`, or that made it throw.
  std::function<Response(int status, const std::string& why)> refuse;
};

inline constexpr char kWebModule[] = "wapgate-web.so";

// What that module exports, as `wapgate_web_module`.
struct WebModule {
  absl::Status (*serve)(const sigset_t& stop, const Exposure& exposure, const Handlers& handlers);
};

// Keeps SIGINT and SIGTERM for `Serve`. Call it before the process starts any thread.
void HoldStopSignals();

// Serves until one of those signals comes, and then finishes the requests that it has begun.
// A second signal ends the process at once.
absl::Status Serve(const std::string& module_path, const Exposure& exposure,
                   const Handlers& handlers);

}  // namespace wapgate::console
