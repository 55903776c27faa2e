#include "ingest/csv/footer_lines.h"

#include <algorithm>
#include <string>

#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

bool HasOnlyEmptyCells(std::string_view line, const CsvSyntax& syntax) {
  CsvRow row;
  SplitRow(line, syntax, TextEnd::kEndOfFile, &row);
  return std::ranges::all_of(row.cells,
                             [](const CsvCell& cell) { return Trim(cell.text).empty(); });
}

// If its label meant NULL, a total would be served.
std::string WithoutNullAdvice(const absl::Status& refusal) {
  std::string message(refusal.message());
  for (const char* joint : {";", ", or"}) {
    const std::string advice =
        fmt::format("{} if it means NULL, list it in format.null_values", joint);
    if (const size_t at = message.rfind(advice); at != std::string::npos)
      message.erase(at, advice.size());
  }
  return message;
}

std::string TheLastLines(int64_t count) {
  return count == 1 ? "the last line" : fmt::format("the last {} lines", count);
}

}  // namespace

absl::StatusOr<std::vector<std::string_view>> LastLines(std::string_view text, uint32_t count,
                                                        const CsvSyntax& syntax) {
  std::vector<std::string_view> lines;
  size_t bytes = 0;
  for (uint32_t found = 0; found < count;) {
    if (text.empty()) {
      return Unfit(
          "format.footer_lines is {}, but the file has only {} below its header; it may "
          "be cut short",
          count, found);
    }
    std::string_view before = text;
    if (before.ends_with('\n')) before.remove_suffix(1);
    if (before.ends_with('\r')) before.remove_suffix(1);
    const std::string_view line = text.substr(before.find_last_of("\r\n") + 1);
    if ((bytes += line.size()) >= kMaxFooterBytes) {
      return Unfit("the footer that format.footer_lines leaves out is longer than {} KB, the limit",
                   kMaxFooterBytes >> 10);
    }
    text.remove_suffix(line.size());
    lines.push_back(line);
    if (found > 0 || !HasOnlyEmptyCells(line, syntax)) ++found;
  }
  std::ranges::reverse(lines);
  return lines;
}

absl::Status RefuseFooter(const FooterDetector::Suspect& footer, int64_t count) {
  return Unfit(
      "line {}: {} seems to start a footer, which {} the rows above; set format.footer_lines: {} "
      "to leave out {}, or format.footer_lines: 0 if every line is a row",
      footer.line, footer.shown,
      footer.evidence == FooterDetector::Evidence::kTotal ? "adds up" : "is unlike", count,
      TheLastLines(count));
}

absl::Status BlameSubtotal(const absl::Status& refusal) {
  if (!absl::IsInvalidArgument(refusal)) return refusal;
  return Unfit("{}. This seems to be a subtotal; remove such rows, or set bad_rows: quarantine",
               WithoutNullAdvice(refusal));
}

absl::Status SuggestFooter(const absl::Status& refusal, int64_t count) {
  if (!absl::IsInvalidArgument(refusal)) return refusal;
  return Unfit("{}. If this is a footer, set format.footer_lines: {} to leave out {}",
               std::string(refusal.message()), count, TheLastLines(count));
}

}  // namespace wapgate::ingest
