// The columns that a file's folders stand for, such as day=2026-03-10.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ingest/part_reader.h"
#include "ingest/values/field.h"

namespace wapgate::ingest {

// Gives each row the folders' values, in the columns that the row does not supply itself.
class FolderColumns {
 public:
  // Matches `spec.folder_values` with its columns, and marks those as having a default.
  static absl::StatusOr<FolderColumns> Adopt(PartSpec& spec);

  // The folders' columns that the table lacks, and that `format.extra_columns` drops.
  const std::vector<std::string>& extra() const { return extra_; }

  // The sorted columns that later rows supply, with the folders' added.
  std::vector<int> Complete(std::vector<int> supplied);

  // `fields`, or else a completed copy that lasts until the next call.
  const std::vector<Field>& Fill(const std::vector<Field>& fields) {
    return lacking_.empty() ? fields : FillCopy(fields);
  }

 private:
  const std::vector<Field>& FillCopy(const std::vector<Field>& fields);

  std::vector<std::pair<int, Cell>> values_;  // by column
  std::vector<size_t> lacking_;               // those of `values_` that the rows lack
  std::vector<std::string> extra_;
  std::vector<Field> filled_;
};

}  // namespace wapgate::ingest
