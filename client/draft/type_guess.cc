#include "client/draft/type_guess.h"

#include <algorithm>

#include "client/draft/yaml.h"
#include "ingest/csv/cell_shape.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using checks::TypeKind;
using ingest::Field;
using ingest::IsDigit;
using ingest::IsNullWord;
using ingest::IsWord;

// As many as a telephone number has.
constexpr int kDigitsOfLongId = 10;

// Such as 1.23457E+17 or 1,23457E+17, as a spreadsheet writes a long whole number.
bool IsCutId(std::string_view text) {
  if (text.find("E+") == std::string_view::npos) return false;
  const ingest::NumberMarks marks{.decimal = text.find(',') == std::string_view::npos ? '.' : ','};
  ingest::ParsedNumber number;
  // Below twelve digits, the gate refuses only an exponent of two digits.
  const int least = text.size() - text.find("E+") == 4 ? kDigitsOfLongId : 12;
  return ingest::ParseNumber(text, marks, &number).ok() && number.exponent > 0 &&
         number.Magnitude() >= least && number.Magnitude() <= 19;
}

bool IsLongCode(std::string_view text) {
  ingest::Consume(&text, "+");
  return std::ssize(text) >= kDigitsOfLongId && std::ranges::all_of(text, IsDigit);
}

// Such as 16/B374D848, a position in PostgreSQL's log.
bool IsLsn(std::string_view text) {
  const auto is_half = [](std::string_view half) {
    return !half.empty() && half.size() <= 8 && (half.size() == 1 || half[0] != '0') &&
           half.find_first_not_of("0123456789ABCDEF") == std::string_view::npos;
  };
  const size_t slash = text.find('/');
  return slash != std::string_view::npos && is_half(text.substr(0, slash)) &&
         is_half(text.substr(slash + 1));
}

// Unlike 1/2, A/B or 2026/123456.
bool IsSurelyLsn(std::string_view lsn) {
  const std::string_view low = lsn.substr(lsn.find('/') + 1);
  return low.size() >= 6 && (lsn.starts_with("0/") || !std::ranges::all_of(low, IsDigit));
}

Guess Text(std::string doubt) {
  return {{.sql = "text", .kind = TypeKind::kText}, std::move(doubt)};
}

}  // namespace

std::vector<Reading> ReadingsOf(const v1::Format& format) {
  std::vector<Reading> readings;
  const auto add = [&](const char* sql, TypeKind kind, const v1::Format& under,
                       const std::string& keys) {
    readings.push_back({{.sql = sql, .kind = kind},
                        keys,
                        std::make_unique<ingest::ValueEncoder>(*ingest::Spelling::Of(under))});
  };
  const auto add_dates = [&](const v1::Format& under, const std::string& keys) {
    add("date", TypeKind::kDate, under, keys);
    if (format.time_zone().empty()) add("timestamp", TypeKind::kTimestamp, under, keys);
    add("timestamptz", TypeKind::kTimestampTz, under, keys);
  };
  add("boolean", TypeKind::kBoolean, format, "");
  add("bigint", TypeKind::kBigint, format, "");
  add("numeric", TypeKind::kNumeric, format, "");
  add_dates(format, "");
  add("time", TypeKind::kTime, format, "");
  add("uuid", TypeKind::kUuid, format, "");
  add("jsonb", TypeKind::kJsonb, format, "");

  if (format.date_order() == v1::DATE_ORDER_UNSPECIFIED) {
    v1::Format ordered = format;
    ordered.set_date_order(v1::DATE_ORDER_DMY);
    add_dates(ordered, "date_order: dmy");
    ordered.set_date_order(v1::DATE_ORDER_MDY);
    add_dates(ordered, "date_order: mdy");
  }
  constexpr const char* kMarks[][2] = {{".", ","}, {",", ""}, {",", "."}, {".", " "}, {",", " "}};
  for (const auto& [decimal, thousands] : kMarks) {
    v1::Format marked = format;
    marked.set_decimal(decimal);
    marked.set_thousands(thousands);
    add("numeric", TypeKind::kNumeric, marked,
        "decimal: " + Scalar(decimal) +
            (*thousands == '\0' ? "" : ", thousands: " + Scalar(thousands)));
  }
  return readings;
}

TypeGuess::TypeGuess(const std::vector<Reading>& readings, v1::DataFormat data_format,
                     const ingest::NumberMarks& marks)
    : is_json_(data_format == v1::DATA_FORMAT_JSON_LINES),
      marks_settled_(marks.settled || is_json_) {
  for (const Reading& reading : readings) alive_.push_back(&reading);
}

void TypeGuess::Add(const Field& value) {
  const std::string_view text = ingest::Trim(value.text);
  if (all_lsns_ && (is_json_ || !text.empty())) {
    all_lsns_ = IsLsn(text);
    has_sure_lsn_ |= all_lsns_ && IsSurelyLsn(text);
  }
  has_long_code_ = has_long_code_ || (!is_json_ && IsLongCode(text));
  if (alive_.empty()) return;
  if (text.empty()) {
    if (is_json_) alive_.clear();  // only in delimited text is a blank NULL
    return;
  }
  if (!is_json_ && !IsDigit(text[0]) && IsNullWord(text)) {
    null_words_.emplace(text);
    return;
  }
  if (example_.empty()) example_ = ingest::Show(text);
  longest_ = std::max(longest_, text.size());
  if (!is_json_ && IsCutId(text)) {
    longest_ = std::max<size_t>(longest_, 12);
    has_cut_id_ = true;
  } else {
    NoteDigits(text);
  }
  // Every reading of numbers takes a plain integer, and no other does.
  int64_t integer = 0;
  const bool plain = value.kind == (is_json_ ? Field::Kind::kNumber : Field::Kind::kSpelt) &&
                     ingest::ParsePlainInteger(text, &integer);
  std::erase_if(alive_, [&](const Reading* reading) {
    return plain ? !reading->type.IsNumber() : !Admits(*reading, {value.kind, text});
  });
}

void TypeGuess::NoteDigits(std::string_view text) {
  const bool plus = ingest::Consume(&text, "+");
  ingest::Consume(&text, "-");
  const std::string_view whole = ingest::ConsumeWhile(&text, IsDigit);
  has_code_ |= (whole.size() > 1 && whole[0] == '0') ||
               (text.empty() && ((plus && whole.size() > 6) || (!is_json_ && whole.size() > 19)));
  has_exponent_ |= text.find_first_of("eE") != std::string_view::npos;
  if (!ingest::Consume(&text, ".")) return;
  has_point_ = true;
  has_clear_point_ |= whole.empty() || whole.size() > 3 || whole[0] == '0' ||
                      ingest::ConsumeWhile(&text, IsDigit).size() != 3 || !text.empty();
}

// Stricter than the gate: some values that it accepts for a declared type are too weak a reason to
// guess that type.
bool TypeGuess::Admits(const Reading& reading, const Field& value) {
  const std::string_view text = value.text;
  const TypeKind kind = reading.type.kind;
  if (reading.type.IsNumber()) {
    if (is_json_ && value.kind != Field::Kind::kNumber) return false;
    if (kind == TypeKind::kBigint && (has_point_ || has_exponent_)) return false;
    // A bigint refuses it, where numeric would serve zeros for the digits that it has lost.
    if (kind == TypeKind::kBigint && IsCutId(text)) return true;
  } else if (kind == TypeKind::kBoolean) {
    const bool word = IsWord(text, "true") || IsWord(text, "false");
    if (is_json_ ? value.kind != Field::Kind::kPlain : IsDigit(text[0])) return false;
    has_boolean_word_ |= word;
  } else if (kind == TypeKind::kJsonb) {
    if (is_json_ ? value.kind != Field::Kind::kStructure : text[0] != '{' && text[0] != '[')
      return false;
  } else if (kind == TypeKind::kUuid) {
    if (text.size() != 36) return false;
  } else if (kind == TypeKind::kDate) {
    if (text.find(':') != std::string_view::npos) return false;
  }
  scratch_.Truncate(0);
  if (!reading.encoder->Encode(reading.type, value, ingest::CopyForm::kText, &scratch_).ok())
    return false;
  if (kind == TypeKind::kBoolean) (scratch_.view() == "t" ? has_true_ : has_false_) = true;
  return true;
}

Guess TypeGuess::Result() const {
  if (all_lsns_ && has_sure_lsn_) return {{.sql = "pg_lsn"}, ""};
  if (alive_.empty()) return Text("");
  if (example_.empty()) return Text(null_words_.empty() ? "no value to tell the type by" : "");
  const Reading& best = *alive_.front();
  Guess guess{best.type, ""};
  if (best.type.Is(TypeKind::kBoolean) && !has_boolean_word_ && !(has_true_ && has_false_)) {
    return Text("");
  }
  if (best.type.IsNumber()) {
    if (has_code_)
      return Text("a number would lose leading zeros or a plus, or these are long codes");
    if (has_exponent_ && !has_point_ && !is_json_)
      return Text("numeric, unless values such as 12E3 are codes");
  }
  if (best.type.Is(TypeKind::kBigint) && has_cut_id_)
    guess.doubt = "values such as 1.23457E+17 are refused as cut ids; use numeric if they are not";
  if (best.type.Is(TypeKind::kBigint) && longest_ <= 6) {
    guess.type = {.sql = "integer", .kind = TypeKind::kInteger};
  }

  std::string keys;
  if (!best.keys.empty()) {
    for (const Reading* reading : alive_) {
      const bool repeats = keys.ends_with("{" + reading->keys + "}");
      const bool adds_nothing = reading != &best && reading->keys.starts_with(best.keys);
      if (!repeats && !adds_nothing) keys += (keys.empty() ? "{" : " or {") + reading->keys + "}";
    }
  } else if (best.type.IsNumber() && has_point_ && !has_clear_point_ && !marks_settled_) {
    keys = R"({decimal: "."} or {decimal: ",", thousands: "."})";
  }
  if (!null_words_.empty()) {
    keys += fmt::format("{}{{null_values: {}}}", keys.empty() ? "" : " and ",
                        List({null_words_.begin(), null_words_.end()}));
  }
  if (keys.empty()) return guess;
  return Text(
      fmt::format("values such as {} would be {} with format: {}", example_, guess.type.sql, keys));
}

}  // namespace wapgate::draft
