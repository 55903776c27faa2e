#include "client/parquet/types.h"

#include <arrow/extension_type.h>
#include <arrow/type_traits.h>
#include <fmt/core.h>

namespace wapgate::parquet_file {

std::string PostgresType(const arrow::DataType& type, const LeafRules& rules) {
  using arrow::Type;
  const Type::type id = type.id();
  if (arrow::is_decimal(id)) {
    const auto& decimal = static_cast<const arrow::DecimalType&>(type);
    return fmt::format("numeric({},{})", decimal.precision(), decimal.scale());
  }
  if (arrow::is_integer(id)) {
    const int bits = type.bit_width() + (arrow::is_signed_integer(id) ? 0 : 1);
    return bits <= 16   ? "smallint"
           : bits <= 32 ? "integer"
           : bits <= 64 ? "bigint"
                        : "numeric(20,0)";
  }
  if (arrow::is_floating(id)) return id == Type::DOUBLE ? "double precision" : "real";
  if (arrow::is_date(id)) return "date";
  if (arrow::is_time(id)) return "time";
  if (arrow::is_binary(id) || id == Type::BINARY_VIEW || id == Type::FIXED_SIZE_BINARY)
    return rules.is_text ? "text" : "bytea";
  if (arrow::is_list(id)) {
    // PostgreSQL's arrays of arrays must be even, and these need not be.
    const arrow::DataType& element = *type.field(0)->type();
    return arrow::is_nested(element.id()) ? "jsonb" : PostgresType(element, rules) + "[]";
  }
  if (arrow::is_nested(id)) return "jsonb";
  switch (id) {
    case Type::BOOL:
      return "boolean";
    case Type::TIMESTAMP:
      return static_cast<const arrow::TimestampType&>(type).timezone().empty() && !rules.in_utc
                 ? "timestamp"
                 : "timestamptz";
    case Type::DURATION:
      return "interval";
    case Type::DICTIONARY:
      return PostgresType(*static_cast<const arrow::DictionaryType&>(type).value_type(), rules);
    case Type::EXTENSION: {
      const std::string name = static_cast<const arrow::ExtensionType&>(type).extension_name();
      return name == "arrow.uuid" ? "uuid" : name == "arrow.bool8" ? "boolean" : "jsonb";
    }
    default:
      return "text";
  }
}

}  // namespace wapgate::parquet_file
