// GateService: each call is authenticated, admitted, read, permitted, run, and recorded.
#pragma once

#include <functional>
#include <memory>

#include "server/rpc/server.h"

namespace grpc {
class Service;
}

namespace wapgate::rpc {

// What `backend` refers to must outlive the service. `draining` is called from any thread.
std::unique_ptr<grpc::Service> MakeService(const Dependencies& with, const Limits& limits,
                                           std::function<bool()> draining);

}  // namespace wapgate::rpc
