// Order statistics.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace wapgate::checks::anomaly {

using Numbers = std::vector<double>;

// The value nearest to that place, from 0 to 1, in their order. 0 if there is none.
inline double Quantile(Numbers numbers, double place) {
  if (numbers.empty()) return 0;
  const auto nth = numbers.begin() + std::lround(place * static_cast<double>(numbers.size() - 1));
  std::ranges::nth_element(numbers, nth);
  return *nth;
}

// The middle value, or the mean of the middle two.
inline double Middle(const Numbers& numbers) {
  return (Quantile(numbers, 0.5 - 1e-9) + Quantile(numbers, 0.5 + 1e-9)) / 2;
}

// A series' standard deviation, from the steps between neighbours. Neither outliers nor a change
// of level affect it.
inline double Jitter(const Numbers& series) {
  Numbers steps;
  for (size_t i = 1; i < series.size(); ++i) steps.push_back(std::abs(series[i] - series[i - 1]));
  return Quantile(steps, 0.75) / 1.63;
}

}  // namespace wapgate::checks::anomaly
