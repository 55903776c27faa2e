// The gRPC server: GateService, health and reflection.
#pragma once

#include <memory>

#include "server/access/authenticator.h"
#include "server/access/own_user.h"
#include "server/access/startup.h"
#include "server/gate/gate.h"
#include "server/metrics/metrics.h"
#include "server/rpc/limits.h"

namespace wapgate::rpc {

// What calls run against. All of it must outlive the server.
struct Dependencies {
  records::Pool& pool;
  const backends::Registry& registry;
  const gate::Options& options;
  const gate::Events& events;
  metrics::Metrics& metrics;
  access::Authenticator* tokens;    // null: whoever passes `own_user` may do anything
  const access::OwnUser* own_user;  // null: any local user or other machine may connect
};

class Server {
 public:
  // `address` is host:port, and the port may be 0.
  static absl::StatusOr<std::unique_ptr<Server>> Start(const std::string& address,
                                                       const access::Tls& tls, const Limits& limits,
                                                       const Dependencies& with);
  ~Server();

  int port() const;

  // Takes no new call, lets the running ones finish within `grace`, and cancels the rest.
  void Drain(absl::Duration grace);

 private:
  struct Parts;
  explicit Server(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

}  // namespace wapgate::rpc
