#include "server/backends/iceberg/served/refs.h"

#include <absl/strings/numbers.h>

namespace wapgate::iceberg {
namespace {

// A thousand years. Readers subtract an age from the time, so the greatest number would overflow.
constexpr int64_t kForeverMs = int64_t{1000} * 365 * 24 * 3600 * 1000;

// Commits to different branches compete for the table's next sequence number, and by default a
// writer gives up once it has lost five times. Trino writes that default into each new table.
constexpr char kCommitRetries[] = "commit.retry.num-retries";
constexpr int kMinCommitRetries = 20;

// The refs of batches that are over. A late write makes a removed branch again, and a table that
// was renamed had another name when its batch was swept.
absl::StatusOr<Names> StrayRefs(LakeCall& call, const Table& table) {
  Names refs;
  for (const auto& [name, ref] : table.refs) refs.push_back(name);
  ASSIGN_OR_RETURN(const records::Rows rows,
                   call.db.Query(R"(
      SELECT array_agg(ref) FROM unnest($1::text[]) ref, unnest($2::text[] || $3::text[]) suffix, wapgate.branches
      WHERE name = left(ref, length(ref) - length(suffix)) AND name || suffix = ref
        AND (SELECT NOT rows_kept FROM wapgate.batches WHERE id = batch)
        AND NOT (suffix = ANY ($3) AND EXISTS (SELECT FROM wapgate.publications p WHERE p.batch = branches.batch AND undo_kept)))",
                                 {refs, Names{"", kBaseSuffix, kAuditedSuffix},
                                  Names{kUndoSuffix, kServedSuffix}}));
  return rows[0].Texts(0);
}

absl::StatusOr<Change> PlanOpening(LakeCall& call, const Table& table, const std::string& branch) {
  const int64_t main = table.At(kMain);
  if (main == 0) {
    return Error(
        v1::ERROR_REASON_LAKE_REFUSED,
        "{} has no branch main to start from; if the table is empty, apply the contract again",
        table.name.Text());
  }
  Change change(table);
  ASSIGN_OR_RETURN(change.remove_refs, StrayRefs(call, table));
  if (table.Property(kWapEnabled) != "true") change.properties[kWapEnabled] = "true";
  if (int retries = 0;
      !absl::SimpleAtoi(table.Property(kCommitRetries), &retries) || retries < kMinCommitRetries)
    change.properties[kCommitRetries] = std::to_string(kMinCommitRetries);
  if (table.At(branch) == main) return change;
  change.required_refs = {{kMain, main}, {branch, table.At(branch)}};
  change.set_refs[branch] = LastingBranch(main);
  change.set_refs[branch + kBaseSuffix] = LastingTag(main);
  return change;
}

}  // namespace

Ref LastingTag(int64_t snapshot) { return {snapshot, false, {{"max-ref-age-ms", kForeverMs}}}; }

Ref LastingBranch(int64_t snapshot) {
  return {snapshot, true, {{"max-ref-age-ms", kForeverMs}, {"max-snapshot-age-ms", kForeverMs}}};
}

absl::Status SetTag(Catalog& catalog, Table& table, const std::string& name, int64_t snapshot) {
  return catalog.Update(table, [&](const Table& now) {
    Change change(now);
    if (now.At(name) != snapshot) change.set_refs[name] = LastingTag(snapshot);
    return change;
  });
}

absl::Status OpenBranches(LakeCall& call, const BatchRecord& batch, Tables& tables,
                          Branch& branch) {
  const std::string& name = batch.batch.branch();
  for (BranchTable& own : *branch.mutable_tables()) {
    Table& table = tables.at(own.name());
    RETURN_IF_ERROR(
        call.catalog.Update(table, [&](const Table& now) { return PlanOpening(call, now, name); }));
    own.set_start(table.At(name));
    own.set_base(own.start());
  }
  branch.set_opened(true);
  return absl::OkStatus();
}

absl::Status DropRefs(LakeCall& call, const BatchRecord& batch, const Branch& branch) {
  const bool undoable = batch.publication && batch.publication->publication().undo_kept();
  for (const BranchTable& own : branch.tables()) {
    ASSIGN_OR_RETURN(std::optional<Table> table, call.catalog.Find(NameIn(own.target())));
    if (!table) continue;
    RETURN_IF_ERROR(call.catalog.Update(*table, [&](const Table& now) {
      Change change(now);
      for (const auto& [name, ref] : now.refs) {
        if (name.starts_with(batch.batch.branch()) &&
            !(undoable && (name == UndoTag(batch) || name == ServedTag(batch))))
          change.remove_refs.push_back(name);
      }
      return change;
    }));
  }
  return absl::OkStatus();
}

}  // namespace wapgate::iceberg
