// What a query refers to by name, according to PostgreSQL's own parser.
#pragma once

#include <optional>
#include <set>
#include <string>

namespace wapgate::checks {

struct Reference {
  enum class Kind {
    kRelation,
    kFunction,
    kField,   // `t.x`, which calls a function x if t has no such column
    kMember,  // `(x).f`, likewise
    kCollation,
    kOperator,
    kType,
    kClock,  // CURRENT_DATE, 'today' and their like
  };

  Kind kind;
  std::string schema;  // empty if it is not written
  std::string name;

  auto operator<=>(const Reference&) const = default;
};

// std::nullopt if the statement could read more than it names: it is not a plain SELECT, or has
// syntax that this parser does not know.
std::optional<std::set<Reference>> ReferencesOf(const std::string& statement);

// The parser's complaint; empty if it has none, or if the statement is too long to parse.
std::string SyntaxErrorOf(const std::string& statement);

}  // namespace wapgate::checks
