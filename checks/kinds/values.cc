#include "checks/kinds/kinds.h"

namespace wapgate::checks {
namespace {

constexpr int kValuesShown = 10;

absl::StatusOr<Definition> ListCheck(Builder& b, const v1::ValueList& list, const char* offends_if,
                                     const char* how_many) {
  ASSIGN_OR_RETURN(const Column* column, b.Use("column", list.column()));
  if (list.values().empty()) return Invalid("values", "values is missing");
  Names literals;
  for (const std::string& value : list.values())
    literals.push_back(b.dialect.Comparable(*column, b.Literal(*column, value)));

  Names shown = ToNames(list.values());
  if (list.values_size() > kValuesShown) {
    shown.resize(kValuesShown);
    shown.push_back(fmt::format("and {} more", list.values_size() - kValuesShown));
  }
  return Definition{
      fmt::format("{} is {} of {}", column->name, how_many, Join(shown, ", ")),
      RowCondition{fmt::format("{} {} ({})", b.dialect.Comparable(*column, b.Ref(*column)),
                               offends_if, Join(literals, ", "))}};
}

}  // namespace

absl::StatusOr<Definition> AcceptedValues(Builder& b) {
  return ListCheck(b, b.check.accepted_values(), "NOT IN", "one");
}

absl::StatusOr<Definition> RejectedValues(Builder& b) {
  return ListCheck(b, b.check.rejected_values(), "IN", "none");
}

}  // namespace wapgate::checks
