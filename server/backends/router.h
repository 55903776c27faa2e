// Joins two back ends into one.
#pragma once

#include "server/backends/backend.h"

namespace wapgate::backends {

// A contract with a `lake`, and a batch with a branch, go to `lakes`. All else goes to `database`.
std::unique_ptr<Backend> Route(std::unique_ptr<Backend> database, std::unique_ptr<Backend> lakes);

}  // namespace wapgate::backends
