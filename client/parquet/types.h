// The PostgreSQL type that `wapgate init` drafts for a column of a Parquet file.
#pragma once

#include <string>

#include <arrow/type.h>

namespace wapgate::parquet_file {

std::string PostgresType(const arrow::DataType& type);

}  // namespace wapgate::parquet_file
