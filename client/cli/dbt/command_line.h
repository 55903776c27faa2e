// Reads a command line of dbt's, so that dbt can be run again on the same project.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace wapgate::cli {

// The lists hold flags with their values, as they were typed.
struct DbtLine {
  std::string program;
  std::string verb;                    // Such as "build". Empty if there is none.
  std::vector<std::string> project;    // Those that every verb takes, such as --target.
  std::vector<std::string> selection;  // Those that `dbt ls` takes, to select the same nodes.
  std::vector<std::string> building;   // Those that say how to build, such as --threads.
  std::vector<std::string> others;
  bool takes_more_nodes = false;  // Another --select would add to the selection.
  bool defers = false;            // It finds what is not selected by a manifest of its own.
};

// std::nullopt unless the program is named `dbt`.
std::optional<DbtLine> ReadDbtLine(const std::vector<std::string>& command);

}  // namespace wapgate::cli
