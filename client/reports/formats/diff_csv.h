// The rows of a diff as CSV.
#pragma once

#include <optional>
#include <string>

#include "client/reports/formats/csv.h"

namespace wapgate::reports {

// Writes the pages of one diff as one file in UTF-8. Its columns are `change`, and then
// `before.NAME` and `after.NAME` for each of the table's. NULL is an empty cell, and empty text is
// "".
class DiffCsvWriter {
 public:
  // For a spreadsheet, a cell that it could take for a formula gets an apostrophe in front.
  explicit DiffCsvWriter(CsvWriter::Reader reader = CsvWriter::Reader::kGate)
      : for_spreadsheet_(reader == CsvWriter::Reader::kSpreadsheet) {}

  // The bytes for a page, after the header if it is the first. That is INVALID_ARGUMENT if rows
  // differ in more than one table.
  absl::StatusOr<std::string> Write(const v1::DiffResponse& page);

 private:
  std::string Field(const std::string& value) const;
  std::string Line(const v1::RowDiff& row, int columns) const;

  bool for_spreadsheet_;
  std::optional<std::string> table_;
};

}  // namespace wapgate::reports
