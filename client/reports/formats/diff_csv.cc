#include "client/reports/formats/diff_csv.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>

#include "client/reports/wording/diff_words.h"
#include "ingest/csv/export_marks.h"

namespace wapgate::reports {

std::string DiffCsvWriter::Field(const std::string& value) const {
  std::string text = for_spreadsheet_ && NeedsTextMark(value) ? ingest::kTextMark + value : value;
  const bool plain = !text.empty() && text.find_first_of("\",;\t\r\n") == std::string::npos &&
                     text.front() != ' ' && text.back() != ' ';
  return plain ? text : '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"';
}

std::string DiffCsvWriter::Line(const v1::RowDiff& row, int columns) const {
  std::string line = ChangeWord(row);
  for (int i = 0; i < columns; ++i) {
    for (const auto* values : {&row.before(), &row.after()}) {
      line += ',';
      if (i < values->size() && values->Get(i).has_text_value())
        line += Field(values->Get(i).text_value());
    }
  }
  return line + "\n";
}

absl::StatusOr<std::string> DiffCsvWriter::Write(const v1::DiffResponse& page) {
  std::string out;
  if (!table_ && !page.tables().empty()) {
    const v1::TableDiff* chosen = &page.tables(0);
    for (const v1::TableDiff& table : page.tables()) {
      if (!Differs(table) || &table == chosen) continue;
      if (Differs(*chosen)) {
        return absl::InvalidArgumentError(fmt::format(
            "rows differ in {} and in {}, and a CSV file holds one table; pick one with --table",
            chosen->table(), table.table()));
      }
      chosen = &table;
    }
    table_ = chosen->table();
    // Without the mark, a spreadsheet would not read the file as UTF-8.
    out = for_spreadsheet_ ? "\ufeffchange" : "change";
    for (const v1::DiffColumn& column : chosen->columns())
      out += "," + Field("before." + column.name()) + "," + Field("after." + column.name());
    out += "\n";
  }
  for (const v1::TableDiff& table : page.tables()) {
    if (table.table() != table_) continue;
    for (const v1::RowDiff& row : table.rows()) out += Line(row, table.columns_size());
  }
  return out;
}

}  // namespace wapgate::reports
