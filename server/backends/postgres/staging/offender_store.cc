#include "server/backends/postgres/staging/offender_store.h"

#include "common/digest.h"

namespace wapgate::postgres {

OffenderStore::OffenderStore(Connection& db, ProbeRunner& runner, Staging staging, int64_t audit)
    : db_(db),
      runner_(runner),
      staging_(staging),
      audit_(audit),
      name_(staging.Name(0, "offenders")) {}

absl::StatusOr<StoredOffenders> OffenderStore::Keep(const std::string& query, int64_t since) {
  const std::string list = Digest::Of(fmt::format("{} {}", audit_, query)).substr(0, 32);
  int64_t stored_at = 0;
  if (since > 0) {
    ASSIGN_OR_RETURN(stored_at, StoredAt(list));
  }
  if (since == 0 || stored_at < since) {
    RETURN_IF_ERROR(Refill(list, query));
    ASSIGN_OR_RETURN(stored_at, StoredAt(list));
  }
  return StoredOffenders{fmt::format("SELECT place, cells, notes FROM {} WHERE list = '{}'",
                                     staging_.Sql(name_), list),
                         stored_at};
}

// The batch's own lock would also hold up its publication.
absl::Status OffenderStore::Lock(Connection& db, const Staging& staging) {
  return db.Run("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))",
                {staging.Name(0, "offenders")});
}

// A list's row at place 0 holds that time.
absl::StatusOr<int64_t> OffenderStore::StoredAt(const std::string& list) {
  ASSIGN_OR_RETURN(const Rows table, db_.Query("SELECT to_regclass($1)", {staging_.Sql(name_)}));
  if (table[0].IsNull(0)) return 0;
  ASSIGN_OR_RETURN(const Rows head,
                   db_.Query(fmt::format("SELECT cells FROM {} WHERE list = $1 AND place = 0",
                                         staging_.Sql(name_)),
                             {list}));
  return head.empty() ? 0 : head[0].Int(0);
}

absl::Status OffenderStore::Refill(const std::string& list, const std::string& query) {
  const std::string table = staging_.Sql(name_);
  RETURN_IF_ERROR(Lock(db_, staging_));
  RETURN_IF_ERROR(db_.Run(fmt::format(R"(
      CREATE UNLOGGED TABLE IF NOT EXISTS {} (
        list uuid, place bigint, cells text, notes text[], PRIMARY KEY (list, place)))",
                                      table)));
  RETURN_IF_ERROR(staging_.MakePrivate(db_));
  RETURN_IF_ERROR(db_.Run(fmt::format("DELETE FROM {} WHERE list = $1", table), {list}));
  const absl::Status stored = runner_.Limited([&] {
    return db_.Run(OwnSql(R"(
        INSERT INTO {}
        SELECT $1::uuid, 0, (extract(epoch FROM clock_timestamp()) * 1e6)::bigint::text, NULL
        UNION ALL SELECT $1::uuid, * FROM wapgate.read_only_rows($2))",
                          table),
                   {list, query});
  });
  db_.Defer("SELECT pg_advisory_unlock_all()");  // A rollback leaves those that a check took.
  return ProbeRunner::BlameWrite(stored);
}

}  // namespace wapgate::postgres
