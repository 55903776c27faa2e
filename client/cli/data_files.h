// The data files that a path stands for.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/cpp/source.h"
#include "common/status.h"

namespace wapgate::cli {

struct DataFile {
  std::string path;
  // The columns that its folders stand for, such as day=2026-03-10. std::nullopt is NULL.
  std::vector<std::pair<std::string, std::optional<std::string>>> constants;
  bool unfinished = false;  // It was found in a folder, under a name such as orders.csv.part.
};

// The path itself, unless it is a folder. Of a folder: its files, and those of its folders named
// COLUMN=VALUE, in name order. Names that start with a dot or an underscore are left out.
absl::StatusOr<std::vector<DataFile>> ListDataFiles(const std::string& path);

// Whether the folder holds one job's output, as Spark leaves it: `_SUCCESS`, and files named
// part-*.
bool IsOneDelivery(const std::string& folder, const std::vector<DataFile>& files);

// As client::OpenFile, and Parquet too, whose format is DATA_FORMAT_ROWS.
absl::StatusOr<std::unique_ptr<client::Source>> OpenDataFile(const DataFile& file,
                                                             v1::DataFormat format);

}  // namespace wapgate::cli
