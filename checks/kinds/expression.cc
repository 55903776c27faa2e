#include "checks/kinds/kinds.h"

namespace wapgate::checks {

absl::StatusOr<Definition> Expression(Builder& b) {
  const std::string& sql = b.check.expression().sql();
  if (sql.empty()) return Invalid("sql", "sql is missing");
  const std::string condition = b.Condition("expression.sql", sql);

  const absl::StatusOr<std::vector<Token>> tokens = b.dialect.Tokenize(sql);
  RETURN_IF_ERROR(At("sql", tokens.status()));
  Names names;
  for (const Token& token : *tokens) {
    if (token.IsName()) names.push_back(token.Name());
  }
  for (const Column& column : b.subject.columns) {
    if (Contains(names, column.name)) b.columns.push_back(column.name);
  }
  return Definition{sql, RowCondition{b.dialect.IsFalse(condition), condition + " IS NULL"}};
}

}  // namespace wapgate::checks
