#include "ingest/csv/header_search.h"

#include <algorithm>
#include <map>

#include "common/masking.h"
#include "common/utf8.h"
#include "ingest/csv/export_marks.h"
#include "ingest/text.h"
#include "ingest/values/value_encoder.h"

namespace wapgate::ingest {
namespace {

// Whether a line may be a row: it has the header's cells, and their values fit the columns' types.
// Anything fits text, so a line that is `marked` as a title, or has one cell of several, is taken
// for one unless its numbers or dates say otherwise.
bool IsData(const CsvRow& row, const std::vector<int>& targets, const PartSpec& spec, bool marked,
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
  const bool full = filled > 1 || (filled == 1 && targets.size() == 1);
  return typed > 1 || (full && (starts_typed || !marked));
}

std::vector<std::string> Delimiters(const v1::Format& format, v1::DataFormat data_format) {
  if (!format.delimiter().empty()) return {format.delimiter()};
  if (data_format == v1::DATA_FORMAT_TSV) return {"\t", ",", ";", "|"};
  if (format.decimal() == ",") return {";", ",", "\t", "|"};
  return {",", ";", "\t", "|"};
}

// As the contract lists them. If it lists none, as the table has them.
std::vector<std::string_view> NamesInOrder(const checks::Columns& columns) {
  std::map<int, std::string_view> listed;
  std::vector<std::string_view> names;
  for (const checks::Column& column : columns) {
    if (column.generated) continue;
    names.emplace_back(column.name);
    if (column.listed_at >= 0) listed[column.listed_at] = column.name;
  }
  if (!listed.empty()) names.clear();
  for (const auto& [place, name] : listed) names.push_back(name);
  return names;
}

}  // namespace

v1::SkippedLine SkippedLineOf(int64_t number, std::string_view line) {
  v1::SkippedLine skipped;
  skipped.set_line(number);
  if (!Trim(line).empty())
    skipped.set_text(OrMask(Sanitize(Truncate(Trim(line), 100))));  // enough to know it by
  return skipped;
}

std::vector<CsvSyntax> SyntaxesOf(const v1::Format& format, v1::DataFormat data_format) {
  std::vector<CsvSyntax> syntaxes;
  for (const std::string& delimiter : Delimiters(format, data_format))
    syntaxes.push_back(
        {delimiter, format.quote() != v1::QUOTE_NONE, format.trim() || !format.has_trim()});
  return syntaxes;
}

bool LooksLikeJson(std::string_view text) {
  text = Trim(text);
  if (!Consume(&text, "[")) return text.starts_with('{');
  text = Trim(text);
  return text.empty() || text[0] == '{' || text == "]";
}

HeaderSearch::HeaderSearch(const PartSpec& spec, const ColumnMatcher& matcher)
    : spec_(spec), matcher_(matcher), syntaxes_(SyntaxesOf(spec.format, spec.data_format)) {}

absl::StatusOr<std::optional<Header>> HeaderSearch::Advance(TextStream* stream) {
  const bool named = spec_.format.has_header_line();
  const int64_t wanted = spec_.format.header_line();
  while (named || stream->line() <= kHeaderLines) {
    std::string_view line;
    ASSIGN_OR_RETURN(const bool has_line, stream->PeekLine(&line));
    if (!has_line && !stream->ended()) return std::nullopt;
    if (!has_line && named && wanted == 0) return Imply({.syntax = syntaxes_[0]});
    if (!has_line) break;
    if (named && wanted == 0 && Trim(line).empty() && stream->line() < kHeaderLines) {
      SkipLine(line, stream);  // It would not show the delimiter.
      continue;
    }
    std::optional<Header> header = Read(*stream);
    if (!header.has_value()) {
      stream->AwaitMore();
      return std::nullopt;
    }
    const Match& match = header->match;
    const bool in_place =
        !named || header->line == wanted || (header->line == 1 && header->is_export);
    if (in_place && matcher_.Misfit(match).empty()) return Accept(*std::move(header), stream);
    if (named && wanted == 0 && !in_place) return Imply(*header);
    if (named && in_place) {
      return Unfit(
          "line {}: the header does not fit the table: {}; format.header_line names that line",
          header->line, matcher_.Misfit(match));
    }
    // A row that names every needed column is the header, even if it is a wrong one. One name
    // alone may be chance.
    const bool is_header = match.columns.size() > 1 && matcher_.Missing(match.columns).empty();
    if (match.columns.size() > nearest_.match.columns.size() || is_header ||
        (first_line_.empty() && !Trim(line).empty())) {
      nearest_ = *std::move(header);
    }
    if (first_line_.empty()) first_line_ = Trim(line).substr(0, 1024);
    if (is_header && !named) break;
    SkipLine(line, stream);
  }
  if (!named) return NotFound();
  return Unfit("format.header_line is {}, but the file ends before that line", wanted);
}

void HeaderSearch::SkipLine(std::string_view line, TextStream* stream) {
  skipped_.push_back(SkippedLineOf(stream->line(), line));
  if (!spec_.format.has_header_line()) above_.emplace_back(line.substr(0, kMaxHeaderBytes));
  stream->Skip(line.size(), 1);
}

absl::StatusOr<Header> HeaderSearch::Accept(Header header, TextStream* stream) {
  RETURN_IF_ERROR(RefuseRowsAbove(header));
  above_ = {};
  header.skipped = std::move(skipped_);
  header.text = WithoutLineEnd(stream->rest().substr(0, header.size));
  stream->Skip(header.size, header.lines);
  return header;
}

absl::StatusOr<Header> HeaderSearch::Imply(const Header& first) const {
  if (first.cells > 1 && first.match.columns.size() == first.cells) {
    return Unfit(
        "line {}: this names the columns, but format.header_line: 0 says that there is no header; "
        "remove the line or the key",
        first.line);
  }
  if (first.has_rival && spec_.data_format != v1::DATA_FORMAT_TSV) {
    return Unfit(
        "line {}: two delimiters fit this row, and no header tells which is meant; set "
        "format.delimiter",
        first.line);
  }
  std::vector<std::string_view> names = NamesInOrder(spec_.columns);
  // Spark and Hive leave the folders' columns out of their files.
  std::vector<std::string_view> own = names;
  for (const v1::FolderValue& value : spec_.folder_values) {
    const int column = matcher_.Find({value.column()}).targets[0];
    if (column >= 0) std::erase(own, spec_.columns[column].name);
  }
  if (first.cells == own.size()) names = own;
  Header header{.syntax = first.syntax,
                .match = matcher_.Find(names),
                .cells = names.size(),
                .named_cells = names.size(),
                .skipped = skipped_};
  if (const std::string misfit = matcher_.Misfit(header.match); !misfit.empty())
    return Unfit("with format.header_line: 0, `columns` must list the file's columns in order: {}",
                 misfit);
  return header;
}

Header HeaderSearch::Interpret(const CsvSyntax& syntax, const CsvRow& row) const {
  Header header{.syntax = syntax, .size = row.size, .lines = row.lines, .cells = row.cells.size()};
  std::vector<std::string_view> names;
  names.reserve(row.cells.size());
  for (const CsvCell& cell : row.cells) {
    names.push_back(cell.text);
    header.padded.push_back(IsPadded(cell));
    header.has_quotes |= cell.quoted;
    if (!Trim(cell.text).empty()) header.named_cells = names.size();
    header.for_spreadsheet |= cell.text == kSpreadsheetColumn;
    header.is_export |= header.for_spreadsheet || cell.text == kReasonColumn;
  }
  if (header.for_spreadsheet) std::ranges::transform(names, names.begin(), WithoutTextMark);
  header.match = matcher_.Find(names);
  return header;
}

std::optional<Header> HeaderSearch::Read(const TextStream& stream) const {
  const bool overflows = stream.rest().size() > kMaxHeaderBytes;
  const std::string_view text = stream.rest().substr(0, kMaxHeaderBytes);
  // With no header, it is the number of cells that shows the delimiter.
  const bool headless = spec_.format.has_header_line() && spec_.format.header_line() == 0;
  const size_t width = headless ? NamesInOrder(spec_.columns).size() : SIZE_MAX;
  const auto merit = [&](const Header& each) {
    const size_t names =
        headless && each.match.columns.size() < width ? 0 : each.match.columns.size();
    return std::tuple(each.is_export, names, each.cells == width, each.cells);
  };
  Header best{.syntax = syntaxes_[0]};
  CsvRow row;
  for (const CsvSyntax& syntax : syntaxes_) {
    if (!SplitRow(text, syntax, EndOfFileIf(stream.ended() && !overflows), &row)) {
      if (overflows) continue;
      return std::nullopt;
    }
    if (row.open_quote >= 0 || row.stray_cell >= 0 || row.cells.size() == kMaxCells) continue;
    Header header = Interpret(syntax, row);
    best.has_rival |= header.cells > 1 && merit(header) == merit(best);
    if (merit(header) > merit(best)) best = std::move(header);
  }
  best.line = stream.line();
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
    SplitRow(above_[i], header.syntax, TextEnd::kEndOfFile, &row);
    const bool set_off = Trim(above_.back()).empty() && header.cells > 1;
    const bool marked = set_off || above_[i].starts_with("# ") || above_[i].starts_with("sep=");
    if (!IsData(row, header.match.targets, spec_, marked, &encoder)) continue;
    return Unfit(
        "line {}: {} reads as a row of data, but is above the header on line {}; move the header "
        "to the top, or if this is a title set format.header_line: {}",
        i + 1, Show(WithoutLineEnd(above_[i])), header.line, header.line);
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
  if (LooksLikeJson(first_line_)) {
    return Unfit(
        "this looks like JSON Lines or a JSON array, but was sent as CSV; name the file .json or "
        ".jsonl, or give its format");
  }
  return Unfit(
      "no header in the first {} rows names the table's columns; add one, or set "
      "format.header_line (0 for none), or format.delimiter if the file uses another. Line {} has: "
      "{}{}",
      kHeaderLines, nearest_.line, misfit, encoding_advice);
}

}  // namespace wapgate::ingest
