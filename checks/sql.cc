#include "checks/sql.h"

#include <algorithm>

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include "checks/syntax/tokens.h"

namespace wapgate::checks {

std::string QuoteName(std::string_view name) {
  return '"' + absl::StrReplaceAll(std::string(name), {{"\"", "\"\""}}) + '"';
}

std::string QuoteText(std::string_view text) {
  const char* prefix = text.find('\\') == std::string_view::npos ? "'" : "E'";
  return prefix + absl::StrReplaceAll(std::string(text), {{"'", "''"}, {"\\", "\\\\"}}) + "'";
}

absl::StatusOr<TableName> TableName::Parse(std::string_view text) {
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
  if (quoted || parts.size() != 2 || parts[0].empty() || parts[1].empty()) {
    return absl::InvalidArgumentError(fmt::format("'{}' is not of the form schema.table", text));
  }
  if (std::max(parts[0].size(), parts[1].size()) > kMaxNameBytes) {
    return absl::InvalidArgumentError(fmt::format(
        "'{}' has a name of over {} bytes, which PostgreSQL cuts", text, kMaxNameBytes));
  }
  return TableName{parts[0], parts[1]};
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

std::string CellList(const Columns& columns, std::string_view alias) {
  return EachName(NamesOf(columns), std::string(alias) + R"(.{0}::text COLLATE "default")", ", ");
}

std::string SameKey(const Names& key, std::string_view left, std::string_view right,
                    bool nulls_equal) {
  return EachName(
      key,
      nulls_equal
          ? fmt::format(
                "ARRAY[{0}.{{0}}] = ARRAY[{1}.{{0}}] AND ({0}.{{0}} IS NULL) = ({1}.{{0}} IS NULL)",
                left, right)
          : fmt::format("{}.{{0}} = {}.{{0}}", left, right),
      " AND ");
}

std::string Enclose(std::string_view fragment) { return fmt::format("(\n{}\n)", fragment); }

absl::StatusOr<std::string> WithoutTerminator(std::string_view sql) {
  ASSIGN_OR_RETURN(std::vector<Token> tokens, Tokenize(sql));
  while (!tokens.empty() &&
         (tokens.back().kind == Token::Kind::kComment || tokens.back().text == ";")) {
    tokens.pop_back();
  }
  return std::string(sql.begin(), tokens.empty() ? sql.begin() : tokens.back().text.end());
}

absl::StatusOr<std::string> Substitute(std::string_view query, const Lookup& lookup) {
  ASSIGN_OR_RETURN(const std::vector<Token> tokens, Tokenize(query));
  const auto doubled = [&](size_t i, std::string_view brace) {
    return i + 1 < tokens.size() && tokens[i].text == brace && tokens[i + 1].text == brace;
  };
  std::string sql;
  const char* copied = query.begin();
  for (size_t open = 0; open < tokens.size(); ++open) {
    if (!doubled(open, "{")) continue;
    size_t close = open + 2;
    while (close < tokens.size() && !doubled(close, "}")) ++close;
    if (close == tokens.size()) break;
    std::string name(tokens[open + 1].text.end(), tokens[close].text.begin());
    absl::StripAsciiWhitespace(&name);
    ASSIGN_OR_RETURN(const std::string relation, lookup(name));
    sql.append(copied, tokens[open].text.begin()).append(relation);
    copied = tokens[close + 1].text.end();
    open = close + 1;
  }
  return WithoutTerminator(sql.append(copied, query.end()));
}

}  // namespace wapgate::checks
