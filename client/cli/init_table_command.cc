// `wapgate init --table`.
#include <fmt/core.h>

#include "checks/sql.h"
#include "client/cli/commands.h"
#include "client/cli/format_flags.h"
#include "client/cpp/flows.h"
#include "client/draft/draft.h"
#include "client/draft/yaml.h"
#include "client/reports/text.h"
#include "common/error.h"
#include "ingest/part_reader.h"

namespace wapgate::cli {
namespace {

// Tables of one name in two schemas would get the same dataset.
absl::Status NoteIfDatasetExists(Invocation& call, const std::string& dataset) {
  const absl::Status found = client::FetchContract(call.client(), dataset).status();
  if (ReasonOf(found) == v1::ERROR_REASON_DATASET_NOT_FOUND) return absl::OkStatus();
  RETURN_IF_ERROR(found);
  call.console.Note(fmt::format(
      "Dataset {} has a contract, which applying this draft would replace. --dataset gives the "
      "draft another name.\n",
      reports::Printable(dataset)));
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<Exit> InitTableCommand(Invocation& call) {
  const Options& options = call.options;
  if (!options.format.empty())
    return absl::InvalidArgumentError("--format says what a file is, and --table reads no file");
  ASSIGN_OR_RETURN(const checks::TableName table, checks::TableName::Parse(options.table));
  const draft::TableOptions wanted{
      .dataset = options.dataset.empty() ? draft::PlainName(table.table) : options.dataset,
      .format = FormatFrom(options),
      .quarantine_bad_rows = options.bad_rows == "quarantine",
      .reject_extra_columns = options.extra_columns == "reject"};
  RETURN_IF_ERROR(ingest::ValidateFormat(wanted.format));

  RETURN_IF_ERROR(call.Connect());
  v1::DescribeTableRequest request;
  request.set_dataset(wanted.dataset);
  request.set_table(options.table);
  call.console.Step("Reading the table");
  ASSIGN_OR_RETURN(const v1::DescribeTableResponse response, call.client().DescribeTable(request));
  RETURN_IF_ERROR(NoteIfDatasetExists(call, wanted.dataset));
  RETURN_IF_ERROR(call.console.Print(draft::ContractFromTable(wanted, response.facts())));
  return Exit::kDone;
}

}  // namespace wapgate::cli
