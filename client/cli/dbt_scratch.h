// Learns what dbt would build, by having it build the project in a schema that is then dropped.
#pragma once

#include <set>
#include <string>

#include "client/cli/console.h"
#include "client/cli/dbt_line.h"
#include "common/status.h"

namespace wapgate::cli {

struct DbtArtifacts {
  std::string manifest;
  std::string catalog;              // Empty if there is none.
  std::set<std::string> per_batch;  // As in draft::DbtOptions.
};

// The artifacts read as if the project had been built in its served schemas. Only what follows
// WAPGATE_SCHEMA is built. If dbt fails, the error is ABORTED, or CANCELLED after a signal.
absl::StatusOr<DbtArtifacts> BuildInScratch(const DbtLine& line, Console& console);

}  // namespace wapgate::cli
