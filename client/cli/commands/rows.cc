// `wapgate rows`: a batch's rows as tables, CSV or JSON.
#include <algorithm>
#include <functional>
#include <utility>

#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/output/listing.h"
#include "client/cpp/flows.h"
#include "client/reports/formats/csv.h"
#include "client/reports/terminal/next_steps.h"
#include "client/reports/terminal/style.h"
#include "client/reports/wording/batch_status.h"
#include "client/reports/wording/text.h"
#include "client/reports/wording/words.h"

namespace wapgate::cli {
namespace {

struct RowsFlags {
  std::string check;
  bool all = false;
  std::string table;
  std::optional<int64_t> limit;
  bool csv = false;
  bool spreadsheet = false;
  bool reveal = false;
};

constexpr int64_t kDefaultRows = 100;
constexpr int64_t kRowPage = 1000;

v1::ListFailedRowsRequest RowsAskedFor(const Options& options, const RowsFlags& flags) {
  v1::ListFailedRowsRequest request;
  request.set_dataset(options.dataset);
  request.set_batch_id(options.batch);
  request.set_check(flags.check);
  request.set_all(flags.all);
  request.set_table(flags.table);
  request.set_reveal(flags.reveal);
  return request;
}

// Hands `take` the pages of rows, `limit` rows in all. True if there are more.
absl::StatusOr<bool> ReadRows(
    Invocation& call, const RowsFlags& flags, int64_t limit,
    const std::function<absl::Status(v1::ListFailedRowsResponse&)>& take) {
  v1::ListFailedRowsRequest request = RowsAskedFor(call.options, flags);
  request.set_page_size(std::min(limit, kRowPage));
  bool more = false;
  bool masked = false;
  absl::Status taken;
  const auto visit = [&](v1::ListFailedRowsResponse& page) {
    more = page.rows_size() > limit;
    if (more) return false;
    limit -= page.rows_size();
    // A page token does not prove that more rows follow. So at the limit, ask for one more row.
    request.set_page_size(std::clamp<int64_t>(limit, 1, kRowPage));
    masked |= page.masked();
    taken = take(page);
    return taken.ok();
  };
  RETURN_IF_ERROR(
      client::ForEachPage(call.client(), &client::Client::ListFailedRows, request, visit));
  RETURN_IF_ERROR(taken);
  if (masked && flags.csv)
    call.terminal.Note(
        "Sensitive values are masked, so this file cannot be loaded. An admin gets them with "
        "--reveal.\n");
  return more;
}

absl::StatusOr<bool> PrintRowsAsCsv(Invocation& call, const RowsFlags& flags, int64_t limit) {
  using reports::CsvWriter;
  CsvWriter writer(flags.spreadsheet ? CsvWriter::Reader::kSpreadsheet : CsvWriter::Reader::kGate);
  ASSIGN_OR_RETURN(const v1::Batch batch,
                   client::FetchBatch(call.client(), call.options.dataset, call.options.batch));
  writer.Describe(batch, RowsAskedFor(call.options, flags));
  ASSIGN_OR_RETURN(const bool more,
                   ReadRows(call, flags, limit, [&](v1::ListFailedRowsResponse& page) {
                     ASSIGN_OR_RETURN(const std::string bytes, writer.Write(page));
                     return call.terminal.Print(bytes);
                   }));
  ASSIGN_OR_RETURN(const std::string rest,
                   writer.Finish(more ? CsvWriter::End::kCutShort : CsvWriter::End::kOfList));
  RETURN_IF_ERROR(call.terminal.Print(rest));
  return more;
}

absl::StatusOr<bool> PrintRowsAsJson(Invocation& call, const RowsFlags& flags, int64_t limit) {
  bool printed = false;
  return ReadRows(call, flags, limit, [&](v1::ListFailedRowsResponse& page) {
    if (page.rows_size() == 0 && (printed || !page.next_page_token().empty())) {
      return absl::OkStatus();
    }
    printed = true;
    return call.Answer(page, "").status();
  });
}

absl::Status PrintNoRows(Invocation& call, const RowsFlags& flags) {
  const Options& options = call.options;
  if (flags.all) return call.terminal.Print("No rows.\n");
  ASSIGN_OR_RETURN(const v1::Batch batch,
                   client::FetchBatch(call.client(), options.dataset, options.batch));
  const reports::Style& style = call.terminal.style();
  reports::Steps steps;
  if (reports::IsPending(batch)) {
    steps.push_back(
        {"see every staged row", style.Command("rows", {options.dataset, options.batch}, "--all")});
  }
  return call.terminal.Print("No offending rows.\n" + reports::DescribeSteps(steps, style));
}

// Rows get a title only when the output has more than one table.
enum class Title { kNone, kTableName };

absl::StatusOr<bool> PrintRowsAsTables(Invocation& call, const RowsFlags& flags, int64_t limit) {
  // Pages with the same columns are aligned together, as far as memory should allow.
  v1::ListFailedRowsResponse held;
  bool printed = false;
  const auto flush = [&](Title with) {
    if (held.rows_size() == 0) return absl::OkStatus();
    const reports::Style& style = call.terminal.style();
    const std::string title =
        fmt::format("{}{}\n", printed ? "\n" : "",
                    style.Paint(reports::Colour::kBold, reports::Printable(held.table())));
    printed = true;
    return call.terminal.Print((with == Title::kTableName ? title : "") + RowTable(held, style));
  };
  ASSIGN_OR_RETURN(const bool more,
                   ReadRows(call, flags, limit, [&](v1::ListFailedRowsResponse& page) {
                     if (page.rows_size() == 0) return absl::OkStatus();
                     if (held.rows_size() < kRowPage && reports::SameShape(page, held)) {
                       held.mutable_rows()->MergeFrom(page.rows());
                       return absl::OkStatus();
                     }
                     RETURN_IF_ERROR(flush(Title::kTableName));
                     held = std::move(page);
                     return absl::OkStatus();
                   }));
  RETURN_IF_ERROR(flush(printed ? Title::kTableName : Title::kNone));
  if (!printed) RETURN_IF_ERROR(PrintNoRows(call, flags));
  return more;
}

absl::StatusOr<Exit> RowsCommand(Invocation& call, const RowsFlags& flags) {
  const Options& options = call.options;
  const int64_t limit = flags.limit.value_or(flags.csv || options.json ? kNoLimit : kDefaultRows);
  const auto print = flags.csv      ? PrintRowsAsCsv
                     : options.json ? PrintRowsAsJson
                                    : PrintRowsAsTables;
  ASSIGN_OR_RETURN(const bool more, print(call, flags, limit));
  if (more) {
    call.terminal.Note(fmt::format("Stopped after {}. There are more: raise --limit{}.\n",
                                   reports::Count(limit, "row"),
                                   flags.csv || options.json ? "" : ", or get all with --csv"));
  }
  return Exit::kDone;
}

}  // namespace

void DeclareRows(CommandLine& line) {
  Command& rows = line.Add("rows", "List a batch's offending and quarantined rows",
                           {"wapgate rows orders 2026-03-10 not_null_id",
                            "wapgate rows orders 2026-03-10 --csv > to-correct.csv"});
  RowsFlags& flags = rows.Runs(RowsCommand);
  rows.DatasetAndBatch();
  rows.Text("CHECK", "", flags.check, "Only this check's rows");
  rows.Switch("--all", flags.all, "Every staged row, as delivered").Excludes("CHECK");
  rows.Text("--table", "TABLE", flags.table, "Only this table's rows");
  rows.Whole("--limit", flags.limit, int64_t{1}, "Default: 100, or all with --csv or --json");
  rows.Switch("--csv", flags.csv, "Print CSV that can be corrected and run again");
  rows.Switch("--spreadsheet", flags.spreadsheet,
              "Mark the cells that a spreadsheet would take for formulas")
      .Needs("--csv");
  rows.Switch("--reveal", flags.reveal,
              "Show the values of sensitive columns. For an admin, and logged");
  rows.misuse = [&] { return flags.csv && line.options.json ? "--csv excludes --json" : ""; };
}

}  // namespace wapgate::cli
