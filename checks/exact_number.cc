#include "checks/exact_number.h"

#include <charconv>
#include <vector>

#include <fmt/core.h>

namespace wapgate::checks {
namespace {

constexpr int kMaxExponent = 1000;

bool AllDigits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

}  // namespace

ExactNumber::ExactNumber(int64_t value)
    : ExactNumber(value < 0, std::to_string(value).substr(value < 0), 0) {}

ExactNumber::ExactNumber(bool negative, std::string digits, int exponent) {
  const size_t first = digits.find_first_not_of('0');
  if (first == std::string::npos) return;
  const size_t end = digits.find_last_not_of('0') + 1;
  negative_ = negative;
  exponent_ = exponent + static_cast<int>(digits.size() - end);
  digits_ = std::move(digits).substr(first, end - first);
}

std::optional<ExactNumber> ExactNumber::Parse(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  int exponent = 0;
  if (const size_t e = text.find_first_of("eE"); e != std::string_view::npos) {
    std::string_view power = text.substr(e + 1);
    if (power.starts_with('+')) power.remove_prefix(1);
    const auto [end, error] = std::from_chars(power.begin(), power.end(), exponent);
    if (error != std::errc() || end != power.end()) return std::nullopt;
    if (exponent > kMaxExponent || exponent < -kMaxExponent) return std::nullopt;
    text = text.substr(0, e);
  }
  std::string digits(text);
  if (const size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    exponent -= static_cast<int>(digits.size() - point);
  }
  if (digits.empty() || !AllDigits(digits)) return std::nullopt;
  return ExactNumber(negative, std::move(digits), exponent);
}

std::string ExactNumber::Text() const {
  if (digits_.empty()) return "0";
  std::string text = digits_;
  if (exponent_ >= 0) {
    text.append(exponent_, '0');
  } else {
    const size_t places = -exponent_;
    if (text.size() <= places) text.insert(0, places - text.size() + 1, '0');
    text.insert(text.size() - places, 1, '.');
  }
  return negative_ ? "-" + text : text;
}

ExactNumber ExactNumber::operator*(const ExactNumber& other) const {
  std::string product(digits_.size() + other.digits_.size(), '0');
  for (size_t i = digits_.size(); i-- > 0;) {
    int carry = 0;
    for (size_t j = other.digits_.size(); j-- > 0;) {
      carry += (product[i + j + 1] - '0') + (digits_[i] - '0') * (other.digits_[j] - '0');
      product[i + j + 1] = static_cast<char>('0' + carry % 10);
      carry /= 10;
    }
    product[i] = static_cast<char>('0' + carry);
  }
  return {negative_ != other.negative_, std::move(product), exponent_ + other.exponent_};
}

std::strong_ordering ExactNumber::operator<=>(const ExactNumber& other) const {
  const auto sign = [](const ExactNumber& d) {
    return d.digits_.empty() ? 0 : d.negative_ ? -1 : 1;
  };
  const auto magnitude = [](const ExactNumber& d) { return std::ssize(d.digits_) + d.exponent_; };
  if (sign(*this) != sign(other)) return sign(*this) <=> sign(other);
  std::strong_ordering order = magnitude(*this) <=> magnitude(other);
  if (std::is_eq(order)) order = digits_.compare(other.digits_) <=> 0;
  return negative_ ? 0 <=> order : order;
}

std::optional<Allowance> Allowance::Parse(std::string_view text) {
  Allowance allowance;
  if (text.empty()) return allowance;
  allowance.is_share_ = text.ends_with('%');
  if (allowance.is_share_) text = text.substr(0, text.find_last_not_of(' ', text.size() - 2) + 1);
  const std::optional<ExactNumber> amount = ExactNumber::Parse(text);
  if (!amount || amount->IsNegative()) return std::nullopt;
  if (allowance.is_share_ ? *amount > ExactNumber(100) : !AllDigits(text)) return std::nullopt;
  allowance.amount_ = allowance.is_share_ ? *amount * *ExactNumber::Parse("0.01") : *amount;
  return allowance;
}

std::string RatioText(int64_t part, int64_t whole) {
  const double ratio = static_cast<double>(part) / static_cast<double>(whole);
  return ExactNumber::Parse(fmt::format("{:.10f}", ratio))->Text();
}

}  // namespace wapgate::checks
