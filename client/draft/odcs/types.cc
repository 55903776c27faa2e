#include "client/draft/odcs/types.h"

#include <algorithm>

#include "client/draft/odcs/omissions.h"
#include "ingest/text.h"

namespace wapgate::draft::odcs {
namespace {

constexpr IntegerFormat kIntegerFormats[] = {
    {"i8", "-128", "127", "smallint"},
    {"i16", "-32768", "32767", "smallint", true},
    {"i32", "-2147483648", "2147483647", "integer", true},
    {"i64", "-9223372036854775808", "9223372036854775807", "bigint", true},
    {"i128", "-170141183460469231731687303715884105728", "170141183460469231731687303715884105727",
     "numeric(39,0)"},
    {"u8", "0", "255", "smallint"},
    {"u16", "0", "65535", "integer"},
    {"u32", "0", "4294967295", "bigint"},
    {"u64", "0", "18446744073709551615", "numeric(20,0)"},
    {"u128", "0", "340282366920938463463374607431768211455", "numeric(39,0)"}};

struct PhysicalType {
  std::string_view spellings;  // with _ for a space
  std::string_view sql;
  Family family;
  int64_t most_size = 0;  // in parentheses; 0 if the type takes none
};

constexpr int64_t kLongestVarchar = 10'485'760;
constexpr PhysicalType kPhysicalTypes[] = {
    {"text string varchar character_varying nvarchar varchar2 nvarchar2", "varchar", Family::kText,
     kLongestVarchar},
    {"char character nchar bpchar", "char", Family::kText, kLongestVarchar},
    {"smallint int2 smallserial short", "smallint", Family::kInteger},
    {"integer int int4 int32 serial", "integer", Family::kInteger},
    {"bigint int8 int64 bigserial long", "bigint", Family::kInteger},
    {"numeric decimal number", "numeric", Family::kDecimal, 1000},
    {"real float4 float32", "real", Family::kFloat},
    {"double_precision double float float8 float64", "double precision", Family::kFloat},
    {"boolean bool", "boolean", Family::kBoolean},
    {"date", "date", Family::kDate},
    {"timestamp timestamp_without_time_zone timestamp_ntz datetime datetime2", "timestamp",
     Family::kTimestamp, 6},
    {"timestamptz timestamp_with_time_zone timestamp_tz timestamp_ltz datetimeoffset",
     "timestamptz", Family::kInstant, 6},
    {"time time_without_time_zone", "time", Family::kTime, 6},
    {"timetz time_with_time_zone", "timetz", Family::kOther, 6},
    {"uuid uniqueidentifier", "uuid", Family::kUuid},
    {"json", "json", Family::kJson},
    {"jsonb", "jsonb", Family::kJson},
    {"bytea bytes binary varbinary blob", "bytea", Family::kOther},
    {"interval", "interval", Family::kOther},
    {"inet", "inet", Family::kOther},
    {"cidr", "cidr", Family::kOther},
    {"xml", "xml", Family::kOther}};

// Names that PostgreSQL has too, but for a type that holds less than the server's.
struct ServerType {
  std::string_view servers;
  std::string_view spellings;
  std::string_view meaning;
};

constexpr ServerType kServerTypes[] = {
    {"bigquery", "integer int smallint tinyint byteint", "bigint"},
    {"bigquery databricks mysql", "timestamp", "timestamptz"},
    {"clickhouse", "datetime", "timestamptz"},
    {"snowflake oracle", "integer int smallint bigint tinyint byteint", "numeric(38,0)"},
    {"snowflake oracle mysql", "real float4", "double"},
    {"oracle", "date", "timestamp(0)"},
    {"sqlserver synapse", "timestamp", "bytea"}};

// "Timestamp(3) with time zone" is timestamp_with_time_zone and {3}.
struct Spelling {
  std::string name;
  std::vector<int64_t> sizes;
};

std::optional<Spelling> ReadSpelling(std::string_view text) {
  Spelling spelling;
  const auto in_word = [](char c) { return ingest::IsLetter(c) || ingest::IsDigit(c) || c == '_'; };
  while (!(text = ingest::Trim(text)).empty()) {
    if (const std::string_view word = ingest::ConsumeWhile(&text, in_word); !word.empty()) {
      spelling.name += (spelling.name.empty() ? "" : "_") + ingest::FoldCase(word);
      continue;
    }
    // The standard's examples also write varchar[50].
    const bool square = spelling.name == "varchar" && ingest::Consume(&text, "[");
    if (!spelling.sizes.empty() || !(square || ingest::Consume(&text, "("))) return std::nullopt;
    do {
      text = ingest::Trim(text);
      const std::string digits(ingest::ConsumeWhile(&text, ingest::IsDigit));
      if (digits.empty() || digits.size() > 10) return std::nullopt;
      spelling.sizes.push_back(std::stoll(digits));
      text = ingest::Trim(text);
    } while (ingest::Consume(&text, ","));
    if (!ingest::Consume(&text, square ? "]" : ")")) return std::nullopt;
  }
  return spelling;
}

std::optional<ColumnType> WithSizes(const PhysicalType& type, const std::vector<int64_t>& sizes) {
  const bool text = type.family == Family::kText;
  const bool decimal = type.family == Family::kDecimal;
  // No value in PostgreSQL is as long as INT32_MAX, which drivers report for "no limit".
  if (text && (sizes.empty() || sizes[0] >= INT32_MAX)) return ColumnType{"text"};
  if (sizes.empty()) return ColumnType{std::string(type.sql), type.family};

  if (type.most_size == 0 || sizes[0] > type.most_size || (sizes[0] == 0 && (text || decimal)) ||
      sizes.size() > (decimal ? 2U : 1U) || sizes.back() > sizes[0]) {
    return std::nullopt;
  }
  const std::string scale = decimal ? fmt::format(",{}", sizes.size() == 2 ? sizes[1] : 0) : "";
  return ColumnType{fmt::format("{}({}{})", type.sql, sizes[0], scale), type.family};
}

void RespellFor(std::string_view servers, Spelling& spelling) {
  while (!servers.empty()) {
    const auto server = ingest::ConsumeWhile(&servers, [](char c) { return c != ' '; });
    ingest::Consume(&servers, " ");
    for (const ServerType& type : kServerTypes) {
      if (!IsAmong(server, type.servers) || !IsAmong(spelling.name, type.spellings)) continue;
      const Spelling meant = *ReadSpelling(type.meaning);
      spelling = {meant.name, meant.sizes.empty() ? spelling.sizes : meant.sizes};
      return;
    }
  }
}

std::optional<ColumnType> FromPhysical(std::string_view text, bool zoned,
                                       std::string_view servers = "") {
  const bool array = text.ends_with("[]");
  std::optional<Spelling> spelling = ReadSpelling(text.substr(0, text.size() - (array ? 2 : 0)));
  if (!spelling) return std::nullopt;
  RespellFor(servers, *spelling);
  if (zoned && IsAmong(spelling->name, "timestamp datetime datetime2"))
    spelling->name = "timestamptz";
  if (spelling->sizes.empty() && IsAmong(spelling->name, "char character nchar"))
    spelling->sizes = {1};
  if (zoned && spelling->name == "time") spelling->name = "timetz";
  for (const PhysicalType& known : kPhysicalTypes) {
    if (!IsAmong(spelling->name, known.spellings)) continue;
    const std::optional<ColumnType> type = WithSizes(known, spelling->sizes);
    return type && array ? ColumnType{type->sql + "[]", Family::kArray} : type;
  }
  return std::nullopt;
}

absl::StatusOr<ColumnType> FromLogical(const Node& property, std::string_view servers) {
  const std::string& logical = property["logicalType"].scalar;
  const Node& options = property["logicalTypeOptions"];
  const std::string& format = options["format"].scalar;
  const std::optional<bool> zoned = options["timezone"].Boolean();

  if (logical == "string" && format == "uuid") return ColumnType{"uuid", Family::kUuid};
  if (logical == "boolean") return ColumnType{"boolean", Family::kBoolean};
  if (logical == "integer") {
    const IntegerFormat* known = FindIntegerFormat(format);
    return *FromPhysical(known == nullptr ? "bigint" : known->column, false);
  }
  if (logical == "number")
    return *FromPhysical(format == "f32" ? "real" : format == "f64" ? "double" : "numeric", false);
  // Version 3.0 has only `date`, and a format says whether it has hours.
  if (logical == "timestamp" || (logical == "date" && format.find_first_of("Hh") != format.npos))
    return *FromPhysical("timestamp", zoned.value_or(true));
  if (logical == "date" || logical == "time") return *FromPhysical(logical, zoned.value_or(false));
  if (logical == "array" && property["items"]) {
    ASSIGN_OR_RETURN(const ColumnType item, TypeOf(property["items"], servers));
    if (item.family != Family::kJson && item.family != Family::kArray && item.omitted.empty())
      return ColumnType{item.sql + "[]", Family::kArray};
  }
  if (logical == "array" || logical == "object") return ColumnType{"jsonb", Family::kJson};
  return ColumnType{"text"};
}

// Whether the type, with the checks that the logicalType adds, admits only such values.
bool Represents(const ColumnType& type, std::string_view logical) {
  if (logical == "integer" || logical == "number") return type.IsNumber();
  if (logical == "boolean") return type.family == Family::kBoolean;
  if (logical == "object") return type.family == Family::kJson;
  if (logical == "array") return type.family == Family::kJson || type.family == Family::kArray;
  if (IsAmong(logical, "date timestamp time"))
    return type.HasDate() || type.sql.starts_with("time");
  return true;
}

}  // namespace

bool ColumnType::IsNumber() const {
  return family == Family::kInteger || family == Family::kDecimal || family == Family::kFloat;
}

bool ColumnType::HasDate() const {
  return family == Family::kDate || family == Family::kTimestamp || family == Family::kInstant;
}

bool ColumnType::HasEquality() const { return !IsAmong(sql, "json xml json[] xml[]"); }

absl::StatusOr<ColumnType> TypeOf(const Node& property, std::string_view servers) {
  RETURN_IF_ERROR(property.Members().status());
  RETURN_IF_ERROR(property["logicalTypeOptions"].Members().status());
  ASSIGN_OR_RETURN(const bool zoned, property["logicalTypeOptions"]["timezone"].Flag());
  ASSIGN_OR_RETURN(const std::string physical, property["physicalType"].Text());
  ASSIGN_OR_RETURN(const std::string logical, property["logicalType"].Text());
  constexpr std::string_view kLogicalNames =
      "string date timestamp time number integer object array boolean";
  if (!logical.empty() && !IsAmong(logical, kLogicalNames)) {
    return property["logicalType"].Malformed(
        fmt::format("is {}, which is not one of: {}", ingest::Show(logical), kLogicalNames));
  }

  if (std::optional<ColumnType> type = FromPhysical(physical, zoned, servers)) {
    if (!Represents(*type, logical))
      type->omitted = fmt::format("the column is {}, and is not checked as {}", type->sql, logical);
    return *type;
  }
  ASSIGN_OR_RETURN(ColumnType type, FromLogical(property, servers));
  const bool says_no_more = IsAmong(logical, "array object") &&
                            IsAmong(ingest::FoldCase(physical), "array list object struct record");
  if (physical.empty() && logical.empty()) {
    type.omitted = "it has none, so the column is text";
  } else if (!physical.empty() && !says_no_more) {
    type.omitted = fmt::format("{} has no known counterpart, so the column is {}",
                               ingest::Show(physical), type.sql);
  }
  return type;
}

const IntegerFormat* FindIntegerFormat(std::string_view name) {
  const auto* found = std::ranges::find(kIntegerFormats, name, &IntegerFormat::name);
  return found == std::end(kIntegerFormats) ? nullptr : found;
}

}  // namespace wapgate::draft::odcs
