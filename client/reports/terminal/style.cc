#include "client/reports/terminal/style.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "client/reports/wording/text.h"

namespace wapgate::reports {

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

}  // namespace wapgate::reports
