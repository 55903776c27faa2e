// The data files that a path stands for.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "client/cli/files/folder_names.h"
#include "client/cpp/delivery.h"
#include "common/status.h"

namespace wapgate::cli {

struct DataFile {
  std::string path;
  // The folders around it that stand for columns, such as day=2026-03-10. Outermost first.
  std::vector<NamedFolder> folders;
  size_t folders_given = 0;  // How many of those the listed path itself lies in, or is.
  // Why a file that was found in a folder is not to be read. Empty for data.
  std::string left_out;
};

// The path itself, unless it is a folder. Of a folder: its files, and those of its folders named
// COLUMN=VALUE, in NameOrder. Writers' markers and hidden files are not listed.
absl::StatusOr<std::vector<DataFile>> ListDataFiles(const std::string& path);

// Whether the folder holds one job's output, as Spark and Hive leave it.
bool IsOneDelivery(const std::string& folder, const std::vector<DataFile>& files);

// As client::OpenFile, and Parquet too, whose format is DATA_FORMAT_ROWS. The part has its data,
// label and folder values. A file with `left_out` is INVALID_ARGUMENT.
absl::StatusOr<client::Part> OpenDataFile(const DataFile& file, v1::DataFormat format);

}  // namespace wapgate::cli
