#include "checks/syntax/trino_text.h"

#include <algorithm>
#include <map>
#include <set>

#include <absl/strings/ascii.h>

namespace wapgate::checks {
namespace {

constexpr size_t kUnterminated = std::string_view::npos;

bool IsInWord(char c) { return absl::ascii_isalnum(c) || c == '_'; }

// The length of the literal or quoted name that `rest` starts with. Two quotes stand for one.
size_t QuotedLength(std::string_view rest) {
  size_t end = 0;
  do {
    end = rest.find(rest[0], end + 1);
    if (end == std::string_view::npos) return kUnterminated;
  } while (++end < rest.size() && rest[end] == rest[0]);
  return end;
}

std::pair<Token::Kind, size_t> NextToken(std::string_view rest) {
  using Kind = Token::Kind;
  if (rest.starts_with("--"))
    return {Kind::kComment, std::min(rest.find_first_of("\r\n"), rest.size())};
  if (rest.starts_with("/*")) {
    const size_t end = rest.find("*/", 2);
    return {Kind::kComment, end == std::string_view::npos ? kUnterminated : end + 2};
  }
  if (rest[0] == '\'') return {Kind::kOther, QuotedLength(rest)};
  if (rest[0] == '"') return {Kind::kQuotedName, QuotedLength(rest)};
  if (!IsInWord(rest[0])) return {Kind::kOther, 1};
  return {Kind::kWord, std::ranges::find_if_not(rest, IsInWord) - rest.begin()};
}

}  // namespace

absl::StatusOr<std::vector<Token>> TokenizeTrino(std::string_view sql) {
  std::vector<Token> tokens;
  while (!sql.empty()) {
    const auto [kind, length] = NextToken(sql);
    if (length == kUnterminated)
      return absl::InvalidArgumentError("a literal, a quoted name or a comment has no end");
    if (!absl::ascii_isspace(sql[0])) tokens.push_back({kind, sql.substr(0, length)});
    sql.remove_prefix(length);
  }
  return tokens;
}

bool ReadsOnlyItsRow(const std::vector<Token>& condition) {
  static const std::set<std::string> kReadBeyond = {
      "select",         "table", "current_date", "current_time", "current_timestamp", "localtime",
      "localtimestamp", "now",   "rand",         "random",       "shuffle",           "uuid"};
  std::vector<Token> tokens = condition;
  std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::kComment; });
  for (size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].IsName() && kReadBeyond.contains(absl::AsciiStrToLower(tokens[i].Name())))
      return false;
    if (i >= 2 && tokens[i].text == "(" && tokens[i - 2].text == ".") return false;
  }
  return true;
}

std::string TrinoRegex(std::string_view regex) {
  static const std::map<char, std::string> kEscapes = {{'w', R"([\p{L}\p{Nd}_])"},
                                                       {'W', R"([^\p{L}\p{Nd}_])"},
                                                       {'y', R"(\b)"},
                                                       {'Y', R"(\B)"},
                                                       {'m', R"(\b(?=[\p{L}\p{Nd}_]))"},
                                                       {'M', R"(\b(?![\p{L}\p{Nd}_]))"},
                                                       {'Z', R"(\z)"},
                                                       {'b', R"(\x08)"},
                                                       {'B', R"(\\)"}};
  std::string out = "(?s)";
  size_t first_member = 0;  // of the bracket expression that is open, if one is
  for (size_t i = 0; i < regex.size(); ++i) {
    const std::string_view rest = regex.substr(i);
    if (rest[0] == '\\' && rest.size() > 1) {
      const auto escape = kEscapes.find(regex[++i]);
      out += escape == kEscapes.end() ? rest.substr(0, 2) : escape->second;
    } else if (first_member == 0) {
      if (rest[0] == '[') first_member = i + (rest.starts_with("[^") ? 2 : 1);
      out += rest[0] == '$' ? R"(\z)" : rest.substr(0, 1);
    } else if (const size_t end = rest.find(":]");
               rest.starts_with("[:") && end != std::string_view::npos) {
      out += rest.substr(0, end + 2);
      i += end + 1;
    } else {
      // In Trino's brackets, [ would open a nested class and && intersect two.
      if (rest[0] == '[' || rest[0] == '&' || (rest[0] == ']' && i == first_member)) out += '\\';
      if (rest[0] == ']' && i != first_member) first_member = 0;
      out += rest[0];
    }
  }
  return out;
}

}  // namespace wapgate::checks
