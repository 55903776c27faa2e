// The objects and properties of a contract, as tables and columns. They point into the document.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "client/draft/odcs/omissions.h"
#include "client/draft/odcs/types.h"

namespace wapgate::draft::odcs {

struct Property {
  const Node* node = nullptr;
  std::string column;
  std::string label;  // for messages
  ColumnType type;
  std::string zone;  // its defaultTimezone; empty for UTC
  bool required = false;
};

// One of the gate's checks.
struct Check {
  std::string body;  // its kind and arguments, in YAML
  std::string name;  // if empty, the gate names it
  std::string tolerate;
  bool whole_table = false;
  bool warns = false;
  int line = 0;  // of the rule that it comes from
};

struct Object {
  // By name, or else by physicalName. Null if there is none.
  const Property* Find(std::string_view name) const;

  const Node* node = nullptr;
  std::string physical_name;
  std::string table;  // its name in the draft
  std::string label;  // for messages
  std::vector<Property> properties;
  bool lacks_columns = false;    // some properties are left out
  std::vector<std::string> key;  // empty unless all of the primary key can be one
  std::string zone;              // in which files' times are read; empty for UTC
  std::vector<Check> checks;
};

struct Schema {
  struct Element {
    Object* object = nullptr;
    const Property* property = nullptr;
  };

  // Follows `object.property`, or `schema/ID/properties/ID`. Untranslatable unless it leads to a
  // column.
  absl::StatusOr<Element> Resolve(std::string_view reference);

  std::vector<Object> objects;
  std::string database_schema;  // the one that the PostgreSQL servers agree on, or `public`
  std::string foreign_server;   // the servers' types, if none is PostgreSQL
};

// Has at least one object, and each object at least one property. Adds no checks.
absl::StatusOr<Schema> ReadSchema(const Node& contract, Omissions& omissions);

}  // namespace wapgate::draft::odcs
