// Runs dbt on the command line's own behalf.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "client/cli/dbt/command_line.h"
#include "common/status.h"

namespace wapgate::cli {

// All of a file, however large. A manifest can be far larger than what ReadText takes.
absl::StatusOr<std::string> ReadArtifactFile(const std::string& path);

// dbt writes its artifacts to a folder that lasts as long as this does, and so leaves the project's
// own as they are.
class DbtRunner {
 public:
  using Variables = std::map<std::string, std::string>;

  static absl::StatusOr<std::unique_ptr<DbtRunner>> Create(DbtLine line);

  DbtRunner(const DbtRunner&) = delete;
  DbtRunner& operator=(const DbtRunner&) = delete;
  ~DbtRunner();

  // Runs a verb with its arguments, and returns the output. An error is as RunChild's, and its
  // message ends in the output.
  absl::StatusOr<std::string> Ask(std::vector<std::string> words, const Variables& variables) const;

  // Builds just what the selectors name, without tests. Its output goes to standard error.
  absl::Status Build(const std::vector<std::string>& selectors, const Variables& variables) const;

  // A file that dbt has written, such as "manifest.json".
  absl::StatusOr<std::string> Artifact(const std::string& name) const;

 private:
  DbtRunner(DbtLine line, std::filesystem::path folder)
      : line_(std::move(line)), folder_(std::move(folder)) {}

  std::vector<std::string> CommandOf(std::vector<std::string> words) const;

  const DbtLine line_;
  const std::filesystem::path folder_;
};

}  // namespace wapgate::cli
