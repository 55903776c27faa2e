// The PostgreSQL back end. A batch is a schema beside the served tables.
#pragma once

#include "server/backends/abilities.h"

namespace wapgate::postgres {

struct Settings {
  absl::Duration check_timeout;         // of each query of an audit
  absl::Duration swap_wait;             // for old snapshots, and again for a swap's locks
  std::function<void()> on_lock_retry;  // called from any thread
};

// Its routines must be installed: see routines.h.
std::unique_ptr<backends::Backend> MakeBackend(Settings settings);

}  // namespace wapgate::postgres
