// Learns what dbt would build, by having it build the project in a schema that is then dropped.
#pragma once

#include <set>
#include <string>

#include "client/cli/dbt/command_line.h"
#include "client/cli/output/terminal.h"
#include "common/status.h"

namespace wapgate::cli {

struct DbtArtifacts {
  std::string manifest;
  std::string catalog;              // Empty if there is none.
  std::set<std::string> per_batch;  // As in draft::DbtOptions.
};

// The artifacts read as if the project had been built in its served schemas. Only what follows
// WAPGATE_SCHEMA is built. If dbt fails, the error is ABORTED, or CANCELLED after a signal.
absl::StatusOr<DbtArtifacts> BuildInScratch(const DbtLine& line, Terminal& terminal);

}  // namespace wapgate::cli
