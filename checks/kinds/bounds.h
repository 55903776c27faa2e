// The limits that a contract gives a measure.
#pragma once

#include "checks/contract/place.h"
#include "checks/exact_number.h"
#include "wapgate/v1/batch.pb.h"

namespace wapgate::checks {

// A measure's inclusive limits.
struct Bounds {
  std::optional<ExactNumber> min;
  std::optional<ExactNumber> max;

  // At least one must be given. `suffix` completes the keys' names, as in "min_ratio".
  static absl::StatusOr<Bounds> Parse(const std::string& min, const std::string& max,
                                      const std::string& suffix = "");

  // "between 1 and 5", "at least 1" or "at most 5".
  std::string Text() const;
  // Records `observed` and the limits. NaN and the infinities are outside.
  bool Judge(const std::string& observed, v1::CheckResult& result) const;
  bool Hold(const ExactNumber& value) const {
    return (!min || value >= *min) && (!max || value <= *max);
  }
  // For a message: rounded, but never across a limit.
  std::string Spell(const std::string& observed) const;
};

// The `max` of a measure that is a share.
absl::StatusOr<ExactNumber> ParseShare(const std::string& max);

}  // namespace wapgate::checks
