// Finds the header of delimited text when there is no contract to name its columns.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "client/draft/draft.h"
#include "ingest/text_end.h"

namespace wapgate::draft {

struct GuessedHeader {
  std::string delimiter;
  int64_t line = 0;
  std::vector<std::string> names;  // trimmed; may be empty
};

// Whether a cell holds a number or a date, as a column's name seldom does.
bool IsValue(std::string_view text);

// `sample` is the start of the file, in UTF-8.
absl::StatusOr<GuessedHeader> GuessHeader(std::string_view sample, ingest::TextEnd sample_end,
                                          const ProfileOptions& options);

}  // namespace wapgate::draft
