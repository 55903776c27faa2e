// Publishing by swap: staged tables take the places of served tables, or of their partitions. The
// statements come from the functions of routines/5_swap.sql and routines/6_partitions.sql.
#pragma once

#include "server/backends/postgres/served/placement.h"
#include "server/backends/postgres/served/refresh.h"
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
  absl::Status FindPlaces();
  absl::Status RequireNoObstacle(size_t table, const Place& place, const std::string& staged);
  absl::StatusOr<Plan> Prove();
  absl::Status RequireNoDump(absl::Duration patience);
  absl::Status PlanUndo(Connection& db);
  absl::Status RunPreparation(int64_t first_step, int64_t last_step);
  // False if they have not all come by the deadline. Then it holds none.
  absl::StatusOr<bool> TakeLocks(Names& locks, absl::Time deadline);
  absl::StatusOr<records::Effects> TryExchange(Names& locks, const Refresh& refresh);
  absl::Status RefusedForLocks();

  const BoundBatch& work_;
  Connection& db_;
  const Staging staging_;
  const std::vector<OutgoingTable> outgoing_;
  std::vector<Placement> placements_;  // one for each of those
  Plan plan_;
  records::Publication record_;
};

}  // namespace wapgate::postgres
