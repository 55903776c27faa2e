// Finds the back end of a contract or a batch.
#pragma once

#include <vector>

#include "server/backends/abilities.h"

namespace wapgate::backends {

class Registry {
 public:
  // They must outlive this. The first is the default, for a contract that no other hosts.
  explicit Registry(std::vector<const Backend*> all) : all_(std::move(all)) {}

  const std::vector<const Backend*>& all() const { return all_; }
  const Backend& Default() const { return *all_.front(); }

  const Backend& For(const v1::Contract& contract) const {
    for (const Backend* backend : all_) {
      if (backend->Hosts(contract)) return *backend;
    }
    return Default();
  }

  // The one that opened the batch, wherever its dataset has moved since.
  absl::StatusOr<const Backend*> For(const BatchRecord& batch) const {
    for (const Backend* backend : all_) {
      if (backend->traits().name == batch.backend) return backend;
    }
    return Error(v1::ERROR_REASON_INTERNAL, "{} is in the unknown back end '{}'", batch.Label(),
                 batch.backend);
  }

 private:
  const std::vector<const Backend*> all_;
};

}  // namespace wapgate::backends
