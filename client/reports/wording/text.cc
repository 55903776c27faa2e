#include "client/reports/wording/text.h"

#include <algorithm>
#include <cstdint>

#include <fmt/core.h>
#include <utf8proc.h>

#include "common/utf8.h"

namespace wapgate::reports {
namespace {

struct Character {
  char32_t code;  // If not valid, the first byte.
  size_t size;
  bool valid;
};

// The first character of `text`, which is not empty.
Character Decode(std::string_view text) {
  char32_t code = 0;
  const size_t size = DecodeUtf8(text, &code);
  return size > 0 ? Character{code, size, true}
                  : Character{static_cast<unsigned char>(text[0]), 1, false};
}

// C1 controls, and the marks that break lines or reorder text.
bool IsWideControl(char32_t code) {
  return (code >= 0x80 && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

// Whatever the locale. A stray byte takes one column.
size_t ColumnsOf(char32_t code) {
  return code <= 0xFF ? 1 : utf8proc_charwidth(static_cast<utf8proc_int32_t>(code));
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
