#include "ingest/values/number.h"

#include <charconv>
#include <cmath>
#include <limits>

#include "common/masking.h"
#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

// The limits of PostgreSQL's numeric.
constexpr int64_t kMaxWholeDigits = 131072;
constexpr int64_t kMaxScale = 16383;

bool ConsumeSign(std::string_view* text) {
  return !Consume(text, "+") && (Consume(text, "-") || Consume(text, "\u2212"));
}

bool ConsumeThousands(std::string_view* text, const std::string& mark) {
  if (mark.empty()) return false;
  return Consume(text, mark) ||
         (mark == " " && (Consume(text, "\u00a0") || Consume(text, "\u202f")));
}

absl::Status NotANumber(std::string_view text) {
  if (text.find_first_of("0123456789") == std::string_view::npos) {
    return Unfit("is not a number; if it means NULL, list it in format.null_values");
  }
  if (text.ends_with('-')) return Unfit("is not a number; write the sign first");
  if (text.find_first_not_of("0123456789+-.,'_ \u00a0\u202f\u2019") == std::string_view::npos &&
      text.find_first_of(".,'_ \u00a0\u202f") != std::string_view::npos) {
    return Unfit("is not a number, or has other marks; set format.decimal and format.thousands");
  }
  return Unfit("is not a number; write only a sign, digits and a decimal mark");
}

bool HasDigits(std::string_view scientific, const ParsedNumber& number) {
  ParsedNumber printed;
  return ParseNumber(scientific, {}, &printed).ok() &&
         printed.Significant() == number.Significant() && printed.Magnitude() == number.Magnitude();
}

template <typename Float>
absl::Status ToNearest(const ParsedNumber& number, Float* value) {
  using Limits = std::numeric_limits<Float>;
  const std::string_view digits = number.Significant();
  *value = 0;
  if (number.kind != ParsedNumber::Kind::kFinite) {
    *value = number.kind == ParsedNumber::Kind::kNan ? Limits::quiet_NaN() : Limits::infinity();
  } else if (!digits.empty()) {
    constexpr size_t kMostDigits = 800;  // no double has more
    constexpr auto kScientific = std::chars_format::scientific;
    char text[kMostDigits + 32];
    char* const limit = text + sizeof text;
    const size_t kept = digits.copy(text, kMostDigits);
    text[kept] = 'e';
    const int64_t exponent = number.Magnitude() - static_cast<int64_t>(kept);
    const char* end = std::to_chars(text + kept + 1, limit, exponent).ptr;
    if (std::from_chars(text, end, *value).ec != std::errc() || *value == 0 || std::isinf(*value)) {
      return Unfit("is out of range: too {} for the type",
                   number.Magnitude() > 0 ? "large" : "small");
    }
    if (digits.size() > Limits::digits10 || !std::isnormal(*value)) {
      const auto printed = [&](auto... precision) {
        return std::string_view(text,
                                std::to_chars(text, limit, *value, kScientific, precision...).ptr);
      };
      if (!HasDigits(printed(), number) &&
          !HasDigits(printed(static_cast<int>(kept) - 1), number)) {
        return Unfit(
            "has more digits than the type holds, and would be rounded to {}; round it at the "
            "source, or use a wider type such as numeric",
            OrMask(fmt::format("{}", number.negative ? -*value : *value)));
      }
    }
  }
  if (number.negative) *value = -*value;
  return absl::OkStatus();
}

// The digit that counts 10^place.
int DigitAt(const ParsedNumber& number, int64_t place) {
  const int64_t index = number.Magnitude() - 1 - place;
  return index >= 0 && place >= number.exponent ? number.digits[index] - '0' : 0;
}

// Groups of four digits, aligned at the point, after their count, the first one's weight, the sign
// and the scale.
void WriteBinaryNumeric(const ParsedNumber& number, Buffer* out) {
  const bool has_digits = !number.digits.empty();
  const int64_t first = has_digits ? (number.Magnitude() - 1) >> 2 : 0;
  const int64_t last = has_digits ? number.LastPlace() >> 2 : 1;
  uint16_t sign = number.negative && has_digits ? 0x4000 : 0;
  if (number.kind == ParsedNumber::Kind::kNan) sign = 0xC000;
  if (number.kind == ParsedNumber::Kind::kInfinite) sign = number.negative ? 0xF000 : 0xD000;
  out->AppendInteger<uint16_t>(first - last + 1);
  out->AppendInteger<int16_t>(first);
  out->AppendInteger(sign);
  out->AppendInteger<uint16_t>(std::max<int64_t>(-number.exponent, 0));
  for (int64_t group = first; group >= last; --group) {
    int sum = 0;
    for (int place = 3; place >= 0; --place) sum = sum * 10 + DigitAt(number, group * 4 + place);
    out->AppendInteger<int16_t>(sum);
  }
}

}  // namespace

absl::Status ParseNumber(std::string_view text, const NumberMarks& marks, ParsedNumber* number) {
  std::string_view rest = text;
  number->kind = ParsedNumber::Kind::kFinite;
  number->negative = ConsumeSign(&rest);
  number->digits.clear();
  number->exponent = 0;
  if (!rest.empty() && IsLetter(rest[0])) {
    const bool infinite = IsWord(rest, "infinity") || IsWord(rest, "inf");
    if (!infinite && !IsWord(text, "nan")) return NotANumber(text);
    number->kind = infinite ? ParsedNumber::Kind::kInfinite : ParsedNumber::Kind::kNan;
    return absl::OkStatus();
  }

  const std::string_view lead = ConsumeWhile(&rest, IsDigit);
  number->digits += lead;
  if (!lead.empty() && lead.size() <= 3 && lead[0] != '0') {
    while (ConsumeThousands(&rest, marks.thousands)) {
      const std::string_view group = ConsumeWhile(&rest, IsDigit);
      if (group.size() != 3) return NotANumber(text);
      number->digits += group;
    }
  }
  if (Consume(&rest, {&marks.decimal, 1})) {
    const std::string_view fraction = ConsumeWhile(&rest, IsDigit);
    number->digits += fraction;
    number->exponent = -static_cast<int64_t>(fraction.size());
  }
  if (number->digits.empty()) return NotANumber(text);
  if (Consume(&rest, "e") || Consume(&rest, "E")) {
    const bool negative = ConsumeSign(&rest);
    int64_t power = 0;
    if (!ParsePlainInteger(ConsumeWhile(&rest, IsDigit), &power)) return NotANumber(text);
    number->exponent += negative ? -power : power;
  }
  if (!rest.empty()) return NotANumber(text);
  number->digits.erase(0, number->digits.find_first_not_of('0'));
  if (number->digits.empty()) number->exponent = std::min<int64_t>(number->exponent, 0);
  return absl::OkStatus();
}

absl::Status ToInteger(const ParsedNumber& number, int64_t max, int64_t* value) {
  *value = 0;
  if (number.kind != ParsedNumber::Kind::kFinite) {
    return Unfit("is not a whole number; if it means NULL, list it in format.null_values");
  }
  if (number.digits.empty()) return absl::OkStatus();
  if (number.LastPlace() < 0) {
    return Unfit(
        "is not a whole number, and would be rounded; use a numeric column, or if the mark groups "
        "digits set format.thousands and format.decimal");
  }
  uint64_t sum = UINT64_MAX;
  if (number.Magnitude() <= 19) {
    sum = 0;
    for (int64_t place = number.Magnitude() - 1; place >= 0; --place) {
      sum = sum * 10 + DigitAt(number, place);
    }
  }
  if (sum > static_cast<uint64_t>(max) + (number.negative ? 1 : 0)) {
    return Unfit("is out of range: the type holds {} to {}", -max - 1, max);
  }
  *value = static_cast<int64_t>(number.negative ? 0 - sum : sum);
  return absl::OkStatus();
}

absl::Status ToFloat(const ParsedNumber& number, float* value) { return ToNearest(number, value); }
absl::Status ToFloat(const ParsedNumber& number, double* value) { return ToNearest(number, value); }

absl::Status FitNumeric(int32_t typmod, ParsedNumber* number) {
  int64_t scale = kMaxScale;
  int64_t whole_digits = kMaxWholeDigits;
  if (typmod >= 4) {
    scale = (((typmod - 4) & 0x7FF) ^ 1024) - 1024;
    whole_digits = ((typmod - 4) >> 16) - scale;
    if (number->kind == ParsedNumber::Kind::kInfinite) return Unfit("is out of range for the type");
  }
  if (!number->digits.empty()) {
    if (number->LastPlace() < -scale) {
      return Unfit(
          "would be rounded to {} decimal places; round it at the source, or widen the column",
          scale);
    }
    if (number->Magnitude() > whole_digits) {
      return Unfit("is out of range: the type holds numbers below 10^{}", whole_digits);
    }
  }
  if (const int64_t surplus = -std::max<int64_t>(scale, 0) - number->exponent; surplus > 0) {
    if (!number->digits.empty()) number->digits.resize(number->digits.size() - surplus);
    number->exponent += surplus;
  }
  return absl::OkStatus();
}

void WriteNumeric(const ParsedNumber& number, CopyForm form, Buffer* out) {
  if (form == CopyForm::kBinary) return WriteBinaryNumeric(number, out);
  if (number.kind == ParsedNumber::Kind::kNan) return out->Append("NaN");
  if (number.negative) out->Append('-');
  if (number.kind == ParsedNumber::Kind::kInfinite) return out->Append("Infinity");
  // Written out, the 8 bytes of 1e131071 would take 128 KB, for each element of an array.
  constexpr int64_t kMostZeros = 40;
  if (number.exponent > kMostZeros || number.Magnitude() < -kMostZeros) {
    out->Append(number.digits.empty() ? std::string_view("0") : std::string_view(number.digits));
    return out->Append("e" + std::to_string(number.exponent));
  }
  const int64_t last = std::min<int64_t>(number.exponent, 0);
  for (int64_t place = std::max<int64_t>(number.Magnitude() - 1, 0); place >= last; --place) {
    if (place == -1) out->Append('.');
    out->Append(static_cast<char>('0' + DigitAt(number, place)));
  }
}

}  // namespace wapgate::ingest
