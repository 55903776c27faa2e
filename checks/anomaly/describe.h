// Says how a measure moved, as a person would.
#pragma once

#include <string>

#include "checks/anomaly/compare.h"

namespace wapgate::checks::anomaly {

// The earlier figures that a person would compare with: those of the same weekday, if that matters.
Series PeersOf(const Compared& moved, double as_of, const absl::TimeZone& zone);

// `evidence` is what EvidenceFor found.
std::string Describe(const Compared& moved, const std::vector<Datum>& evidence, double as_of,
                     const absl::TimeZone& zone);

}  // namespace wapgate::checks::anomaly
