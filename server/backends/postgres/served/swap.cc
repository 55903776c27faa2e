#include "server/backends/postgres/served/swap.h"

#include <absl/time/clock.h>

#include <algorithm>

#include "checks/contract/settings.h"
#include "common/duration.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/snapshots.h"
#include "server/records/blockers.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::postgres {
namespace {

using records::Effects;
using records::LimitLockWaits;

// New readers queue behind a waiting exclusive lock, so no wait for one is longer than this.
constexpr absl::Duration kLockWait = absl::Milliseconds(100);

// The steps of preparation up to this one let others read the staged table.
constexpr int64_t kLastSharedStep = 0;
// A foreign key locks its parent against writers, so the steps from here on come last.
constexpr int64_t kForeignKeyStep = 7;
constexpr int64_t kLock = 0;

// Raised by require_view_operators, and for a partition that someone else has just created.
const Names kRefusingStates = {"WG001", "42P17"};  // NOLINT(cert-err58-cpp)

constexpr char kBesideStandby[] =
    "a standby or its replication slot follows the database; strategy: swap swaps all the same, "
    "and a query on the standby that holds the table is then ended after "
    "max_standby_streaming_delay";

absl::Status RefusedIfBusy(absl::Status status) {
  return absl::IsAborted(status) ? SwapRefused("a lock did not come in time") : status;
}

// A copy reaches a partition through its table, and needs no right on it.
absl::Status RefusedIfForbidden(absl::Status status) {
  return SqlState(status) == "42501" ? SwapRefused(MessageOf(status)) : status;
}

// The table whose shape the place's staged table gets.
TableName ModelOf(const Placement& placement, const Place& place) {
  return place.partition.missing() ? placement.outgoing().table->target : place.partition.name;
}

}  // namespace

Swap::Swap(const BoundBatch& work, std::vector<OutgoingTable> outgoing)
    : work_(work), db_(work.db), staging_(work.staging()), outgoing_(std::move(outgoing)) {}

std::string Swap::LockAll(const char* mode) const {
  std::set<TableName> roots;
  for (const OutgoingTable& each : outgoing_) roots.insert(each.table->target);
  Names tables;
  for (const TableName& root : roots) tables.push_back("ONLY " + root.Sql());
  for (const Placement& placement : placements_) {
    for (const Place& place : placement.places()) {
      if (!roots.contains(ModelOf(placement, place))) tables.push_back(place.partition.name.Sql());
    }
  }
  return fmt::format("LOCK TABLE {} IN {} MODE;", checks::Join(tables, ", "), mode);
}

absl::Status Swap::RequireNoObstacle(size_t table, const Place& place, const std::string& staged) {
  const TableLayout& layout = *outgoing_[table].table;
  Names swapped;
  for (const OutgoingTable& each : outgoing_) swapped.push_back(each.table->target.Sql());
  const TableName model = place.partition.name.table.empty() ? layout.target : place.partition.name;
  ASSIGN_OR_RETURN(const Rows found,
                   db_.Query("SELECT wapgate.obstacles($1, $2, $3, $4) LIMIT 1",
                             {layout.target.Sql(), model.Sql(), staged, swapped}));
  return found.empty() ? absl::OkStatus() : SwapRefused(model.Text() + ": " + found[0].Text(0));
}

absl::Status Swap::FindPlaces() {
  if (work_.contract().strategy() != v1::STRATEGY_SWAP) {
    ASSIGN_OR_RETURN(const Rows standby, db_.Query("SELECT wapgate.has_standby()"));
    if (standby[0].Bool(0)) return SwapRefused(kBesideStandby);
  }
  for (size_t i = 0; i < outgoing_.size(); ++i) {
    const OutgoingTable& each = outgoing_[i];
    RETURN_IF_ERROR(RequireNoObstacle(i, {}, each.subject.rows));
    ASSIGN_OR_RETURN(Placement placement, Placement::Find(work_, each));
    for (const Place& place : placement.places()) {
      if (ModelOf(placement, place) != each.table->target)
        RETURN_IF_ERROR(RequireNoObstacle(i, place, each.subject.rows));
    }
    placements_.push_back(std::move(placement));
  }
  return absl::OkStatus();
}

absl::StatusOr<Swap::Plan> Swap::Prove() {
  Names served;
  Names staged;
  for (const Placement& placement : placements_) {
    if (placement.outgoing().table->is_partitioned()) continue;
    served.push_back(placement.outgoing().table->target.Sql());
    staged.push_back(staging_.Sql(placement.places()[0].staged));
  }
  Plan plan;
  for (size_t i = 0; i < placements_.size(); ++i) {
    for (const Place& place : placements_[i].places()) {
      const Partition& partition = place.partition;
      const std::string fresh = staging_.Sql(place.staged);
      RETURN_IF_ERROR(RequireNoObstacle(i, place, fresh));
      ASSIGN_OR_RETURN(
          const Rows rows,
          db_.Query("SELECT * FROM wapgate.swap_steps($1, $2, $3, $4, $5, $6, $7, $8)",
                    {ModelOf(placements_[i], place).Sql(), fresh, served, staged, place.retired,
                     partition.condition, partition.suffix, partition.bound}));
      for (const Row& row : rows)
        (row.Bool(0) ? plan.preparation : plan.exchange).push_back({row.Int(1), row.Text(2), i});
    }
  }
  std::sort(plan.preparation.begin(), plan.preparation.end());
  std::sort(plan.exchange.begin(), plan.exchange.end());
  return plan;
}

absl::Status Swap::RequireNoDump(absl::Duration patience) {
  ASSIGN_OR_RETURN(const int64_t dump, work_.dumps.Await(db_, Dumps::kServedTables, patience));
  if (dump == 0) return absl::OkStatus();
  return SwapRefused(fmt::format(
      "process {} may be taking a dump, from a snapshot that a swap would break", dump));
}

absl::Status Swap::PlanUndo(Connection& db) {
  // One process, to fill the gaps that the index builds leave.
  db.Defer("SET LOCAL max_parallel_workers_per_gather = 0");
  for (const Placement& placement : placements_) {
    ASSIGN_OR_RETURN(*record_.add_undo(), placement.PlanUndo(db));
  }
  db.Defer("SET LOCAL max_parallel_workers_per_gather TO DEFAULT");
  return absl::OkStatus();
}

absl::Status Swap::RunPreparation(int64_t first_step, int64_t last_step) {
  for (const Step& step : plan_.preparation) {
    if (step.order < first_step || step.order > last_step) continue;
    RETURN_IF_ERROR(
        AsRefusal(outgoing_[step.table].table->table->name(), db_.Script(step.statement)));
  }
  return absl::OkStatus();
}

absl::Status Swap::Prepare() {
  // Definitions hold still only under a reader's lock, which each savepoint's end gives back.
  RETURN_IF_ERROR(records::Rehearse(db_, [&] {
    RETURN_IF_ERROR(db_.Script(LockAll("ACCESS SHARE")));
    return RefusedIfForbidden(FindPlaces());
  }));
  RETURN_IF_ERROR(RequireNoDump(work_.settings.swap_wait));
  for (Placement& placement : placements_) RETURN_IF_ERROR(placement.Fill());
  RETURN_IF_ERROR(records::Rehearse(db_, [&]() -> absl::Status {
    RETURN_IF_ERROR(db_.Script(LockAll("ACCESS SHARE")));
    ASSIGN_OR_RETURN(plan_, Prove());
    return absl::OkStatus();
  }));

  // Hashing the rows is worth a second connection, if that can see them.
  const int depth = checks::RollbackDepth(work_.contract());
  const auto plan_undo = [this](Connection& db) { return PlanUndo(db); };
  const auto planned = depth > 1 && std::ranges::all_of(placements_, &Placement::as_delivered)
                           ? work_.pool.StartBeside(db_, plan_undo)
                           : nullptr;
  db_.Defer(LimitLockWaits(work_.settings.swap_wait));
  absl::Status status = RunPreparation(INT64_MIN, kLastSharedStep);
  if (planned) status.Update(planned());
  RETURN_IF_ERROR(RefusedIfBusy(status));
  if (!planned && depth > 0) RETURN_IF_ERROR(PlanUndo(db_));
  RETURN_IF_ERROR(RefusedIfBusy(RunPreparation(kLastSharedStep + 1, kForeignKeyStep - 1)));
  db_.Defer(LimitLockWaits(db_.lock_wait()));

  for (const OutgoingTable& each : outgoing_) {
    RETURN_IF_ERROR(AdvanceSequences(db_, each.table->columns,
                                     checks::ToNames(each.rows->supplied()), each.subject.rows));
  }
  record_.mutable_publication()->set_strategy(v1::STRATEGY_SWAP);
  return absl::OkStatus();
}

absl::StatusOr<bool> Swap::TakeLocks(Names& locks, absl::Time deadline) {
  while (true) {
    ASSIGN_OR_RETURN(const Rows tried, db_.Query("SELECT wapgate.try_locks($1, $2)",
                                                 {locks, absl::ToInt64Milliseconds(kLockWait)}));
    const int64_t missed = tried[0].Int(0);
    if (missed == 0) return true;
    work_.settings.on_lock_retry();
    // Next time, wait for the lock that was missed. Before that, let the queue drain.
    std::rotate(locks.begin(), locks.begin() + missed - 1, locks.end());
    if (absl::Now() > deadline) return false;
    absl::SleepFor(missed == 1 ? 2 * kLockWait : absl::Milliseconds(3));
  }
}

absl::StatusOr<Effects> Swap::TryExchange(Names& locks, const Refresh& refresh) {
  // Writers wait from here on, so that the rows which leave are those that are counted.
  RETURN_IF_ERROR(db_.Script(LimitLockWaits(records::kMoment) + LockAll("SHARE ROW EXCLUSIVE")));
  record_.mutable_publication()->clear_tables();
  for (const Placement& placement : placements_) {
    ASSIGN_OR_RETURN(*record_.mutable_publication()->add_tables(), placement.Confirm());
  }
  RETURN_IF_ERROR(RunPreparation(kForeignKeyStep, INT64_MAX));
  ASSIGN_OR_RETURN(const bool held, TakeLocks(locks, absl::Now() + kLockWait / 2));
  if (!held) return Effects::kUndo;

  // From here on readers wait, so nothing else may, not even for a view that has just been made.
  db_.Defer(LimitLockWaits(absl::Milliseconds(10)));
  ASSIGN_OR_RETURN(const Plan locked, Prove());
  if (locked.preparation != plan_.preparation)
    return SwapRefused(
        "the definition of a served table changed while the swap was being prepared");
  std::string script;
  for (const Step& step : locked.exchange) {
    if (step.order != kLock) script += step.statement + ";\n";
  }
  const absl::Status swapped = db_.Script(script);
  if (checks::Contains(kRefusingStates, SqlState(swapped))) return SwapRefused(MessageOf(swapped));
  RETURN_IF_ERROR(swapped);
  RETURN_IF_ERROR(refresh.Run(db_));
  // A dump that has begun meanwhile waits for these locks, and would then read the new table.
  ASSIGN_OR_RETURN(const int64_t dump,
                   work_.dumps.UnlessDumping(db_, Dumps::kServedTables, absl::Milliseconds(20),
                                             [] { return absl::OkStatus(); }));
  return dump == 0 ? Effects::kKeep : Effects::kUndo;
}

absl::Status Swap::RefusedForLocks() {
  ASSIGN_OR_RETURN(const std::string blockers,
                   records::NameBlockers(db_, work_.contract().dataset()));
  return SwapRefused(fmt::format("readers or writers held the locks that it needs for over {}{}",
                                 wapgate::FormatDuration(work_.settings.swap_wait),
                                 blockers.empty() ? "" : " (" + blockers + ")"));
}

absl::StatusOr<records::Publication> Swap::Commit() {
  const absl::Duration patience = work_.settings.swap_wait;
  ASSIGN_OR_RETURN(const Refresh refresh,
                   Refresh::Queue(db_, work_.contract(), Refresh::Like::kSwap));
  // This cancels autovacuum, which would defeat every short wait, and blocks no reader or writer.
  const absl::Status quiet = WithSavepoint(db_, [&] {
    return db_.Script(LimitLockWaits(kUntilAutovacuumYields) + LockAll("SHARE UPDATE EXCLUSIVE"));
  });
  if (records::IsLockTimeout(quiet)) return RefusedForLocks();
  RETURN_IF_ERROR(quiet);
  ASSIGN_OR_RETURN(const int64_t reader, AwaitOlderSnapshots(db_, work_.contract().dataset(),
                                                             staging_.batch(), patience));
  if (reader != 0) {
    return SwapRefused(fmt::format(
        "process {} has a snapshot that is older than the staged rows, and would see them beside "
        "older data",
        reader));
  }
  const absl::StatusOr<Plan> latest = Prove();
  RETURN_IF_ERROR(RefusedIfBusy(latest.status()));
  Names locks = refresh.locks();
  for (const Step& step : latest->exchange) {
    if (step.order == kLock && !checks::Contains(locks, step.statement))
      locks.push_back(step.statement);
  }

  const absl::Time deadline = absl::Now() + patience;
  while (true) {
    bool done = false;
    const absl::Status tried = records::Tentatively(db_, [&]() -> absl::StatusOr<Effects> {
      ASSIGN_OR_RETURN(const Effects effects, TryExchange(locks, refresh));
      done = effects == Effects::kKeep;
      return effects;
    });
    if (!records::IsLockTimeout(tried)) RETURN_IF_ERROR(tried);
    if (done) break;
    // Writers go on until the locks are seen to be free.
    absl::SleepFor(2 * kLockWait);
    RETURN_IF_ERROR(RequireNoDump(std::max(deadline - absl::Now(), kLockWait)));
    bool free = false;
    RETURN_IF_ERROR(records::Rehearse(db_, [&]() -> absl::Status {
      ASSIGN_OR_RETURN(free, TakeLocks(locks, deadline));
      return absl::OkStatus();
    }));
    if (!free || absl::Now() > deadline + patience) return RefusedForLocks();
  }
  db_.Defer(LimitLockWaits(db_.lock_wait()));
  return record_;
}

}  // namespace wapgate::postgres
