// Finds the header of delimited text, and with it the delimiter.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ingest/column_matcher.h"
#include "ingest/text_stream.h"

namespace wapgate::ingest {

inline constexpr int kHeaderLines = 20;  // a header starts on one of the first so many lines
inline constexpr size_t kMaxHeaderBytes = 256 << 10;

// The delimiters to try, the likeliest first.
std::vector<std::string> Delimiters(const v1::Format& format, v1::DataFormat data_format);

struct Header {
  std::string delimiter;
  Match match;
  int64_t line = 0;
  size_t size = 0;
  int64_t lines = 0;
  std::string text;  // as the file spells it, without its line end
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
  absl::Status NotFound() const;
  absl::Status RefuseRowsAbove(const Header& header) const;

  const PartSpec& spec_;
  const ColumnMatcher& matcher_;
  const std::vector<std::string> delimiters_;
  std::string first_line_;  // the start of the first line that is not blank
  Header nearest_;
  std::vector<std::string> above_;  // the lines skipped so far, each cut to a header's size
};

}  // namespace wapgate::ingest
