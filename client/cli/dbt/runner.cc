#include "client/cli/dbt/runner.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <iostream>

#include <fmt/core.h>

#include "client/cli/process/child.h"
#include "client/cpp/file.h"
#include "client/cpp/source.h"
#include "common/error.h"

namespace wapgate::cli {

absl::StatusOr<std::string> ReadArtifactFile(const std::string& path) {
  ASSIGN_OR_RETURN(const std::unique_ptr<client::File> file, client::File::Open(path));
  std::string text;
  for (std::string chunk; !file->at_end(); text += chunk) {
    RETURN_IF_ERROR(file->Read(client::kChunkBytes, chunk));
  }
  return text;
}

absl::StatusOr<std::unique_ptr<DbtRunner>> DbtRunner::Create(DbtLine line) {
  std::error_code error;
  // dbt takes a relative path from the project's folder.
  std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  if (!error) parent = std::filesystem::absolute(parent, error);
  std::string folder = parent / "wapgate-dbt-XXXXXX";
  if (error || mkdtemp(folder.data()) == nullptr) {
    return absl::FailedPreconditionError(
        fmt::format("cannot make a temporary folder for dbt: {}",
                    error ? error.message() : std::strerror(errno)));
  }
  return std::unique_ptr<DbtRunner>(new DbtRunner(std::move(line), folder));
}

DbtRunner::~DbtRunner() {
  std::error_code error;
  std::filesystem::remove_all(folder_, error);
  if (error) std::cerr << "warning: cannot remove " << folder_ << ": " << error.message() << "\n";
}

std::vector<std::string> DbtRunner::CommandOf(std::vector<std::string> words) const {
  words.insert(words.begin(), line_.program);
  words.insert(words.end(), line_.project.begin(), line_.project.end());
  words.insert(words.end(), {"--target-path", folder_.string(), "--write-json"});
  return words;
}

absl::StatusOr<std::string> DbtRunner::Ask(std::vector<std::string> words,
                                           const Variables& variables) const {
  const std::string verb = words[0];
  words.insert(words.end(), {"--quiet", "--log-format", "text"});
  const absl::Status ran = RunChild({.command = CommandOf(std::move(words)),
                                     .variables = variables,
                                     .output_file = folder_ / "output"});
  absl::StatusOr<std::string> output = Artifact("output");
  if (ran.ok()) return output;
  std::string said = output.ok() ? *output : MessageOf(output.status());
  while (said.ends_with('\n')) said.pop_back();
  return absl::Status(ran.code(), fmt::format("`dbt {}` {}{}{}", verb, MessageOf(ran),
                                              said.empty() ? "" : ":\n", said));
}

absl::Status DbtRunner::Build(const std::vector<std::string>& selectors,
                              const Variables& variables) const {
  std::vector<std::string> words = {"build", "--indirect-selection", "empty", "--select"};
  words.insert(words.end(), selectors.begin(), selectors.end());
  words.insert(words.end(), line_.building.begin(), line_.building.end());
  return RunChild(
      {.command = CommandOf(std::move(words)), .variables = variables, .output_to_stderr = true});
}

absl::StatusOr<std::string> DbtRunner::Artifact(const std::string& name) const {
  return ReadArtifactFile(folder_ / name);
}

}  // namespace wapgate::cli
