// The lines that format.footer_lines leaves out.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/status.h"
#include "ingest/csv/footer_detector.h"
#include "ingest/csv/grammar.h"

namespace wapgate::ingest {

inline constexpr uint32_t kMaxFooterLines = 1000;
inline constexpr size_t kMaxFooterBytes = 256 << 10;

// The last `count` lines of `text`, and then the lines of empty cells below them, which are not
// counted because they come and go as a file is saved. Each has its line end. `text` is the end of
// a file: all that is below its header, or at least kMaxFooterBytes.
absl::StatusOr<std::vector<std::string_view>> LastLines(std::string_view text, uint32_t count,
                                                        const CsvSyntax& syntax);

// The refusal of a file whose footer takes `count` lines.
absl::Status RefuseFooter(const FooterDetector::Suspect& footer, int64_t count);

// The refusal of a row that adds up those above it, and that has more rows below it.
absl::Status BlameSubtotal(const absl::Status& refusal);

// Adds to the refusal of a row that may be the first of `count` lines of a footer.
absl::Status SuggestFooter(const absl::Status& refusal, int64_t count);

}  // namespace wapgate::ingest
