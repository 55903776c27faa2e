#include "client/cli/files/contract_files.h"

#include <algorithm>
#include <filesystem>

#include <absl/strings/ascii.h>
#include <fmt/core.h>

#include "checks/contract/yaml.h"
#include "client/cli/files/arguments.h"

namespace wapgate::cli {

absl::Status ContractFile::Read() {
  ASSIGN_OR_RETURN(yaml, ReadText(path));
  const absl::StatusOr<v1::Contract> parsed = checks::ParseContractYaml(yaml, lines);
  if (parsed.ok()) contract = *parsed;
  return Blame(parsed.status());
}

absl::Status ContractFile::Blame(const absl::Status& status) const {
  // A server that was sent no YAML names the place, but knows no line.
  constexpr std::string_view kAt = " (at ";
  const std::string message = MessageOf(status);
  const size_t at = message.rfind(kAt);
  if (at == std::string::npos || !message.ends_with(')') || message.starts_with("line ") ||
      ReasonOf(status) != v1::ERROR_REASON_INVALID_CONTRACT) {
    return InFile(path, checks::Locate(status, lines));
  }
  const std::string place = message.substr(at + kAt.size(), message.size() - at - kAt.size() - 1);
  return InFile(path, checks::Locate(checks::Invalid(place, "{}", message.substr(0, at)), lines));
}

bool IsFolder(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored);
}

absl::StatusOr<std::vector<std::string>> ContractsIn(const std::string& folder) {
  namespace fs = std::filesystem;
  if (!IsFolder(folder)) return std::vector{folder};
  std::vector<std::string> paths;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::follow_directory_symlink, error),
       end;
       !error && entry != end; entry.increment(error)) {
    const std::string extension = absl::AsciiStrToLower(entry->path().extension().string());
    if (entry->path().filename().string().starts_with('.')) {
      entry.disable_recursion_pending();
    } else if ((extension == ".yaml" || extension == ".yml") && !IsFolder(entry->path())) {
      paths.push_back(entry->path());
    }
  }
  if (error)
    return absl::InvalidArgumentError(
        fmt::format("cannot read the folder {}: {}", LabelOf(folder), error.message()));
  if (paths.empty())
    return absl::InvalidArgumentError(
        fmt::format("the folder {} holds no .yaml or .yml file", LabelOf(folder)));
  std::ranges::sort(paths);
  return paths;
}

}  // namespace wapgate::cli
