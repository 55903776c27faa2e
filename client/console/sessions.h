// Who is signed in. A browser holds only a session's random id, and the token stays in this
// process.
#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <string>

#include <absl/time/time.h>

#include "client/console/provider.h"

namespace wapgate::console {

struct Session {
  std::mutex mutex;  // Held while `grant` is read or renewed: a refresh token may work only once.
  Grant grant;
};

// Thread-safe.
class Sessions {
 public:
  static constexpr absl::Duration kLife = absl::Hours(12);

  explicit Sessions(size_t capacity = 5000) : capacity_(capacity) {}

  // Returns the new session's id. If there is no room, the person with the most sessions loses
  // their oldest, so nobody pushes others out by signing in again and again.
  std::string Begin(const std::string& person, Grant grant, absl::Time now);

  // Null if it has ended, or never began.
  std::shared_ptr<Session> Find(const std::string& id, absl::Time now);

  void End(const std::string& id);

 private:
  struct Entry {
    std::string person;
    absl::Time end;
    std::shared_ptr<Session> session;
  };

  void MakeRoom();

  const size_t capacity_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;  // By the id's digest, so a search's time tells nothing.
};

}  // namespace wapgate::console
