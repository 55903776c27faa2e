// Says what a figure may be, given what it was in earlier batches. docs/anomalies.md has the
// method.
#pragma once

#include <vector>

#include <absl/time/time.h>

#include "checks/anomaly/profile.pb.h"

namespace wapgate::checks::anomaly {

// A figure of the batch with this `as_of`, in days since 1970.
struct Point {
  double as_of = 0;
  Figure figure;
};
using Series = std::vector<Point>;  // oldest first

struct Band {
  double min = 0;
  double max = 0;
  bool by_weekday = false;  // The figure depends on the day of the week.

  // How far outside it a value is. Not positive within it.
  double Excess(double value) const;
};

// `past` is not empty. `leeway` multiplies the margins. If the past has several separate levels,
// this is the band of the one that is nearest to `now`.
Band BandFor(const Point& now, const Series& past, const absl::TimeZone& zone, double leeway);

// The share that lies as far above `share` as chance among `count` rows or `least_margin` allow.
double ShareAbove(double share, double count, double least_margin, double leeway);

absl::CivilSecond CivilTimeOf(double as_of, const absl::TimeZone& zone);

}  // namespace wapgate::checks::anomaly
