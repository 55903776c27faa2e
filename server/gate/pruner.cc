#include "server/gate/pruner.h"

#include <absl/time/clock.h>

#include "server/records/pruning.h"

namespace wapgate::gate {
namespace {

constexpr absl::Duration kShift = absl::Seconds(3);

}  // namespace

absl::StatusOr<bool> Pruner::Work(const records::Cancelled& cancelled) {
  const absl::Time started = absl::Now();
  if (started >= next_pruning_) RETURN_IF_ERROR(PruneRecords(cancelled, started + kShift));
  return started >= next_pruning_;
}

absl::Status Pruner::PruneRecords(const records::Cancelled& cancelled, absl::Time deadline) {
  std::vector<records::RecordLimit> limits;
  RETURN_IF_ERROR(pool_.Transact(cancelled, [&](records::Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(limits, records::ListRecordLimits(db));
    return absl::OkStatus();
  }));
  bool progress = false;
  for (const records::RecordLimit& limit : limits) {
    std::vector<int64_t> batches;
    RETURN_IF_ERROR(pool_.Transact(cancelled, [&](records::Connection& db) -> absl::Status {
      ASSIGN_OR_RETURN(batches, records::ListPrunable(db, limit));
      return absl::OkStatus();
    }));
    for (const int64_t batch : batches) {
      RETURN_IF_ERROR(pool_.Transact(cancelled, [&](records::Connection& db) -> absl::Status {
        ASSIGN_OR_RETURN(const bool pruned, records::Prune(db, limit, batch));
        progress |= pruned;
        return absl::OkStatus();
      }));
      if (progress && absl::Now() > deadline) return absl::OkStatus();
    }
  }
  if (!progress) next_pruning_ = absl::Now() + interval_;
  return absl::OkStatus();
}

}  // namespace wapgate::gate
