#include "client/reports/html/diff_tables.h"

#include <algorithm>
#include <numeric>
#include <set>
#include <vector>

#include <absl/strings/str_join.h>

#include "client/reports/html/row_table.h"
#include "client/reports/wording/diff_words.h"
#include "client/reports/wording/words.h"

namespace wapgate::reports {
namespace {

Markup MarkedRow(const v1::RowDiff& row, const std::vector<int>& order) {
  const char* kind = ChangeWord(row);
  const auto& values = row.after().empty() ? row.before() : row.after();
  const std::set<int> changed(row.changed_columns().begin(), row.changed_columns().end());
  Markup cells;
  for (const int column : order) {
    if (changed.contains(column)) {
      cells.Add("<td><div><del>{}</del> → <ins>{}</ins></div></td>",
                ValueText(row.before(column), kMarkedWidth),
                ValueText(row.after(column), kMarkedWidth));
    } else {
      cells.Add("<td><div>{}</div></td>", ValueText(values[column], kUnmarkedWidth));
    }
  }
  return Markup::Of("<tr class=\"{0}\"><th scope=\"row\">{0}</th>{1}</tr>\n", kind, cells);
}

}  // namespace

Markup DiffTally(const v1::TableDiff& table) {
  Markup badges;
  const auto add = [&](int64_t count, const char* word, const char* tone) {
    badges.Add(R"(<span class="badge {}">{} {}</span>)", count == 0 ? "skipped" : tone,
               Number(count), word);
  };
  if (!table.key().empty()) add(table.changed(), "changed", "warned");
  add(table.removed(), "removed", "failed");
  add(table.added(), "added", "passed");
  add(table.unchanged(), "unchanged", "skipped");
  Markup columns;
  for (const v1::DiffColumn& column : table.columns()) {
    if (column.changed() > 0)
      columns.Add("{}<b>{}</b> changes in {}", columns.empty() ? "" : ", ", column.name(),
                  Count(column.changed(), "row"));
  }
  Markup out = Markup::Of("<p class=\"tally\">{}</p>\n", badges);
  if (!columns.empty()) out.Add("<p>{}.</p>\n", columns);
  out.Add("<p class=\"dim\">{}</p>\n",
          table.key().empty() ? "There is no key, so whole rows are compared."
                              : "Rows are matched by " + absl::StrJoin(table.key(), ", ") + ".");
  return out;
}

Markup DiffRowTable(const v1::TableDiff& table, const std::string& caption) {
  if (table.rows().empty()) return {};
  std::set<int> changed;
  for (const v1::RowDiff& row : table.rows())
    changed.insert(row.changed_columns().begin(), row.changed_columns().end());
  std::vector<int> order(table.columns_size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](int column) {
    return std::ranges::count(table.key(), table.columns(column).name()) > 0 ? 0
           : changed.contains(column)                                        ? 1
                                                                             : 2;
  });
  Markup heading = Markup::Of(R"(<th scope="col">row</th>)");
  for (const int column : order)
    heading.Add(R"(<th scope="col">{}</th>)", table.columns(column).name());
  Markup rows;
  for (const v1::RowDiff& row : table.rows()) rows += MarkedRow(row, order);
  return ScrollingTable(caption, heading, rows);
}

}  // namespace wapgate::reports
