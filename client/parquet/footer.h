// What a Parquet file's footer says beyond its Arrow schema.
#pragma once

#include <optional>
#include <string>

#include <arrow/status.h>
#include <arrow/type.h>
#include <parquet/metadata.h>

namespace wapgate::parquet_file {

// A column that pandas keeps in the footer alone: a named index whose numbers are evenly spaced.
struct RangeIndex {
  std::string name;
  int64_t start = 0;
  int64_t step = 1;
};
std::optional<RangeIndex> FindRangeIndex(const parquet::FileMetaData& footer);

// A TypeError for a column that Arrow would give as the numbers or bytes which store its values.
arrow::Status RequireKnownTypes(const parquet::FileMetaData& footer, const arrow::Schema& schema);

// Spark's timestamps, which are instants though they name no zone.
bool IsInt96(const parquet::FileMetaData& footer, const std::string& column);

}  // namespace wapgate::parquet_file
