// Who gets into a server without tokens: its own user and root.
#pragma once

#include <atomic>
#include <string>

#include "server/access/tokens.h"

namespace wapgate::access {

// Thread-safe.
class OwnUser {
 public:
  // Make it before the server listens on `listen`. If that is a Unix socket, this sets the umask,
  // so that the kernel itself lets nobody else connect.
  explicit OwnUser(std::string listen);

  // The server may learn its port only as it starts. Until then, calls wait.
  void Listening(int port);

  // `peer` is as gRPC spells it. NOT_PERMITTED for any other user, and if it is not known who
  // calls.
  absl::StatusOr<Caller> Identify(const std::string& peer) const;

 private:
  const std::string listen_;
  std::atomic<int> port_ = 0;
};

}  // namespace wapgate::access
