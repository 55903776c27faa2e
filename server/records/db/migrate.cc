#include "server/records/db/migrate.h"

#include <span>

namespace wapgate::records {
namespace {

constexpr const char* kMigrations[] = {
#include "server/records/migrations.inc"
};

// Unlike a migration, an addition is something that older servers can ignore, so they still start.
constexpr const char* kAdditions[] = {
#include "server/records/additions.inc"
};

constexpr int kOldestPostgres = 14;

// Runs the scripts that the table `log` does not list yet. Returns how many it listed.
absl::StatusOr<int64_t> RunNew(Connection& db, const char* log,
                               std::span<const char* const> scripts) {
  ASSIGN_OR_RETURN(
      const Rows exists,
      db.Query("SELECT FROM pg_tables WHERE schemaname = 'wapgate' AND tablename = $1", {log}));
  if (exists.empty()) {
    RETURN_IF_ERROR(db.Run(fmt::format(R"(CREATE TABLE wapgate.{} (
        version integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now()))",
                                       log)));
  }
  ASSIGN_OR_RETURN(const Rows applied,
                   db.Query(fmt::format("SELECT max(version) FROM wapgate.{}", log)));
  for (int64_t done = applied[0].Int(0); done < std::ssize(scripts); ++done) {
    RETURN_IF_ERROR(db.Script(scripts[done]));
    RETURN_IF_ERROR(db.Run(fmt::format("INSERT INTO wapgate.{} VALUES ($1)", log), {done + 1}));
  }
  return applied[0].Int(0);
}

}  // namespace

absl::Status Migrate(Connection& db) {
  // There is no row to lock yet. This lock ends with the transaction.
  RETURN_IF_ERROR(db.Run("SELECT pg_advisory_xact_lock(hashtextextended('wapgate', 0))"));
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT current_setting('server_version_num')::integer / 10000,
             EXISTS (SELECT FROM pg_namespace WHERE nspname = 'wapgate'))"));
  if (found[0].Int(0) < kOldestPostgres) {
    return Error(v1::ERROR_REASON_DATABASE_REFUSED, "PostgreSQL {} is too old; {} is the oldest",
                 found[0].Int(0), kOldestPostgres);
  }
  if (!found[0].Bool(1)) RETURN_IF_ERROR(db.Run("CREATE SCHEMA wapgate"));
  ASSIGN_OR_RETURN(const int64_t version, RunNew(db, "migrations", kMigrations));
  if (version > std::ssize(kMigrations)) {
    return Error(v1::ERROR_REASON_SERVER_TOO_OLD,
                 "a newer server has migrated this database to version {}; this one knows {}",
                 version, std::size(kMigrations));
  }
  return RunNew(db, "additions", kAdditions).status();
}

}  // namespace wapgate::records
