// A column as the catalog describes it: what checks and parsers need to know.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace wapgate::checks {

// The scalar type under any domains and arrays.
enum class TypeKind {
  kBoolean,
  kSmallint,
  kInteger,
  kBigint,
  kNumeric,
  kReal,
  kDouble,
  kText,  // text and varchar
  kChar,  // blank-padded
  kDate,
  kTime,
  kTimeTz,
  kTimestamp,
  kTimestampTz,
  kInterval,
  kUuid,
  kJson,
  kJsonb,
  kBytea,
  kEnum,
  kOther,
};

struct ColumnType {
  // As declared, such as "numeric(12,2)[]" or a domain's name; and the same as the catalog has it.
  std::string sql;
  uint32_t oid = 0;
  int32_t typmod = -1;

  // The scalar under any domains and arrays: its kind, its pg_type.typname and typcategory, and
  // the type modifier that applies to it, in PostgreSQL's own encoding (-1 for none).
  TypeKind kind = TypeKind::kOther;
  std::string scalar_name;
  char scalar_category = 'U';
  int32_t scalar_typmod = -1;

  bool is_array = false;
  bool has_domain = false;
  std::vector<std::string> enum_labels;
  std::vector<ColumnType> fields;        // of a composite type or a struct
  std::vector<std::string> field_names;  // of a struct, whose fields a check can name

  bool is_sortable = true;
  // Without its modifier or its domains, such as "pg_catalog.numeric[]".
  std::string base_sql;
  // The schema of the scalar's own operators, unless that is pg_catalog.
  std::string operator_schema;

  bool Is(TypeKind scalar) const { return !is_array && kind == scalar; }
  bool IsInteger() const {
    return Is(TypeKind::kSmallint) || Is(TypeKind::kInteger) || Is(TypeKind::kBigint);
  }
  bool IsFloat() const { return Is(TypeKind::kReal) || Is(TypeKind::kDouble); }
  bool IsNumber() const { return IsInteger() || IsFloat() || Is(TypeKind::kNumeric); }
};

struct Column {
  std::string name;
  ColumnType type;

  // The database fills it if a file leaves it out: a default, a serial or an identity.
  bool has_default = false;
  // Computed from other columns; never supplied.
  bool generated = false;
  // The contract lets a file leave it out.
  bool optional = false;
  // PostgreSQL picks a row's partition by it.
  bool is_partition_key = false;
  // In a change feed: a delete has no value for it, so its domain's rules apply only later.
  bool deletes_omit = false;

  // For the staged copy of the column, in SQL; each empty if there is none.
  std::string expression;  // the default, or the generation expression
  std::string collation;
  std::string sequence;
  bool identity_always = false;

  // From the contract: the other headers that it goes by, and its place in `columns`, or -1.
  std::vector<std::string> from;
  int listed_at = -1;
};

using Columns = std::vector<Column>;

}  // namespace wapgate::checks
