// Drafts a contract from a compiled dbt project.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "client/draft/draft.h"

namespace wapgate::draft {

struct DbtOptions {
  std::string dataset;      // if empty, the project's name
  std::string writer_role;  // may be empty
  // Each is NAME, tag:TAG, path:FOLDER or source:SOURCE[.TABLE]; all but a path take wildcards.
  std::vector<std::string> select;  // if empty, every table
  std::vector<std::string> exclude;

  // The unique ids of what dbt builds in a batch's schema, if that is known. Without `select`, just
  // the tables among them are taken.
  std::set<std::string> per_batch;
  // For a contract that exists: its targets, quoted, which are always taken; and the names of the
  // tables that its owner has removed, which never are.
  std::set<std::string> present_targets;
  std::set<std::string> removed_tables;
};

struct DbtImport : Import {
  std::vector<std::string> unselected;  // tests that the selection leaves to dbt
};

// A contract that gives the verdicts of `dbt test` and `dbt source freshness` on the selected
// tables. `catalog_json` may be empty. Text that is no manifest or catalog of a PostgreSQL project,
// and a selector that matches nothing, are InvalidArgument.
absl::StatusOr<DbtImport> ContractFromDbt(std::string_view manifest_json,
                                          std::string_view catalog_json, const DbtOptions& options);

}  // namespace wapgate::draft
