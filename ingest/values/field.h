// One value of one row, as any of the input forms delivers it.
#pragma once

#include <string_view>

#include "checks/column.h"
#include "ingest/json/json.h"

namespace wapgate::ingest {

struct Field {
  enum class Kind {
    kNull,
    kSpelt,      // text from a file, whose numbers are spelt as the contract's format says
    kPlain,      // text whose numbers have a decimal point and no other mark
    kNumber,     // a JSON or typed number, as plain text
    kStructure,  // a JSON object or array
  };

  Kind kind = Kind::kNull;
  std::string_view text;
};

inline bool HoldsJson(checks::TypeKind kind) {
  return kind == checks::TypeKind::kJson || kind == checks::TypeKind::kJsonb;
}

// Whether the type holds text, in which spaces matter and an empty string is a value.
inline bool HoldsText(const checks::ColumnType& type) {
  return type.kind == checks::TypeKind::kText || type.kind == checks::TypeKind::kChar ||
         (type.kind == checks::TypeKind::kOther &&
          (type.scalar_category == 'S' || type.scalar_name == "char"));
}

// A JSON value for a json or jsonb column: its JSON text, so a string keeps its quotes.
inline Field JsonFieldOf(const JsonNode& node) {
  if (node.kind == JsonNode::Kind::kNull) return {};
  return {Field::Kind::kPlain, node.raw};
}

// A JSON value for a column of any other type: a string loses its quotes and escapes.
inline Field FieldOf(const JsonNode& node) {
  if (node.kind == JsonNode::Kind::kNull) return {};
  if (node.kind == JsonNode::Kind::kBoolean) return {Field::Kind::kPlain, node.raw};
  if (node.kind == JsonNode::Kind::kString) return {Field::Kind::kSpelt, node.text};
  if (node.kind == JsonNode::Kind::kNumber) return {Field::Kind::kNumber, node.raw};
  return {Field::Kind::kStructure, node.raw};
}

}  // namespace wapgate::ingest
