#include "server/records/contract_index.h"

#include "checks/contract/settings.h"
#include "checks/orphans.h"
#include "common/duration.h"

namespace wapgate::records {

absl::Status IndexContract(Connection& db, const std::string& dataset,
                           const v1::Contract& contract) {
  checks::Names schemas;
  checks::Names names;
  const auto add = [&](const checks::TableName& table) {
    schemas.push_back(table.schema);
    names.push_back(table.table);
  };
  for (const v1::Table& table : contract.tables()) add(checks::TargetOf(table));
  for (const checks::Protection& protection : checks::ProtectionsIn(contract))
    add(protection.parent);
  const std::optional<absl::Duration> keep = ParseDuration(contract.keep_records());
  RETURN_IF_ERROR(db.Run(R"(
      WITH earlier AS (DELETE FROM wapgate.named_tables WHERE dataset = $1)
      UPDATE wapgate.datasets SET keep_records = $2 WHERE name = $1)",
                         {dataset, keep ? Param(*keep) : Param(std::nullopt)}));
  return db.Run(R"(
      INSERT INTO wapgate.named_tables SELECT DISTINCT $1::text, $2::text, schema_name, table_name, place > $5
      FROM unnest($3::text[], $4::text[]) WITH ORDINALITY named (schema_name, table_name, place))",
                {dataset, contract.lake(), schemas, names, contract.tables_size()});
}

absl::Status IndexAllContracts(Connection& db) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT d.name, c.record FROM wapgate.datasets d
      JOIN wapgate.contracts c ON (c.dataset, c.version) = (d.name, d.version))"));
  for (const Row& row : rows) {
    v1::Contract contract;
    RETURN_IF_ERROR(row.Parse(1, contract));
    RETURN_IF_ERROR(IndexContract(db, row.Text(0), contract));
  }
  return absl::OkStatus();
}

absl::StatusOr<checks::Names> FindDatasets(Connection& db, const DatasetTest& wanted,
                                           const Only& only) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT dataset, array_agg(schema_name) FROM wapgate.named_tables
      WHERE NOT is_parent AND ($1::text[] IS NULL OR dataset = ANY ($1)) GROUP BY dataset)",
                                             {ParamOf(only)}));
  checks::Names found;
  for (const Row& row : rows) {
    if (wanted(row.Text(0), row.Texts(1))) found.push_back(row.Text(0));
  }
  return found;
}

absl::StatusOr<std::vector<checks::TableName>> ListParents(Connection& db,
                                                           const std::string& lake) {
  ASSIGN_OR_RETURN(const Rows rows, db.Query(R"(
      SELECT DISTINCT schema_name, table_name FROM wapgate.named_tables WHERE is_parent AND lake = $1)",
                                             {lake}));
  std::vector<checks::TableName> parents;
  for (const Row& row : rows) parents.push_back({row.Text(0), row.Text(1)});
  return parents;
}

absl::StatusOr<std::vector<v1::StoredContract>> ListContractsNaming(
    Connection& db, const std::string& lake, const std::vector<checks::TableName>& tables,
    const checks::Names& except) {
  checks::Names schemas;
  checks::Names names;
  for (const checks::TableName& table : tables) {
    schemas.push_back(table.schema);
    names.push_back(table.table);
  }
  ASSIGN_OR_RETURN(const Rows found, db.QueryOften(R"(
      SELECT array_agg(DISTINCT dataset) FROM unnest($2::text[], $3::text[]) wanted (schema_name, table_name), LATERAL (
        SELECT * FROM wapgate.named_tables n
        WHERE (n.table_name, n.schema_name) = (wanted.table_name, wanted.schema_name) OFFSET 0) naming
      WHERE lake = $1 AND dataset <> ALL ($4::text[]))",
                                                   {lake, schemas, names, except}));
  if (found[0].IsNull(0)) return std::vector<v1::StoredContract>();
  return ListContracts(db, "", INT32_MAX, found[0].Texts(0));
}

}  // namespace wapgate::records
