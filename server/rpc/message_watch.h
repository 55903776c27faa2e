// Breaks off a message that is past the limit while it is still arriving. gRPC itself buffers all
// of a message, up to 4 GB, before it looks at the size.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

namespace wapgate::rpc {

// Asks the kernel how much each TCP connection has received since a message on it was last
// complete. Thread-safe.
class MessageWatch {
  struct Link {
    int calls = 0;
    std::list<const std::function<void()>*> readers;  // their interrupts; null once called
    bool moved = true;                                // A read began or ended since the last look.
    std::optional<int> socket;                        // -1 if there is none
    std::optional<uint64_t> received;                 // when it was first seen not to have moved
  };

 public:
  // One call, for as long as it runs.
  class Call {
   public:
    // `peer` is as gRPC spells it.
    Call(MessageWatch& watch, const std::string& peer);
    Call(const Call&) = delete;
    Call& operator=(const Call&) = delete;
    ~Call();

    // Returns what `read` does. If the connection receives too much meanwhile, another thread calls
    // `interrupt`, once and never after this has returned.
    bool Read(const std::function<bool()>& read, const std::function<void()>& interrupt);

   private:
    MessageWatch& watch_;
    std::map<std::string, Link>::iterator link_;
  };

  // The most that a connection may receive for each of its calls, with no message complete.
  explicit MessageWatch(uint64_t bytes_per_call);

 private:
  void Watch(const std::stop_token& stop);
  void Look(const std::string& peer, Link& link) const;

  const uint64_t bytes_per_call_;
  std::mutex mutex_;
  std::condition_variable_any wake_;
  std::map<std::string, Link> links_;  // by peer
  int reading_ = 0;
  std::jthread thread_;
};

}  // namespace wapgate::rpc
