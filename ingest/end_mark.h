// Finds out whether a spreadsheet's file, as the gate exports it, has broken off.
#pragma once

#include <iterator>

#include "common/status.h"
#include "ingest/csv.h"
#include "ingest/exports.h"
#include "ingest/text.h"

namespace wapgate::ingest {

// The rows may have been sorted since, so the last row's mark counts wherever it is.
class EndMark {
 public:
  void Note(const CsvRow& row, int column) {
    if (column < 0 || column >= std::ssize(row.cells)) return;
    promised_ = promised_ || row.cells[column].text == kMoreRowsMark;
    seen_ = seen_ || row.cells[column].text == kLastRowMark;
  }

  absl::Status RequireSeen() const {
    if (seen_ || !promised_) return absl::OkStatus();
    return Unfit(
        "the file has broken off: no row says {0} in the column {1}. Download it again; or, if you "
        "removed that row yourself, write {0} in another",
        kLastRowMark, kSpreadsheetColumn);
  }

 private:
  bool promised_ = false;
  bool seen_ = false;
};

}  // namespace wapgate::ingest
