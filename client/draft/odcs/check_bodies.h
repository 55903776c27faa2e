// The kinds and arguments, in YAML, of the checks that several parts of the standard become.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fmt/core.h>

#include "client/draft/yaml.h"

namespace wapgate::draft::odcs {

inline std::string NotNullBody(std::string_view column) {
  return fmt::format("not_null: {{column: {}}}", Scalar(column));
}

inline std::string UniqueBody(const std::vector<std::string>& columns) {
  return fmt::format("unique: {{columns: {}}}", List(columns));
}

inline std::string PatternBody(std::string_view column, std::string_view regex) {
  return fmt::format("pattern: {{column: {}, regex: {}}}", Scalar(column), Scalar(regex));
}

inline std::string ExpressionBody(std::string_view sql) {
  return fmt::format("expression: {{sql: {}}}", Scalar(sql));
}

}  // namespace wapgate::draft::odcs
