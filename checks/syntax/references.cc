#include "checks/syntax/references.h"

#include <algorithm>
#include <vector>

#include <absl/cleanup/cleanup.h>
#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <pg_query.h>
#include <simdjson.h>

namespace wapgate::checks {
namespace {

using Node = simdjson::dom::element;
using Kind = Reference::Kind;

// The parser recurses without a limit, once for each operator in a chain.
constexpr size_t kMaxParsedBytes = 32 << 10;

// The nodes that read nothing but what they, or the nodes below them, name.
// clang-format off
constexpr std::string_view kKnownNodes[] = {
    "A_ArrayExpr", "A_Const", "A_Expr", "A_Indices", "A_Indirection", "A_Star", "BitString",
    "BoolExpr", "Boolean", "BooleanTest", "CaseExpr", "CaseWhen", "CoalesceExpr", "CollateClause",
    "ColumnDef", "ColumnRef", "CommonTableExpr", "Float", "FuncCall", "GroupingFunc", "GroupingSet",
    "Integer", "JoinExpr", "List", "MinMaxExpr", "NamedArgExpr", "NullTest",
    "ParamRef", "RangeFunction",
    "RangeSubselect", "RangeVar", "ResTarget", "RowExpr", "SQLValueFunction", "SelectStmt",
    "SortBy", "String", "SubLink", "TypeCast", "WindowDef"};
// clang-format on

// As part of a date or a time, PostgreSQL reads these from the clock.
constexpr const char* kClockWords[] = {"now", "today", "tomorrow", "yesterday"};

std::string TextAt(const Node& node, std::string_view pointer) {
  std::string_view text;
  return node.at_pointer(pointer).get(text) == simdjson::SUCCESS ? std::string(text) : "";
}

// The names in the list `key` of a node; an empty one for what is not a name, such as `*`.
std::vector<std::string> NamesAt(const Node& node, std::string_view key) {
  std::vector<std::string> names;
  simdjson::dom::array list;
  if (node[key].get(list) != simdjson::SUCCESS) return names;
  for (const Node item : list) names.push_back(TextAt(item, "/String/sval"));
  return names;
}

// Walks the parse tree, in which a node is an object whose one key is its type.
class Walker {
 public:
  std::optional<std::set<Reference>> Collect(const Node& tree) {
    Walk(tree);
    return understood_ ? std::optional(std::move(found_)) : std::nullopt;
  }

 private:
  void Walk(const Node& node) {
    if (node.is_array()) {
      for (const Node item : simdjson::dom::array(node)) Walk(item);
    }
    if (!node.is_object()) return;
    const size_t outer_scope = common_tables_.size();
    if (Node with; node["withClause"].get(with) == simdjson::SUCCESS) EnterWith(with);
    for (const auto [key, value] : simdjson::dom::object(node)) {
      if (key == "withClause") continue;
      Note(key, value);
      Walk(value);
    }
    common_tables_.resize(outer_scope);
  }

  // Unless the clause is recursive, each of its queries sees only those before it.
  void EnterWith(const Node& with) {
    const simdjson::dom::array tables = with["ctes"];
    const auto declare = [&](const Node& table) {
      common_tables_.push_back(TextAt(table, "/CommonTableExpr/ctename"));
    };
    if (with["recursive"].error() == simdjson::SUCCESS) {
      for (const Node table : tables) declare(table);
    }
    for (const Node table : tables) {
      Walk(table);
      declare(table);
    }
  }

  void Note(std::string_view key, const Node& node) {
    if (key == "intoClause" ||
        (absl::ascii_isupper(key[0]) && !std::ranges::count(kKnownNodes, key))) {
      understood_ = false;
    } else if (key == "RangeVar") {
      const Reference relation{Kind::kRelation, TextAt(node, "/schemaname"),
                               TextAt(node, "/relname")};
      if (!relation.schema.empty() || !std::ranges::count(common_tables_, relation.name)) {
        found_.insert(relation);
      }
    } else if (key == "FuncCall") {
      Add(Kind::kFunction, NamesAt(node, "funcname"));
    } else if (key == "A_Indirection") {
      // (x).f may be f(x).
      for (const std::string& name : NamesAt(node, "indirection")) Add(Kind::kMember, {name});
    } else if (key == "ColumnRef") {
      const std::vector<std::string> names = NamesAt(node, "fields");
      if (names.size() > 1) Add(Kind::kField, {names.back()});
    } else if (key == "CollateClause" || key == "collClause") {
      Add(Kind::kCollation, NamesAt(node, "collname"));
    } else if (key == "typeName") {
      Add(Kind::kType, NamesAt(node, "names"));
    } else if (key == "A_Expr" || key == "SubLink" || key == "SortBy") {
      for (const char* list : {"name", "operName", "useOp"})
        Add(Kind::kOperator, NamesAt(node, list));
    } else if (key == "SQLValueFunction" || (key == "A_Const" && MayBeClock(node))) {
      found_.insert({Kind::kClock});
    }
  }

  static bool MayBeClock(const Node& constant) {
    const std::string text = absl::AsciiStrToLower(TextAt(constant, "/sval/sval"));
    return std::ranges::any_of(kClockWords,
                               [&](const char* word) { return absl::StrContains(text, word); });
  }

  void Add(Kind kind, const std::vector<std::string>& path) {
    if (path.empty() || path.back().empty()) return;
    found_.insert({kind, path.size() > 1 ? path[path.size() - 2] : "", path.back()});
  }

  std::set<Reference> found_;
  std::vector<std::string> common_tables_;  // the names that WITH clauses have put in scope
  bool understood_ = true;
};

}  // namespace

std::optional<std::set<Reference>> ReferencesOf(const std::string& statement) {
  if (statement.size() > kMaxParsedBytes) return std::nullopt;
  const PgQueryParseResult parsed = pg_query_parse(statement.c_str());
  const absl::Cleanup release = [&] { pg_query_free_parse_result(parsed); };
  if (parsed.error != nullptr) return std::nullopt;
  simdjson::dom::parser parser;
  Node tree;
  if (parser.parse(std::string(parsed.parse_tree)).get(tree) != simdjson::SUCCESS) {
    return std::nullopt;  // It is nested too deeply.
  }
  return Walker().Collect(tree);
}

std::string SyntaxErrorOf(const std::string& statement) {
  if (statement.size() > kMaxParsedBytes) return "";
  const PgQueryParseResult parsed = pg_query_parse(statement.c_str());
  const absl::Cleanup release = [&] { pg_query_free_parse_result(parsed); };
  return parsed.error == nullptr ? "" : parsed.error->message;
}

}  // namespace wapgate::checks
