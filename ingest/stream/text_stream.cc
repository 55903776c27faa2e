#include "ingest/stream/text_stream.h"

#include <algorithm>

#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

constexpr size_t kWindow = kMaxRowBytes + 2;  // with room for CRLF

absl::Status TooLong(int64_t line) {
  return Unfit("line {}: the row is longer than {} MB, which is the limit", line,
               kMaxRowBytes >> 20);
}

}  // namespace

absl::Status TextStream::Append(std::string_view data, TextEnd text_end) {
  if (start_ >= withheld_) buffer_.erase(0, std::exchange(start_, 0));
  ended_ = text_end == TextEnd::kEndOfFile;
  return decoder_.Decode(data, text_end, &buffer_);
}

void TextStream::AwaitMore() {
  const size_t size = rest().size();
  wanted_ = std::min(size + (size < 4096 ? 1 : size / 4), kWindow + 1);
}

absl::StatusOr<bool> TextStream::PeekLine(std::string_view* line) {
  if (!Ready()) return false;
  const std::string_view text = rest();
  // A block at a time: a file with only one kind of line end must not be searched whole each time.
  constexpr size_t kBlock = 1024;
  size_t end = text.size();
  for (size_t from = 0; from < end; from += kBlock) {
    const std::string_view block = text.substr(from, kBlock);
    const size_t feed = block.find('\n');
    const size_t found = std::min(feed, block.substr(0, feed).find('\r'));
    if (found != std::string_view::npos) end = from + found;
  }
  if (end > kMaxRowBytes) return TooLong(line_);
  const std::string_view ending = text.substr(end, 2);
  if (!ended_ && (ending.empty() || ending == "\r")) {
    AwaitMore();
    return false;
  }
  *line = text.substr(0, end + (ending == "\r\n" ? 2 : 1));
  return true;
}

absl::StatusOr<bool> TextStream::PeekRow(const CsvSyntax& syntax, CsvRow* row) {
  if (!Ready()) return false;
  const bool overflows = rest().size() > kWindow;
  const bool whole =
      SplitRow(rest().substr(0, kWindow), syntax, EndOfFileIf(ended_ && !overflows), row);
  if (!whole && !overflows) {
    AwaitMore();
    return false;
  }
  if (!whole && row->open_quote < 0) return TooLong(line_);
  return true;
}

}  // namespace wapgate::ingest
