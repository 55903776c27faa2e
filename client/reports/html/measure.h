// The numbers of measures: their units, and a scale to plot them on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "checks/kinds/traits.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::reports {

using Unit = checks::Observes;

// Whether the check compares one number with bounds.
bool IsMeasure(const v1::CheckResult& result);

// Whether the check ran, and did not pass.
bool IsBreach(const v1::CheckResult& result);

// Whether the result's `failures` and `sample`, if it has any, are groups and not rows.
bool JudgesGroups(const v1::CheckResult& result);

Unit UnitOf(const v1::CheckResult& result);

// A result's `observed`, `min` or `max`. std::nullopt if it is empty, NaN or too large to plot.
std::optional<double> Plottable(const std::string& decimal);

// Rounded for reading: "1,234", "41.2568", "12.5%", "3h20m".
std::string Figure(double value, Unit unit);

// An axis that holds some values, with room around them and a few round ticks.
struct Scale {
  struct Tick {
    double value;
    std::string label;
  };

  // `values` are plottable, and there is at least one.
  static Scale For(const std::vector<double>& values, Unit unit);

  double low = 0;
  double high = 1;
  std::vector<Tick> ticks;
};

}  // namespace wapgate::reports
