#include "server/records/db/connection.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <thread>

#include <absl/strings/ascii.h>
#include <absl/strings/cord.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <libpq-fe.h>
#include <pqxx/pqxx>

#include "common/masking.h"
#include "server/records/db/masked_error.h"

namespace wapgate::records {

#if PQXX_VERSION_MAJOR < 7
// Gives libpqxx an open handle. It has none to give a second time, so libpqxx cannot reconnect in
// the middle of a transaction.
struct AdoptingPolicy : pqxx::connectionpolicy {
  static inline thread_local PGconn* adopted = nullptr;

  using connectionpolicy::connectionpolicy;
  handle do_startconnect(handle open) override {
    return open != nullptr ? open : std::exchange(adopted, nullptr);
  }
};
#endif

namespace {

constexpr char kSqlStateUrl[] = "wapgate/sqlstate";
constexpr char kConnectingUrl[] = "wapgate/connecting";
constexpr size_t kMostDeferredBytes = 64 << 10;

// libpq's report on one line, without its severity and its picture of the statement.
std::string Tidy(const std::string& report) {
  std::string message;
  const std::vector<std::string> lines = absl::StrSplit(report, '\n', absl::SkipWhitespace());
  for (size_t i = 0; i < lines.size(); ++i) {
    if (i + 1 < lines.size() && absl::StripAsciiWhitespace(lines[i + 1]) == "^") {
      ++i;
      continue;
    }
    const size_t label = lines[i].find(":  ");
    const std::string text = lines[i].substr(label == std::string::npos ? 0 : label + 3);
    message += (message.empty() ? "" : "; ") + std::string(absl::StripAsciiWhitespace(text));
  }
  return message;
}

absl::Status Unavailable(const std::string& report) {
  return Error(v1::ERROR_REASON_DATABASE_UNAVAILABLE,
               "the database is not available ({}); repeat the call", Tidy(report));
}

absl::Status OutOfMemory() {
  return Error(v1::ERROR_REASON_OVERLOADED, "wapgate-server ran out of memory for this call");
}

// The one place where SQLSTATE becomes a status.
absl::Status ToStatus(const std::string& state, const std::string& report) {
  // libpq's own errors have no SQLSTATE, so only their words tell that an allocation failed.
  if (state.empty() &&
      (report.starts_with("out of memory") || report.starts_with("cannot allocate memory")))
    return OutOfMemory();
  absl::Status status;
  if (state.empty() || state.starts_with("08") || state.starts_with("53") ||
      state.starts_with("57P") || state.starts_with("58") || state == "25006") {
    status = Unavailable(report);
  } else if (state.starts_with("40") || state == "55P03") {
    status = Error(v1::ERROR_REASON_BUSY,
                   "another transaction was in the way ({}); repeat the call", Tidy(report));
  } else {
    status =
        MakeError(state == "57014" ? v1::ERROR_REASON_CANCELLED : v1::ERROR_REASON_DATABASE_REFUSED,
                  Tidy(report));
  }
  status.SetPayload(kSqlStateUrl, absl::Cord(state));
  return status;
}

PGconn* Connect(const std::string& url, std::chrono::seconds timeout) {
  const std::string name = ApplicationName();
  const std::string seconds = std::to_string(timeout.count());
  // The URL is expanded at "dbname": it overrides what comes before, but not what comes after.
  // A host that has vanished is given up after a minute, whether or not data is on its way there.
  const char* keys[] = {"connect_timeout",  "keepalives_idle",  "keepalives_interval",
                        "keepalives_count", "tcp_user_timeout", "dbname",
                        "application_name", "client_encoding",  nullptr};
  const char* values[] = {seconds.c_str(), "30",         "10",   "3",    "60000",
                          url.c_str(),     name.c_str(), "UTF8", nullptr};
  PGconn* raw = PQconnectdbParams(keys, values, /*expand_dbname=*/1);
  if (PQstatus(raw) == CONNECTION_OK) return raw;
  const std::string report = PQerrorMessage(raw);
  PQfinish(raw);
  throw pqxx::broken_connection(report);
}

// COPY and cancellation need libpq's handle, so libpqxx is handed one that is already open.
#if PQXX_VERSION_MAJOR < 7
using Session = pqxx::basic_connection_base<AdoptingPolicy>;

std::unique_ptr<Session> Adopt(PGconn* raw) {
  AdoptingPolicy::adopted = raw;
  return std::make_unique<Session>();
}

pqxx::result Execute(pqxx::nontransaction& work, const std::string& sql,
                     const std::vector<const char*>& values) {
  return work.exec_params(sql, pqxx::prepare::make_dynamic_params(values));
}
#else
using Session = pqxx::connection;

std::unique_ptr<Session> Adopt(PGconn* raw) {
  return std::make_unique<Session>(Session::seize_raw_connection(raw));
}

pqxx::result Execute(pqxx::nontransaction& work, const std::string& sql,
                     const std::vector<const char*>& values) {
  pqxx::params params;
  for (const char* value : values) {
    if (value == nullptr) {
      params.append();
    } else {
      params.append(pqxx::zview(value));
    }
  }
#if PQXX_VERSION_MAJOR == 7 && PQXX_VERSION_MINOR < 10
  return work.exec_params(sql, params);
#else
  return work.exec(sql, params);
#endif
}
#endif

Rows ToRows(const pqxx::result& result) {
  Rows rows;
  rows.affected = static_cast<int64_t>(result.affected_rows());
  const int width = static_cast<int>(result.columns());
  for (int i = 0; i < width; ++i) rows.columns.emplace_back(result.column_name(i));
  for (const auto& from : result) {
    Row& row = rows.rows.emplace_back();
    row.cells.resize(width);
    for (int i = 0; i < width; ++i) {
      if (!from[i].is_null()) row.cells[i].emplace(from[i].c_str(), from[i].size());
    }
  }
  return rows;
}

template <typename Call>
absl::StatusOr<Rows> Guarded(const Call& call) {
  try {
    return ToRows(call());
  } catch (const pqxx::transaction_rollback& error) {  // These two come without their SQLSTATE.
    return ToStatus("40000", error.what());
  } catch (const pqxx::insufficient_privilege& error) {
    return ToStatus("42501", error.what());
  } catch (const pqxx::sql_error& error) {
    return ToStatus(error.sqlstate(), error.what());
  } catch (const std::bad_alloc&) {
    return OutOfMemory();
  } catch (const std::exception& error) {
    return ToStatus("", error.what());
  }
}

using RawResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

absl::Status RawError(PGconn* raw, const RawResult& result) {
  const char* state = PQresultErrorField(result.get(), PG_DIAG_SQLSTATE);
  const auto masked = Masking::IsOn() ? MaskedError(result.get()) : std::nullopt;
  const char* report = state == nullptr ? PQerrorMessage(raw) : PQresultErrorMessage(result.get());
  return ToStatus(state == nullptr ? "" : state, masked.value_or(report));
}

bool IsCopy(const RawResult& result) {
  const ExecStatusType state = PQresultStatus(result.get());
  return state == PGRES_COPY_IN || state == PGRES_COPY_OUT;
}

bool Succeeded(const RawResult& result) {
  const ExecStatusType state = PQresultStatus(result.get());
  return state == PGRES_COMMAND_OK || state == PGRES_TUPLES_OK || state == PGRES_EMPTY_QUERY ||
         IsCopy(result);
}

// One for each statement, up to the first that fails or starts a COPY. Never empty.
std::vector<RawResult> RunScript(PGconn* raw, const std::string& script) {
  std::vector<RawResult> results;
  bool whole = PQsendQuery(raw, script.c_str()) == 1;
  while (whole) {
    RawResult result(PQgetResult(raw), PQclear);
    if (result == nullptr) break;
    if (results.empty() || Succeeded(results.back())) results.push_back(std::move(result));
    if (IsCopy(results.back())) break;
    whole = PQstatus(raw) == CONNECTION_OK;
  }
  if (results.empty() || (!whole && Succeeded(results.back())))
    results.emplace_back(nullptr, PQclear);
  return results;
}

// ASCII means the same in every encoding, so it cannot make a whole script unreadable.
bool CanBeSpeltOut(const Param& param) {
  const auto is_plain = [](char c) { return c != '\0' && absl::ascii_isascii(c); };
  return !param.always_bound && !Masking::IsOn() &&
         (!param.text || std::ranges::all_of(*param.text, is_plain));
}

std::string SpeltOut(const Param& param) {
  if (!param.text) return "NULL";
  return "E'" + absl::StrReplaceAll(*param.text, {{"\\", "\\\\"}, {"'", "''"}}) + "'";
}

absl::StatusOr<Rows> RawRows(PGconn* raw, const RawResult& owner) {
  if (!Succeeded(owner)) return RawError(raw, owner);
  PGresult* result = owner.get();
  Rows rows;
  if (const std::string affected = PQcmdTuples(result); !affected.empty())
    rows.affected = std::stoll(affected);
  const int width = PQnfields(result);
  for (int i = 0; i < width; ++i) rows.columns.emplace_back(PQfname(result, i));
  for (int line = 0; line < PQntuples(result); ++line) {
    Row& row = rows.rows.emplace_back();
    row.cells.resize(width);
    for (int i = 0; i < width; ++i) {
      if (PQgetisnull(result, line, i) == 0)
        row.cells[i].emplace(PQgetvalue(result, line, i), PQgetlength(result, line, i));
    }
  }
  return rows;
}

std::vector<const char*> ValuesOf(const std::vector<Param>& params) {
  std::vector<const char*> values;
  values.reserve(params.size());
  for (const Param& param : params) values.push_back(param.text ? param.text->c_str() : nullptr);
  return values;
}

// The rows of the COPY that has just ended.
absl::StatusOr<int64_t> CopyResult(PGconn* raw) {
  const RawResult result(PQgetResult(raw), PQclear);
  absl::StatusOr<int64_t> copied =
      PQresultStatus(result.get()) == PGRES_COMMAND_OK
          ? absl::StatusOr<int64_t>(std::stoll(PQcmdTuples(result.get())))
          : RawError(raw, result);
  PQclear(PQgetResult(raw));
  return copied;
}

absl::Status CancelledError() {
  return Error(v1::ERROR_REASON_CANCELLED, "the call was cancelled");
}

}  // namespace

std::string ApplicationName() {
  return OwnSchema() == kDefaultSchema ? "wapgate-server" : "wapgate-server " + OwnSchema();
}

std::string SqlState(const absl::Status& status) {
  return std::string(status.GetPayload(kSqlStateUrl).value_or(absl::Cord()));
}

bool IsFailureToConnect(const absl::Status& status) {
  return status.GetPayload(kConnectingUrl).has_value();
}

struct Connection::Driver {
  explicit Driver(PGconn* handle)
      : raw(handle),
        session(Adopt(handle)),
        work(*session),
        cancel(PQgetCancel(raw), PQfreeCancel),
        socket(fcntl(PQsocket(raw), F_DUPFD_CLOEXEC, 0)) {
    PQsetNoticeProcessor(
        raw, [](void*, const char*) {}, nullptr);
    PQsetErrorContextVisibility(raw, PQSHOW_CONTEXT_NEVER);
  }
  ~Driver() { close(socket); }

  PGconn* raw;  // owned by `session`
  std::unique_ptr<Session> session;
  pqxx::nontransaction work;  // The pool says BEGIN and COMMIT itself.
  std::shared_ptr<PGcancel> cancel;
  int socket;  // A copy: libpq closes its own after an error, and that number is then used again.
};

Connection::Connection(std::unique_ptr<Driver> driver) : driver_(std::move(driver)) {}
Connection::~Connection() = default;

absl::StatusOr<std::unique_ptr<Connection>> Connection::Open(const std::string& url,
                                                             std::chrono::seconds timeout) {
  try {
    auto driver = std::make_unique<Driver>(Connect(url, timeout));
    if (driver->socket < 0) return Unavailable("the server has too many open files");
    return std::unique_ptr<Connection>(new Connection(std::move(driver)));
  } catch (const std::exception& error) {
    absl::Status status = Unavailable(error.what());
    status.SetPayload(kConnectingUrl, absl::Cord());
    return status;
  }
}

// Where a deferred statement failed before a savepoint was made, the attempt to go on or to go back
// fails too. What the caller needs to hear of is the first error.
absl::Status Connection::Blame(absl::Status status) {
  if (status.ok()) return status;
  const std::string state = SqlState(status);
  if (failure_.ok() || (state != "25P02" && state != "3B001")) failure_ = std::move(status);
  return failure_;
}

bool Connection::Join(const Statement& sql, const std::vector<Param>& params) {
  if (!may_prepare_) {
    if (params.empty()) deferred_ += sql.text + "\n;";
    return params.empty();
  }
  if (!std::ranges::all_of(params, CanBeSpeltOut)) return false;
  // PostgreSQL takes the whole script for the text of what it prepares, and would show that as
  // the running query if QueryAlone used the same name.
  const std::string key = "EXECUTE " + sql.text;
  std::string& name = prepared_[key];
  if (name.empty()) {
    name = fmt::format("wapgate_{}", ++names_);
    preparing_.push_back(key);
    deferred_ += fmt::format("PREPARE {} AS {}\n;", name, sql.text);
  }
  deferred_ += "EXECUTE " + name;
  for (size_t i = 0; i < params.size(); ++i)
    deferred_ += (i == 0 ? "(" : ",") + SpeltOut(params[i]);
  deferred_ += params.empty() ? ";" : ");";
  return true;
}

absl::StatusOr<std::vector<Rows>> Connection::Flush(size_t answers) {
  if (cancelled_) return CancelledError();
  std::vector<Rows> rows;
  if (deferred_.empty() && answers == 0) return rows;
  std::vector<RawResult> results = RunScript(driver_->raw, std::exchange(deferred_, ""));
  const size_t prepared = std::erase_if(results, [](const RawResult& result) {
    return Succeeded(result) && std::string_view(PQcmdStatus(result.get())) == "PREPARE";
  });
  for (size_t i = prepared; i < preparing_.size(); ++i) prepared_.erase(preparing_[i]);
  preparing_.clear();
  if (!Succeeded(results.back())) return Blame(RawError(driver_->raw, results.back()));
  for (size_t i = results.size() - answers; i < results.size(); ++i) {
    ASSIGN_OR_RETURN(rows.emplace_back(), RawRows(driver_->raw, results[i]));
  }
  return rows;
}

absl::StatusOr<Rows> Connection::Query(const Statement& sql, const std::vector<Param>& params) {
  RETURN_IF_ERROR(Flush().status());
  const std::vector<const char*> values = ValuesOf(params);
  absl::StatusOr<Rows> rows;
  if (Masking::IsOn()) {  // libpqxx keeps only an error's text.
    rows = RawRows(driver_->raw,
                   {PQexecParams(driver_->raw, sql.text.c_str(), static_cast<int>(values.size()),
                                 nullptr, values.data(), nullptr, nullptr, 0),
                    PQclear});
  } else {
    rows = Guarded([&] { return Execute(driver_->work, sql.text, values); });
  }
  RETURN_IF_ERROR(Blame(rows.status()));
  return rows;
}

absl::StatusOr<Rows> Connection::QueryAlone(const Statement& sql,
                                            const std::vector<Param>& params) {
  if (!may_prepare_) return Query(sql, params);
  RETURN_IF_ERROR(Flush().status());
  PGconn* raw = driver_->raw;
  if (!prepared_.contains(sql.text)) {
    const std::string name = fmt::format("wapgate_{}", ++names_);
    RETURN_IF_ERROR(
        Blame(RawRows(raw, {PQprepare(raw, name.c_str(), sql.text.c_str(), 0, nullptr), PQclear})
                  .status()));
    prepared_[sql.text] = name;
  }
  const std::vector<const char*> values = ValuesOf(params);
  absl::StatusOr<Rows> rows = RawRows(
      raw, {PQexecPrepared(raw, prepared_[sql.text].c_str(), static_cast<int>(values.size()),
                           values.data(), nullptr, nullptr, 0),
            PQclear});
  RETURN_IF_ERROR(Blame(rows.status()));
  return rows;
}

absl::StatusOr<Rows> Connection::QueryOften(const Statement& sql,
                                            const std::vector<Param>& params) {
  if (deferred_.empty() || !Join(sql, params)) return QueryAlone(sql, params);
  return QueryScript("");
}

absl::StatusOr<std::vector<Rows>> Connection::QueryAll(const std::vector<Request>& requests) {
  std::vector<Rows> all;
  for (size_t next = 0; next < requests.size();) {
    while (next < requests.size() && Join(requests[next].sql, requests[next].params)) ++next;
    ASSIGN_OR_RETURN(std::vector<Rows> joined, Flush(next - all.size()));
    std::ranges::move(joined, std::back_inserter(all));
    if (next == requests.size()) break;
    ASSIGN_OR_RETURN(all.emplace_back(), QueryAlone(requests[next].sql, requests[next].params));
    ++next;
  }
  return all;
}

absl::Status Connection::RunLater(const Statement& sql, const std::vector<Param>& params) {
  if (!Join(sql, params)) return QueryAlone(sql, params).status();
  return deferred_.size() > kMostDeferredBytes ? Flush().status() : absl::OkStatus();
}

void Connection::NoteAnsweringProcess(int64_t pid) {
  may_prepare_ = pid == PQbackendPID(driver_->raw);
}

absl::StatusOr<Rows> Connection::QueryScript(const Statement& sql) {
  deferred_ += sql.text;
  ASSIGN_OR_RETURN(std::vector<Rows> rows, Flush(1));
  return std::move(rows[0]);
}

std::string Connection::DeferSavepoint() {
  std::string name = fmt::format("step_{}", ++savepoints_);
  Defer("SAVEPOINT " + name);
  return name;
}

absl::Status Connection::End(const char* how) {
  absl::Status status = Script(how);
  // A deferred statement has failed.
  if (PQtransactionStatus(driver_->raw) == PQTRANS_INERROR) status.Update(Script("ROLLBACK"));
  before_commit_.clear();
  failure_ = absl::OkStatus();
  savepoints_ = 0;
  nothing_is_marked_ = false;
  return status;
}

absl::Status Connection::Commit() {
  for (const std::string& guard : before_commit_) Defer(guard);
  // PostgreSQL would take this COMMIT for a ROLLBACK, and report no error.
  if (deferred_.empty() && PQtransactionStatus(driver_->raw) == PQTRANS_INERROR) Defer("SELECT");
  return End("COMMIT");
}

absl::Status Connection::Rollback() { return End("ROLLBACK"); }

absl::Status Connection::BeginCopy(const std::string& sql) {
  deferred_ += sql;
  return Flush().status();
}

absl::Status Connection::PutCopy(std::string_view data) {
  if (cancelled_) return CancelledError();
  if (PQputCopyData(driver_->raw, data.data(), static_cast<int>(data.size())) == 1) {
    return absl::OkStatus();
  }
  return Unavailable(PQerrorMessage(driver_->raw));
}

absl::StatusOr<int64_t> Connection::EndCopy() {
  PGconn* raw = driver_->raw;
  if (PQputCopyEnd(raw, nullptr) != 1) return Unavailable(PQerrorMessage(raw));
  absl::StatusOr<int64_t> copied = CopyResult(raw);
  RETURN_IF_ERROR(Blame(copied.status()));
  return copied;
}

void Connection::AbortCopy() {
  if (PQputCopyEnd(driver_->raw, "the upload was abandoned") != 1) return;
  PQclear(PQgetResult(driver_->raw));
  PQclear(PQgetResult(driver_->raw));
}

absl::StatusOr<bool> Connection::GetCopy(std::string& line) {
  char* data = nullptr;
  if (const int size = PQgetCopyData(driver_->raw, &data, /*async=*/0); size >= 0) {
    line.assign(data, size);
    PQfreemem(data);
    return true;
  }
  RETURN_IF_ERROR(CopyResult(driver_->raw).status());
  return false;
}

void Connection::Cancel() {
  cancelled_ = true;
  if (driver_->cancel.use_count() > 1) return;  // The last request is still on its way.
  try {
    std::thread([cancel = driver_->cancel] {
      char ignored[256];
      PQcancel(cancel.get(), ignored, sizeof ignored);
    }).detach();
  } catch (const std::system_error&) {
    Sever();
  }
}

void Connection::Sever() { shutdown(driver_->socket, SHUT_RDWR); }

int Connection::server_version() const { return PQserverVersion(driver_->raw) / 10000; }

bool Connection::IsReusable() const {
  return !cancelled_ && driver_->session->is_open() &&
         PQtransactionStatus(driver_->raw) == PQTRANS_IDLE;
}

}  // namespace wapgate::records
