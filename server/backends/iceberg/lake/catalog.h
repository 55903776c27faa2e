// A client of an Iceberg REST catalog.
#pragma once

#include <mutex>

#include <absl/time/time.h>

#include "server/backends/iceberg/lake/http.h"
#include "server/backends/iceberg/lake/lakes.h"
#include "server/backends/iceberg/lake/table.h"

namespace wapgate::iceberg {

// What one commit does to one table. It requires the table's uuid, and whatever else is set here.
struct Change {
  explicit Change(const Table& table) : table(table.name), uuid(table.uuid) {}

  bool empty() const { return set_refs.empty() && remove_refs.empty() && properties.empty(); }

  TableName table;
  std::string uuid;
  std::optional<int> required_schema;
  std::map<std::string, int64_t> required_refs;  // 0 for a ref that must not exist

  struct NewSnapshot {
    int64_t id;
    int64_t sequence_number;
    Snapshot snapshot;
  };
  std::optional<NewSnapshot> add_snapshot;
  std::map<std::string, Ref> set_refs;
  Names remove_refs;
  std::map<std::string, std::string> properties;
};

// The access that a catalog vends, by the prefix of the locations that it is for.
using StorageGrants = std::map<std::string, StorageSettings>;

// What completes the names in a query. Either part may be empty.
struct NameScope {
  std::string catalog;
  std::string name_space;
};

// A view's current definition.
struct View {
  std::string version;  // Any change alters it.
  Names queries;        // in Trino's dialect
  NameScope scope;
};

// What the calls to one catalog learn and share.
struct CatalogCache {
  struct Config {
    std::string root;  // the address before "/namespaces"
    bool may_have_transactions = true;
    std::string separator;  // of a namespace's levels in a path, encoded
  };

  std::mutex mutex;
  std::optional<Config> config;
  std::string token;
  absl::Time renew_at;
};

// Not thread-safe.
class Catalog {
 public:
  Catalog(const std::string& lake, const CatalogSettings& settings, CatalogCache& cache,
          const std::function<bool()>& cancelled);

  absl::StatusOr<std::optional<Table>> Find(const TableName& name);
  absl::StatusOr<std::optional<View>> FindView(const TableName& name);
  // LAKE_REFUSED if there is no such table.
  absl::StatusOr<Table> Load(const TableName& name);
  // They have no keys if the catalog vends none.
  absl::StatusOr<StorageGrants> AskForStorage(const TableName& name);

  // All changes or none, if the catalog keeps its word. BUSY if a requirement fails, or another
  // commit was faster. No answer is proof of what happened, so read the tables back.
  absl::Status Commit(const std::vector<Change>& changes);

  // Commits what `plan` makes of the table, and reads it back, until `plan` has nothing left to do.
  absl::Status Update(Table& table,
                      const std::function<absl::StatusOr<Change>(const Table&)>& plan);

  // LAKE_REFUSED unless the catalog keeps a branch of this table, which must have a snapshot. It
  // makes one, and removes it again.
  absl::Status RequireBranches(Table table);

  absl::StatusOr<bool> HasNamespace(const std::string& name);
  // Also those that it is nested in.
  absl::Status CreateNamespace(const std::string& name);
  // Leaves the table's files.
  absl::Status Unregister(const TableName& name);
  // Whether it can commit to several tables at once. It asks about `some_table`, and changes
  // nothing.
  absl::StatusOr<bool> HasTransactions(const TableName& some_table);

 private:
  absl::StatusOr<std::string> Token();
  absl::StatusOr<CatalogCache::Config> Config();
  absl::StatusOr<Request> Authorize(Request request);
  absl::StatusOr<Response> SendAuthorized(const Request& request);
  absl::StatusOr<std::string> PathOf(const std::string& name_space);
  absl::StatusOr<std::string> PathOf(const TableName& name);
  absl::StatusOr<Response> Send(const char* method, const std::string& path, std::string body = "");
  // A catalog may quote the request in its error, so this leaves out the secrets that were sent.
  std::string Explanation(const Response& response) const;
  absl::Status Failure(const Response& response) const;

  const CatalogSettings& settings_;
  CatalogCache& cache_;
  Http http_;
  Names secrets_;  // of the latest request
};

}  // namespace wapgate::iceberg
