#include "client/reports/wording/text.h"

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>

namespace wapgate::reports {
namespace {

struct Character {
  char32_t code;  // If not valid, the first byte.
  size_t size;
  bool valid;
};

// The first character of `text`, which is not empty.
Character Decode(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1, true};
  const Character invalid{lead, 1, false};
  const size_t size = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
  if (lead < 0xC2 || lead > 0xF4 || text.size() < size) return invalid;
  char32_t code = lead & (0x7FU >> size);
  for (size_t i = 1; i < size; ++i) {
    if ((text[i] & 0xC0) != 0x80) return invalid;
    code = code << 6 | (text[i] & 0x3F);
  }
  const bool overlong = (size == 3 && code < 0x800) || (size == 4 && code < 0x10000);
  if (overlong || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF)) return invalid;
  return {code, size, true};
}

// C1 controls, and the marks that break lines or reorder text.
bool IsWideControl(char32_t code) {
  return (code >= 0x80 && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

// Covers the common combining marks, East Asian scripts and emoji, whatever the locale.
size_t ColumnsOf(char32_t code) {
  const auto in = [code](char32_t low, char32_t high) { return code >= low && code <= high; };
  if (in(0x300, 0x36F) || in(0x200B, 0x200F) || in(0xFE00, 0xFE0F)) return 0;
  const bool wide = in(0x1100, 0x115F) || in(0x2E80, 0xA4CF) || in(0xAC00, 0xD7A3) ||
                    in(0xF900, 0xFAFF) || in(0xFF01, 0xFF60) || in(0x1F300, 0x1FAFF) ||
                    in(0x20000, 0x3FFFD);
  return wide ? 2 : 1;
}

}  // namespace

bool IsUtf8(std::string_view text) {
  while (!text.empty()) {
    const Character character = Decode(text);
    if (!character.valid) return false;
    text.remove_prefix(character.size);
  }
  return true;
}

std::string Printable(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const auto [code, size, valid] = Decode(text);
    if (code == '\n') {
      out += "\\n";
    } else if (code == '\r') {
      out += "\\r";
    } else if (code == '\t') {
      out += "\\t";
    } else if (!valid || code < 0x20 || code == 0x7F) {
      out += fmt::format("\\x{:02x}", static_cast<uint32_t>(code));
    } else if (IsWideControl(code)) {
      out += fmt::format("\\u{:04x}", static_cast<uint32_t>(code));
    } else {
      out += text.substr(0, size);
    }
    text.remove_prefix(size);
  }
  return out;
}

std::string PrintableLines(std::string_view text, std::string_view indent) {
  while (text.ends_with('\n')) text.remove_suffix(1);
  std::string out;
  for (size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    out += fmt::format("{}\n{}", Printable(text.substr(0, end)), indent);
    text.remove_prefix(end + 1);
  }
  return out + Printable(text);
}

size_t Width(std::string_view text) {
  size_t width = 0;
  while (!text.empty()) {
    if (text[0] == '\x1b') {
      text.remove_prefix(std::min(text.find('m'), text.size() - 1) + 1);
      continue;
    }
    const Character character = Decode(text);
    width += ColumnsOf(character.code);
    text.remove_prefix(character.size);
  }
  return width;
}

std::string Shorten(std::string_view text, size_t width) {
  if (Width(text) <= width) return std::string(text);
  constexpr std::string_view kMore = "...";
  size_t end = 0;
  for (size_t used = kMore.size(); end < text.size();) {
    const Character character = Decode(text.substr(end));
    used += ColumnsOf(character.code);
    if (used > width) break;
    end += character.size;
  }
  return fmt::format("{}{}", text.substr(0, end), kMore);
}

std::string AlignTable(const std::vector<TableRow>& rows, std::string_view indent) {
  std::vector<size_t> widths;
  for (const TableRow& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], Width(row[i]));
  }
  std::string out;
  for (const TableRow& row : rows) {
    out += indent;
    for (size_t i = 0; i < row.size(); ++i) {
      if (widths[i] > 0) out.append(row[i]).append(widths[i] - Width(row[i]) + 2, ' ');
    }
    while (out.ends_with(' ')) out.pop_back();
    out += '\n';
  }
  return out;
}

}  // namespace wapgate::reports
