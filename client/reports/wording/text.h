// Makes any text safe to show, measures it, and aligns it in columns.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wapgate::reports {

bool IsUtf8(std::string_view text);

// `text` on one line, with control characters and invalid UTF-8 spelled as escapes. Everything that
// a user or a file supplied passes through here before it is shown.
std::string Printable(std::string_view text);

// Likewise, but keeps line breaks and starts each later line with `indent`.
std::string PrintableLines(std::string_view text, std::string_view indent);

// The terminal columns that printable text takes. Colours take none.
size_t Width(std::string_view text);

// Printable text without colours, cut to `width` columns with "..." if it is longer.
std::string Shorten(std::string_view text, size_t width);

using TableRow = std::vector<std::string>;

// Rows of printable cells as lines with aligned columns. Rows may differ in length.
std::string AlignTable(const std::vector<TableRow>& rows, std::string_view indent = "");

}  // namespace wapgate::reports
