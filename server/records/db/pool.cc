#include "server/records/db/pool.h"

#include <algorithm>
#include <future>

#include <absl/strings/cord.h>

#include "common/masking.h"
#include "server/records/db/lock_waits.h"
#include "server/records/db/settings.h"

namespace wapgate::records {
namespace {

constexpr auto kPoll = std::chrono::milliseconds(50);
constexpr auto kLongestWait = std::chrono::seconds(10);
constexpr auto kShortestConnect = std::chrono::seconds(1);  // To libpq, 0 means no limit.
constexpr int kTries = 3;

// A role named wapgate has the gate's own schema first in its path, where `parts` or `contracts` in
// a check would find the gate's table instead of the user's. This yields the cure, if one is
// needed.
constexpr char kHideOwnSchema[] = R"(
    SELECT format('SET LOCAL search_path = %s', coalesce(string_agg(quote_ident(s), ',') FILTER (WHERE s <> 'wapgate'), ''''''))
    FROM unnest(current_schemas(false)) s HAVING current_user = 'wapgate' OR bool_or(s = 'wapgate'))";

// A migration needs this table in EXCLUSIVE mode, so the answer holds until the transaction ends.
// Every later release must keep these names.
constexpr char kHoldSchema[] = "LOCK wapgate.migrations IN ROW SHARE MODE";
constexpr char kReadSchema[] = R"(
    SELECT max(version), wapgate.routines_digest(), NOT EXISTS (SELECT FROM wapgate.marks) FROM wapgate.migrations)";
constexpr char kSupersededUrl[] = "wapgate/superseded";

bool IsWorthRepeating(const absl::Status& status) {
  return SqlState(status).starts_with("40") ||
         (absl::IsUnavailable(status) && !SqlState(status).starts_with("53"));
}

}  // namespace

bool IsSuperseded(const absl::Status& status) {
  return status.GetPayload(kSupersededUrl).has_value();
}

Pool::Pool(std::string url, int size, absl::Duration lock_wait)
    : url_(std::move(url)), size_(size), lock_wait_(lock_wait), watchdog_([this] { Watch(); }) {}

Pool::~Pool() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  stop_.notify_all();
  watchdog_.join();
}

absl::Status Pool::Transact(const Cancelled& cancelled, const Body& body,
                            const std::string& dataset) {
  for (int tries = 1;; ++tries) {
    ASSIGN_OR_RETURN(const auto lease, Acquire(cancelled, Kind::kCall, dataset));
    bool began = false;
    absl::Status status = Run(lease, [&](Connection& db) {
      began = true;
      return body(db);
    });
    if (tries == kTries || !began || !IsWorthRepeating(status) || cancelled()) return status;
  }
}

absl::Status Pool::TransactUpload(const Cancelled& cancelled, const Body& body,
                                  const std::string& dataset) {
  ASSIGN_OR_RETURN(const auto lease, Acquire(cancelled, Kind::kUpload, dataset));
  return Run(lease, body);
}

absl::Status Pool::TransactSnapshot(const Cancelled& cancelled, const Body& body) {
  ASSIGN_OR_RETURN(const auto lease, Acquire(cancelled, Kind::kSnapshot));
  return Run(lease, body);
}

absl::Status Pool::TransactWithin(std::chrono::seconds patience, const Body& body) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  const auto is_late = [deadline] { return std::chrono::steady_clock::now() > deadline; };
  ASSIGN_OR_RETURN(const auto lease, Acquire(is_late, Kind::kCall));
  const auto left = deadline - std::chrono::steady_clock::now();
  {
    const std::lock_guard lock(mutex_);
    lease->connect_timeout =
        std::max(std::chrono::ceil<std::chrono::seconds>(left), kShortestConnect);
    lease->grace = std::chrono::seconds(1);
  }
  return Run(lease, body);
}

std::function<absl::Status()> Pool::StartBeside(const Connection& leader, Body body) {
  const auto lease = Acquire([&leader] { return leader.cancelled(); }, Kind::kBeside);
  if (!lease.ok()) return nullptr;
  const std::shared_future<absl::Status> done = std::async(
      std::launch::async, [this, lease = *lease, body = std::move(body), masks = Masking::IsOn()] {
        const Masking masking(masks);
        return Run(lease, body);
      });
  return [done] { return done.get(); };
}

absl::Status Pool::TransactIfFree(const Cancelled& cancelled, const Body& body) {
  ASSIGN_OR_RETURN(const auto lease, Acquire(cancelled, Kind::kBesideUpload));
  return Run(lease, body);
}

Pool::Use Pool::use() const {
  const std::lock_guard lock(mutex_);
  return {size_, static_cast<int>(leases_.size()), waiting_};
}

bool Pool::HasRoom(Kind kind, const std::string& dataset) const {
  int uploads = 0;
  bool under_way = IsBeside(kind);
  for (const Lease& lease : leases_) {
    uploads += IsUpload(lease.kind) ? 1 : 0;
    under_way |= !dataset.empty() && lease.dataset == dataset && lease.kind == kind;
  }
  if (IsUpload(kind) && uploads >= size_ - std::max(1, size_ / 8)) return false;
  return std::ssize(leases_) < (under_way ? size_ - size_ / 4 : size_);
}

absl::StatusOr<Pool::Leases::iterator> Pool::Acquire(const Cancelled& cancelled, Kind kind,
                                                     const std::string& dataset) {
  const auto deadline = std::chrono::steady_clock::now() + kLongestWait;
  std::unique_lock lock(mutex_);
  // A snapshot is taken by a call that has a connection already. If it waited, all of them could.
  while (kind != Kind::kSnapshot && !HasRoom(kind, dataset)) {
    if (cancelled()) return Error(v1::ERROR_REASON_CANCELLED, "the call was cancelled");
    if (IsBeside(kind) || std::chrono::steady_clock::now() > deadline) {
      return Error(v1::ERROR_REASON_OVERLOADED,
                   "none of the {} database connections came free; try later, or raise --pool-size",
                   size_);
    }
    ++waiting_;
    freed_.wait_for(lock, kPoll);
    --waiting_;
  }
  const auto lease =
      leases_.insert(leases_.end(), {nullptr, cancelled, kind, dataset, search_path_});
  if (!idle_.empty()) {
    lease->connection = std::move(idle_.back());
    idle_.pop_back();
  }
  return lease;
}

// The other kinds help a transaction that has checked already. If they queued behind a migration
// that waits for that one, none could go on.
bool Pool::ChecksSchema(const Lease& lease) const {
  return schema_.version != 0 && (lease.kind == Kind::kCall || lease.kind == Kind::kUpload);
}

absl::Status Pool::CheckSchema(const Lease& lease, const Rows& found) const {
  if (!ChecksSchema(lease) ||
      (found[0].Int(0) == schema_.version && found[0].Text(1) == schema_.routines_digest)) {
    return absl::OkStatus();
  }
  absl::Status status = Error(
      v1::ERROR_REASON_DATABASE_UNAVAILABLE,
      "another release has taken over this database (its schema has version {}, this server's {}); "
      "repeat the call on a replica of that release",
      found[0].Int(0), schema_.version);
  status.SetPayload(kSupersededUrl, absl::Cord());
  return status;
}

absl::StatusOr<Rows> Pool::Begin(Lease& lease) {
  const auto begin = [&]() -> absl::StatusOr<Rows> {
    Connection& db = *lease.connection;
    const bool snapshot = lease.kind == Kind::kSnapshot;
    db.Defer(fmt::format("BEGIN ISOLATION LEVEL {}; {} {}",
                         snapshot ? "REPEATABLE READ" : "READ COMMITTED",
                         LimitLockWaits(lock_wait_), lease.search_path));
    if (snapshot) return db.QueryScript(PinSettings(db.server_version()));
    RETURN_IF_ERROR(db.RunLater(PinAllSettings(db.server_version()), {}));
    if (!ChecksSchema(lease)) return db.QueryScript("");
    db.Defer(kHoldSchema);
    ASSIGN_OR_RETURN(Rows found, db.QueryOften(kReadSchema, {}));
    db.set_nothing_is_marked(found[0].Bool(2));
    return found;
  };
  if (lease.connection != nullptr) {
    // An idle connection may have died with a restart of the database.
    absl::StatusOr<Rows> begun = begin();
    if (begun.ok() || IsLockTimeout(begun.status()) || lease.connection->cancelled()) return begun;
  }
  ASSIGN_OR_RETURN(auto fresh, Connection::Open(url_, lease.connect_timeout));
  {
    const std::lock_guard lock(mutex_);
    lease.connection.swap(fresh);
    // The watchdog cannot interrupt connecting, and a quick body could commit before its next poll.
    if (lease.cancelled()) lease.connection->Cancel();
  }
  ASSIGN_OR_RETURN(const Rows found, lease.connection->Query(fmt::format(
                                         "SELECT pg_backend_pid(), ({})", OwnSql(kHideOwnSchema))));
  lease.connection->NoteAnsweringProcess(found[0].Int(0));
  lease.connection->set_lock_wait(lock_wait_);
  {
    const std::lock_guard lock(mutex_);
    search_path_ = lease.search_path = found[0].Text(1);
  }
  return begin();
}

absl::Status Pool::Run(Leases::iterator lease, const Body& body) {
  const absl::StatusOr<Rows> schema = Begin(*lease);
  absl::Status status = schema.status();
  const bool began = status.ok();
  if (began) {
    Connection& db = *lease->connection;
    try {
      status = CheckSchema(*lease, *schema);
      if (status.ok()) status = body(db);
    } catch (const std::exception& error) {
      status = Error(v1::ERROR_REASON_INTERNAL, "internal error: {}", error.what());
    }
    {
      const std::lock_guard lock(mutex_);
      lease->ending = true;
    }
    status.Update(status.ok() ? db.Commit() : db.Rollback());
  }
  std::unique_ptr<Connection> connection;
  {
    const std::lock_guard lock(mutex_);
    connection = std::move(lease->connection);
    leases_.erase(lease);
    if (began && connection->IsReusable() && std::ssize(idle_) + std::ssize(leases_) < size_)
      idle_.push_back(std::move(connection));
  }
  freed_.notify_all();
  return status;
}

// Cancelling again at each poll covers a statement that started just as the first request arrived.
void Pool::Watch() {
  std::unique_lock lock(mutex_);
  while (!stop_.wait_for(lock, kPoll, [this] { return stopping_; })) {
    for (Lease& lease : leases_) {
      if (lease.connection == nullptr || !lease.cancelled()) continue;
      // Cancelling a COMMIT that waits for a synchronous standby would show its rows without one.
      // With its connection severed instead, the database goes on waiting.
      if (!lease.ending) lease.connection->Cancel();
      lease.grace -= kPoll;
      if (lease.grace.count() <= 0) lease.connection->Sever();
      // After a failover the idle ones are as silent, and each would cost another wait.
      if (lease.grace.count() == 0) idle_.clear();
    }
  }
}

absl::Status Tentatively(Connection& db, const std::function<absl::StatusOr<Effects>()>& body) {
  const std::string step = db.DeferSavepoint();
  const absl::StatusOr<Effects> effects = body();
  if (effects.ok() && *effects == Effects::kKeep) {
    db.Defer("RELEASE " + step);
  } else {
    RETURN_IF_ERROR(db.Script(fmt::format("ROLLBACK TO {0}; RELEASE {0}", step)));
  }
  return effects.status();
}

absl::Status WithSavepoint(Connection& db, const std::function<absl::Status()>& body) {
  return Tentatively(db, [&]() -> absl::StatusOr<Effects> {
    RETURN_IF_ERROR(body());
    return Effects::kKeep;
  });
}

absl::Status Rehearse(Connection& db, const std::function<absl::Status()>& body) {
  return Tentatively(db, [&]() -> absl::StatusOr<Effects> {
    RETURN_IF_ERROR(body());
    return Effects::kUndo;
  });
}

}  // namespace wapgate::records
