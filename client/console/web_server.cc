#include "client/console/web_server.h"

#include <dlfcn.h>

#include <fmt/core.h>

namespace wapgate::console {
namespace {

sigset_t StopSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGINT);
  sigaddset(&signals, SIGTERM);
  return signals;
}

}  // namespace

void HoldStopSignals() {
  const sigset_t signals = StopSignals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

absl::Status Serve(const std::string& module_path, const Exposure& exposure,
                   const Handlers& handlers) {
  void* library = dlopen(module_path.c_str(), RTLD_NOW);  // It stays for the process's life.
  const void* module = library == nullptr ? nullptr : dlsym(library, "wapgate_web_module");
  if (module == nullptr) {
    return absl::FailedPreconditionError(fmt::format(
        "the console needs {}, which is installed with wapgate: {}", kWebModule, dlerror()));
  }
  return static_cast<const WebModule*>(module)->serve(StopSignals(), exposure, handlers);
}

}  // namespace wapgate::console
