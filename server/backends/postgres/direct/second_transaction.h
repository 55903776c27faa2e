// A transaction beside a call's own, which the call's thread drives and which may outlast that one.
#pragma once

#include <future>

#include "server/backends/postgres/database.h"

namespace wapgate::postgres {

// It is rolled back unless it is committed.
class SecondTransaction {
 public:
  // Null if the pool has no connection to spare.
  static std::unique_ptr<SecondTransaction> Begin(Pool& pool, const records::Cancelled& cancelled);
  ~SecondTransaction();

  // Until Commit.
  Connection& db() const { return *db_; }
  absl::Status Commit();

 private:
  SecondTransaction() = default;

  Connection* db_ = nullptr;
  std::promise<Connection*> begun_;
  std::promise<absl::Status> outcome_;
  std::future<absl::Status> ended_;
};

}  // namespace wapgate::postgres
