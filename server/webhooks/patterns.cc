#include "server/webhooks/patterns.h"

#include <fnmatch.h>

#include <string_view>

namespace wapgate::webhooks {
namespace {

// The characters of a name that a pattern for one character matches. A hyphen comes first, so they
// can stand between brackets as they are.
std::string MatchedCharacters(const std::string& piece) {
  std::string matched;
  for (const char c : std::string_view(kNameCharacters)) {
    if (fnmatch(piece.c_str(), std::string(1, c).c_str(), 0) == 0) matched += c;
  }
  return matched;
}

}  // namespace

// An expression that the database refused would fail every call that records an event. So nothing
// of the pattern is copied: fnmatch, which also judges tokens' patterns, says what each piece
// means.
std::optional<std::string> RegexOfPattern(const std::string& pattern) {
  constexpr size_t kLongestName = 63;
  std::string regex;
  size_t characters = 0;
  for (size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '*') {
      if (!regex.ends_with('*')) regex += ".*";
      continue;
    }
    const size_t last = pattern[at] == '[' ? pattern.find(']', at) : at;
    if (last == std::string::npos) return std::nullopt;
    const std::string matched = MatchedCharacters(pattern.substr(at, last - at + 1));
    if (matched.empty() || ++characters > kLongestName) return std::nullopt;
    regex += matched.size() > 1 || matched == "." ? "[" + matched + "]" : matched;
    at = last;
  }
  if (regex.empty()) return std::nullopt;
  return regex;
}

}  // namespace wapgate::webhooks
