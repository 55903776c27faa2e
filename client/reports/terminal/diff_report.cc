#include "client/reports/terminal/diff_report.h"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/diff_words.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

// The places of the columns to show. Of a wide table, those are the key, those that change, and as
// many others as fit.
std::vector<int> DiffColumnsShown(const v1::TableDiff& table, const Style& style) {
  constexpr int kFitting = 8;
  const auto matters = [&](const v1::DiffColumn& column) {
    return style.verbose || column.changed() > 0 ||
           std::ranges::count(table.key(), column.name()) > 0;
  };
  auto spare = kFitting - std::ranges::count_if(table.columns(), matters);
  std::vector<int> shown;
  for (int i = 0; i < table.columns_size(); ++i) {
    if (matters(table.columns(i)) || spare-- > 0) shown.push_back(i);
  }
  return shown;
}

std::string DiffCell(const v1::RowDiff& row, int column, const Style& style) {
  const auto& values = row.after().empty() ? row.before() : row.after();
  if (column >= values.size()) return "";
  std::string cell = Cell(values[column], style);
  if (std::ranges::count(row.changed_columns(), static_cast<uint32_t>(column)) == 0) return cell;
  return style.Paint(Colour::kRed, Cell(row.before(column), {})) + " -> " +
         style.Paint(Colour::kGreen, Cell(values[column], {}));
}

std::string DiffExamples(const v1::TableDiff& table, const Style& style) {
  if (table.rows().empty()) return "";
  const std::vector<int> shown = DiffColumnsShown(table, style);
  std::vector<TableRow> rows = {{""}};
  for (const int column : shown)
    rows[0].push_back(style.Paint(Colour::kDim, Printable(table.columns(column).name())));
  for (const v1::RowDiff& row : table.rows()) {
    TableRow& line = rows.emplace_back(TableRow{ChangeWord(row)});
    for (const int column : shown) line.push_back(DiffCell(row, column, style));
  }
  std::string text = "\n" + AlignTable(rows, "  ");
  const int64_t more = table.added() + table.changed() + table.removed() - table.rows_size();
  if (more > 0) text += fmt::format("  and {}\n", Count(more, "more row"));
  if (const int64_t hidden = table.columns_size() - std::ssize(shown); hidden > 0)
    text += fmt::format("  --verbose shows {}\n", Count(hidden, "more column"));
  return text;
}

}  // namespace

std::string DescribeDiff(const v1::DiffRequest& request, const v1::DiffResponse& diff,
                         const Style& style) {
  std::string text =
      fmt::format("{}, batch {}: {}\n", Printable(request.dataset()), Printable(request.batch_id()),
                  request.rollback() ? "what a rollback would change. Nothing was rolled back"
                  : diff.served()    ? "what publishing it changed"
                                     : "what publishing it would change");
  for (const v1::TableDiff& table : diff.tables()) {
    text += fmt::format("\n{}: {} ({})\n", style.Paint(Colour::kBold, Printable(table.target())),
                        CountsInWords(table), MatchedBy(table));
    std::vector<TableRow> changing;
    for (const v1::DiffColumn& column : table.columns()) {
      if (column.changed() > 0)
        changing.push_back(
            {Printable(column.name()), "differs in " + Count(column.changed(), "row")});
    }
    text += AlignTable(changing, "  ") + DiffExamples(table, style);
  }
  return text;
}

}  // namespace wapgate::reports
