#include "server/gate/pruner.h"

#include <absl/time/clock.h>

#include "server/records/older_events.h"
#include "server/records/pruning.h"

namespace wapgate::gate {
namespace {

constexpr absl::Duration kShift = absl::Seconds(3);

}  // namespace

absl::StatusOr<bool> Pruner::Work(const records::Cancelled& cancelled) {
  const absl::Time started = absl::Now();
  if (!log_is_whole_) RETURN_IF_ERROR(LogOlderEvents(cancelled, started + kShift));
  if (!log_is_whole_) return true;
  if (started >= next_pruning_) RETURN_IF_ERROR(PruneRecords(cancelled, absl::Now() + kShift));
  return started >= next_pruning_;
}

absl::Status Pruner::LogOlderEvents(const records::Cancelled& cancelled, absl::Time deadline) {
  do {
    if (absl::Now() > deadline) return absl::OkStatus();
    int64_t next = 0;
    RETURN_IF_ERROR(pool_.Transact(cancelled, [&](records::Connection& db) -> absl::Status {
      if (searched_to_ == 0) RETURN_IF_ERROR(records::LogOlderContracts(db));
      ASSIGN_OR_RETURN(next, records::LogOlderBatches(db, searched_to_));
      return absl::OkStatus();
    }));
    searched_to_ = next;
  } while (searched_to_ != 0);
  log_is_whole_ = true;
  return absl::OkStatus();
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
