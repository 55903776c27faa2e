#include "client/draft/odcs/regex.h"

#include <charconv>
#include <vector>

#include "client/draft/odcs/omissions.h"
#include "common/utf8.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

constexpr uint32_t kLastCodePoint = 0x10FFFF;
constexpr int kMostRepeats = 255;  // PostgreSQL's limit

// Inclusive ranges of code points.
using Characters = std::vector<std::pair<uint32_t, uint32_t>>;

Characters Only(uint32_t code) { return {{code, code}}; }
bool IsOne(const Characters& set) { return set.size() == 1 && set[0].first == set[0].second; }

// `set` must be in order.
Characters AllBut(const Characters& set) {
  Characters rest;
  uint32_t next = 1;  // Text holds no NUL.
  for (const auto& [first, last] : set) {
    rest.emplace_back(next, first - 1);
    next = last + 1;
  }
  rest.emplace_back(next, kLastCodePoint);
  return rest;
}

// What \d, \w or \s stands for. PostgreSQL's own classes depend on the locale.
Characters ClassOf(char letter) {
  if (letter == 'd') return {{'0', '9'}};
  if (letter == 'w') return {{'0', '9'}, {'A', 'Z'}, {'_', '_'}, {'a', 'z'}};
  return {{'\t', '\r'},     {' ', ' '},       {0xA0, 0xA0},     {0x1680, 0x1680}, {0x2000, 0x200A},
          {0x2028, 0x2029}, {0x202F, 0x202F}, {0x205F, 0x205F}, {0x3000, 0x3000}, {0xFEFF, 0xFEFF}};
}

std::string SpellCharacter(uint32_t code, std::string_view special) {
  if (code > 0xFFFF) return fmt::format("\\U{:08x}", code);
  if (code < ' ' || code > '~') return fmt::format("\\u{:04x}", code);
  const char c = static_cast<char>(code);
  return special.find(c) == std::string_view::npos ? std::string{c} : std::string{'\\', c};
}

std::string SpellSet(const Characters& set, bool negated = false) {
  if (IsOne(set) && !negated) return SpellCharacter(set[0].first, R"(\^$.|?*+()[]{})");
  constexpr std::string_view kSpecial = R"(\^-[])";
  std::string text = negated ? "[^" : "[";
  for (const auto& [first, last] : set) {
    text += SpellCharacter(first, kSpecial);
    if (last != first) text += "-" + SpellCharacter(last, kSpecial);
  }
  return text + "]";
}

class RegexTranslator {
 public:
  explicit RegexTranslator(std::string_view pattern) : rest_(pattern) {}

  absl::StatusOr<std::string> Translate() {
    std::string regex;
    while (!rest_.empty()) {
      ASSIGN_OR_RETURN(const std::string piece, TakePiece());
      regex += piece;
    }
    if (!groups_.empty()) return Untranslatable("the pattern has a ( that is not closed");
    return regex.empty() ? "^" : regex;
  }

 private:
  bool Take(std::string_view text) { return ingest::Consume(&rest_, text); }

  absl::StatusOr<std::string> TakePiece() {
    const bool after_atom = std::exchange(repeatable_, false);
    if (std::string_view("*+?{").find(rest_[0]) != std::string_view::npos) {
      if (!after_atom) return Untranslatable("the pattern has a {} that repeats nothing", rest_[0]);
      return TakeQuantifier();
    }
    for (const char* same : {"^", "$", "|"}) {
      if (Take(same)) return same;
    }
    if (Take("\\b"))
      return fmt::format("(?:(?<={0})(?!{0})|(?<!{0})(?={0}))", SpellSet(ClassOf('w')));
    if (Take("\\B"))
      return fmt::format("(?:(?<={0})(?={0})|(?<!{0})(?!{0}))", SpellSet(ClassOf('w')));
    if (Take("(")) return OpenGroup();
    if (Take(")")) {
      if (groups_.empty()) return Untranslatable("the pattern has a ) that closes nothing");
      repeatable_ = groups_.back() == Group::kPlain;
      groups_.pop_back();
      return ")";
    }
    repeatable_ = true;
    if (Take(".")) return R"([^\n\r\u2028\u2029])";
    if (Take("[")) return TakeClass();
    ASSIGN_OR_RETURN(const Characters set, TakeCharacters());
    return SpellSet(set);
  }

  absl::StatusOr<std::string> OpenGroup() {
    for (const char* look : {"?=", "?!", "?<=", "?<!"}) {
      if (!Take(look)) continue;
      groups_.push_back(Group::kLookaround);
      return std::string("(") + look;
    }
    if (!Take("?:") && rest_.starts_with('?'))
      return Untranslatable("the pattern has flags or a named group");
    groups_.push_back(Group::kPlain);
    return "(?:";
  }

  absl::StatusOr<std::string> TakeQuantifier() {
    std::string quantifier(1, rest_[0]);
    rest_.remove_prefix(1);
    if (quantifier == "{") {
      const std::string least(ingest::ConsumeWhile(&rest_, ingest::IsDigit));
      const bool range = Take(",");
      const std::string most(ingest::ConsumeWhile(&rest_, ingest::IsDigit));
      if (least.empty() || !Take("}")) return Untranslatable("the pattern has a stray {{");
      for (const std::string& count : {least, most}) {
        if (count.size() > 3 || std::stoi("0" + count) > kMostRepeats)
          return Untranslatable("the pattern counts beyond PostgreSQL's {}", kMostRepeats);
      }
      if (!most.empty() && std::stoi(least) > std::stoi(most))
        return Untranslatable("the pattern has counts that are out of order");
      quantifier += least + (range ? "," : "") + most + "}";
    }
    Take("?");  // Laziness changes which match is found, but not whether there is one.
    return quantifier;
  }

  absl::StatusOr<std::string> TakeClass() {
    const bool negated = Take("^");
    Characters set;
    while (!Take("]")) {
      if (rest_.empty()) return Untranslatable("the pattern has a [ that is not closed");
      if (rest_.starts_with("[:")) return Untranslatable("ECMA-262 has no [:classes:]");
      ASSIGN_OR_RETURN(Characters item, TakeCharacters());
      if (rest_.size() > 1 && rest_[1] != ']' && Take("-")) {
        ASSIGN_OR_RETURN(const Characters last, TakeCharacters());
        if (!IsOne(item) || !IsOne(last)) {  // As in [\w-.], the hyphen stands for itself.
          item.emplace_back('-', '-');
          item.insert(item.end(), last.begin(), last.end());
        } else if (last[0].first < item[0].first) {
          return Untranslatable("the pattern has a range that is out of order");
        } else {
          item[0].second = last[0].first;
        }
      }
      set.insert(set.end(), item.begin(), item.end());
    }
    return set.empty() ? SpellSet(AllBut({}), !negated) : SpellSet(set, negated);
  }

  // One character, or one escape.
  absl::StatusOr<Characters> TakeCharacters() {
    if (!Take("\\")) return Only(TakeCodePoint());
    if (rest_.empty()) return Untranslatable("the pattern ends with a backslash");
    const char letter = rest_[0];
    const uint32_t code = TakeCodePoint();
    if (!ingest::IsLetter(letter) && !ingest::IsDigit(letter)) return Only(code);
    if (letter == 'd' || letter == 'w' || letter == 's') return ClassOf(letter);
    if (letter == 'D' || letter == 'W' || letter == 'S')
      return AllBut(ClassOf(static_cast<char>(letter | 0x20)));
    if (const size_t at = std::string_view("btnvfr").find(letter); at != std::string_view::npos)
      return Only("\b\t\n\v\f\r"[at]);

    const size_t digits = letter == 'x' ? 2 : 4;
    uint32_t value = 0;
    if ((letter == 'x' || letter == 'u') && rest_.size() >= digits &&
        std::from_chars(rest_.data(), rest_.data() + digits, value, 16).ptr ==
            rest_.data() + digits &&
        (value < 0xD800 || value > 0xDFFF)) {
      rest_.remove_prefix(digits);
      return Only(value);
    }
    return Untranslatable("the pattern's \\{} has no exact counterpart", letter);
  }

  uint32_t TakeCodePoint() {
    char32_t code = 0;
    const size_t size = DecodeUtf8(rest_, &code);
    if (size == 0) code = static_cast<unsigned char>(rest_[0]);
    rest_.remove_prefix(size == 0 ? 1 : size);
    return code;
  }

  enum class Group { kPlain, kLookaround };

  std::string_view rest_;
  std::vector<Group> groups_;  // those that are open
  bool repeatable_ = false;    // whether a quantifier may follow the last piece
};

}  // namespace

absl::StatusOr<std::string> PostgresRegex(std::string_view pattern) {
  return RegexTranslator(pattern).Translate();
}

}  // namespace wapgate::draft::odcs
