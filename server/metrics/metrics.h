// What /metrics serves. No label holds a batch id or an error's text.
#pragma once

#include <memory>
#include <string>

#include "server/records/db/pool.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::metrics {

// Which scrapers get the checks' values from the data. The others get what a reader may see, and
// the values of checks with `export_value`.
enum class ValuesFor { kNobody, kOwnUser, kEveryone };

// Thread-safe. The counters describe this process; the facts are read from `pool` at each scrape.
class Metrics {
 public:
  // `address` is host:port, and the port may be 0.
  static absl::StatusOr<std::unique_ptr<Metrics>> Serve(const std::string& address,
                                                        records::Pool& pool, ValuesFor values_for);
  ~Metrics();

  int port() const;

  // For /readyz: whether the replica takes calls.
  void SetServing(bool serving);

  void CountCall(const std::string& method, const std::string& code, absl::Duration took);
  void CountAudit(const v1::Batch& batch);
  void CountPublication(const v1::Batch& batch);
  void CountLockRetry();
  // Starts a webhook's counters at zero, so that its first attempt shows as a rise.
  void AddWebhook(const std::string& webhook);
  void CountWebhookAttempt(const std::string& webhook, bool delivered);

 private:
  struct Families;
  explicit Metrics(std::unique_ptr<Families> families);

  std::unique_ptr<Families> families_;
};

}  // namespace wapgate::metrics
