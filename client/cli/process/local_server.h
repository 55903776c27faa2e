// A throw-away server, with a private database in a temporary folder.
#pragma once

#include <sys/types.h>

#include <memory>
#include <string>

#include "client/cli/process/child.h"
#include "common/status.h"

namespace wapgate::cli {

// The server ends and its folder goes with this object, or with this process, however that ends.
class LocalServer {
 public:
  // It forks, so call it before any thread has started.
  static absl::StatusOr<std::unique_ptr<LocalServer>> Start();
  LocalServer(const LocalServer&) = delete;
  LocalServer& operator=(const LocalServer&) = delete;
  ~LocalServer();

  const std::string& address() const { return address_; }

  // Has psql run the file in its database, and stop at the first error.
  absl::Status RunSql(const std::string& path) const;

  // The same for statements. Returns the values that they yield.
  absl::StatusOr<std::string> Query(const std::string& sql) const;

 private:
  LocalServer() = default;

  Child Psql(const std::string& file) const;

  pid_t keeper_ = -1;
  int lifeline_ = -1;  // The keeper ends the server when this is closed.
  std::string folder_;
  std::string address_;
  std::string database_url_;
};

}  // namespace wapgate::cli
