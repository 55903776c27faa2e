// The sockets of a web server. It is only a header, so that `common` need not link cpp-httplib.
#pragma once

#include <netdb.h>
#include <sys/socket.h>

#include <cerrno>
#include <cstring>
#include <memory>
#include <string>

#include <absl/status/statusor.h>
#include <absl/strings/numbers.h>
#include <absl/strings/strip.h>
#include <fmt/core.h>
#include <httplib.h>

#include "common/local_user.h"

namespace wapgate {

// `name` is getpeername or getsockname. The host is empty if it fails.
inline Endpoint EndOfSocket(int socket, int (*name)(int, sockaddr*, socklen_t*)) {
  sockaddr_storage storage{};
  auto* address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  char host[NI_MAXHOST];
  char port[NI_MAXSERV];
  if (name(socket, address, &size) != 0 ||
      getnameinfo(address, size, host, sizeof host, port, sizeof port,
                  NI_NUMERICHOST | NI_NUMERICSERV) != 0) {
    return {};
  }
  return {host, std::stoi(port)};
}

// `listen` is HOST:PORT, as given to `flag`. Returns the port, which the system chooses in place of
// 0. As in gRPC, the host [::] stands for IPv6 and IPv4, or for IPv4 alone on a kernel without
// IPv6.
inline absl::StatusOr<int> ListenForHttp(httplib::Server& server, const std::string& listen,
                                         const char* flag) {
  const size_t colon = listen.rfind(':');
  int port = 0;
  if (colon == std::string::npos || colon == 0 ||
      !absl::SimpleAtoi(listen.substr(colon + 1), &port) || port < 0 || port > 65535) {
    return absl::InvalidArgumentError(
        fmt::format("{} must be HOST:PORT, such as 127.0.0.1:8470 or [::1]:8470", flag));
  }
  const std::string host(
      absl::StripSuffix(absl::StripPrefix(absl::string_view(listen).substr(0, colon), "["), "]"));

  // The library's own options would let a second program share the port, and its queue holds five.
  const auto listener = std::make_shared<int>(-1);
  server.set_socket_options([listener](int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    *listener = socket;
  });
  const auto bind = [&](const std::string& ip) {
    errno = 0;
    if (port == 0) return server.bind_to_any_port(ip);
    return server.bind_to_port(ip, port) ? port : -1;
  };
  int bound = bind(host);
  if (bound < 0 && host == "::" && errno == EAFNOSUPPORT) bound = bind("0.0.0.0");
  if (bound < 0 || ::listen(*listener, SOMAXCONN) != 0) {
    return absl::FailedPreconditionError(
        fmt::format("cannot listen on {}: {}. Give another {}", listen,
                    errno == 0 ? "no such host" : std::strerror(errno), flag));
  }
  return bound;
}

}  // namespace wapgate
