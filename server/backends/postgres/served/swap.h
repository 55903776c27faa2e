// Publishing by swap: the staged tables take the served tables' places. The statements come from
// the functions of routines/5_swap.sql.
#pragma once

#include "server/backends/postgres/database.h"
#include "server/backends/postgres/served/outgoing_table.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

// All within one transaction. A step that finds the swap unsafe, or not possible in time, returns
// SWAP_REFUSED with the reason; the caller then rolls back to before Prepare.
class Swap {
 public:
  Swap(Connection& db, const Staging& staging, std::vector<OutgoingTable> outgoing,
       int rollback_depth);

  // Proves the swap safe, and gives the staged tables their indexes, constraints and statistics.
  // Holds no lock on a served table.
  absl::Status Prepare(Pool& pool);

  // Waits, for at most `patience` each, for older snapshots and for the locks; proves it again, and
  // swaps. The dataset must be locked, and the caller should commit at once.
  absl::StatusOr<records::Publication> Exchange(const std::string& dataset, absl::Duration patience,
                                                const std::function<void()>& on_lock_retry);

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
  absl::Status TakeLocks(const Plan& plan, absl::Duration patience,
                         const std::function<void()>& on_retry);

  Connection& db_;
  const Staging staging_;
  const std::vector<OutgoingTable> outgoing_;
  const int rollback_depth_;
  Plan plan_;
  records::Publication record_;
};

}  // namespace wapgate::postgres
