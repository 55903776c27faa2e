#include "client/cli/text.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/time/time.h>
#include <fmt/core.h>

namespace wapgate::cli {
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

std::string ShellQuote(std::string_view word) {
  const auto plain = [](char c) {
    return absl::ascii_isalnum(c) ||
           std::string_view("_-.,:/+@%=").find(c) != std::string_view::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), plain)) return std::string(word);
  // Only $'...' can spell what must not reach the terminal as it is.
  const bool escapes = Printable(word) != word;
  std::string inner;
  for (const char c : word) {
    if (c == '\'') {
      inner += escapes ? "\\'" : "'\\''";
    } else {
      inner.append(escapes && c == '\\' ? 2 : 1, c);
    }
  }
  return fmt::format("{}'{}'", escapes ? "$" : "", Printable(inner));
}

std::string FlagWith(std::string_view flag, std::string_view value) {
  return fmt::format("{}{}{}", flag, value.starts_with('-') ? "=" : " ", ShellQuote(value));
}

std::string Number(int64_t number) {
  std::string text = std::to_string(number);
  const size_t sign = number < 0 ? 1 : 0;
  for (size_t end = text.size(); end > sign + 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string Count(int64_t number, std::string_view noun) {
  return fmt::format("{} {}{}", Number(number), noun, number == 1 ? "" : "s");
}

std::string ByteSize(int64_t bytes) {
  if (bytes < 1000) return fmt::format("{} B", bytes);
  double size = static_cast<double>(bytes) / 1000;
  std::string_view prefixes = "kMGT";
  for (; size >= 999.95 && prefixes.size() > 1; prefixes.remove_prefix(1)) size /= 1000;
  return fmt::format("{:.1f} {}B", size, prefixes[0]);
}

std::string Moment(const google::protobuf::Timestamp& time) {
  return absl::FormatTime("%Y-%m-%d %H:%M:%S UTC", absl::FromUnixSeconds(time.seconds()),
                          absl::UTCTimeZone());
}

std::string EnumWord(const std::string& name, std::string_view prefix) {
  if (!name.starts_with(prefix)) return "unknown";  // A value from a newer server has no name.
  return absl::AsciiStrToLower(name.substr(prefix.size()));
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

std::string Style::Paint(Colour with, std::string_view text) const {
  if (!colour || text.empty()) return std::string(text);
  constexpr std::string_view kCodes[] = {"1", "2", "1;31", "1;32", "1;33"};  // In Colour's order.
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes[static_cast<size_t>(with)], text);
}

std::string Style::Command(std::string_view verb, const std::vector<std::string>& arguments,
                           std::string_view flags) const {
  std::string words;
  bool like_a_flag = false;
  for (const std::string& argument : arguments) {
    words += " " + ShellQuote(argument);
    like_a_flag = like_a_flag || (argument.size() > 1 && argument[0] == '-');
  }
  std::string options = flags.empty() ? "" : fmt::format(" {}", flags);
  if (!connection.empty()) options += " " + connection;
  return like_a_flag ? fmt::format("wapgate {}{} --{}", verb, options, words)
                     : fmt::format("wapgate {}{}{}", verb, words, options);
}

}  // namespace wapgate::cli
