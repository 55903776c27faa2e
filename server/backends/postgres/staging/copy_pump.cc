#include "server/backends/postgres/staging/copy_pump.h"

namespace wapgate::postgres {
namespace {

constexpr size_t kQueueBytes = 2 << 20;

}  // namespace

CopyPump::CopyPump(Connection& db)
    : db_(db), thread_([this](const std::stop_token& stop) { Work(stop); }) {}

absl::Status CopyPump::Put(std::string_view data) {
  std::string copy(data);
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return bytes_ < kQueueBytes; });
  bytes_ += copy.size();
  queue_.push_back(std::move(copy));
  changed_.notify_all();
  return status_;
}

absl::Status CopyPump::Flush() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return bytes_ == 0; });
  return status_;
}

void CopyPump::Work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [this] { return !queue_.empty(); }) && !stop.stop_requested()) {
    const std::string data = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();
    const absl::Status sent = db_.PutCopy(data);
    lock.lock();
    status_.Update(sent);
    bytes_ -= data.size();
    changed_.notify_all();
  }
}

}  // namespace wapgate::postgres
