// Finds out whether a spreadsheet's file, as the gate exports it, has broken off.
#pragma once

#include <iterator>

#include "common/status.h"
#include "ingest/csv/export_marks.h"
#include "ingest/csv/grammar.h"
#include "ingest/text.h"

namespace wapgate::ingest {

// The rows may have been sorted since, so the last row's mark counts wherever it is.
class EndMark {
 public:
  void Note(const CsvRow& row, int column) {
    if (column < 0) return;
    has_rows_ = true;
    seen_ = seen_ || (column < std::ssize(row.cells) && row.cells[column].text == kLastRowMark);
  }

  absl::Status RequireSeen() const {
    if (seen_ || !has_rows_) return absl::OkStatus();
    return Unfit(
        "the file has broken off: no row says {0} in the column {1}. Download it again; or, if you "
        "removed that row yourself, write {0} in another",
        kLastRowMark, kSpreadsheetColumn);
  }

 private:
  bool has_rows_ = false;
  bool seen_ = false;
};

}  // namespace wapgate::ingest
