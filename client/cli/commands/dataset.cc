// The commands that store a dataset's contract, print it, and end the dataset.
#include <fmt/core.h>

#include "checks/contract/yaml_writer.h"
#include "client/cli/commands.h"
#include "client/cli/files/arguments.h"
#include "client/cli/files/contract_files.h"
#include "client/cli/output/applied_contracts.h"
#include "client/reports/wording/text.h"

namespace wapgate::cli {
namespace {

struct ApplyFlags {
  bool dry_run = false;
  std::optional<uint32_t> expect_version;
};

absl::StatusOr<v1::ApplyContractsRequest> ReadContracts(const Options& options,
                                                        const ApplyFlags& flags) {
  v1::ApplyContractsRequest request;
  request.set_dry_run(flags.dry_run);
  for (const std::string& argument : options.files) {
    ASSIGN_OR_RETURN(const std::vector<std::string> paths, ContractsIn(argument));
    for (const std::string& path : paths) {
      v1::ApplyContractRequest& each = *request.add_contracts();
      ASSIGN_OR_RETURN(*each.mutable_yaml(), ReadText(path));
      each.set_label(LabelOf(path));
      each.set_dry_run(flags.dry_run);
      if (flags.expect_version) each.set_expected_version(*flags.expect_version);
    }
  }
  if (flags.expect_version && request.contracts_size() > 1)
    return absl::InvalidArgumentError("--expect-version is for one contract");
  return request;
}

absl::StatusOr<Exit> ApplyCommand(Invocation& call, const ApplyFlags& flags) {
  const Options& options = call.options;
  ASSIGN_OR_RETURN(v1::ApplyContractsRequest request, ReadContracts(options, flags));
  const Applied applied = flags.dry_run ? Applied::kDryRun : Applied::kForReal;
  v1::ApplyContractsResponse response;
  if (options.files.size() > 1 || IsFolder(options.files[0])) {
    ASSIGN_OR_RETURN(response, call.client().ApplyContracts(request));
    return call.Answer(response, DescribeApplied(response, applied, call.terminal.style()));
  }
  // Any release of the server has this call, though not all would use the label.
  request.mutable_contracts(0)->clear_label();
  const absl::StatusOr<v1::ApplyContractResponse> only =
      call.client().ApplyContract(request.contracts(0));
  if (!only.ok()) return InFile(options.files[0], only.status());
  *response.add_results() = *only;
  return call.Answer(*only, DescribeApplied(response, applied, call.terminal.style()));
}

absl::StatusOr<Exit> ContractCommand(Invocation& call, const uint32_t& version) {
  v1::GetContractRequest request;
  request.set_dataset(call.options.dataset);
  request.set_version(version);
  ASSIGN_OR_RETURN(const v1::GetContractResponse response, call.client().GetContract(request));
  const v1::StoredContract& stored = response.stored();
  if (stored.dropped())
    call.terminal.Note(
        fmt::format("version {} records that the dataset was dropped\n", stored.version()));
  return call.Answer(
      stored, stored.yaml().empty() ? checks::ContractYaml(stored.contract()) : stored.yaml());
}

absl::StatusOr<Exit> DropCommand(Invocation& call) {
  using reports::Printable;
  v1::DropDatasetRequest request;
  request.set_dataset(call.options.dataset);
  ASSIGN_OR_RETURN(const v1::DropDatasetResponse response, call.client().DropDataset(request));
  std::string text = fmt::format("{}  {}: its served tables and its history stay{}\n",
                                 call.terminal.style().Paint(reports::Colour::kBold, "DROPPED"),
                                 Printable(request.dataset()),
                                 response.repeated() ? " (a repeat: nothing changed)" : "");
  for (const v1::Table& table : response.stored().contract().tables())
    text += fmt::format("  kept {}\n", Printable(table.target()));
  for (const std::string& batch : response.discarded())
    text += fmt::format("  discarded batch {}\n", Printable(batch));
  return call.Answer(response, text);
}

}  // namespace

void DeclareDatasetCommands(CommandLine& line) {
  Command& apply = line.Add("apply", "Store contracts, and create their missing tables and columns",
                            {"wapgate apply orders.yaml", "wapgate apply contracts/ --dry-run"});
  ApplyFlags& flags = apply.Runs(ApplyCommand);
  apply.List("FILE", "", line.options.files, "A contract, in YAML; a folder of them; or -")
      .Required();
  apply.Switch("--dry-run", flags.dry_run, "Validate and print the plan, but change nothing");
  apply.Whole("--expect-version", flags.expect_version, uint32_t{0},
              "Refuse unless this is the current version; 0 for a new dataset");

  Command& contract =
      line.Add("contract", "Print a stored contract as YAML",
               {"wapgate contract orders > orders.yaml", "wapgate contract orders --version 3"});
  uint32_t& version = contract.Runs(ContractCommand);
  contract.Dataset().Required();
  contract.Whole("--version", version, uint32_t{1}, "Default: the current one");

  Command& drop = line.Add("drop", "End a dataset. Its served tables and its history stay",
                           {"wapgate drop orders"});
  drop.Runs(DropCommand);
  drop.Dataset().Required();
}

}  // namespace wapgate::cli
