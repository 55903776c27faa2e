#include "client/draft/odcs/comparison.h"

#include <algorithm>

#include "checks/sql.h"
#include "client/draft/odcs/omissions.h"

namespace wapgate::draft::odcs {
namespace {

constexpr std::pair<std::string_view, std::string_view> kSigns[] = {
    {"mustBe", "="},
    {"mustNotBe", "<>"},
    {"mustBeGreaterThan", ">"},
    {"mustBeGreaterOrEqualTo", ">="},
    {"mustBeLessThan", "<"},
    {"mustBeLessOrEqualTo", "<="}};

// Empty for any other key.
std::string_view SignOf(std::string_view key) {
  for (const auto& [name, sign] : kSigns) {
    if (key == name) return sign;
  }
  return "";
}

bool IsBetween(std::string_view key) { return IsAmong(key, "mustBeBetween mustNotBeBetween"); }

}  // namespace

bool Comparison::IsOperator(std::string_view key) { return IsBetween(key) || !SignOf(key).empty(); }

absl::StatusOr<Comparison> Comparison::Read(const Node& rule) {
  Comparison comparison;
  for (const Node& member : rule.children) {
    if (IsBetween(member.key)) RETURN_IF_ERROR(comparison.ReadBetween(member));
    const std::string_view sign = SignOf(member.key);
    if (sign.empty()) continue;
    if ((sign == "=" || sign == "<>") && !member.Number().ok()) {
      if (!member.Boolean().has_value())
        return Untranslatable("{} is neither a number nor a boolean", member.key);
      comparison.terms_.push_back({sign, *member.Boolean() ? "true" : "false"});
      continue;
    }
    ASSIGN_OR_RETURN(const checks::ExactNumber bound, member.Number());
    comparison.terms_.push_back({sign, bound.Text()});
  }
  return comparison;
}

// The standard defines mustBeBetween as mustBeGreaterThan with mustBeLessThan.
absl::Status Comparison::ReadBetween(const Node& member) {
  ASSIGN_OR_RETURN(const auto ends, member.Items());
  if (ends.size() != 2) return member.Malformed("must be a list of two numbers");
  ASSIGN_OR_RETURN(const checks::ExactNumber lower, ends[0].Number());
  ASSIGN_OR_RETURN(const checks::ExactNumber upper, ends[1].Number());
  if (lower >= upper) return member.Malformed("must have the smaller of two numbers first");
  if (member.key == "mustNotBeBetween") {
    terms_.push_back({"", lower.Text(), upper.Text()});
  } else {
    terms_.push_back({">", lower.Text()});
    terms_.push_back({"<", upper.Text()});
  }
  return absl::OkStatus();
}

bool Comparison::has_boolean() const {
  return std::ranges::any_of(terms_,
                             [](const Term& term) { return IsAmong(term.bound, "true false"); });
}

std::string Comparison::Sql(std::string_view value, std::string_view scale) const {
  const std::string times = scale.empty() ? "" : fmt::format(" * {}", scale);
  checks::Names conditions;
  for (const Term& term : terms_) {
    conditions.push_back(
        term.sign.empty()
            ? fmt::format("({0} <= {1}{3} OR {0} >= {2}{3})", value, term.bound, term.upper, times)
            : fmt::format("{} {} {}{}", value, term.sign, term.bound, times));
  }
  return checks::Join(conditions, " AND ");
}

std::optional<Comparison::Counts> Comparison::AsCounts() const {
  Counts counts;
  for (const auto& [sign, text, upper] : terms_) {
    if (sign.empty() || sign == "<>" || text.size() > 18 ||
        text.find_first_not_of("-0123456789") != std::string::npos) {
      return std::nullopt;
    }
    const int64_t bound = std::stoll(text) + (sign == ">" ? 1 : sign == "<" ? -1 : 0);
    if (sign[0] != '<') counts.min = std::max(counts.min, bound);
    if (sign[0] != '>') counts.max = std::min(counts.max.value_or(bound), bound);
  }
  if (counts.max && *counts.max < counts.min) return std::nullopt;
  return counts;
}

std::optional<std::string> Comparison::AsTolerance(bool percent) const {
  if (!percent) {
    const std::optional<Counts> counts = AsCounts();
    if (!counts || counts->min > 0 || !counts->max) return std::nullopt;
    return std::to_string(*counts->max);
  }
  if (terms_.size() != 1) return std::nullopt;
  const Term& term = terms_[0];
  if (term.bound == "0" && IsAmong(term.sign, "= <=")) return "0";
  if (term.sign == "<=" && checks::Allowance::Parse(term.bound + "%")) return term.bound + "%";
  return std::nullopt;
}

}  // namespace wapgate::draft::odcs
