// ValueEncoder's guards for the types that the database reads.
#include "ingest/text.h"
#include "ingest/values/value_encoder.h"

namespace wapgate::ingest {
namespace {

using checks::TypeKind;

constexpr size_t kMaxNameBytes = 63;

// The kind of a built-in range's or multirange's bounds if they are dates or times, else kOther.
TypeKind MomentBoundsOf(const std::string& name) {
  if (name == "daterange" || name == "datemultirange") return TypeKind::kDate;
  if (name == "tsrange" || name == "tsmultirange") return TypeKind::kTimestamp;
  if (name == "tstzrange" || name == "tstzmultirange") return TypeKind::kTimestampTz;
  return TypeKind::kOther;
}

// A word that PostgreSQL would replace with a date.
bool IsRelativeDate(std::string_view text) {
  for (const char* word : {"now", "today", "tomorrow", "yesterday", "epoch"}) {
    if (IsWord(text, word)) return true;
  }
  return false;
}

absl::Status RefuseRelativeDates(std::string_view text) {
  while (!text.empty()) {
    ConsumeWhile(&text, [](char c) { return !IsLetter(c); });
    const std::string_view word = ConsumeWhile(&text, IsLetter);
    if (IsRelativeDate(word)) {
      return Unfit("has the word {} for a bound; write the value itself", word);
    }
  }
  return absl::OkStatus();
}

absl::Status GuardBits(const checks::ColumnType& type, std::string_view text) {
  if (text.find_first_not_of("01") != std::string_view::npos) {
    return Unfit("is not a string of the bits 0 and 1");
  }
  const size_t size = type.scalar_typmod;
  if (type.scalar_typmod >= 0 &&
      (type.scalar_name == "bit" ? text.size() != size : text.size() > size)) {
    return Unfit("has {} bits, where the column holds {}", text.size(), size);
  }
  return absl::OkStatus();
}

// A byte beyond ASCII is printed as a backslash and three octal digits.
bool IsOneByte(std::string_view text) {
  return text.size() <= 1 || (text.size() == 4 && text[0] == '\\' && text[1] <= '3' &&
                              text.find_first_not_of("01234567", 1) == std::string_view::npos);
}

}  // namespace

absl::Status ValueEncoder::EncodeOther(const checks::ColumnType& type, const Field& field,
                                       Buffer* out) {
  const std::string& name = type.scalar_name;
  if (name == "money") return EncodeMoney(type.scalar_typmod, field, out);
  if (type.scalar_category == 'R' && field.kind == Field::Kind::kStructure) {
    return Unfit(
        "is JSON, which does not say which bounds are included; write a string such as [1,5)");
  }
  if (const TypeKind bounds = MomentBoundsOf(name); bounds != TypeKind::kOther) {
    return EncodeRanges(bounds, field.text, out);
  }
  if (type.scalar_category == 'R') RETURN_IF_ERROR(RefuseRelativeDates(field.text));
  if (type.scalar_category == 'C') return EncodeComposite(type, field, out);
  if (name == "bit" || name == "varbit") RETURN_IF_ERROR(GuardBits(type, field.text));
  if (name == "name" && field.text.size() > kMaxNameBytes) {
    return Unfit("is too long, and would be cut to {} bytes", kMaxNameBytes);
  }
  if (name == "char" && !IsOneByte(field.text)) {
    return Unfit("is too long, and would be cut to one byte");
  }
  if (name == "oid" && field.text.starts_with('-')) return Unfit("is negative, which no oid is");
  out->Append(field.text);
  return absl::OkStatus();
}

absl::Status ValueEncoder::EncodeMoney(int32_t typmod, const Field& field, Buffer* out) {
  std::string_view amount = field.text;
  const bool negative = Consume(&amount, "-");
  if (Consume(&amount, "$") && !amount.starts_with('-')) {  // as PostgreSQL prints it
    const NumberMarks printed{.thousands = ","};
    const bool own_marks = field.kind == Field::Kind::kSpelt &&
                           (spelling_.marks.decimal != '.' || !spelling_.marks.thousands.empty());
    RETURN_IF_ERROR(ParseNumber(amount, own_marks ? spelling_.marks : printed, &number_));
    number_.negative = negative;
  } else {
    RETURN_IF_ERROR(ReadNumber(field));
  }
  if (number_.kind != ParsedNumber::Kind::kFinite) return Unfit("is not an amount of money");
  constexpr int32_t kCents = (19 << 16 | 2) + 4;  // numeric(19,2)
  RETURN_IF_ERROR(FitNumeric(typmod < 0 ? kCents : typmod, &number_));
  WriteNumeric(number_, CopyForm::kText, out);
  return absl::OkStatus();
}

// Rewrites each bound under the rules for its kind. What lies between ranges, such as a
// multirange's braces or the word "empty", is copied for the database to judge.
absl::Status ValueEncoder::EncodeRanges(TypeKind bound_kind, std::string_view text,
                                        Buffer* out) const {
  Buffer encoded;
  bool inside = false;
  while (!text.empty()) {
    const char mark = text[0];
    out->Append(mark);
    text.remove_prefix(1);
    inside = mark == '[' || mark == '(' || (inside && mark == ',');
    if (!inside) continue;
    std::string bound;
    bool quoted = false;
    const size_t before = text.size();
    for (; !text.empty(); text.remove_prefix(1)) {
      if (!quoted && (text[0] == ',' || text[0] == ']' || text[0] == ')')) break;
      if (text[0] == '"') {
        quoted = !quoted;
      } else {
        bound.push_back(text[0]);
      }
    }
    if (text.size() == before) continue;  // unbounded
    encoded.Truncate(0);
    const absl::Status status =
        EncodeMoment(bound_kind, -1, {Field::Kind::kPlain, Trim(bound)}, CopyForm::kText, &encoded);
    if (!status.ok()) {
      return Unfit("has the bound {}, which {}", Show(bound), std::string(status.message()));
    }
    AppendQuoted(encoded.view(), out);
  }
  return absl::OkStatus();
}

}  // namespace wapgate::ingest
