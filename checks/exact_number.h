// Exact numbers for verdicts: two 17-digit integers can be equal as doubles.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <gmpxx.h>

namespace wapgate::checks {

class ExactNumber {
 public:
  explicit ExactNumber(int64_t value = 0) : value_(value) {}

  // Reads "-12", "0.5" or "1e6". Nothing for other text, NaN and Infinity included.
  static std::optional<ExactNumber> Parse(std::string_view text);

  // Without an exponent or needless zeros.
  std::string Text() const;
  bool IsNegative() const { return sgn(value_) < 0; }

  ExactNumber operator*(const ExactNumber& other) const {
    return ExactNumber(mpq_class(value_ * other.value_));
  }
  std::strong_ordering operator<=>(const ExactNumber& other) const {
    return cmp(value_, other.value_) <=> 0;
  }
  bool operator==(const ExactNumber& other) const = default;

 private:
  explicit ExactNumber(mpq_class value) : value_(std::move(value)) {}

  mpq_class value_;  // Its denominator divides a power of ten.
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
