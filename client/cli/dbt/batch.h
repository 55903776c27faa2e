// What `wapgate exec` does for a command of dbt's, which may build only a part of the dataset.
#pragma once

#include <memory>
#include <optional>

#include "client/cli/dbt/runner.h"
#include "client/cli/invocation.h"
#include "client/cli/process/child.h"
#include "client/draft/dbt/plan.h"

namespace wapgate::cli {

class DbtBatch {
 public:
  // Asks dbt what the command of `exec` selects. std::nullopt if the batch is like any other
  // writer's. Refuses a selection without a table of the contract.
  static absl::StatusOr<std::optional<DbtBatch>> Plan(Invocation& call);

  const client::WriterTables& tables() const { return plan_.tables; }

  // Builds what the command reads and the gate does not serve, and then runs it. As RunChild.
  absl::Status Run(Child child) const;

 private:
  DbtBatch(std::unique_ptr<DbtRunner> runner, draft::dbt::BatchPlan plan)
      : runner_(std::move(runner)), plan_(std::move(plan)) {}

  std::unique_ptr<DbtRunner> runner_;
  draft::dbt::BatchPlan plan_;
};

}  // namespace wapgate::cli
