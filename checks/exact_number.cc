#include "checks/exact_number.h"

#include <charconv>

#include <fmt/core.h>

namespace wapgate::checks {
namespace {

constexpr int kMaxExponent = 1000;

bool AllDigits(std::string_view text) {
  return text.find_first_not_of("0123456789") == std::string_view::npos;
}

mpz_class PowerOfTen(size_t exponent) {
  mpz_class power;
  mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
  return power;
}

}  // namespace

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
  const mpq_class whole(mpz_class(digits, 10) * (negative ? -1 : 1));
  return ExactNumber(exponent < 0 ? mpq_class(whole / PowerOfTen(-exponent))
                                  : mpq_class(whole * PowerOfTen(exponent)));
}

std::string ExactNumber::Text() const {
  // The denominator has fewer factors of 2, or of 5, than it has bits.
  const size_t places = mpz_sizeinbase(value_.get_den_mpz_t(), 2);
  std::string text = mpz_class(abs(value_) * PowerOfTen(places)).get_str();
  if (text.size() <= places) text.insert(0, places - text.size() + 1, '0');
  text.insert(text.size() - places, 1, '.');
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  if (IsNegative()) text.insert(0, 1, '-');
  return text;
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
