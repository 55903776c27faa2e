#include "server/backends/iceberg/audit/seal.h"

#include <algorithm>
#include <set>

#include "checks/contract/settings.h"
#include "server/backends/iceberg/audit/batch_rows.h"
#include "server/backends/iceberg/lineage.h"
#include "server/backends/iceberg/served/refs.h"

namespace wapgate::iceberg {
namespace {

// The latest snapshot on the branch, and any that were staged for the batch beside it.
std::vector<int64_t> WrittenHeads(const BatchRecord& batch, const Table& table, int64_t start) {
  const std::string& branch = batch.batch.branch();
  const std::string& wap_id = batch.batch.wap_id().empty() ? branch : batch.batch.wap_id();
  const int64_t on_branch = table.At(branch);
  std::vector<int64_t> heads;
  if (on_branch != 0 && on_branch != start) heads.push_back(on_branch);
  const auto chain = Descent(table, start, on_branch).value_or(std::vector<int64_t>());
  for (const auto& [id, snapshot] : table.snapshots) {
    if (snapshot.Says("wap.id") == wap_id && id != start && id != on_branch &&
        std::ranges::count(chain, id) == 0)
      heads.push_back(id);
  }
  return heads;
}

// The snapshot that the writer has made; 0 if it has made none.
absl::StatusOr<int64_t> FindHead(const BatchRecord& batch, const Table& table, int64_t start) {
  const std::string& branch = batch.batch.branch();
  const std::vector<int64_t> heads = WrittenHeads(batch, table, start);
  if (heads.size() > 1) {
    return Error(v1::ERROR_REASON_LAKE_REFUSED,
                 "snapshots {} and {} of {} both claim to be {}, and neither holds the other's "
                 "rows; a wap.id is good for one commit to each table, with none to the branch, so "
                 "run the job again under a new id",
                 heads[0], heads[1], table.name.Text(), batch.Label());
  }
  if (heads.empty() && table.At(branch) == 0) {
    RETURN_IF_ERROR(RequireNoBypass(table, start));
    return Error(
        v1::ERROR_REASON_ROWS_GONE,
        "branch {} of {} has been removed; discard the batch, and write it again with retry",
        branch, table.name.Text());
  }
  return heads.empty() ? 0 : heads[0];
}

absl::Status SealLeftOut(const BatchRecord& batch, const v1::Table& declared, const Table& table,
                         BranchTable& own) {
  // Rows that should have come to the branch may have gone straight to main.
  RETURN_IF_ERROR(RequireNoBypass(table, own.base()));
  own.clear_head();
  if (declared.optional()) return absl::OkStatus();
  return Error(
      v1::ERROR_REASON_BATCH_INCOMPLETE,
      "nothing has been {} of {} for {}; write to it, or make the table optional in the contract",
      batch.batch.wap_id().empty()
          ? "written to branch " + batch.batch.branch()
          : fmt::format("staged with wap.id '{}' on top of main", batch.batch.wap_id()),
      table.name.Text(), batch.Label());
}

// The writer's own commits, newest first: those after the latest snapshot that it has from `main`.
absl::StatusOr<std::vector<int64_t>> OwnCommits(const BatchRecord& batch, const Table& table,
                                                int64_t start, int64_t head) {
  const std::vector<int64_t> ancestry = Ancestry(table, table.At(kMain));
  std::set<int64_t> of_main(ancestry.begin(), ancestry.end());
  of_main.insert(start);
  std::vector<int64_t> chain = Ancestry(table, head);
  const auto base = std::ranges::find_if(chain, [&](int64_t id) { return of_main.contains(id); });
  // A wap.id is good for one commit. Any below it is another's, and may have been rolled back.
  const bool is_staged = head != table.At(batch.batch.branch());
  if (base == chain.end() || (is_staged && base - chain.begin() > 1)) {
    return Error(v1::ERROR_REASON_NOT_FAST_FORWARD,
                 "snapshot {} of {} was not written on top of main, or the snapshots between them "
                 "have expired; discard the batch, and write it again with retry",
                 head, table.name.Text());
  }
  if (base == chain.begin() || IsOnMain(table, *base, head)) {
    return Error(v1::ERROR_REASON_NOT_FAST_FORWARD,
                 "snapshot {} of {} is on main already; discard the batch", head,
                 table.name.Text());
  }
  chain.erase(base, chain.end());
  return chain;
}

absl::Status SealWritten(LakeCall& call, const BatchRecord& batch, const v1::Table& declared,
                         int64_t head, Table& table, BranchTable& own) {
  if (head == own.head()) return SetTag(call.catalog, table, AuditedTag(batch), head);
  ASSIGN_OR_RETURN(const std::vector<int64_t> chain, OwnCommits(batch, table, own.start(), head));
  own.set_base(table.snapshots.at(chain.back()).parent);
  own.set_head(head);
  if (!batch.batch.trial()) {
    RETURN_IF_ERROR(SetTag(call.catalog, table, BaseTag(batch), own.base()));
    RETURN_IF_ERROR(SetTag(call.catalog, table, AuditedTag(batch), head));
  }
  return FindBatchRows(call.trino, declared, table, chain, own);
}

}  // namespace

v1::Part SealedPart(const Table& table, const BranchTable& own) {
  v1::Part part;
  part.set_table(own.name());
  part.set_name("1");
  part.set_state(v1::PART_STATE_STAGED);
  part.set_source(fmt::format("snapshot {} of {}", own.head(), table.name.Text()));
  part.set_rows(own.row_count());
  return part;
}

absl::StatusOr<std::vector<v1::Part>> Seal(LakeCall& call, const v1::Contract& contract,
                                           const BatchRecord& batch, Tables& tables,
                                           Branch& branch) {
  if (!branch.opened())
    return Error(v1::ERROR_REASON_BATCH_INCOMPLETE,
                 "the branch of {} is not open yet; stage the batch again", batch.Label());
  std::vector<v1::Part> parts;
  for (BranchTable& own : *branch.mutable_tables()) {
    const v1::Table& declared = *checks::FindTable(contract, own.name());
    Table& table = tables.at(own.name());
    if (!own.schemas().empty() && *own.schemas().rbegin() != table.schema_id)
      own.add_schemas(table.schema_id);
    ASSIGN_OR_RETURN(const int64_t head, FindHead(batch, table, own.start()));
    if (head == 0) {
      RETURN_IF_ERROR(SealLeftOut(batch, declared, table, own));
      continue;
    }
    RETURN_IF_ERROR(SealWritten(call, batch, declared, head, table, own));
    parts.push_back(SealedPart(table, own));
  }
  if (!parts.empty()) return parts;
  return Error(v1::ERROR_REASON_BATCH_INCOMPLETE,
               "nothing has been written to branch {} of any table for {}", batch.batch.branch(),
               batch.Label());
}

absl::Status RequireNoLaterWrite(const BatchRecord& batch, const Tables& tables,
                                 const Branch& branch) {
  for (const BranchTable& own : branch.tables()) {
    const Table& table = tables.at(own.name());
    for (const int64_t head : WrittenHeads(batch, table, own.start())) {
      if (head == own.head()) continue;
      return Error(v1::ERROR_REASON_AUDIT_OUTDATED,
                   "snapshot {} of {} was written for {} after its audit; audit it again", head,
                   table.name.Text(), batch.Label());
    }
  }
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
