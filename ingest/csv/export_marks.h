// The marks by which the gate knows a file that `wapgate rows --csv` wrote.
#pragma once

#include <string_view>

namespace wapgate::ingest {

// A first line with this column is the header, whatever `format.header_line` says.
inline constexpr std::string_view kReasonColumn = "_wapgate_reason";

// A file with this column holds only the rows that offended, and is refused.
inline constexpr std::string_view kOffendersColumn = "_wapgate_offenders_only";

// In a file with this column, each cell that starts with an apostrophe has one too many.
inline constexpr std::string_view kSpreadsheetColumn = "_wapgate_spreadsheet";
inline constexpr char kTextMark = '\'';

// That column's cells. A file with rows, of which none has the second, has broken off.
inline constexpr std::string_view kMoreRowsMark = "more-rows-follow";
inline constexpr std::string_view kLastRowMark = "last-row";

inline std::string_view WithoutTextMark(std::string_view cell) {
  return cell.substr(cell.starts_with(kTextMark) ? 1 : 0);
}

}  // namespace wapgate::ingest
