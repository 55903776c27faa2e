#include "server/backends/postgres/served/copy.h"

#include "checks/contract/settings.h"
#include "checks/newer_by_order.h"
#include "checks/subject.h"
#include "server/backends/postgres/bounds.h"
#include "server/backends/postgres/feeds/memory.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/fingerprints.h"
#include "server/backends/postgres/served/own_rows.h"
#include "server/backends/postgres/served/partitions.h"
#include "server/backends/postgres/served/refresh.h"
#include "server/backends/postgres/served/undo.h"
#include "server/records/db/lock_waits.h"

namespace wapgate::postgres {
namespace {

using checks::ToNames;

// Under the signal pattern, a rollback is how a rejected batch is withdrawn.
bool KeepsUndo(const v1::Contract& contract) {
  return checks::RollbackDepth(contract) > 0 || contract.pattern() == v1::PATTERN_SIGNAL;
}

// What an upsert's audit took from the served rows, and an outside writer or another batch could
// have changed until the table was locked.
absl::Status ConfirmUpsert(const BoundBatch& work, const OutgoingTable& each) {
  const v1::Table& table = *each.table->table;
  if (each.rows->keeps_served_values()) {
    ASSIGN_OR_RETURN(const bool holds,
                     FeedStateHolds(work.db, work.staging(), *each.table, *each.rows));
    if (!holds) {
      return Error(v1::ERROR_REASON_BUSY,
                   "rows of {} that the feed changes have just been written; repeat the call",
                   each.table->target.Text());
    }
  }
  if (!checks::IsNewerByText(each.subject)) return absl::OkStatus();
  ASSIGN_OR_RETURN(const Rows doubted,
                   work.db.Query(fmt::format("SELECT FROM {} b WHERE {} LIMIT 1", each.subject.rows,
                                             checks::DiffersInShapeFromServed(each.subject, "b"))));
  if (doubted.empty()) return absl::OkStatus();
  return Refusal(table.name(), fmt::format("the order of a key's values of {} is in doubt ({})",
                                           table.newer_by(), checks::kTextOrderAdvice));
}

// Also saves the rows that the change will delete, and says in `undo` where the rest will be.
absl::StatusOr<Change> PlanChange(const BoundBatch& work, const OutgoingTable& each,
                                  const Traits& traits, records::Undo& undo) {
  Connection& db = work.db;
  const Staging staging = work.staging();
  const TableLayout& layout = *each.table;
  const v1::Table& table = *layout.table;
  Change change{.name = table.name(),
                .target = layout.target,
                .touched = TouchedPartitions(each.subject),
                .columns = layout.columns,
                .traits = traits,
                .source = staging.Sql(each.rows->output()),
                .source_rows = each.rows->output_rows(),
                .supplied = ToNames(each.rows->supplied())};
  if (checks::Replaces(table.mode())) change.scope = ReplacedScope(staging, undo);
  if (table.mode() == v1::MODE_UPSERT) {
    RETURN_IF_ERROR(ConfirmUpsert(work, each));
    if (each.rows->keeps_served_values()) change.supplied = checks::WritableNames(layout.columns);
    change.key = ToNames(table.key());
    change.overwrite_if = checks::MayOverwrite(table, "b", "s");
    change.near = checks::Within(checks::BoundsOn(each.subject.bounds, change.key), "s");
    if (!each.subject.deletes.empty())
      change.deleted = change.near + " AND " + each.subject.Deleted();
  }
  if (!KeepsUndo(work.contract())) return change;

  if (table.mode() != v1::MODE_APPEND) {
    undo.set_removed(staging.Name(layout.number, "removed"));
    undo.set_has_deletes(!change.deleted.empty());
    std::string leaving = change.scope.empty() ? change.deleted : change.scope;
    if (leaving.empty()) leaving = "false";
    RETURN_IF_ERROR(
        staging
            .CreateAs(db, undo.removed(),
                      fmt::format("SELECT * FROM {} s WHERE {}", layout.target.Sql(), leaving))
            .status());
  }
  if (checks::Replaces(table.mode())) return change;
  if (table.mode() == v1::MODE_APPEND &&
      (!change.traits.has_triggers || change.traits.row_security)) {
    undo.set_added(each.rows->output());  // Nothing alters the rows, or they cannot be read.
  } else {
    undo.set_added(staging.Name(layout.number, "added"));
    change.written_into = staging.Sql(undo.added());
    if (!undo.removed().empty()) change.overwritten_into = staging.Sql(undo.removed());
  }
  return change;
}

}  // namespace

// So that publications wait for a locked table side by side, and not one after the other while
// each holds the datasets' locks.
absl::Status Copy::Prepare() {
  Names targets;
  for (const OutgoingTable& each : outgoing_) targets.push_back("ONLY " + each.table->target.Sql());
  work_.db.Defer(fmt::format(
      "SAVEPOINT free; LOCK TABLE {} IN ACCESS SHARE MODE; ROLLBACK TO free; RELEASE free",
      checks::Join(targets, ", ")));
  return absl::OkStatus();
}

absl::StatusOr<std::vector<Traits>> Copy::LockTables(OtherWriters writers) const {
  std::vector<Touched> targets;
  for (const OutgoingTable& each : outgoing_)
    targets.push_back({each.table->target, TouchedPartitions(each.subject)});
  ASSIGN_OR_RETURN(LockedTables locked, LockAndRead(work_.db, work_.contract(), targets, writers));
  // Only now can no column be retyped, which would round the audited values on their way in.
  RETURN_IF_ERROR(backends::RequireLayout(locked.layout, work_.batch));
  return std::move(locked.traits);
}

absl::StatusOr<records::Publication> Copy::Write(const std::vector<Traits>& traits) const {
  Connection& db = work_.db;
  const Staging staging = work_.staging();
  const bool keep_undo = KeepsUndo(work_.contract());
  records::Publication record;
  record.mutable_publication()->set_strategy(v1::STRATEGY_COPY);
  std::vector<Change> changes;
  for (const OutgoingTable& each : outgoing_) {
    ASSIGN_OR_RETURN(*record.mutable_publication()->add_tables(), each.Summarize(db));
    records::Undo& undo = *record.add_undo();
    ASSIGN_OR_RETURN(undo, StartUndo(db, each));
    ASSIGN_OR_RETURN(Change change, PlanChange(work_, each, traits[changes.size()], undo));
    changes.push_back(std::move(change));
    RETURN_IF_ERROR(
        StoreEntries(db, staging, *each.table, *each.rows, keep_undo ? &undo : nullptr));
  }
  RETURN_IF_ERROR(ApplyChanges(db, changes));

  bool made_tables = false;
  for (int i = 0; i < std::ssize(changes); ++i) {
    const Change& change = changes[i];
    v1::PublishedTable& table = *record.mutable_publication()->mutable_tables(i);
    table.set_rows_updated(change.rows_updated);
    table.set_rows_unchanged(change.rows_unchanged);
    table.set_rows_outdated(table.rows_outdated() + change.rows_outdated);
    made_tables |= !change.scope.empty() || !change.written_into.empty();
    if (!keep_undo || change.scope.empty()) continue;
    ASSIGN_OR_RETURN(const Fingerprint fingerprint,
                     FingerprintOf(db, change.target.Sql(), change.columns, change.scope));
    // If a trigger moved rows out of the replaced partitions, no rollback could find them.
    if (change.scope == "true" || fingerprint.rows == change.source_rows)
      fingerprint.StoreIn(*record.mutable_undo(i));
    ASSIGN_OR_RETURN(*record.mutable_undo(i)->mutable_last_author(),
                     LastAuthor(db, work_.batch.id, change));
  }
  if (made_tables) RETURN_IF_ERROR(staging.MakePrivate(db));
  if (!keep_undo) {
    record.clear_undo();
    return record;
  }
  if (!unlogged_ || made_tables) {
    RETURN_IF_ERROR(NoteUnlogged(db, staging, record));
  } else {
    NoteUnlogged(*unlogged_, record);
  }
  for (int i = 0; i < record.undo_size(); ++i) {
    if (record.undo(i).mode() != v1::MODE_APPEND) continue;
    RETURN_IF_ERROR(NoteAuthor(db, work_.batch.id, changes[i], *record.mutable_undo(i)));
  }
  return record;
}

absl::StatusOr<records::Publication> Copy::Commit() {
  Connection& db = work_.db;
  ASSIGN_OR_RETURN(const Refresh refresh,
                   Refresh::Queue(db, work_.contract(), Refresh::Like::kCopy));
  OtherWriters writers = OtherWriters::kMayGoOn;
  bool keeps_others_out = !refresh.empty();
  std::vector<std::vector<Partition>> missing;
  for (const OutgoingTable& each : outgoing_) {
    ASSIGN_OR_RETURN(missing.emplace_back(), MissingPartitions(db, each));
    if (each.table->table->mode() != v1::MODE_APPEND) writers = OtherWriters::kWait;
    keeps_others_out |= writers == OtherWriters::kWait || !missing.back().empty();
  }
  records::Publication record;
  const auto serve = [&]() -> absl::Status {
    ASSIGN_OR_RETURN(const std::vector<Traits> traits, LockTables(writers));
    RETURN_IF_ERROR(once_locked_(traits));
    for (size_t i = 0; i < outgoing_.size(); ++i)
      RETURN_IF_ERROR(CreatePartitions(db, work_.staging(), outgoing_[i], missing[i]));
    ASSIGN_OR_RETURN(record, Write(traits));
    return refresh.Run(db);
  };
  RETURN_IF_ERROR(keeps_others_out ? records::InShortTries(db, db.lock_wait(), serve) : serve());
  return record;
}

}  // namespace wapgate::postgres
