#include "checks/contract/yaml.h"
#include "client/cli/commands.h"
#include "client/cli/commands/check_each.h"
#include "client/cli/files/arguments.h"
#include "client/cli/process/local_server.h"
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

absl::StatusOr<Exit> CheckOnce(Invocation& call, const v1::Contract& contract,
                               const v1::Trial& trial) {
  ASSIGN_OR_RETURN(client::Delivery delivery, OpenDelivery(call.options));
  if (!contract.tables().empty()) RETURN_IF_ERROR(AssignTables(contract, delivery));
  delivery.on_progress = [&](size_t part, client::Position position) {
    call.terminal.Progress(delivery.parts[part].label, position);
  };
  call.terminal.Step("Auditing");
  ASSIGN_OR_RETURN(const v1::CheckContractResponse response,
                   call.client().CheckContract(trial, delivery));
  const v1::Batch& batch = response.batch();
  call.RecordVerdict(batch);
  return call.Answer(batch, reports::DescribeBatch(batch, call.terminal.style()),
                     batch.audit().passed() ? Exit::kDone : Exit::kRejected);
}

absl::StatusOr<Exit> CheckCommand(Invocation& call, const CheckFlags& flags) {
  Options& options = call.options;
  if (flags.contract == "-" && std::ranges::count(options.files, "-") > 0)
    return absl::InvalidArgumentError("standard input (-) can be named only once");
  v1::Trial trial;
  ASSIGN_OR_RETURN(*trial.mutable_yaml(), ReadText(flags.contract));
  if (!options.batch.empty()) trial.set_batch_id(options.batch);
  if (flags.served) trial.set_served(true);
  checks::Lines lines;
  const absl::StatusOr<v1::Contract> contract = checks::ParseContractYaml(trial.yaml(), lines);
  if (!contract.ok()) return InFile(flags.contract, checks::Locate(contract.status(), lines));
  options.dataset = contract->dataset();
  if (flags.local && !contract->lake().empty())
    return absl::InvalidArgumentError(
        "--local has no lake; name a server that has this contract's");

  std::unique_ptr<LocalServer> local;
  if (flags.local) {
    call.terminal.Step("Starting a server");
    ASSIGN_OR_RETURN(local, LocalServer::Start());
    call.terminal.ClearStatus();
    if (!flags.setup.empty()) RETURN_IF_ERROR(local->RunSql(flags.setup));
    call.ConnectPlainly(local->address());
  } else {
    RETURN_IF_ERROR(call.Connect());
  }
  const absl::StatusOr<Exit> exit =
      flags.each ? CheckEach(call, *contract, trial) : CheckOnce(call, *contract, trial);
  if (local != nullptr) call.Disconnect();  // Or else the server would wait for it.
  if (ReasonOf(exit.status()) == v1::ERROR_REASON_INVALID_CONTRACT)
    return InFile(flags.contract, exit.status());
  return exit;
}

}  // namespace

void DeclareCheck(CommandLine& line) {
  Command& check = line.Add(
      "check", "Audit rows against a contract that need not be stored, and keep nothing",
      {"wapgate check orders.yaml orders.csv", "wapgate check orders.yaml --batch 2026-03-10",
       "wapgate check orders.yaml --served", "wapgate check orders.yaml last-month/ --each",
       "wapgate check orders.yaml sample.csv --local --setup schema.sql"});
  CheckFlags& flags = check.Runs(CheckCommand, Connect::kNo);
  check.Text("CONTRACT", "", flags.contract, "The contract, in YAML; or -").Required();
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
    return has_rows ? "" : "FILE, --batch or --served is required";
  };
}

}  // namespace wapgate::cli
