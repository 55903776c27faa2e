#include "server/records/publications.h"

#include <algorithm>

#include <absl/strings/escaping.h>

#include "checks/contract/settings.h"
#include "server/records/events.h"
#include "server/records/retention.h"
#include "server/records/signals.h"
#include "server/records/sweeps.h"

namespace wapgate::records {
namespace {

// Raises the generation, and logs a signal for it that is still held back.
absl::StatusOr<int64_t> NextGeneration(Connection& db, const v1::Batch& batch, const char* kind,
                                       const Cell& tables) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.QueryOften(R"(
      WITH next AS (UPDATE wapgate.datasets SET generation = generation + 1, written_xid = pg_current_xact_id()
                    WHERE name = $1 RETURNING generation)
      INSERT INTO wapgate.signal_log SELECT $1, generation, $2, $3, $4, NULL, $5 FROM next RETURNING generation)",
                                 {batch.dataset(), kind, batch.batch_id(), batch.as_of(),
                                  tables ? Param(*tables) : Param(std::nullopt)}));
  return rows[0].Int(0);
}

}  // namespace

absl::Status RecordServed(Connection& db, const BatchRecord& batch, Publication& publication,
                          const v1::Contract& contract, const std::vector<Touched>& touched) {
  const std::string& dataset = batch.batch.dataset();
  ASSIGN_OR_RETURN(const int64_t generation,
                   NextGeneration(db, batch.batch, "published",
                                  ChangedTablesJson(publication.publication(), touched)));
  publication.mutable_publication()->set_generation(generation);
  const auto& tables = publication.publication().tables();
  const bool only_appends = std::all_of(tables.begin(), tables.end(), [](const auto& table) {
    return table.mode() == v1::MODE_APPEND;
  });
  RETURN_IF_ERROR(
      db.RunLater(R"(
      INSERT INTO wapgate.publications (batch, dataset, generation, only_appends, held, record)
      VALUES ($1, $2, $3, $4, true, $5))",
                  {batch.id, dataset, generation, only_appends, Param::Bytea(publication)}));
  for (const v1::PublishedTable& table : tables) {
    const auto own = std::ranges::find(touched, table.table(), &Touched::table);
    RETURN_IF_ERROR(
        RecordChange(db, batch, contract.lake(), table, own == touched.end() ? Touched() : *own));
  }
  return absl::OkStatus();
}

absl::Status RecordVolumes(Connection& db, int64_t id, const v1::Batch& batch,
                           const google::protobuf::RepeatedPtrField<Volume>& volumes,
                           bool starts_baseline) {
  for (const Volume& volume : volumes) {
    checks::Names groups;
    checks::Names counts;
    for (const auto& group : volume.groups()) {
      groups.push_back(group.first);
      counts.push_back(std::to_string(group.second));
    }
    RETURN_IF_ERROR(db.RunLater(
        R"(
        INSERT INTO wapgate.volumes VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, decode(nullif($10, ''), 'hex'))
        ON CONFLICT DO NOTHING)",
        {id, batch.dataset(), volume.table(), volume.measure(), batch.as_of(), volume.rows(),
         groups, counts, starts_baseline, absl::BytesToHexString(volume.profile())}));
  }
  return absl::OkStatus();
}

absl::Status RecordAccepted(Connection& db, BatchRecord& batch, const v1::Contract& contract) {
  const Publication& publication = *batch.publication;
  RETURN_IF_ERROR(db.RunLater(R"(
      WITH accepted AS (UPDATE wapgate.publications SET held = false, record = $2 WHERE batch = $1)
      UPDATE wapgate.batches SET state = 'published', expires_at = NULL, rows_kept = false WHERE id = $1)",
                              {batch.id, Param::Bytea(publication)}));
  RETURN_IF_ERROR(RecordVolumes(db, batch.id, batch.batch, batch.audit->volumes(),
                                publication.publication().reset_baseline()));
  const Request expire = ExpireUndoRequest(contract);
  RETURN_IF_ERROR(db.RunLater(expire.sql, expire.params));
  if (!publication.nothing_to_sweep()) {
    RETURN_IF_ERROR(ScheduleSweep(db, batch.id, Sweeps::kStagedRows));
  }
  const auto& tables = batch.audit->audit().tables();
  if (std::any_of(tables.begin(), tables.end(), [](auto& t) { return t.rows_quarantined() > 0; })) {
    RETURN_IF_ERROR(
        ScheduleSweep(db, batch.id, Sweeps::kQuarantineToo, checks::KeepUnpublished(contract)));
  }
  RETURN_IF_ERROR(ReleaseSignals(db, contract.dataset()));
  RETURN_IF_ERROR(Refresh(db, batch));
  const v1::Publication& stored = batch.publication->publication();
  for (const v1::Event& event :
       PublicationEvents(batch.batch, batch.audit->audit(), stored, !stored.signalled()))
    RETURN_IF_ERROR(RecordEvent(db, batch.id, event));
  return absl::OkStatus();
}

absl::Status RecordRollback(Connection& db, const BatchRecord& batch, const std::string& actor) {
  const std::string& dataset = batch.batch.dataset();
  const bool accepted = batch.state() == v1::BATCH_STATE_PUBLISHED;
  ASSIGN_OR_RETURN(
      const Rows published,
      db.QueryOften("SELECT tables FROM wapgate.signal_log WHERE dataset = $1 AND generation = $2",
                    {dataset, batch.publication->publication().generation()}));
  ASSIGN_OR_RETURN(const int64_t generation,
                   NextGeneration(db, batch.batch, "rolled_back",
                                  published.empty() ? Cell() : published[0].cells[0]));
  // A batch that was never accepted never signals that it is ready.
  RETURN_IF_ERROR(db.RunLater(
      R"(
      WITH undone AS (UPDATE wapgate.publications SET held = false, undo_kept = false,
                        rolled_back_at = clock_timestamp(), rolled_back_by = $6, rollback_generation = $4
                      WHERE batch = $1),
           unsaid AS (DELETE FROM wapgate.signal_log WHERE dataset = $2 AND generation = $3 AND NOT $5),
           uncounted AS (DELETE FROM wapgate.volumes WHERE batch = $1),
           withdrawn AS (UPDATE wapgate.changes SET served = false WHERE batch = $1)
      UPDATE wapgate.batches SET state = 'rolled_back', rows_kept = false WHERE id = $1)",
      {batch.id, dataset, batch.publication->publication().generation(), generation, accepted,
       actor}));
  RETURN_IF_ERROR(RecordEvent(db, batch.id, RollbackEvent(batch.batch, generation, actor)));
  RETURN_IF_ERROR(
      ScheduleSweep(db, batch.id, accepted ? Sweeps::kStagedRows : Sweeps::kQuarantineToo));
  return ReleaseSignals(db, dataset);
}

absl::StatusOr<bool> HasSuccessor(Connection& db, const BatchRecord& batch) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT FROM wapgate.publications WHERE dataset = $1 AND generation > $2 AND rolled_back_at IS NULL LIMIT 1)",
                                                  {batch.batch.dataset(),
                                                   batch.publication->publication().generation()}));
  return !rows.empty();
}

absl::StatusOr<std::string> FindLaterPublication(Connection& db, const BatchRecord& batch) {
  ASSIGN_OR_RETURN(const Rows rows,
                   db.Query(OwnSql(R"(
      SELECT (SELECT batch_id FROM wapgate.batches WHERE id = later.batch)
      FROM wapgate.publications own JOIN wapgate.publications later USING (dataset)
      WHERE own.batch = $1 AND later.generation > own.generation AND later.rolled_back_at IS NULL
        AND NOT (own.only_appends AND later.only_appends) AND EXISTS (
          SELECT FROM wapgate.changes a JOIN wapgate.changes b USING (target)
          WHERE a.batch = own.batch AND b.batch = later.batch AND CASE
            WHEN a.mode <> b.mode THEN true
            WHEN a.mode = 'replace_partitions' AND a.by_columns = b.by_columns
              THEN EXISTS ({} INTERSECT {})
            WHEN a.mode = 'upsert' AND a.by_columns = b.by_columns AND a.by_columns <> '{{}}' THEN EXISTS (
              SELECT unnest(hashes) FROM wapgate.written_keys k WHERE (k.batch, k.target) = (a.batch, a.target) INTERSECT
              SELECT unnest(hashes) FROM wapgate.written_keys k WHERE (k.batch, k.target) = (b.batch, b.target))
            ELSE a.mode <> 'append' END)
      ORDER BY later.generation DESC LIMIT 1)",
                                   HashesOfLabels("a.partitions"), HashesOfLabels("b.partitions")),
                            {batch.id}));
  return rows.empty() ? "" : rows[0].Text(0);
}

absl::StatusOr<std::map<std::string, std::string>> FindLaterWriters(Connection& db,
                                                                    const BatchRecord& batch,
                                                                    const checks::Names& targets) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT dataset, record FROM wapgate.publications
      WHERE dataset <> $1 AND published_at > $2 AND rolled_back_at IS NULL)",
                                             {batch.batch.dataset(),
                                              batch.publication->publication().published_at()}));
  std::map<std::string, std::string> writers;
  for (const Row& row : rows) {
    Publication later;
    RETURN_IF_ERROR(row.Parse(1, later));
    for (const v1::PublishedTable& table : later.publication().tables()) {
      if (checks::Contains(targets, table.target())) writers[row.Text(0)] = table.target();
    }
  }
  return writers;
}

}  // namespace wapgate::records
