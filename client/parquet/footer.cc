#include "client/parquet/footer.h"

#include <arrow/util/key_value_metadata.h>
#include <parquet/schema.h>
#include <nlohmann/json.hpp>

namespace wapgate::parquet_file {
namespace {

using nlohmann::json;

// An empty object if there is no such entry.
json EntryOf(const parquet::FileMetaData& footer, const char* key) {
  const auto& entries = footer.key_value_metadata();
  return json::parse(entries == nullptr ? "{}" : entries->Get(key).ValueOr("{}"));
}

// The first interval or variant in one of Spark's types; or empty.
std::string OpaqueSparkType(const json& type) {
  if (type.is_string()) {
    const std::string name = type;
    return name.starts_with("interval") || name == "variant" ? name : "";
  }
  for (const auto& [key, inner] : type.items()) {
    if (key == "name" || key == "metadata" || !(inner.is_string() || inner.is_structured()))
      continue;
    if (std::string found = OpaqueSparkType(inner); !found.empty()) return found;
  }
  return "";
}

arrow::Status Opaque(const std::string& column, const std::string& type) {
  return arrow::Status::TypeError(
      "column \"", column, "\" is of the type ", type,
      ", which Arrow cannot read as such; cast it to text before you write the file");
}

}  // namespace

std::optional<RangeIndex> FindRangeIndex(const parquet::FileMetaData& footer) {
  for (const json& index : EntryOf(footer, "pandas").value("index_columns", json::array())) {
    if (!index.is_object() || index.value("kind", "") != "range" || !index.at("name").is_string())
      continue;
    const RangeIndex range{index.at("name"), index.at("start"), index.at("step")};
    const int64_t span = index.at("stop").get<int64_t>() - range.start;
    // A file that holds only some of a frame's rows can still have the frame's index.
    if (range.step != 0 &&
        (span + range.step - (range.step > 0 ? 1 : -1)) / range.step == footer.num_rows() &&
        footer.schema()->group_node()->FieldIndex(range.name) < 0) {
      return range;
    }
  }
  return std::nullopt;
}

arrow::Status RequireKnownTypes(const parquet::FileMetaData& footer, const arrow::Schema& schema) {
  for (int i = 0; i < footer.num_columns(); ++i) {
    if (footer.schema()->Column(i)->logical_type()->is_interval())
      return Opaque(footer.schema()->GetColumnRoot(i)->name(), "interval");
  }
  for (const auto& field : schema.fields()) {
    if (field->metadata() != nullptr &&
        field->metadata()->Get("ARROW:extension:name").ValueOr("") == "pandas.period")
      return Opaque(field->name(), "period");
  }
  for (const json& field : EntryOf(footer, "org.apache.spark.sql.parquet.row.metadata")
                               .value("fields", json::array())) {
    if (const std::string type = OpaqueSparkType(field.at("type")); !type.empty())
      return Opaque(field.at("name"), type);
  }
  return arrow::Status::OK();
}

std::set<std::string> PandasLocalTimes(const parquet::FileMetaData& footer) {
  std::set<std::string> names;
  for (const json& column : EntryOf(footer, "pandas").value("columns", json::array())) {
    const json name = column.value("field_name", json());
    if (name.is_string() && column.value("pandas_type", json()) == "datetime")
      names.insert(name.get<std::string>());
  }
  return names;
}

}  // namespace wapgate::parquet_file
