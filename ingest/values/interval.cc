#include "ingest/values/interval.h"

#include <algorithm>
#include <string>

#include "ingest/text.h"
#include "ingest/values/number.h"

namespace wapgate::ingest {
namespace {

// From coarse to fine.
enum Unit { kYear, kMonth, kDay, kHour, kMinute, kSecond, kMillisecond, kMicrosecond };

// The finest unit that a column such as `interval day to minute` keeps.
Unit FinestKept(int32_t typmod) {
  constexpr int kBits[] = {2, 1, 3, 10, 11, 12};  // in the modifier's upper half, by Unit
  for (int unit = kSecond; unit > kYear; --unit) {
    if (typmod < 0 || (typmod >> 16 >> kBits[unit] & 1) != 0) return static_cast<Unit>(unit);
  }
  return kYear;
}

// `lone_m` is the unit that "m" stands for. Unknown words are left for the database to refuse.
Unit UnitOf(std::string_view word, Unit lone_m) {
  const std::string name = FoldCase(word);
  if (name == "m") return lone_m;
  if (name.starts_with("mo")) return kMonth;
  if (name.starts_with("ms") || name.starts_with("millis")) return kMillisecond;
  if (name.starts_with("us") || name.starts_with("micros")) return kMicrosecond;
  if (name.starts_with("dec") || name.starts_with("mil")) return kYear;
  if (name.starts_with('d') || name.starts_with('w')) return kDay;
  if (name.starts_with('h')) return kHour;
  if (name.starts_with('m')) return kMinute;
  return name.starts_with('s') ? kSecond : kYear;
}

absl::Status CheckAmount(std::string_view amount, Unit unit, int32_t typmod) {
  ParsedNumber number;
  if (!ParseNumber(amount, {}, &number).ok() || number.digits.empty()) return absl::OkStatus();
  const Unit finest = FinestKept(typmod);
  const int64_t precision = typmod < 0 ? 6 : std::min(typmod & 0xFFFF, 6);
  const int64_t places = -number.LastPlace();
  bool exact = false;
  if (finest != kSecond) {
    exact = unit <= finest && places <= 0;
  } else if (unit >= kSecond) {
    exact = places + 3 * (unit - kSecond) <= precision;
  } else if (unit == kYear) {  // PostgreSQL rounds to whole months
    const std::string_view digits = number.Significant();
    exact = places <= 0 || (places == 1 && digits.ends_with('5')) ||
            (places == 2 && (digits.ends_with("25") || digits.ends_with("75")));
  } else {  // a minute is 6 * 10 seconds, and the longer units are multiples of 100
    exact = places - (unit == kMinute ? 1 : 2) <= precision;
  }
  if (exact) return absl::OkStatus();
  return Unfit(
      "is finer than the column holds, and would be cut or rounded; round it at the source");
}

}  // namespace

absl::Status GuardInterval(std::string_view text, int32_t typmod) {
  const auto in_amount = [](char c) { return IsDigit(c) || c == '.'; };
  // In ISO 8601, M is months until the T.
  Unit lone_m = text.starts_with('P') ? kMonth : kMinute;
  while (!text.empty()) {
    const std::string_view amount = ConsumeWhile(&text, in_amount);
    if (amount.empty()) {
      if (text[0] == 'T') lone_m = kMinute;
      text.remove_prefix(1);
    } else if (Consume(&text, ":")) {
      const std::string_view middle = ConsumeWhile(&text, in_amount);
      const bool has_seconds = Consume(&text, ":");
      // PostgreSQL takes 1:30 for minutes and seconds in some columns, and 1:30.5 in all.
      constexpr int32_t kMinuteToSecond = 3 << 11;
      if (!has_seconds &&
          (middle.find('.') != std::string_view::npos || typmod >> 16 == kMinuteToSecond)) {
        return Unfit("may be hours and minutes, or minutes and seconds; write all three");
      }
      RETURN_IF_ERROR(CheckAmount(amount, kHour, typmod));
      RETURN_IF_ERROR(CheckAmount(middle, kMinute, typmod));
      RETURN_IF_ERROR(CheckAmount(ConsumeWhile(&text, in_amount), kSecond, typmod));
    } else if (Consume(&text, "-")) {  // SQL's years-months
      RETURN_IF_ERROR(CheckAmount(ConsumeWhile(&text, in_amount), kMonth, typmod));
    } else {
      ConsumeWhile(&text, IsSpace);
      std::string_view word = ConsumeWhile(&text, IsLetter);
      const bool time_follows = lone_m == kMonth && word.ends_with('T');
      if (time_follows) word.remove_suffix(1);
      // SQL writes days with no unit, before a time of day.
      const bool is_days = word.empty() && text.find(':') != std::string_view::npos;
      if (word.empty() && !is_days && amount.find_first_not_of("0.") != std::string_view::npos) {
        return Unfit("has a number with no unit; write one, as in 90 seconds");
      }
      RETURN_IF_ERROR(CheckAmount(amount, is_days ? kDay : UnitOf(word, lone_m), typmod));
      if (time_follows) lone_m = kMinute;
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::ingest
