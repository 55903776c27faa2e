// The commands. Each prints its result and returns its exit code, or an error for `Main` to print.
#pragma once

#include <string>
#include <vector>

#include "client/cli/invocation.h"
#include "client/cli/output/failure.h"

namespace wapgate::cli {

// batch_commands.cc
absl::StatusOr<Exit> RunCommand(Invocation& call);
absl::StatusOr<Exit> RunEachCommand(Invocation& call);
absl::StatusOr<Exit> StageCommand(Invocation& call);
absl::StatusOr<Exit> AuditCommand(Invocation& call);
absl::StatusOr<Exit> PublishCommand(Invocation& call);
absl::StatusOr<Exit> RollbackCommand(Invocation& call);
absl::StatusOr<Exit> DiscardCommand(Invocation& call);

// Each in a file of its own, such as show_command.cc.
absl::StatusOr<Exit> CheckCommand(Invocation& call);
absl::StatusOr<Exit> ShowCommand(Invocation& call);
absl::StatusOr<Exit> ListCommand(Invocation& call);
absl::StatusOr<Exit> LogCommand(Invocation& call);
absl::StatusOr<Exit> RowsCommand(Invocation& call);
absl::StatusOr<Exit> WaitCommand(Invocation& call);
absl::StatusOr<Exit> ExecCommand(Invocation& call);
absl::StatusOr<Exit> ImportDbtCommand(Invocation& call);
absl::StatusOr<Exit> ImportOdcsCommand(Invocation& call);
absl::StatusOr<Exit> TokenCommand(Invocation& call);
absl::StatusOr<Exit> UiCommand(Invocation& call);

// dataset_commands.cc
absl::StatusOr<Exit> ApplyCommand(Invocation& call);
absl::StatusOr<Exit> ContractCommand(Invocation& call);
absl::StatusOr<Exit> DropCommand(Invocation& call);

// init_table_command.cc
absl::StatusOr<Exit> InitTableCommand(Invocation& call);
absl::StatusOr<Exit> InitSchemaCommand(Invocation& call);

// contract_commands.cc
absl::StatusOr<Exit> InitCommand(Invocation& call);
absl::StatusOr<Exit> ImportAvroCommand(Invocation& call);

// Runs the command line, which leaves out the program's name.
Exit Main(const std::vector<std::string>& arguments);

}  // namespace wapgate::cli
