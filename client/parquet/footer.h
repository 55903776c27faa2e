// What a Parquet file's footer says beyond its Arrow schema.
#pragma once

#include <optional>
#include <set>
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

// The columns that held times without a zone, if pandas wrote the file.
std::set<std::string> PandasLocalTimes(const parquet::FileMetaData& footer);

}  // namespace wapgate::parquet_file
