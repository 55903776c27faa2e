// One issuer's keys, which a thread of its own keeps up to date.
#pragma once

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include <absl/time/time.h>

#include "server/access/oidc/jwt.h"

namespace wapgate::access {

struct KeyTimes {
  absl::Duration refresh;                      // between fetches that nobody asked for
  absl::Duration gap = absl::Seconds(1);       // at least, from one fetch to the next
  absl::Duration retry = absl::Seconds(10);    // after a failure, unless somebody asks
  absl::Duration patience = absl::Seconds(4);  // of a call that waits for a fetch
  absl::Duration outage = absl::Hours(1);      // for which keys are used past their refresh
};

// Thread-safe.
class KeyCache {
 public:
  using Fetch = std::function<absl::StatusOr<KeySet>(const std::function<bool()>& cancelled)>;

  // So many calls may wait for a fetch. Each holds one of gRPC's spare threads.
  static constexpr int kMaxWaiting = 4;

  KeyCache(std::string issuer, const KeyTimes& times, Fetch fetch);
  ~KeyCache();

  // A token with a known key never waits. Any other is judged by keys that were fetched after it
  // came, and the error is ISSUER_UNAVAILABLE if those cannot be had in time.
  absl::Status Verify(const Jwt& jwt);

 private:
  using Clock = std::chrono::steady_clock;

  // Null if there are none, or they are too old.
  std::shared_ptr<const KeySet> Current();
  // Null if the fetch fails, or takes too long.
  std::shared_ptr<const KeySet> AwaitNext();
  void Run();

  const std::string issuer_;
  const KeyTimes times_;
  const Fetch fetch_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::shared_ptr<const KeySet> keys_;
  Clock::time_point usable_until_;
  // Fetches are numbered from 1.
  uint64_t wanted_ = 0;
  uint64_t begun_ = 0;
  uint64_t ended_ = 0;
  uint64_t succeeded_ = 0;
  int waiting_ = 0;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace wapgate::access
