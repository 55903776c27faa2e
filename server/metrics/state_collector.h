// The gauges that are read at each scrape, so that all replicas agree and a restart loses nothing.
#pragma once

#include <memory>

#include <prometheus/collectable.h>

#include "server/records/db/pool.h"

namespace wapgate::metrics {

// It also serves `counters`, less those of datasets that have ended.
std::shared_ptr<prometheus::Collectable> NewStateCollector(
    records::Pool& pool, std::shared_ptr<prometheus::Collectable> counters);

}  // namespace wapgate::metrics
