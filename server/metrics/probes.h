// /livez and /readyz, beside /metrics. They need no TLS and no token, so a kubelet can ask them.
#pragma once

#include <atomic>

#include "common/local_user.h"
#include "server/records/db/pool.h"

struct CivetCallbacks;
struct mg_connection;

namespace wapgate::metrics {

// Thread-safe. At most one may exist, and it must outlive the web server that has its callbacks.
class Probes {
 public:
  // The web server needs this many. Some are kept from requests that wait for the database.
  static constexpr int kThreads = 12;

  explicit Probes(records::Pool& pool);
  ~Probes();

  static const CivetCallbacks* callbacks();

  // The connection that the calling thread of the web server is answering.
  struct Scraper {
    Endpoint peer;
    int own_port = 0;
  };
  static const Scraper& scraper();

  // Whether the replica takes calls. At first it does not.
  void SetServing(bool serving) { serving_ = serving; }

 private:
  int Begin(mg_connection* request);
  void End();
  const char* WhyNotReady();

  records::Pool& pool_;
  std::atomic<bool> serving_ = false;
  std::atomic<int> requests_ = 0;
};

}  // namespace wapgate::metrics
