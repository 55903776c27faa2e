// Finds the header of delimited text, and with it the delimiter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ingest/rows/column_matcher.h"
#include "ingest/stream/text_stream.h"

namespace wapgate::ingest {

inline constexpr int kHeaderLines =
    20;  // unless it is named, a header starts on one of the first so many
inline constexpr uint32_t kLastHeaderLine = 1000;  // and otherwise on one of these
inline constexpr size_t kMaxHeaderBytes = 256 << 10;

// The ways to split a row that the format allows, the likeliest first.
std::vector<CsvSyntax> SyntaxesOf(const v1::Format& format, v1::DataFormat data_format);

// Whether the text starts as JSON's objects, or an array of them, do.
bool LooksLikeJson(std::string_view text);

// A line as the report lists it.
v1::SkippedLine SkippedLineOf(int64_t number, std::string_view line);

struct Header {
  CsvSyntax syntax;
  Match match;
  int64_t line = 0;  // 0 if the file has none
  size_t size = 0;
  int64_t lines = 0;
  size_t cells = 0;
  size_t named_cells = 0;    // up to the last that has a name
  std::vector<bool> padded;  // by cell: whether its name has spaces around it
  bool has_quotes = false;
  bool has_rival = false;  // Another delimiter does as well.
  bool is_export = false;
  bool for_spreadsheet = false;
  std::string text;  // as the file spells it, without its line end
  std::vector<v1::SkippedLine> skipped;
};

// Tries each line as the start of a row, so that a title's quotes cannot hide the header.
// `spec` and `matcher` must outlive it.
class HeaderSearch {
 public:
  HeaderSearch(const PartSpec& spec, const ColumnMatcher& matcher);

  // Skips the stream's text up to the end of the header. Returns std::nullopt if it needs more
  // text.
  absl::StatusOr<std::optional<Header>> Advance(TextStream* stream);

 private:
  // The best reading of the row that the stream is at. std::nullopt if it needs more text.
  std::optional<Header> Read(const TextStream& stream) const;
  Header Interpret(const CsvSyntax& syntax, const CsvRow& row) const;
  // For a file with no header, of which `first` is the first row.
  absl::StatusOr<Header> Imply(const Header& first) const;
  absl::StatusOr<Header> Accept(Header header, TextStream* stream);
  void SkipLine(std::string_view line, TextStream* stream);
  absl::Status NotFound() const;
  absl::Status RefuseRowsAbove(const Header& header) const;

  const PartSpec& spec_;
  const ColumnMatcher& matcher_;
  const std::vector<CsvSyntax> syntaxes_;
  std::string first_line_;  // the start of the first line that is not blank
  Header nearest_;
  std::vector<v1::SkippedLine> skipped_;
  std::vector<std::string>
      above_;  // the same lines, cut to a header's size, unless the header is named
};

}  // namespace wapgate::ingest
