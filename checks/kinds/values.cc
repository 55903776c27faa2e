#include "checks/kinds/kinds.h"

namespace wapgate::checks {
namespace {

constexpr int kValuesShown = 10;

absl::Status ListCheck(Builder& b, const v1::ValueList& list, bool accepted) {
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", list.column()));
  if (list.values().empty()) return Invalid("values", "values is missing");
  Names literals;
  for (const std::string& value : list.values()) literals.push_back(b.Literal(*column, value));
  b.probe.offends =
      fmt::format("{} {} ({})", b.Ref(*column), accepted ? "NOT IN" : "IN", Join(literals, ", "));

  Names shown = ToNames(list.values());
  if (list.values_size() > kValuesShown) {
    shown.resize(kValuesShown);
    shown.push_back(fmt::format("and {} more", list.values_size() - kValuesShown));
  }
  b.probe.expected =
      fmt::format("{} is {} of {}", column->name, accepted ? "one" : "none", Join(shown, ", "));
  return absl::OkStatus();
}

}  // namespace

absl::Status AcceptedValues(Builder& b) { return ListCheck(b, b.check.accepted_values(), true); }
absl::Status RejectedValues(Builder& b) { return ListCheck(b, b.check.rejected_values(), false); }

}  // namespace wapgate::checks
