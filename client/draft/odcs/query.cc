#include "client/draft/odcs/query.h"

#include <algorithm>
#include <map>

#include "checks/sql.h"
#include "checks/syntax/references.h"
#include "checks/syntax/tokens.h"
#include "client/draft/dbt/sql.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

using QueryTokens = std::vector<checks::Token>;

// Version 3.0 writes a $ before each. The standard's own examples use the first two names of each
// kind, and the Data Contract CLI the third.
constexpr std::string_view kPlaceholders[] = {"{object}",   "{table}",  "{model}",
                                              "{property}", "{column}", "{field}"};

// Removes a placeholder from the start of `text`, and returns it. Empty if there is none.
std::string_view TakePlaceholder(std::string_view& text) {
  std::string_view rest = text;
  ingest::Consume(&rest, "$");
  for (const std::string_view placeholder : kPlaceholders) {
    if (!ingest::Consume(&rest, placeholder)) continue;
    text = rest;
    return placeholder;
  }
  return "";
}

bool JoinsName(char c) {
  return ingest::IsLetter(c) || ingest::IsDigit(c) || (c & 0x80) != 0 ||
         std::string_view("_$\"{}").find(c) != std::string_view::npos;
}

// Without comments, and without the semicolons at the end.
absl::StatusOr<QueryTokens> StatementTokens(std::string_view query) {
  absl::StatusOr<QueryTokens> tokens = checks::Tokenize(query);
  if (!tokens.ok())
    return Untranslatable("its query cannot be read: {}", std::string(tokens.status().message()));
  std::erase_if(*tokens,
                [](const checks::Token& t) { return t.kind == checks::Token::Kind::kComment; });
  while (!tokens->empty() && tokens->back().text == ";") tokens->pop_back();
  if (tokens->empty() || std::ranges::count(*tokens, ";", &checks::Token::text) > 0)
    return Untranslatable("its query is not one statement");
  return tokens;
}

// Puts quoted names in place of the placeholders that stand for whole names.
absl::StatusOr<std::string> FillPlaceholders(std::string_view query, const Object& object,
                                             const Property* property) {
  ASSIGN_OR_RETURN(const QueryTokens tokens, StatementTokens(query));
  std::string sql;
  const char* copied = tokens.front().text.begin();
  for (const checks::Token& token : tokens) {
    if (token.text.begin() < copied) continue;
    std::string_view rest(token.text.begin(), query.end());
    const bool quoted = ingest::Consume(&rest, "\"");
    const std::string_view placeholder = TakePlaceholder(rest);
    if (placeholder.empty() || (quoted && !ingest::Consume(&rest, "\""))) {
      for (const std::string_view inner : kPlaceholders) {
        if (token.text.find(inner) != std::string_view::npos)
          return Untranslatable("its query has {} inside a literal or a longer name", inner);
      }
      continue;
    }
    sql.append(copied, token.text.begin());
    if ((!sql.empty() && JoinsName(sql.back())) || (!rest.empty() && JoinsName(rest[0])))
      return Untranslatable("its query has {} inside a longer name", placeholder);
    const bool of_object = IsAmong(placeholder, "{object} {table} {model}");
    if (!of_object && property == nullptr)
      return Untranslatable("its query has {}, and the rule is not on a property", placeholder);
    sql += checks::QuoteName(of_object ? object.physical_name : property->column);
    copied = rest.begin();
  }
  return sql.append(copied, tokens.back().text.end());
}

// The object that a query means by `name`, which PostgreSQL may have put in lower case. Null if
// there is none, or more than one.
const Object* ObjectCalled(const Schema& schema, const std::string& name) {
  std::vector<const Object*> alike;
  for (const Object& object : schema.objects) {
    if (object.physical_name == name) return &object;
    if (dbt::FoldName(object.physical_name) == name) alike.push_back(&object);
  }
  return alike.size() == 1 ? alike[0] : nullptr;
}

// The object's rows. A column with capitals that the query names without quotes is also there in
// lower case, as it would be in a table that was created without them.
std::string RowsOf(const Object& object, bool own, const QueryTokens& tokens) {
  std::map<std::string, std::vector<std::string>> by_folded_name;
  for (const Property& property : object.properties)
    by_folded_name[dbt::FoldName(property.column)].push_back(property.column);
  std::string list = "*";
  for (const checks::Token& token : tokens) {
    if (token.kind != checks::Token::Kind::kWord) continue;
    const auto found = by_folded_name.extract(token.Name());
    if (found.empty() || found.mapped().size() > 1 || found.mapped()[0] == found.key()) continue;
    list += fmt::format(", {} AS {}", checks::QuoteName(found.mapped()[0]),
                        checks::QuoteName(found.key()));
  }
  return fmt::format("SELECT {} FROM {{{{ {} }}}}", list, own ? "table" : object.table);
}

}  // namespace

absl::StatusOr<std::string> ObservingQuery(std::string_view query, const Schema& schema,
                                           const Object& object, const Property* property) {
  ASSIGN_OR_RETURN(const std::string filled, FillPlaceholders(query, object, property));

  // A WITH clause stands in for each table. It cannot stand in for a name with a schema.
  std::map<std::string, const Object*> read;
  const auto unqualify = [&](const std::string& database, const std::string& in,
                             const std::string& name) -> std::optional<std::string> {
    const Object* named = ObjectCalled(schema, name);
    if (named == nullptr || !database.empty() || in != schema.database_schema) return std::nullopt;
    const std::string alias = fmt::format("_wapgate_object_{}", named - schema.objects.data());
    read[alias] = named;
    return alias;
  };
  ASSIGN_OR_RETURN(const std::string sql, dbt::ReplaceRelations(filled, unqualify));
  const std::string observing = fmt::format("SELECT ({}) AS observed", sql);
  const auto references = checks::ReferencesOf(observing);
  if (!references || !checks::ReferencesOf(sql))
    return Untranslatable("its query is not a plain SELECT in PostgreSQL's dialect");
  for (const auto& [kind, in, name] : *references) {
    if (kind != checks::Reference::Kind::kRelation || (in.empty() && read.contains(name))) continue;
    read[name] = in.empty() ? ObjectCalled(schema, name) : nullptr;
    if (read[name] == nullptr) {
      return Untranslatable("its query reads {}, which is no table of the draft",
                            ingest::Show(in.empty() ? name : in + "." + name));
    }
  }

  ASSIGN_OR_RETURN(const QueryTokens tokens, StatementTokens(sql));
  checks::Names tables;
  for (const auto& [name, source] : read) {
    tables.push_back(fmt::format("{} AS NOT MATERIALIZED ({})", checks::QuoteName(name),
                                 RowsOf(*source, source == &object, tokens)));
  }
  if (tables.empty()) return observing;
  return fmt::format("WITH {} {}", checks::Join(tables, ", "), observing);
}

}  // namespace wapgate::draft::odcs
