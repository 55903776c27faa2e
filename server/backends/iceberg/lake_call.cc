#include "server/backends/iceberg/lake_call.h"

#include <algorithm>

#include "checks/contract/settings.h"
#include "common/digest.h"
#include "server/backends/iceberg/audit/evolution.h"
#include "server/backends/iceberg/limits.h"

namespace wapgate::iceberg {
namespace {

void AddFields(const Schema& fields, Digest& digest) {
  for (const Field& field : fields) {
    digest.Add(fmt::format("\n{} {} {}", field.id, checks::QuoteName(field.name), field.type));
    AddFields(field.parts, digest);
  }
}

// Those that the batch was opened with, or none if one that it has known has changed or gone.
Schema FieldsFor(const Branch& branch, const std::string& name, const Table& table) {
  const auto own = std::ranges::find(branch.tables(), name, &BranchTable::name);
  if (own == branch.tables().end() || own->schemas().empty()) return table.schema();
  const auto is_kept = [&](int id) { return HasOnlyGainedColumns(table, id); };
  return std::ranges::all_of(own->schemas(), is_kept) ? table.schemas.at(own->schemas(0))
                                                      : Schema();
}

}  // namespace

absl::StatusOr<Tables> LakeCall::Load(const v1::Contract& contract) {
  Tables tables;
  for (const v1::Table& table : contract.tables()) {
    ASSIGN_OR_RETURN(tables[table.name()], catalog.Load(checks::TargetOf(table)));
    RETURN_IF_ERROR(RequireKnownFormat(tables[table.name()]));
  }
  return tables;
}

absl::StatusOr<std::map<std::string, std::string>> LakeCall::Owners() {
  ASSIGN_OR_RETURN(
      const records::Rows rows,
      db.Query("SELECT target, dataset FROM wapgate.targets WHERE starts_with(target, $1)",
               {checks::QuoteName(lake) + ":"}));
  std::map<std::string, std::string> owners;
  for (const records::Row& row : rows) owners[row.Text(0)] = row.Text(1);
  return owners;
}

std::string LayoutOf(const v1::Contract& contract, const Tables& tables, const Branch& branch) {
  Digest digest;
  digest.Add(checks::QuoteName(contract.lake()));
  for (const auto& [name, table] : tables) {
    const v1::Table& declared = *checks::FindTable(contract, name);
    digest.Add(fmt::format("\n{} {} {} {} {} {}", name, table.name.Sql(), table.uuid,
                           table.format_version, static_cast<int>(declared.mode()),
                           checks::NameList(checks::ToNames(declared.partition_by()))));
    AddFields(FieldsFor(branch, name, table), digest);
  }
  return digest.Hex();
}

absl::StatusOr<Branch> ReadBranch(records::Connection& db, const BatchRecord& batch) {
  ASSIGN_OR_RETURN(const records::Rows rows,
                   db.Query("SELECT record FROM wapgate.branches WHERE batch = $1", {batch.id}));
  if (rows.empty())
    return Error(v1::ERROR_REASON_INTERNAL, "{} has no record of its branch", batch.Label());
  Branch branch;
  RETURN_IF_ERROR(rows[0].Parse(0, branch));
  return branch;
}

absl::Status StoreBranch(records::Connection& db, const BatchRecord& batch, const Branch& branch) {
  return db.Run(
      "INSERT INTO wapgate.branches (batch, record) VALUES ($1, $2) ON CONFLICT (batch) DO UPDATE "
      "SET record = $2",
      {batch.id, records::Param::Bytea(branch)});
}

}  // namespace wapgate::iceberg
