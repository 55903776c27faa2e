#include "checks/nested_columns.h"

#include <fmt/core.h>

namespace wapgate::checks {
namespace {

struct NestedField {
  std::string sql;
  const ColumnType* type;
};

// The field at `path`, if that begins with `name`. A name may have dots of its own.
std::optional<NestedField> Descend(std::string_view path, const std::string& name,
                                   const ColumnType& type) {
  if (path == name) return NestedField{QuoteName(name), &type};
  if (!path.starts_with(name + ".")) return std::nullopt;
  for (size_t i = 0; i < type.field_names.size(); ++i) {
    if (const auto inner =
            Descend(path.substr(name.size() + 1), type.field_names[i], type.fields[i]))
      return NestedField{QuoteName(name) + "." + inner->sql, inner->type};
  }
  return std::nullopt;
}

Names ColumnsNamedBy(const v1::Check& check) {
  Names names = ToNames(check.group_by());
  const auto* kind = v1::Check::descriptor()->FindFieldByNumber(check.kind_case());
  if (kind == nullptr) return names;
  const google::protobuf::Message& arguments = v1::Check::GetReflection()->GetMessage(check, kind);
  const google::protobuf::Reflection& values = *arguments.GetReflection();
  for (const char* key : {"column", "columns", "learn_from"}) {
    const auto* field = arguments.GetDescriptor()->FindFieldByName(key);
    if (field == nullptr) continue;
    if (!field->is_repeated()) names.push_back(values.GetString(arguments, field));
    for (int i = 0; field->is_repeated() && i < values.FieldSize(arguments, field); ++i)
      names.push_back(values.GetRepeatedString(arguments, field, i));
  }
  return names;
}

void AddNestedFields(const v1::Check& check, const Columns& columns,
                     std::map<std::string, NestedField>& fields) {
  for (const std::string& name : ColumnsNamedBy(check)) {
    if (name.find('.') == std::string::npos || FindColumn(columns, name) != nullptr) continue;
    for (const Column& column : columns) {
      if (const auto field = Descend(name, column.name, column.type)) fields.emplace(name, *field);
    }
  }
}

}  // namespace

std::optional<Subject> WithNestedColumns(const v1::Check& check, const Subject& subject) {
  std::map<std::string, NestedField> fields;
  AddNestedFields(check, subject.columns, fields);
  if (fields.empty()) return std::nullopt;
  for (const v1::Check& other : subject.table->checks())
    AddNestedFields(other, subject.columns, fields);

  Subject wide = subject;
  Names values;
  for (const auto& [name, field] : fields) {
    values.push_back(field.sql + " AS " + QuoteName(name));
    wide.columns.push_back({name, *field.type});
    wide.supplied.push_back(name);
  }
  for (std::string* relation : {&wide.rows, &wide.served, &wide.result}) {
    if (!relation->empty())
      *relation = fmt::format("(SELECT *, {} FROM {})", Join(values, ", "), *relation);
  }
  return wide;
}

}  // namespace wapgate::checks
