// Serves HTTP or HTTPS and calls other servers, by way of the module that client/web builds.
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

// A request of the console's own. No redirect is followed.
struct Fetch {
  std::string url;
  std::string form;  // Encoded. If it is not empty, the request is a POST.
  std::string authorization;
  std::string ca_file;  // Trusted instead of the system's authorities.
  bool direct = false;  // Past any proxy that the environment names.
};

inline constexpr char kWebModule[] = "wapgate-web.so";

// What that module exports, as `wapgate_web_module`.
struct WebModule {
  // Serves until one of the signals comes, and then finishes the requests that it has begun.
  // A second signal ends the process at once.
  absl::Status (*serve)(const sigset_t& stop, const Exposure& exposure, const Handlers& handlers);
  // Thread-safe. UNAVAILABLE unless a whole answer came, with whatever status.
  absl::StatusOr<Response> (*fetch)(const Fetch& fetch);
};

// It stays for the process's life.
absl::StatusOr<const WebModule*> LoadWebModule(const std::string& path);

// Keeps SIGINT and SIGTERM for `serve`, and returns them. Call it before any thread is started.
sigset_t HoldStopSignals();

}  // namespace wapgate::console
