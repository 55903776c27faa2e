// Holds each figure of a batch to its band.
#pragma once

#include <string>
#include <vector>

#include "checks/anomaly/band.h"
#include "checks/anomaly/profile.h"

namespace wapgate::checks::anomaly {

struct Settings {
  Fields fields;
  Names judged;   // the columns that the check is about
  Names running;  // those of an upsert whose size depends on which rows changed
  std::string newer_by;
  v1::Mode mode = v1::MODE_APPEND;
  absl::TimeZone zone;
  double leeway = 1;
  size_t min_history = 0;
  bool judges_early = false;  // Gross accidents are judged even before `min_history`.
};

struct Compared {
  v1::AnomalyMeasure measure;
  // Only if it moved:
  Series past;
  bool by_weekday = false;
  bool of_dates = false;
  std::vector<Datum> new_values;
};

struct Comparison {
  std::vector<Compared> measures;
  Names new_columns;  // those with values, and with less than `min_history`
};

// `now` is the profile of `sample`.
Comparison Compare(const Dated& now, const Sample& sample, const Past& past,
                   const Settings& settings);

}  // namespace wapgate::checks::anomaly
