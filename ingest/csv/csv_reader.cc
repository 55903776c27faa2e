// Reads CSV and TSV.
#include <algorithm>

#include "ingest/csv/cell_shape.h"
#include "ingest/csv/end_mark.h"
#include "ingest/csv/export_marks.h"
#include "ingest/csv/footer_lines.h"
#include "ingest/csv/header_search.h"
#include "ingest/readers.h"
#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

// What the cells at one position in a row are for.
struct Slot {
  int target = kUnnamed;
  bool is_text = false;
  bool keeps_spaces = false;
  bool drops_padding = false;    // as the header has it too
  bool refuses_padding = false;  // as nothing says whether it is meant
};

// Whether this word, which means NULL without quotes, is a value of the type when it has them. For
// other types the quotes are ignored, because many programs put them around every cell.
bool QuotesKeep(const checks::ColumnType& type, std::string_view word) {
  if (type.is_array) return false;
  return HoldsText(type) || (HoldsJson(type.kind) && word == "null") ||
         std::count(type.enum_labels.begin(), type.enum_labels.end(), word) > 0;
}

class CsvReader final : public FileReader {
 public:
  CsvReader(std::unique_ptr<RowWriter> writer, Decoder decoder)
      : FileReader(std::move(writer), std::move(decoder)),
        search_(spec_, matcher_),
        null_values_(spec_.format.null_values().begin(), spec_.format.null_values().end()) {}

 private:
  absl::Status ReadRows() override {
    if (!header_.has_value()) {
      ASSIGN_OR_RETURN(header_, search_.Advance(&stream_));
      if (!header_.has_value()) return absl::OkStatus();
      Adopt(*header_);
    }
    if (!stream_.ended()) return ReadWholeRows();

    stream_.Withhold(0);
    ASSIGN_OR_RETURN(const std::vector<std::string_view> footer,
                     LastLines(stream_.rest(), footer_lines_, header_->syntax));
    if (!footer.empty()) stream_.Withhold(footer.back().end() - footer.front().begin());
    RETURN_IF_ERROR(ReadWholeRows());
    RETURN_IF_ERROR(RequireNoFooter());
    RETURN_IF_ERROR(RequireNoRow(footer));
    for (size_t i = 0; i < footer.size(); ++i) {
      if (i < footer_lines_) {
        header_->skipped.push_back(SkippedLineOf(stream_.line() + i, footer[i]));
      } else {
        writer_->CountEmptyRow();
      }
    }
    writer_->NoteSkipped(std::move(header_->skipped));
    return absl::OkStatus();
  }

  // A row that may start a footer is refused only once it is known whether it does, since the
  // remedy differs.
  absl::Status ReadWholeRows() {
    for (;;) {
      ASSIGN_OR_RETURN(const bool has_row, stream_.PeekRow(header_->syntax, &row_));
      if (!has_row) return absl::OkStatus();
      if (row_.open_quote >= 0) return refusal_.ok() ? OpenQuote() : refusal_;
      if (header_->for_spreadsheet) {
        for (CsvCell& cell : row_.cells) cell.text = WithoutTextMark(cell.text);
        end_mark_.Note(row_, header_->match.spreadsheet_column);
      }
      if (IsEmptyRow()) {
        writer_->CountEmptyRow();
        if (detector_) detector_->AddEmptyRow();
      } else {
        if (detector_) detector_->AddRow(stream_.line(), row_.cells, RowText());
        last_line_ = stream_.line() + row_.lines - 1;
        if (refusal_.ok()) {
          if (const absl::Status read = ReadRow(); !read.ok()) HoldRefusal(read);
        }
        if (!refusal_.ok() && !IsSuspect(refused_line_))
          return refused_total_ ? BlameSubtotal(refusal_) : refusal_;
      }
      stream_.Skip(row_.size, row_.lines);
    }
  }

  void HoldRefusal(const absl::Status& refusal) {
    refusal_ = BlameHeader(refusal);
    refused_line_ = stream_.line();
    refused_total_ = detector_ && detector_->suspect().evidence == FooterDetector::Evidence::kTotal;
  }

  bool IsSuspect(int64_t line) const {
    return detector_ && detector_->suspect().line > 0 && detector_->suspect().line <= line;
  }

  absl::Status RequireNoFooter() const {
    if (!IsSuspect(last_line_)) return absl::OkStatus();
    const FooterDetector::Suspect& suspect = detector_->suspect();
    const int64_t last = footer_lines_ > 0 ? stream_.line() - 1 + footer_lines_ : last_line_;
    const int64_t count = last - suspect.line + 1;
    if (suspect.is_footer()) return RefuseFooter(suspect, count);
    return suspect.may_be_footer() ? SuggestFooter(refusal_, count) : refusal_;
  }

  // A file that was cut short, or has less of a footer than others, would lose rows in its place.
  absl::Status RequireNoRow(const std::vector<std::string_view>& footer) {
    if (!detector_) return absl::OkStatus();
    for (size_t i = 0; i < footer.size(); ++i) {
      SplitRow(footer[i], header_->syntax, TextEnd::kEndOfFile, &row_);
      if (IsEmptyRow()) {
        detector_->AddEmptyRow();
        continue;
      }
      if (!detector_->IsPlainlyRow(row_.cells, WithoutLineEnd(footer[i]) == footer[i])) break;
      return Unfit(
          "line {}: {} reads as a row of data, but format.footer_lines is {} and would leave it "
          "out; the file may be cut short. Send it with its whole footer, or lower the key. If "
          "this is no row, put a blank line above it and raise the key by 1",
          stream_.line() + i, Show(Trim(footer[i])), footer_lines_);
    }
    return absl::OkStatus();
  }

  absl::StatusOr<std::vector<int>> NamedColumns() override {
    RETURN_IF_ERROR(end_mark_.RequireSeen());
    return header_->match.columns;
  }

  // The gate's own exports have no footer, and their spaces and quotes are all meant.
  void Adopt(const Header& header) {
    const v1::Format& format = spec_.format;
    std::vector<const checks::ColumnType*> types;
    for (const int target : header.match.targets) {
      const checks::ColumnType* type = target >= 0 ? &spec_.columns[target].type : nullptr;
      const bool is_text = type != nullptr && !type->is_array && HoldsText(*type);
      const bool unsettled = is_text && !format.has_trim() && !header.is_export;
      const bool padded = slots_.size() < header.padded.size() && header.padded[slots_.size()];
      slots_.push_back({.target = target,
                        .is_text = is_text,
                        .keeps_spaces = is_text && !format.trim(),
                        .drops_padding = unsettled && padded,
                        .refuses_padding = unsettled && !padded});
      types.push_back(type);
    }
    named_cells_ = header.named_cells;
    has_quotes_ = header.has_quotes;
    if (!header.text.empty()) {
      CsvRow names;
      SplitRow(header.text, header.syntax, TextEnd::kEndOfFile, &names);
      for (const CsvCell& name : names.cells) names_.emplace_back(name.text);
    }
    writer_->SetColumns(header.match.columns);
    for (const std::string& name : header.match.extra) writer_->NoteExtraColumn(name);
    if (header.is_export) return;
    footer_lines_ = format.footer_lines();
    if (footer_lines_ > 0) stream_.Withhold(kMaxFooterBytes);
    if (footer_lines_ > 0 || !format.has_footer_lines())
      detector_.emplace(types, named_cells_, null_values_);
  }

  std::string_view RowText() const { return stream_.rest().substr(0, row_.size); }

  // Without quoting, the quotes around the file's other cells would be served.
  const char* UnquotedAdvice() const {
    return has_quotes_ ? "" : "; if the file never quotes, set format.quote: none";
  }

  absl::Status OpenQuote() const {
    return Unfit(
        "line {}: a quote opens a cell and is not closed{}; close it, and write a quote within a "
        "quoted cell twice{}",
        stream_.line() + row_.open_quote,
        stream_.rest().size() <= kMaxRowBytes
            ? ""
            : fmt::format(" within {} MB, the limit for a row", kMaxRowBytes >> 20),
        UnquotedAdvice());
  }

  // Files with tabs or bars are often written with no quoting, and seldom have those in a cell.
  // Commas are common in a cell, so each line must also start as the row does, with a value, or
  // else be like the first line throughout.
  bool SeemsSeveralRows() const {
    if (spec_.format.quote() != v1::QUOTE_UNSPECIFIED || named_cells_ < 2 || header_->is_export)
      return false;
    const std::string& delimiter = header_->syntax.delimiter;
    const bool seldom_in_cells = delimiter == "\t" || delimiter == "|";
    const CellShape::Kind first = ShapeOf(row_.cells[0].text).kind;
    if (!seldom_in_cells && (first == CellShape::kWords || first == CellShape::kEmpty))
      return LinesAreAlike();
    CsvRow line;
    for (std::string_view text = RowText(); !text.empty(); text.remove_prefix(line.size)) {
      SplitRow(text, {.delimiter = delimiter, .quotes = false}, TextEnd::kEndOfFile, &line);
      if (line.size <= 2 && line.cells.size() == 1 && line.cells[0].text != "\"") continue;
      if (line.cells.size() < named_cells_) return false;
      if (!seldom_in_cells &&
          (line.cells.size() > slots_.size() || ShapeOf(line.cells[0].text).kind != first)) {
        return false;
      }
    }
    return true;
  }

  // Whether each of the row's lines has the header's cells, in the shapes of the first line's. The
  // cell that the quote opens may have any. Prose has a space after a comma.
  bool LinesAreAlike() const {
    const CsvSyntax syntax{.delimiter = header_->syntax.delimiter, .quotes = false};
    const bool padded = std::ranges::count(header_->padded, true) > 0;
    std::vector<CellShape::Kind> kinds;
    CsvRow line;
    for (std::string_view text = RowText(); !text.empty(); text.remove_prefix(line.size)) {
      SplitRow(text, syntax, TextEnd::kEndOfFile, &line);
      if (line.cells.size() < named_cells_ || line.cells.size() > slots_.size()) return false;
      for (size_t i = 0; i < line.cells.size(); ++i) {
        const std::string_view cell = line.cells[i].text;
        if (cell.starts_with(' ') && !padded) return false;
        const CellShape::Kind kind = cell.starts_with('"') ? CellShape::kEmpty : ShapeOf(cell).kind;
        if (i == kinds.size()) kinds.push_back(kind);
        if (kind != kinds[i] && kind != CellShape::kEmpty && kinds[i] != CellShape::kEmpty)
          return false;
      }
    }
    return true;
  }

  // Trailing spaces mean nothing in char(n).
  absl::Status RefusePadding(const CsvCell& cell, const checks::Column& column) const {
    if (column.type.kind == checks::TypeKind::kChar && !cell.text.starts_with(' '))
      return absl::OkStatus();
    return Unfit(
        "line {}, column {}: {} has spaces around it and no quotes; set format.trim: true to drop "
        "such spaces, or format.trim: false to keep them",
        stream_.line(), ShowName(column.name), Show(cell.text));
  }

  // Words right below the header, where the table wants values, may be more of the header.
  absl::Status BlameHeader(const absl::Status& status) const {
    const auto is_word = [](const CsvCell& cell) {
      const std::string_view text = Trim(cell.text);
      return text.empty() || !(IsDigit(text[0]) || text[0] == '-');
    };
    if (!absl::IsInvalidArgument(status) || header_->line == 0 || writer_->rows() != 1 ||
        row_.cells.size() < 2 || row_.stray_cell >= 0 ||
        !std::ranges::all_of(row_.cells, is_word)) {
      return status;
    }
    return Unfit(
        "{}. If line {} is the header, or its second line, set format.header_line: {}, and "
        "list its names in the columns' `from`",
        std::string(status.message()), stream_.line(), stream_.line());
  }

  bool HasRightCount() const {
    return row_.cells.size() >= named_cells_ &&
           (row_.cells.size() <= slots_.size() || (matcher_.allows_extra() && EndsInDelimiter()));
  }

  bool IsWellFormed() const { return row_.stray_cell < 0 && HasRightCount(); }

  // Some programs end each row so, but not the header. It could also be a cell that has been split,
  // and has pushed an empty one out, so the contract must allow it.
  bool EndsInDelimiter() const {
    return row_.cells.size() == slots_.size() + 1 && row_.cells.back().text.empty();
  }

  // Spaces count as nothing, unless they are a text column's value.
  bool IsEmptyRow() const {
    for (size_t i = 0; i < row_.cells.size(); ++i) {
      const std::string_view text = row_.cells[i].text;
      if (text.empty()) continue;
      if (!Trim(text).empty() ||
          (HasRightCount() && slots_[i].keeps_spaces && !slots_[i].drops_padding))
        return false;
    }
    return row_.cells.size() < kMaxCells;
  }

  bool IsNull(const CsvCell& cell, Slot slot) const {
    const std::string_view text = slot.keeps_spaces ? cell.text : Trim(cell.text);
    if (text.empty()) return !(slot.is_text && cell.quoted);
    for (const std::string& word : null_values_) {
      if (text.size() == word.size() && text[0] == word[0] && text == word) {
        return !cell.quoted || !QuotesKeep(spec_.columns[slot.target].type, word);
      }
    }
    return false;
  }

  // A header repeats when files are joined end to end. In a file with one column, such a line is as
  // likely to be a value. Another program may have quoted all of its names or none, so quotes
  // around only some are left to mark data.
  bool RepeatsHeader() const {
    if (named_cells_ < 2 || row_.cells.size() != names_.size() ||
        Trim(row_.cells[1].text) != Trim(names_[1]))
      return false;
    std::string_view text = WithoutLineEnd(RowText());
    Consume(&text, "\ufeff");
    if (text == header_->text) return true;
    CsvRow row;
    SplitRow(text, header_->syntax, TextEnd::kEndOfFile, &row);
    return std::ranges::equal(row.cells, names_, [&](const CsvCell& cell, std::string_view name) {
      return cell.text == name && cell.quoted == row.cells[0].quoted;
    });
  }

  absl::Status ReadRow() {
    if (row_.lines > 1 && SeemsSeveralRows()) {
      return Unfit(
          "line {}: a quoted cell spans lines that each look like a row; set format.quote: none if "
          "the file never quotes, or format.quote: double if that is one cell",
          stream_.line());
    }
    const size_t count = std::min(row_.cells.size(), slots_.size());
    if (count < slots_.size()) fields_.assign(fields_.size(), {});
    std::vector<std::string_view> surplus;
    size_t nameless = 0;  // the position, from 1, of the first value with no name above it
    for (size_t i = 0; i < count; ++i) {
      CsvCell& cell = row_.cells[i];
      const Slot slot = slots_[i];
      has_quotes_ |= cell.quoted;
      if (slot.target >= 0) {
        if (slot.drops_padding && !cell.quoted) cell.text = Trim(cell.text);
        if (slot.refuses_padding && IsPadded(cell) && IsWellFormed())
          RETURN_IF_ERROR(RefusePadding(cell, spec_.columns[slot.target]));
        fields_[slot.target] = {IsNull(cell, slot) ? Field::Kind::kNull : Field::Kind::kSpelt,
                                cell.text};
      } else if (slot.target == kUnnamed && !Trim(cell.text).empty()) {
        if (matcher_.allows_extra()) {
          writer_->NoteExtraColumn(PlaceName(i));
        } else {
          surplus.push_back(cell.text);
          if (nameless == 0) nameless = i + 1;
        }
      }
    }
    if (RepeatsHeader()) {
      return writer_->Reject(stream_.line(), -1,
                             "the row repeats the header; remove it, or send each file as it is "
                             "without joining them. If it is data, quote only some of its cells, "
                             "and not as the header does",
                             fields_, surplus);
    }
    if (IsWellFormed() && nameless == 0) {
      return writer_->Write(stream_.line(), fields_);
    }
    for (size_t i = count; i < row_.cells.size(); ++i) surplus.push_back(row_.cells[i].text);
    return RejectRow(nameless, surplus);
  }

  std::string WrongCount() const {
    const size_t count = row_.cells.size();
    const bool too_many = count > slots_.size();
    std::string remedy = "complete or remove the row";
    if (too_many) {
      remedy = fmt::format("name every column, and {} {}",
                           header_->syntax.quotes ? "put double quotes around a cell that holds"
                                                  : "let no cell hold",
                           ShowName(header_->syntax.delimiter));
    }
    if (EndsInDelimiter())
      remedy += ", or if every row ends in a delimiter set format.extra_columns: ignore";
    if (!spec_.quarantine_bad_rows)
      remedy += ", or set bad_rows: quarantine to put such rows aside";
    return fmt::format("{} has {} field{}, but the {} has {}; {}", Show(Trim(RowText())), count,
                       count == 1 ? "" : "s", header_->line == 0 ? "contract" : "header",
                       too_many ? slots_.size() : named_cells_, remedy);
  }

  absl::Status RejectRow(size_t nameless, const std::vector<std::string_view>& surplus) {
    const size_t count = row_.cells.size();
    int column = -1;
    std::string problem;
    if (const auto stray = static_cast<size_t>(row_.stray_cell); stray < count) {
      if (stray < slots_.size()) column = slots_[stray].target;
      const std::string_view text = row_.cells[stray].text;
      problem = fmt::format(
          "{} has text after its closing quote; quote the whole cell, and write a quote within it "
          "twice{}",
          Show(text),
          text.find("\\\"") == std::string_view::npos
              ? UnquotedAdvice()
              : R"(, not after a backslash; in Spark, write with the option escape='"')");
    } else if (!HasRightCount()) {
      problem = WrongCount();
    } else {
      problem = fmt::format(
          "{} is in column {}, which has no name in the header; name it, give a column `from: "
          "[\"{}\"]`, or set format.extra_columns to warn or ignore",
          Show(surplus[0]), nameless, PlaceName(nameless - 1));
    }
    return writer_->Reject(stream_.line(), column, problem, fields_, surplus);
  }

  HeaderSearch search_;
  const std::vector<std::string> null_values_;
  std::optional<Header> header_;
  std::vector<Slot> slots_;
  std::vector<std::string> names_;  // in the header
  size_t named_cells_ = 0;          // up to the last that has a name
  CsvRow row_;
  EndMark end_mark_;
  bool has_quotes_ = false;  // around a cell so far

  uint32_t footer_lines_ = 0;
  std::optional<FooterDetector> detector_;
  int64_t last_line_ = 0;  // of the last row that was not empty
  absl::Status refusal_;   // of the row on `refused_line_`; no later row is written
  int64_t refused_line_ = 0;
  bool refused_total_ = false;
};

}  // namespace

std::unique_ptr<PartReader> MakeCsvReader(std::unique_ptr<RowWriter> writer, Decoder decoder) {
  return std::make_unique<CsvReader>(std::move(writer), std::move(decoder));
}

}  // namespace wapgate::ingest
