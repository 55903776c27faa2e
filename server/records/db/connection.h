// One connection to PostgreSQL. The only code that knows libpqxx and libpq; no exception leaves it.
#pragma once

#include <atomic>
#include <chrono>
#include <map>
#include <memory>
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

// The five characters that PostgreSQL gave for an error; empty for any other status.
std::string SqlState(const absl::Status& status);

// Whether the status is that of `Connection::Open`, and so came before any statement.
bool IsFailureToConnect(const absl::Status& status);

// Not thread-safe, except for Cancel and Sever.
class Connection {
 public:
  static constexpr std::chrono::seconds kConnectTimeout{10};

  // A connect_timeout in the URL overrides `timeout`.
  static absl::StatusOr<std::unique_ptr<Connection>> Open(
      const std::string& url, std::chrono::seconds timeout = kConnectTimeout);
  ~Connection();

  // Exactly one statement, with its values bound.
  absl::StatusOr<Rows> Query(const Statement& sql, const std::vector<Param>& params = {});
  absl::Status Run(const Statement& sql, const std::vector<Param>& params = {}) {
    return Query(sql, params).status();
  }
  // The same for a statement whose text is one of a few. It is planned once for each connection,
  // unless a pooler such as PgBouncer stands in between.
  absl::StatusOr<Rows> QueryOften(const Statement& sql, const std::vector<Param>& params);
  absl::Status RunOften(const Statement& sql, const std::vector<Param>& params) {
    return QueryOften(sql, params).status();
  }
  // Several statements in one round trip. Never for a contract's SQL.
  absl::Status Script(const Statement& sql) { return QueryScript(sql).status(); }
  absl::StatusOr<Rows> QueryScript(const Statement& sql);  // the rows of its last statement

  // A script that cannot fail by itself, such as a savepoint's release. It is sent with the next
  // script, or just before anything else.
  void Defer(const Statement& sql) { deferred_ += sql.text + ";"; }

  // A statement that is sent together with the COMMIT, and prevents it if it fails.
  void BeforeCommit(const Statement& sql) { before_commit_ += sql.text + ";"; }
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

  // The usual limit of a wait for a lock: see lock_waits.h.
  absl::Duration lock_wait() const { return lock_wait_; }
  void set_lock_wait(absl::Duration limit) { lock_wait_ = limit; }

  // Such as 15.
  int server_version() const;

  // Connected, not cancelled, and in no transaction.
  bool IsReusable() const;

 private:
  struct Driver;
  explicit Connection(std::unique_ptr<Driver> driver);

  template <typename Call>
  absl::StatusOr<Rows> Guarded(const Call& call);

  std::unique_ptr<Driver> driver_;
  std::string deferred_;
  std::string before_commit_;
  absl::Duration lock_wait_;
  bool may_prepare_ = false;
  std::map<std::string, std::string> prepared_;  // the names, by statement
  std::atomic<bool> cancelled_ = false;
};

}  // namespace wapgate::records
