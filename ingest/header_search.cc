#include "ingest/header_search.h"

#include <algorithm>

#include "ingest/text.h"
#include "ingest/value_encoder.h"

namespace wapgate::ingest {
namespace {

// Whether a row looks like data: it has the header's cells, and their values fit the columns'
// types. Text columns are no evidence, since anything fits them. A label with one value, such as
// "Exported,2024-01-31", is a title.
bool IsData(const CsvRow& row, const std::vector<int>& targets, const PartSpec& spec,
            ValueEncoder* encoder) {
  if (row.cells.size() != targets.size()) return false;
  const auto& null_values = spec.format.null_values();
  int filled = 0;
  int typed = 0;
  bool starts_typed = false;
  Buffer scratch;
  for (size_t i = 0; i < targets.size(); ++i) {
    const std::string_view text = Trim(row.cells[i].text);
    if (text.empty() || std::count(null_values.begin(), null_values.end(), text) > 0) continue;
    ++filled;
    if (targets[i] < 0) continue;
    const checks::ColumnType& type = spec.columns[targets[i]].type;
    if (HoldsText(type) || type.kind == checks::TypeKind::kOther ||
        type.kind == checks::TypeKind::kInterval) {
      continue;
    }
    if (!encoder->Encode(type, {Field::Kind::kSpelt, text}, CopyForm::kText, &scratch).ok())
      return false;
    ++typed;
    starts_typed |= filled == 1;
  }
  return typed > 1 || (starts_typed && (filled > 1 || targets.size() == 1));
}

}  // namespace

std::vector<std::string> Delimiters(const v1::Format& format, v1::DataFormat data_format) {
  if (!format.delimiter().empty()) return {format.delimiter()};
  if (data_format == v1::DATA_FORMAT_TSV) return {"\t", ",", ";", "|"};
  if (format.decimal() == ",") return {";", ",", "\t", "|"};
  return {",", ";", "\t", "|"};
}

HeaderSearch::HeaderSearch(const PartSpec& spec, const ColumnMatcher& matcher)
    : spec_(spec), matcher_(matcher), delimiters_(Delimiters(spec.format, spec.data_format)) {}

absl::StatusOr<std::optional<Header>> HeaderSearch::Advance(TextStream* stream) {
  while (stream->line() <= kHeaderLines) {
    if (first_line_.empty()) RETURN_IF_ERROR(stream->RefuseJsonArray());
    std::string_view line;
    ASSIGN_OR_RETURN(const bool has_line, stream->PeekLine(&line));
    if (!has_line && stream->ended()) break;
    if (!has_line) return std::nullopt;
    std::optional<Header> header = Read(*stream);
    if (!header.has_value()) {
      stream->AwaitMore();
      return std::nullopt;
    }
    const Match& match = header->match;
    if (matcher_.Misfit(match).empty()) {
      RETURN_IF_ERROR(RefuseRowsAbove(*header));
      above_ = {};
      header->text = WithoutLineEnd(stream->rest().substr(0, header->size));
      stream->Skip(header->size, header->lines);
      return header;
    }
    // A row that names every needed column is the header, even if it is a wrong one. One name
    // alone may be chance.
    const bool is_header = match.columns.size() > 1 && matcher_.Missing(match.columns).empty();
    if (match.columns.size() > nearest_.match.columns.size() || is_header ||
        (first_line_.empty() && !Trim(line).empty())) {
      nearest_ = *std::move(header);
    }
    if (first_line_.empty()) first_line_ = Trim(line).substr(0, 1024);
    if (is_header) break;
    above_.emplace_back(line.substr(0, kMaxHeaderBytes));
    stream->Skip(line.size(), 1);
  }
  return NotFound();
}

std::optional<Header> HeaderSearch::Read(const TextStream& stream) const {
  const bool overflows = stream.rest().size() > kMaxHeaderBytes;
  const std::string_view text = stream.rest().substr(0, kMaxHeaderBytes);
  Header best;
  best.line = stream.line();
  CsvRow row;
  for (const std::string& delimiter : delimiters_) {
    if (!SplitRow(text, delimiter, EndOfFileIf(stream.ended() && !overflows), &row)) {
      if (overflows) continue;
      return std::nullopt;
    }
    if (row.open_quote >= 0 || row.stray_cell >= 0 || row.cells.size() == kMaxCells) continue;
    std::vector<std::string_view> names;
    names.reserve(row.cells.size());
    for (const CsvCell& cell : row.cells) names.push_back(cell.text);
    Match match = matcher_.Find(names);
    if (std::pair(match.columns.size(), match.targets.size()) >
        std::pair(best.match.columns.size(), best.match.targets.size())) {
      best = {delimiter, std::move(match), stream.line(), row.size, row.lines};
    }
  }
  return best;
}

// Sorting a file, or joining two, leaves rows above the header. If they were skipped as titles they
// would be lost in silence, so the part is refused.
absl::Status HeaderSearch::RefuseRowsAbove(const Header& header) const {
  if (above_.empty()) return absl::OkStatus();
  ASSIGN_OR_RETURN(Spelling spelling, Spelling::Of(spec_.format));
  ValueEncoder encoder(std::move(spelling));
  CsvRow row;
  for (size_t i = 0; i < above_.size(); ++i) {
    SplitRow(above_[i], header.delimiter, TextEnd::kEndOfFile, &row);
    if (!IsData(row, header.match.targets, spec_, &encoder)) continue;
    return Unfit(
        "line {}: {} reads as a row of data, but is above the header on line {}; move the header "
        "to the top, or if this is a title remove it",
        i + 1, Show(WithoutLineEnd(above_[i])), header.line);
  }
  return absl::OkStatus();
}

absl::Status HeaderSearch::NotFound() const {
  const std::string misfit = matcher_.Misfit(nearest_.match);
  const char* encoding_advice =
      IsClean(Trim(first_line_.substr(0, first_line_.find_last_of(",;\t| ")))) &&
              !nearest_.match.unclean
          ? ""
          : "; the text is not valid UTF-8, so set format.encoding";
  if (!nearest_.match.columns.empty()) {
    return Unfit("line {}: the header does not fit the table: {}{}", nearest_.line, misfit,
                 encoding_advice);
  }
  if (first_line_.empty()) {
    return Unfit("the file is empty where its header should be: {}", misfit);
  }
  if (first_line_.starts_with("{")) {
    return Unfit(
        "this looks like JSON, but was sent as CSV; send it as JSON Lines, with one object a line "
        "(a file named .jsonl)");
  }
  return Unfit(
      "no header in the first {} rows names the table's columns; add one, or set format.delimiter "
      "if the file uses another. Line {} has: {}{}",
      kHeaderLines, nearest_.line, misfit, encoding_advice);
}

}  // namespace wapgate::ingest
