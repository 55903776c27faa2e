// Turns one part's bytes or typed rows into data for COPY. Pure: no gRPC, no connection.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "checks/column.h"
#include "common/status.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::ingest {

using Cell = std::optional<std::string>;  // std::nullopt stands for NULL.

// How the rows of a change feed say that they are deletes, and what they leave as it is.
struct DeleteMark {
  int column = 0;  // an index into PartSpec::columns
  std::vector<std::string> values;
  // The index of a text[] column that gets the names of the columns for which a row gives no value.
  // Without one, every row must give the same columns.
  std::optional<int> absent;
};

// What a part must fit.
struct PartSpec {
  checks::Columns columns;  // all of the table's, generated ones too
  v1::Format format;
  v1::DataFormat data_format = v1::DATA_FORMAT_CSV;  // never UNSPECIFIED
  bool quarantine_bad_rows = false;
  // Whether every record must name the same columns. Upsert needs this, because there a column that
  // is left out is not the same as a NULL.
  bool uniform_columns = false;
  // A delete's cells in the columns with `deletes_omit` are not read, and need not be there.
  std::optional<DeleteMark> deletes;
  std::vector<v1::FolderValue> folder_values = {};
};

// The COPY statement that a run of rows is encoded for.
struct CopyShape {
  std::vector<int> columns;  // indexes into PartSpec::columns; never empty
  bool binary = false;       // otherwise COPY's text format

  bool operator==(const CopyShape&) const = default;
};

// A row that could not be parsed.
struct BadRow {
  int64_t line = 0;
  std::string reason;
  // The cells as the file spells them, one for each of PartSpec::columns, then any surplus ones.
  // Always valid UTF-8 with no NUL.
  std::vector<Cell> cells;
};

// A value that the database's own input function refuses.
struct RefusedValue {
  size_t index = 0;
  std::string reason;
};

// Where a reader's output goes. An error from any of these ends the read, and is returned as it is.
struct Sink {
  // Whole rows. Binary data has neither COPY's header nor its trailer.
  std::function<absl::Status(const CopyShape& shape, std::string_view rows)> write_rows;
  // Called only with quarantine_bad_rows.
  std::function<absl::Status(BadRow row)> set_aside;
  // Asks the database which of a column's values it would refuse. The values are in COPY's
  // unescaped text form. This is for types whose rules only the database knows, such as domains.
  // Each call interrupts the COPY, so the reader asks about many values at once.
  std::function<absl::StatusOr<std::vector<RefusedValue>>(const checks::Column& column,
                                                          const std::vector<Cell>& values)>
      vet_values;
};

// Not thread-safe. Memory is bounded by the longest row, not by the part.
//
// Data that does not fit the spec is an InvalidArgument with no ErrorReason, whose message is valid
// UTF-8 and gives the line, the column, the value and the remedy. After an error, the reader can
// only be destroyed.
class PartReader {
 public:
  virtual ~PartReader() = default;

  // The next piece: bytes cut anywhere, or with DATA_FORMAT_ROWS a block of typed rows.
  virtual absl::Status Feed(std::string_view data) = 0;
  virtual absl::Status Feed(const v1::RowBlock& rows) = 0;

  // Ends the part. The result has rows, bad_rows, empty_rows, columns (in the table's order) and
  // extra_columns. write_rows has then received exactly rows - bad_rows rows.
  virtual absl::StatusOr<v1::Part> Finish() = 0;
};

absl::StatusOr<std::unique_ptr<PartReader>> OpenPart(PartSpec spec, Sink sink);

// InvalidArgument, naming the key, if `format` has an unknown encoding or zone, or clashing marks.
absl::Status ValidateFormat(const v1::Format& format);

}  // namespace wapgate::ingest
