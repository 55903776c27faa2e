#include "client/cli/dbt/command_line.h"

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include <absl/strings/numbers.h>

namespace wapgate::cli {
namespace {

struct DbtFlag {
  enum class Values { kNone, kOne, kUpToNextFlag };

  std::string_view name;
  Values values = Values::kNone;
  std::vector<std::string> DbtLine::*list = &DbtLine::others;
  std::string_view means = name;
};

// Of the other flags, only those are here whose value could be taken for the verb.
DbtFlag FindDbtFlag(std::string_view name) {
  using enum DbtFlag::Values;
  static constexpr DbtFlag kFlags[] = {
      {"--project-dir", kOne, &DbtLine::project},
      {"--profiles-dir", kOne, &DbtLine::project},
      {"--profile", kOne, &DbtLine::project},
      {"--target", kOne, &DbtLine::project},
      {"-t", kOne, &DbtLine::project, "--target"},
      {"--vars", kOne, &DbtLine::project},
      {"--log-path", kOne, &DbtLine::project},
      {"--no-send-anonymous-usage-stats", kNone, &DbtLine::project},
      {"--no-use-colors", kNone, &DbtLine::project},
      {"--no-version-check", kNone, &DbtLine::project},
      {"--select", kUpToNextFlag, &DbtLine::selection},
      {"-s", kUpToNextFlag, &DbtLine::selection, "--select"},
      {"--models", kUpToNextFlag, &DbtLine::selection, "--select"},
      {"--model", kUpToNextFlag, &DbtLine::selection, "--select"},
      {"-m", kUpToNextFlag, &DbtLine::selection, "--select"},
      {"--exclude", kUpToNextFlag, &DbtLine::selection},
      {"--selector", kOne, &DbtLine::selection},
      {"--resource-type", kUpToNextFlag, &DbtLine::selection},
      {"--resource-types", kUpToNextFlag, &DbtLine::selection},
      {"--exclude-resource-type", kUpToNextFlag, &DbtLine::selection},
      {"--exclude-resource-types", kUpToNextFlag, &DbtLine::selection},
      {"--indirect-selection", kOne, &DbtLine::selection},
      {"--state", kOne, &DbtLine::selection},
      {"--threads", kOne, &DbtLine::building},
      {"--empty", kNone, &DbtLine::building},
      {"--defer-state", kOne},
      {"--log-file-max-bytes", kOne},
      {"--log-format", kOne},
      {"--log-format-file", kOne},
      {"--log-level", kOne},
      {"--log-level-file", kOne},
      {"--printer-width", kOne},
      {"--record-timing-info", kOne},
      {"-r", kOne},
      {"--warn-error-options", kOne},
  };
  const auto* found = std::ranges::find(kFlags, name, &DbtFlag::name);
  return found == std::end(kFlags) ? DbtFlag{name} : *found;
}

bool IsDeferredByVariable() {
  return std::ranges::any_of(std::initializer_list<const char*>{"DBT_DEFER", "DBT_ENGINE_DEFER"},
                             [](const char* name) {
                               const char* value = std::getenv(name);
                               bool on = false;
                               return value != nullptr && absl::SimpleAtob(value, &on) && on;
                             });
}

}  // namespace

std::optional<DbtLine> ReadDbtLine(const std::vector<std::string>& command) {
  if (command.empty() || command[0].substr(command[0].rfind('/') + 1) != "dbt") return std::nullopt;
  DbtLine line{.program = command[0], .defers = IsDeferredByVariable()};
  bool has_select = false;
  bool has_selector = false;
  for (size_t at = 1; at < command.size();) {
    const std::string& word = command[at++];
    if (!word.starts_with('-')) {
      (line.verb.empty() ? line.verb : line.others.emplace_back()) = word;
      continue;
    }
    // A value may be attached: --select=orders, or -sorders.
    const bool is_long = word.starts_with("--");
    const size_t end = std::min(is_long ? word.find('=') : 2, word.size());
    const DbtFlag flag = FindDbtFlag(std::string_view(word).substr(0, end));
    has_select |= flag.means == "--select";
    has_selector |= flag.means == "--selector";
    if (word == "--defer" || word == "--no-defer") line.defers = word == "--defer";

    std::vector<std::string>& list = line.*flag.list;
    list.emplace_back(flag.values == DbtFlag::Values::kNone ? word : flag.means);
    if (flag.values == DbtFlag::Values::kNone) continue;
    if (end < word.size()) {
      list.push_back(word.substr(is_long ? end + 1 : end));
    } else if (at < command.size()) {
      list.push_back(command[at++]);
    }
    while (flag.values == DbtFlag::Values::kUpToNextFlag && at < command.size() &&
           !command[at].starts_with('-')) {
      list.push_back(command[at++]);
    }
  }
  line.takes_more_nodes = has_select && !has_selector;
  return line;
}

}  // namespace wapgate::cli
