#include "client/cli/output/listing.h"

#include <algorithm>

#include <fmt/core.h>

#include "client/reports/terminal/batch_report.h"
#include "client/reports/terminal/check_report.h"
#include "client/reports/wording/notes.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::cli {
namespace {

using reports::AlignTable;
using reports::Colour;
using reports::Moment;
using reports::Printable;
using reports::StateLabel;
using reports::Style;
using reports::TableRow;

TableRow Heading(TableRow titles, const Style& style) {
  for (std::string& title : titles) title = style.Paint(Colour::kDim, title);
  return titles;
}

std::string PatternOf(const v1::Contract& contract) {
  if (contract.pattern() == v1::PATTERN_UNSPECIFIED) return "wap";
  return reports::EnumWord(v1::Pattern_Name(contract.pattern()), "PATTERN_");
}

std::string TargetWords(const v1::Table& table) {
  if (!table.has_partitions()) return Printable(table.target());
  return fmt::format("{} (a partition for each {} of {})", Printable(table.target()),
                     reports::EnumWord(v1::Every_Name(table.partitions().every()), "EVERY_"),
                     Printable(table.partitions().column()));
}

}  // namespace

std::string DescribeContract(const v1::StoredContract& stored, const Style& style) {
  const v1::Contract& contract = stored.contract();
  std::string out =
      fmt::format("{}: contract version {}, pattern {}{}, {}",
                  style.Paint(Colour::kBold, Printable(contract.dataset())), stored.version(),
                  PatternOf(contract),
                  contract.pattern() == v1::PATTERN_TAP ? " (Transform-Audit-Publish)" : "",
                  reports::Generation(stored.generation()));
  if (!contract.expect_every().empty()) {
    out += ", expected every " + Printable(contract.expect_every());
  }
  if (stored.dropped()) out += ", dropped";
  if (!stored.applied_by().empty())
    out += (stored.dropped() ? ", by " : ", applied by ") + Printable(stored.applied_by());
  std::vector<TableRow> rows = {Heading({"TABLE", "TARGET", "MODE", "CHECKS"}, style)};
  for (const v1::Table& table : contract.tables()) {
    std::string checks = reports::Number(table.checks_size());
    if (table.has_input())
      checks += fmt::format(", and {} on the input", table.input().checks_size());
    rows.push_back({Printable(table.name()) + (table.optional() ? " (optional)" : ""),
                    TargetWords(table), reports::EnumWord(v1::Mode_Name(table.mode()), "MODE_"),
                    checks});
  }
  out += "\n\n" + AlignTable(rows, "  ");
  for (const std::string& view : contract.refresh()) {
    out += fmt::format("  refreshes {}\n", Printable(view));
  }
  return out;
}

std::string DatasetTable(const std::vector<DatasetEntry>& datasets, const Style& style) {
  std::vector<TableRow> rows = {Heading(
      {"DATASET", "VERSION", "PATTERN", "GENERATION", "LATEST BATCH", "STATE", "CREATED"}, style)};
  for (const auto& [stored, status] : datasets) {
    const bool any = status.has_latest_batch_created_at();
    rows.push_back({Printable(stored.contract().dataset()), std::to_string(stored.version()),
                    PatternOf(stored.contract()), std::to_string(stored.generation()),
                    any ? Printable(status.latest_batch_id()) : "-",
                    any ? StateLabel(status.latest_batch_state(), style) : "",
                    any ? Moment(status.latest_batch_created_at()) : ""});
  }
  return AlignTable(rows);
}

std::string BatchTable(const v1::ListBatchesResponse& list, DatasetColumn dataset_column,
                       const Style& style) {
  const bool with_dataset = dataset_column == DatasetColumn::kShown;
  std::vector<TableRow> rows = {
      Heading({with_dataset ? "DATASET" : "", "BATCH", "STATE", "ROWS", "AS OF", "NOTE"}, style)};
  for (const v1::Batch& batch : list.batches()) {
    rows.push_back({with_dataset ? Printable(batch.dataset()) : "", Printable(batch.batch_id()),
                    StateLabel(batch.state(), style), reports::Number(batch.rows()),
                    Moment(batch.as_of()), reports::NoteOn(batch)});
  }
  return AlignTable(rows);
}

std::string RowTable(const v1::ListFailedRowsResponse& page, const Style& style) {
  int cells = page.columns_size();
  bool reasons = false;
  for (const v1::FailedRow& row : page.rows()) {
    cells = std::max(cells, row.values_size());
    reasons = reasons || !row.reason().empty();
  }
  TableRow titles;
  for (const std::string& column : page.columns()) titles.push_back(Printable(column));
  titles.resize(cells);
  if (reasons) titles.emplace_back("REASON");

  std::vector<TableRow> rows = {Heading(titles, style)};
  for (const v1::FailedRow& row : page.rows()) {
    TableRow& line = rows.emplace_back();
    for (const v1::Value& value : row.values()) line.push_back(reports::Cell(value, style));
    line.resize(cells);
    line.push_back(reports::ReasonFor(row));
  }
  return AlignTable(rows);
}

std::string DescribeSignal(const v1::Signal& signal, const Style& style) {
  const bool undone = signal.kind() == v1::SIGNAL_KIND_ROLLED_BACK;
  constexpr int kPartitionsNamed = 20;
  std::vector<TableRow> tables;
  for (const v1::ChangedTable& table : signal.tables()) {
    if (table.partitions().empty()) tables.push_back({Printable(table.target())});
    const int named = style.verbose ? table.partitions_size()
                                    : std::min(table.partitions_size(), kPartitionsNamed);
    for (int i = 0; i < named; ++i) {
      TableRow& row = tables.emplace_back(TableRow{Printable(table.target())});
      for (int j = 0; j < std::min(table.partition_by_size(), table.partitions(i).values_size());
           ++j)
        row.push_back(Printable(table.partition_by(j)) + "=" +
                      reports::Cell(table.partitions(i).values(j), style));
    }
    if (named < table.partitions_size())
      tables.push_back(
          {Printable(table.target()),
           "and " + reports::Count(table.partitions_size() - named, "more partition")});
  }
  return fmt::format(
             "{}  {}, batch {}: {}, as of {}\n",
             StateLabel(undone ? v1::BATCH_STATE_ROLLED_BACK : v1::BATCH_STATE_PUBLISHED, style),
             Printable(signal.dataset()), Printable(signal.batch_id()),
             reports::Generation(signal.generation()), Moment(signal.as_of())) +
         AlignTable(tables, "  ");
}

}  // namespace wapgate::cli
