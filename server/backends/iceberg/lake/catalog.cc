#include "server/backends/iceberg/lake/catalog.h"

#include <absl/strings/str_replace.h>
#include <absl/time/clock.h>

#include "common/address.h"
#include "common/utf8.h"
#include "server/backends/iceberg/lake/catalog_json.h"

namespace wapgate::iceberg {
namespace {

constexpr int kMaxUpdateTries = 8;

constexpr size_t kMaxErrorBytes = 500;
constexpr size_t kShortestSecret = 8;  // Hiding a header's "1" would only garble an error.

// It expires by itself if the server dies before it has removed it.
constexpr char kProbeBranch[] = "wapgate_probe";
constexpr int64_t kProbeAgeMs = 3'600'000;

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

std::string Catalog::Explanation(const Response& response) const {
  std::string message = ReadError(response.body).message;
  for (const std::string& secret : secrets_) absl::StrReplaceAll({{secret, "[hidden]"}}, &message);
  return Truncate(message, kMaxErrorBytes, "...");
}

absl::Status Catalog::Failure(const Response& response) const {
  return http_.ErrorOf(response, Explanation(response));
}

absl::StatusOr<std::string> Catalog::Token() {
  if (settings_.client_id.empty()) return settings_.endpoint.Token();
  const absl::Time now = absl::Now();
  if (const std::lock_guard lock(cache_.mutex); now < cache_.renew_at) return cache_.token;
  // Polaris wants its realm's header here too. Another server has no business with them.
  Names headers = {"Content-Type: application/x-www-form-urlencoded"};
  if (const Endpoint& own = settings_.endpoint; settings_.token_url.starts_with(own.url + "/"))
    headers.insert(headers.end(), own.headers.begin(), own.headers.end());
  ASSIGN_OR_RETURN(
      const Response response,
      http_.Send(
          {"POST", settings_.token_url, headers,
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

absl::StatusOr<Request> Catalog::Authorize(Request request) {
  ASSIGN_OR_RETURN(const std::string token, Token());
  secrets_ = {token};
  request.headers.emplace_back("Content-Type: application/json");
  if (!token.empty()) request.headers.push_back("Authorization: Bearer " + token);
  for (const std::string& header : settings_.endpoint.headers) {
    request.headers.push_back(header);
    const std::string value = header.substr(header.find(' ') + 1);
    if (value.size() >= kShortestSecret) secrets_.push_back(value);
  }
  if (const SigV4Settings& sigv4 = settings_.sigv4; sigv4.identity) {
    ASSIGN_OR_RETURN(const outbound::AwsCredentials keys,
                     sigv4.identity->Credentials(sigv4.region, http_.cancelled()));
    request.signing = {keys, sigv4.region, sigv4.service};
    secrets_.push_back(keys.session_token);
  }
  return request;
}

absl::StatusOr<Response> Catalog::SendAuthorized(const Request& request) {
  aws::Identity* const identity = settings_.sigv4.identity.get();
  const bool renewable =
      identity != nullptr || !settings_.client_id.empty() || !settings_.endpoint.token_file.empty();
  for (int tries = 1;; ++tries) {
    ASSIGN_OR_RETURN(const Request authorized, Authorize(request));
    ASSIGN_OR_RETURN(Response response, http_.Send(authorized));
    const bool expired = response.status == 401 || response.status == 419 ||
                         (response.status == 403 && identity != nullptr);
    if (!expired || !renewable || tries == 2) return response;
    if (identity != nullptr) identity->Doubt();
    const std::lock_guard lock(cache_.mutex);
    cache_.renew_at = absl::InfinitePast();
  }
}

absl::StatusOr<std::string> Catalog::PathOf(const std::string& name_space) {
  ASSIGN_OR_RETURN(const CatalogCache::Config config, Config());
  Names levels = LevelsOf(name_space);
  for (std::string& level : levels) level = PercentEncode(level);
  return "/namespaces/" + checks::Join(levels, config.separator);
}

absl::StatusOr<std::string> Catalog::PathOf(const TableName& name) {
  ASSIGN_OR_RETURN(const std::string path, PathOf(name.schema));
  return path + "/tables/" + PercentEncode(name.table);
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
  ASSIGN_OR_RETURN(const std::string path, PathOf(name));
  ASSIGN_OR_RETURN(const Response response, Send("GET", path));
  if (SaysMissing(response)) return std::nullopt;
  if (!response.ok()) return Failure(response);
  std::optional<Table> table = ReadTable(name, response.body);
  if (!table) return http_.Unreadable();
  return table;
}

absl::StatusOr<std::optional<View>> Catalog::FindView(const TableName& name) {
  ASSIGN_OR_RETURN(const std::string path, PathOf(name.schema));
  ASSIGN_OR_RETURN(const Response response,
                   Send("GET", path + "/views/" + PercentEncode(name.table)));
  // Not every catalog has views.
  if (response.status == 404 || response.status == 405 || response.status == 406 ||
      response.status == 501)
    return std::nullopt;
  if (!response.ok()) return Failure(response);
  std::optional<View> view = ReadView(response.body);
  if (!view) return http_.Unreadable();
  return view;
}

absl::StatusOr<Table> Catalog::Load(const TableName& name) {
  ASSIGN_OR_RETURN(std::optional<Table> table, Find(name));
  if (table) return *std::move(table);
  return Error(v1::ERROR_REASON_LAKE_REFUSED,
               "table {} does not exist; apply the contract again to create it", name.Text());
}

// Vending takes time and may need a right of its own, so other reads of a table do not ask for it.
absl::StatusOr<StorageGrants> Catalog::AskForStorage(const TableName& name) {
  ASSIGN_OR_RETURN(const std::string path, PathOf(name));
  ASSIGN_OR_RETURN(const CatalogCache::Config config, Config());
  ASSIGN_OR_RETURN(
      const Response response,
      SendAuthorized({.url = config.root + path,
                      .headers = {"X-Iceberg-Access-Delegation: vended-credentials"}}));
  if (!response.ok()) return Failure(response);
  std::optional<StorageGrants> grants = ReadStorageGrants(response.body);
  if (!grants) return http_.Unreadable();
  return *std::move(grants);
}

absl::Status Catalog::Commit(const std::vector<Change>& changes) {
  ASSIGN_OR_RETURN(const std::string path, PathOf(changes[0].table));
  ASSIGN_OR_RETURN(const Response response,
                   changes.size() == 1
                       ? Send("POST", path, CommitBody(changes[0]))
                       : Send("POST", "/transactions/commit", TransactionBody(changes)));
  if (response.ok()) return absl::OkStatus();
  if (response.status != 409) return Failure(response);
  return Error(v1::ERROR_REASON_BUSY,
               "other commits to {} keep getting ahead ({}); repeat the call",
               changes[0].table.Text(), Explanation(response));
}

absl::Status Catalog::Update(Table& table,
                             const std::function<absl::StatusOr<Change>(const Table&)>& plan) {
  absl::Status committed;
  const int64_t updated_ms = table.updated_ms;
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
  // A conflict with nobody is the catalog's way to refuse, as Nessie does any branch but main.
  if (!committed.ok() && updated_ms != 0 && table.updated_ms == updated_ms) {
    return Error(
        v1::ERROR_REASON_LAKE_REFUSED,
        "the catalog answers each change to the branches and tags of {} with a conflict, though "
        "nobody else commits to it; the gate needs a catalog that keeps Iceberg's branches",
        table.name.Text());
  }
  RETURN_IF_ERROR(committed);
  return Error(
      v1::ERROR_REASON_LAKE_REFUSED,
      "the catalog accepts a change to the branches and tags of {}, but does not make it; the gate "
      "needs a catalog that keeps Iceberg's branches",
      table.name.Text());
}

absl::Status Catalog::RequireBranches(Table table) {
  const absl::Status made = Update(table, [](const Table& now) {
    Change change(now);
    if (now.At(kProbeBranch) != 0 || now.At(kMain) == 0) return change;
    change.required_refs = {{kProbeBranch, 0}};
    change.set_refs[kProbeBranch] = {now.At(kMain), true, {{"max-ref-age-ms", kProbeAgeMs}}};
    return change;
  });
  if (!made.ok()) {
    return Error(ReasonOf(made), "the gate cannot make a branch of {}: {}", table.name.Text(),
                 MessageOf(made));
  }
  return Update(table, [](const Table& now) {
    Change change(now);
    if (now.At(kProbeBranch) != 0) change.remove_refs = {kProbeBranch};
    return change;
  });
}

absl::StatusOr<bool> Catalog::HasNamespace(const std::string& name) {
  ASSIGN_OR_RETURN(const std::string path, PathOf(name));
  ASSIGN_OR_RETURN(const Response response, Send("GET", path));
  if (!response.ok() && !SaysMissing(response)) return Failure(response);
  return response.ok();
}

absl::Status Catalog::CreateNamespace(const std::string& name) {
  if (const size_t dot = name.rfind('.'); dot != std::string::npos) {
    ASSIGN_OR_RETURN(const bool has_parent, HasNamespace(name.substr(0, dot)));
    if (!has_parent) RETURN_IF_ERROR(CreateNamespace(name.substr(0, dot)));
  }
  ASSIGN_OR_RETURN(const Response response, Send("POST", "/namespaces", NamespaceBody(name)));
  return response.ok() || response.status == 409 ? absl::OkStatus() : Failure(response);
}

absl::Status Catalog::Unregister(const TableName& name) {
  ASSIGN_OR_RETURN(const std::string path, PathOf(name));
  ASSIGN_OR_RETURN(const Response response, Send("DELETE", path + "?purgeRequested=false"));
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
