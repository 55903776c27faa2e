// /livez and /readyz, beside /metrics. They need no TLS and no token, so a kubelet can ask them.
#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "server/metrics/web_server.h"
#include "server/records/db/pool.h"

namespace wapgate::metrics {

// Thread-safe.
class Probes {
 public:
  explicit Probes(records::Pool& pool) : pool_(pool) {}

  // `scrape` makes the text of /metrics.
  Answer Route(const std::string& path, const std::function<std::string()>& scrape);

  // Whether the replica takes calls. At first it does not.
  void SetServing(bool serving) { serving_ = serving; }

 private:
  const char* WhyNotReady();

  records::Pool& pool_;
  std::atomic<bool> serving_ = false;
  std::atomic<int> requests_ = 0;
};

}  // namespace wapgate::metrics
