#include "server/records/contracts.h"

#include "checks/contract/place.h"
#include "checks/contract/validate.h"
#include "checks/sql.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::records {
namespace {

absl::StatusOr<v1::StoredContract> ToContract(const Row& row) {
  v1::StoredContract stored;
  RETURN_IF_ERROR(row.Parse(0, *stored.mutable_contract()));
  stored.set_version(static_cast<uint32_t>(row.Int(1)));
  *stored.mutable_applied_at() = row.Time(2);
  stored.set_generation(row.Int(3));
  stored.set_applied_by(row.Text(4));
  return stored;
}

absl::Status NotFound(const std::string& dataset) {
  return Error(v1::ERROR_REASON_DATASET_NOT_FOUND,
               "there is no dataset '{}'; apply its contract first", dataset);
}

}  // namespace

absl::StatusOr<v1::StoredContract> ReadContract(Connection& db, const std::string& dataset,
                                                uint32_t version, Yaml yaml) {
  ASSIGN_OR_RETURN(const Rows rows, db.QueryOften(R"(
      SELECT c.contract, c.version, c.applied_at, d.generation, c.applied_by, CASE WHEN $3 THEN c.yaml END
      FROM wapgate.datasets d, wapgate.contracts c
      WHERE d.name = $1 AND c.dataset = $1 AND c.version = coalesce(nullif($2::bigint, 0), d.version))",
                                                  {dataset, version, yaml == Yaml::kWith}));
  if (rows.empty() && version == 0) return NotFound(dataset);
  if (rows.empty()) {
    return Error(v1::ERROR_REASON_DATASET_NOT_FOUND, "dataset '{}' has no contract version {}",
                 dataset, version);
  }
  ASSIGN_OR_RETURN(v1::StoredContract stored, ToContract(rows[0]));
  stored.set_yaml(rows[0].Text(5));
  if (const absl::Status known = checks::RequireUnderstood(stored.contract()); !known.ok()) {
    return Error(v1::ERROR_REASON_SERVER_TOO_OLD,
                 "the contract of '{}' needs a newer server: {}; upgrade this replica", dataset,
                 MessageOf(checks::Locate(known, {})));
  }
  return stored;
}

absl::StatusOr<std::vector<v1::StoredContract>> ListContracts(Connection& db,
                                                              const std::string& after, int limit) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT c.contract, c.version, c.applied_at, d.generation, c.applied_by
      FROM wapgate.datasets d JOIN wapgate.contracts c ON (c.dataset, c.version) = (d.name, d.version)
      WHERE d.name > $1 ORDER BY d.name LIMIT $2)",
                                             {after, limit}));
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
  if (rows.empty()) return NotFound(dataset);
  return DatasetState{static_cast<uint32_t>(rows[0].Int(0)), rows[0].Int(1)};
}

absl::StatusOr<DatasetState> LockDatasets(Connection& db, const std::string& dataset,
                                          const OtherDatasets& others) {
  const checks::Names names = checks::ToNames(others.names);
  if (!others.all && names.size() == others.names.count(dataset)) return LockDataset(db, dataset);
  // All by name, so that two datasets that read each other cannot deadlock.
  const auto hold = [&](const char* side) {
    return QueueForRows(db,
                        fmt::format(R"(
        SELECT sum(generation) FROM (
          SELECT generation FROM wapgate.datasets WHERE name {} $1 AND ($2 OR name = ANY ($3))
          ORDER BY name FOR SHARE) held)",
                                    side),
                        {dataset, others.all, names});
  };
  ASSIGN_OR_RETURN(const Rows before, hold("<"));
  ASSIGN_OR_RETURN(DatasetState state, LockDataset(db, dataset));
  ASSIGN_OR_RETURN(const Rows after, hold(">"));
  state.other_generations = before[0].Int(0) + after[0].Int(0);
  return state;
}

absl::Status ClaimTargets(Connection& db, const std::string& dataset,
                          const std::vector<Target>& targets) {
  RETURN_IF_ERROR(db.Run("DELETE FROM wapgate.targets WHERE dataset = $1", {dataset}));
  for (int i = 0; i < std::ssize(targets); ++i) {
    ASSIGN_OR_RETURN(const Rows owner, db.Query(R"(
        INSERT INTO wapgate.targets AS t VALUES ($1, $2)
        ON CONFLICT (target) DO UPDATE SET dataset = t.dataset RETURNING dataset)",
                                                {targets[i].key, dataset}));
    if (owner[0].Text(0) == dataset) continue;
    return checks::Invalid(checks::Element("tables", i) + ".target",
                           "{} belongs to dataset '{}'; take it out of that contract first",
                           targets[i].text, owner[0].Text(0));
  }
  return absl::OkStatus();
}

absl::Status CreateDataset(Connection& db, const std::string& dataset) {
  return db.Run("INSERT INTO wapgate.datasets VALUES ($1) ON CONFLICT DO NOTHING", {dataset});
}

absl::Status StoreContract(Connection& db, const v1::Contract& contract, const std::string& yaml,
                           const std::string& actor) {
  return db.Run(R"(
      WITH next AS (UPDATE wapgate.datasets SET version = version + 1 WHERE name = $1 RETURNING version)
      INSERT INTO wapgate.contracts SELECT $1, version, $2, $3, $4 FROM next)",
                {contract.dataset(), Param::Bytea(contract), yaml, actor});
}

}  // namespace wapgate::records
