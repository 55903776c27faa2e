// Keeps the offenders that a long listing pages through, so that their checks run once and not for
// each page.
//
// They are in one table of the batch's staging schema, and go when the staged rows do. The table is
// unlogged, which keeps it from logical replication. It is only ever emptied with DELETE, which a
// running pg_dump does not mind.
#pragma once

#include "server/backends/postgres/audit/probe_runner.h"
#include "server/backends/postgres/staging/schema.h"

namespace wapgate::postgres {

struct StoredOffenders {
  std::string query;      // returns them; fast for a range of `place`, which is positive
  int64_t stored_at = 0;  // by the database's clock, in microseconds since 1970
};

class OffenderStore {
 public:
  // `audit` is the number of the batch's latest audit.
  OffenderStore(Connection& db, ProbeRunner& runner, Staging staging, int64_t audit);

  // The rows of `query`, which has the columns place, cells and notes. It is run, read-only, unless
  // its rows were stored for this audit at `since` or later, and no crash has emptied the table.
  // If `since` is 0 it is always run.
  absl::StatusOr<StoredOffenders> Keep(const std::string& query, int64_t since);

  // Keeps others from storing a list of the batch until the transaction ends.
  static absl::Status Lock(Connection& db, const Staging& staging);

 private:
  // 0 if the list is not stored.
  absl::StatusOr<int64_t> StoredAt(const std::string& list);
  absl::Status Refill(const std::string& list, const std::string& query);

  Connection& db_;
  ProbeRunner& runner_;
  const Staging staging_;
  const int64_t audit_;
  const std::string name_;
};

}  // namespace wapgate::postgres
