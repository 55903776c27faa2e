#include "server/backends/iceberg/audit/trial.h"

#include "checks/contract/place.h"
#include "checks/contract/settings.h"
#include "server/backends/iceberg/apply/trial.h"
#include "server/backends/iceberg/audit/auditor.h"
#include "server/backends/iceberg/audit/relations.h"
#include "server/backends/iceberg/audit/seal.h"

namespace wapgate::iceberg {
namespace {

absl::StatusOr<Tables> TablesAsTheyAre(LakeCall& call, const v1::Contract& contract) {
  ASSIGN_OR_RETURN(const std::vector<Target> targets, InspectTargets(call.catalog, contract));
  RETURN_IF_ERROR(records::RequireUnclaimed(call.db, contract, ClaimsOf(call, contract)));
  Tables tables;
  for (const Target& target : targets) {
    if (!target.existing || target.existing->schema().size() != target.columns.size()) {
      return checks::Invalid(checks::Element("tables", static_cast<int>(tables.size())),
                             "{} or some of its columns do not exist, and a trial changes nothing "
                             "in a lake; add them first",
                             target.declared->target());
    }
    tables[target.declared->name()] = *target.existing;
  }
  RETURN_IF_ERROR(TryContract(call, contract, targets));
  return tables;
}

absl::StatusOr<records::Audit> TryBranch(const BoundBranch& work, std::vector<v1::Part>& parts) {
  bool same = work.branch.tables_size() == std::ssize(work.tables);
  for (BranchTable& own : *work.branch.mutable_tables()) {
    same =
        same && work.tables.contains(own.name()) && work.tables.at(own.name()).uuid == own.uuid();
    own.clear_head();  // Under another mode, other rows may be the batch's.
  }
  if (!same)
    return Error(v1::ERROR_REASON_COLUMNS_CHANGED, "{} has other tables than this contract",
                 work.batch.Label());
  ASSIGN_OR_RETURN(parts, Seal(work.call, work.contract(), work.batch, work.tables, work.branch));
  return AuditBranch(work);
}

// As a branch that has added all the rows to tables that had none.
absl::StatusOr<records::Audit> TryMain(const BoundBranch& work, std::vector<v1::Part>& parts) {
  for (const v1::Table& declared : work.contract().tables()) {
    const Table& table = work.tables.at(declared.name());
    BranchTable& own = *work.branch.add_tables();
    own.set_name(declared.name());
    own.set_head(table.At(kMain));
    own.set_only_adds(true);
    if (own.head() == 0)
      return Error(v1::ERROR_REASON_BATCH_INCOMPLETE, "{} serves no snapshot to check",
                   table.name.Text());
    ASSIGN_OR_RETURN(const std::string rows, TableRows(work.call.trino, table).At(own.head()));
    ASSIGN_OR_RETURN(const records::Rows counted,
                     work.call.trino.Query("SELECT count(*) FROM (" + rows + ")"));
    own.set_row_count(counted[0].Int(0));
    if (own.row_count() == 0 && declared.optional()) {
      own.clear_head();
      continue;
    }
    parts.push_back(SealedPart(table, own));
  }
  if (parts.empty())
    return Error(v1::ERROR_REASON_BATCH_INCOMPLETE, "'{}' serves no rows to check",
                 work.contract().dataset());
  return AuditSnapshots(work);
}

}  // namespace

absl::StatusOr<records::Audit> AuditOnTrial(LakeCall& call, const v1::StoredContract& stored,
                                            const BatchRecord* original, BatchRecord& trial) {
  ASSIGN_OR_RETURN(Tables tables, TablesAsTheyAre(call, stored.contract()));
  Branch branch;
  if (original != nullptr) {
    ASSIGN_OR_RETURN(branch, ReadBranch(call.db, *original));
    trial.batch.set_branch(original->batch.branch());
    trial.batch.set_wap_id(original->batch.wap_id());
  } else {
    trial.batch.clear_dataset();  // No earlier batch is like the served rows.
  }
  const BoundBranch work{call, stored, trial, tables, branch};
  std::vector<v1::Part> parts;
  ASSIGN_OR_RETURN(records::Audit audit,
                   original != nullptr ? TryBranch(work, parts) : TryMain(work, parts));
  for (v1::Part& part : parts) *trial.parts.emplace_back().mutable_part() = std::move(part);
  return audit;
}

}  // namespace wapgate::iceberg
