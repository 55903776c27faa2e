#include "client/reports/html/measure.h"

#include <algorithm>
#include <cmath>

#include <absl/strings/numbers.h>
#include <fmt/core.h>

#include "client/reports/wording/words.h"
#include "common/duration.h"

namespace wapgate::reports {
namespace {

// With at most this many significant digits, but a whole part that is not rounded.
std::string Digits(double value, int significant) {
  const double size = std::abs(value);
  if (size == 0) return "0";
  if (size >= 1e15 || size < 1e-6) return fmt::format("{:.{}g}", value, significant);
  const int decimals =
      std::max(0, significant - 1 - static_cast<int>(std::floor(std::log10(size))));
  const std::string text = fmt::format("{:.{}f}", size, decimals);
  const size_t point = std::min(text.find('.'), text.size());
  std::string fraction = text.substr(point);
  fraction.erase(fraction.find_last_not_of(".0") + 1);
  return (value < 0 ? "-" : "") + Number(std::stoll(text.substr(0, point))) + fraction;
}

// What an axis counts in.
struct Denomination {
  double size;
  const char* suffix;
};

Denomination DenominationFor(Unit unit, double span) {
  if (unit == Unit::kShare) return {0.01, "%"};
  if (unit != Unit::kSeconds) return {1, ""};
  for (const Denomination each : {Denomination{86400, "d"}, {3600, "h"}, {60, "m"}}) {
    if (span >= 3 * each.size) return each;
  }
  return {1, "s"};
}

// The least of 1, 2 and 5 times a power of ten that is not below `least`.
double RoundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const int factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

}  // namespace

bool IsMeasure(const v1::CheckResult& result) {
  return checks::TraitsOf(result.kind()).is_measure();
}

bool IsBreach(const v1::CheckResult& result) {
  return result.status() != v1::CHECK_STATUS_PASSED && result.status() != v1::CHECK_STATUS_SKIPPED;
}

bool JudgesGroups(const v1::CheckResult& result) {
  return result.group_by_size() > 0 || IsMeasure(result);
}

Unit UnitOf(const v1::CheckResult& result) {
  return IsMeasure(result) ? checks::TraitsOf(result.kind()).observes : Unit::kNumber;
}

std::optional<double> Plottable(const std::string& decimal) {
  double value = 0;
  if (absl::SimpleAtod(decimal, &value) && std::abs(value) < 1e300) return value;
  return std::nullopt;
}

std::string Figure(double value, Unit unit) {
  if (unit == Unit::kSeconds) return wapgate::FormatDuration(absl::Seconds(value));
  return unit == Unit::kShare ? Digits(100 * value, 3) + "%" : Digits(value, 5);
}

Scale Scale::For(const std::vector<double>& values, Unit unit) {
  const auto [least, most] = std::minmax_element(values.begin(), values.end());
  // A count, a share and an age are read against zero.
  const double low = unit == Unit::kNumber ? *least : std::min(*least, 0.0);
  const double high = unit == Unit::kNumber ? *most : std::max(*most, 0.0);
  const double size = std::max(std::abs(low), std::abs(high));
  double room = 0.1 * (high - low);
  if (room <= std::max(size * 1e-11, 1e-300)) room = size > 1e-290 ? 0.1 * size : 1;

  Scale scale{.low = low - room, .high = high + room};
  const Denomination by = DenominationFor(unit, scale.high - scale.low);
  double step = RoundStep((scale.high - scale.low) / by.size / 5);
  if (unit == Unit::kRows) step = std::max(step, 1.0);
  const double first = low >= 0 ? std::max(scale.low, 0.0) : scale.low;
  for (auto i = static_cast<int64_t>(std::ceil(first / by.size / step));
       i * step * by.size <= scale.high; ++i) {
    scale.ticks.push_back({i * step * by.size, Digits(i * step, 13) + by.suffix});
  }
  return scale;
}

}  // namespace wapgate::reports
