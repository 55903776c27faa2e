#include "server/backends/postgres/dumps.h"

#include <absl/time/clock.h>

namespace wapgate::postgres {

absl::StatusOr<int64_t> Dumps::Await(Connection& db, int64_t batch, absl::Duration patience) {
  const absl::Time deadline = absl::Now() + patience;
  while (true) {
    ASSIGN_OR_RETURN(const Rows readers, db.QueryOften("SELECT * FROM wapgate.catalog_readers($1)",
                                                       {records::ApplicationName()}));
    const absl::Time now = absl::Now();
    int64_t process = 0;
    absl::Time since = now;
    {
      const std::lock_guard lock(mutex_);
      std::map<std::string, Sighting> still;
      for (const Row& row : readers) {
        Sighting sighting{INT64_MAX, now};
        if (const std::string transaction = row.Text(1); !transaction.empty()) {
          sighting = still[transaction] =
              seen_.try_emplace(transaction, Sighting{row.Int(2), now}).first->second;
        }
        if (batch > sighting.last_batch) continue;
        process = row.Int(0);
        since = std::min(since, sighting.since);
      }
      seen_.swap(still);
    }
    // One that has outlasted somebody's patience already is not about to end.
    if (process == 0 || now >= std::min(deadline, since + patience)) return process;
    absl::SleepFor(absl::Milliseconds(10));
  }
}

absl::StatusOr<int64_t> Dumps::UnlessDumping(Connection& db, int64_t batch, absl::Duration patience,
                                             const std::function<absl::Status()>& change) {
  ASSIGN_OR_RETURN(const int64_t process, Await(db, batch, patience));
  if (process != 0) return process;
  RETURN_IF_ERROR(change());
  Names harmless;
  {
    const std::lock_guard lock(mutex_);
    for (const auto& [transaction, sighting] : seen_) {
      if (batch > sighting.last_batch) harmless.push_back(QuoteText(transaction));
    }
  }
  db.BeforeCommit(OwnSql("SELECT wapgate.require_no_dump({}, ARRAY[{}]::text[])",
                         QuoteText(records::ApplicationName()), checks::Join(harmless, ", ")));
  return 0;
}

}  // namespace wapgate::postgres
