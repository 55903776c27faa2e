// Background work: settles the intents that a crash has left, discards expired batches, drops
// staging and undo data that nothing needs, looks for outside writes, and gives the pruner its
// turns.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "server/gate/pruner.h"

namespace wapgate::gate {

// A background thread. Every replica runs one; they share the work through the database.
class Janitor {
 public:
  // `events` hears of the publications that it completes. The pruner's first turn comes before
  // this returns, so a short history is in the log by the time that the server takes calls.
  Janitor(records::Pool& pool, const backends::Registry& registry, Events events,
          absl::Duration interval);
  ~Janitor();

  // Has it look for work soon, instead of at the end of its interval.
  void Wake();

 private:
  void Work();
  void TendRecords();

  records::Pool& pool_;
  const backends::Registry& registry_;
  const Events events_;
  const absl::Duration interval_;
  Pruner pruner_;
  std::mutex mutex_;
  std::condition_variable changed_;
  bool woken_ = true;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace wapgate::gate
