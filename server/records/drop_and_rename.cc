#include "server/records/drop_and_rename.h"

#include "checks/contract/settings.h"
#include "server/records/contracts.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::records {
namespace {

// The dataset's row cannot serve as this lock, since publications take that after their batch's.
std::string LockNameSql(const char* function) {
  return OwnSql("SELECT {}(hashtext('wapgate dataset'), hashtext($1))", function);
}

}  // namespace

absl::StatusOr<v1::StoredContract> ReadContractForBatch(Connection& db,
                                                        const std::string& dataset) {
  ASSIGN_OR_RETURN(const std::vector<Rows> rows,
                   db.QueryAll({{LockNameSql("pg_advisory_xact_lock_shared"), {dataset}},
                                ContractRequest(dataset)}));
  return CurrentContractIn(db, rows[1], dataset);
}

absl::Status LockBatches(Connection& db, const std::string& dataset, Uploads uploads) {
  RETURN_IF_ERROR(QueueForRows(db, LockNameSql("pg_advisory_xact_lock"), {dataset}).status());
  if (uploads == Uploads::kAwait) {
    RETURN_IF_ERROR(QueueForRows(db, R"(
        SELECT count(*) FROM (SELECT FROM wapgate.parts WHERE batch IN (
          SELECT id FROM wapgate.batches WHERE dataset = $1 AND state = 'staging') FOR UPDATE) held)",
                                 {dataset})
                        .status());
  }
  return QueueForRows(db, R"(
      SELECT count(*) FROM (SELECT FROM wapgate.batches WHERE dataset = $1 ORDER BY id FOR NO KEY UPDATE) held)",
                      {dataset})
      .status();
}

absl::StatusOr<std::string> FindHeldBatch(Connection& db, const std::string& dataset) {
  ASSIGN_OR_RETURN(const Rows held, db.Query(R"(
      SELECT batch_id FROM wapgate.batches
      WHERE id = (SELECT min(batch) FROM wapgate.publications WHERE dataset = $1 AND held))",
                                             {dataset}));
  return held.empty() ? "" : held[0].Text(0);
}

absl::Status RecordDrop(Connection& db, const v1::StoredContract& last, const std::string& actor) {
  const std::string& dataset = last.contract().dataset();
  RETURN_IF_ERROR(StoreContract(db, last.contract(), last.yaml(), actor,
                                last.has_wall() ? &last.wall() : nullptr));
  RETURN_IF_ERROR(db.Run(R"(
      WITH ended AS (DELETE FROM wapgate.feeds WHERE target IN (SELECT target FROM wapgate.targets WHERE dataset = $1)
                     RETURNING id)
      DELETE FROM wapgate.feed_keys WHERE feed = ANY (ARRAY(TABLE ended)))",
                         {dataset}));
  RETURN_IF_ERROR(ReleaseTargets(db, dataset));
  return db.Run(R"(
      WITH ended AS (INSERT INTO wapgate.dropped SELECT name, version FROM wapgate.datasets WHERE name = $1),
           hurried AS (UPDATE wapgate.sweeps SET due_at = now() WHERE due_at > now()
                       AND batch IN (SELECT id FROM wapgate.batches WHERE dataset = $1)),
           expired AS (UPDATE wapgate.publications SET undo_kept = false WHERE dataset = $1 AND undo_kept RETURNING batch)
      INSERT INTO wapgate.sweeps (batch, quarantine) SELECT batch, true FROM expired)",
                {dataset});
}

absl::Status Rename(Connection& db, const std::string& from, const std::string& to) {
  RETURN_IF_ERROR(db.Run(R"(
      UPDATE wapgate.datasets SET (version, generation, written_xid) =
        (SELECT version, generation, written_xid FROM wapgate.datasets WHERE name = $1)
      WHERE name = $2)",
                         {from, to}));
  for (const char* table : {"contracts", "targets", "batches", "audits", "publications", "volumes",
                            "signal_log", "dropped", "renamed", "event_log", "ended_batches"})
    RETURN_IF_ERROR(
        db.Run(OwnSql("UPDATE wapgate.{} SET dataset = $2 WHERE dataset = $1", table), {from, to}));
  return db.Run(R"(
      WITH gone AS (DELETE FROM wapgate.datasets WHERE name = $1),
           back AS (DELETE FROM wapgate.renamed WHERE old_name = $2)
      INSERT INTO wapgate.renamed VALUES ($1, $2) ON CONFLICT (old_name) DO UPDATE SET dataset = $2)",
                {from, to});
}

absl::Status FollowTableNames(Connection& db, const v1::Contract& before,
                              const v1::Contract& after) {
  checks::Names old_names;
  checks::Names new_names;
  for (const v1::Table& old : before.tables()) {
    for (const v1::Table& table : after.tables()) {
      if (checks::TargetOf(old) != checks::TargetOf(table) || old.name() == table.name()) continue;
      old_names.push_back(old.name());
      new_names.push_back(table.name());
    }
  }
  if (old_names.empty()) return absl::OkStatus();
  // In two steps, since two tables may swap their names. No name starts with a space.
  RETURN_IF_ERROR(db.Run(R"(
      WITH displaced AS (DELETE FROM wapgate.volumes WHERE dataset = $1 AND table_name = ANY ($3) AND table_name <> ALL ($2))
      UPDATE wapgate.volumes SET table_name = ' ' || ($3::text[])[array_position($2::text[], table_name)]
      WHERE dataset = $1 AND table_name = ANY ($2))",
                         {after.dataset(), old_names, new_names}));
  return db.Run(
      "UPDATE wapgate.volumes SET table_name = ltrim(table_name) WHERE dataset = $1 AND table_name "
      "LIKE ' %'",
      {after.dataset()});
}

}  // namespace wapgate::records
