// From an Avro record schema to a contract.
#include <cmath>

#include <absl/strings/str_replace.h>

#include "checks/sql.h"
#include "client/draft/avro_schema.h"
#include "client/draft/draft.h"
#include "client/draft/yaml.h"
#include "ingest/json/json.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using avro::Member;
using avro::NumberOf;
using avro::TextOf;
using ingest::Show;
using ingest::Unfit;

std::string TextOrJson(const avro::Json& value) {
  return value.is_string() ? value.get<std::string>() : value.dump();
}

constexpr std::pair<std::string_view, std::string_view> kPrimitives[] = {
    {"boolean", "boolean"},         {"int", "integer"}, {"long", "bigint"}, {"float", "real"},
    {"double", "double precision"}, {"bytes", "bytea"}, {"string", "text"}};

struct LogicalType {
  std::string_view name;
  std::string_view base;  // the Avro type that it annotates
  std::string_view column;
};

constexpr LogicalType kLogicalTypes[] = {{"uuid", "string", "uuid"},
                                         {"date", "int", "date"},
                                         {"time-millis", "int", "time(3)"},
                                         {"time-micros", "long", "time"},
                                         {"timestamp-millis", "long", "timestamptz(3)"},
                                         {"timestamp-micros", "long", "timestamptz"},
                                         {"local-timestamp-millis", "long", "timestamp(3)"},
                                         {"local-timestamp-micros", "long", "timestamp"},
                                         {"big-decimal", "bytes", "numeric"}};

constexpr int64_t kUuidBytes = 16;
constexpr int64_t kMostNumericDigits = 1000;

// The column type for a schema's logical type. Empty if it has none, or one that is unknown or
// invalid: Avro then takes the underlying type.
std::string LogicalColumnType(const avro::Json& schema) {
  const std::string_view logical = TextOf(schema, "logicalType");
  const std::string_view base = TextOf(schema, "type");
  for (const LogicalType& known : kLogicalTypes) {
    if (logical == known.name && base == known.base) return std::string(known.column);
  }
  const int64_t size = NumberOf(schema, "size");
  if (logical == "uuid" && base == "fixed" && size == kUuidBytes) return "uuid";
  if (logical != "decimal") return "";

  const int64_t precision = NumberOf(schema, "precision");
  const int64_t scale = NumberOf(schema, "scale");
  const double digits_in_size = (8 * static_cast<double>(size) - 1) * std::log10(2);
  const bool held =
      base == "bytes" || (base == "fixed" && static_cast<double>(precision) <= digits_in_size);
  if (!held || precision < 1 || precision > kMostNumericDigits || scale < 0 || scale > precision) {
    return "";
  }
  return fmt::format("numeric({},{})", precision, scale);
}

// What a schema becomes.
struct Mapping {
  std::string type;
  bool nullable = false;
  bool is_array = false;
  bool null_elements = false;
  std::vector<std::string> symbols;  // of an enum, or of an array's
  std::string condition;             // in SQL, with {0} for the column
  std::string unenforced;
};

class Translator {
 public:
  explicit Translator(avro::NamedTypes named) : named_(std::move(named)) {}

  absl::StatusOr<Mapping> Map(const avro::Json& schema) const {
    if (schema.is_null()) return Unfit("has no type");
    if (schema.is_array()) return MapUnion(schema);
    if (schema.is_string()) return MapName(schema);
    if (std::string type = LogicalColumnType(schema); !type.empty())
      return Mapping{std::move(type)};
    ASSIGN_OR_RETURN(Mapping mapping, MapObject(schema));
    if (const std::string_view logical = TextOf(schema, "logicalType"); !logical.empty()) {
      mapping.unenforced =
          fmt::format("the logical type {} is read as its underlying type", Show(logical));
    }
    return mapping;
  }

 private:
  static Mapping AlwaysNull() {
    return {.type = "text", .nullable = true, .condition = "{0} IS NULL"};
  }

  absl::StatusOr<Mapping> MapName(const avro::Json& name) const {
    if (TextOrJson(name) == "null") return AlwaysNull();
    for (const auto& [primitive, type] : kPrimitives) {
      if (TextOrJson(name) == primitive) return Mapping{std::string(type)};
    }
    const avro::Json* definition = named_.Find(name);
    if (definition == nullptr) return Unfit("has the unknown type {}", Show(TextOrJson(name)));
    return Map(*definition);
  }

  absl::StatusOr<Mapping> MapUnion(const avro::Json& schema) const {
    std::vector<const avro::Json*> branches;
    for (const avro::Json& branch : schema) {
      if (!branch.is_null() && branch != "null" && TextOf(branch, "type") != "null")
        branches.push_back(&branch);
    }
    if (branches.empty()) return AlwaysNull();
    ASSIGN_OR_RETURN(Mapping mapping, Map(*branches[0]));
    if (branches.size() > 1) {
      mapping = {.type = "jsonb",
                 .unenforced =
                     "a union of several types is kept as jsonb, and its branches are not checked"};
    }
    mapping.nullable = branches.size() < schema.size();
    return mapping;
  }

  absl::StatusOr<Mapping> MapObject(const avro::Json& schema) const {
    const std::string_view type = TextOf(schema, "type");
    if (type == "record" || type == "map") {
      return Mapping{.type = "jsonb",
                     .condition = "jsonb_typeof({0}) = 'object'",
                     .unenforced = fmt::format(
                         "a {} is kept as jsonb, and what it holds is not checked", type)};
    }
    if (type == "fixed") {
      return Mapping{
          .type = "bytea",
          .condition = fmt::format("octet_length({{0}}) = {}", NumberOf(schema, "size"))};
    }
    if (type == "enum") {
      const avro::Json& symbols = Member(schema, "symbols");
      if (!symbols.is_array() || symbols.empty()) return Unfit("is an enum with no symbols");
      Mapping mapping{"text"};
      for (const avro::Json& symbol : symbols) mapping.symbols.push_back(TextOrJson(symbol));
      return mapping;
    }
    if (type != "array") return Map(Member(schema, "type"));
    ASSIGN_OR_RETURN(const Mapping items, Map(Member(schema, "items")));
    if (items.is_array || !items.condition.empty() || !items.unenforced.empty()) {
      return Mapping{
          .type = "jsonb",
          .condition = "jsonb_typeof({0}) = 'array'",
          .unenforced = "an array of complex items is kept as jsonb, and they are not checked"};
    }
    return Mapping{.type = items.type + "[]",
                   .is_array = true,
                   .null_elements = items.nullable,
                   .symbols = items.symbols};
  }

  const avro::NamedTypes named_;
};

// The condition under which an array has one dimension, and only the elements that it may have.
std::string ArrayCondition(const std::string& column, const Mapping& mapping) {
  std::string elements =
      mapping.null_elements ? "true" : fmt::format("array_position({}, NULL) IS NULL", column);
  if (!mapping.symbols.empty()) {
    checks::Names symbols;
    for (const std::string& symbol : mapping.symbols)
      symbols.push_back("'" + absl::StrReplaceAll(symbol, {{"'", "''"}}) + "'");
    elements += fmt::format(" AND array_remove({}, NULL) <@ ARRAY[{}]", column,
                            checks::Join(symbols, ", "));
  }
  return fmt::format("CASE WHEN array_ndims({}) > 1 THEN false ELSE {} END", column, elements);
}

std::string ChecksOf(const std::string& name, const Mapping& mapping) {
  std::string checks;
  if (!mapping.nullable)
    checks += CheckLine(fmt::format("not_null: {{column: {}}}", Scalar(name)), "quarantine");
  if (!mapping.symbols.empty() && !mapping.is_array) {
    checks += CheckLine(fmt::format("accepted_values: {{column: {}, values: {}}}", Scalar(name),
                                    List(mapping.symbols)),
                        "quarantine");
  }
  const std::string column = checks::QuoteName(name);
  const std::string condition = mapping.is_array
                                    ? ArrayCondition(column, mapping)
                                    : fmt::format(fmt::runtime(mapping.condition), column);
  if (!condition.empty()) {
    checks += CheckLine(fmt::format("name: {}\n        expression: {{sql: {}}}",
                                    Scalar("shape_" + name), Scalar(condition)),
                        "quarantine");
  }
  // Avro's own JSON encoding wraps a union's value, and a text column would take the wrapper too.
  if (mapping.nullable && mapping.type == "text" && mapping.symbols.empty() && condition.empty()) {
    checks += CheckLine(
        fmt::format("name: {}\n        expression: {{sql: {}}}", Scalar("unwrapped_" + name),
                    Scalar(fmt::format(R"(coalesce({}, '') !~ '^[{{] *"string" *: *".*" *[}}]$')",
                                       column))),
        "quarantine");
  }
  return checks;
}

}  // namespace

absl::StatusOr<Import> ContractFromAvro(const std::string& schema_json,
                                        const std::string& file_name) {
  std::string_view text = schema_json;
  ingest::Consume(&text, "\ufeff");
  // This also bounds the depth, and with it the recursion below.
  if (const absl::Status valid = ingest::JsonParser().Parse(text, 0); !valid.ok()) {
    return Unfit("the schema {}; an Avro schema (.avsc) is one JSON document",
                 std::string(valid.message()));
  }
  const avro::Json record = avro::Json::parse(text, nullptr, /*allow_exceptions=*/false);
  if (record.is_discarded()) return Unfit("the schema has a number that is too large");
  const avro::Json& fields = Member(record, "fields");
  if (TextOf(record, "type") != "record" || !fields.is_array() || fields.empty()) {
    return Unfit("the schema is not an Avro record with fields, so it describes no table");
  }

  ASSIGN_OR_RETURN(avro::NamedTypes named, avro::NamedTypes::Of(record));
  const Translator translator(std::move(named));
  Import import;
  std::string columns;
  std::string checks;
  bool left_out = false;
  for (const avro::Json& field : fields) {
    const std::string name(TextOf(field, "name"));
    const absl::StatusOr<Mapping> mapping = translator.Map(Member(field, "type"));
    if (!mapping.ok())
      return Unfit("the field {} {}", Show(name), std::string(mapping.status().message()));
    if (const std::optional<std::string> reason = UnusableName(name)) {
      import.untranslated.push_back(fmt::format("field {}: left out, as {}", Show(name), *reason));
      left_out = true;
      continue;
    }
    std::string comment = mapping->unenforced;
    if (!comment.empty())
      import.untranslated.push_back(fmt::format("field {}: {}", Show(name), comment));
    if (const avro::Json& fallback = Member(field, "default"); !fallback.is_null()) {
      comment += fmt::format("{}Avro's default, {}, is for readers and is not applied",
                             comment.empty() ? "" : "; ", Show(TextOrJson(fallback)));
    }
    if (comment.empty() && !TextOf(field, "doc").empty()) comment = Scalar(TextOf(field, "doc"));
    columns += ColumnLine(name, mapping->type,
                          mapping->nullable ? Presence::kOptional : Presence::kRequired, comment);
    checks += ChecksOf(name, *mapping);
  }

  std::string_view name = TextOf(record, "name");
  name.remove_prefix(name.rfind('.') + 1);
  import.yaml = fmt::format(
      "# Imported from the Avro schema {}. Records that break it are quarantined.\n"
      "# Send them as plain JSON Lines or CSV: unions unwrapped, dates and times in ISO 8601,\n"
      "# decimals as numbers, and bytes as \\x and hexadecimal digits.\n"
      "{}"
      "    bad_rows: quarantine\n"
      "    max_quarantined: 1%  # more than this rejects the batch\n"
      "{}    columns:\n{}{}{}",
      Scalar(file_name), Opening(PlainName(name.empty() ? Stem(file_name) : name)),
      left_out ? "    format: {extra_columns: warn}\n" : "", columns,
      checks.empty() ? "" : "    checks:\n", checks);
  return import;
}

}  // namespace wapgate::draft
