// From a file's bytes to UTF-8.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "common/status.h"
#include "ingest/stream/text_end.h"

namespace wapgate::ingest {

// Converts from the stated encoding, drops a byte order mark, and refuses by name the kinds of file
// that are not text. Invalid bytes come out as invalid UTF-8, for the row that has them to report.
class Decoder {
 public:
  // An empty `encoding` is UTF-8.
  static absl::StatusOr<Decoder> Open(const std::string& encoding);

  // Takes the next piece of the file, which may be cut anywhere, and appends its whole characters
  // to `out`. An unfinished character waits for the next piece.
  absl::Status Decode(std::string_view data, TextEnd text_end, std::string* out);

 private:
  struct Closer {
    void operator()(void* converter) const;
  };

  absl::Status CheckSignature(std::string_view start) const;
  void Convert(std::string_view data, TextEnd text_end, std::string* out);

  std::unique_ptr<void, Closer> converter_;  // null for UTF-8
  size_t unit_ = 1;                          // bytes in one of the encoding's code units
  bool started_ = false;
  std::string held_;  // too few bytes yet for the file's signature, or for a character
};

}  // namespace wapgate::ingest
