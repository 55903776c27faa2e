// For `learn_from`: makes served days into the batches that could have brought them.
#pragma once

#include "checks/anomaly/compare.h"

namespace wapgate::checks::anomaly {

struct LearnFrom {
  std::string column;
  absl::TimeZone zone;           // in which its days begin
  bool already_served = false;   // The served rows include the batch.
  bool rejected_served = false;  // They also include a batch that was rejected.
};

// The days before those of `published`, oldest first.
Past StandIns(const Samples& samples, const Dated& now, const Past& published,
              const LearnFrom& from, const Settings& settings);

}  // namespace wapgate::checks::anomaly
