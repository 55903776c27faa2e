#include "server/records/db/migrate.h"

#include "server/records/migration_steps.h"

namespace wapgate::records {
namespace {

constexpr const char* kMigrations[] = {
#include "server/records/migrations.inc"
};

constexpr int kOldestPostgres = 14;

}  // namespace

absl::Status Migrate(Connection& db) {
  // There is no row to lock yet. This lock ends with the transaction.
  RETURN_IF_ERROR(db.Run("SELECT pg_advisory_xact_lock(hashtextextended('wapgate', 0))"));
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT current_setting('server_version_num')::integer / 10000,
             EXISTS (SELECT FROM pg_namespace WHERE nspname = 'wapgate'),
             EXISTS (SELECT FROM pg_tables WHERE schemaname = 'wapgate' AND tablename = 'migrations'))"));
  if (found[0].Int(0) < kOldestPostgres) {
    return Error(v1::ERROR_REASON_DATABASE_REFUSED, "PostgreSQL {} is too old; {} is the oldest",
                 found[0].Int(0), kOldestPostgres);
  }
  if (!found[0].Bool(1)) RETURN_IF_ERROR(db.Run("CREATE SCHEMA wapgate"));
  if (!found[0].Bool(2)) {
    RETURN_IF_ERROR(db.Run(R"(CREATE TABLE wapgate.migrations (
        version integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now()))"));
  }
  ASSIGN_OR_RETURN(const Rows applied, db.Query("SELECT max(version) FROM wapgate.migrations"));
  if (applied[0].Int(0) > std::ssize(kMigrations)) {
    return Error(v1::ERROR_REASON_SERVER_TOO_OLD,
                 "a newer server has migrated this database to version {}; this one knows {}",
                 applied[0].Int(0), std::size(kMigrations));
  }
  for (int64_t version = applied[0].Int(0) + 1; version <= std::ssize(kMigrations); ++version) {
    RETURN_IF_ERROR(PrepareMigration(db, version));
    RETURN_IF_ERROR(db.Script(kMigrations[version - 1]));
    RETURN_IF_ERROR(db.Run("INSERT INTO wapgate.migrations VALUES ($1)", {version}));
  }
  return absl::OkStatus();
}

}  // namespace wapgate::records
