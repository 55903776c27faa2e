#include "server/records/migration_steps.h"

#include "checks/contract/settings.h"
#include "server/records/changes.h"
#include "server/records/contract_index.h"
#include "server/records/first_release.h"

namespace wapgate::records {
namespace {

constexpr int kChangesByTarget = 6;
constexpr int kEarlierReleases = 9;
constexpr int kSummaries = 19;

// Takes a publication's batch and record, its contract if that is of a lake, and its parts.
absl::Status ListTablesOf(Connection& db, const Row& row) {
  Publication publication;
  RETURN_IF_ERROR(row.Parse(1, publication));
  v1::Contract contract;
  if (!row.IsNull(2)) RETURN_IF_ERROR(row.Parse(2, contract));
  const Row held{row.Array(3)};
  std::vector<Part> parts(held.cells.size());
  for (size_t i = 0; i < parts.size(); ++i) RETURN_IF_ERROR(held.Parse(i, parts[i]));
  for (const v1::PublishedTable& table : publication.publication().tables()) {
    const bool appended = table.mode() == v1::MODE_APPEND && table.rows() > 0;
    RETURN_IF_ERROR(db.Run("INSERT INTO wapgate.published_tables VALUES ($1, $2, $3, $4, $5)",
                           {row.Int(0), table.table(), TargetKey(contract.lake(), table.target()),
                            checks::YamlName(table.mode()),
                            appended ? DigestsOfParts(parts, table.table()) : checks::Names()}));
  }
  return absl::OkStatus();
}

absl::Status ListPublishedTables(Connection& db) {
  RETURN_IF_ERROR(db.Script(R"(
      CREATE TABLE wapgate.published_tables (batch bigint, table_name text, target text, mode text, digests text[]))"));
  for (int64_t after = 0;;) {
    ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
        SELECT p.batch, p.record,
               (SELECT contract FROM wapgate.contracts c
                WHERE c.dataset = p.dataset AND c.applied_at <= p.published_at
                  AND p.batch IN (SELECT batch FROM wapgate.branches) ORDER BY version DESC LIMIT 1),
               ARRAY(SELECT record FROM wapgate.parts WHERE batch = p.batch)
        FROM wapgate.publications p WHERE p.batch > $1 ORDER BY p.batch LIMIT 200)",
                                               {after}));
    if (rows.empty()) return absl::OkStatus();
    for (const Row& row : rows) RETURN_IF_ERROR(ListTablesOf(db, row));
    after = rows.rows.back().Int(0);
  }
}

}  // namespace

absl::Status PrepareMigration(Connection& db, int64_t version) {
  return version == kChangesByTarget ? ListPublishedTables(db) : absl::OkStatus();
}

absl::Status FinishMigrations(Connection& db, int64_t from) {
  if (from < kSummaries) RETURN_IF_ERROR(IndexAllContracts(db));
  return from < kEarlierReleases ? CompleteFirstReleaseRecords(db) : absl::OkStatus();
}

}  // namespace wapgate::records
