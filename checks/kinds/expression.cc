#include "checks/kinds/kinds.h"

#include "checks/syntax/tokens.h"

namespace wapgate::checks {

absl::Status Expression(Builder& b) {
  const std::string& sql = b.check.expression().sql();
  if (sql.empty()) return Invalid("sql", "sql is missing");
  const std::string condition = b.Condition("expression.sql", sql);
  b.probe.offends = condition + " IS FALSE";
  b.probe.unknown = condition + " IS UNKNOWN";
  b.probe.expected = sql;

  const absl::StatusOr<std::vector<Token>> tokens = Tokenize(sql);
  RETURN_IF_ERROR(At("sql", tokens.status()));
  Names names;
  for (const Token& token : *tokens) {
    if (token.IsName()) names.push_back(token.Name());
  }
  for (const Column& column : b.subject.columns) {
    if (Contains(names, column.name)) b.probe.columns.push_back(column.name);
  }
  return absl::OkStatus();
}

}  // namespace wapgate::checks
