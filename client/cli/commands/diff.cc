// `wapgate diff` and `wapgate rollback`, whose dry run is a diff.
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cpp/flows.h"
#include "client/reports/formats/diff_csv.h"
#include "client/reports/terminal/batch_report.h"
#include "client/reports/terminal/diff_report.h"
#include "client/reports/wording/diff_words.h"

namespace wapgate::cli {
namespace {

struct DiffFlags {
  std::string table;
  bool csv = false;
  bool spreadsheet = false;
  bool rollback = false;
  bool reveal = false;
};

absl::Status PrintDiffAsCsv(Invocation& call, const DiffFlags& flags, v1::DiffRequest request) {
  constexpr uint32_t kRowsInPage = 10'000;
  request.set_all_rows(true);
  request.set_page_size(kRowsInPage);
  using Reader = reports::CsvWriter::Reader;
  reports::DiffCsvWriter writer(flags.spreadsheet ? Reader::kSpreadsheet : Reader::kGate);
  absl::Status printed;
  RETURN_IF_ERROR(client::ForEachPage(
      call.client(), &client::Client::Diff, request, [&](const v1::DiffResponse& page) {
        const absl::StatusOr<std::string> bytes = writer.Write(page);
        printed = bytes.ok() ? call.terminal.Print(*bytes) : bytes.status();
        return printed.ok();
      }));
  return printed;
}

absl::StatusOr<reports::Steps> StepsAfterDiff(Invocation& call, const v1::DiffRequest& request,
                                              const v1::DiffResponse& diff) {
  const auto command = [&](const char* verb, const std::string& flags) {
    return call.terminal.style().Command(verb, {request.dataset(), request.batch_id()}, flags);
  };
  reports::Steps steps;
  for (const v1::TableDiff& table : diff.tables()) {
    if (table.rows().empty() ||
        table.rows_size() == table.added() + table.changed() + table.removed())
      continue;
    std::string flags = request.rollback() ? "--dry-run --csv" : "--csv";
    if (diff.tables_size() > 1 || !request.table().empty())
      flags += " " + reports::FlagWith("--table", table.table());
    steps.push_back({"see every row", command(request.rollback() ? "rollback" : "diff", flags)});
  }
  if (request.rollback()) steps.push_back({"roll it back", command("rollback", "")});
  if (diff.served() || diff.digest().empty()) return steps;
  ASSIGN_OR_RETURN(const v1::Batch batch,
                   client::FetchBatch(call.client(), request.dataset(), request.batch_id()));
  if (batch.state() == v1::BATCH_STATE_WAITING) {
    steps.push_back(
        {"approve this diff",
         command("approve", fmt::format("--attempt {} --audit {} --diff {}", diff.attempt(),
                                        diff.audit_number(), reports::ShellQuote(diff.digest())))});
  }
  return steps;
}

absl::StatusOr<Exit> DiffCommand(Invocation& call, const DiffFlags& flags) {
  v1::DiffRequest request;
  request.set_dataset(call.options.dataset);
  request.set_batch_id(call.options.batch);
  request.set_table(flags.table);
  request.set_rollback(flags.rollback);
  request.set_reveal(flags.reveal);
  call.terminal.Step("Comparing");
  if (flags.csv) {
    RETURN_IF_ERROR(PrintDiffAsCsv(call, flags, request));
    return Exit::kDone;
  }
  ASSIGN_OR_RETURN(const v1::DiffResponse diff, call.client().Diff(request));
  ASSIGN_OR_RETURN(const reports::Steps steps, StepsAfterDiff(call, request, diff));
  const reports::Style& style = call.terminal.style();
  return call.Answer(
      diff, reports::DescribeDiff(request, diff, style) + reports::DescribeSteps(steps, style));
}

absl::StatusOr<Exit> RollbackCommand(Invocation& call, const DiffFlags& flags) {
  if (flags.rollback) return DiffCommand(call, flags);
  v1::RollbackRequest request;
  request.set_dataset(call.options.dataset);
  request.set_batch_id(call.options.batch);
  call.terminal.Step("Rolling back");
  ASSIGN_OR_RETURN(const v1::RollbackResponse response, call.client().Rollback(request));
  return call.Answer(response.batch(),
                     reports::DescribeBatch(response.batch(), call.terminal.style(),
                                            {.repeated = response.repeated()}));
}

void DeclareDiffFlags(Command& command, DiffFlags& flags) {
  command.DatasetAndBatch();
  command.Text("--table", "TABLE", flags.table, "Show only this table");
  command.Switch("--csv", flags.csv, "Print every row that differs, as CSV");
  command
      .Switch("--spreadsheet", flags.spreadsheet,
              "Mark the cells that a spreadsheet would take for formulas")
      .Needs("--csv");
}

}  // namespace

void DeclareDiff(CommandLine& line) {
  Command& diff = line.Add(
      "diff", "Show what publishing a batch would change, or what it changed",
      {"wapgate diff salaries 2026-03-10", "wapgate diff salaries 2026-03-10 --csv > changes.csv"});
  DiffFlags& flags = diff.Runs(DiffCommand);
  DeclareDiffFlags(diff, flags);
  diff.Switch("--reveal", flags.reveal,
              "Show the values of sensitive columns. For an admin, and logged");
  diff.misuse = [&] { return flags.csv && line.options.json ? "--csv excludes --json" : ""; };
}

void DeclareRollback(CommandLine& line) {
  Command& rollback = line.Add(
      "rollback", "Undo a batch's publication",
      {"wapgate rollback orders 2026-03-10", "wapgate rollback orders 2026-03-10 --dry-run"});
  DiffFlags& flags = rollback.Runs(RollbackCommand);
  rollback.Switch("--dry-run", flags.rollback,
                  "Show what it would change, or why it would be refused");
  DeclareDiffFlags(rollback, flags);
  rollback.misuse = [&] {
    if (!flags.rollback && (flags.csv || !flags.table.empty()))
      return "--csv and --table need --dry-run";
    return flags.csv && line.options.json ? "--csv excludes --json" : "";
  };
}

}  // namespace wapgate::cli
