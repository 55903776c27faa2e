#include "server/access/own_user.h"

#include <sys/stat.h>
#include <unistd.h>

#include <utility>

#include "common/address.h"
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
    RETURN_IF_ERROR(RequireUser(geteuid(), ParseEndpoint(PeerAddress(peer)),
                                {ParseEndpoint(listen_).host, port_}));
  }
  return Caller::Unrestricted(geteuid());
}

}  // namespace wapgate::access
