#include "client/draft/dbt/sql.h"

#include <algorithm>

#include <absl/strings/ascii.h>

#include "checks/syntax/tokens.h"
#include "ingest/text.h"

namespace wapgate::draft::dbt {
namespace {

using checks::Token;
using Tokens = std::vector<Token>;

absl::StatusOr<Tokens> TokensWithoutComments(std::string_view sql) {
  absl::StatusOr<Tokens> tokens = checks::Tokenize(sql);
  if (!tokens.ok()) {
    return ingest::Unfit("its SQL cannot be read: {}", std::string(tokens.status().message()));
  }
  std::erase_if(*tokens, [](const Token& token) { return token.kind == Token::Kind::kComment; });
  return tokens;
}

// The white space and comments between token `at` and the one before it.
std::string_view GapBefore(const Tokens& tokens, size_t at) {
  if (at == 0) return "";
  const std::string_view before = tokens[at - 1].text;
  return {before.data() + before.size(), tokens[at].text.data()};
}

// The parts of the dotted name that starts at `at`. They are every second token from there.
std::vector<std::string> PartsAt(const Tokens& tokens, size_t at) {
  std::vector<std::string> parts;
  for (; at < tokens.size() && tokens[at].IsName(); at += 2) {
    parts.push_back(tokens[at].Name());
    if (at + 1 == tokens.size() || tokens[at + 1].text != ".") break;
  }
  return parts;
}

// Whether the FROM item that ends before `at` is given an alias there.
bool HasAlias(const Tokens& tokens, size_t at) {
  if (at == tokens.size() || !tokens[at].IsName()) return false;
  constexpr std::string_view kClauses[] = {
      "cross",     "except",      "fetch", "for",   "full",    "group",  "having", "inner",
      "intersect", "join",        "left",  "limit", "natural", "offset", "on",     "order",
      "right",     "tablesample", "union", "using", "where",   "window"};
  return std::none_of(std::begin(kClauses), std::end(kClauses), [&](std::string_view clause) {
    return ingest::IsWord(tokens[at].text, clause);
  });
}

// In place of a gap: one blank, or one line end with the indentation that followed it.
std::string Tidy(std::string_view gap) {
  const size_t line = gap.rfind('\n');
  if (line == std::string_view::npos) return gap.empty() ? "" : " ";
  gap.remove_prefix(line + 1);
  return "\n" + std::string(ingest::ConsumeWhile(&gap, [](char c) { return c == ' '; }));
}

// Appends the replacement for a relation that starts at `at`. Returns how many tokens it spanned.
size_t ReplaceAt(const Tokens& tokens, size_t at, const Replacer& replacer, std::string& sql) {
  if (at > 0 && tokens[at - 1].text == ".") return 0;
  const std::vector<std::string> parts = PartsAt(tokens, at);
  for (size_t count = std::min<size_t>(parts.size(), 3); count >= 2; --count) {
    const std::optional<std::string> replacement =
        replacer(count == 3 ? parts[0] : "", parts[count - 2], parts[count - 1]);
    if (!replacement) continue;
    const size_t span = 2 * count - 1;
    const std::string alias = QuoteName(parts[count - 1]);
    if (at + span < tokens.size() && tokens[at + span].text == ".") {
      sql += alias;  // It qualifies a column.
    } else {
      sql += HasAlias(tokens, at + span) ? *replacement : *replacement + " AS " + alias;
    }
    return span;
  }
  return 0;
}

}  // namespace

std::string FoldName(std::string_view name) { return absl::AsciiStrToLower(std::string(name)); }

std::vector<std::string> NameParts(std::string_view sql) {
  const absl::StatusOr<Tokens> tokens = checks::Tokenize(sql);
  if (!tokens.ok()) return {};
  std::vector<std::string> parts = PartsAt(*tokens, 0);
  if (2 * parts.size() != tokens->size() + 1) parts.clear();
  return parts;
}

absl::StatusOr<std::string> ReplaceRelations(std::string_view sql, const Replacer& replacer) {
  ASSIGN_OR_RETURN(const Tokens tokens, TokensWithoutComments(sql));
  std::string replaced;
  for (size_t at = 0; at < tokens.size();) {
    replaced += Tidy(GapBefore(tokens, at));
    const size_t span = ReplaceAt(tokens, at, replacer, replaced);
    if (span == 0) replaced += tokens[at].text;
    at += std::max<size_t>(span, 1);
  }
  return replaced;
}

absl::StatusOr<std::string> Indent(std::string_view sql, int levels) {
  ASSIGN_OR_RETURN(const Tokens tokens, TokensWithoutComments(sql));
  const std::string margin(2 * static_cast<size_t>(levels), ' ');
  std::string indented = margin;
  for (size_t at = 0; at < tokens.size(); ++at) {
    std::string gap = Tidy(GapBefore(tokens, at));
    if (gap.starts_with('\n')) gap.insert(1, margin);
    indented.append(gap).append(tokens[at].text);
  }
  return indented;
}

}  // namespace wapgate::draft::dbt
