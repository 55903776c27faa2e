// Cuts a JSON file into its records: objects one after another, or the elements of its one array.
#pragma once

#include <string_view>

#include "ingest/stream/text_stream.h"

namespace wapgate::ingest {

class JsonRecords {
 public:
  explicit JsonRecords(TextStream* stream) : stream_(*stream) {}

  // Moves to the next record, which is then on the stream's line(). Its text is trimmed, is empty
  // for a blank line, and has not been validated. False if more text is needed, or there is none.
  absl::StatusOr<bool> Next(std::string_view* record);

  bool is_array() const { return at_ != At::kStart && at_ != At::kLine; }

 private:
  // What the stream has to go on with.
  enum class At { kStart, kLine, kFirstElement, kElement, kSeparator, kEnd };

  absl::StatusOr<bool> NextInLines(std::string_view* record);
  absl::StatusOr<bool> NextInArray(std::string_view* record);
  absl::StatusOr<bool> PeekElement(std::string_view* record);
  // False if that leaves nothing to look at.
  bool SkipSpaces();
  void Skip(size_t bytes);

  TextStream& stream_;
  At at_ = At::kStart;
  int64_t blank_lines_ = 0;  // at the start, not yet given out
  bool given_line_ = false;  // The last record is one whole line.
  size_t given_ = 0;         // the size of the last record, which the stream still holds
};

}  // namespace wapgate::ingest
