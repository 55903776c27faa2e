#include "checks/sql.h"

#include <algorithm>

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

namespace wapgate::checks {

namespace {

absl::StatusOr<TableName> ParseTableName(std::string_view text, size_t most_parts) {
  Names parts(1);
  bool quoted = false;
  for (size_t i = 0; i < text.size(); ++i) {
    if (quoted && text.substr(i).starts_with("\"\"")) {
      parts.back() += text[i++];
    } else if (text[i] == '"') {
      quoted = !quoted;
    } else if (text[i] == '.' && !quoted) {
      parts.emplace_back();
    } else {
      parts.back() += text[i];
    }
  }
  if (parts.size() == 1) parts.insert(parts.begin(), "public");
  if (quoted || parts.size() > most_parts || Contains(parts, "")) {
    return absl::InvalidArgumentError(fmt::format("'{}' is not of the form schema.table", text));
  }
  if (std::ranges::max(parts, {}, &std::string::size).size() > kMaxNameBytes) {
    return absl::InvalidArgumentError(fmt::format(
        "'{}' has a name of over {} bytes, which PostgreSQL cuts", text, kMaxNameBytes));
  }
  return TableName{Join({parts.begin(), parts.end() - 1}, "."), parts.back()};
}

}  // namespace

std::string QuoteName(std::string_view name) {
  return '"' + absl::StrReplaceAll(std::string(name), {{"\"", "\"\""}}) + '"';
}

absl::StatusOr<TableName> TableName::Parse(std::string_view text) {
  constexpr size_t kMostLevels = 16;
  return ParseTableName(text, kMostLevels + 1);
}

absl::StatusOr<TableName> TableName::ParseFlat(std::string_view text) {
  return ParseTableName(text, 2);
}

Names NamesOf(const Columns& columns) {
  Names names;
  for (const Column& column : columns) names.push_back(column.name);
  return names;
}

Names WritableNames(const Columns& columns) {
  Names names;
  for (const Column& column : columns) {
    if (!column.generated) names.push_back(column.name);
  }
  return names;
}

Names FractionNames(const Columns& columns) {
  Names names;
  for (const Column& column : columns) {
    if (column.type.IsNumber() && !column.type.IsInteger()) names.push_back(column.name);
  }
  return names;
}

bool SpellsValuesOneWay(const Column& column) {
  switch (column.type.kind) {
    case TypeKind::kNumeric:
    case TypeKind::kReal:
    case TypeKind::kDouble:
    case TypeKind::kChar:
    case TypeKind::kInterval:
    case TypeKind::kJsonb:
    case TypeKind::kOther:
      return false;
    default:
      return column.collation.empty() && !column.type.has_domain;  // A domain may have a collation.
  }
}

bool Contains(const Names& names, std::string_view name) {
  return std::find(names.begin(), names.end(), name) != names.end();
}

const Column* FindColumn(const Columns& columns, std::string_view name) {
  for (const Column& column : columns) {
    if (column.name == name) return &column;
  }
  return nullptr;
}

Columns Pick(const Columns& columns, const Names& names) {
  Columns picked;
  for (const std::string& name : names) picked.push_back(*FindColumn(columns, name));
  return picked;
}

std::string Join(const Names& parts, std::string_view separator) {
  std::string joined;
  for (const std::string& part : parts) {
    if (&part != parts.data()) joined += separator;
    joined += part;
  }
  return joined;
}

std::string EachName(const Names& names, std::string_view format, std::string_view separator) {
  Names parts;
  for (const std::string& name : names) {
    parts.push_back(absl::StrReplaceAll(std::string(format), {{"{0}", QuoteName(name)}}));
  }
  return Join(parts, separator);
}

std::string NameList(const Names& names, std::string_view alias) {
  return EachName(names, alias.empty() ? "{0}" : std::string(alias) + ".{0}", ", ");
}

Names Qualified(const Names& names, std::string_view alias) {
  Names values;
  for (const std::string& name : names) values.push_back(NameList({name}, alias));
  return values;
}

std::string SameKey(const Names& key, std::string_view left, std::string_view right) {
  return EachName(key, fmt::format("{}.{{0}} = {}.{{0}}", left, right), " AND ");
}

}  // namespace wapgate::checks
