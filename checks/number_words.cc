#include "checks/number_words.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include <absl/strings/numbers.h>
#include <fmt/core.h>

namespace wapgate::checks {

std::string RowsText(int64_t rows) { return fmt::format("{} row{}", rows, rows == 1 ? "" : "s"); }

std::string RowsAmong(int64_t part, int64_t whole) {
  return fmt::format("{} of {}", part, RowsText(whole));
}

std::string Rounded(const std::string& decimal,
                    const std::function<bool(const ExactNumber&)>& holds) {
  constexpr size_t kLongestFraction = 8;
  constexpr int kFewestDigits = 6;
  constexpr int kDigitsOfDouble = 15;
  const size_t point = decimal.find('.');
  const std::optional<ExactNumber> exact = ExactNumber::Parse(decimal);
  double value = 0;
  if (!exact || point == std::string::npos || decimal.size() - point - 1 <= kLongestFraction ||
      !absl::SimpleAtod(decimal, &value) || !std::isnormal(value)) {
    return decimal;
  }
  for (int digits = std::max(kFewestDigits, static_cast<int>(point) + 2); digits <= kDigitsOfDouble;
       ++digits) {
    const std::optional<ExactNumber> near =
        ExactNumber::Parse(fmt::format("{:.{}e}", value, digits - 1));
    if (near == exact) break;
    if (near && holds(*near) == holds(*exact)) return "about " + near->Text();
  }
  return decimal;
}

}  // namespace wapgate::checks
