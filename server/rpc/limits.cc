#include "server/rpc/limits.h"

#include <algorithm>
#include <utility>

#include "common/error.h"

namespace wapgate::rpc {

absl::StatusOr<Lane::Place> Lane::Enter() {
  int running = running_;
  while (running < size_) {
    if (running_.compare_exchange_weak(running, running + 1)) return Place(this);
  }
  return Error(v1::ERROR_REASON_OVERLOADED,
               "the server is at its limit of {} {} at once; try later, or raise {}", size_, what_,
               flag_);
}

// A year is as good as for ever, and cannot overflow the clock.
IdleWatch::IdleWatch(absl::Duration timeout)
    : timeout_(absl::ToChronoNanoseconds(std::min(timeout, absl::Hours(24 * 365)))),
      thread_([this](const std::stop_token& stop) { Watch(stop); }) {}

bool IdleWatch::Read(const std::function<bool()>& read, const std::function<void()>& interrupt) {
  std::unique_lock lock(mutex_);
  const auto reader = readers_.insert(readers_.end(), {Clock::now() + timeout_, &interrupt});
  lock.unlock();
  const bool result = read();
  lock.lock();
  readers_.erase(reader);
  return result;
}

// A read that starts during a sleep has its deadline after the sleep's end, so it wakes nobody.
void IdleWatch::Watch(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (!stop.stop_requested()) {
    const Clock::time_point now = Clock::now();
    Clock::time_point next = now + timeout_;
    for (Reader& reader : readers_) {
      if (reader.deadline > now) {
        next = reader.deadline;
        break;
      }
      if (reader.interrupt != nullptr) (*std::exchange(reader.interrupt, nullptr))();
    }
    sleep_.wait_until(lock, stop, next, [] { return false; });
  }
}

}  // namespace wapgate::rpc
