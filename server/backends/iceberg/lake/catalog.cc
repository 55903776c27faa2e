#include "server/backends/iceberg/lake/catalog.h"

#include <absl/time/clock.h>

#include "common/address.h"
#include "server/backends/iceberg/lake/catalog_json.h"

namespace wapgate::iceberg {
namespace {

constexpr int kMaxUpdateTries = 8;

std::string PathOf(const TableName& name) {
  return fmt::format("/namespaces/{}/tables/{}", PercentEncode(name.schema),
                     PercentEncode(name.table));
}

// A bare 404 may come from a proxy or a wrong address, and does not prove that a table is missing.
bool SaysMissing(const Response& response) {
  return response.status == 404 && !ReadError(response.body).type.empty();
}

}  // namespace

Catalog::Catalog(const std::string& lake, const CatalogSettings& settings, CatalogCache& cache,
                 const std::function<bool()>& cancelled)
    : settings_(settings),
      cache_(cache),
      http_(fmt::format("the catalog of lake '{}'", lake), settings.endpoint.ca_file, cancelled) {}

absl::Status Catalog::Failure(const Response& response) const {
  return http_.ErrorOf(response, ReadError(response.body).message);
}

absl::StatusOr<std::string> Catalog::Token() {
  if (settings_.client_id.empty()) return settings_.endpoint.token;
  const absl::Time now = absl::Now();
  if (const std::lock_guard lock(cache_.mutex); now < cache_.renew_at) return cache_.token;
  ASSIGN_OR_RETURN(
      const Response response,
      http_.Send(
          {"POST",
           settings_.token_url,
           {"Content-Type: application/x-www-form-urlencoded"},
           fmt::format("grant_type=client_credentials&client_id={}&client_secret={}&scope={}",
                       PercentEncode(settings_.client_id), PercentEncode(settings_.client_secret),
                       PercentEncode(settings_.scope))}));
  if (!response.ok())
    return http_.ErrorOf(response, "no token is granted: " + ReadError(response.body).type);
  const std::optional<Grant> grant = ReadGrant(response.body);
  if (!grant || grant->token.find_first_of("\r\n") != std::string::npos) return http_.Unreadable();
  const std::lock_guard lock(cache_.mutex);
  cache_.renew_at = now + grant->lasts * 0.9;
  return cache_.token = grant->token;
}

absl::StatusOr<Response> Catalog::SendAuthorized(Request request) {
  request.headers.emplace_back("Content-Type: application/json");
  const Names own_headers = request.headers;
  for (int tries = 1;; ++tries) {
    ASSIGN_OR_RETURN(const std::string token, Token());
    request.headers = own_headers;
    if (!token.empty()) request.headers.push_back("Authorization: Bearer " + token);
    ASSIGN_OR_RETURN(Response response, http_.Send(request));
    const bool expired = response.status == 401 || response.status == 419;
    if (!expired || settings_.client_id.empty() || tries == 2) return response;
    const std::lock_guard lock(cache_.mutex);
    cache_.renew_at = absl::InfinitePast();
  }
}

absl::StatusOr<CatalogCache::Config> Catalog::Config() {
  if (const std::lock_guard lock(cache_.mutex); cache_.config) return *cache_.config;
  const std::string query =
      settings_.warehouse.empty() ? "" : "?warehouse=" + PercentEncode(settings_.warehouse);
  ASSIGN_OR_RETURN(const Response response,
                   SendAuthorized({.url = settings_.endpoint.url + "/v1/config" + query}));
  if (!response.ok()) return Failure(response);
  const auto config = ReadConfig(settings_.endpoint.url, response.body);
  if (!config) return http_.Unreadable();
  const std::lock_guard lock(cache_.mutex);
  return *(cache_.config = config);
}

absl::StatusOr<Response> Catalog::Send(const char* method, const std::string& path,
                                       std::string body) {
  ASSIGN_OR_RETURN(const CatalogCache::Config config, Config());
  return SendAuthorized({.method = method, .url = config.root + path, .body = std::move(body)});
}

absl::StatusOr<std::optional<Table>> Catalog::Find(const TableName& name) {
  ASSIGN_OR_RETURN(const Response response, Send("GET", PathOf(name)));
  if (SaysMissing(response)) return std::nullopt;
  if (!response.ok()) return Failure(response);
  std::optional<Table> table = ReadTable(name, response.body);
  if (!table) return http_.Unreadable();
  return table;
}

absl::StatusOr<Table> Catalog::Load(const TableName& name) {
  ASSIGN_OR_RETURN(std::optional<Table> table, Find(name));
  if (table) return *std::move(table);
  return Error(v1::ERROR_REASON_LAKE_REFUSED,
               "table {} does not exist; apply the contract again to create it", name.Text());
}

// Vending takes time and may need a right of its own, so other reads of a table do not ask for it.
absl::StatusOr<StorageGrants> Catalog::AskForStorage(const TableName& name) {
  ASSIGN_OR_RETURN(const CatalogCache::Config config, Config());
  ASSIGN_OR_RETURN(
      const Response response,
      SendAuthorized({.url = config.root + PathOf(name),
                      .headers = {"X-Iceberg-Access-Delegation: vended-credentials"}}));
  if (!response.ok()) return Failure(response);
  std::optional<StorageGrants> grants = ReadStorageGrants(response.body);
  if (!grants) return http_.Unreadable();
  return *std::move(grants);
}

absl::Status Catalog::Commit(const std::vector<Change>& changes) {
  ASSIGN_OR_RETURN(const Response response,
                   changes.size() == 1
                       ? Send("POST", PathOf(changes[0].table), CommitBody(changes[0]))
                       : Send("POST", "/transactions/commit", TransactionBody(changes)));
  if (response.ok()) return absl::OkStatus();
  if (response.status != 409) return Failure(response);
  return Error(v1::ERROR_REASON_BUSY,
               "other commits to {} keep getting ahead ({}); repeat the call",
               changes[0].table.Text(), ReadError(response.body).message);
}

absl::Status Catalog::Update(Table& table,
                             const std::function<absl::StatusOr<Change>(const Table&)>& plan) {
  absl::Status committed;
  for (int tries = 0;; ++tries) {
    ASSIGN_OR_RETURN(const Change change, plan(table));
    if (change.empty()) return absl::OkStatus();
    if (tries == kMaxUpdateTries) break;
    committed = Commit({change});
    // Some catalogs call a sequence number that another commit has just taken a bad request.
    const bool may_be_overtaken =
        change.add_snapshot && ReasonOf(committed) == v1::ERROR_REASON_LAKE_REFUSED;
    if (!absl::IsAborted(committed) && !may_be_overtaken) RETURN_IF_ERROR(committed);
    ASSIGN_OR_RETURN(table, Load(change.table));
    if (may_be_overtaken &&
        table.last_sequence_number < std::max<int64_t>(change.add_snapshot->sequence_number, 1))
      return committed;
  }
  RETURN_IF_ERROR(committed);
  return Error(
      v1::ERROR_REASON_LAKE_REFUSED,
      "the catalog accepts a change to the branches and tags of {}, but does not make it; the gate "
      "needs a catalog that keeps Iceberg's branches",
      table.name.Text());
}

absl::StatusOr<bool> Catalog::HasNamespace(const std::string& name) {
  ASSIGN_OR_RETURN(const Response response, Send("GET", "/namespaces/" + PercentEncode(name)));
  if (!response.ok() && !SaysMissing(response)) return Failure(response);
  return response.ok();
}

absl::Status Catalog::CreateNamespace(const std::string& name) {
  ASSIGN_OR_RETURN(const Response response, Send("POST", "/namespaces", NamespaceBody(name)));
  return response.ok() || response.status == 409 ? absl::OkStatus() : Failure(response);
}

absl::Status Catalog::Unregister(const TableName& name) {
  ASSIGN_OR_RETURN(const Response response, Send("DELETE", PathOf(name) + "?purgeRequested=false"));
  return response.ok() || SaysMissing(response) ? absl::OkStatus() : Failure(response);
}

absl::StatusOr<bool> Catalog::HasTransactions(const TableName& some_table) {
  ASSIGN_OR_RETURN(const CatalogCache::Config config, Config());
  if (!config.may_have_transactions) return false;
  // A catalog need not list its endpoints. One that has this one finds fault with the table.
  const Change impossible({.name = some_table, .uuid = "00000000-0000-0000-0000-000000000000"});
  ASSIGN_OR_RETURN(const Response response,
                   Send("POST", "/transactions/commit", TransactionBody({impossible})));
  const std::string type = ReadError(response.body).type;
  if (response.status == 409 || type == "NoSuchTableException" ||
      type == "NoSuchNamespaceException")
    return true;
  if (response.status == 401 || response.status == 403 || response.status == 500)
    return Failure(response);
  return false;
}

}  // namespace wapgate::iceberg
