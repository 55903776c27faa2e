#include "checks/contract/yaml.h"
#include "client/cli/commands.h"
#include "client/cli/commands/check_each.h"
#include "client/cli/files/arguments.h"
#include "client/cli/process/local_server.h"
#include "client/reports/terminal/batch_report.h"

namespace wapgate::cli {
namespace {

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

}  // namespace

absl::StatusOr<Exit> CheckCommand(Invocation& call) {
  Options& options = call.options;
  if (options.contract == "-" && std::ranges::count(options.files, "-") > 0)
    return absl::InvalidArgumentError("standard input (-) can be named only once");
  v1::Trial trial;
  ASSIGN_OR_RETURN(*trial.mutable_yaml(), ReadText(options.contract));
  if (!options.batch.empty()) trial.set_batch_id(options.batch);
  if (options.served) trial.set_served(true);
  checks::Lines lines;
  const absl::StatusOr<v1::Contract> contract = checks::ParseContractYaml(trial.yaml(), lines);
  if (!contract.ok()) return InFile(options.contract, checks::Locate(contract.status(), lines));
  options.dataset = contract->dataset();
  if (options.local && !contract->lake().empty())
    return absl::InvalidArgumentError(
        "--local has no lake; name a server that has this contract's");

  std::unique_ptr<LocalServer> local;
  if (options.local) {
    call.terminal.Step("Starting a server");
    ASSIGN_OR_RETURN(local, LocalServer::Start());
    call.terminal.ClearStatus();
    if (!options.setup.empty()) RETURN_IF_ERROR(local->RunSql(options.setup));
    call.ConnectPlainly(local->address());
  } else {
    RETURN_IF_ERROR(call.Connect());
  }
  const absl::StatusOr<Exit> exit =
      options.each ? CheckEach(call, *contract, trial) : CheckOnce(call, *contract, trial);
  if (local != nullptr) call.Disconnect();  // Or else the server would wait for it.
  if (ReasonOf(exit.status()) == v1::ERROR_REASON_INVALID_CONTRACT)
    return InFile(options.contract, exit.status());
  return exit;
}

}  // namespace wapgate::cli
