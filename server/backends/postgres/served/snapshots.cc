#include "server/backends/postgres/served/snapshots.h"

#include <absl/time/clock.h>

namespace wapgate::postgres {
namespace {

// The transactions whose snapshots may miss the writes. The gate's own do not count: they are READ
// COMMITTED, and take each statement's snapshot after its locks. Autovacuum has no user.
constexpr char kSuspects[] = R"(
    WITH written AS (
      SELECT greatest(written_xid, (SELECT written_xid FROM wapgate.datasets WHERE name = $1)) AS xid
      FROM wapgate.batches WHERE id = $2)
    SELECT a.pid, l.virtualxid FROM written, pg_stat_get_activity(NULL) a
    JOIN pg_locks l ON l.pid = a.pid AND l.locktype = 'virtualxid' AND l.virtualxid = l.virtualtransaction
    WHERE a.datid = (SELECT oid FROM pg_database WHERE datname = current_database())
      AND a.usesysid IS NOT NULL
      AND NOT (a.application_name = $3 AND a.usesysid = (SELECT oid FROM pg_roles WHERE rolname = session_user))
      AND age(a.backend_xmin) >= pg_current_xact_id()::text::numeric - written.xid::text::numeric
          + age(pg_current_xact_id()::xid)
      AND ($4::text[] IS NULL OR l.virtualxid = ANY ($4)))";

}  // namespace

absl::StatusOr<int64_t> AwaitOlderSnapshots(Connection& db, const std::string& dataset,
                                            int64_t batch, absl::Duration patience) {
  // Any long writer makes new snapshots look old too, although they see the writes. So only the
  // transactions that are there at the start are waited for; and then once more, for any that
  // imported a snapshot from one of those.
  const absl::Time deadline = absl::Now() + patience;
  for (int round = 0; round < 2; ++round) {
    Param among = std::nullopt;
    while (true) {
      RETURN_IF_ERROR(db.Script("SELECT pg_stat_clear_snapshot()"));
      ASSIGN_OR_RETURN(const Rows suspects,
                       db.Query(kSuspects, {dataset, batch, records::ApplicationName(), among}));
      if (suspects.empty()) break;
      if (absl::Now() > deadline) return suspects[0].Int(0);
      std::vector<std::string> transactions;
      for (const Row& row : suspects) transactions.push_back(row.Text(1));
      among = transactions;
      absl::SleepFor(absl::Milliseconds(10));
    }
    if (!among.text) break;
  }
  return 0;
}

}  // namespace wapgate::postgres
