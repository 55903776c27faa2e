// What the import reads from dbt's manifest.json and catalog.json.
#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/status.h"
#include "ingest/json/json.h"

namespace wapgate::draft::dbt {

// A JSON value that owns its text. Numbers keep their spelling.
struct Json {
  using Kind = ingest::JsonNode::Kind;

  Kind kind = Kind::kNull;
  std::string key;   // if its parent is an object
  std::string text;  // of a string, a number or a boolean; otherwise empty
  std::vector<Json> children;

  // A member that is absent reads as null.
  const Json& operator[](std::string_view name) const;
  bool null() const { return kind == Kind::kNull; }
};

struct Column {
  std::string name;
  std::string type;
  bool sensitive = false;
};

// A model, seed, snapshot or source.
struct Relation {
  enum class Form { kTable, kView, kEphemeral };

  Json node;
  Form form = Form::kTable;
  std::string database;
  std::string schema;
  std::string identifier;
  std::vector<Column> columns;  // empty if unknown
  std::string table;            // its name in the contract; empty unless it is in the dataset
  bool optional = false;        // a batch may leave it out
  bool per_batch = false;       // dbt builds it anew for each batch, so it need not be served

  bool Is(std::string_view resource_type) const {
    return node["resource_type"].text == resource_type;
  }
  // As dbt's selectors name it: "orders", or "raw.orders" for a source.
  std::string Label() const;
  // Its qualified, quoted name.
  std::string Sql() const;
};

// Whether a name is just letters, digits and underscores.
bool IsPlain(std::string_view name);

// A relation's name as a contract spells it.
std::string TargetOf(const Relation& relation);

struct Project {
  std::string name;
  std::map<std::string, Relation> relations;  // by dbt's unique id
  std::map<std::string, Json> tests;          // likewise
  // The names of macros from outside dbt and dbt-utils, without a prefix such as `default__`.
  std::set<std::string> own_macros;
  // Unique ids by schema and identifier. A source may share both with a seed or a model.
  std::multimap<std::pair<std::string, std::string>, std::string> ids_by_name;

  // The relation of this name, and the dataset's if there are two. `database` may be empty.
  const Relation* Find(const std::string& database, const std::string& schema,
                       const std::string& identifier) const;
  // Whether a test or a view refers to a table of the dataset, be it through views.
  bool Reaches(const Json& node) const;
  // The relations that a test or a model refers to.
  std::vector<const Relation*> ParentsOf(const Json& node) const;
  // The one that a generic test's argument names by ref() or source(). May be null.
  const Relation* Resolve(const Json& test, std::string_view argument) const;
};

// `catalog_json` may be empty.
absl::StatusOr<Project> ReadProject(std::string_view manifest_json, std::string_view catalog_json);

}  // namespace wapgate::draft::dbt
