// Where a part's data comes from: a file, standard input, text in memory, or typed rows.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "common/status.h"
#include "wapgate/v1/batch.pb.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::client {

// The most data in one message of an upload.
inline constexpr size_t kChunkBytes = size_t{512} * 1024;

// How far a source has been read, in its own unit: bytes as stored, or rows.
struct Position {
  int64_t done = 0;
  int64_t total = 0;  // 0 if unknown.
};

// The data of one part, a message at a time. Not thread-safe.
class Source {
 public:
  virtual ~Source() = default;

  // Replaces `message`'s payload with the next piece, reusing its buffer, and sets `last` with the
  // final piece. A source that has failed, or whose end is in doubt, never sets `last`.
  virtual absl::Status Next(v1::StageBatchRequest& message) = 0;

  // Starts again from the beginning. False if that is impossible, as for most of a pipe.
  virtual bool Rewind() = 0;

  // What the data is. Certain only after the first Next.
  virtual v1::DataFormat format() const = 0;

  virtual Position position() const = 0;

  // After the first Next: PostgreSQL's type for each column, if the data has types of its own.
  virtual std::vector<std::string> types() const { return {}; }
};

// Opens a file, or standard input for "-". Gzip is recognised by its content and unpacked.
// Without a `format`, the extension decides; failing that, a leading `{` or `[{` means JSON.
//
// A file that cannot be opened or read is INVALID_ARGUMENT. Damaged gzip is DATA_LOSS.
absl::StatusOr<std::unique_ptr<Source>> OpenFile(
    const std::string& path, v1::DataFormat format = v1::DATA_FORMAT_UNSPECIFIED);

// The format that a name's extension implies, under any ".gz". UNSPECIFIED if it implies none.
v1::DataFormat FormatOfName(const std::string& path);

// The content of a file that is held in memory.
std::unique_ptr<Source> FromText(std::string text, v1::DataFormat format = v1::DATA_FORMAT_CSV);

// Typed rows, which are cut into messages as needed.
std::unique_ptr<Source> FromRows(v1::RowBlock rows);

}  // namespace wapgate::client
