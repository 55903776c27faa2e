// What a batch needs, so that dbt can build a part of a project in it.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/cpp/outside_writer.h"
#include "client/draft/dbt/project.h"
#include "wapgate/v1/contract.pb.h"

namespace wapgate::draft::dbt {

// Whether a project that was parsed for `schema` builds the relation there, or in a schema that it
// names after that one.
bool IsBuiltFor(const Relation& relation, const std::string& schema);

// An argument of dbt's --select for just this relation.
std::string SelectorOf(const Relation& relation);

// What one dbt command runs.
struct Selection {
  std::set<std::string> ids;  // of models, seeds, snapshots and tests
  bool brings_tests = false;  // Selecting a model also selects its tests.
};

struct BatchPlan {
  client::WriterTables tables;
  bool delivers = false;           // The selection has a table of the contract.
  std::vector<std::string> views;  // The names of the selected views.

  // Selectors of what the selection reads, but the gate does not serve: staging views, mostly.
  // Those that read the selection in turn can only be built together with it.
  std::vector<std::string> build_before;
  std::vector<std::string> build_along;
};

// `project` was parsed with `schema` as the batch's.
BatchPlan PlanBatch(const Project& project, const std::string& schema, const Selection& selection,
                    const v1::Contract& contract);

}  // namespace wapgate::draft::dbt
