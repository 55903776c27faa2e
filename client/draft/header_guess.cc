#include "client/draft/header_guess.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "ingest/csv/cell_shape.h"
#include "ingest/csv/export_marks.h"
#include "ingest/csv/header_search.h"
#include "ingest/text.h"
#include "ingest/values/date_time.h"
#include "ingest/values/number.h"

namespace wapgate::draft {
namespace {

using ingest::Show;
using ingest::Unfit;

constexpr size_t kSampleRows = 50;

// Whether a cell holds a number or a date, as a column's name seldom does.
bool IsValue(std::string_view text) {
  ingest::ParsedNumber number;
  ingest::Moment moment;
  return text.find_first_of("0123456789") != std::string_view::npos &&
         (ingest::ParseNumber(text, {}, &number).ok() ||
          ingest::ParseNumber(text, {.decimal = ','}, &number).ok() ||
          ingest::ParseMoment(text, v1::DATE_ORDER_DMY, &moment).ok() ||
          ingest::ParseMoment(text, v1::DATE_ORDER_MDY, &moment).ok());
}

struct SampleRow {
  int64_t line = 0;
  std::vector<std::string> cells;  // trimmed

  size_t filled() const { return cells.size() - std::ranges::count(cells, ""); }
  bool has_value() const { return std::ranges::any_of(cells, IsValue); }
  std::string_view at(size_t i) const { return i < cells.size() ? cells[i] : std::string_view(); }
};

// The sample from one line on, under one delimiter, without its empty rows. It ends at a row that
// cannot be split.
struct Table {
  std::string delimiter;
  std::vector<SampleRow> rows;

  size_t width() const { return rows.empty() ? 0 : rows[0].cells.size(); }
  // The rows below the first that are as wide as that.
  size_t even_rows() const {
    return std::ranges::count_if(
               rows, [&](const SampleRow& row) { return row.cells.size() == width(); }) -
           (rows.empty() ? 0 : 1);
  }
  // Whether the delimiter is in the first row, and in most of the others.
  bool is_divided() const {
    const size_t divided =
        std::ranges::count_if(rows, [](const SampleRow& row) { return row.cells.size() > 1; });
    return width() > 1 && 2 * (divided - 1) >= rows.size() - 1;
  }
};

class Sample {
 public:
  Sample(std::string_view text, ingest::TextEnd end, std::vector<ingest::CsvSyntax> syntaxes)
      : text_(text), end_(end), syntaxes_(std::move(syntaxes)) {}

  int64_t line() const { return line_; }
  bool empty() const { return text_.empty(); }
  std::string_view first_line() const { return text_.substr(0, text_.find_first_of("\r\n")); }

  void NextLine() {
    text_.remove_prefix(first_line().size());
    ingest::Consume(&text_, "\r");
    ingest::Consume(&text_, "\n");
    ++line_;
  }

  // Whether the line has nothing but delimiters and spaces.
  bool AtBlank() const {
    return std::ranges::any_of(syntaxes_, [&](const ingest::CsvSyntax& syntax) {
      return first_line().find_first_not_of(syntax.delimiter + " \t") == std::string_view::npos;
    });
  }

  // Under each delimiter, the best first: one that divides the rows, evenly, and into most cells.
  std::vector<Table> Tables() const {
    std::vector<Table> tables;
    tables.reserve(syntaxes_.size());
    for (const ingest::CsvSyntax& syntax : syntaxes_) tables.push_back(Split(syntax));
    std::ranges::stable_sort(tables, std::greater(), Merit);
    return tables;
  }

  static std::tuple<bool, bool, size_t, size_t> Merit(const Table& table) {
    const bool split = table.width() > 1;
    return {table.is_divided(), split, split ? table.even_rows() : 0, table.width()};
  }

 private:
  Table Split(const ingest::CsvSyntax& syntax) const {
    Table table{syntax.delimiter};
    ingest::CsvRow row;
    int64_t line = line_;
    for (std::string_view text = text_; !text.empty() && table.rows.size() < kSampleRows;) {
      if (!SplitRow(text, syntax, end_, &row) || row.open_quote >= 0 || row.stray_cell >= 0) break;
      SampleRow split{line};
      for (const ingest::CsvCell& cell : row.cells)
        split.cells.emplace_back(ingest::Trim(cell.text));
      if (split.filled() > 0 || table.rows.empty()) table.rows.push_back(std::move(split));
      text.remove_prefix(row.size);
      line += row.lines;
    }
    return table;
  }

  std::string_view text_;
  ingest::TextEnd end_;
  std::vector<ingest::CsvSyntax> syntaxes_;
  int64_t line_ = 1;
};

// Text in the first cell alone, or a comment.
bool MayBeTitle(const Sample& sample) {
  const Table table = sample.Tables()[0];
  if (table.rows.empty() || sample.first_line().starts_with("# "))
    return !table.is_divided() || table.even_rows() == 0;
  return table.rows[0].filled() == 1 && !table.rows[0].cells[0].empty();
}

// The first line from here on that has names above as many cells, to suggest; or else this one.
int64_t LikelyHeaderLine(Sample sample) {
  const int64_t first = sample.line();
  for (; !sample.empty() && sample.line() < first + ingest::kHeaderLines; sample.NextLine()) {
    const Table table = sample.Tables()[0];
    if (table.rows.size() > 1 && table.rows[0].filled() > 1 && !table.rows[0].has_value() &&
        table.rows[1].cells.size() == table.width()) {
      return sample.line();
    }
  }
  return first;
}

// Moves past the first lines if they are titles: a table follows, and either a blank line sets it
// off, or it has words above numbers or dates. Otherwise the first line heads a column.
absl::Status SkipTitles(Sample& sample) {
  Sample below = sample;
  bool set_off = false;
  while (!below.empty() && below.line() <= ingest::kHeaderLines &&
         (below.AtBlank() || MayBeTitle(below))) {
    set_off |= below.AtBlank();
    below.NextLine();
  }
  const Table table = below.Tables()[0];
  if (below.line() == sample.line() || !table.is_divided() || table.rows.size() < 2)
    return absl::OkStatus();
  // "Smith, John" below a blank line may be one more value of a single column.
  set_off &= below.first_line().find(table.delimiter + " ") == std::string_view::npos;
  const bool named = !table.rows[0].has_value();
  if (!named && sample.Tables()[0].width() > 1) return absl::OkStatus();  // A header of one name.
  if (named && below.line() <= ingest::kHeaderLines && (set_off || table.rows[1].has_value())) {
    sample = below;
    return absl::OkStatus();
  }
  const int64_t likely = LikelyHeaderLine(below);
  return Unfit(
      "line {}: {} may be the header, or a title above a header on line {}; give --header-line {} "
      "or --header-line {}. If the file has one column, give --header-line {} --delimiter {}",
      sample.line(), Show(sample.first_line()), likely, sample.line(), likely, sample.line(),
      table.delimiter == "\t" ? "," : "tab");
}

// The last of the rows that seem to go on with the header: they have no number or date, though
// every later row has one in some column.
std::optional<int64_t> LastHeaderLine(const Table& table, const v1::Format& format) {
  const std::vector<SampleRow>& rows = table.rows;
  const auto data = std::find_if(rows.begin() + 1, rows.end(), std::mem_fn(&SampleRow::has_value));
  const auto more = data - rows.begin() - 1;
  if (more < 1 || more > 2 || rows.end() - data < 2) return std::nullopt;
  bool names_the_unnamed = false;
  for (size_t i = 1; i < table.width(); ++i)
    names_the_unnamed |= rows[0].at(i).empty() && !rows[1].at(i).empty();
  for (size_t i = 0; i < table.width(); ++i) {
    const bool of_values =
        std::all_of(data, rows.end(), [&](const SampleRow& row) { return IsValue(row.at(i)); });
    const std::string_view cell = rows[1].at(i);
    const bool null =
        ingest::IsNullWord(cell) || std::ranges::count(format.null_values(), cell) > 0;
    if (of_values && (cell.empty() ? names_the_unnamed : !null)) return (data - 1)->line;
  }
  return std::nullopt;
}

// Titles of several cells, such as "Updated,2024-01-31", can pass for a small table. The true
// header then fills more cells than any line above it, and is as wide as the rows below.
absl::Status RequireNoWiderHeader(const Sample& first) {
  size_t most_filled = 0;
  bool set_off = false;
  for (Sample sample = first; !sample.empty() && sample.line() <= ingest::kHeaderLines;
       sample.NextLine()) {
    const bool follows_blank = std::exchange(set_off, sample.AtBlank());
    const Table table = sample.Tables()[0];
    if (set_off || table.rows.empty()) continue;
    const SampleRow& row = table.rows[0];
    const size_t above = std::exchange(most_filled, std::max(most_filled, row.filled()));
    if (above == 0 || row.filled() <= above + (follows_blank ? 0 : 1) ||
        2 * table.even_rows() < table.rows.size())
      continue;
    // Years are common as names.
    if (row.has_value() ? !follows_blank || IsValue(row.at(0))
                        : !follows_blank && !table.rows[1].has_value())
      continue;
    return Unfit(
        "line {0}: {1} may be a title, since the table on line {2} has more columns; give "
        "--header-line {2} if that is the header, or else --header-line {0}",
        first.line(), Show(first.first_line()), sample.line());
  }
  return absl::OkStatus();
}

absl::Status RequireSureHeader(const Table& table, const v1::Format& format) {
  const SampleRow& header = table.rows[0];
  // The reader explains cells too many that are empty.
  const auto is_surplus = [&](const SampleRow& row) {
    return row.cells.size() > table.width() &&
           std::any_of(row.cells.begin() + std::ssize(header.cells), row.cells.end(),
                       [](const std::string& cell) { return !cell.empty(); });
  };
  if (table.rows.size() > 1 && is_surplus(table.rows[1])) {
    return Unfit(
        "line {0} has {1} fields, but the header on line {2} has {3}; name every column, or quote "
        "the cells that hold {4}. If the header is another line give --header-line, and if {4} "
        "divides no cells give --delimiter",
        table.rows[1].line, table.rows[1].cells.size(), header.line, table.width(),
        Show(table.delimiter));
  }
  if (const auto value = std::ranges::find_if(header.cells, IsValue); value != header.cells.end()) {
    return Unfit(
        "line {0}: {1} is a number or a date, so this may be a row; give --header-line {0} if it "
        "is the header, or --header-line 0 if there is no header",
        header.line, Show(*value));
  }
  const std::optional<int64_t> last = LastHeaderLine(table, format);
  if (!last) return absl::OkStatus();
  return Unfit(
      "line {0} has words where later lines have numbers or dates, so it may be a second line of "
      "the header; give --header-line {1} to take the names from line {1}, or --header-line {2} if "
      "it is a row",
      table.rows[1].line, *last, header.line);
}

absl::StatusOr<Table> ChooseTable(const Sample& sample, v1::DataFormat data_format) {
  const std::vector<Table> tables = sample.Tables();
  if (tables[0].rows.empty()) {
    return Unfit(
        "line {}: {} has a quote that is not closed, or text after a closing one; if the file "
        "never quotes, give --quote none",
        sample.line(), Show(sample.first_line()));
  }
  if (tables.size() > 1 && tables[0].width() > 1 &&
      Sample::Merit(tables[0]) == Sample::Merit(tables[1]) && data_format != v1::DATA_FORMAT_TSV) {
    return Unfit("line {}: both {} and {} divide the rows; give --delimiter", sample.line(),
                 Show(tables[0].delimiter), Show(tables[1].delimiter));
  }
  return tables[0];
}

}  // namespace

absl::StatusOr<GuessedHeader> GuessHeader(std::string_view text, ingest::TextEnd sample_end,
                                          const v1::Format& format, v1::DataFormat data_format) {
  Sample sample(text, sample_end, ingest::SyntaxesOf(format, data_format));
  const bool named = format.has_header_line();
  const auto before_header = [&] {
    if (format.header_line() > 0) return sample.line() < format.header_line();
    return sample.AtBlank() ||
           (!named && sample.line() == 1 && sample.first_line().starts_with("sep="));
  };
  while (!sample.empty() && before_header()) sample.NextLine();
  if (sample.empty()) return Unfit("the file has no header, and so no columns");
  if (!named && ingest::LooksLikeJson(sample.first_line()))
    return Unfit("this looks like JSON, not CSV; name the file .json, or give --format json");
  if (!named) RETURN_IF_ERROR(SkipTitles(sample));
  ASSIGN_OR_RETURN(const Table table, ChooseTable(sample, data_format));
  if (named && format.header_line() == 0)
    return GuessedHeader{table.delimiter, 0, std::vector<std::string>(table.width())};

  GuessedHeader guess{table.delimiter, sample.line(), table.rows[0].cells};
  const bool marked = std::ranges::count(guess.names, ingest::kSpreadsheetColumn) > 0;
  for (std::string& name : guess.names) {
    if (marked) name = std::string(ingest::WithoutTextMark(name));
    if (ingest::IsClean(name)) continue;
    return Unfit("line {}: {} {}", guess.line, Show(name),
                 std::string(ingest::UncleanText(name).message()));
  }
  if (!named) RETURN_IF_ERROR(RequireNoWiderHeader(sample));
  if (!named) RETURN_IF_ERROR(RequireSureHeader(table, format));
  return guess;
}

}  // namespace wapgate::draft
