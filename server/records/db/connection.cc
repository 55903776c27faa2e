#include "server/records/db/connection.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include <thread>

#include <absl/strings/ascii.h>
#include <absl/strings/cord.h>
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

// The one place where SQLSTATE becomes a status.
absl::Status ToStatus(const std::string& state, const std::string& report) {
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

using RawResult = std::unique_ptr<PGresult, decltype(&PQclear)>;

absl::Status RawError(PGconn* raw, const RawResult& result) {
  const char* state = PQresultErrorField(result.get(), PG_DIAG_SQLSTATE);
  const auto masked = Masking::IsOn() ? MaskedError(result.get()) : std::nullopt;
  return ToStatus(state == nullptr ? "" : state, masked.value_or(PQerrorMessage(raw)));
}

absl::StatusOr<Rows> RawRows(PGconn* raw, const RawResult& owner) {
  PGresult* result = owner.get();
  const ExecStatusType state = PQresultStatus(result);
  if (state != PGRES_COMMAND_OK && state != PGRES_TUPLES_OK && state != PGRES_EMPTY_QUERY)
    return RawError(raw, owner);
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

template <typename Call>
absl::StatusOr<Rows> Connection::Guarded(const Call& call) {
  if (cancelled_) return CancelledError();
  const auto out_of_memory = [] {
    return Error(v1::ERROR_REASON_OVERLOADED, "wapgate-server ran out of memory for this call");
  };
  // libpq's own errors have no SQLSTATE, so only their words tell that an allocation failed.
  const auto without_state = [&](const std::string& report) {
    const bool memory =
        report.starts_with("out of memory") || report.starts_with("cannot allocate memory");
    return memory ? out_of_memory() : Unavailable(report);
  };
  try {
    return ToRows(call());
  } catch (const pqxx::transaction_rollback& error) {  // These two come without their SQLSTATE.
    return ToStatus("40000", error.what());
  } catch (const pqxx::insufficient_privilege& error) {
    return ToStatus("42501", error.what());
  } catch (const pqxx::sql_error& error) {
    const std::string& state = error.sqlstate();
    return state.empty() ? without_state(error.what()) : ToStatus(state, error.what());
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  } catch (const std::exception& error) {
    return without_state(error.what());
  }
}

absl::StatusOr<Rows> Connection::Query(const Statement& sql, const std::vector<Param>& params) {
  if (!deferred_.empty()) RETURN_IF_ERROR(Script(""));
  if (Masking::IsOn() && !cancelled_) {  // libpqxx keeps only an error's text.
    const std::vector<const char*> values = ValuesOf(params);
    return RawRows(driver_->raw,
                   {PQexecParams(driver_->raw, sql.text.c_str(), static_cast<int>(values.size()),
                                 nullptr, values.data(), nullptr, nullptr, 0),
                    PQclear});
  }
  return Guarded([&] { return Execute(driver_->work, sql.text, ValuesOf(params)); });
}

absl::StatusOr<Rows> Connection::QueryOften(const Statement& sql,
                                            const std::vector<Param>& params) {
  if (!may_prepare_) return Query(sql, params);
  if (!deferred_.empty()) RETURN_IF_ERROR(Script(""));
  if (cancelled_) return CancelledError();
  PGconn* raw = driver_->raw;
  if (!prepared_.contains(sql.text)) {
    const std::string name = fmt::format("wapgate_{}", prepared_.size());
    RETURN_IF_ERROR(
        RawRows(raw, {PQprepare(raw, name.c_str(), sql.text.c_str(), 0, nullptr), PQclear})
            .status());
    prepared_[sql.text] = name;
  }
  const std::vector<const char*> values = ValuesOf(params);
  return RawRows(raw,
                 {PQexecPrepared(raw, prepared_[sql.text].c_str(), static_cast<int>(values.size()),
                                 values.data(), nullptr, nullptr, 0),
                  PQclear});
}

void Connection::NoteAnsweringProcess(int64_t pid) {
  may_prepare_ = pid == PQbackendPID(driver_->raw);
}

absl::StatusOr<Rows> Connection::QueryScript(const Statement& sql) {
  const std::string script = std::exchange(deferred_, "") + sql.text;
  if (Masking::IsOn() && !cancelled_)
    return RawRows(driver_->raw, {PQexec(driver_->raw, script.c_str()), PQclear});
  return Guarded([&] { return driver_->work.exec(script); });
}

absl::Status Connection::Commit() {
  const std::string guards = std::exchange(before_commit_, "");
  absl::Status status = Script(guards + "COMMIT");
  if (!guards.empty() && !status.ok()) status.Update(Rollback());
  return status;
}

absl::Status Connection::Rollback() {
  before_commit_.clear();
  return Script("ROLLBACK");
}

absl::Status Connection::BeginCopy(const std::string& sql) {
  if (cancelled_) return CancelledError();
  const RawResult result(PQexec(driver_->raw, (std::exchange(deferred_, "") + sql).c_str()),
                         PQclear);
  const ExecStatusType state = PQresultStatus(result.get());
  if (state == PGRES_COPY_IN || state == PGRES_COPY_OUT) return absl::OkStatus();
  return RawError(driver_->raw, result);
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
  return CopyResult(raw);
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
