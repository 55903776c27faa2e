// The horizontal axis of a chart.
#pragma once

#include <string>
#include <vector>

#include <absl/time/time.h>

namespace wapgate::reports {

class TimeAxis {
 public:
  struct Tick {
    double x;
    std::string label;
  };

  // For `count` points from `first` to `last`, with some room on both sides.
  TimeAxis(absl::Time first, absl::Time last, size_t count);

  // From 0 at the left edge to 100 at the right.
  double X(absl::Time time) const;

  // Round times in UTC, few enough for a phone.
  std::vector<Tick> Ticks() const;

 private:
  absl::Time start_;
  absl::Time end_;
};

}  // namespace wapgate::reports
