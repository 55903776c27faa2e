#include "server/access/own_user.h"

#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include <absl/strings/str_replace.h>

#include "common/local_user.h"

namespace wapgate::access {

OwnUser::OwnUser(std::string listen) : listen_(std::move(listen)) {
  if (listen_.starts_with("unix:")) umask(S_IRWXG | S_IRWXO);
}

void OwnUser::Listening(int port) {
  port_ = port;
  port_.notify_all();
}

absl::StatusOr<Caller> OwnUser::Identify(const std::string& peer) const {
  if (!listen_.starts_with("unix:")) {
    port_.wait(0);
    // ipv4:127.0.0.1:PORT or ipv6:%5B::1%5D:PORT
    const std::string address =
        absl::StrReplaceAll(peer.substr(peer.find(':') + 1), {{"%5B", "["}, {"%5D", "]"}});
    RETURN_IF_ERROR(
        RequireUser(geteuid(), ParseEndpoint(address), {ParseEndpoint(listen_).host, port_}));
  }
  return Caller::Unrestricted(geteuid());
}

}  // namespace wapgate::access
