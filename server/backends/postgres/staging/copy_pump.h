// Feeds a running COPY from a thread of its own, so that the database never waits for the parser.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "server/backends/postgres/database.h"

namespace wapgate::postgres {

// The connection is the pump's alone until it is destroyed, which drops whatever has not been sent.
// Holds a few megabytes at most.
class CopyPump {
 public:
  explicit CopyPump(Connection& db);

  // Waits while the queue is full. An error may be that of earlier data.
  absl::Status Put(std::string_view data);
  // Waits until all has been sent.
  absl::Status Flush();

 private:
  void Work(const std::stop_token& stop);

  Connection& db_;
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<std::string> queue_;
  size_t bytes_ = 0;  // queued, or being sent
  absl::Status status_;
  std::jthread thread_;
};

}  // namespace wapgate::postgres
