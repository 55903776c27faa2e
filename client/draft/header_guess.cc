#include "client/draft/header_guess.h"

#include <algorithm>
#include <map>

#include "ingest/header_search.h"
#include "ingest/moment.h"
#include "ingest/number.h"
#include "ingest/text.h"

namespace wapgate::draft {
namespace {

using ingest::Unfit;

constexpr int kSampleLines = 100;

// A row of the sample that is not blank.
struct Shape {
  int64_t line = 0;
  std::string_view text;  // from its start to the sample's end
  size_t width = 0;
  size_t filled = 0;
  size_t values = 0;  // cells that are numbers or dates
  bool starts_empty = false;
};

// The rows that have the commonest width above 1, under one delimiter.
struct Table {
  std::string delimiter;
  std::vector<Shape> rows;
};

std::vector<Shape> ShapesOf(std::string_view text, ingest::TextEnd sample_end,
                            const std::string& delimiter) {
  std::vector<Shape> shapes;
  ingest::CsvRow row;
  for (int64_t line = 1; line <= kSampleLines && !text.empty();) {
    if (!ingest::SplitRow(text, delimiter, sample_end, &row) || row.open_quote >= 0 ||
        row.stray_cell >= 0) {
      // Perhaps a title with a quote in it: go on from the next line.
      ingest::ConsumeWhile(&text, [](char c) { return c != '\n' && c != '\r'; });
      ingest::Consume(&text, "\r");
      ingest::Consume(&text, "\n");
      ++line;
      continue;
    }
    Shape shape{line, text, row.cells.size(), 0, 0, ingest::Trim(row.cells[0].text).empty()};
    for (const ingest::CsvCell& cell : row.cells) {
      shape.filled += ingest::Trim(cell.text).empty() ? 0 : 1;
      shape.values += IsValue(ingest::Trim(cell.text)) ? 1 : 0;
    }
    if (shape.filled > 0 && !(line == 1 && text.starts_with("sep="))) shapes.push_back(shape);
    text.remove_prefix(row.size);
    line += row.lines;
  }
  return shapes;
}

Table FindTable(std::string_view sample, ingest::TextEnd sample_end,
                const std::vector<std::string>& delimiters) {
  Table best;
  for (const std::string& delimiter : delimiters) {
    const std::vector<Shape> shapes = ShapesOf(sample, sample_end, delimiter);
    std::map<size_t, std::vector<Shape>> by_width;
    for (const Shape& shape : shapes) by_width[shape.width].push_back(shape);
    for (const auto& [width, rows] : by_width) {
      // A few rows with the delimiter in them, among many without, are not a table.
      if (width == 1 || (rows.size() * 2 <= shapes.size() && width != shapes.back().width))
        continue;
      if (best.rows.empty() ||
          std::pair(rows.size(), width) > std::pair(best.rows.size(), best.rows[0].width)) {
        best = {delimiter, rows};
      }
    }
  }
  if (best.rows.empty()) best = {delimiters[0], ShapesOf(sample, sample_end, delimiters[0])};
  return best;
}

}  // namespace

bool IsValue(std::string_view text) {
  ingest::ParsedNumber number;
  ingest::Moment moment;
  return text.find_first_of("0123456789") != std::string_view::npos &&
         (ingest::ParseNumber(text, {}, &number).ok() ||
          ingest::ParseMoment(text, v1::DATE_ORDER_DMY, &moment).ok());
}

absl::StatusOr<GuessedHeader> GuessHeader(std::string_view sample, ingest::TextEnd sample_end,
                                          const ProfileOptions& options) {
  if (ingest::Trim(sample).starts_with("{\"")) {
    return Unfit("this looks like JSON, not CSV; JSON Lines is read from a file named .jsonl");
  }
  const Table table =
      FindTable(sample, sample_end, ingest::Delimiters(options.format, options.data_format));
  if (table.rows.empty()) return Unfit("the file has no header, and so no columns");

  // A title is padded to the table's width, but fills few of its cells. The header is the first row
  // that fills as many cells as any row does, or that fills most of them with words.
  size_t most = 0;
  for (const Shape& row : table.rows) most = std::max(most, row.filled);
  const Shape& header = *std::find_if(table.rows.begin(), table.rows.end(), [&](const Shape& row) {
    return row.filled == most || (row.values == 0 && row.filled * 2 > most && row.filled > 2) ||
           (row.starts_empty && row.filled + 1 == most);
  });
  if (header.line > ingest::kHeaderLines || header.values == header.filled) {
    return Unfit(
        "found no header in the first {} rows: line {} holds values; put the columns' names above "
        "them",
        ingest::kHeaderLines, header.line);
  }

  GuessedHeader guess{table.delimiter, header.line, {}};
  ingest::CsvRow row;
  ingest::SplitRow(header.text, table.delimiter, ingest::TextEnd::kEndOfFile, &row);
  for (const ingest::CsvCell& cell : row.cells) {
    const std::string name(ingest::Trim(cell.text));
    if (!ingest::IsClean(name)) {
      return Unfit("line {}: {} {}", header.line, ingest::Show(name),
                   std::string(ingest::UncleanText(name).message()));
    }
    guess.names.push_back(name);
  }
  return guess;
}

}  // namespace wapgate::draft
