// Publishing by swap: the staged tables take the served tables' places. The statements come from
// the functions of routines/5_swap.sql.
#pragma once

#include "server/backends/postgres/served/strategy.h"

namespace wapgate::postgres {

class Swap final : public Strategy {
 public:
  Swap(const BoundBatch& work, std::vector<OutgoingTable> outgoing);

  // Proves the swap safe, and gives the staged tables their indexes, constraints and statistics.
  absl::Status Prepare() override;

  // Waits for older snapshots and for the locks, proves the swap safe again, and makes it.
  absl::StatusOr<records::Publication> Commit() override;

 private:
  struct Step {
    int64_t order;
    std::string statement;
    size_t table;
    auto operator<=>(const Step&) const = default;
  };
  struct Plan {
    std::vector<Step> preparation;
    std::vector<Step> exchange;
  };

  std::string LockAll(const char* mode) const;
  absl::StatusOr<Plan> Prove();
  absl::Status MarkForUndo(Connection& db);
  absl::Status RunPreparation(int64_t first_step, int64_t last_step);
  absl::Status TakeLocks(const Plan& plan);

  const BoundBatch& work_;
  Connection& db_;
  const Staging staging_;
  const std::vector<OutgoingTable> outgoing_;
  const int rollback_depth_;
  Plan plan_;
  records::Publication record_;
};

}  // namespace wapgate::postgres
