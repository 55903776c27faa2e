#include "checks/contract/own_sql.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>

namespace wapgate::checks {

std::vector<CheckSql> SqlOfCheck(const v1::Check& check) {
  std::vector<CheckSql> all = {{"where", check.where(), true},
                               {"expression.sql", check.expression().sql(), true},
                               {"sql.query", check.sql().query()},
                               {"reconcile.query", check.reconcile().query()},
                               {"reconcile.other_query", check.reconcile().other_query()},
                               {"volume.baseline_query", check.volume().baseline_query()}};
  std::erase_if(all, [](const CheckSql& own) { return own.text.empty(); });
  return all;
}

std::string Enclose(std::string_view sql) { return fmt::format("(\n{}\n)", sql); }

absl::Status RequireBalanced(const Dialect& dialect, std::string_view sql) {
  ASSIGN_OR_RETURN(const std::vector<Token> tokens, dialect.Tokenize(sql));
  int depth = 0;
  for (const Token& token : tokens) {
    depth += (token.text == "(") - (token.text == ")");
    if (depth < 0) break;
  }
  return depth == 0 ? absl::OkStatus()
                    : absl::InvalidArgumentError("syntax error: its parentheses do not match");
}

absl::StatusOr<std::string> WithoutTerminator(const Dialect& dialect, std::string_view sql) {
  ASSIGN_OR_RETURN(std::vector<Token> tokens, dialect.Tokenize(sql));
  while (!tokens.empty() &&
         (tokens.back().kind == Token::Kind::kComment || tokens.back().text == ";")) {
    tokens.pop_back();
  }
  return std::string(sql.begin(), tokens.empty() ? sql.begin() : tokens.back().text.end());
}

absl::StatusOr<std::string> Substitute(const Dialect& dialect, std::string_view query,
                                       const Lookup& lookup) {
  ASSIGN_OR_RETURN(const std::vector<Token> tokens, dialect.Tokenize(query));
  const auto doubled = [&](size_t i, std::string_view brace) {
    return i + 1 < tokens.size() && tokens[i].text == brace && tokens[i + 1].text == brace;
  };
  std::string sql;
  const char* copied = query.begin();
  for (size_t open = 0; open < tokens.size(); ++open) {
    if (!doubled(open, "{")) continue;
    size_t close = open + 2;
    while (close < tokens.size() && !doubled(close, "}")) ++close;
    if (close == tokens.size()) break;
    std::string name(tokens[open + 1].text.end(), tokens[close].text.begin());
    absl::StripAsciiWhitespace(&name);
    ASSIGN_OR_RETURN(const std::string relation, lookup(name));
    sql.append(copied, tokens[open].text.begin()).append(relation);
    copied = tokens[close + 1].text.end();
    open = close + 1;
  }
  return WithoutTerminator(dialect, sql.append(copied, query.end()));
}

}  // namespace wapgate::checks
