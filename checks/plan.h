// Plans probes into as few scans as they can share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checks/probe.h"

namespace wapgate::checks {

class Plan {
 public:
  // Each probe must have a WholeMeasurement.
  explicit Plan(const std::vector<const Probe*>& probes);

  // Independent of each other.
  const std::vector<std::string>& queries() const { return queries_; }

  // The queries, by index, that the probe at index `probe` needs. Its scan comes first.
  std::vector<size_t> QueriesOf(size_t probe) const;
  bool IsInScan(size_t probe) const { return !places_[probe].known_rows; }

  // Picks that probe's values from `answers`, which has the rows of each query.
  Reading Read(size_t probe, const std::vector<std::vector<Answer>>& answers) const;

 private:
  struct Place {
    std::optional<int64_t> known_rows;  // With these, it has no part in a scan.
    size_t scan = 0;
    std::vector<size_t> columns;  // of the scan: the row count, then the aggregates
    std::optional<size_t> own_query;
  };

  std::vector<std::string> queries_;
  std::vector<Place> places_;
};

// A query for a few of the rows that explain a failure; empty if the probe has none.
std::string SampleQuery(const Probe& probe, const Subject& subject);

}  // namespace wapgate::checks
