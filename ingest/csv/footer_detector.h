// Notices that a file's last rows are a footer: totals, notes or a time stamp.
//
// Each row is compared with what the rows above it have in common. The detector only ever leads to
// a refusal, and it asks for more evidence than an ordinary row with missing values can give.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "checks/column.h"
#include "ingest/csv/cell_shape.h"
#include "ingest/csv/grammar.h"

namespace wapgate::ingest {

// Its memory depends on the number of columns alone.
class FooterDetector {
 public:
  // How a row compares with those above it, from the weakest evidence to the strongest.
  enum class Evidence {
    kNone,
    kUnlike,  // It could go on with a footer.
    kOdd,     // It could start one, or be a bad row.
    kLabel,   // It has words where they have dates or numbers.
    kNote,
    kTotal,
  };

  // The rows from `line` on, of which none is like those above.
  struct Suspect {
    int64_t line = 0;  // 0 if there are no such rows
    std::string shown;
    int64_t rows_above = 0;
    int rows = 0;
    Evidence evidence = Evidence::kNone;  // the strongest

    bool is_footer() const {
      return rows <= 3 ? evidence >= Evidence::kLabel
                       : evidence > Evidence::kLabel && rows_above > 0;
    }
    // Otherwise they are too much of the file, and are bad rows.
    bool may_be_footer() const { return rows_above > 0 && (rows <= 3 || rows <= rows_above); }
  };

  // `types` has one for each cell of a row, or null for a cell that no column takes. A row needs
  // `least_cells`.
  FooterDetector(const std::vector<const checks::ColumnType*>& types, size_t least_cells,
                 std::vector<std::string> null_values);

  void AddEmptyRow() { follows_blank_ = all_.rows > 0; }
  // `text` is the row as the file spells it.
  void AddRow(int64_t line, std::span<const CsvCell> cells, std::string_view text);

  // Whether a line below those added is so plainly one more row that it cannot start a footer. If
  // it `breaks_off`, having no line end, the start of a row is enough.
  bool IsPlainlyRow(std::span<const CsvCell> cells, bool breaks_off);

  const Suspect& suspect() const { return suspect_; }

 private:
  struct ColumnTally {
    unsigned kinds = 0;  // of CellShape
    bool typed = false;  // The column refuses words, so a footer's label is never served in it.
    bool has_note_mark = false;
    bool has_phrase = false;  // A label has several words.
    bool ends_in_sum = false;
    bool counts_up = true;  // in small whole steps, as ids do
    double last_number = 0;
    size_t longest = 0;
    size_t last_label = 0;         // a hash of its last words that were the first in their row
    int64_t addends = 0;           // numbers other than 0
    std::array<double, 2> sums{};  // under each of CellShape::amounts
    std::array<double, 2> largest{};
  };
  struct Tally {
    std::vector<ColumnTally> columns;
    int64_t rows = 0;
    bool has_blank = false;
  };
  struct Comparison;

  void Shape(std::span<const CsvCell> cells);
  // Of the row's first `width` cells.
  Comparison Compare(const Tally& above, size_t width) const;
  static void CompareNumber(const CellShape& shape, const ColumnTally& column, Comparison* row);
  bool AddsUp(const Comparison& row, std::span<const CsvCell> cells, const Tally& above,
              bool set_off) const;
  bool IsSparseNote(const Comparison& row, std::string_view label, const Tally& above) const;
  Evidence Weigh(std::span<const CsvCell> cells, const Tally& above) const;
  void Count(std::span<const CsvCell> cells);

  const size_t least_cells_;
  const std::vector<std::string> null_values_;
  Tally all_;
  Tally above_suspect_;
  Suspect suspect_;
  std::vector<CellShape> shapes_;  // of the current row
  bool follows_blank_ = false;
  std::string lead_;  // the start of the last row's first cell
  bool lead_varies_ = false;
};

}  // namespace wapgate::ingest
