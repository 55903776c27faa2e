#include "server/gate/janitor.h"

#include <absl/time/clock.h>

#include "server/gate/intents.h"
#include "server/gate/logged_error.h"
#include "server/gate/outside_writes.h"
#include "server/log.h"
#include "server/records/changes.h"
#include "server/records/intents.h"
#include "server/records/sweeps.h"

namespace wapgate::gate {
namespace {

// Lets a burst of publications finish before their leftovers are dropped.
constexpr auto kGathering = std::chrono::milliseconds(500);

// Sweeps share a transaction, up to this many and for about this long. It keeps their locks.
constexpr int kMostSweepsTogether = 16;
constexpr absl::Duration kLongestSweeping = absl::Milliseconds(50);

// A younger intent's own call is probably about to settle it.
constexpr absl::Duration kStrayAfter = absl::Seconds(1);

// One lake that is out of reach does not hold up the others.
void SettleStrays(const Call& call) {
  const auto note = [&](const std::string& dataset, const absl::Status& status) {
    if (!status.ok() && !call.cancelled())
      Log(LogLevel::kWarn, "an intent is not settled yet",
          WithError({{"dataset", dataset}}, status));
  };
  std::map<int64_t, std::string> batches;
  note("", call.Transact([&](Connection& db) -> absl::Status {
    ASSIGN_OR_RETURN(batches, records::ListIntents(db, kStrayAfter));
    return absl::OkStatus();
  }));
  for (const auto& [batch, dataset] : batches) note(dataset, SettleStrayIntent(call, batch));
}

absl::Status Sweep(const backends::Backend& backend, const backends::Session& session,
                   const records::BatchRecord& batch, records::Sweeps what,
                   absl::Duration retry_after) {
  Connection& db = session.db;
  if (what == records::Sweeps::kQuarantineToo)
    RETURN_IF_ERROR(records::ForgetQuarantine(db, batch.id));
  RETURN_IF_ERROR(records::SweepKeys(db, batch));
  const absl::Status dropped = backend.Drop(session, batch, backends::Visibility::kCommitted);
  if (dropped.ok()) return dropped;
  if (!absl::IsAborted(dropped)) {
    Log(LogLevel::kWarn, "cannot drop staged tables",
        WithError({{"dataset", batch.batch.dataset()}, {"batch_id", batch.batch.batch_id()}},
                  dropped));
  }
  return records::ScheduleSweep(db, batch.id, what, retry_after);
}

// Each of these does one piece of work, and says whether there was any.

absl::StatusOr<bool> SweepSome(const backends::Registry& registry, const backends::Session& session,
                               absl::Duration retry_after) {
  const absl::Time deadline = absl::Now() + kLongestSweeping;
  std::string only;
  for (int swept = 0; swept < kMostSweepsTogether; ++swept) {
    ASSIGN_OR_RETURN(const std::optional<records::Sweep> due, records::TakeSweep(session.db, only));
    if (!due) return swept > 0;
    ASSIGN_OR_RETURN(const records::BatchRecord batch,
                     records::ReadBatch(session.db, due->batch, records::Parts::kWithout));
    ASSIGN_OR_RETURN(const backends::Backend* backend, registry.For(batch));
    RETURN_IF_ERROR(Sweep(*backend, session, batch, due->what, retry_after));
    // A lake may be slow to answer, and no other batch shall stay locked meanwhile.
    const bool remote = backends::Find<const backends::TwoPhaseCommits>(*backend) != nullptr;
    if (remote || absl::Now() > deadline) break;
    only = backend->traits().name;
  }
  return true;
}

absl::StatusOr<bool> ExpireOne(Connection& db) {
  ASSIGN_OR_RETURN(const std::optional<int64_t> batch, records::LockExpiredBatch(db));
  if (!batch) return false;
  ASSIGN_OR_RETURN(const records::BatchRecord expired,
                   records::ReadBatch(db, *batch, records::Parts::kWithout));
  RETURN_IF_ERROR(records::MarkDiscarded(db, expired, records::DiscardCause::kRetention, ""));
  return true;
}

}  // namespace

Janitor::Janitor(records::Pool& pool, const backends::Registry& registry, Events events,
                 absl::Duration interval)
    : pool_(pool),
      registry_(registry),
      events_(std::move(events)),
      interval_(interval),
      pruner_(pool, interval) {
  TendRecords();
  thread_ = std::thread([this] { Work(); });
}

Janitor::~Janitor() {
  stopping_ = true;
  Wake();
  thread_.join();
}

void Janitor::Wake() {
  const std::lock_guard lock(mutex_);
  if (!woken_ || stopping_) changed_.notify_one();
  woken_ = true;
}

void Janitor::Work() {
  const records::Cancelled cancelled = [this] { return stopping_.load(); };
  auto next_look = std::chrono::steady_clock::now() + absl::ToChronoMilliseconds(interval_);
  while (!stopping_) {
    {
      std::unique_lock lock(mutex_);
      changed_.wait_for(lock, absl::ToChronoMilliseconds(interval_), [this] { return woken_; });
      changed_.wait_for(lock, kGathering, [this] { return stopping_.load(); });
      woken_ = false;
    }
    SettleStrays({pool_, registry_, Options(), events_, cancelled});
    for (bool more = true; more && !stopping_;) {
      const absl::Status status = pool_.Transact(cancelled, [&](Connection& db) -> absl::Status {
        ASSIGN_OR_RETURN(more, SweepSome(registry_, {db, pool_, cancelled}, interval_));
        if (more) return absl::OkStatus();
        ASSIGN_OR_RETURN(more, ExpireOne(db));
        return absl::OkStatus();
      });
      if (status.ok()) continue;
      if (!stopping_) Log(LogLevel::kWarn, "retention is put off", WithError({}, status));
      more = false;
    }
    TendRecords();
    // Each publication wakes this thread, and need not cost a look at every table.
    if (std::chrono::steady_clock::now() < next_look) continue;
    SweepForOutsideWrites({pool_, registry_, Options(), events_, cancelled});
    next_look = std::chrono::steady_clock::now() + absl::ToChronoMilliseconds(interval_);
  }
}

void Janitor::TendRecords() {
  const absl::StatusOr<bool> more = pruner_.Work([this] { return stopping_.load(); });
  if (more.value_or(false)) Wake();
  if (!more.ok() && !stopping_)
    Log(LogLevel::kWarn, "work on the records is put off", WithError({}, more.status()));
}

}  // namespace wapgate::gate
