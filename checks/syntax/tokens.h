// Splits SQL into tokens with PostgreSQL's own scanner.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/status.h"

namespace wapgate::checks {

struct Token {
  enum class Kind { kWord, kQuotedName, kComment, kOther };  // a keyword is a word

  Kind kind;
  std::string_view text;  // within the SQL that was scanned

  bool IsName() const { return kind == Kind::kWord || kind == Kind::kQuotedName; }
  // What PostgreSQL calls a name: without its quotes, or else in lower case.
  std::string Name() const;
};

// Leaves out the white space between tokens. InvalidArgument for an unterminated literal or
// comment. A number in a spelling that is newer than the scanner, such as 1_000, comes back as a
// word.
absl::StatusOr<std::vector<Token>> Tokenize(std::string_view sql);

}  // namespace wapgate::checks
