#include "server/backends/iceberg/lake/trino.h"

#include <atomic>
#include <future>

#include <absl/strings/cord.h>
#include <absl/strings/escaping.h>
#include <nlohmann/json.hpp>
#include "common/masking.h"

namespace wapgate::iceberg {
namespace {

constexpr size_t kQueriesAtOnce = 4;
constexpr char kOwnFaultUrl[] = "wapgate/trino-user-error";

absl::Status QueryError(const std::string& peer, const nlohmann::json& error) {
  std::string message = error.value("message", "");
  const std::string type = error.at("errorType");
  // These are about the query, and arise before it reads a row.
  static const checks::Names kQuoteNoRow = {
      "SYNTAX_ERROR",       "COLUMN_NOT_FOUND", "TABLE_NOT_FOUND", "SCHEMA_NOT_FOUND",
      "FUNCTION_NOT_FOUND", "TYPE_MISMATCH",    "AMBIGUOUS_NAME",  "PERMISSION_DENIED"};
  if (const std::string name = error.value("errorName", "");
      Masking::IsOn() && !checks::Contains(kQuoteNoRow, name))
    message = fmt::format("a query failed with {}; Trino's own words are masked", name);
  if (type == "USER_ERROR" && error.at("errorName") != "USER_CANCELED" &&
      error.at("errorName") != "ADMINISTRATIVELY_KILLED") {
    // The place is in the gate's query, not in the contract.
    if (const auto at = error.find("errorLocation"); at != error.end()) {
      const std::string place =
          fmt::format("line {}:{}: ", at->value("lineNumber", 0), at->value("columnNumber", 0));
      if (message.starts_with(place)) message.erase(0, place.size());
    }
    absl::Status status = MakeError(v1::ERROR_REASON_LAKE_REFUSED, message);
    status.SetPayload(kOwnFaultUrl, absl::Cord());
    return status;
  }
  // A lost worker can show as a time limit, so that is no verdict on the rows either.
  if (type == "INSUFFICIENT_RESOURCES") {
    return Error(
        v1::ERROR_REASON_LAKE_REFUSED,
        "{} gave a query up: {}; repeat the call, or raise --check-timeout or Trino's limits", peer,
        message);
  }
  return Error(v1::ERROR_REASON_LAKE_UNAVAILABLE, "{} failed: {}; repeat the call", peer, message);
}

// An instant in UTC is spelt as PostgreSQL's samples spell it, which is valid ISO 8601.
std::string TextOf(const nlohmann::json& value, const std::string& type) {
  std::string text = value.is_string() ? value.get<std::string>() : value.dump();
  constexpr std::string_view kUtc = " UTC";
  if (type.starts_with("timestamp") && text.ends_with(kUtc))
    text.replace(text.size() - kUtc.size(), kUtc.size(), "+00");
  return text;
}

void AddPage(const nlohmann::json& page, records::Rows& rows, checks::Names& types) {
  if (rows.columns.empty() && page.contains("columns")) {
    for (const nlohmann::json& column : page.at("columns")) {
      rows.columns.push_back(column.at("name"));
      types.push_back(column.at("type"));
    }
  }
  if (!page.contains("data")) return;
  for (const nlohmann::json& values : page.at("data")) {
    std::vector<records::Cell>& cells = rows.rows.emplace_back().cells;
    for (size_t i = 0; i < rows.columns.size(); ++i) {
      const nlohmann::json& value = values.at(i);
      cells.push_back(value.is_null() ? records::Cell() : TextOf(value, types.at(i)));
    }
  }
}

}  // namespace

Trino::Trino(const std::string& lake, const TrinoSettings& settings, absl::Duration timeout,
             std::function<bool()> cancelled)
    : peer_(fmt::format("the Trino of lake '{}'", lake)),
      settings_(settings),
      timeout_(timeout),
      cancelled_(std::move(cancelled)),
      headers_{
          "Content-Type: text/plain; charset=utf-8",
          "X-Trino-User: " + settings.user,
          "X-Trino-Source: wapgate",
          "X-Trino-Catalog: " + settings.catalog,
          "X-Trino-Time-Zone: UTC",
          "X-Trino-Language: en-US",
          "X-Trino-Client-Capabilities: PARAMETRIC_DATETIME",  // or times lose their microseconds
          fmt::format("X-Trino-Session: query_max_run_time={}ms",
                      absl::ToInt64Milliseconds(timeout_))} {
  if (!settings.password.empty())
    headers_.push_back("Authorization: Basic " +
                       absl::Base64Escape(settings.user + ":" + settings.password));
  headers_.insert(headers_.end(), settings.endpoint.headers.begin(),
                  settings.endpoint.headers.end());
}

bool Trino::IsOwnFault(const absl::Status& status) {
  return status.GetPayload(kOwnFaultUrl).has_value();
}

std::string Trino::NameOf(const checks::TableName& table) const {
  return checks::QuoteName(settings_.catalog) + "." + table.Sql();
}

absl::StatusOr<records::Rows> Trino::Query(const std::string& sql, checks::Names* types) const {
  return Run(sql, types, cancelled_);
}

absl::StatusOr<records::Rows> Trino::Run(const std::string& sql, checks::Names* types,
                                         const std::function<bool()>& cancelled) const {
  Http http(peer_, settings_.endpoint.ca_file, cancelled);
  Request request{"POST", settings_.endpoint.url + "/v1/statement", {}, sql};
  records::Rows rows;
  checks::Names own_types;
  while (true) {
    ASSIGN_OR_RETURN(const std::string token,
                     settings_.endpoint.Token());  // A query may outlast one.
    request.headers = headers_;
    if (!token.empty()) request.headers.push_back("Authorization: Bearer " + token);
    const absl::StatusOr<Response> response = http.Send(request);
    // If this fails too, Trino drops the query once nobody has asked for it for a while.
    if (!response.ok() && request.method == "GET")
      http.SendLast({"DELETE", request.url, request.headers}).IgnoreError();
    RETURN_IF_ERROR(response.status());
    if (request.method == "GET" && (response->status == 404 || response->status == 410))
      return Error(v1::ERROR_REASON_LAKE_UNAVAILABLE, "{} has lost a query; repeat the call",
                   peer_);
    if (response->status != 200) return http.ErrorOf(*response, "");
    try {
      const nlohmann::json page = nlohmann::json::parse(response->body);
      if (page.contains("error")) return QueryError(peer_, page.at("error"));
      AddPage(page, rows, own_types);
      if (!page.contains("id")) return http.Unreadable();
      if (!page.contains("nextUri")) {
        if (types != nullptr) *types = std::move(own_types);
        return rows;
      }
      request = {"GET", page.at("nextUri")};
    } catch (const nlohmann::json::exception&) {
      return http.Unreadable();
    }
    if (!request.url.starts_with("https://") &&
        !(request.url.starts_with("http://") && settings_.endpoint.url.starts_with("http://"))) {
      return Error(
          v1::ERROR_REASON_LAKE_REFUSED,
          "{} asks to go on without TLS; behind a proxy, it needs http-server.process-forwarded",
          peer_);
    }
  }
}

absl::StatusOr<backends::Replies> Trino::Ask(const checks::Names& queries) const {
  backends::Replies replies(queries.size());
  std::atomic<size_t> next = 0;
  std::atomic<bool> failed = false;
  absl::Status failure;
  const auto work = [&, masks = Masking::IsOn()] {
    const Masking masking(masks);
    for (size_t i = next++; i < queries.size() && !failed; i = next++) {
      replies[i] = Run(queries[i], nullptr, [&] { return failed || cancelled_(); });
      const absl::Status& status = replies[i].status();
      if (!status.ok() && !IsOwnFault(status) && !failed.exchange(true)) failure = status;
    }
  };
  std::vector<std::future<void>> others;
  while (others.size() + 1 < std::min(kQueriesAtOnce, queries.size()))
    others.push_back(std::async(std::launch::async, work));
  work();
  for (std::future<void>& other : others) other.get();
  RETURN_IF_ERROR(failure);
  return replies;
}

}  // namespace wapgate::iceberg
