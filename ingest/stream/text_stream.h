// A file that arrives in pieces, read as lines or as delimited rows.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

#include "common/status.h"
#include "ingest/csv/grammar.h"
#include "ingest/stream/decoder.h"
#include "ingest/stream/text_end.h"

namespace wapgate::ingest {

inline constexpr size_t kMaxRowBytes = 64 << 20;

// Holds only what has not been skipped. Views into it last until the next Append.
class TextStream {
 public:
  explicit TextStream(Decoder decoder) : decoder_(std::move(decoder)) {}

  absl::Status Append(std::string_view data, TextEnd text_end);

  std::string_view rest() const {
    const size_t size = buffer_.size() - start_;
    return {buffer_.data() + start_, size - std::min(size, withheld_)};
  }
  int64_t line() const { return line_; }  // on which rest() starts, from 1
  bool ended() const { return ended_; }

  // Keeps the last `bytes` that have arrived out of rest().
  void Withhold(size_t bytes) { withheld_ = bytes; }

  // These look at what rest() starts with, and return false if it is empty or more text is needed.
  // A line comes with its line end. A row that passes the limit is returned if it has an open
  // quote.
  absl::StatusOr<bool> PeekLine(std::string_view* line);
  absl::StatusOr<bool> PeekRow(const CsvSyntax& syntax, CsvRow* row);

  void Skip(size_t bytes, int64_t lines) {
    start_ += bytes;
    line_ += lines;
    wanted_ = 1;
  }

  // Makes the Peek methods return false until rest() has grown. The longer it is, the more it must
  // grow, so that a long row is scanned only a few times.
  void AwaitMore();

  // Whether rest() has grown enough to be looked at again.
  bool Ready() const { return rest().size() >= (ended_ ? 1 : wanted_); }

 private:
  Decoder decoder_;
  std::string buffer_;
  size_t start_ = 0;
  size_t withheld_ = 0;
  size_t wanted_ = 1;
  int64_t line_ = 1;
  bool ended_ = false;
};

}  // namespace wapgate::ingest
