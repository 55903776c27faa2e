// What bounds the server's threads and memory, however many clients there are and however slow.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

#include <absl/time/time.h>

#include "common/status.h"

namespace wapgate::rpc {

// What a call may send ahead of what the server has read. Fixed: gRPC would otherwise buffer as
// much of a fast upload as the link can carry.
inline constexpr int kUploadWindowBytes = 4 << 20;

struct Limits {
  int message_mb = 16;
  int uploads = 64;
  int waits = 128;
  int calls = 128;  // that are neither uploads nor waits
  absl::Duration idle_timeout = absl::Minutes(5);
  absl::Duration keepalive = absl::Minutes(1);
  absl::Duration connection_age = absl::InfiniteDuration();

  size_t message_bytes() const { return static_cast<size_t>(message_mb) << 20; }
  // The most that one message may take once it is parsed.
  size_t parsed_bytes() const { return 8 * message_bytes(); }
  // The most that gRPC may hold of all calls' unread bytes.
  size_t buffered_bytes() const {
    return static_cast<size_t>(uploads + 16) * kUploadWindowBytes + 4 * message_bytes();
  }
};

// Counts the running calls of one class, so that no class can crowd out another. Thread-safe.
class Lane {
 public:
  struct Leave {
    void operator()(Lane* lane) const { --lane->running_; }
  };
  using Place = std::unique_ptr<Lane, Leave>;

  // `what` and `flag` are for the error.
  Lane(int size, const char* what, const char* flag) : size_(size), what_(what), flag_(flag) {}

  // Never waits: OVERLOADED if the lane is full.
  absl::StatusOr<Place> Enter();

 private:
  const int size_;
  const char* const what_;
  const char* const flag_;
  std::atomic<int> running_ = 0;
};

// Breaks off reads that block for too long. Thread-safe.
class IdleWatch {
 public:
  explicit IdleWatch(absl::Duration timeout);

  // Returns what `read` does. If that outlasts the timeout, another thread calls `interrupt`, once
  // and never after this has returned.
  bool Read(const std::function<bool()>& read, const std::function<void()>& interrupt);

 private:
  using Clock = std::chrono::steady_clock;
  struct Reader {
    Clock::time_point deadline;
    const std::function<void()>* interrupt;  // null once called
  };

  void Watch(const std::stop_token& stop);

  const Clock::duration timeout_;
  std::mutex mutex_;
  std::condition_variable_any sleep_;
  std::list<Reader> readers_;  // by deadline
  std::jthread thread_;
};

}  // namespace wapgate::rpc
