// Numbers, read exactly and refused where a column would round them.
//
// Here and in the other parsers of values, an error's message continues a sentence that starts with
// the value: "is not a number".
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "common/status.h"
#include "ingest/values/buffer.h"
#include "ingest/values/copy_form.h"

namespace wapgate::ingest {

struct NumberMarks {
  char decimal = '.';
  std::string thousands;  // empty for none; a space also stands for the no-break spaces
  bool settled = true;    // the decimal mark is known, not just the default
};

// A number exactly as its text gives it: digits * 10^exponent. Callers reuse one from value to
// value, to avoid allocations.
struct ParsedNumber {
  enum class Kind { kFinite, kInfinite, kNan };

  // Without trailing zeros.
  std::string_view Significant() const {
    return std::string_view(digits).substr(0, digits.find_last_not_of('0') + 1);
  }
  // Positions from the decimal point: Magnitude is that of the first digit, and LastPlace that of
  // the last digit other than 0. For 123.40 they are 3 and -1.
  int64_t Magnitude() const { return static_cast<int64_t>(digits.size()) + exponent; }
  int64_t LastPlace() const { return Magnitude() - static_cast<int64_t>(Significant().size()); }

  Kind kind = Kind::kFinite;
  bool negative = false;
  std::string digits;  // no leading zeros, so none for zero
  int64_t exponent = 0;
};

// The common case: an optional minus and up to 18 digits.
inline bool ParsePlainInteger(std::string_view text, int64_t* value) {
  const bool negative = !text.empty() && text[0] == '-';
  text.remove_prefix(negative ? 1 : 0);
  if (text.empty() || text.size() > 18) return false;
  int64_t sum = 0;
  for (const char c : text) {
    const auto digit = static_cast<unsigned char>(c - '0');
    if (digit > 9) return false;
    sum = sum * 10 + digit;
  }
  *value = negative ? -sum : sum;
  return true;
}

absl::Status ParseNumber(std::string_view text, const NumberMarks& marks, ParsedNumber* number);

// A whole number from -max - 1 to max.
absl::Status ToInteger(const ParsedNumber& number, int64_t max, int64_t* value);

// The nearest float, if printing it to as many digits as `number` has gives `number` back.
absl::Status ToFloat(const ParsedNumber& number, float* value);
absl::Status ToFloat(const ParsedNumber& number, double* value);

// Checks that numeric with this type modifier holds `number`, and drops zeros beyond its scale.
absl::Status FitNumeric(int32_t typmod, ParsedNumber* number);

// For a number that FitNumeric has accepted.
void WriteNumeric(const ParsedNumber& number, CopyForm form, Buffer* out);

}  // namespace wapgate::ingest
