#include "checks/dialects/iceberg_types.h"

#include <map>
#include <optional>

#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>

#include "checks/sql.h"
#include "common/error.h"

namespace wapgate::checks {
namespace {

constexpr int kMaxIcebergPrecision = 38;
constexpr int kMaxNesting = 32;

// The parts of "a,map<b,c>" between its outer commas.
std::vector<std::string_view> SplitArguments(std::string_view text) {
  std::vector<std::string_view> parts;
  int depth = 0;
  size_t start = 0;
  for (size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : ',';
    depth += (c == '<' || c == '(') - (c == '>' || c == ')');
    if (i < text.size() && (c != ',' || depth != 0)) continue;
    parts.push_back(text.substr(start, i - start));
    start = i + 1;
  }
  return parts;
}

std::string TrimmedType(std::string_view text) {
  return std::string(absl::StripAsciiWhitespace(std::string(text)));
}

std::optional<IcebergType> ReadType(std::string_view text, int depth);

std::optional<IcebergType> ReadNested(const std::string& name,
                                      const std::vector<std::string_view>& arguments, int depth) {
  const bool is_struct = name == "struct";
  if (!is_struct && !(name == "list" && arguments.size() == 1) &&
      !(name == "map" && arguments.size() == 2))
    return std::nullopt;
  Names own;
  Names trino;
  ColumnType column;
  for (const std::string_view argument : arguments) {
    const size_t start = is_struct ? argument.find(':') + 1 : 0;
    const std::optional<IcebergType> type = ReadType(argument.substr(start), depth + 1);
    if (!type || (is_struct && start == 0)) return std::nullopt;
    const std::string field = is_struct ? TrimmedType(argument.substr(0, start - 1)) : "";
    own.push_back((is_struct ? field + ":" : "") + type->iceberg);
    trino.push_back((is_struct ? QuoteName(field) + " " : "") + type->column.sql);
    column.fields.push_back(type->column);
    if (is_struct) column.field_names.push_back(field);
  }
  const std::string kind = is_struct ? "row" : name == "list" ? "array" : "map";
  column.sql = fmt::format("{}({})", kind, Join(trino, ", "));
  return IcebergType{fmt::format("{}<{}>", name, Join(own, ",")), column};
}

std::optional<IcebergType> ReadType(std::string_view text, int depth) {
  static const std::map<std::string, std::pair<const char*, TypeKind>> kPlain = {
      {"binary", {"varbinary", TypeKind::kBytea}},
      {"boolean", {"boolean", TypeKind::kBoolean}},
      {"date", {"date", TypeKind::kDate}},
      {"double", {"double", TypeKind::kDouble}},
      {"float", {"real", TypeKind::kReal}},
      {"int", {"integer", TypeKind::kInteger}},
      {"long", {"bigint", TypeKind::kBigint}},
      {"string", {"varchar", TypeKind::kText}},
      {"time", {"time(6)", TypeKind::kTime}},
      {"timestamp", {"timestamp(6)", TypeKind::kTimestamp}},
      {"timestamptz", {"timestamp(6) with time zone", TypeKind::kTimestampTz}},
      {"uuid", {"uuid", TypeKind::kUuid}}};
  const std::string whole = TrimmedType(text);
  const size_t open = whole.find_first_of("<([");
  const std::string name = absl::AsciiStrToLower(TrimmedType(whole.substr(0, open)));
  if (open == std::string::npos) {
    if (!kPlain.contains(name)) return std::nullopt;
    return IcebergType{name, {.sql = kPlain.at(name).first, .kind = kPlain.at(name).second}};
  }
  const std::string brackets = {whole[open], whole.back()};
  const auto arguments =
      SplitArguments(std::string_view(whole).substr(open + 1, whole.size() - open - 2));
  if (brackets == "<>" && depth < kMaxNesting) return ReadNested(name, arguments, depth);
  int size = 0;
  int scale = 0;
  if (!absl::SimpleAtoi(std::string(arguments[0]), &size) || size < 1) return std::nullopt;
  if (name == "fixed" && brackets == "[]" && arguments.size() == 1)
    return IcebergType{fmt::format("fixed[{}]", size),
                       {.sql = "varbinary", .kind = TypeKind::kBytea}};
  if (name != "decimal" || brackets != "()" || arguments.size() != 2 ||
      size > kMaxIcebergPrecision || !absl::SimpleAtoi(std::string(arguments[1]), &scale) ||
      scale < 0 || scale > size) {
    return std::nullopt;
  }
  const std::string decimal = fmt::format("decimal({},{})", size, scale);
  return IcebergType{decimal, {.sql = decimal, .kind = TypeKind::kNumeric}};
}

}  // namespace

absl::StatusOr<IcebergType> ParseIcebergType(std::string_view text) {
  if (std::optional<IcebergType> type = ReadType(text, 0)) return *std::move(type);
  return absl::InvalidArgumentError(fmt::format(
      "'{}' is not an Iceberg type; those are boolean, int, long, float, double, decimal(P,S), "
      "date, time, "
      "timestamp, timestamptz, string, uuid, binary, list<T>, map<K,V> and struct<name:T>",
      text));
}

}  // namespace wapgate::checks
