#include "server/records/contracts.h"

#include "checks/contract/place.h"
#include "checks/contract/validate.h"
#include "checks/sql.h"
#include "server/records/db/lock_waits.h"
#include "server/records/event_words.h"
#include "server/records/events.h"

namespace wapgate::records {
namespace {

absl::StatusOr<v1::StoredContract> ToContract(const Row& row) {
  v1::StoredContract stored;
  RETURN_IF_ERROR(row.Parse(0, *stored.mutable_contract()));
  stored.set_version(static_cast<uint32_t>(row.Int(1)));
  *stored.mutable_applied_at() = row.Time(2);
  stored.set_generation(row.Int(3));
  stored.set_applied_by(row.Text(4));
  stored.set_dropped(row.Bool(5));
  if (!row.IsNull(6)) RETURN_IF_ERROR(row.Parse(6, *stored.mutable_wall()));
  return stored;
}

absl::Status Claimed(int table, const Target& target, const std::string& owner) {
  return checks::Invalid(checks::Element("tables", table) + ".target",
                         "{} belongs to dataset '{}'; take it out of that contract first, or drop "
                         "that dataset, or name it in renamed_from",
                         target.text, owner);
}

absl::Status NoSuchDataset(Connection& db, const std::string& dataset) {
  ASSIGN_OR_RETURN(const Rows renamed,
                   db.Query("SELECT dataset FROM wapgate.renamed WHERE old_name = $1", {dataset}));
  if (!renamed.empty()) {
    return Error(v1::ERROR_REASON_DATASET_NOT_FOUND,
                 "there is no dataset '{}'; it was renamed to '{}'", dataset, renamed[0].Text(0));
  }
  return Error(v1::ERROR_REASON_DATASET_NOT_FOUND,
               "there is no dataset '{}'; apply its contract first", dataset);
}

absl::StatusOr<v1::StoredContract> PastContractIn(Connection& db, const Rows& rows,
                                                  const std::string& dataset, uint32_t version) {
  if (rows.empty() && version == 0) return NoSuchDataset(db, dataset);
  if (rows.empty()) {
    return Error(v1::ERROR_REASON_DATASET_NOT_FOUND, "dataset '{}' has no contract version {}",
                 dataset, version);
  }
  ASSIGN_OR_RETURN(v1::StoredContract stored, ToContract(rows[0]));
  stored.set_yaml(rows[0].Text(7));
  if (const absl::Status known = checks::RequireUnderstood(stored.contract()); !known.ok()) {
    return Error(v1::ERROR_REASON_SERVER_TOO_OLD,
                 "the contract of '{}' needs a newer server: {}; upgrade this replica", dataset,
                 MessageOf(checks::Locate(known, {})));
  }
  return stored;
}

}  // namespace

Request ContractRequest(const std::string& dataset, uint32_t version, Yaml yaml) {
  return {R"(
      SELECT c.record, c.version, c.applied_at, d.generation, c.applied_by,
             EXISTS (SELECT FROM wapgate.dropped WHERE dataset = $1 AND version = c.version), c.wall,
             CASE WHEN $3 THEN c.yaml END
      FROM wapgate.datasets d, wapgate.contracts c
      WHERE d.name = $1 AND c.dataset = $1 AND c.version = coalesce(nullif($2::bigint, 0), d.version))",
          {dataset, version, yaml == Yaml::kWith}};
}

absl::StatusOr<v1::StoredContract> CurrentContractIn(Connection& db, const Rows& rows,
                                                     const std::string& dataset) {
  ASSIGN_OR_RETURN(v1::StoredContract stored, PastContractIn(db, rows, dataset, 0));
  if (!stored.dropped()) return stored;
  return Error(v1::ERROR_REASON_DATASET_NOT_FOUND,
               "dataset '{}' was dropped; apply its contract to start it again", dataset);
}

absl::StatusOr<v1::StoredContract> ReadContract(Connection& db, const std::string& dataset,
                                                uint32_t version) {
  if (version != 0) return ReadPastContract(db, dataset, version);
  const Request read = ContractRequest(dataset);
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(read.sql, read.params));
  return CurrentContractIn(db, rows, dataset);
}

absl::StatusOr<v1::StoredContract> ReadPastContract(Connection& db, const std::string& dataset,
                                                    uint32_t version, Yaml yaml) {
  const Request read = ContractRequest(dataset, version, yaml);
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(read.sql, read.params));
  return PastContractIn(db, rows, dataset, version);
}

absl::StatusOr<std::vector<v1::StoredContract>> ListContracts(Connection& db,
                                                              const std::string& after, int limit,
                                                              const Only& only) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT c.record, c.version, c.applied_at, d.generation, c.applied_by, false, c.wall
      FROM wapgate.datasets d JOIN wapgate.contracts c ON (c.dataset, c.version) = (d.name, d.version)
      WHERE d.name > $1 AND (d.name, d.version) NOT IN (TABLE wapgate.dropped)
        AND ($3::text[] IS NULL OR d.name = ANY ($3) AND c.dataset = ANY ($3)) ORDER BY d.name LIMIT $2)",
                                             {after, limit, ParamOf(only)}));
  std::vector<v1::StoredContract> contracts;
  for (const Row& row : rows) {
    ASSIGN_OR_RETURN(contracts.emplace_back(), ToContract(row));
  }
  return contracts;
}

absl::StatusOr<DatasetState> LockDataset(Connection& db, const std::string& dataset) {
  ASSIGN_OR_RETURN(
      const Rows rows,
      QueueForRows(
          db, "SELECT version, generation FROM wapgate.datasets WHERE name = $1 FOR NO KEY UPDATE",
          {dataset}));
  if (rows.empty()) return NoSuchDataset(db, dataset);
  return DatasetState{static_cast<uint32_t>(rows[0].Int(0)), rows[0].Int(1)};
}

absl::StatusOr<DatasetState> LockDatasets(Connection& db, const std::string& dataset,
                                          const OtherDatasets& others) {
  const checks::Names names = checks::ToNames(others.names);
  if (!others.all && names.size() == others.names.count(dataset)) return LockDataset(db, dataset);
  // All by name, so that two datasets that read each other cannot deadlock.
  const auto hold = [&](const char* side) {
    return QueueForRows(db,
                        OwnSql(R"(
        SELECT sum(generation), count(*) FROM (
          SELECT generation FROM wapgate.datasets WHERE name {} $1 AND ($2 OR name = ANY ($3))
          ORDER BY name FOR SHARE) held)",
                               side),
                        {dataset, others.all, names});
  };
  ASSIGN_OR_RETURN(const Rows before, hold("<"));
  ASSIGN_OR_RETURN(DatasetState state, LockDataset(db, dataset));
  ASSIGN_OR_RETURN(const Rows after, hold(">"));
  if (!others.all &&
      before[0].Int(1) + after[0].Int(1) + others.names.count(dataset) != names.size())
    return Error(v1::ERROR_REASON_BUSY,
                 "a dataset that '{}' reads has just been renamed; repeat the call", dataset);
  state.other_generations = before[0].Int(0) + after[0].Int(0);
  return state;
}

absl::Status ClaimTargets(Connection& db, const std::string& dataset,
                          const std::vector<Target>& targets) {
  RETURN_IF_ERROR(ReleaseTargets(db, dataset));
  for (int i = 0; i < std::ssize(targets); ++i) {
    ASSIGN_OR_RETURN(const Rows owner, db.Query(R"(
        INSERT INTO wapgate.targets AS t VALUES ($1, $2)
        ON CONFLICT (target) DO UPDATE SET dataset = t.dataset RETURNING dataset)",
                                                {targets[i].key, dataset}));
    if (owner[0].Text(0) != dataset) return Claimed(i, targets[i], owner[0].Text(0));
  }
  return absl::OkStatus();
}

absl::Status RequireUnclaimed(Connection& db, const v1::Contract& contract,
                              const std::vector<Target>& targets) {
  for (int i = 0; i < std::ssize(targets); ++i) {
    ASSIGN_OR_RETURN(
        const Rows owner,
        db.Query(
            "SELECT dataset FROM wapgate.targets WHERE target = $1 AND dataset NOT IN ($2, $3)",
            {targets[i].key, contract.dataset(), contract.renamed_from()}));
    if (!owner.empty()) return Claimed(i, targets[i], owner[0].Text(0));
  }
  return absl::OkStatus();
}

absl::Status ReleaseTargets(Connection& db, const std::string& dataset) {
  return db.Run("DELETE FROM wapgate.targets WHERE dataset = $1", {dataset});
}

absl::Status CreateDataset(Connection& db, const std::string& dataset) {
  return db.Run("INSERT INTO wapgate.datasets VALUES ($1) ON CONFLICT DO NOTHING", {dataset});
}

absl::Status LogContract(Connection& db, const std::string& dataset, uint32_t version) {
  ASSIGN_OR_RETURN(const v1::StoredContract stored, ReadPastContract(db, dataset, version));
  v1::StoredContract before;
  if (stored.version() > 1) {
    ASSIGN_OR_RETURN(before, ReadPastContract(db, dataset, stored.version() - 1));
  }
  v1::Event event = ContractEvent(stored, before);
  event.set_dataset(dataset);  // The contract may have an earlier name.
  return RecordPastEvent(db, kNoBatch, event);
}

absl::Status StoreContract(Connection& db, const v1::Contract& contract, const std::string& yaml,
                           const std::string& actor, const v1::Wall* wall) {
  return db.Run(R"(
      WITH next AS (UPDATE wapgate.datasets SET version = version + 1 WHERE name = $1 RETURNING version)
      INSERT INTO wapgate.contracts SELECT $1, version, $2, $3, $4, clock_timestamp(), $5 FROM next)",
                {contract.dataset(), Param::Bytea(contract), yaml, actor,
                 wall != nullptr ? Param::Bytea(*wall) : Param(std::nullopt)});
}

}  // namespace wapgate::records
