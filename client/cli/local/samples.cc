#include "client/cli/local/samples.h"

#include <filesystem>
#include <set>

#include <fmt/core.h>

#include "checks/contract/settings.h"
#include "client/cli/files/arguments.h"
#include "client/cli/files/contract_files.h"
#include "client/cli/files/file_names.h"

namespace wapgate::cli {
namespace {

// Without hidden ones.
absl::StatusOr<std::set<std::string>> DataAndFoldersIn(const std::string& folder) {
  std::set<std::string> paths;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (!name.starts_with('.') && (HasDataExtension(name) || IsFolder(entry->path())))
      paths.insert(entry->path());
  }
  if (!error) return paths;
  return absl::InvalidArgumentError(
      fmt::format("cannot read the folder {}: {}", LabelOf(folder), error.message()));
}

std::string SampleName(std::string path) {
  while (path.size() > 1 && path.ends_with('/')) path.pop_back();
  return IsFolder(path) ? std::filesystem::path(path).filename().string() : BatchIdOf(path);
}

struct SampleSorter {
  const std::vector<const v1::Contract*>& contracts;
  Samples samples;

  // False if `name` is not one dataset's.
  absl::StatusOr<bool> Take(const std::string& name, const std::string& path) {
    std::vector<const v1::Contract*> with_table;
    for (const v1::Contract* contract : contracts) {
      if (checks::FindTable(*contract, name) != nullptr) with_table.push_back(contract);
      if (contract->dataset() != name) continue;
      std::set<std::string> paths = {path};
      if (IsFolder(path) && contract->tables_size() > 1) {  // It may have a folder for each.
        ASSIGN_OR_RETURN(paths, DataAndFoldersIn(path));
      }
      samples[name].insert(samples[name].end(), paths.begin(), paths.end());
      return !paths.empty();
    }
    if (with_table.size() == 1) samples[with_table[0]->dataset()].push_back(name + "=" + path);
    return with_table.size() == 1;
  }
};

}  // namespace

absl::StatusOr<Samples> AssignSamples(const std::vector<std::string>& arguments,
                                      const std::vector<const v1::Contract*>& contracts,
                                      std::vector<std::string>& strays) {
  SampleSorter sorter{contracts};
  for (const std::string& argument : arguments) {
    std::error_code ignored;
    const size_t equals =
        std::filesystem::exists(argument, ignored) ? std::string::npos : argument.find('=');
    const bool is_named = equals != std::string::npos;
    const std::string path = is_named ? argument.substr(equals + 1) : argument;
    // It may be read twice.
    if (!IsFolder(path) && !std::filesystem::is_regular_file(path, ignored))
      return absl::InvalidArgumentError(
          fmt::format("the sample {} is not a file or a folder", LabelOf(path)));
    ASSIGN_OR_RETURN(bool taken,
                     sorter.Take(is_named ? argument.substr(0, equals) : SampleName(path), path));
    if (taken) continue;
    std::set<std::string> entries;
    if (!is_named && IsFolder(path)) {
      ASSIGN_OR_RETURN(entries, DataAndFoldersIn(path));
    }
    if (entries.empty()) strays.push_back(argument);
    for (const std::string& entry : entries) {
      ASSIGN_OR_RETURN(taken, sorter.Take(SampleName(entry), entry));
      if (!taken) strays.push_back(entry);
    }
  }
  return sorter.samples;
}

}  // namespace wapgate::cli
