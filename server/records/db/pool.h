// A bounded pool of connections, and the one function that runs a transaction on it.
#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <mutex>
#include <thread>

#include "server/records/db/connection.h"

namespace wapgate::records {

// Whether the caller has given up. Called from other threads too.
using Cancelled = std::function<bool()>;

// Whether a transaction was refused because another release has taken the schema over.
bool IsSuperseded(const absl::Status& status);

// Thread-safe. A transaction relies on nothing that an earlier one left on its connection.
//
// Work for a dataset can wait long, for a locked table or a slow client. So the last quarter of the
// pool is kept for the datasets that have no such work under way, and for calls that name none.
class Pool {
 public:
  using Body = std::function<absl::Status(Connection&)>;

  struct Use {
    int size = 0;
    int busy = 0;
    int waiting = 0;
  };

  struct Schema {
    int64_t version = 0;
    std::string routines_digest;
  };

  Pool(std::string url, int size, absl::Duration lock_wait = absl::Seconds(30));
  ~Pool();

  // From now on, a transaction that finds another schema fails as UNAVAILABLE before its body runs,
  // and no migration starts beside one that runs. Call it before other threads use the pool.
  void RequireSchema(Schema schema) { schema_ = std::move(schema); }

  // Runs `body` in a READ COMMITTED transaction, and commits if it returns OK. After a deadlock or
  // a lost connection it runs it again, so `body` must find out from the records what is done.
  absl::Status Transact(const Cancelled& cancelled, const Body& body,
                        const std::string& dataset = "");

  // The same for a body that consumes a client's stream: it runs once. Such bodies never get the
  // last eighth of the pool, so that slow uploads cannot starve the other calls.
  absl::Status TransactUpload(const Cancelled& cancelled, const Body& body,
                              const std::string& dataset);

  // The same for a body that reads from one snapshot, which its first query takes: it runs once.
  // The body sends kPinLocalSettings when it is ready for that snapshot.
  absl::Status TransactSnapshot(const Cancelled& cancelled, const Body& body);

  // The same for a probe or a scrape, which must end soon after `patience`, whatever the database
  // does. It runs once. libpq gives each of the URL's hosts what is left of that time.
  absl::Status TransactWithin(std::chrono::seconds patience, const Body& body);

  // Runs `body` on another thread, if a connection is free right now. The body sees only
  // what is committed. Returns a function that waits for it, and must be called; or an empty one.
  std::function<absl::Status()> StartBeside(const Connection& leader, Body body);

  // Runs `body` once, beside the caller's upload, if there is room for another right now.
  absl::Status TransactIfFree(const Cancelled& cancelled, const Body& body);

  Use use() const;

 private:
  enum class Kind { kCall, kUpload, kSnapshot, kBeside, kBesideUpload };
  struct Lease {
    std::unique_ptr<Connection> connection;
    Cancelled cancelled;
    Kind kind;
    std::string dataset;
    std::string search_path;
    std::chrono::seconds connect_timeout = Connection::kConnectTimeout;
    // How long the database still has to answer, once the caller has given up.
    std::chrono::milliseconds grace = std::chrono::seconds(10);
    bool ending = false;  // COMMIT or ROLLBACK has been, or is about to be, sent
  };
  using Leases = std::list<Lease>;

  static bool IsUpload(Kind kind) { return kind == Kind::kUpload || kind == Kind::kBesideUpload; }
  static bool IsBeside(Kind kind) { return kind == Kind::kBeside || kind == Kind::kBesideUpload; }
  bool HasRoom(Kind kind, const std::string& dataset) const;
  absl::StatusOr<Leases::iterator> Acquire(const Cancelled& cancelled, Kind kind,
                                           const std::string& dataset = "");
  absl::StatusOr<Rows> Begin(Lease& lease);
  absl::Status CheckSchema(const Lease& lease, const Rows& found) const;
  bool ChecksSchema(const Lease& lease) const;
  absl::Status Run(Leases::iterator lease, const Body& body);
  void Watch();

  const std::string url_;
  const int size_;
  const absl::Duration lock_wait_;
  Schema schema_;

  mutable std::mutex mutex_;
  std::condition_variable freed_;
  std::condition_variable stop_;
  std::vector<std::unique_ptr<Connection>> idle_;
  Leases leases_;
  std::string search_path_;  // the statement that sets it, if the role's own will not do
  int waiting_ = 0;
  bool stopping_ = false;
  std::thread watchdog_;
};

// Runs `body` in a subtransaction. If it fails, its effects and locks are undone, and the enclosing
// transaction can go on. Returns its status.
absl::Status WithSavepoint(Connection& db, const std::function<absl::Status()>& body);

// The same for a body that decides whether its effects stay, although it has not failed.
enum class Effects { kKeep, kUndo };
absl::Status Tentatively(Connection& db, const std::function<absl::StatusOr<Effects>()>& body);

// The same for a body whose effects never stay.
absl::Status Rehearse(Connection& db, const std::function<absl::Status()>& body);

}  // namespace wapgate::records
