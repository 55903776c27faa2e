// A Parquet file as typed rows. The program wapgate-parquet reads it, in a process of its own.
#pragma once

#include <memory>
#include <string>

#include "client/cpp/source.h"

namespace wapgate::cli {

// By its name, or by the first bytes of a regular file. "-" is standard input.
bool IsParquet(const std::string& path);

// Nothing is read yet. A file that cannot be opened, or is a pipe or has a type that cannot be
// read, is INVALID_ARGUMENT. A damaged one is DATA_LOSS.
absl::StatusOr<std::unique_ptr<client::Source>> OpenParquet(const std::string& path);

// What the file's footer calls the program that wrote it. Fails likewise.
absl::StatusOr<std::string> ParquetWriterOf(const std::string& path);

}  // namespace wapgate::cli
