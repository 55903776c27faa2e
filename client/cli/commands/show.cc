// `wapgate show`: a batch's full report.
#include <fmt/core.h>

#include "client/cli/commands.h"
#include "client/cli/commands/newest_batches.h"
#include "client/cli/output/listing.h"
#include "client/cpp/flows.h"
#include "client/reports/html/earlier_batches.h"
#include "client/reports/html/page.h"
#include "client/reports/terminal/batch_report.h"

namespace wapgate::cli {
namespace {

struct ShowFlags {
  uint32_t attempt = 0;
};

// The reports of --html and --junit.
absl::Status WriteReports(Invocation& call, const v1::Batch& batch,
                          const reports::ReportContext& context) {
  if (call.html.owed()) {
    call.terminal.Step("Reading the history");
    ASSIGN_OR_RETURN(const std::vector<v1::Batch> earlier,
                     reports::FetchEarlierBatches(call.client(), batch));
    RETURN_IF_ERROR(call.html.Write(reports::BatchPage(batch, earlier, context)));
  }
  call.RecordVerdict(batch);
  return absl::OkStatus();
}

absl::StatusOr<Exit> ShowCommand(Invocation& call, const ShowFlags& flags) {
  const Options& options = call.options;
  reports::Style style = call.terminal.style();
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
                   client::FetchBatch(call.client(), options.dataset, batch_id, flags.attempt));
  const reports::ReportContext context{.suggest = flags.attempt == 0,
                                       .contract = stored.contract()};
  RETURN_IF_ERROR(WriteReports(call, batch, context));
  return call.Answer(batch, text + reports::DescribeBatch(batch, style, context));
}

}  // namespace

void DeclareShow(CommandLine& line) {
  Command& show = line.Add("show", "Show a batch's full report, or a dataset and its latest batch",
                           {"wapgate show orders", "wapgate show orders 2026-03-10 --attempt 1",
                            "wapgate show orders --html report.html"});
  ShowFlags& flags = show.Runs(ShowCommand);
  show.Dataset().Required();
  show.Batch();
  show.Whole("--attempt", flags.attempt, uint32_t{1}, "Default: the latest").Needs("BATCH");
  show.Text("--html", "FILE", line.options.html, "Also write the report as one page, with charts");
  show.Junit();
}

}  // namespace wapgate::cli
