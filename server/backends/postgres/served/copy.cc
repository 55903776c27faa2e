#include "server/backends/postgres/served/copy.h"

#include "checks/contract/settings.h"
#include "checks/subject.h"
#include "server/backends/postgres/served/changes.h"
#include "server/backends/postgres/served/undo.h"

namespace wapgate::postgres {
namespace {

using checks::NameList;
using checks::ToNames;

// Under the signal pattern, a rollback is how a rejected batch is withdrawn.
bool KeepsUndo(const v1::Contract& contract) {
  return checks::RollbackDepth(contract) > 0 || contract.pattern() == v1::PATTERN_SIGNAL;
}

absl::Status NotePartitions(Connection& db, const Staging& staging, const OutgoingTable& each,
                            records::Undo& undo) {
  const auto& by = each.table->table->partition_by();
  *undo.mutable_key() = by;
  undo.set_partitions(staging.Name(each.table->number, "partitions"));
  const std::string partitions = staging.Sql(undo.partitions());
  RETURN_IF_ERROR(
      db.Script(fmt::format("CREATE TABLE {0} AS SELECT DISTINCT {1} FROM {2}; ANALYZE {0}",
                            partitions, NameList(ToNames(by)), staging.Sql(each.rows->output()))));
  ASSIGN_OR_RETURN(const Rows nulls,
                   db.Query(fmt::format("SELECT FROM {} WHERE {} LIMIT 1", partitions,
                                        checks::EachName(ToNames(by), "{0} IS NULL", " OR "))));
  undo.set_null_partition(!nulls.empty());
  return absl::OkStatus();
}

// Also saves the rows that the change will delete, and says in `undo` where the rest will be.
absl::StatusOr<Change> PlanChange(const BoundBatch& work, const OutgoingTable& each,
                                  records::Undo& undo) {
  Connection& db = work.db;
  const Staging staging = work.staging();
  const TableLayout& layout = *each.table;
  const v1::Table& table = *layout.table;
  Change change{.name = table.name(),
                .target = layout.target,
                .columns = layout.columns,
                .source = staging.Sql(each.rows->output()),
                .source_rows = each.rows->output_rows(),
                .supplied = ToNames(each.rows->supplied())};
  ASSIGN_OR_RETURN(change.traits, ReadTraits(db, layout.target));
  if (table.mode() == v1::MODE_REPLACE_PARTITIONS) {
    RETURN_IF_ERROR(NotePartitions(db, staging, each, undo));
  }
  if (checks::Replaces(table.mode())) change.scope = ReplacedScope(staging, undo);
  if (table.mode() == v1::MODE_UPSERT) {
    change.key = ToNames(table.key());
    change.overwrite_if = checks::MayOverwrite(table, "b", "s");
    *undo.mutable_key() = table.key();
  }
  if (!KeepsUndo(work.contract())) return change;

  if (table.mode() != v1::MODE_APPEND) undo.set_removed(staging.Name(layout.number, "removed"));
  if (checks::Replaces(table.mode())) {
    RETURN_IF_ERROR(
        db.Run(fmt::format("CREATE TABLE {} AS SELECT * FROM {} s WHERE {}",
                           staging.Sql(undo.removed()), layout.target.Sql(), change.scope)));
  } else if (table.mode() == v1::MODE_APPEND &&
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

absl::Status Copy::LockTables() const {
  std::vector<TableName> targets;
  OtherWriters writers = OtherWriters::kMayGoOn;
  for (const OutgoingTable& each : outgoing_) {
    targets.push_back(each.table->target);
    if (each.table->table->mode() != v1::MODE_APPEND) writers = OtherWriters::kWait;
  }
  RETURN_IF_ERROR(LockForDml(work_.db, targets, writers));
  // Only now can no column be retyped, which would round the audited values on their way in.
  ASSIGN_OR_RETURN(const Layout now, ReadLayout(work_.db, work_.contract()));
  return backends::RequireLayout(now.digest, work_.batch);
}

absl::StatusOr<records::Publication> Copy::Commit() {
  RETURN_IF_ERROR(LockTables());
  Connection& db = work_.db;
  const Staging staging = work_.staging();
  const bool keep_undo = KeepsUndo(work_.contract());
  records::Publication record;
  std::vector<Change> changes;
  for (const OutgoingTable& each : outgoing_) {
    records::Undo& undo = *record.add_undo() = BlankUndo(*each.table);
    ASSIGN_OR_RETURN(changes.emplace_back(), PlanChange(work_, each, undo));
  }
  RETURN_IF_ERROR(ApplyChanges(db, changes));

  bool made_tables = false;
  for (size_t i = 0; i < outgoing_.size(); ++i) {
    const Change& change = changes[i];
    v1::PublishedTable& table = *record.mutable_publication()->add_tables() =
        outgoing_[i].Summary();
    table.set_rows_updated(change.rows_updated);
    table.set_rows_outdated(change.rows_outdated);
    made_tables |= !change.scope.empty() || !change.written_into.empty();
    if (!keep_undo || change.scope.empty()) continue;
    ASSIGN_OR_RETURN(const Fingerprint fingerprint,
                     FingerprintOf(db, change.target.Sql(), change.columns, change.scope));
    // If a trigger moved rows out of the replaced partitions, no rollback could find them.
    if (change.scope == "true" || fingerprint.rows == change.source_rows) {
      fingerprint.StoreIn(*record.mutable_undo(static_cast<int>(i)));
    }
  }
  if (made_tables) RETURN_IF_ERROR(staging.MakePrivate(db));
  if (!keep_undo) record.clear_undo();
  record.mutable_publication()->set_strategy(v1::STRATEGY_COPY);
  return record;
}

}  // namespace wapgate::postgres
