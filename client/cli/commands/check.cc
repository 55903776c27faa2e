#include "client/cli/commands.h"
#include "client/cli/commands/check_each.h"
#include "client/cli/files/arguments.h"
#include "client/cli/local/check_folder.h"
#include "client/cli/local/local_gate.h"
#include "client/reports/terminal/batch_report.h"

namespace wapgate::cli {
namespace {

struct CheckFlags {
  std::string contract;  // Its file.
  bool served = false;
  bool each = false;
  bool local = false;
  std::string setup;
};

absl::StatusOr<client::Delivery> OpenTrial(Invocation& call, const v1::Contract& contract) {
  ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(call.options));
  if (!contract.tables().empty()) RETURN_IF_ERROR(AssignTables(contract, delivery));
  return delivery;
}

absl::StatusOr<Exit> CheckOnce(Invocation& call, client::Delivery& delivery, const v1::Trial& trial,
                               const Unjudged& unjudged) {
  delivery.on_progress = [&](size_t part, client::Position position) {
    call.terminal.Progress(delivery.parts[part].label, position);
  };
  call.terminal.Step("Auditing");
  ASSIGN_OR_RETURN(v1::CheckContractResponse response,
                   call.client().CheckContract(trial, delivery));
  v1::Batch& batch = *response.mutable_batch();
  unjudged.AddTo(batch);
  call.RecordVerdict(batch);
  return call.Answer(batch, reports::DescribeBatch(batch, call.terminal.style()),
                     batch.audit().passed() ? Exit::kDone : Exit::kRejected);
}

absl::StatusOr<Exit> CheckRows(Invocation& call, const CheckFlags& flags, ContractFile& file) {
  std::unique_ptr<LocalGate> local;
  if (flags.local) {
    if (!file.contract.lake().empty())
      return absl::InvalidArgumentError(
          "--local has no lake to audit rows in; leave them out, or name a server that has this "
          "contract's");
    ASSIGN_OR_RETURN(local, LocalGate::Start(call, flags.setup));
    RETURN_IF_ERROR(local->Prepare({&file}));
    RETURN_IF_ERROR(local->Validate(file).status());
  } else {
    RETURN_IF_ERROR(call.Connect());
  }
  client::Delivery delivery;
  if (!flags.each) {
    ASSIGN_OR_RETURN(delivery, OpenTrial(call, file.contract));
  }
  v1::Trial trial;
  trial.set_yaml(file.yaml);
  if (!call.options.batch.empty()) trial.set_batch_id(call.options.batch);
  if (flags.served) trial.set_served(true);
  Judgeable part;
  if (local != nullptr) {
    ASSIGN_OR_RETURN(part, local->ReadyForRows(file, delivery));
    if (!part.obstacle.empty())
      return absl::InvalidArgumentError("the rows cannot be judged: " + part.obstacle);
    *trial.mutable_contract() = part.contract;
  }
  return flags.each ? CheckEach(call, file.contract, trial, part.unjudged)
                    : CheckOnce(call, delivery, trial, part.unjudged);
}

absl::StatusOr<Exit> CheckCommand(Invocation& call, const CheckFlags& flags) {
  Options& options = call.options;
  if (flags.contract == "-" && std::ranges::count(options.files, "-") > 0)
    return absl::InvalidArgumentError("standard input (-) can be named only once");
  if (IsFolder(flags.contract) && (!flags.local || flags.each || flags.served))
    return absl::InvalidArgumentError(
        "a folder of contracts takes --local, and neither --each nor --served");
  if (flags.local && (IsFolder(flags.contract) || (options.files.empty() && !flags.served)))
    return CheckFolder(call, flags.contract, flags.setup);
  ContractFile file{.path = flags.contract};
  RETURN_IF_ERROR(file.Read());
  options.dataset = file.contract.dataset();
  const absl::StatusOr<Exit> exit = CheckRows(call, flags, file);
  if (ReasonOf(exit.status()) == v1::ERROR_REASON_INVALID_CONTRACT)
    return file.Blame(exit.status());
  return exit;
}

}  // namespace

void DeclareCheck(CommandLine& line) {
  Command& check = line.Add(
      "check", "Audit rows against a contract that need not be stored, and keep nothing",
      {"wapgate check orders.yaml orders.csv", "wapgate check orders.yaml --batch 2026-03-10",
       "wapgate check orders.yaml --served", "wapgate check orders.yaml last-month/ --each",
       "wapgate check contracts/ --local",
       "wapgate check contracts/ samples/ --local --setup schema.sql"});
  CheckFlags& flags = check.Runs(CheckCommand, Connect::kNo);
  check
      .Text("CONTRACT", "", flags.contract,
            "The contract, in YAML; or -; with --local, also a folder of them")
      .Required();
  check.Files();
  check.Text("--batch", "ID", line.options.batch, "In place of files: this unpublished batch")
      .Excludes("FILE");
  check.Switch("--served", flags.served, "In place of files: the served rows")
      .Excludes("FILE")
      .Excludes("--batch");
  check
      .Switch("--each", flags.each,
              "Replay the files in order, each with the earlier ones as its history")
      .Needs("FILE")
      .Excludes("--junit");
  check.Switch("--local", flags.local, "Start a throw-away server, with an empty database")
      .Excludes("--batch");
  check
      .Text("--setup", "FILE", flags.setup,
            "SQL that first creates the tables that the contract expects")
      .Needs("--local");
  check.Text("--as-of", "TIME", line.options.upload.as_of,
             "The time that the data describes. Default: the batch's, or now");
  check.Format(line.options.upload.format);
  check.Junit();
  check.misuse = [&options = line.options, &flags] {
    const bool has_rows = !options.files.empty() || !options.batch.empty() || flags.served;
    return has_rows || flags.local ? "" : "FILE, --batch, --served or --local is required";
  };
}

}  // namespace wapgate::cli
