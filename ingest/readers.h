// The reader of each input form.
#pragma once

#include <memory>

#include "ingest/rows/column_matcher.h"
#include "ingest/rows/row_writer.h"
#include "ingest/stream/text_stream.h"

namespace wapgate::ingest {

std::unique_ptr<PartReader> MakeCsvReader(std::unique_ptr<RowWriter> writer, Decoder decoder);
std::unique_ptr<PartReader> MakeJsonReader(std::unique_ptr<RowWriter> writer, Decoder decoder);
std::unique_ptr<PartReader> MakeTypedReader(std::unique_ptr<RowWriter> writer);

// What a part with no rows and no header is taken to supply: every column that can be.
std::vector<int> SuppliableColumns(const PartSpec& spec);

// What the readers of files share.
class FileReader : public PartReader {
 public:
  FileReader(std::unique_ptr<RowWriter> writer, Decoder decoder);

  absl::Status Feed(std::string_view data) final;
  absl::Status Feed(const v1::RowBlock& rows) final;
  absl::StatusOr<v1::Part> Finish() final;

 protected:
  // Reads the whole rows that the stream holds.
  virtual absl::Status ReadRows() = 0;
  // After the last row: the columns that the part named.
  virtual absl::StatusOr<std::vector<int>> NamedColumns() = 0;

  const std::unique_ptr<RowWriter> writer_;
  const PartSpec& spec_;
  const ColumnMatcher matcher_;
  TextStream stream_;
  Fields fields_;
};

}  // namespace wapgate::ingest
