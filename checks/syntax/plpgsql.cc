#include "checks/syntax/plpgsql.h"

#include <algorithm>

#include <absl/strings/match.h>

#include "checks/syntax/tokens.h"

namespace wapgate::checks {
namespace {

// Every token must be a known keyword, the target of an assignment, or part of a query.
class BlockReader {
 public:
  explicit BlockReader(std::vector<Token> tokens) : tokens_(std::move(tokens)) {
    std::erase_if(tokens_, [](const Token& token) { return token.kind == Token::Kind::kComment; });
  }

  std::optional<std::vector<std::string>> Read() {
    if (!Take({"begin"})) return std::nullopt;
    while (at_ < tokens_.size()) {
      if (!Statement()) return std::nullopt;
    }
    return std::move(queries_);
  }

 private:
  using Words = std::initializer_list<std::string_view>;

  bool Statement() {
    if (Take({"if", "elsif", "elseif"})) return Expression({"then"});
    if (Take({"else"})) return true;
    if (Take({"null"})) return Take({";"});
    if (Take({"end"})) return Take({"if"}) ? Take({";"}) : Take({";"}) || at_ == tokens_.size();
    if (Take({"return"})) return !Take({"query", "next"}) && Expression({";"});
    if (Take({"raise"})) {
      Take({"debug", "log", "info", "notice", "warning", "exception"});
      // Both its arguments and its options read as a list of expressions.
      return Expression({"using", ";"}) && (tokens_[at_ - 1].text == ";" || Expression({";"}));
    }
    do {
      if (at_ == tokens_.size() || !tokens_[at_++].IsName()) return false;
    } while (Take({"."}));
    return Take({":=", "="}) && Expression({";"});
  }

  // Takes its end too.
  bool Expression(Words ends) {
    for (const size_t first = at_; at_ < tokens_.size(); ++at_) {
      if (!Take(ends)) continue;
      queries_.push_back("SELECT " +
                         std::string(tokens_[first].text.begin(), tokens_[at_ - 1].text.begin()));
      return true;
    }
    return false;
  }

  bool Take(Words words) {
    const auto is_next = [&](std::string_view word) {
      const std::string_view text = tokens_[at_].text;
      return absl::EqualsIgnoreCase({text.data(), text.size()}, {word.data(), word.size()});
    };
    if (at_ == tokens_.size() || std::ranges::none_of(words, is_next)) return false;
    ++at_;
    return true;
  }

  std::vector<Token> tokens_;
  size_t at_ = 0;
  std::vector<std::string> queries_;
};

}  // namespace

std::optional<std::vector<std::string>> QueriesOfPlpgsql(const std::string& body) {
  absl::StatusOr<std::vector<Token>> tokens = Tokenize(body);
  if (!tokens.ok()) return std::nullopt;
  return BlockReader(*std::move(tokens)).Read();
}

}  // namespace wapgate::checks
