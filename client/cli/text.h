// Text for a terminal: escaping, numbers, colour and aligned tables.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <google/protobuf/timestamp.pb.h>

namespace wapgate::cli {

bool IsUtf8(std::string_view text);

// `text` on one line, with control characters and invalid UTF-8 spelled as escapes. Everything that
// a user or a file supplied passes through here before it is shown.
std::string Printable(std::string_view text);

// Likewise, but keeps line breaks and starts each later line with `indent`.
std::string PrintableLines(std::string_view text, std::string_view indent);

// One word for a shell, quoted if it needs to be.
std::string ShellQuote(std::string_view word);

// A flag with its value, for a shell: "--batch 'day 1'".
std::string FlagWith(std::string_view flag, std::string_view value);

std::string Number(int64_t number);                           // "1,234"
std::string Count(int64_t number, std::string_view noun);     // "1 row", "1,234 rows"
std::string ByteSize(int64_t bytes);                          // "12.3 MB"
std::string Moment(const google::protobuf::Timestamp& time);  // "2026-03-10 06:15:00 UTC"

// An enum value's name without its prefix, in lower case: "rolled_back".
std::string EnumWord(const std::string& name, std::string_view prefix);

// The terminal columns that printable text takes. Colours take none.
size_t Width(std::string_view text);

// Printable text without colours, cut to `width` columns with "..." if it is longer.
std::string Shorten(std::string_view text, size_t width);

using TableRow = std::vector<std::string>;

// Rows of printable cells as lines with aligned columns. Rows may differ in length.
std::string AlignTable(const std::vector<TableRow>& rows, std::string_view indent = "");

enum class Colour { kBold, kDim, kRed, kGreen, kYellow };

// How output is dressed.
struct Style {
  bool colour = false;
  bool verbose = false;
  std::string connection;  // The flags that reach the server. Suggested commands repeat them.

  std::string Paint(Colour with, std::string_view text) const;

  // A `wapgate` command line that can be pasted into a shell.
  std::string Command(std::string_view verb, const std::vector<std::string>& arguments,
                      std::string_view flags = "") const;
};

}  // namespace wapgate::cli
