// Which of this machine's users is at the other end of a connection, as the kernel knows it.
#pragma once

#include <sys/types.h>

#include <string>

#include "common/status.h"

namespace wapgate {

struct Endpoint {
  std::string host;  // An IP address; one of version 6 with or without its brackets.
  int port = 0;
};

// Reads HOST:PORT. The port is 0 if it is no number.
Endpoint ParseEndpoint(const std::string& address);

// The owner of the TCP socket at `peer` that is connected to `own`, whose host may also be
// `localhost`. Fails unless a process of this machine holds that socket open.
absl::StatusOr<uid_t> UserAt(const Endpoint& peer, const Endpoint& own);

// NOT_PERMITTED unless that owner is `user` or root.
absl::Status RequireUser(uid_t user, const Endpoint& peer, const Endpoint& own);

}  // namespace wapgate
