#include "ingest/values/value_encoder.h"

#include <bit>
#include <charconv>
#include <cmath>

#include "ingest/text.h"
#include "ingest/values/date_time.h"
#include "ingest/values/interval.h"

namespace wapgate::ingest {
namespace {

using checks::ColumnType;
using checks::TypeKind;

template <typename Number>
void AppendDigits(Number value, Buffer* out) {
  char text[40];
  out->Append({text, std::to_chars(text, text + sizeof text, value).ptr});
}

int HexValue(char c) {
  if (IsDigit(c)) return c - '0';
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (c | 0x20) - 'a' + 10 : -1;
}

// Appends pairs of hexadecimal digits as bytes or as they are. False for any other text.
bool AppendHex(std::string_view digits, CopyForm form, Buffer* out) {
  if (digits.size() % 2 != 0) return false;
  for (size_t i = 0; i < digits.size(); i += 2) {
    const int high = HexValue(digits[i]);
    const int low = HexValue(digits[i + 1]);
    if (high < 0 || low < 0) return false;
    if (form == CopyForm::kBinary) out->Append(static_cast<char>(high * 16 + low));
  }
  if (form == CopyForm::kText) out->Append(digits);
  return true;
}

absl::Status EncodeText(int32_t typmod, std::string_view text, Buffer* out) {
  if (!IsClean(text)) return UncleanText(text);
  if (const size_t most = typmod - 4; typmod >= 4 && text.size() > most) {
    if (const size_t length = CountCharacters(text); length > most) {
      return Unfit(
          "is too long: {} characters, where the column holds {}; shorten it, or widen the column",
          length, most);
    }
  }
  out->Append(text);
  return absl::OkStatus();
}

absl::Status EncodeBoolean(std::string_view text, CopyForm form, Buffer* out) {
  constexpr std::string_view kWords[][2] = {{"false", "true"}, {"f", "t"}, {"0", "1"},
                                            {"no", "yes"},     {"n", "y"}, {"off", "on"}};
  for (const auto& pair : kWords) {
    for (const int value : {0, 1}) {
      if (!IsWord(text, pair[value])) continue;
      out->Append(form == CopyForm::kBinary ? static_cast<char>(value) : "ft"[value]);
      return absl::OkStatus();
    }
  }
  return Unfit("is not true or false; if it means NULL, list it in format.null_values");
}

absl::Status EncodeUuid(std::string_view text, CopyForm form, Buffer* out) {
  if (text.starts_with('{') && text.ends_with('}')) text = text.substr(1, text.size() - 2);
  const bool hyphens = text.size() == 36;
  bool valid = hyphens || text.size() == 32;
  for (const size_t size : {8, 4, 4, 4, 12}) {
    valid = valid && AppendHex(text.substr(0, size), form, out);
    if (valid) text.remove_prefix(size);
    valid = valid && (text.empty() || !hyphens || Consume(&text, "-"));
  }
  return valid ? absl::OkStatus() : Unfit("is not a UUID, which has 32 hexadecimal digits");
}

absl::Status EncodeBytea(std::string_view text, CopyForm form, Buffer* out) {
  if (form == CopyForm::kText) out->Append("\\x");
  if (Consume(&text, "\\x") && AppendHex(text, form, out)) return absl::OkStatus();
  return Unfit("is not bytes in hexadecimal; write \\x and then two digits for each byte");
}

absl::Status EncodeEnum(const std::vector<std::string>& labels, std::string_view text,
                        Buffer* out) {
  for (const std::string_view label : {text, Trim(text)}) {
    if (std::find(labels.begin(), labels.end(), label) == labels.end()) continue;
    out->Append(label);
    return absl::OkStatus();
  }
  return Unfit("is not one of the enum's labels: {}", ShowAll(labels));
}

}  // namespace

bool NeedsVetting(const ColumnType& type) {
  return type.has_domain || type.kind == TypeKind::kInterval || type.kind == TypeKind::kOther;
}

bool HasBinaryForm(const ColumnType& type) {
  return !NeedsVetting(type) && !type.is_array && type.kind != TypeKind::kTimeTz;
}

absl::Status ValueEncoder::Encode(const ColumnType& type, const Field& field, CopyForm form,
                                  Buffer* out) {
  if (!type.is_array) return EncodeScalar(type, field, form, out);
  const auto encode = [this, &type](const Field& element, Buffer* text) {
    return EncodeScalar(type, element, CopyForm::kText, text);
  };
  return arrays_.Rewrite(type, field, encode, out);
}

absl::Status ValueEncoder::EncodeScalar(const ColumnType& type, const Field& field, CopyForm form,
                                        Buffer* out) {
  const Field value{field.kind,
                    HoldsText(type) && !spelling_.trims ? field.text : Trim(field.text)};
  if (type.kind == TypeKind::kText || type.kind == TypeKind::kChar) {
    return EncodeText(type.scalar_typmod, value.text, out);
  }
  switch (type.kind) {
    case TypeKind::kBoolean:
      return EncodeBoolean(value.text, form, out);
    case TypeKind::kSmallint:
    case TypeKind::kInteger:
    case TypeKind::kBigint:
      return EncodeInteger(type.kind, value, form, out);
    case TypeKind::kNumeric:
      RETURN_IF_ERROR(ReadNumber(value));
      if (type.scalar_typmod >= 4 && (type.scalar_typmod - 4) % 65536 == 0)
        RETURN_IF_ERROR(RequireAllDigits(value));  // Its scale is 0.
      RETURN_IF_ERROR(FitNumeric(type.scalar_typmod, &number_));
      WriteNumeric(number_, form, out);
      return absl::OkStatus();
    case TypeKind::kReal:
      return EncodeFloat<float, uint32_t>(value, form, out);
    case TypeKind::kDouble:
      return EncodeFloat<double, uint64_t>(value, form, out);
    case TypeKind::kDate:
    case TypeKind::kTime:
    case TypeKind::kTimeTz:
    case TypeKind::kTimestamp:
    case TypeKind::kTimestampTz:
      return EncodeMoment(type.kind, type.scalar_typmod, value, form, out);
    case TypeKind::kInterval:
      RETURN_IF_ERROR(GuardInterval(value.text, type.scalar_typmod));
      return EncodeText(-1, value.text, out);
    case TypeKind::kUuid:
      return EncodeUuid(value.text, form, out);
    case TypeKind::kJson:
      RETURN_IF_ERROR(json_.Parse(value.text, 0));
      return EncodeText(-1, value.text, out);
    case TypeKind::kJsonb:
      RETURN_IF_ERROR(json_.Parse(value.text, 0, JsonRules::kJsonb));
      if (form == CopyForm::kBinary) out->Append('\1');  // the format's version
      return EncodeText(-1, value.text, out);
    case TypeKind::kBytea:
      return EncodeBytea(value.text, form, out);
    case TypeKind::kEnum:
      return EncodeEnum(type.enum_labels, field.text, out);
    default:
      return IsClean(value.text) ? EncodeOther(type, value, out) : UncleanText(value.text);
  }
}

absl::Status ValueEncoder::ReadNumber(const Field& field) {
  const bool spelt = field.kind == Field::Kind::kSpelt;
  return ParseNumber(field.text, spelt ? spelling_.marks : plain_marks_, &number_);
}

// A spreadsheet writes an exponent from twelve digits on, and sooner in a narrow column: 1.42E+10,
// unlike R's exact 1e+05. A program that has held a number in a double has lost digits from the
// seventeenth on, though 1.5e18 is plainly meant to be round.
absl::Status ValueEncoder::RequireAllDigits(const Field& field) const {
  const bool as_spreadsheet =
      field.text.size() > 4 && field.text.substr(field.text.size() - 4).starts_with("E+");
  const bool cut = field.kind == Field::Kind::kSpelt
                       ? number_.Magnitude() >= 12 || (as_spreadsheet && !number_.digits.empty())
                       : number_.Magnitude() >= 17 && number_.Significant().size() > 4;
  if (!cut || number_.exponent <= 0) return absl::OkStatus();
  return Unfit(
      "has an exponent in place of its last digits, as when a spreadsheet cuts a long id; export "
      "it as text with all its digits, or if it is a rounded quantity give the column "
      "type: numeric");
}

absl::Status ValueEncoder::EncodeInteger(TypeKind kind, const Field& field, CopyForm form,
                                         Buffer* out) {
  const int64_t max = kind == TypeKind::kSmallint  ? INT16_MAX
                      : kind == TypeKind::kInteger ? INT32_MAX
                                                   : INT64_MAX;
  int64_t value = 0;
  if (!ParsePlainInteger(field.text, &value) || value > max || value < -max) {
    RETURN_IF_ERROR(ReadNumber(field));
    RETURN_IF_ERROR(ToInteger(number_, max, &value));
    RETURN_IF_ERROR(RequireAllDigits(field));
    // Among whole numbers, 12.000 is likelier to be twelve thousand than twelve.
    if (field.kind == Field::Kind::kSpelt && !spelling_.marks.settled && value != 0 &&
        number_.Magnitude() <= 3 && field.text.ends_with(".000")) {
      return Unfit("may be {0} or {0}000; set format.decimal, and format.thousands for the latter",
                   value);
    }
  }
  if (form == CopyForm::kText) {
    AppendDigits(value, out);
  } else if (kind == TypeKind::kSmallint) {
    out->AppendInteger<int16_t>(value);
  } else if (kind == TypeKind::kInteger) {
    out->AppendInteger<int32_t>(value);
  } else {
    out->AppendInteger(value);
  }
  return absl::OkStatus();
}

template <typename Float, typename Bits>
absl::Status ValueEncoder::EncodeFloat(const Field& field, CopyForm form, Buffer* out) {
  Float value = 0;
  RETURN_IF_ERROR(ReadNumber(field));
  RETURN_IF_ERROR(ToFloat(number_, &value));
  if (form == CopyForm::kBinary) {
    out->AppendInteger(std::bit_cast<Bits>(value));
  } else if (std::isfinite(value)) {
    AppendDigits(value, out);
  } else {
    out->Append(std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity");
  }
  return absl::OkStatus();
}

absl::Status ValueEncoder::EncodeMoment(TypeKind kind, int32_t typmod, const Field& field,
                                        CopyForm form, Buffer* out) const {
  if (field.kind == Field::Kind::kNumber) {
    return Unfit(
        "is a number, whose unit and epoch would be a guess; write it as 2024-01-31 or "
        "2024-01-31T13:45:00Z, or convert it in an input.transform");
  }
  Moment moment;
  RETURN_IF_ERROR(ParseMoment(field.text, spelling_.date_order, &moment));
  RETURN_IF_ERROR(FitMoment(kind, typmod, spelling_.zone, &moment));
  WriteMoment(moment, kind, form, out);
  return absl::OkStatus();
}

}  // namespace wapgate::ingest
