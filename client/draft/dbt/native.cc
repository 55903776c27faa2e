// The generic tests that have a native check with the same meaning.
#include <algorithm>

#include "client/draft/dbt/checks.h"
#include "client/draft/dbt/sql.h"
#include "client/draft/yaml.h"
#include "ingest/text.h"

namespace wapgate::draft::dbt {
namespace {

// One generic test. Each translation below returns std::nullopt where the meanings could differ.
struct Call {
  const Project& project;
  const Json& test;
  const Relation& model;
  const Json& arguments;
  std::optional<Column> column;
};

using Result = std::optional<Native>;

// A flag that is neither absent nor a boolean is left to dbt's own query.
std::optional<bool> Flag(const Json& value, bool otherwise) {
  if (value.null()) return otherwise;
  if (value.kind != Json::Kind::kBoolean) return std::nullopt;
  return value.text == "true";
}

bool IsInteger(const Column& column) {
  return column.type == "smallint" || column.type == "integer" || column.type == "bigint";
}

bool IsExact(const Column& column) {
  return IsInteger(column) || column.type.starts_with("numeric");
}

Result Expression(const Call& call, const std::string& sql) {
  if (!IsPortable(call.project, sql)) return std::nullopt;
  return Native{fmt::format("expression: {{sql: {}}}", Scalar(sql))};
}

Result NotNull(const Call& call) {
  if (!call.column) return std::nullopt;
  return Native{fmt::format("not_null: {{column: {}}}", Scalar(call.column->name))};
}

Result Unique(const Call& call) {
  if (!call.column) return std::nullopt;
  return Native{fmt::format("unique: {{columns: {}}}", List({call.column->name})), false};
}

Result UniqueCombination(const Call& call) {
  const std::optional<bool> quote = Flag(call.arguments["quote_columns"], false);
  std::vector<std::string> names;
  for (const Json& item : call.arguments["combination_of_columns"].children) {
    const std::optional<Column> column =
        ColumnNamed(call.model, quote.value_or(false) ? QuoteName(item.text) : item.text);
    if (!column) return std::nullopt;
    names.push_back(column->name);
  }
  if (!quote || names.empty()) return std::nullopt;
  return Native{fmt::format("unique: {{columns: {}, nulls_equal: true}}", List(names)), false};
}

Result ValueList(const Call& call, std::string_view kind) {
  const std::optional<bool> quote = Flag(call.arguments["quote"], true);
  if (!call.column || !quote) return std::nullopt;
  std::vector<std::string> values;
  for (const Json& value : call.arguments["values"].children) {
    // dbt pastes each value into SQL: between quotes, with no escaping, or bare.
    const bool number = value.kind == Json::Kind::kNumber;
    const bool plain = value.kind == Json::Kind::kString && IsRendered(value.text) &&
                       value.text.find('\'') == std::string::npos;
    if (*quote ? !plain && !number : !number || !IsExact(*call.column)) return std::nullopt;
    values.push_back(value.text);
  }
  if (values.empty()) return std::nullopt;
  return Native{
      fmt::format("{}: {{column: {}, values: {}}}", kind, Scalar(call.column->name), List(values)),
      false};
}

Result AcceptedValues(const Call& call) { return ValueList(call, "accepted_values"); }
Result RejectedValues(const Call& call) { return ValueList(call, "rejected_values"); }

Result Relationships(const Call& call) {
  const Relation* parent = call.project.Resolve(call.test, "to");
  // A view may read the dataset's tables, and must then be made to read the batch.
  if (!call.column || parent == nullptr || parent->form != Relation::Form::kTable) {
    return std::nullopt;
  }
  const std::optional<Column> key = ColumnNamed(*parent, call.arguments["field"].text);
  if (!key) return std::nullopt;
  parent = call.project.Find("", parent->schema, parent->identifier);
  return Native{fmt::format(
      "relationships: {{columns: {}, to: {}, to_columns: {}}}", List({call.column->name}),
      Scalar(parent->table.empty() ? TargetOf(*parent) : parent->table), List({key->name}))};
}

Result ExpressionIsTrue(const Call& call) {
  const std::string& expression = call.arguments["expression"].text;
  const std::string& column = call.arguments["column_name"].text;
  if (expression.empty() || !IsRendered(expression)) return std::nullopt;
  return Expression(call, column.empty() ? expression : column + " " + expression);
}

Result AcceptedRange(const Call& call) {
  const std::optional<bool> inclusive = Flag(call.arguments["inclusive"], true);
  if (!call.column || !inclusive) return std::nullopt;
  // `range` refuses NaN. dbt does so only by an upper bound, since NaN sorts above every number.
  bool as_range =
      IsInteger(*call.column) || (IsExact(*call.column) && !call.arguments["max_value"].null());
  std::string bounds;
  std::string condition;
  for (const auto& [side, sign] : {std::pair("min", '>'), std::pair("max", '<')}) {
    const Json& bound = call.arguments[fmt::format("{}_value", side)];
    if (bound.null()) continue;
    if (bound.text.empty() || !IsRendered(bound.text)) return std::nullopt;
    as_range = as_range && bound.kind == Json::Kind::kNumber;
    bounds += fmt::format(", {}: {}", side, bound.text);
    if (!*inclusive) bounds += fmt::format(", exclusive_{}: true", side);
    condition +=
        fmt::format("{}{} {}{} {}", condition.empty() ? "" : " AND ",
                    call.arguments["column_name"].text, sign, *inclusive ? "=" : "", bound.text);
  }
  if (bounds.empty()) return std::nullopt;
  if (!as_range) return Expression(call, condition);
  return Native{fmt::format("range: {{column: {}{}}}", Scalar(call.column->name), bounds)};
}

constexpr std::pair<std::string_view, Result (*)(const Call&)> kTranslations[] = {
    {"not_null", NotNull},
    {"unique", Unique},
    {"accepted_values", AcceptedValues},
    {"relationships", Relationships},
    {"dbt_utils.accepted_range", AcceptedRange},
    {"dbt_utils.expression_is_true", ExpressionIsTrue},
    {"dbt_utils.not_accepted_values", RejectedValues},
    {"dbt_utils.unique_combination_of_columns", UniqueCombination},
};

}  // namespace

bool IsStandard(const Project& project, const Json& test, std::string_view name) {
  const std::string& package = test["test_metadata"]["namespace"].text;
  const std::string& macro = test["test_metadata"]["name"].text;
  return name == (package.empty() || package == "dbt" ? macro : package + "." + macro) &&
         !project.own_macros.contains("test_" + macro) &&
         !project.own_macros.contains("get_where_subquery");
}

bool IsRendered(std::string_view text) {
  const auto holds = [&](std::string_view mark) { return text.find(mark) != std::string::npos; };
  // dbt renders an argument that is one of these calls even without braces.
  const std::string_view head = ingest::Trim(text.substr(0, text.find('(')));
  const bool call = holds("(") && (head == "var" || head == "env_var" || head == "ref" ||
                                   head == "source" || head == "doc");
  return !call && !holds("{{") && !holds("{%") && !holds("{#");
}

bool IsPortable(const Project& project, std::string_view sql) {
  bool names_relation = false;
  const auto notice = [&](const std::string& database, const std::string& schema,
                          const std::string& identifier) {
    names_relation = names_relation || project.Find(database, schema, identifier) != nullptr;
    return std::nullopt;
  };
  return IsRendered(sql) && ReplaceRelations(sql, notice).ok() && !names_relation &&
         sql.find("dbt_subquery") == std::string_view::npos;
}

std::optional<Column> ColumnNamed(const Relation& relation, std::string_view sql) {
  const std::vector<std::string> parts = NameParts(sql);
  if (parts.size() != 1 || !IsRendered(sql)) return std::nullopt;
  if (relation.columns.empty()) return Column{parts[0], ""};
  const auto found = std::find_if(relation.columns.begin(), relation.columns.end(),
                                  [&](const Column& column) { return column.name == parts[0]; });
  if (found == relation.columns.end()) return std::nullopt;
  return *found;
}

std::optional<Native> NativeCheck(const Project& project, const Json& test, const Relation& model) {
  if (!IsPortable(project, test["config"]["where"].text)) return std::nullopt;
  const Json& arguments = test["test_metadata"]["kwargs"];
  for (const auto& [name, translate] : kTranslations) {
    if (!IsStandard(project, test, name)) continue;
    return translate(
        {project, test, model, arguments, ColumnNamed(model, arguments["column_name"].text)});
  }
  return std::nullopt;
}

}  // namespace wapgate::draft::dbt
