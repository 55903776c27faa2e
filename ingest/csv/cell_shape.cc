#include "ingest/csv/cell_shape.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>

#include "ingest/text.h"
#include "ingest/values/number.h"

namespace wapgate::ingest {
namespace {

// Such as 2024-01-31, 31.01.24, 31 Jan 2024, 2024-01 or 2024-Q1, with or without a time.
std::optional<CellShape::Kind> MomentKind(std::string_view text) {
  const size_t first = ConsumeWhile(&text, IsDigit).size();
  if (first == 0 || first == 3 || first > 4 || text.empty()) return std::nullopt;
  const char mark = text[0];
  if (mark != '-' && mark != '/' && mark != '.' && mark != ' ') return std::nullopt;
  text.remove_prefix(1);
  const size_t digits = ConsumeWhile(&text, IsDigit).size();
  const size_t letters = digits > 0 ? 0 : ConsumeWhile(&text, IsLetter).size();
  if (first == 4 && mark == '-' && digits + letters + text.size() == 2) return CellShape::kDate;
  if (letters < 3 && (digits == 0 || digits > 2 || mark == ' ')) return std::nullopt;
  if (!Consume(&text, {&mark, 1})) return std::nullopt;
  const size_t last = ConsumeWhile(&text, IsDigit).size();
  if (last != 2 && last != (first == 4 ? 1 : 4)) return std::nullopt;
  if (text.empty()) return CellShape::kDate;
  if (text[0] != 'T' && text[0] != ' ') return std::nullopt;
  return CellShape::kDateTime;
}

// Removes a mark that people write in or around an amount, and that does not change it.
bool ConsumeOrnament(std::string_view* text) {
  constexpr std::string_view kOrnaments[] = {" ", "'", "$", "%",      ")",     "+",
                                             "€", "£", "¥", "\u00a0", "\u202f"};
  return std::ranges::any_of(kOrnaments, [&](auto mark) { return Consume(text, mark); });
}

// Such as -1.234,50 € or (12.00). Each reading takes the other's decimal mark to group digits.
CellShape AmountShape(std::string_view text) {
  CellShape shape{CellShape::kNumber};
  double digits = 0;
  double sign = 1;
  bool has_digit = false;
  std::array<bool, 2> in_fraction{};
  while (!text.empty()) {
    const char c = text[0];
    if (IsDigit(c)) {
      has_digit = true;
      digits = digits * 10 + (c - '0');
      for (const size_t i : {0, 1}) shape.amounts[i].unit *= in_fraction[i] ? 0.1 : 1;
    } else if (c == '.' || c == ',') {
      in_fraction[c == ',' ? 1 : 0] = true;
    } else if ((c == '-' || c == '(') && (!has_digit || text.size() == 1)) {
      sign = -1;
    } else if (!IsLetter(c) && ConsumeOrnament(&text)) {
      continue;
    } else {
      return {CellShape::kWords};
    }
    text.remove_prefix(1);
  }
  if (!has_digit) return {};  // a dash or dots, as tables of statistics mark a gap
  for (CellShape::Amount& amount : shape.amounts) amount.value = sign * digits * amount.unit;
  return shape;
}

// An amount, or one with an exponent, such as 1.23457E+17.
CellShape NumberShape(std::string_view text) {
  const size_t mark = text.find_first_of("eE");
  if (mark == std::string_view::npos) return AmountShape(text);
  CellShape shape = AmountShape(text.substr(0, mark));
  text.remove_prefix(mark + 1);
  const bool negative = !Consume(&text, "+") && Consume(&text, "-");
  const std::string_view digits = ConsumeWhile(&text, IsDigit);
  if (shape.kind != CellShape::kNumber || digits.empty() || !text.empty())
    return {CellShape::kWords};
  if (digits.size() > 2) return {CellShape::kNumber};  // too large or small to add up
  int exponent = 0;
  for (const char digit : digits) exponent = exponent * 10 + (digit - '0');
  const double scale = std::pow(10.0, negative ? -exponent : exponent);
  for (CellShape::Amount& amount : shape.amounts)
    amount = {amount.value * scale, amount.unit * scale};
  return shape;
}

}  // namespace

bool IsNullWord(std::string_view text) {
  constexpr std::string_view kWords[] = {"na", "n/a", "#n/a", "null", "none", "nan", "\\n", "-"};
  return text.size() <= 4 &&
         std::ranges::any_of(kWords, [&](std::string_view word) { return IsWord(text, word); });
}

CellShape ShapeOf(std::string_view cell) {
  if (int64_t integer = 0; ParsePlainInteger(cell, &integer)) {
    const CellShape::Amount amount{static_cast<double>(integer)};
    return {CellShape::kNumber, {amount, amount}};
  }
  cell = Trim(cell);
  if (cell.empty() || IsNullWord(cell)) return {};
  constexpr size_t kLongestValue = 48;
  if (IsLetter(cell[0]) || cell.size() > kLongestValue) return {CellShape::kWords};
  if (const std::optional<CellShape::Kind> kind = MomentKind(cell)) return {*kind};
  return NumberShape(cell);
}

}  // namespace wapgate::ingest
