#include "server/backends/postgres/served/swap.h"

#include <algorithm>

#include <absl/time/clock.h>

#include "checks/contract/settings.h"
#include "common/duration.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/snapshots.h"
#include "server/backends/postgres/served/undo.h"

namespace wapgate::postgres {
namespace {

// New readers queue behind a waiting exclusive lock, so no wait for one is longer than this.
constexpr int kLockWaitMs = 100;
// The steps of preparation up to this one let others read the staged table.
constexpr int64_t kLastSharedStep = 0;
constexpr int64_t kLock = 0;
constexpr char kViewWouldChange[] = "WG001";  // raised by require_view_operators

absl::Status Refused(const std::string& why) {
  return MakeError(v1::ERROR_REASON_SWAP_REFUSED, why);
}

absl::Status RefusedIfBusy(absl::Status status) {
  return absl::IsAborted(status) ? Refused("a lock did not come in time") : status;
}

}  // namespace

Swap::Swap(const BoundBatch& work, std::vector<OutgoingTable> outgoing)
    : work_(work),
      db_(work.db),
      staging_(work.staging()),
      outgoing_(std::move(outgoing)),
      rollback_depth_(checks::RollbackDepth(work.contract())) {}

std::string Swap::LockAll(const char* mode) const {
  Names served;
  for (const OutgoingTable& each : outgoing_) served.push_back(each.table->target.Sql());
  std::sort(served.begin(), served.end());
  return fmt::format("LOCK TABLE {} IN {} MODE", checks::Join(served, ", "), mode);
}

absl::StatusOr<Swap::Plan> Swap::Prove() {
  Names served;
  Names staged;
  for (const OutgoingTable& each : outgoing_) {
    served.push_back(each.table->target.Sql());
    staged.push_back(staging_.Sql(each.rows->output()));
  }
  Plan plan;
  for (size_t i = 0; i < outgoing_.size(); ++i) {
    const TableLayout& table = *outgoing_[i].table;
    ASSIGN_OR_RETURN(
        const Rows rows,
        db_.Query(fmt::format(R"(
        SELECT 'obstacle', 0, why FROM {}($1::regclass, $2::regclass, $3::regclass[]::oid[]) why
        UNION ALL
        SELECT 'before', * FROM {}($1, $2, $3::oid[], $4::regclass[]::oid[])
        UNION ALL
        SELECT 'during', * FROM {}($1, $2, $5))",
                              Routine("swap_obstacles"), Routine("swap_preparation"),
                              Routine("swap_exchange")),
                  {served[i], staged[i], served, staged, staging_.Name(table.number, "removed")}));
    for (const Row& row : rows) {
      if (row.Text(0) == "obstacle") return Refused(table.target.Text() + ": " + row.Text(2));
      (row.Text(0) == "before" ? plan.preparation : plan.exchange)
          .push_back({row.Int(1), row.Text(2), i});
    }
  }
  std::sort(plan.preparation.begin(), plan.preparation.end());
  std::sort(plan.exchange.begin(), plan.exchange.end());
  return plan;
}

// Notes how the rows will be, so that a rollback can tell whether they have changed.
absl::Status Swap::MarkForUndo(Connection& db) {
  // One process, to fill the gaps that the index builds leave.
  RETURN_IF_ERROR(
      db.Script("SET LOCAL lock_timeout = '30s'; SET LOCAL max_parallel_workers_per_gather = 0"));
  for (size_t i = 0; rollback_depth_ > 0 && i < outgoing_.size(); ++i) {
    const TableLayout& table = *outgoing_[i].table;
    records::Undo& undo = *record_.add_undo() = BlankUndo(table);
    undo.set_removed(staging_.Name(table.number, "removed"));
    undo.set_by_authorship(rollback_depth_ == 1);
    const std::string rows = staging_.Sql(outgoing_[i].rows->output());
    if (undo.by_authorship()) {
      ASSIGN_OR_RETURN(*undo.mutable_fingerprint(), Authorship(db, rows));
    } else {
      ASSIGN_OR_RETURN(const Fingerprint print, FingerprintOf(db, rows, table.columns, "true"));
      print.StoreIn(undo);
    }
  }
  return absl::OkStatus();
}

absl::Status Swap::RunPreparation(int64_t first_step, int64_t last_step) {
  for (const Step& step : plan_.preparation) {
    if (step.order < first_step || step.order > last_step) continue;
    RETURN_IF_ERROR(AsRefusal(outgoing_[step.table].table->table->name(),
                              RefusedIfBusy(db_.Script(step.statement))));
  }
  return absl::OkStatus();
}

absl::Status Swap::Prepare() {
  // Definitions hold still only under a reader's lock, which the savepoint's end gives back.
  RETURN_IF_ERROR(db_.Script("SAVEPOINT proof;" + LockAll("ACCESS SHARE")));
  ASSIGN_OR_RETURN(plan_, Prove());
  RETURN_IF_ERROR(db_.Script("ROLLBACK TO proof; RELEASE proof; SET LOCAL lock_timeout = '30s'"));

  const auto mark = [this](Connection& db) { return MarkForUndo(db); };
  const auto marked = rollback_depth_ > 0 ? work_.pool.StartBeside(db_, mark) : nullptr;
  absl::Status status = RunPreparation(INT64_MIN, kLastSharedStep);
  if (marked) status.Update(marked());
  RETURN_IF_ERROR(status);
  if (!marked) RETURN_IF_ERROR(mark(db_));
  RETURN_IF_ERROR(RunPreparation(kLastSharedStep + 1, INT64_MAX));
  for (const OutgoingTable& each : outgoing_) {
    *record_.mutable_publication()->add_tables() = each.Summary();
    RETURN_IF_ERROR(AdvanceSequences(db_, each.table->columns,
                                     checks::ToNames(each.rows->supplied()),
                                     staging_.Sql(each.rows->output())));
  }
  record_.mutable_publication()->set_strategy(v1::STRATEGY_SWAP);
  return absl::OkStatus();
}

absl::Status Swap::TakeLocks(const Plan& plan) {
  const absl::Duration patience = work_.settings.swap_wait;
  Names locks;
  for (const Step& step : plan.exchange) {
    if (step.order == kLock && !checks::Contains(locks, step.statement)) {
      locks.push_back(step.statement);
    }
  }
  const absl::Time deadline = absl::Now() + patience;
  while (true) {
    ASSIGN_OR_RETURN(const Rows tried, db_.Query("SELECT " + Routine("try_locks") + "($1, $2)",
                                                 {locks, kLockWaitMs}));
    const int64_t missed = tried[0].Int(0);
    if (missed == 0) return absl::OkStatus();
    if (absl::Now() > deadline) {
      return Refused(fmt::format("readers or writers held the locks that it needs for over {}",
                                 wapgate::FormatDuration(patience)));
    }
    work_.settings.on_lock_retry();
    // Let the queue drain, and next time wait for the lock that was missed.
    absl::SleepFor(absl::Milliseconds(missed == 1 ? 2 * kLockWaitMs : 3));
    std::rotate(locks.begin(), locks.begin() + missed - 1, locks.end());
  }
}

absl::StatusOr<records::Publication> Swap::Commit() {
  // This cancels autovacuum, which would defeat every short wait, and blocks no reader.
  RETURN_IF_ERROR(RefusedIfBusy(
      db_.Script("SET LOCAL lock_timeout = '3s';" + LockAll("SHARE UPDATE EXCLUSIVE"))));

  ASSIGN_OR_RETURN(const int64_t reader,
                   AwaitOlderSnapshots(db_, work_.contract().dataset(), staging_.batch(),
                                       work_.settings.swap_wait));
  if (reader != 0) {
    return Refused(
        fmt::format("process {} has a snapshot that is older than the staged rows, and "
                    "would see an empty table",
                    reader));
  }
  ASSIGN_OR_RETURN(const Plan latest, Prove());
  RETURN_IF_ERROR(TakeLocks(latest));

  // From here on readers wait, so nothing else may, not even for a view that has just been made.
  RETURN_IF_ERROR(db_.Script("SET LOCAL lock_timeout = '10ms'"));
  const absl::StatusOr<Plan> locked = Prove();
  RETURN_IF_ERROR(RefusedIfBusy(locked.status()));
  if (locked->preparation != plan_.preparation) {
    return Refused("the definition of a served table changed while the swap was being prepared");
  }
  std::string script;
  for (const Step& step : locked->exchange) {
    if (step.order != kLock) script += step.statement + ";\n";
  }
  const absl::Status swapped = db_.Script(script + "SET LOCAL lock_timeout = 0");
  if (SqlState(swapped) == kViewWouldChange) return Refused(MessageOf(swapped));
  RETURN_IF_ERROR(RefusedIfBusy(swapped));
  return record_;
}

}  // namespace wapgate::postgres
