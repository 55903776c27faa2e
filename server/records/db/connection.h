// One connection to PostgreSQL. The only code that knows libpqxx and libpq; no exception leaves it.
#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "common/error.h"
#include "common/own_schema.h"
#include "server/records/db/values.h"

namespace wapgate::records {

// Shown in pg_stat_activity, where a swap tells the gate's own sessions from readers by it.
// Another gate is a reader like any other, so this includes a schema that is not the default.
std::string ApplicationName();

// SQL to send. A literal is the gate's own, and follows the name of its schema. A string may hold
// what a user wrote, and is sent as it is: build it with OwnSql.
struct Statement {
  // NOLINTBEGIN(google-explicit-constructor)
  Statement(const char* own) : text(OwnSql(own)) {}
  Statement(std::string built) : text(std::move(built)) {}
  // NOLINTEND(google-explicit-constructor)

  std::string text;
};

// One statement whose text is one of a few, with its values.
struct Request {
  Statement sql;
  std::vector<Param> params;
};

// The five characters that PostgreSQL gave for an error; empty for any other status.
std::string SqlState(const absl::Status& status);

// Whether the status is that of `Connection::Open`, and so came before any statement.
bool IsFailureToConnect(const absl::Status& status);

// Not thread-safe, except for Cancel and Sever.
//
// What needs no answer waits, and is sent in one script with the next statement that can join it.
// The order stays, each statement has its own snapshot, and an error is returned by whatever sent
// the script. A Request joins as EXECUTE. It has a round trip to itself if its values must be
// bound: behind a pooler, while errors are masked, and if they say so or are not ASCII.
class Connection {
 public:
  static constexpr std::chrono::seconds kConnectTimeout{10};

  // A connect_timeout in the URL overrides `timeout`.
  static absl::StatusOr<std::unique_ptr<Connection>> Open(
      const std::string& url, std::chrono::seconds timeout = kConnectTimeout);
  ~Connection();

  // Exactly one statement, with its values bound. It joins no script.
  absl::StatusOr<Rows> Query(const Statement& sql, const std::vector<Param>& params = {});
  absl::Status Run(const Statement& sql, const std::vector<Param>& params = {}) {
    return Query(sql, params).status();
  }
  // For a Request. It is planned once for each connection, unless a pooler such as PgBouncer stands
  // in between.
  absl::StatusOr<Rows> QueryOften(const Statement& sql, const std::vector<Param>& params);
  absl::Status RunOften(const Statement& sql, const std::vector<Param>& params) {
    return QueryOften(sql, params).status();
  }
  // The rows of each, in as few round trips as may be.
  absl::StatusOr<std::vector<Rows>> QueryAll(const std::vector<Request>& requests);
  // For a Request that may wait.
  absl::Status RunLater(const Statement& sql, const std::vector<Param>& params);
  // Several statements in one round trip. Never for a contract's SQL.
  absl::Status Script(const Statement& sql) { return QueryScript(sql).status(); }
  absl::StatusOr<Rows> QueryScript(const Statement& sql);  // the rows of its last statement

  // A script that may wait, such as a savepoint's release.
  void Defer(const Statement& sql) { deferred_ += sql.text + ";"; }

  // Defers a savepoint, and returns its name. No other of the transaction has that, so nobody can
  // go back to an earlier one if a deferred statement fails before this one is made.
  std::string DeferSavepoint();

  // A statement that is sent together with the COMMIT, and prevents it if it fails.
  void BeforeCommit(const Statement& sql) { before_commit_.insert(sql.text); }
  absl::Status Commit();
  absl::Status Rollback();

  // Between BeginCopy and EndCopy or AbortCopy, only PutCopy may be called.
  absl::Status BeginCopy(const std::string& sql);
  absl::Status PutCopy(std::string_view data);
  absl::StatusOr<int64_t> EndCopy();  // the rows that the database took
  void AbortCopy();
  // After a BeginCopy of COPY TO: its next line, until this says that there is none.
  absl::StatusOr<bool> GetCopy(std::string& line);

  // Refuses all later statements, and asks the database to stop the running one. Does not block.
  void Cancel();
  // Makes the running statement fail at once, for a database that does not answer Cancel.
  void Sever();
  bool cancelled() const { return cancelled_; }

  // Tells it which process answered a query. If that is the one it connected to, no pooler is
  // there.
  void NoteAnsweringProcess(int64_t pid);
  bool behind_pooler() const { return !may_prepare_; }

  // The usual limit of a wait for a lock: see lock_waits.h.
  absl::Duration lock_wait() const { return lock_wait_; }
  void set_lock_wait(absl::Duration limit) { lock_wait_ = limit; }

  // As the transaction began, no dataset had a sensitive column. False if that is not known.
  bool nothing_is_marked() const { return nothing_is_marked_; }
  void set_nothing_is_marked(bool nothing) { nothing_is_marked_ = nothing; }

  // Such as 15.
  int server_version() const;

  // Connected, not cancelled, and in no transaction.
  bool IsReusable() const;

 private:
  struct Driver;
  explicit Connection(std::unique_ptr<Driver> driver);

  // Defers it, unless it must have a round trip to itself.
  bool Join(const Statement& sql, const std::vector<Param>& params);
  // Sends what is deferred, and returns the rows of that many of its last statements.
  absl::StatusOr<std::vector<Rows>> Flush(size_t answers = 0);
  absl::StatusOr<Rows> QueryAlone(const Statement& sql, const std::vector<Param>& params);
  absl::Status Blame(absl::Status status);
  absl::Status End(const char* how);

  std::unique_ptr<Driver> driver_;
  std::string deferred_;
  std::vector<std::string> preparing_;  // the statements that `deferred_` prepares, in order
  std::set<std::string> before_commit_;
  absl::Status failure_;  // the transaction's latest
  int savepoints_ = 0;
  bool nothing_is_marked_ = false;
  absl::Duration lock_wait_;
  bool may_prepare_ = false;
  std::map<std::string, std::string> prepared_;  // the names, by statement
  int names_ = 0;
  std::atomic<bool> cancelled_ = false;
};

}  // namespace wapgate::records
