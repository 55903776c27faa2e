// The grammar of one row of delimited text.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "ingest/stream/text_end.h"

namespace wapgate::ingest {

// A row with more cells is cut off at this many, which is more than any header may have.
inline constexpr size_t kMaxCells = 100'000;

struct CsvSyntax {
  std::string delimiter;
  bool quotes = true;         // A quote at the start of a cell opens it,
  bool after_spaces = false;  // even after spaces, which are then dropped.
};

struct CsvCell {
  std::string_view text;  // without its quotes
  bool quoted = false;
};

inline bool IsPadded(const CsvCell& cell) {
  return !cell.quoted && (cell.text.starts_with(' ') || cell.text.ends_with(' '));
}

// Reused from row to row. Cells point into the text that was split, or into `unescaped`.
struct CsvRow {
  std::vector<CsvCell> cells;
  size_t size = 0;    // bytes, with the line end
  int64_t lines = 0;  // how many lines the row spans
  // The first cell with more than blanks after its closing quote, or -1. It is kept as the file
  // spells it.
  int64_t stray_cell = -1;
  // The line within the row, from 0, on which a quote opens and is never closed; or -1. A quote on
  // a later line that is followed by text does not close it, but opens another cell.
  int64_t open_quote = -1;
  std::string unescaped;
};

// Splits off the row that `text` starts with. Returns false if the text still to come could change
// that row, and so never at the end of the file. CR, LF and CRLF end a row.
bool SplitRow(std::string_view text, const CsvSyntax& syntax, TextEnd text_end, CsvRow* row);

inline std::string_view WithoutLineEnd(std::string_view row) {
  while (row.ends_with('\n') || row.ends_with('\r')) row.remove_suffix(1);
  return row;
}

}  // namespace wapgate::ingest
