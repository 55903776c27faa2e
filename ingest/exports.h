// The marks by which the gate knows a file that `wapgate rows --csv` wrote.
#pragma once

#include <string_view>

namespace wapgate::ingest {

// A first line with this column is the header, whatever `format.header_line` says.
inline constexpr std::string_view kReasonColumn = "_wapgate_reason";

// In a file with this column, each cell that starts with an apostrophe has one too many.
inline constexpr std::string_view kSpreadsheetColumn = "_wapgate_spreadsheet";
inline constexpr char kTextMark = '\'';

inline std::string_view WithoutTextMark(std::string_view cell) {
  return cell.substr(cell.starts_with(kTextMark) ? 1 : 0);
}

}  // namespace wapgate::ingest
