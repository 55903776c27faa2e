// The files of `--junit` and `--html`.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "client/cli/command_line/options.h"
#include "common/status.h"

namespace wapgate::cli {

// A report that the user has asked for. Claim overwrites the file at once, so that nobody takes an
// earlier run's report for this run's. From then on the file holds this run's report or says why
// there is none, even if the process is killed.
class ReportFile {
 public:
  enum class Format { kJunit, kHtml };

  explicit ReportFile(Format format) : format_(format) {}

  // Does nothing if `options` ask for no such report. A path that cannot be written, or that
  // names one of the command's other files, is INVALID_ARGUMENT.
  absl::Status Claim(const Options& options);

  // Claimed, and not yet written.
  bool owed() const { return owed_; }

  absl::Status Write(const std::string& report);

  // Writes, if it is owed, that the command ended without a result.
  absl::Status WriteFailure(const std::string& cause);

  // For a command that failed before Claim, such as one with wrong usage. `arguments` may not mean
  // what the user thought, so a file that they name is replaced only if it is a report of ours.
  absl::Status RetractEarlier(const std::vector<std::string>& arguments, const std::string& cause);

 private:
  std::string Flag() const;
  std::string Failure(const std::string& cause) const;
  absl::Status Put(const std::string& content);
  absl::Status CannotWrite() const;  // From `errno`.

  const Format format_;
  std::string path_;
  std::string dataset_;
  bool owed_ = false;
  // Open from Claim to Write only for a pipe or a device, which takes a single document.
  std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_{nullptr, std::fclose};
};

}  // namespace wapgate::cli
