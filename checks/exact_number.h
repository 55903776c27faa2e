// Exact numbers for verdicts: two 17-digit integers can be equal as doubles.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wapgate::checks {

class ExactNumber {
 public:
  explicit ExactNumber(int64_t value = 0);

  // Reads "-12", "0.5" or "1e6". Nothing for other text, NaN and Infinity included.
  static std::optional<ExactNumber> Parse(std::string_view text);

  // Without an exponent or needless zeros.
  std::string Text() const;
  bool IsNegative() const { return negative_; }

  ExactNumber operator*(const ExactNumber& other) const;
  std::strong_ordering operator<=>(const ExactNumber& other) const;
  bool operator==(const ExactNumber& other) const = default;

 private:
  ExactNumber(bool negative, std::string digits, int exponent);

  // The value is digits_ * 10^exponent_. digits_ has no zero at either end; it is empty for 0.
  bool negative_ = false;
  std::string digits_;
  int exponent_ = 0;
};

// A number of rows, or a percentage of them, as `tolerate` and `max_quarantined` spell it.
class Allowance {
 public:
  // Empty text allows nothing.
  static std::optional<Allowance> Parse(std::string_view text);

  // The most rows allowed among `total`.
  ExactNumber Of(int64_t total) const { return is_share_ ? amount_ * ExactNumber(total) : amount_; }

 private:
  ExactNumber amount_;
  bool is_share_ = false;
};

// `part` / `whole` as decimal text, rounded to ten places: for people and plots, not for verdicts.
std::string RatioText(int64_t part, int64_t whole);

}  // namespace wapgate::checks
