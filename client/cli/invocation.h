// What every command works with: its options, its output, its report files and its client.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include <google/protobuf/message.h>

#include "client/cli/command_line/options.h"
#include "client/cli/output/failure.h"
#include "client/cli/output/report_file.h"
#include "client/cli/output/terminal.h"
#include "client/cpp/client.h"

namespace wapgate::cli {

// The --limit of a command that prints everything by default.
inline constexpr int64_t kNoLimit = std::numeric_limits<int64_t>::max();

// One run of the program.
class Invocation {
 public:
  explicit Invocation(Options parsed);

  // The server and the credentials, as the flags and the environment give them.
  absl::StatusOr<client::ClientOptions> ConnectionSettings() const;
  // Reads the credentials, and makes the client. Some commands need no server.
  absl::Status Connect();
  // The same for a server of this process's own, which takes none of the user's settings.
  void ConnectPlainly(const std::string& address) {
    client_.emplace(client::ClientOptions{.server = address});
  }
  void Disconnect() { client_.reset(); }
  client::Client& client() { return *client_; }

  // Prints `message` with --json, and otherwise `text`.
  absl::StatusOr<Exit> Answer(const google::protobuf::Message& message, const std::string& text,
                              Exit exit = Exit::kDone);

  // Writes the report of --junit, if it was asked for and is not written yet. The gate has acted by
  // now, so a file that has become unwritable is a warning, and leaves the exit code alone.
  void RecordVerdict(const v1::Batch& batch);

  // Writes `cause` into each report that was asked for and is not written yet.
  void RecordFailure(const std::string& cause);

  // For a failure that leaves the command's outcome and exit code as they are.
  void WarnIfFailed(const absl::Status& status);

  Options options;  // An upload fills in `batch` if the user did not.
  Terminal terminal;
  ReportFile junit{ReportFile::Format::kJunit};
  ReportFile html{ReportFile::Format::kHtml};

 private:
  std::optional<client::Client> client_;
};

}  // namespace wapgate::cli
