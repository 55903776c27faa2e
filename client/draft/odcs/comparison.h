// The operators of a quality rule, such as mustBeLessThan. All of them must hold.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/draft/odcs/document.h"

namespace wapgate::draft::odcs {

class Comparison {
 public:
  static bool IsOperator(std::string_view key);

  // Untranslatable if a value is neither a number nor a boolean.
  static absl::StatusOr<Comparison> Read(const Node& rule);

  bool empty() const { return terms_.empty(); }
  bool has_boolean() const;

  // The condition on `value`, a SQL expression. Each bound is multiplied by `scale`, if given.
  std::string Sql(std::string_view value, std::string_view scale = "") const;

  // Both ends are included.
  struct Counts {
    int64_t min = 0;
    std::optional<int64_t> max;
  };

  // The counts that pass. std::nullopt unless whole bounds make them one range that is not empty.
  std::optional<Counts> AsCounts() const;

  // The `tolerate` under which a row check has the same verdict, if there is one.
  std::optional<std::string> AsTolerance(bool percent) const;

 private:
  struct Term {
    std::string_view sign;  // in SQL; empty for "not between `bound` and `upper`"
    std::string bound;
    std::string upper;
  };

  absl::Status ReadBetween(const Node& member);

  std::vector<Term> terms_;
};

}  // namespace wapgate::draft::odcs
