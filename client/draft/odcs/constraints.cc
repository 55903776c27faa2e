// Keys, and what a property says of its own values.
#include "checks/sql.h"
#include "client/draft/odcs/check_bodies.h"
#include "client/draft/odcs/regex.h"
#include "client/draft/odcs/rules.h"
#include "client/draft/odcs/values.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

// The body of a check. Empty if the rule needs none.
using OptionBody = absl::StatusOr<std::string>;

absl::Status NotForColumn(const Property& property) {
  return Untranslatable("it cannot be checked in a column of {}", property.type.sql);
}

OptionBody BoundOption(const Property& property, const Node& option) {
  const ColumnType& type = property.type;
  if (!type.IsNumber() && !type.HasDate() && type.family != Family::kTime)
    return NotForColumn(property);
  const bool lower = option.key.ends_with("inimum");
  const Node& options = (*property.node)["logicalTypeOptions"];
  const Node& exclusive = options[lower ? "exclusiveMinimum" : "exclusiveMaximum"];
  // In version 3.0, exclusiveMinimum is a flag on `minimum`. In 3.1 it is a bound of its own.
  if (&option == &exclusive && option.Boolean().has_value()) {
    if (!*option.Boolean() || options[lower ? "minimum" : "maximum"]) return "";
    return Untranslatable("there is no bound for it to exclude");
  }
  if (type.IsNumber()) RETURN_IF_ERROR(option.Number().status());
  ASSIGN_OR_RETURN(const std::string value, ValueFor(property, option));
  const char* side = lower ? "min" : "max";
  const bool excluded = &option == &exclusive || exclusive.Boolean().value_or(false);
  return fmt::format("range: {{column: {}, {}: {}{}}}", Scalar(property.column), side,
                     type.IsNumber() ? value : Scalar(value),
                     excluded ? fmt::format(", exclusive_{}: true", side) : "");
}

std::string MultipleBody(const Property& property, const checks::ExactNumber& step) {
  // A float's text has all of its digits, and its cast to numeric has not.
  return ExpressionBody(
      fmt::format("mod({}{}::numeric, {}) = 0", checks::QuoteName(property.column),
                  property.type.family == Family::kFloat ? "::text" : "", step.Text()));
}

OptionBody MultipleOption(const Property& property, const Node& option) {
  ASSIGN_OR_RETURN(const checks::ExactNumber step, option.Number());
  if (step <= checks::ExactNumber(0)) return option.Malformed("must be above 0");
  if (!property.type.IsNumber()) return NotForColumn(property);
  return MultipleBody(property, step);
}

OptionBody TextOption(const Property& property, const Node& option) {
  if (property.type.family != Family::kText) return NotForColumn(property);
  if (option.key == "pattern") {
    ASSIGN_OR_RETURN(const std::string pattern, option.Text());
    ASSIGN_OR_RETURN(const std::string regex, PostgresRegex(pattern));
    return PatternBody(property.column, regex);
  }
  ASSIGN_OR_RETURN(const int length, option.Count());
  return fmt::format("length: {{column: {}, {}: {}}}", Scalar(property.column),
                     option.key.substr(0, 3), length);
}

OptionBody FormatOption(const Property& property, const Node& option) {
  ASSIGN_OR_RETURN(const std::string format, option.Text());
  const ColumnType& type = property.type;
  if (const IntegerFormat* bits = FindIntegerFormat(format); bits != nullptr && type.IsNumber()) {
    if (bits->fills_column && type.sql == bits->column) return "";
    return fmt::format("range: {{column: {}, min: {}, max: {}}}", Scalar(property.column),
                       bits->min, bits->max);
  }
  if ((format == "f32" && type.sql == "real") ||
      (format == "f64" && type.family == Family::kFloat) ||
      (format == "uuid" && type.family == Family::kUuid)) {
    return "";
  }
  if (format == "uuid" && type.family == Family::kText)
    return PatternBody(property.column, "^[0-9A-Fa-f]{8}(-[0-9A-Fa-f]{4}){3}-[0-9A-Fa-f]{12}$");
  if (type.HasDate() || type.family == Family::kTime)
    return Untranslatable("the gate reads dates and times by its own rules");
  return Untranslatable("the gate has no check for {}", ingest::Show(format));
}

std::string AsJsonb(const Property& property) {
  const std::string column = checks::QuoteName(property.column);
  return property.type.sql == "jsonb" ? column : "to_jsonb(" + column + ")";
}

// An option of arrays or of objects. The check of the logicalType finds values of other shapes.
OptionBody CollectionOption(const Property& property, const Node& option) {
  const bool of_array = option.key.ends_with("Items");
  const Family family = property.type.family;
  if (family != Family::kJson && !(of_array && family == Family::kArray))
    return NotForColumn(property);
  const std::string value = AsJsonb(property);
  std::string condition;
  if (option.key == "uniqueItems") {
    ASSIGN_OR_RETURN(const bool unique, option.Flag());
    if (!unique) return "";
    condition = fmt::format(
        "(SELECT count(DISTINCT item) = count(*) FROM jsonb_array_elements({}) item)", value);
  } else if (option.key == "required") {
    ASSIGN_OR_RETURN(const auto items, option.Items());
    checks::Names keys;
    for (const Node& item : items) {
      ASSIGN_OR_RETURN(const std::string key, item.Text());
      keys.push_back(SqlText(key));
    }
    if (keys.empty()) return "";
    condition = fmt::format("{} ?& ARRAY[{}]", value, checks::Join(keys, ", "));
  } else {
    ASSIGN_OR_RETURN(const int count, option.Count());
    const std::string size =
        of_array ? fmt::format("jsonb_array_length({})", value)
                 : fmt::format("(SELECT count(*) FROM jsonb_object_keys({}))", value);
    condition = fmt::format("{} {} {}", size, option.key.starts_with("min") ? ">=" : "<=", count);
  }
  return ExpressionBody(fmt::format("CASE WHEN jsonb_typeof({}) = '{}' THEN {} END", value,
                                    of_array ? "array" : "object", condition));
}

OptionBody ZoneOption(const Object& object, const Property& property, const Node& option) {
  const std::string& type = property.type.sql;
  if (!type.starts_with("time")) return NotForColumn(property);
  const bool zoned = type.starts_with("timestamptz") || type.starts_with("timetz");
  if (option.key == "timezone") {
    if (option.Boolean() != zoned) return NotForColumn(property);
  } else if (zoned && property.zone != object.zone) {
    return Untranslatable(
        "the table's columns differ in their zones, so its files are read in UTC");
  }
  return "";
}

OptionBody TranslateOption(const Object& object, const Property& property, const Node& option) {
  const std::string& key = option.key;
  if (IsAmong(key, "minimum maximum exclusiveMinimum exclusiveMaximum"))
    return BoundOption(property, option);
  if (IsAmong(key, "minLength maxLength pattern")) return TextOption(property, option);
  if (IsAmong(key, "minItems maxItems uniqueItems minProperties maxProperties required"))
    return CollectionOption(property, option);
  if (IsAmong(key, "timezone defaultTimezone")) return ZoneOption(object, property, option);
  if (key == "multipleOf") return MultipleOption(property, option);
  if (key == "format") return FormatOption(property, option);
  return Untranslatable("the standard has no such option");
}

// For a column that can hold more than its logicalType allows.
std::string LogicalTypeBody(const Property& property) {
  const std::string& logical = (*property.node)["logicalType"].scalar;
  const ColumnType& type = property.type;
  if (type.family == Family::kJson && IsAmong(logical, "array object"))
    return ExpressionBody(fmt::format("jsonb_typeof({}) = '{}'", AsJsonb(property), logical));
  const bool whole = type.family == Family::kInteger || type.sql.ends_with(",0)");
  if (logical == "integer" && type.IsNumber() && !whole)
    return MultipleBody(property, checks::ExactNumber(1));
  return "";
}

void OmitNested(const Property& property, Omissions& omissions) {
  const Node& node = *property.node;
  if (!node["properties"].children.empty()) {
    omissions.Add(node["properties"], "the properties of " + property.label,
                  "what a column holds inside is not checked");
  }
  for (const Node& member : node["items"].children) {
    const bool in_type = property.type.family == Family::kArray && member.key.ends_with("Type");
    if (in_type || IsAmong(member.key, "id name description businessName examples tags")) continue;
    omissions.Add(node["items"], "the items of " + property.label,
                  "what a column holds inside is not checked");
    return;
  }
}

absl::Status TranslateProperty(Object& object, const Property& property, Omissions& omissions) {
  const Node& node = *property.node;
  const auto add = [&](const std::string& body, const Node& rule) {
    if (body.empty()) return;
    object.checks.push_back(
        {.body = body, .name = rule.key + "_" + property.column, .line = rule.line});
  };
  if (!property.type.omitted.empty())
    omissions.Add(node, "the type of " + property.label, property.type.omitted);
  OmitNested(property, omissions);

  if (property.required)
    object.checks.push_back({.body = NotNullBody(property.column), .line = node.line});
  ASSIGN_OR_RETURN(const bool unique, node["unique"].Flag());
  if (unique && !property.type.HasEquality()) {
    omissions.Add(node["unique"], "unique of " + property.label, "its type has no equality");
  } else if (unique && object.key != checks::Names{property.column}) {
    object.checks.push_back({.body = UniqueBody({property.column}), .line = node["unique"].line});
  }
  add(LogicalTypeBody(property), node["logicalType"]);

  for (const Node& option : node["logicalTypeOptions"].children) {
    if (!option) continue;
    const OptionBody body = TranslateOption(object, property, option);
    RETURN_IF_ERROR(
        omissions.Absorb(option, Scalar(option.key) + " of " + property.label, body.status()));
    if (body.ok()) add(*body, option);
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status TranslateConstraints(Object& object, Omissions& omissions) {
  if (!object.key.empty())
    object.checks.push_back({.body = UniqueBody(object.key), .line = object.node->line});
  for (const Property& property : object.properties)
    RETURN_IF_ERROR(TranslateProperty(object, property, omissions));
  return absl::OkStatus();
}

}  // namespace wapgate::draft::odcs
