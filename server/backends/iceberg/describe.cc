#include "server/backends/iceberg/describe.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "checks/dialects/trino.h"
#include "server/backends/iceberg/types.h"

namespace wapgate::iceberg {
namespace {

constexpr int64_t kRowsDescribed = 100'000;
// These three are promised by ValueFacts.
constexpr int kLongestKeyBytes = 200;
constexpr int kFewValues = 12;
constexpr int kFewValueBytes = 40;

v1::TypeFamily FamilyOf(const std::string& type) {
  if (type == "int" || type == "long") return v1::TYPE_FAMILY_INTEGER;
  if (type == "uuid") return v1::TYPE_FAMILY_UUID;
  if (type == "string") return v1::TYPE_FAMILY_TEXT;
  if (type == "date") return v1::TYPE_FAMILY_DATE;
  return type.starts_with("timestamp") ? v1::TYPE_FAMILY_TIMESTAMP : v1::TYPE_FAMILY_UNSPECIFIED;
}

// Aggregates for the fields of ValueFacts, in their order. Unlike DISTINCT, a histogram needs no
// stage of its own for each column.
Names AggregatesOf(const checks::Column& column, v1::TypeFamily family) {
  const std::string name = checks::QuoteName(column.name);
  Names fields = {fmt::format("count({})", name), "false", "NULL", "NULL", "false"};
  if (family == v1::TYPE_FAMILY_INTEGER || family == v1::TYPE_FAMILY_UUID) {
    fields[1] = fmt::format("cardinality(histogram({0})) = count({0})", name);
  } else if (family == v1::TYPE_FAMILY_TEXT) {
    const std::string bytes = fmt::format("length(to_utf8({}))", name);
    const std::string values =
        fmt::format("map_keys(histogram(if({} <= {}, {})))", bytes, kLongestKeyBytes, name);
    fields[1] = fmt::format("cardinality({}) = count({})", values, name);
    fields[2] = fmt::format("if(max({1}) <= {2} AND cardinality({0}) <= {3}, array_sort({0}))",
                            values, bytes, kFewValueBytes, kFewValues);
  } else if (family != v1::TYPE_FAMILY_UNSPECIFIED) {
    const std::string time = fmt::format("CAST({} AS timestamp(6) with time zone)", name);
    fields[3] = fmt::format("CAST(floor(to_unixtime(max(if({}, {})))) AS bigint)",
                            checks::TrinoDialect().IsPast(column, name), time);
    fields[4] = fmt::format("max({}) > now() + interval '1' day", time);
  }
  return fields;
}

absl::Status AddValues(const Trino& trino, const Table& table, const checks::Columns& columns,
                       v1::TableFacts& facts) {
  Names outputs = {"count(*)"};
  for (int i = 0; i < facts.columns_size(); ++i) {
    const Names fields = AggregatesOf(columns[i], facts.columns(i).family());
    outputs.insert(outputs.end(), fields.begin(), fields.end());
  }
  const absl::StatusOr<records::Rows> found = trino.Query(
      fmt::format("SELECT {} FROM (SELECT * FROM {} LIMIT {})", checks::Join(outputs, ", "),
                  trino.NameOf(table.name), kRowsDescribed));
  if (ReasonOf(found.status()) == v1::ERROR_REASON_LAKE_REFUSED) {
    facts.mutable_rows()->set_unread_because(MessageOf(found.status()));
    return absl::OkStatus();
  }
  RETURN_IF_ERROR(found.status());
  const records::Row& row = (*found)[0];
  facts.mutable_rows()->set_count(row.Int(0));
  facts.mutable_rows()->set_sampled(row.Int(0) == kRowsDescribed);
  int at = 1;
  for (v1::ColumnFacts& column : *facts.mutable_columns()) {
    v1::ValueFacts& values = *column.mutable_values();
    values.set_count(row.Int(at));
    values.set_all_different(row.Text(at + 1) == "true");
    for (const nlohmann::json& value :
         nlohmann::json::parse(row.Text(at + 2), nullptr, /*allow_exceptions=*/false)) {
      if (value.is_string()) values.add_few(value.get<std::string>());
    }
    if (!row.IsNull(at + 3)) values.set_newest(row.Int(at + 3));
    values.set_has_future(row.Text(at + 4) == "true");
    at += 5;
  }
  return absl::OkStatus();
}

// Such as "region, day(ts)".
std::string PartitioningOf(const Table& table) {
  if (!table.specs.contains(table.spec_id)) return "";
  Names parts;
  for (const PartitionField& field : table.specs.at(table.spec_id)) {
    if (field.transform == "void") continue;
    const auto source = std::ranges::find(table.schema(), field.source, &Field::id);
    const std::string name = source == table.schema().end() ? "a struct's field" : source->name;
    parts.push_back(field.transform == "identity" ? name
                                                  : fmt::format("{}({})", field.transform, name));
  }
  return checks::Join(parts, ", ");
}

}  // namespace

absl::StatusOr<v1::TableFacts> DescribeTable(LakeCall& call, const std::string& target) {
  const absl::StatusOr<TableName> name = TableName::Parse(target);
  if (!name.ok() || target.find('.') == std::string::npos)
    return Error(v1::ERROR_REASON_INVALID_REQUEST, "'{}' is not of the form namespace.table",
                 target);
  ASSIGN_OR_RETURN(const std::optional<Table> table, call.catalog.Find(*name));
  if (!table)
    return Error(v1::ERROR_REASON_LAKE_REFUSED, "lake '{}' has no table {}", call.lake,
                 name->Text());
  ASSIGN_OR_RETURN(const checks::Columns columns, ColumnsOf(*name, table->schema()));
  ASSIGN_OR_RETURN(auto owners, call.Owners());

  v1::TableFacts facts;
  facts.set_target(target);
  facts.set_dataset(owners[call.KeyOf(*name)]);
  for (const Field& field : table->schema()) {
    v1::ColumnFacts& column = *facts.add_columns();
    column.set_name(field.name);
    column.set_type(field.type);
    column.set_family(FamilyOf(field.type));
    column.set_not_null(field.required);
  }
  if (const std::string partitioning = PartitioningOf(*table); !partitioning.empty())
    facts.mutable_partitioning()->set_definition(partitioning);
  RETURN_IF_ERROR(AddValues(call.trino, *table, columns, facts));
  return facts;
}

}  // namespace wapgate::iceberg
