// In Trino's grammar a table's name follows TABLE, JOIN, a query's FROM, a comma in its FROM
// clause, or a parenthesis in one of those places. All the words that open and end such a clause
// are reserved, so no name can pass for one.
#include "checks/syntax/trino_references.h"

#include <algorithm>
#include <vector>

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>

#include "checks/syntax/trino_text.h"

namespace wapgate::checks {
namespace {

bool IsPrintableAscii(std::string_view text) {
  return std::ranges::all_of(text, [](char c) { return absl::ascii_isprint(c); });
}

// Digits with an optional exponent, or the part of a number that follows its point.
bool IsDigitsOfNumber(std::string_view word) {
  const bool is_hex = word.starts_with("0x") || word.starts_with("0X");
  if (is_hex) return word.find_first_not_of("0123456789abcdefABCDEF_", 2) == std::string_view::npos;
  const size_t end = word.find_first_not_of("0123456789_");
  return end == std::string_view::npos ||
         (absl::ascii_tolower(word[end]) == 'e' &&
          word.find_first_not_of("0123456789", end + 1) == std::string_view::npos);
}

// Trino reads `1.5FROM` as two tokens, and takes some letters beyond ASCII for those of a keyword.
absl::Status RequirePlainTokens(const std::vector<Token>& tokens) {
  for (size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view text = tokens[i].text;
    if (tokens[i].kind == Token::Kind::kOther && text[0] != '\'' &&
        (!IsPrintableAscii(text) || text == "`" || text == ";")) {
      return absl::InvalidArgumentError("has a character that belongs in quotes");
    }
    const bool follows_point = i >= 2 && tokens[i - 1].text == "." &&
                               tokens[i - 1].text.end() == text.begin() &&
                               absl::ascii_isdigit(tokens[i - 2].text[0]);
    if (tokens[i].kind == Token::Kind::kWord && (absl::ascii_isdigit(text[0]) || follows_point) &&
        !IsDigitsOfNumber(text))
      return absl::InvalidArgumentError("has a number that runs into a word");
  }
  return absl::OkStatus();
}

class RelationReader {
 public:
  explicit RelationReader(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

  absl::StatusOr<std::set<Names>> Read() {
    for (; at_ < tokens_.size(); ++at_) RETURN_IF_ERROR(Step());
    if (levels_.size() > 1) return Unbalanced();
    return std::move(found_);
  }

 private:
  // What lies between two brackets.
  struct Level {
    std::string_view closer;
    bool in_from = false;
    bool has_select = false;  // Otherwise FROM is a function's, as in extract(day FROM x).
  };

  static absl::Status Unbalanced() {
    return absl::InvalidArgumentError("has brackets that do not match");
  }

  // `offset` may be negative.
  bool Is(std::initializer_list<const char*> texts, int offset = 0) const {
    const size_t index = at_ + offset;
    return index < tokens_.size() && std::ranges::any_of(texts, [&](const char* text) {
             return absl::EqualsIgnoreCase({tokens_[index].text.data(), tokens_[index].text.size()},
                                           text);
           });
  }

  absl::Status Step() {
    const bool wants_relation = std::exchange(wants_relation_, false);
    Level& level = levels_.back();
    if (Is({"("})) {
      wants_relation_ = wants_relation;
      levels_.push_back({.closer = ")", .in_from = wants_relation});
    } else if (Is({"["})) {
      levels_.push_back({.closer = "]"});
    } else if (Is({")", "]"})) {
      if (level.closer != tokens_[at_].text) return Unbalanced();
      levels_.pop_back();
    } else if (Is({"table"})) {
      if (Is({"("}, 1)) return absl::InvalidArgumentError("calls a table function");
      wants_relation_ = true;
      level.in_from = false;
    } else if (Is({"select", "values", "where", "having", "union", "except", "intersect"}) ||
               (Is({"group", "order"}) && Is({"by"}, 1)) || (wants_relation && Is({"with"}))) {
      level.in_from = false;
      level.has_select |= Is({"select"});
    } else if (Is({"join"}) || (Is({"from"}) && level.has_select && !Is({"distinct"}, -1)) ||
               (Is({","}) && level.in_from)) {
      wants_relation_ = level.in_from = true;
    } else if (wants_relation && !(Is({"unnest", "lateral", "json_table"}) && Is({"("}, 1))) {
      return ReadName();
    } else if (Is({"."}, -1) && Is({"("}, 1) && tokens_[at_].IsName() && !EndsNumber()) {
      return absl::InvalidArgumentError("calls a catalog's function");
    }
    return absl::OkStatus();
  }

  // Whether the point before this token is a number's.
  bool EndsNumber() const { return at_ >= 2 && absl::ascii_isdigit(tokens_[at_ - 2].text[0]); }

  absl::Status ReadName() {
    Names parts;
    for (;; at_ += 2) {
      if (at_ >= tokens_.size() || !tokens_[at_].IsName() || !IsPrintableAscii(tokens_[at_].text))
        return absl::InvalidArgumentError("has no plain name where a table belongs");
      parts.push_back(absl::AsciiStrToLower(tokens_[at_].Name()));
      if (!Is({"."}, 1)) break;
    }
    found_.insert(std::move(parts));
    return absl::OkStatus();
  }

  const std::vector<Token> tokens_;
  size_t at_ = 0;
  std::vector<Level> levels_ = {Level()};
  bool wants_relation_ = false;
  std::set<Names> found_;
};

}  // namespace

absl::StatusOr<std::set<Names>> TrinoRelationsOf(std::string_view query) {
  absl::StatusOr<std::vector<Token>> tokens = TokenizeTrino(query);
  if (!tokens.ok())
    return absl::InvalidArgumentError("has a literal, a quoted name or a comment with no end");
  std::erase_if(*tokens, [](const Token& token) { return token.kind == Token::Kind::kComment; });
  RETURN_IF_ERROR(RequirePlainTokens(*tokens));
  return RelationReader(*std::move(tokens)).Read();
}

}  // namespace wapgate::checks
