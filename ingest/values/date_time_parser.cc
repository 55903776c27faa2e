#include <array>

#include "ingest/text.h"
#include "ingest/values/date_time.h"

namespace wapgate::ingest {
namespace {

constexpr std::array<std::string_view, 12> kMonths = {
    "january", "february", "march",     "april",   "may",      "june",
    "july",    "august",   "september", "october", "november", "december"};
constexpr std::array<std::string_view, 7> kWeekdays = {  // starts with the weekday of day 0
    "saturday", "sunday", "monday", "tuesday", "wednesday", "thursday", "friday"};

// The position, from 1, of the name that `word` spells or abbreviates; or 0.
template <size_t kCount>
int FindName(std::string_view word, const std::array<std::string_view, kCount>& names) {
  for (size_t i = 0; word.size() >= 3 && i < kCount; ++i) {
    if (IsWord(word, names[i].substr(0, word.size()))) return static_cast<int>(i) + 1;
  }
  return 0;
}

int DaysInMonth(int year, int month) {
  if (month != 2) return 30 + ((month + month / 8) & 1);
  return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) ? 29 : 28;
}

absl::Status Unreadable() {
  return Unfit(
      "is not a date or time that can be read; write it as 2024-01-31 or 2024-01-31 13:45:00, or "
      "if it means NULL, list it in format.null_values");
}

// A run of digits, or a month's name.
struct Part {
  int value = 0;
  size_t digits = 0;
  bool named = false;

  bool IsShort() const { return digits == 1 || digits == 2; }
};

class Parser {
 public:
  Parser(std::string_view text, v1::DateOrder order, Moment* moment)
      : rest_(text), order_(order), moment_(*moment) {}

  absl::Status Parse() {
    if (rest_.substr(1, 2).find(':') != std::string_view::npos) {
      RETURN_IF_ERROR(Time());
      return rest_.empty() ? absl::OkStatus() : Unreadable();
    }
    const int weekday = Weekday();
    RETURN_IF_ERROR(Date());
    if (!rest_.empty() && !IsWord(rest_, " bc")) {
      if (!Take('T') && !Take('t') && !Separator(',')) return Unreadable();
      RETURN_IF_ERROR(Time());
    }
    if (moment_.year == 0) return Unfit("is not a valid date: there is no year 0");
    if (!rest_.empty()) {
      if (!TakeWord("bc") || !rest_.empty()) return Unreadable();
      moment_.year = 1 - moment_.year;
    }
    if (moment_.month < 1 || moment_.month > 12 || moment_.day < 1 ||
        moment_.day > DaysInMonth(moment_.year, moment_.month)) {
      return Unfit("is not a valid date: there is no such day{}",
                   ordered_ ? "; check format.date_order" : "");
    }
    if (weekday != 0 && (DayNumber(moment_) - weekday + 1) % 7 != 0) {
      return Unfit("is not a valid date: it falls on another day of the week");
    }
    return absl::OkStatus();
  }

 private:
  char Peek() const { return rest_.empty() ? '\0' : rest_[0]; }

  bool Take(char c) {
    if (Peek() != c) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool Spaces() {
    const size_t before = rest_.size();
    while (Take(' ') || Consume(&rest_, "\u202f")) continue;
    return rest_.size() < before;
  }

  // `mark`, spaces or both.
  bool Separator(char mark) {
    const bool marked = Take(mark);
    return Spaces() || marked;
  }

  // Consumes the word and the spaces before it. If the word is not there, consumes nothing.
  bool TakeWord(std::string_view word) {
    const std::string_view before = rest_;
    Spaces();
    if (IsWord(ConsumeWhile(&rest_, IsLetter), word)) return true;
    rest_ = before;
    return false;
  }

  Part Number() {
    Part part;
    for (; part.digits < 9 && IsDigit(Peek()); ++part.digits, rest_.remove_prefix(1)) {
      part.value = part.value * 10 + (rest_[0] - '0');
    }
    return part;
  }

  bool TwoDigits(int limit, int* value) {
    if (rest_.size() < 2 || !IsDigit(rest_[0]) || !IsDigit(rest_[1])) return false;
    *value = (rest_[0] - '0') * 10 + (rest_[1] - '0');
    rest_.remove_prefix(2);
    return *value <= limit;
  }

  Part DatePart() {
    if (!IsLetter(Peek())) return Number();
    const int month = FindName(ConsumeWhile(&rest_, IsLetter), kMonths);
    return {month, 0, month != 0};
  }

  int Weekday() {
    std::string_view after = rest_;
    const int weekday = FindName(ConsumeWhile(&after, IsLetter), kWeekdays);
    if (weekday != 0) {
      rest_ = after;
      Separator(',');
    }
    return weekday;
  }

  // Returns the mark between two parts of a date.
  char DateMark() {
    const char mark = Peek();
    if (mark == '-' || mark == '/' || mark == '.' || mark == ',') rest_.remove_prefix(1);
    if (Peek() == ' ') Spaces();
    return mark;
  }

  absl::Status SetDate(int year, int month, int day) {
    moment_.has_date = true;
    moment_.year = year;
    moment_.month = month;
    moment_.day = day;
    return absl::OkStatus();
  }

  absl::Status Date() {
    const Part a = DatePart();
    if (a.digits == 8 && a.value >= 10'000'000) {
      compact_ = true;
      return SetDate(a.value / 10000, a.value / 100 % 100, a.value % 100);
    }
    const char mark = DateMark();
    const Part b = DatePart();
    const char second_mark = DateMark();
    const Part c = Number();
    const bool named = a.named || b.named;
    if (!named && (mark != second_mark || (mark != '-' && mark != '/' && mark != '.'))) {
      return Unreadable();
    }
    if (a.digits >= 4 && (b.IsShort() || b.named) && c.IsShort()) {
      return SetDate(a.value, b.value, c.value);
    }
    const bool day_and_month =
        (a.IsShort() && (b.IsShort() || b.named)) || (a.named && b.IsShort());
    if (day_and_month && c.IsShort()) {
      return Unfit("has a two-digit year, whose century would be a guess; write all four digits");
    }
    if (!day_and_month || c.digits != 4) return Unreadable();
    ordered_ = !named;
    if (ordered_ && order_ != v1::DATE_ORDER_DMY && order_ != v1::DATE_ORDER_MDY) {
      return Unfit(
          "does not say which is the day and which the month; set format.date_order to "
          "dmy or mdy");
    }
    const bool month_first = named ? a.named : order_ == v1::DATE_ORDER_MDY;
    return month_first ? SetDate(c.value, a.value, b.value) : SetDate(c.value, b.value, a.value);
  }

  absl::Status Time() {
    const Part hours = Number();
    int hour = hours.value;
    int minute = 0;
    int second = 0;
    int micros = 0;
    const bool basic = compact_ && hours.digits == 6;  // ISO 8601's 20240131T134500
    if (basic) {
      hour = hours.value / 10000;
      minute = hours.value / 100 % 100;
      second = hours.value % 100;
    } else if (!hours.IsShort() || !Take(':') || !TwoDigits(99, &minute)) {
      return Unreadable();
    }
    if (basic || Take(':')) {
      if (!basic && !TwoDigits(99, &second)) return Unreadable();
      if (Take('.') || Take(',')) {
        const std::string_view digits = ConsumeWhile(&rest_, IsDigit);
        if (digits.empty()) return Unreadable();
        for (size_t i = 0; i < 6; ++i)
          micros = micros * 10 + (i < digits.size() ? digits[i] - '0' : 0);
        moment_.fraction_digits = static_cast<int>(digits.find_last_not_of('0') + 1);
      }
    }
    if (!rest_.empty() && rest_ != "Z") {
      if (const bool after_noon = TakeWord("pm"); after_noon || TakeWord("am")) {
        if (hour < 1 || hour > 12) return Unfit("is not a valid time of day");
        hour = hour % 12 + (after_noon ? 12 : 0);
      }
    }
    // PostgreSQL has a time 24:00:00, but carries that, and a leap second, into the next day.
    const bool day_end = hour == 24 && minute + second + micros == 0 && !moment_.has_date;
    if ((hour > 23 && !day_end) || minute > 59 || second > 59) {
      return Unfit("is not a valid time of day");
    }
    moment_.has_time = true;
    moment_.micros = ((hour * 60 + minute) * 60 + second) * int64_t{1'000'000} + micros;
    return rest_.empty() || IsWord(rest_, " bc") ? absl::OkStatus() : Offset();
  }

  absl::Status Offset() {
    if (Take('Z') || TakeWord("z") || TakeWord("utc") || TakeWord("gmt")) {
      moment_.offset = 0;
      return absl::OkStatus();
    }
    Spaces();
    if (IsLetter(Peek())) {
      return Unfit(
          "ends with a name, which may mean several zones; write an offset such as "
          "+01:00, or leave it out and set format.time_zone");
    }
    const bool west = Take('-');
    int hours = 0;
    int minutes = 0;
    int seconds = 0;
    if ((!west && !Take('+')) || !TwoDigits(15, &hours)) return Unreadable();
    if ((Take(':') || IsDigit(Peek())) && !TwoDigits(59, &minutes)) return Unreadable();
    if (Take(':') && !TwoDigits(59, &seconds)) return Unreadable();
    moment_.offset = ((hours * 60 + minutes) * 60 + seconds) * (west ? -1 : 1);
    if (*moment_.offset == 0) TakeWord("utc");  // as Go prints it
    return absl::OkStatus();
  }

  std::string_view rest_;
  const v1::DateOrder order_;
  Moment& moment_;
  bool compact_ = false;  // the date had no marks
  bool ordered_ = false;  // the date was read by `order_`
};

}  // namespace

absl::Status ParseMoment(std::string_view text, v1::DateOrder order, Moment* moment) {
  *moment = {};
  if (text.empty()) return Unreadable();
  if (!IsDigit(text[0])) {
    if (IsWord(text, "infinity") || IsWord(text, "+infinity") || IsWord(text, "-infinity")) {
      moment->infinity = text[0] == '-' ? -1 : 1;
      return absl::OkStatus();
    }
    for (const char* word : {"now", "today", "tomorrow", "yesterday", "epoch", "allballs"}) {
      if (IsWord(text, word)) {
        return Unfit("is a word, not a date or time; write the value itself, such as 2024-01-31");
      }
    }
  }
  return Parser(text, order, moment).Parse();
}

}  // namespace wapgate::ingest
