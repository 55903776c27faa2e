// The commands that change nothing.
#include <algorithm>
#include <limits>
#include <utility>

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/csv.h"
#include "client/cli/listing.h"
#include "client/cpp/flows.h"
#include "client/reports/batch_report.h"
#include "client/reports/batch_status.h"
#include "client/reports/earlier_batches.h"
#include "client/reports/page.h"
#include "client/reports/style.h"
#include "client/reports/text.h"
#include "client/reports/words.h"
#include "common/duration.h"

namespace wapgate::cli {
namespace {

using reports::Style;

constexpr int64_t kNoLimit = std::numeric_limits<int64_t>::max();
constexpr int64_t kDefaultBatches = 50;
constexpr int64_t kDefaultRows = 100;
constexpr int64_t kListPage = 500;
constexpr int64_t kRowPage = 1000;

// The newest `limit` batches. The page token is set if there are more.
absl::StatusOr<v1::ListBatchesResponse> NewestBatches(client::Client& client,
                                                      const std::string& dataset,
                                                      v1::BatchState state, int64_t limit) {
  v1::ListBatchesRequest request;
  request.set_dataset(dataset);
  request.set_state(state);
  request.set_page_size(std::min(kListPage, limit));
  v1::ListBatchesResponse all;
  const auto merge = [&](const v1::ListBatchesResponse& page) {
    all.mutable_batches()->MergeFrom(page.batches());
    all.set_next_page_token(page.next_page_token());
    request.set_page_size(std::min(kListPage, limit - all.batches_size()));
    return all.batches_size() < limit;
  };
  RETURN_IF_ERROR(client::ForEachPage(client, &client::Client::ListBatches, request, merge));
  return all;
}

absl::StatusOr<std::optional<v1::Batch>> LatestBatch(client::Client& client,
                                                     const std::string& dataset) {
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse list,
                   NewestBatches(client, dataset, v1::BATCH_STATE_UNSPECIFIED, 1));
  if (list.batches_size() == 0) return std::nullopt;
  return list.batches(0);
}

absl::StatusOr<Exit> ListDatasets(Invocation& call) {
  const int64_t limit = call.options.limit.value_or(kNoLimit);
  v1::ListContractsRequest request;
  request.set_page_size(std::min(kListPage, limit));
  v1::ListContractsResponse all;
  const auto merge = [&](const v1::ListContractsResponse& page) {
    all.mutable_contracts()->MergeFrom(page.contracts());
    all.set_next_page_token(page.next_page_token());
    request.set_page_size(std::min(kListPage, limit - all.contracts_size()));
    return all.contracts_size() < limit;
  };
  RETURN_IF_ERROR(
      client::ForEachPage(call.client(), &client::Client::ListContracts, request, merge));
  if (call.options.json || all.contracts_size() == 0) {
    return call.Answer(all, "No datasets yet. Draft a contract with `wapgate init FILE`.\n");
  }

  std::vector<DatasetEntry> datasets;
  for (const v1::StoredContract& stored : all.contracts()) {
    ASSIGN_OR_RETURN(auto latest, LatestBatch(call.client(), stored.contract().dataset()));
    datasets.push_back({stored, std::move(latest)});
  }
  return call.Answer(all,
                     DatasetTable(datasets, call.console.style()) +
                         (all.next_page_token().empty() ? "" : "There are more: raise --limit.\n"));
}

// Hands `take` the pages of rows, `limit` rows in all. True if there are more.
absl::StatusOr<bool> ReadRows(
    Invocation& call, int64_t limit,
    const std::function<absl::Status(v1::ListFailedRowsResponse&)>& take) {
  v1::ListFailedRowsRequest request;
  request.set_dataset(call.options.dataset);
  request.set_batch_id(call.options.batch);
  request.set_check(call.options.check);
  request.set_all(call.options.all);
  request.set_table(call.options.table);
  do {
    // A token alone does not mean more rows, so past the limit one more is asked for.
    request.set_page_size(std::clamp<int64_t>(limit, 1, kRowPage));
    ASSIGN_OR_RETURN(v1::ListFailedRowsResponse page, call.client().ListFailedRows(request));
    request.set_page_token(page.next_page_token());
    if (page.rows_size() > limit) return true;
    limit -= page.rows_size();
    RETURN_IF_ERROR(take(page));
  } while (!request.page_token().empty());
  return false;
}

absl::StatusOr<bool> PrintRowsAsCsv(Invocation& call, int64_t limit) {
  CsvWriter writer;
  ASSIGN_OR_RETURN(const bool more, ReadRows(call, limit, [&](v1::ListFailedRowsResponse& page) {
                     ASSIGN_OR_RETURN(const std::string bytes, writer.Write(page));
                     return call.console.Print(bytes);
                   }));
  ASSIGN_OR_RETURN(const std::string rest, writer.Finish());
  RETURN_IF_ERROR(call.console.Print(rest));
  return more;
}

absl::StatusOr<bool> PrintRowsAsJson(Invocation& call, int64_t limit) {
  bool printed = false;
  return ReadRows(call, limit, [&](v1::ListFailedRowsResponse& page) {
    if (page.rows_size() == 0 && (printed || !page.next_page_token().empty())) {
      return absl::OkStatus();
    }
    printed = true;
    return call.Answer(page, "").status();
  });
}

absl::Status PrintNoRows(Invocation& call) {
  const Options& options = call.options;
  if (options.all) return call.console.Print("No rows.\n");
  ASSIGN_OR_RETURN(const v1::Batch batch,
                   client::FetchBatch(call.client(), options.dataset, options.batch));
  const Style& style = call.console.style();
  reports::Steps steps;
  if (reports::IsPending(batch)) {
    steps.push_back(
        {"see every staged row", style.Command("rows", {options.dataset, options.batch}, "--all")});
  }
  return call.console.Print("No offending rows.\n" + reports::DescribeSteps(steps, style));
}

// Rows get a title only when the output has more than one table.
enum class Title { kNone, kTableName };

absl::StatusOr<bool> PrintRowsAsTables(Invocation& call, int64_t limit) {
  // Pages with the same columns are aligned together, as far as memory should allow.
  v1::ListFailedRowsResponse held;
  bool printed = false;
  const auto flush = [&](Title with) {
    if (held.rows_size() == 0) return absl::OkStatus();
    const Style& style = call.console.style();
    const std::string title =
        fmt::format("{}{}\n", printed ? "\n" : "",
                    style.Paint(reports::Colour::kBold, reports::Printable(held.table())));
    printed = true;
    return call.console.Print((with == Title::kTableName ? title : "") + RowTable(held, style));
  };
  ASSIGN_OR_RETURN(const bool more, ReadRows(call, limit, [&](v1::ListFailedRowsResponse& page) {
                     if (page.rows_size() == 0) return absl::OkStatus();
                     if (held.rows_size() < kRowPage && page.table() == held.table() &&
                         std::equal(page.columns().begin(), page.columns().end(),
                                    held.columns().begin(), held.columns().end())) {
                       held.mutable_rows()->MergeFrom(page.rows());
                       return absl::OkStatus();
                     }
                     RETURN_IF_ERROR(flush(Title::kTableName));
                     held = std::move(page);
                     return absl::OkStatus();
                   }));
  RETURN_IF_ERROR(flush(printed ? Title::kTableName : Title::kNone));
  if (!printed) RETURN_IF_ERROR(PrintNoRows(call));
  return more;
}

// The reports of --html and --junit.
absl::Status WriteReports(Invocation& call, const v1::Batch& batch,
                          const reports::ReportContext& context) {
  if (call.html.owed()) {
    call.console.Step("Reading the history");
    ASSIGN_OR_RETURN(const std::vector<v1::Batch> earlier,
                     reports::FetchEarlierBatches(call.client(), batch));
    RETURN_IF_ERROR(call.html.Write(reports::BatchPage(batch, earlier, context)));
  }
  call.RecordVerdict(batch);
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Exit> ShowCommand(Invocation& call) {
  const Options& options = call.options;
  Style style = call.console.style();
  style.verbose = true;
  ASSIGN_OR_RETURN(const v1::StoredContract stored,
                   client::FetchContract(call.client(), options.dataset));

  std::string text;
  std::string batch_id = options.batch;
  if (batch_id.empty()) {
    text = DescribeContract(stored, style) + "\n";
    ASSIGN_OR_RETURN(const auto latest, LatestBatch(call.client(), options.dataset));
    if (!latest) {
      v1::Batch none;
      none.set_dataset(options.dataset);
      RETURN_IF_ERROR(WriteReports(call, none, {}));
      return call.Answer(none, fmt::format("{}No batches yet. Next:\n  {}\n", text,
                                           reports::FirstUpload(stored.contract()).Text(style)));
    }
    batch_id = latest->batch_id();
  }
  ASSIGN_OR_RETURN(const v1::Batch batch,
                   client::FetchBatch(call.client(), options.dataset, batch_id, options.attempt));
  const reports::ReportContext context{.suggest = options.attempt == 0,
                                       .contract = stored.contract()};
  RETURN_IF_ERROR(WriteReports(call, batch, context));
  return call.Answer(batch, text + reports::DescribeBatch(batch, style, context));
}

absl::StatusOr<Exit> ListCommand(Invocation& call) {
  const Options& options = call.options;
  if (options.dataset.empty() && options.state.empty()) return ListDatasets(call);
  v1::BatchState state = v1::BATCH_STATE_UNSPECIFIED;
  v1::BatchState_Parse("BATCH_STATE_" + absl::AsciiStrToUpper(options.state), &state);
  ASSIGN_OR_RETURN(const v1::ListBatchesResponse list,
                   NewestBatches(call.client(), options.dataset, state,
                                 options.limit.value_or(kDefaultBatches)));
  if (list.batches_size() == 0) {
    // A misspelt dataset must not look like a quiet one.
    if (!options.dataset.empty()) {
      RETURN_IF_ERROR(client::FetchContract(call.client(), options.dataset).status());
    }
    return call.Answer(list, "No batches.\n");
  }
  const DatasetColumn column =
      options.dataset.empty() ? DatasetColumn::kShown : DatasetColumn::kHidden;
  return call.Answer(
      list, BatchTable(list, column, call.console.style()) +
                (list.next_page_token().empty() ? "" : "There are more: raise --limit.\n"));
}

absl::StatusOr<Exit> RowsCommand(Invocation& call) {
  const Options& options = call.options;
  const int64_t limit =
      options.limit.value_or(options.csv || options.json ? kNoLimit : kDefaultRows);
  const auto print = options.csv    ? PrintRowsAsCsv
                     : options.json ? PrintRowsAsJson
                                    : PrintRowsAsTables;
  ASSIGN_OR_RETURN(const bool more, print(call, limit));
  if (more) {
    call.console.Note(fmt::format("Stopped after {}. There are more: raise --limit{}.\n",
                                  reports::Count(limit, "row"),
                                  options.csv || options.json ? "" : ", or get all with --csv"));
  }
  return Exit::kDone;
}

absl::StatusOr<Exit> WaitCommand(Invocation& call) {
  const Options& options = call.options;
  const std::optional<absl::Duration> timeout =
      options.timeout.empty() ? absl::InfiniteDuration() : ParseDuration(options.timeout);
  if (!timeout) {
    return absl::InvalidArgumentError(fmt::format(
        "--timeout: \"{}\" is not a duration. Write 90s, 15m, 2h or 1d.", options.timeout));
  }
  call.console.Step("Waiting for " + reports::Printable(options.dataset));
  ASSIGN_OR_RETURN(const v1::WaitForSignalResponse response,
                   client::Wait(call.client(), options.dataset, options.after, *timeout));
  if (response.has_signal()) {
    return call.Answer(response, DescribeSignal(response.signal(), call.console.style()));
  }
  call.console.Note(fmt::format(
      "No signal within {}. To go on without missing one: {}\n", wapgate::FormatDuration(*timeout),
      call.console.style().Command("wait", {options.dataset},
                                   fmt::format("--after {}", response.cursor()))));
  return call.Answer(response, "", Exit::kTemporary);
}

}  // namespace wapgate::cli
