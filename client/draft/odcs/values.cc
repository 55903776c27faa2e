#include "client/draft/odcs/values.h"

#include "checks/dialects/postgres.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

// Removes a prefix of `text` that fits `shape`, in which 9 is any digit.
bool TakeShape(std::string_view& text, std::string_view shape) {
  if (text.size() < shape.size()) return false;
  for (size_t i = 0; i < shape.size(); ++i) {
    if (shape[i] == '9' ? !ingest::IsDigit(text[i]) : text[i] != shape[i]) return false;
  }
  text.remove_prefix(shape.size());
  return true;
}

// PostgreSQL would round a fraction finer than microseconds.
bool TakeTime(std::string_view& text) {
  if (!TakeShape(text, "99:99")) return false;
  if (!TakeShape(text, ":99") || !TakeShape(text, ".")) return true;
  return ingest::ConsumeWhile(&text, ingest::IsDigit).size() <= 6;
}

bool IsOffset(std::string_view text) {
  if (text == "Z") return true;
  if (!TakeShape(text, "+99") && !TakeShape(text, "-99")) return false;
  if (!TakeShape(text, ":99")) TakeShape(text, "99");
  return text.empty();
}

bool IsUuid(std::string text) {
  std::erase(text, '-');
  return text.size() == 32 && text.find_first_not_of("0123456789ABCDEFabcdef") == std::string::npos;
}

// PostgreSQL would drop in silence a time or an offset that the column has no room for.
std::optional<std::string> IsoValue(const Property& property, const std::string& text) {
  const Family family = property.type.family;
  std::string_view rest = text;
  if (family == Family::kTime)
    return TakeTime(rest) && rest.empty() ? std::optional(text) : std::nullopt;

  // Under a format such as yyyy-dd-MM, a value only looks like ISO 8601.
  const std::string format =
      ingest::FoldCase((*property.node)["logicalTypeOptions"]["format"].scalar);
  if (!format.empty() && !format.starts_with("yyyy-mm-dd")) return std::nullopt;
  if (!TakeShape(rest, "9999-99-99")) return std::nullopt;
  const bool timed = family != Family::kDate && (TakeShape(rest, "T") || TakeShape(rest, " "));
  if (timed && !TakeTime(rest)) return std::nullopt;
  if (family != Family::kInstant) return rest.empty() ? std::optional(text) : std::nullopt;
  if (rest.empty()) return property.zone.empty() ? text : text + " " + property.zone;
  return timed && IsOffset(rest) ? std::optional(text) : std::nullopt;
}

}  // namespace

std::string SqlText(std::string_view text) { return checks::PostgresDialect().Text(text); }

absl::StatusOr<std::string> ValueFor(const Property& property, const Node& node) {
  const ColumnType& type = property.type;
  if (node.kind == Node::Kind::kScalar) {
    ASSIGN_OR_RETURN(const std::string text, node.Text());
    if (type.family == Family::kText || (type.family == Family::kUuid && IsUuid(text))) return text;
    if (type.family == Family::kBoolean && node.Boolean().has_value()) return text;
    if (type.IsNumber() && node.Number().ok()) return node.Number()->Text();
    if (type.HasDate() || type.family == Family::kTime) {
      if (std::optional<std::string> iso = IsoValue(property, text)) return *std::move(iso);
    }
  }
  return Untranslatable("{} cannot be compared exactly with a column of {}",
                        node.children.empty() ? ingest::Show(node.scalar) : "a list or map",
                        type.sql);
}

}  // namespace wapgate::draft::odcs
