// Library and SQL quality rules. The standard measures a table, not a delivery, so a check that
// counts reads the table as it would be after publishing.
#include "checks/sql.h"
#include "client/draft/odcs/check_bodies.h"
#include "client/draft/odcs/comparison.h"
#include "client/draft/odcs/query.h"
#include "client/draft/odcs/regex.h"
#include "client/draft/odcs/rules.h"
#include "client/draft/odcs/values.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

constexpr std::string_view kRuleKeys =
    "id name description type metric rule arguments validValues unit query dimension method "
    "severity businessImpact customProperties tags authoritativeDefinitions scheduler schedule";

struct Rule {
  const Node& node;
  const Object& object;
  const Property* property;  // null for a rule of the object itself
  Comparison comparison;
  bool percent = false;
};

// The rows that a metric counts.
struct Counted {
  std::string condition;  // in SQL
  std::string body;       // of the row check that they offend
};

// Fails, and shows the row of `measuring`, unless `condition` is true of it.
Check MeasuringCheck(std::string_view measuring, std::string_view condition) {
  const std::string query =
      fmt::format("SELECT * FROM ({}) measured WHERE ({}) IS NOT TRUE", measuring, condition);
  return {.body = fmt::format("sql: {{query: {}}}", Scalar(query)), .whole_table = true};
}

absl::Status AllowArguments(const Rule& rule, std::string_view known) {
  ASSIGN_OR_RETURN(const auto arguments, rule.node["arguments"].Members());
  for (const Node& argument : arguments) {
    if (!IsAmong(argument.key, known))
      return Untranslatable("the standard gives it no argument {}", ingest::Show(argument.key));
  }
  return absl::OkStatus();
}

struct ValueList {
  std::vector<std::string> values;
  std::string sql;  // the same, as literals with commas between
  bool has_null = false;
};

absl::StatusOr<ValueList> ReadValues(const Property& property, const Node& list) {
  ASSIGN_OR_RETURN(const auto items, list.Items());
  const Family family = property.type.family;
  ValueList read;
  for (const Node& item : items) {
    read.has_null |= !item;
    // Only a column of text can hold empty text.
    const bool empty = item.kind == Node::Kind::kScalar && item.scalar.empty();
    if (!item || (empty && family != Family::kText)) continue;
    ASSIGN_OR_RETURN(const std::string value, ValueFor(property, item));
    if (!read.values.empty()) read.sql += ", ";
    read.sql += family == Family::kInteger ? value : SqlText(value);
    read.values.push_back(value);
  }
  return read;
}

Counted NullValues(const Property& property) {
  return {checks::QuoteName(property.column) + " IS NULL", NotNullBody(property.column)};
}

absl::StatusOr<Counted> MissingValues(const Property& property, const Node& arguments) {
  ASSIGN_OR_RETURN(const ValueList missing, ReadValues(property, arguments["missingValues"]));
  if (missing.values.empty()) {
    if (missing.has_null) return NullValues(property);
    return Untranslatable("its arguments list no missingValues that the column can hold");
  }
  std::string condition =
      fmt::format("{} IN ({})", checks::QuoteName(property.column), missing.sql);
  if (missing.has_null) condition += " OR " + NullValues(property).condition;
  return Counted{condition, ExpressionBody("NOT (" + condition + ")")};
}

absl::StatusOr<Counted> InvalidValues(const Property& property, const Node& arguments) {
  const std::string column = checks::QuoteName(property.column);
  if (arguments["pattern"] && arguments["validValues"])
    return Untranslatable("the standard does not say how validValues and pattern combine");
  if (arguments["pattern"]) {
    if (property.type.family != Family::kText)
      return Untranslatable("a pattern cannot be checked in a column of {}", property.type.sql);
    ASSIGN_OR_RETURN(const std::string pattern, arguments["pattern"].Text());
    ASSIGN_OR_RETURN(const std::string regex, PostgresRegex(pattern));
    return Counted{fmt::format("{}::text !~ {}", column, SqlText(regex)),
                   PatternBody(property.column, regex)};
  }
  ASSIGN_OR_RETURN(const ValueList valid, ReadValues(property, arguments["validValues"]));
  if (valid.values.empty()) return Untranslatable("its arguments have no validValues or pattern");
  return Counted{fmt::format("{} NOT IN ({})", column, valid.sql),
                 fmt::format("accepted_values: {{column: {}, values: {}}}", Scalar(property.column),
                             List(valid.values))};
}

// A row check where one has the same verdict, since that shows the offending rows.
Check CountingCheck(const Rule& rule, const Counted& counted) {
  const std::optional<std::string> tolerance = rule.comparison.AsTolerance(rule.percent);
  if (tolerance == "0") return {.body = counted.body};
  if (tolerance) return {.body = counted.body, .tolerate = *tolerance, .whole_table = true};
  return MeasuringCheck(
      fmt::format("SELECT count(*) FILTER (WHERE {}) AS observed, count(*) AS total FROM {}",
                  counted.condition, "{{ table }}"),
      rule.percent ? rule.comparison.Sql("100 * observed", "greatest(total, 1)")
                   : rule.comparison.Sql("observed"));
}

absl::StatusOr<Check> RowCountCheck(const Rule& rule) {
  RETURN_IF_ERROR(AllowArguments(rule, ""));
  if (rule.percent) return Untranslatable("a count of all rows has no percentage");
  const std::optional<Comparison::Counts> counts = rule.comparison.AsCounts();
  if (!counts) {
    return MeasuringCheck("SELECT count(*) AS observed FROM {{ table }}",
                          rule.comparison.Sql("observed"));
  }
  return Check{.body = fmt::format("row_count: {{min: {}{}}}", counts->min,
                                   counts->max ? fmt::format(", max: {}", *counts->max) : ""),
               .whole_table = true};
}

absl::StatusOr<Check> DuplicatesCheck(const Rule& rule) {
  RETURN_IF_ERROR(AllowArguments(rule, rule.property == nullptr ? "properties" : ""));
  std::vector<const Property*> key;
  if (rule.property != nullptr) key.push_back(rule.property);
  ASSIGN_OR_RETURN(const auto names, rule.node["arguments"]["properties"].Items());
  for (const Node& name : names) {
    key.push_back(rule.object.Find(name.scalar));
    if (key.back() == nullptr)
      return Untranslatable("{} is no column of the table", ingest::Show(name.scalar));
  }
  if (key.empty()) return Untranslatable("its arguments list no properties");
  if (rule.comparison.AsTolerance(rule.percent) != "0") {
    return Untranslatable(
        "it allows some duplicates, and the standard does not say whether a value that occurs "
        "three times counts as 1, 2 or 3");
  }
  checks::Names columns;
  for (const Property* property : key) {
    if (!property->type.HasEquality())
      return Untranslatable("the type of {} has no equality", property->label);
    if (!checks::Contains(columns, property->column)) columns.push_back(property->column);
  }
  return Check{.body = UniqueBody(columns)};
}

absl::StatusOr<Check> LibraryCheck(Rule& rule, const std::string& metric) {
  ASSIGN_OR_RETURN(const std::string unit, rule.node["unit"].Text());
  if (!unit.empty() && !IsAmong(unit, "rows percent"))
    return Untranslatable("its unit, {}, is neither rows nor percent", ingest::Show(unit));
  rule.percent = unit == "percent";
  const bool of_property = IsAmong(metric, "nullValues missingValues invalidValues validValues");
  if (!of_property && !IsAmong(metric, "rowCount duplicateValues duplicateCount"))
    return Untranslatable("the standard defines no such metric");
  if (of_property && rule.property == nullptr) return Untranslatable("it is not on a property");

  // Version 3.0 has this rule, which counts nothing.
  if (metric == "validValues") {
    RETURN_IF_ERROR(AllowArguments(rule, ""));
    if (!rule.comparison.empty()) return Untranslatable("the standard gives it no operator");
    ASSIGN_OR_RETURN(const Counted invalid, InvalidValues(*rule.property, rule.node));
    return Check{.body = invalid.body};
  }
  if (rule.node["validValues"]) return Untranslatable("its validValues are outside its arguments");
  if (rule.comparison.empty()) return Untranslatable("it has no operator, such as mustBe");
  if (rule.comparison.has_boolean()) return Untranslatable("it compares a count with a boolean");
  if (metric == "rowCount") return RowCountCheck(rule);
  if (!of_property) return DuplicatesCheck(rule);
  if (metric == "nullValues") {
    RETURN_IF_ERROR(AllowArguments(rule, ""));
    return CountingCheck(rule, NullValues(*rule.property));
  }
  const bool missing = metric == "missingValues";
  RETURN_IF_ERROR(AllowArguments(rule, missing ? "missingValues" : "validValues pattern"));
  const Node& arguments = rule.node["arguments"];
  ASSIGN_OR_RETURN(const Counted counted, missing ? MissingValues(*rule.property, arguments)
                                                  : InvalidValues(*rule.property, arguments));
  return CountingCheck(rule, counted);
}

absl::StatusOr<Check> QueryCheck(const Rule& rule, const Schema& schema) {
  ASSIGN_OR_RETURN(const std::string query, rule.node["query"].Text());
  if (query.empty()) return rule.node.Malformed("is of type sql, and has no query");
  RETURN_IF_ERROR(AllowArguments(rule, ""));
  if (rule.comparison.empty()) return Untranslatable("it has no operator, such as mustBe");
  if (!schema.foreign_server.empty()) {
    return Untranslatable("its query is for a server of type {}, and may mean something else here",
                          ingest::Show(schema.foreign_server));
  }
  ASSIGN_OR_RETURN(const std::string observing,
                   ObservingQuery(query, schema, rule.object, rule.property));
  // PostgreSQL takes NaN for greater than any number.
  return MeasuringCheck(observing,
                        "(" + rule.comparison.Sql("observed") + ") AND observed::text <> 'NaN'");
}

// `kind` is the rule's type, or for the library its metric.
absl::StatusOr<Check> RuleCheck(Rule rule, const std::string& kind, const Schema& schema) {
  if (kind == "text") return Untranslatable("it is prose");
  if (kind == "custom") return Untranslatable("it is for another engine");
  for (const Node& member : rule.node.children) {
    if (!IsAmong(member.key, kRuleKeys) && !Comparison::IsOperator(member.key))
      return Untranslatable("the standard gives it no key {}", ingest::Show(member.key));
  }
  if (kind == "library") return Untranslatable("it names no metric");
  ASSIGN_OR_RETURN(rule.comparison, Comparison::Read(rule.node));
  return kind == "sql" ? QueryCheck(rule, schema) : LibraryCheck(rule, kind);
}

absl::StatusOr<std::string> KindOfRule(const Node& rule) {
  RETURN_IF_ERROR(rule.Members().status());
  ASSIGN_OR_RETURN(const std::string type, rule["type"].Text());
  if (IsAmong(type, "text sql custom")) return type;
  if (!type.empty() && type != "library")
    return rule["type"].Malformed("must be library, sql, text or custom");
  ASSIGN_OR_RETURN(const std::string metric, rule[rule["metric"] ? "metric" : "rule"].Text());
  return metric.empty() ? "library" : metric;
}

absl::Status TranslateRules(const Schema& schema, Object& object, const Property* property,
                            Omissions& omissions) {
  const Node& owner = property == nullptr ? *object.node : *property->node;
  ASSIGN_OR_RETURN(const auto rules, owner["quality"].Items());
  for (const Node& node : rules) {
    ASSIGN_OR_RETURN(const std::string kind, KindOfRule(node));
    ASSIGN_OR_RETURN(const std::string name, node[node["id"] ? "id" : "name"].Text());
    ASSIGN_OR_RETURN(const std::string severity, node["severity"].Text());
    absl::StatusOr<Check> check = RuleCheck({node, object, property}, kind, schema);
    const std::string what = fmt::format("the rule {} of {}", Scalar(name.empty() ? kind : name),
                                         property == nullptr ? object.label : property->label);
    RETURN_IF_ERROR(omissions.Absorb(node, what, check.status()));
    if (!check.ok()) continue;
    check->name = name;
    if (name.empty()) check->name = property == nullptr ? kind : kind + "_" + property->column;
    check->warns = IsAmong(ingest::FoldCase(severity), "info warn warning");
    check->line = node.line;
    object.checks.push_back(*std::move(check));
  }
  return absl::OkStatus();
}

}  // namespace

absl::Status TranslateQuality(const Schema& schema, Object& object, Omissions& omissions) {
  for (const Property& property : object.properties)
    RETURN_IF_ERROR(TranslateRules(schema, object, &property, omissions));
  return TranslateRules(schema, object, nullptr, omissions);
}

}  // namespace wapgate::draft::odcs
