// The gauges that are read at each scrape, so that all replicas agree and a restart loses nothing.
#pragma once

#include <functional>
#include <memory>

#include <prometheus/collectable.h>

#include "server/records/db/pool.h"

namespace wapgate::metrics {

// It also serves `counters`, less those of datasets that have ended. `shows_values` says whether
// the current scrape may see values from the data.
std::shared_ptr<prometheus::Collectable> NewStateCollector(
    records::Pool& pool, std::shared_ptr<prometheus::Collectable> counters,
    std::function<bool()> shows_values);

}  // namespace wapgate::metrics
