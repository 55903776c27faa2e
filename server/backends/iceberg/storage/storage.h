// A lake's files, in S3-compatible storage.
#pragma once

#include <memory>

#include "server/backends/iceberg/lake/catalog.h"

namespace wapgate::iceberg {

// For one call. It takes the keys of the lakes file, or else asks the catalog for some, or
// else AWS's sources, if the file says so. Without any, an error is LAKE_REFUSED and says what is
// lacking. Not thread-safe.
class Storage {
 public:
  Storage(const std::string& lake, const StorageSettings& settings,
          const std::function<bool()>& cancelled);

  // Iceberg never changes a file, so it keeps those that it has read, up to a limit.
  absl::StatusOr<std::shared_ptr<const std::string>> Read(Catalog& catalog, const Table& table,
                                                          const std::string& location);
  bool HasRead(const std::string& location) const { return read_.contains(location); }

  absl::Status Write(Catalog& catalog, const Table& table, const std::string& location,
                     std::string content);

 private:
  absl::StatusOr<StorageSettings> AccessTo(Catalog& catalog, const Table& table,
                                           const std::string& location);
  absl::StatusOr<std::string> Send(Catalog& catalog, const Table& table,
                                   const std::string& location, Request request);

  const StorageSettings& settings_;
  Http http_;
  std::map<std::string, StorageGrants> grants_;  // by the table's uuid
  std::map<std::string, std::shared_ptr<const std::string>> read_;
  size_t bytes_kept_ = 0;
};

}  // namespace wapgate::iceberg
