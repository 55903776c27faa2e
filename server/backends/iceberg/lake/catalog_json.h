// The REST catalog's messages. A reader gives nothing for a body that is not such a message.
#pragma once

#include "server/backends/iceberg/lake/catalog.h"

namespace wapgate::iceberg {

std::optional<Table> ReadTable(const TableName& name, const std::string& body);
std::optional<View> ReadView(const std::string& body);
std::optional<StorageGrants> ReadStorageGrants(const std::string& body);
std::optional<CatalogCache::Config> ReadConfig(const std::string& url, const std::string& body);

struct Grant {
  std::string token;
  absl::Duration lasts;
};
std::optional<Grant> ReadGrant(const std::string& body);

struct CatalogError {
  std::string type;
  std::string message;
};
// Both are empty for any other body.
CatalogError ReadError(const std::string& body);

std::string CommitBody(const Change& change);
std::string TransactionBody(const std::vector<Change>& changes);
std::string NamespaceBody(const std::string& name);

}  // namespace wapgate::iceberg
