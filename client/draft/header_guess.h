// Finds the header of delimited text when there is no contract to name its columns. It is the first
// line, unless that is plainly a title. Where that is not sure, the user must say.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "common/status.h"
#include "ingest/stream/text_end.h"
#include "wapgate/v1/gate.pb.h"

namespace wapgate::draft {

struct GuessedHeader {
  std::string delimiter;
  int64_t line = 0;                // 0 if the format says that there is none
  std::vector<std::string> names;  // trimmed; empty for a column that has none
};

// `sample` is the start of the file, in UTF-8.
absl::StatusOr<GuessedHeader> GuessHeader(std::string_view sample, ingest::TextEnd sample_end,
                                          const v1::Format& format, v1::DataFormat data_format);

}  // namespace wapgate::draft
