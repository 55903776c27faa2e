// Background work: delivers the queued events, and forgets the webhooks that were removed.
#pragma once

#include <absl/synchronization/notification.h>

#include "server/outbound/http_client.h"
#include "server/records/db/pool.h"
#include "server/webhooks/webhooks_file.h"

namespace wapgate::webhooks {

// A thread for each webhook, so that no receiver delays another. Every replica runs a dispatcher,
// also one without webhooks; they take turns through the database. Together the threads use one
// connection at a time, and none while they wait for a receiver.
class Dispatcher {
 public:
  struct Options {
    std::string console_url;
    absl::Duration sweep_interval;
    std::function<void(const std::string& webhook, bool delivered)> attempted;
  };

  // Once this has returned, every replica queues events for `hooks`.
  static absl::StatusOr<std::unique_ptr<Dispatcher>> Start(records::Pool& pool,
                                                           std::vector<Webhook> hooks,
                                                           Options options);
  ~Dispatcher();

  // Has the threads end, and does not wait for them. A request that is under way is given up within
  // about a second, and left to another replica. Not thread-safe.
  void Stop();

 private:
  Dispatcher(records::Pool& pool, std::vector<Webhook> hooks, Options options);

  void Work(const Webhook& hook);
  records::Pool::Body Attempt(const Webhook& hook, outbound::HttpClient& client,
                              const records::Delivery& delivery);
  void Sweep();
  absl::Status Transact(const records::Pool::Body& body);
  bool HasStoppedFor(absl::Duration time) const;

  records::Pool& pool_;
  const std::vector<Webhook> hooks_;
  const Options options_;
  std::mutex connection_;
  absl::Notification stopping_;
  absl::Time stopped_at_;  // set before `stopping_`
  std::vector<std::thread> threads_;
};

}  // namespace wapgate::webhooks
