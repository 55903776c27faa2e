// `wapgate init --table` and `wapgate init --schema`.
#include <algorithm>
#include <filesystem>
#include <fstream>

#include <fmt/core.h>

#include "checks/contract/yaml.h"
#include "checks/sql.h"
#include "client/cli/commands/init.h"
#include "client/cli/files/arguments.h"
#include "client/cpp/flows.h"
#include "client/draft/draft.h"
#include "client/draft/yaml.h"
#include "client/reports/wording/text.h"
#include "common/error.h"
#include "ingest/part_reader.h"

namespace wapgate::cli {
namespace {

absl::StatusOr<draft::TableOptions> TableOptionsOf(Invocation& call, const InitFlags& flags) {
  if (!flags.format.empty())
    return absl::InvalidArgumentError("--format says what a file is, and this reads no file");
  if (!flags.lake.empty() && flags.bad_rows == "quarantine")
    return absl::InvalidArgumentError("a lake has no quarantine; leave --bad-rows out");
  const draft::TableOptions wanted{.dataset = call.options.dataset,
                                   .lake = flags.lake,
                                   .format = FormatFrom(flags),
                                   .quarantine_bad_rows = flags.bad_rows == "quarantine",
                                   .reject_extra_columns = flags.extra_columns == "reject"};
  RETURN_IF_ERROR(ingest::ValidateFormat(wanted.format));
  return wanted;
}

absl::StatusOr<v1::TableFacts> FetchFacts(Invocation& call, const std::string& dataset,
                                          const std::string& table, const std::string& lake = "") {
  v1::DescribeTableRequest request;
  request.set_lake(lake);
  request.set_dataset(dataset);
  request.set_table(table);
  call.terminal.Step("Reading " + reports::Printable(table));
  ASSIGN_OR_RETURN(const v1::DescribeTableResponse response, call.client().DescribeTable(request));
  return response.facts();
}

absl::StatusOr<bool> HasContract(Invocation& call, const std::string& dataset) {
  const absl::Status found = client::FetchContract(call.client(), dataset).status();
  if (ReasonOf(found) == v1::ERROR_REASON_DATASET_NOT_FOUND) return false;
  RETURN_IF_ERROR(found);
  return true;
}

bool IsContractFor(const std::string& file, const std::string& target) {
  checks::Lines lines;
  const absl::StatusOr<v1::Contract> contract =
      checks::ParseContractYaml(ReadText(file).value_or(""), lines);
  return contract.ok() && std::ranges::count(contract->tables(), target, &v1::Table::target) > 0;
}

// Writes a table's draft under a name that no dataset and no file has. Returns what it did.
absl::StatusOr<std::string> DraftIntoFolder(Invocation& call, const InitFlags& flags,
                                            draft::TableOptions wanted, const std::string& target) {
  constexpr size_t kLongestStem = 52;  // leaves room for a number
  const std::string stem = draft::PlainName(draft::PlainName(target).substr(0, kLongestStem));
  ASSIGN_OR_RETURN(const v1::TableFacts facts, FetchFacts(call, stem, target));
  if (!facts.dataset().empty())
    return "left out: it belongs to dataset " + reports::Printable(facts.dataset());
  for (int number = 1;; ++number) {
    wanted.dataset = number == 1 ? stem : fmt::format("{}_{}", stem, number);
    const std::string file = std::filesystem::path(flags.output) / (wanted.dataset + ".yaml");
    std::error_code ignored;  // Writing it fails too.
    if (std::filesystem::exists(file, ignored)) {
      if (IsContractFor(file, target)) return "left out: it has " + LabelOf(file);
      continue;
    }
    ASSIGN_OR_RETURN(const bool taken, HasContract(call, wanted.dataset));
    if (taken) continue;
    std::ofstream out(file);
    if (out << draft::ContractFromTable(wanted, facts) << std::flush) return LabelOf(file);
    return absl::InvalidArgumentError("cannot write " + LabelOf(file));
  }
}

}  // namespace

absl::StatusOr<Exit> InitTable(Invocation& call, const InitFlags& flags) {
  ASSIGN_OR_RETURN(draft::TableOptions wanted, TableOptionsOf(call, flags));
  ASSIGN_OR_RETURN(const checks::TableName table, checks::TableName::Parse(flags.table));
  if (wanted.dataset.empty()) wanted.dataset = draft::PlainName(table.table);

  RETURN_IF_ERROR(call.Connect());
  ASSIGN_OR_RETURN(const v1::TableFacts facts,
                   FetchFacts(call, wanted.dataset, flags.table, flags.lake));
  // Tables of one name in two schemas would get the same dataset.
  ASSIGN_OR_RETURN(const bool taken, HasContract(call, wanted.dataset));
  if (taken) {
    call.terminal.Note(fmt::format(
        "Dataset {} has a contract, which applying this draft would replace. --dataset gives the "
        "draft another name.\n",
        reports::Printable(wanted.dataset)));
  }
  RETURN_IF_ERROR(call.terminal.Print(draft::ContractFromTable(wanted, facts)));
  return Exit::kDone;
}

absl::StatusOr<Exit> InitSchema(Invocation& call, const InitFlags& flags) {
  ASSIGN_OR_RETURN(const draft::TableOptions wanted, TableOptionsOf(call, flags));
  RETURN_IF_ERROR(call.Connect());
  v1::ListTablesRequest request;
  request.set_dataset(draft::PlainName(flags.schema) + "_");  // as all of the drafts' names begin
  request.set_schema(flags.schema);
  ASSIGN_OR_RETURN(const v1::ListTablesResponse listed, call.client().ListTables(request));
  if (listed.tables().empty()) {
    return absl::InvalidArgumentError(
        fmt::format("schema {} has no tables", reports::Printable(flags.schema)));
  }
  std::error_code error;
  std::filesystem::create_directories(flags.output, error);
  if (error) {
    return absl::InvalidArgumentError(
        fmt::format("cannot make the folder {}: {}", LabelOf(flags.output), error.message()));
  }

  Exit exit = Exit::kDone;
  std::vector<reports::TableRow> rows = {{"TABLE", "DRAFT"}};
  for (const std::string& target : listed.tables()) {
    const absl::StatusOr<std::string> done = DraftIntoFolder(call, flags, wanted, target);
    if (!done.ok()) {
      const v1::ErrorReason reason = ReasonOf(done.status());
      // Only these are about the one table.
      if (reason != v1::ERROR_REASON_DATABASE_REFUSED && reason != v1::ERROR_REASON_BUSY &&
          reason != v1::ERROR_REASON_NOT_PERMITTED)
        return done.status();
      exit = std::max(exit, ExitOf(done.status()));
    }
    rows.push_back({reports::Printable(target),
                    done.ok() ? *done : "FAILED: " + reports::Printable(MessageOf(done.status()))});
  }
  RETURN_IF_ERROR(call.terminal.Print(reports::AlignTable(rows)));
  return exit;
}

}  // namespace wapgate::cli
