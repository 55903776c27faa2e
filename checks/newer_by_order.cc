#include "checks/newer_by_order.h"

#include <fmt/core.h>

namespace wapgate::checks {

bool IsNewerByText(const Subject& subject) {
  const Column* column = FindColumn(subject.columns, subject.table->newer_by());
  return column != nullptr &&
         (column->type.Is(TypeKind::kText) || column->type.Is(TypeKind::kChar) ||
          column->type.scalar_name == "citext");
}

std::string OrderShape(const Dialect& dialect, const std::string& value) {
  const std::string text = dialect.AsText(value);
  const auto masked = [&](const std::string& digits) {
    return fmt::format("translate({}, '{}', '{}')", text, digits, std::string(digits.size(), '0'));
  };
  const auto when = [&](const char* regex, const std::string& shape) {
    return fmt::format(" WHEN NOT ({}) THEN {}", dialect.Mismatches(text, regex), shape);
  };
  const std::string decimal = masked("123456789");
  const auto with_offset = [&](int size) {
    return fmt::format("{0} || substr({1}, length({1}) - {2})", decimal, text, size - 1);
  };
  // No two negative numbers, dates that do not start with the year, or times of a 12-hour clock
  // are known to be in order. Times are in order only at one offset.
  return "(CASE" +
         when("^(-.*|[0-9]{1,2}[-/. ]([0-9]{1,2}|[A-Za-z]{3,9})[-/. ].*|.* [AaPp][Mm])$", text) +
         when("^.*:[0-9.]+ ?[-+][0-9]{2}$", with_offset(3)) +
         when("^.*:[0-9.]+ ?[-+][0-9]{2}:?[0-9]{2}$", with_offset(6)) +
         when("^([-0-9A-F:/._]+|[-0-9a-f:/._]+|[0-9A-Z]{26})$",
              masked("123456789abcdefABCDEFGHIJKLMNOPQRSTUVWXYZ")) +
         " ELSE " + decimal + " END)";
}

std::string DiffersInShapeFromServed(const Subject& subject, const std::string& alias) {
  const Dialect& dialect = *subject.dialect;
  const Names key = ToNames(subject.table->key());
  const Names newer_by = {subject.table->newer_by()};
  return fmt::format("EXISTS (SELECT 1 FROM {} _wapgate_old WHERE {} AND {} <> {})",
                     subject.ServedNear(key),
                     dialect.SameKey(Pick(subject.columns, key), "_wapgate_old", alias),
                     OrderShape(dialect, NameList(newer_by, "_wapgate_old")),
                     OrderShape(dialect, NameList(newer_by, alias)));
}

void RequireSureOrder(const Subject& subject, std::string& offends, std::string& expected) {
  if (!IsNewerByText(subject)) return;
  offends = fmt::format("({} OR {})", offends,
                        DiffersInShapeFromServed(subject, QuoteName(subject.table->name())));
  expected += fmt::format(", and no {} whose order beside the served row's is in doubt ({})",
                          subject.table->newer_by(), kTextOrderAdvice);
}

}  // namespace wapgate::checks
