#include "client/reports/html/row_table.h"

#include <algorithm>
#include <numeric>

#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/invisible.h"

namespace wapgate::reports {

Markup ValueText(const v1::Value& value, size_t width) {
  if (!value.has_text_value()) return Markup::Of(R"(<i class="dim">NULL</i>)");
  Markup out;
  const std::string text = QuotedIfUnclear(value.text_value(), width);
  for (const TextPiece& piece : SplitAtInvisible(text)) {
    out.Add("{}", piece.visible);
    if (piece.invisible != 0)
      out.Add(R"(<span class="unseen">{}</span>)", NameOfInvisible(piece.invisible));
  }
  return out;
}

Markup RowTable(const std::string& caption,
                const google::protobuf::RepeatedPtrField<std::string>& columns,
                const std::vector<OffendingRow>& rows) {
  int cells = columns.size();
  std::set<std::string> marked;
  bool has_reasons = false;
  for (const OffendingRow& row : rows) {
    cells = std::max(cells, row.values->size());
    marked.insert(row.marked.begin(), row.marked.end());
    has_reasons = has_reasons || !row.reason.empty();
  }
  const auto name = [&](int cell) { return cell < columns.size() ? columns[cell] : ""; };
  constexpr int kReason = -1;
  std::vector<int> order(cells);
  std::iota(order.begin(), order.end(), 0);
  const auto others = std::stable_partition(order.begin(), order.end(),
                                            [&](int cell) { return marked.contains(name(cell)); });
  if (has_reasons) order.insert(others, kReason);

  Markup heading;
  for (const int cell : order)
    heading.Add(R"(<th scope="col">{}</th>)", cell == kReason ? "what is wrong" : name(cell));
  Markup body;
  for (const OffendingRow& row : rows) {
    body.Add("<tr>");
    for (const int cell : order) {
      if (cell == kReason) {
        body.Add(R"(<td class="reason"><div>{}</div></td>)", row.reason);
      } else if (cell >= row.values->size()) {
        body.Add("<td></td>");
      } else if (row.marked.contains(name(cell))) {
        body.Add("<td><div><mark>{}</mark></div></td>",
                 ValueText(row.values->Get(cell), kMarkedWidth));
      } else {
        body.Add("<td><div>{}</div></td>", ValueText(row.values->Get(cell), kUnmarkedWidth));
      }
    }
    body.Add("</tr>\n");
  }
  return ScrollingTable(caption, heading, body);
}

Markup ScrollingTable(const std::string& caption, const Markup& heading, const Markup& rows) {
  return Markup::Of(
      "<div class=\"sample\"><p class=\"dim\">{0}</p>"
      "<div class=\"scroll\" tabindex=\"0\" role=\"region\" aria-label=\"{0}\"><table>"
      "<thead><tr>{1}</tr></thead>\n<tbody>{2}</tbody></table></div></div>\n",
      caption, heading, rows);
}

}  // namespace wapgate::reports
