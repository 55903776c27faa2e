#include "server/metrics/probes.h"

#include <malloc.h>

#include <string_view>
#include <utility>

#include <CivetServer.h>

namespace wapgate::metrics {
namespace {

constexpr int kMostRequests = Probes::kThreads - 4;
constexpr std::chrono::seconds kPatience{2};

// prometheus-cpp hands the web server callbacks, but no context for them.
Probes* instance = nullptr;
thread_local bool counted = false;
thread_local bool scraping = false;
thread_local Probes::Scraper asking;

// `problem` may be null.
int Answer(mg_connection* request, const char* problem) {
  const int code = problem == nullptr ? 200 : 503;
  const std::string body = fmt::format("{}\n", problem == nullptr ? "ok" : problem);
  mg_printf(request,
            "HTTP/1.1 %d %s\r\nContent-Type: text/plain\r\nContent-Length: %zu\r\n"
            "Connection: close\r\n\r\n%s",
            code, mg_get_response_code_text(request, code), body.size(), body.c_str());
  return code;
}

}  // namespace

Probes::Probes(records::Pool& pool) : pool_(pool) { instance = this; }
Probes::~Probes() { instance = nullptr; }

const CivetCallbacks* Probes::callbacks() {
  static const CivetCallbacks kCallbacks = [] {
    CivetCallbacks callbacks;
    callbacks.begin_request = [](mg_connection* request) { return instance->Begin(request); };
    callbacks.end_request = [](const mg_connection*, int) { instance->End(); };
    return callbacks;
  }();
  return &kCallbacks;
}

const Probes::Scraper& Probes::scraper() { return asking; }

// The code that it answered with, or 0 to leave the request to prometheus-cpp.
int Probes::Begin(mg_connection* request) {
  const mg_request_info& info = *mg_get_request_info(request);
  asking = {{info.remote_addr, info.remote_port}, info.server_port};
  const char* uri = info.local_uri;
  const std::string_view path = uri == nullptr ? "" : uri;
  if (path == "/livez") return Answer(request, nullptr);
  // A database that has gone silent holds each thread that asks it. It must not get them all.
  counted = true;
  if (++requests_ > kMostRequests)
    return Answer(request, "too many requests wait for the database");
  scraping = path == "/metrics";
  return path == "/readyz" ? Answer(request, WhyNotReady()) : 0;
}

void Probes::End() {
  // The web server's threads take turns, and the allocator keeps what each has freed for that
  // thread. They would all come to hold as much as a scrape needs.
  if (std::exchange(scraping, false)) malloc_trim(0);
  if (std::exchange(counted, false)) --requests_;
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
