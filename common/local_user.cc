#include "common/local_user.h"

#include <arpa/inet.h>
#include <linux/inet_diag.h>
#include <linux/netlink.h>
#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include <absl/strings/numbers.h>
#include <absl/strings/strip.h>

#include "common/error.h"

namespace wapgate {
namespace {

// One of version 4 is mapped into version 6, which is how the kernel takes either.
bool ReadIp(const std::string& host, void* ip) {
  const std::string bare(absl::StripSuffix(absl::StripPrefix(host, "["), "]"));
  return inet_pton(AF_INET6, bare.c_str(), ip) == 1 ||
         inet_pton(AF_INET6, ("::ffff:" + bare).c_str(), ip) == 1;
}

absl::Status NoSuchUser(const char* why) {
  return absl::NotFoundError(fmt::format("the kernel names no local user for this call ({})", why));
}

}  // namespace

Endpoint ParseEndpoint(const std::string& address) {
  const size_t colon = address.rfind(':');
  Endpoint endpoint{address.substr(0, colon)};
  if (!absl::SimpleAtoi(address.substr(colon + 1), &endpoint.port)) endpoint.port = 0;
  return endpoint;
}

// See sock_diag(7).
absl::StatusOr<uid_t> UserAt(const Endpoint& peer, const Endpoint& own) {
  struct {
    nlmsghdr header;
    inet_diag_req_v2 body;
  } query{};
  query.header.nlmsg_len = sizeof query;
  query.header.nlmsg_type = SOCK_DIAG_BY_FAMILY;
  query.header.nlmsg_flags = NLM_F_REQUEST;
  query.body.sdiag_family = AF_INET6;
  query.body.sdiag_protocol = IPPROTO_TCP;
  inet_diag_sockid& id = query.body.id;
  id.idiag_sport = htons(static_cast<uint16_t>(peer.port));
  id.idiag_dport = htons(static_cast<uint16_t>(own.port));
  id.idiag_cookie[0] = id.idiag_cookie[1] = INET_DIAG_NOCOOKIE;
  const char* loopback = peer.host.find('.') == std::string::npos ? "::1" : "127.0.0.1";
  if (!ReadIp(peer.host, id.idiag_src) ||
      !ReadIp(own.host == "localhost" ? loopback : own.host, id.idiag_dst)) {
    return NoSuchUser("it did not come by TCP");
  }

  struct {
    nlmsghdr header;
    inet_diag_msg body;
  } answer{};
  const int kernel = socket(AF_NETLINK, SOCK_DGRAM | SOCK_CLOEXEC, NETLINK_SOCK_DIAG);
  if (kernel < 0) return NoSuchUser(std::strerror(errno));
  // The kernel has answered by the time that `send` returns.
  const bool answered = send(kernel, &query, sizeof query, 0) > 0 &&
                        recv(kernel, &answer, sizeof answer, MSG_DONTWAIT) > 0;
  const int error = errno;
  close(kernel);
  if (!answered) return NoSuchUser(std::strerror(error));

  // Without a connection the kernel answers with any listener on the peer's port. A socket that has
  // been closed has no inode, and seems to be root's.
  if (answer.header.nlmsg_type != SOCK_DIAG_BY_FAMILY || answer.body.idiag_state == TCP_LISTEN ||
      answer.body.idiag_inode == 0) {
    return NoSuchUser("it has no such open connection");
  }
  return answer.body.idiag_uid;
}

absl::Status RequireUser(uid_t user, const Endpoint& peer, const Endpoint& own) {
  const absl::StatusOr<uid_t> found = UserAt(peer, own);
  if (found.ok() && (*found == user || *found == 0)) return absl::OkStatus();
  return Error(v1::ERROR_REASON_NOT_PERMITTED,
               "the gate has no tokens, so it admits only its own user (uid {}) and root, and {}. "
               "To admit others, give wapgate-server a --tokens-file, or --allow-insecure",
               user,
               found.ok() ? fmt::format("you are uid {}", *found) : MessageOf(found.status()));
}

}  // namespace wapgate
