// Reads CSV and TSV.
#include <algorithm>

#include "checks/rules.h"
#include "ingest/exports.h"
#include "ingest/header_search.h"
#include "ingest/readers.h"
#include "ingest/text.h"

namespace wapgate::ingest {
namespace {

// What the cells at one position in a row are for.
struct Slot {
  int target = kUnnamed;
  bool is_text = false;
  bool keeps_spaces = false;
  bool doubts_spaces = false;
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
    for (;;) {
      ASSIGN_OR_RETURN(const bool has_row, stream_.PeekRow(header_->syntax, &row_));
      if (!has_row) return absl::OkStatus();
      if (header_->for_spreadsheet) {
        for (CsvCell& cell : row_.cells) cell.text = WithoutTextMark(cell.text);
      }
      if (row_.lines > 1 && SeemsSeveralRows())
        writer_->NoteDoubt(checks::rule::kQuotes, -1, stream_.line());
      if (const absl::Status read = ReadRow(); !read.ok()) return BlameHeader(read);
      stream_.Skip(row_.size, row_.lines);
    }
  }

  absl::StatusOr<std::vector<int>> NamedColumns() override { return header_->match.columns; }

  void Adopt(Header& header) {
    for (const int target : header.match.targets) {
      const checks::ColumnType* type = target >= 0 ? &spec_.columns[target].type : nullptr;
      const bool is_text = type != nullptr && !type->is_array && HoldsText(*type);
      slots_.push_back(
          {target, is_text, is_text && !spec_.format.trim(),
           is_text && type->kind != checks::TypeKind::kChar && !spec_.format.has_trim()});
    }
    named_cells_ = header.named_cells;
    writer_->SetColumns(header.match.columns);
    writer_->NoteSkipped(std::move(header.skipped));
    for (const std::string& name : header.match.extra) writer_->NoteExtraColumn(name);
  }

  // Files with tabs or bars are often written with no quoting, and seldom have those in a cell.
  bool SeemsSeveralRows() const {
    const std::string& delimiter = header_->syntax.delimiter;
    if (spec_.format.quote() != v1::QUOTE_UNSPECIFIED || named_cells_ < 2 || header_->is_export ||
        (delimiter != "\t" && delimiter != "|")) {
      return false;
    }
    CsvRow line;
    for (std::string_view text = stream_.rest().substr(0, row_.size); !text.empty();
         text.remove_prefix(line.size)) {
      SplitRow(text, {.delimiter = delimiter, .quotes = false}, TextEnd::kEndOfFile, &line);
      if (line.cells.size() < named_cells_ && line.size > 2) return false;
    }
    return true;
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
    return Unfit("{}. If line {} is the header, or its second line, set format.header_line: {}",
                 std::string(status.message()), stream_.line(), stream_.line());
  }

  bool HasRightCount() const {
    return row_.cells.size() >= named_cells_ &&
           (row_.cells.size() <= slots_.size() || (matcher_.allows_extra() && EndsInDelimiter()));
  }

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
      if (!Trim(text).empty() || (HasRightCount() && slots_[i].keeps_spaces)) return false;
    }
    return row_.cells.size() < kMaxCells;
  }

  bool IsNull(const CsvCell& cell, Slot slot) const {
    std::string_view text = cell.text;
    // Trimming is a call, so it is skipped where both ends are plainly not spaces.
    const auto is_plain = [](char c) { return static_cast<signed char>(c) > ' '; };
    if (!slot.keeps_spaces && !text.empty() && !(is_plain(text.front()) && is_plain(text.back())))
      text = Trim(text);
    if (text.empty()) return !(slot.is_text && cell.quoted);
    for (const std::string& word : null_values_) {
      if (text.size() == word.size() && text[0] == word[0] && text == word) {
        return !cell.quoted || !QuotesKeep(spec_.columns[slot.target].type, word);
      }
    }
    return false;
  }

  // A header repeats when files are joined end to end. In a file with one column, such a line is as
  // likely to be a value.
  bool RepeatsHeader() const {
    const std::string& header = header_->text;
    if (row_.size < header.size() || row_.size > header.size() + 5 || named_cells_ < 2 ||
        header.empty())
      return false;
    std::string_view text = WithoutLineEnd(stream_.rest().substr(0, row_.size));
    Consume(&text, "\ufeff");
    return text == header;
  }

  absl::Status ReadRow() {
    if (IsEmptyRow()) {
      writer_->CountEmptyRow();
      return absl::OkStatus();
    }
    const size_t count = std::min(row_.cells.size(), slots_.size());
    if (count < slots_.size()) fields_.assign(fields_.size(), {});
    std::vector<std::string_view> surplus;
    size_t nameless = 0;  // the position, from 1, of the first value with no name above it
    for (size_t i = 0; i < count; ++i) {
      const CsvCell& cell = row_.cells[i];
      const Slot slot = slots_[i];
      if (slot.target >= 0) {
        fields_[slot.target] = {IsNull(cell, slot) ? Field::Kind::kNull : Field::Kind::kSpelt,
                                cell.text};
        if (slot.doubts_spaces && !cell.quoted &&
            (cell.text.starts_with(' ') || cell.text.ends_with(' ')))
          writer_->NoteDoubt(checks::rule::kSpaces, slot.target, stream_.line());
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
                             "without joining them. If it is data, quote it differently",
                             fields_, surplus);
    }
    if (row_.stray_cell < 0 && HasRightCount() && nameless == 0) {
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
                           Show(header_->syntax.delimiter));
    }
    if (EndsInDelimiter())
      remedy += ", or if every row ends in a delimiter set format.extra_columns: ignore";
    if (!spec_.quarantine_bad_rows)
      remedy += ", or set bad_rows: quarantine to put such rows aside";
    return fmt::format("{} has {} field{}, but the {} has {}; {}",
                       Show(Trim(stream_.rest().substr(0, row_.size))), count,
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
              ? "; if the file never quotes, set format.quote: none"
              : R"(, not after a backslash; in Spark, write with the option escape='"')");
    } else if (!HasRightCount()) {
      problem = WrongCount();
    } else {
      problem = fmt::format(
          "{} is in column {}, which has no name in the header; name it, give a column `from: "
          "[\"{}\"]`, or set "
          "format.extra_columns to warn or ignore",
          Show(surplus[0]), nameless, PlaceName(nameless - 1));
    }
    return writer_->Reject(stream_.line(), column, problem, fields_, surplus);
  }

  HeaderSearch search_;
  const std::vector<std::string> null_values_;
  std::optional<Header> header_;
  std::vector<Slot> slots_;
  size_t named_cells_ = 0;  // up to the last that has a name
  CsvRow row_;
};

}  // namespace

std::unique_ptr<PartReader> MakeCsvReader(std::unique_ptr<RowWriter> writer, Decoder decoder) {
  return std::make_unique<CsvReader>(std::move(writer), std::move(decoder));
}

}  // namespace wapgate::ingest
