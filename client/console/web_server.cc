#include "client/console/web_server.h"

#include <dlfcn.h>

#include <fmt/core.h>

namespace wapgate::console {

sigset_t HoldStopSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  return signals;
}

absl::StatusOr<const WebModule*> LoadWebModule(const std::string& path) {
  void* library = dlopen(path.c_str(), RTLD_NOW);
  const void* module = library == nullptr ? nullptr : dlsym(library, "wapgate_web_module");
  if (module == nullptr) {
    return absl::FailedPreconditionError(fmt::format(
        "the console needs {}, which is installed with wapgate: {}", kWebModule, dlerror()));
  }
  return static_cast<const WebModule*>(module);
}

}  // namespace wapgate::console
