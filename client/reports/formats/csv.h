// A batch's rows as a file that its contract reads back.
#pragma once

#include <iconv.h>

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

#include <absl/time/time.h>

#include "common/status.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::reports {

// Whether a spreadsheet might run the cell, or the gate take a mark off it. A negative number is
// none.
bool NeedsTextMark(std::string_view text);

// Whether two pages are of one table, and have the same columns.
bool SameShape(const v1::ListFailedRowsResponse& a, const v1::ListFailedRowsResponse& b);

// The `as_of` that a CsvWriter has put in this first line of a file, if any.
absl::StatusOr<std::optional<absl::Time>> AsOfInHeader(std::string_view line);

// Writes the pages of one list as one CSV file, in the table's delimiter and encoding. A last
// column, which the gate ignores on the way in, says what is wrong with each row.
class CsvWriter {
 public:
  // For a spreadsheet, a cell that it could take for a formula gets an apostrophe in front, and one
  // more column tells the gate to take that off again.
  enum class Reader { kGate, kSpreadsheet };
  explicit CsvWriter(Reader reader = Reader::kGate)
      : for_spreadsheet_(reader == Reader::kSpreadsheet) {}

  // Says which list this is, before the first page. A file that holds only some rows of a table,
  // and would drop the others if it were sent, gets a column by which the gate refuses it. One that
  // could overwrite a later batch's rows gets a column whose name has this batch's `as_of`.
  void Describe(const v1::Batch& batch, const v1::ListFailedRowsRequest& request);

  // The bytes for a page, after the header if these are the first rows. Rows of another table, or
  // with other columns than the first, are INVALID_ARGUMENT.
  absl::StatusOr<std::string> Write(const v1::ListFailedRowsResponse& page);

  // The remaining bytes: a spreadsheet's last row, which says so unless the list was cut short; or
  // the header, if no page had rows and one named the columns.
  enum class End { kOfList, kCutShort };
  absl::StatusOr<std::string> Finish(End end = End::kOfList);

 private:
  // What becomes of a character that the file's encoding lacks.
  enum class Unspellable { kRefuse, kQuestionMark };

  struct Close {
    void operator()(iconv_t converter) const { iconv_close(converter); }
  };

  absl::Status WriteHeader(std::string& out);
  absl::Status WriteRow(const v1::FailedRow& row, std::string_view mark, std::string& out);
  absl::StatusOr<std::string> Field(const std::string& value) const;
  absl::StatusOr<std::string> Reason(std::string text) const;
  absl::Status Encode(std::string_view text, Unspellable unspellable, std::string& out);

  bool for_spreadsheet_;
  v1::ListFailedRowsResponse shape_;            // The table, columns and format of the file.
  std::map<std::string, std::string> markers_;  // By table: the name of such a column.
  std::optional<v1::FailedRow> held_;           // Until it is known whether it is the last.
  bool started_ = false;
  std::string delimiter_;
  std::unique_ptr<std::remove_pointer_t<iconv_t>, Close> converter_;  // Null for UTF-8.
};

}  // namespace wapgate::reports
