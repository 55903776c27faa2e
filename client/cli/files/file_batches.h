// The batches that `--each` makes of files and folders.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <absl/time/time.h>

#include "client/cli/files/data_files.h"

namespace wapgate::cli {

// One batch: a file, a job's output, or a folder named COLUMN=VALUE.
struct FileBatch {
  std::string table;  // Empty unless the argument names one.
  std::string path;
  std::string batch_id;
  std::string name;       // As `batch_id`, but with the folders' values. It is not for the gate.
  std::string sort_name;  // Its SortName.
  std::optional<absl::Time> as_of;  // What its name or its folders say.
  std::vector<DataFile> files;
  std::string left_out;  // Why it is not to be sent. Empty for data.

  // What stands for it alone on a command line.
  std::string argument() const { return (table.empty() ? "" : table + "=") + path; }
};

// The batches of the arguments, oldest first: by `as_of`, and then by name. Those with no `as_of`
// come last. INVALID_ARGUMENT if two would be the same batch, or, if they are for a `contract`,
// where their names leave their dates in doubt.
absl::StatusOr<std::vector<FileBatch>> ListFileBatches(const std::vector<std::string>& arguments,
                                                       const v1::Contract* contract = nullptr);

// A part for each of its files.
absl::StatusOr<std::vector<client::Part>> OpenFileBatch(const FileBatch& entry,
                                                        v1::DataFormat format);

}  // namespace wapgate::cli
