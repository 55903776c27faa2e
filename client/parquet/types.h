// The PostgreSQL type that `wapgate init` drafts for a column of a Parquet file.
#pragma once

#include <string>

#include <arrow/type.h>

#include "client/parquet/writer_rules.h"

namespace wapgate::parquet_file {

// `rules` are those of its first leaf.
std::string PostgresType(const arrow::DataType& type, const LeafRules& rules);

}  // namespace wapgate::parquet_file
