// The commands. Each prints its result and returns its exit code, or an error for `Main` to print.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <google/protobuf/message.h>

#include "client/cli/console.h"
#include "client/cli/failure.h"
#include "client/cli/options.h"
#include "client/cli/report_file.h"
#include "client/cpp/client.h"

namespace wapgate::cli {

// One run of the program.
class Invocation {
 public:
  explicit Invocation(Options parsed);

  // Reads the credentials, and makes the client. Some commands need no server.
  absl::Status Connect();
  client::Client& client() { return *client_; }

  // Prints `message` with --json, and otherwise `text`.
  absl::StatusOr<Exit> Answer(const google::protobuf::Message& message, const std::string& text,
                              Exit exit = Exit::kDone);

  // Writes the report of --junit, if one is owed. The gate has acted by now, so a file that has
  // become unwritable is a warning, and leaves the exit code alone.
  void RecordVerdict(const v1::Batch& batch);

  // Likewise puts `cause` in the reports that are still owed.
  void RecordFailure(const std::string& cause);

  // For a failure that leaves the command's outcome and exit code as they are.
  void WarnIfFailed(const absl::Status& status);

  Options options;  // An upload fills in `batch` if the user did not.
  Console console;
  ReportFile junit{ReportFile::Format::kJunit};
  ReportFile html{ReportFile::Format::kHtml};

 private:
  std::optional<client::Client> client_;
};

// batch_commands.cc
absl::StatusOr<Exit> RunCommand(Invocation& call);
absl::StatusOr<Exit> StageCommand(Invocation& call);
absl::StatusOr<Exit> AuditCommand(Invocation& call);
absl::StatusOr<Exit> PublishCommand(Invocation& call);
absl::StatusOr<Exit> RollbackCommand(Invocation& call);
absl::StatusOr<Exit> DiscardCommand(Invocation& call);

// read_commands.cc
absl::StatusOr<Exit> ShowCommand(Invocation& call);
absl::StatusOr<Exit> ListCommand(Invocation& call);
absl::StatusOr<Exit> RowsCommand(Invocation& call);
absl::StatusOr<Exit> WaitCommand(Invocation& call);

// contract_commands.cc
absl::StatusOr<Exit> ApplyCommand(Invocation& call);
absl::StatusOr<Exit> InitCommand(Invocation& call);
absl::StatusOr<Exit> ImportAvroCommand(Invocation& call);

// exec_command.cc
absl::StatusOr<Exit> ExecCommand(Invocation& call);

// import_dbt_command.cc
absl::StatusOr<Exit> ImportDbtCommand(Invocation& call);

// token_command.cc
absl::StatusOr<Exit> TokenCommand(Invocation& call);

// Runs the command line, which leaves out the program's name.
Exit Main(const std::vector<std::string>& arguments);

}  // namespace wapgate::cli
