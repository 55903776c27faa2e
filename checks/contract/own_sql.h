// Fits the SQL that a contract's author wrote into the gate's queries.
#pragma once

#include <functional>

#include "checks/dialects/dialect.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::checks {

// The placeholder for the time that a batch describes.
inline constexpr char kAsOf[] = "as_of";

struct CheckSql {
  std::string path;  // within the check
  std::string text;
  bool is_condition = false;  // Otherwise it is a query.
};

// All the SQL in a check. A lake's walls rest on this list.
std::vector<CheckSql> SqlOfCheck(const v1::Check& check);

// In parentheses, on lines of its own.
std::string Enclose(std::string_view sql);

// Within the gate's own parentheses, "a > 1) and (false" would parse, and never fail.
absl::Status RequireBalanced(const Dialect& dialect, std::string_view sql);

// Drops the semicolons and comments at the end. InvalidArgument for an unterminated literal.
absl::StatusOr<std::string> WithoutTerminator(const Dialect& dialect, std::string_view sql);

// The same, after replacing each {{ NAME }} outside literals and comments with what `lookup` gives.
using Lookup = std::function<absl::StatusOr<std::string>(const std::string& name)>;
absl::StatusOr<std::string> Substitute(const Dialect& dialect, std::string_view query,
                                       const Lookup& lookup);

}  // namespace wapgate::checks
