#include "server/metrics/probes.h"

#include <absl/cleanup/cleanup.h>

namespace wapgate::metrics {
namespace {

constexpr int kMostRequests = WebServer::kThreads - 4;
constexpr std::chrono::seconds kPatience{2};

// `problem` may be null.
Answer ProbeAnswer(const char* problem) {
  return problem == nullptr ? Answer{200, "ok\n"} : Answer{503, fmt::format("{}\n", problem)};
}

}  // namespace

Answer Probes::Route(const std::string& path, const std::function<std::string()>& scrape) {
  if (path == "/livez") return ProbeAnswer(nullptr);
  if (path != "/readyz" && path != "/metrics") return {404, "try /metrics, /livez or /readyz\n"};
  // A database that has gone silent holds each thread that asks it. It must not get them all.
  const absl::Cleanup leave = [this] { --requests_; };
  if (++requests_ > kMostRequests) return ProbeAnswer("too many requests wait for the database");
  if (path == "/readyz") return ProbeAnswer(WhyNotReady());
  return {200, scrape()};
}

const char* Probes::WhyNotReady() {
  if (!serving_) return "starting or draining";
  // Taking a busy replica out of service would only overload the others.
  const auto busy = [this] {
    const records::Pool::Use use = pool_.use();
    return use.busy >= use.size;
  };
  if (busy()) return nullptr;
  const absl::Status reached =
      pool_.TransactWithin(kPatience, [](records::Connection&) { return absl::OkStatus(); });
  if (records::IsSuperseded(reached)) return "another release has taken over the database";
  return reached.ok() || busy() ? nullptr : "the database is not available";
}

}  // namespace wapgate::metrics
