#include "checks/kinds/bounds.h"

#include "checks/number_words.h"

namespace wapgate::checks {
namespace {

absl::StatusOr<std::optional<ExactNumber>> ParseBound(const std::string& key,
                                                      const std::string& text) {
  if (text.empty()) return std::optional<ExactNumber>();
  const std::optional<ExactNumber> bound = ExactNumber::Parse(text);
  if (!bound) return Invalid(key, "'{}' is not a number", text);
  return bound;
}

}  // namespace

absl::StatusOr<Bounds> Bounds::Parse(const std::string& min, const std::string& max,
                                     const std::string& suffix) {
  Bounds bounds;
  ASSIGN_OR_RETURN(bounds.min, ParseBound("min" + suffix, min));
  ASSIGN_OR_RETURN(bounds.max, ParseBound("max" + suffix, max));
  if (!bounds.min && !bounds.max) return Invalid("", "give min{0}, max{0} or both", suffix);
  if (bounds.min && bounds.max && *bounds.min > *bounds.max) {
    return Invalid("min" + suffix, "min{0} is above max{0}", suffix);
  }
  return bounds;
}

std::string Bounds::Text() const {
  if (min && max) return fmt::format("between {} and {}", min->Text(), max->Text());
  return min ? "at least " + min->Text() : "at most " + max->Text();
}

bool Bounds::Judge(const std::string& observed, v1::CheckResult& result) const {
  const std::optional<ExactNumber> value = ExactNumber::Parse(observed);
  result.set_observed(value ? value->Text() : observed);
  if (min) result.set_min(min->Text());
  if (max) result.set_max(max->Text());
  return value && Hold(*value);
}

std::string Bounds::Spell(const std::string& observed) const {
  return Rounded(observed, [this](const ExactNumber& value) { return Hold(value); });
}

absl::StatusOr<ExactNumber> ParseShare(const std::string& max) {
  const std::optional<ExactNumber> share = ExactNumber::Parse(max);
  if (!share || share->IsNegative() || *share > ExactNumber(1)) {
    return Invalid("max", "max must be a share from 0 to 1, such as 0.2 for 20%");
  }
  return *share;
}

}  // namespace wapgate::checks
