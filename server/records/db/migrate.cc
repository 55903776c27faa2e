#include "server/records/db/migrate.h"

#include "common/digest.h"
#include "server/records/db/lock_waits.h"
#include "server/records/migration_steps.h"

namespace wapgate::records {
namespace {

constexpr const char* kMigrations[] = {
#include "server/records/migrations.inc"
};

constexpr int kOldestPostgres = 14;

// Drops the functions that the script creates. The schema may hold a user's too.
absl::Status ReplaceRoutines(Connection& db, const std::string& script) {
  ASSIGN_OR_RETURN(const Rows drop, db.Query(R"(
      SELECT 'DROP FUNCTION ' || string_agg(oid::regprocedure::text, ', ') || ';' FROM pg_proc
      WHERE pronamespace = 'wapgate'::regnamespace
        AND proname IN (SELECT m[1] FROM regexp_matches($1, 'CREATE FUNCTION wapgate.(\w+)', 'g') m))",
                                             {script}));
  return db.Script(drop[0].Text(0) + script);
}

absl::Status UpdateSchema(Connection& db, const std::string& routines, const std::string& digest) {
  // There is no row to lock yet. This lock ends with the transaction.
  RETURN_IF_ERROR(
      QueueForRows(db, "SELECT pg_advisory_xact_lock(hashtextextended('wapgate', 0))", {})
          .status());
  ASSIGN_OR_RETURN(const Rows found, db.Query(R"(
      SELECT current_setting('server_version_num')::integer / 10000,
             EXISTS (SELECT FROM pg_namespace WHERE nspname = 'wapgate'),
             EXISTS (SELECT FROM pg_tables WHERE schemaname = 'wapgate' AND tablename = 'migrations'),
             quote_ident('wapgate') <> 'wapgate', has_database_privilege(current_database(), 'CREATE'),
             format('GRANT CREATE ON DATABASE %I TO %I', current_database(), current_user))"));
  if (found[0].Int(0) < kOldestPostgres) {
    return Error(v1::ERROR_REASON_DATABASE_REFUSED, "PostgreSQL {} is too old; {} is the oldest",
                 found[0].Int(0), kOldestPostgres);
  }
  if (found[0].Bool(3)) {
    return Error(v1::ERROR_REASON_DATABASE_REFUSED,
                 "{} is a keyword of PostgreSQL; give another --schema", OwnSchema());
  }
  if (!found[0].Bool(1) && !found[0].Bool(4)) {
    return Error(v1::ERROR_REASON_DATABASE_REFUSED,
                 "the gate's role may not create its schema {}; have the database's owner run: {}",
                 OwnSchema(), found[0].Text(5));
  }
  if (!found[0].Bool(1)) RETURN_IF_ERROR(db.Run("CREATE SCHEMA " + OwnSchema()));
  if (!found[0].Bool(2)) {
    RETURN_IF_ERROR(db.Run(R"(CREATE TABLE wapgate.migrations (
        version integer PRIMARY KEY, applied_at timestamptz NOT NULL DEFAULT now()))"));
  }
  ASSIGN_OR_RETURN(const Rows applied, db.Query(R"(
      SELECT max(version), (SELECT strpos(prosrc, $1) > 0 FROM pg_proc WHERE oid = to_regprocedure('wapgate.routines_digest()'))
      FROM wapgate.migrations)",
                                                {digest}));
  const int64_t from = applied[0].Int(0);
  if (from > std::ssize(kMigrations)) {
    return Error(v1::ERROR_REASON_SERVER_TOO_OLD,
                 "a newer server has migrated this database to version {}; this one knows {}", from,
                 std::size(kMigrations));
  }
  if (from == std::ssize(kMigrations) && applied[0].Bool(1)) return absl::OkStatus();

  // Every transaction of a running replica has this table in ROW SHARE mode: see pool.cc.
  RETURN_IF_ERROR(db.Run("LOCK wapgate.migrations IN EXCLUSIVE MODE"));
  for (int64_t version = from + 1; version <= std::ssize(kMigrations); ++version) {
    RETURN_IF_ERROR(PrepareMigration(db, version));
    RETURN_IF_ERROR(db.Script(OwnSql(kMigrations[version - 1])));
    RETURN_IF_ERROR(db.Run("INSERT INTO wapgate.migrations VALUES ($1)", {version}));
  }
  RETURN_IF_ERROR(ReplaceRoutines(db, OwnSql(R"({}
      CREATE FUNCTION wapgate.routines_digest() RETURNS text LANGUAGE sql STABLE AS $$ SELECT '{}' $$)",
                                             OwnSql(routines.c_str()), digest)));
  return FinishMigrations(db, from);
}

}  // namespace

absl::Status Migrate(Pool& pool, const std::string& routines) {
  const std::string digest = Digest::Of(routines);
  RETURN_IF_ERROR(pool.Transact(
      [] { return false; }, [&](Connection& db) { return UpdateSchema(db, routines, digest); }));
  pool.RequireSchema({std::ssize(kMigrations), digest});
  return absl::OkStatus();
}

}  // namespace wapgate::records
